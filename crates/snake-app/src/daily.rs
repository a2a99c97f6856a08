//! The daily game. A date fixes it for everyone and for good, so no draw here may ever change.

use crate::recipe::{Recipe, Twist};
use anyhow::{Context, Result};
use chrono::{DateTime, Datelike};
use snake_core::{Edges, Mode, Pos, RandomSource, SeededRng};
use std::collections::BTreeSet;

/// A day in UTC.
pub type Date = chrono::NaiveDate;

const NAME: &str = "daily";
/// About two minutes, so that every mix of twists comes to an end.
const MOVES: u64 = 1000;
const TWISTS: usize = 2;

pub fn today(unix_time: u64) -> Date {
    DateTime::from_timestamp(unix_time as i64, 0).unwrap_or_default().date_naive()
}

/// Whether a day's game counts toward the streak if it ends at this time. One that is begun before
/// midnight may end after it, so it counts for an hour more.
pub fn counts_for_streak(day: Date, unix_time: u64) -> bool {
    const GRACE_SECONDS: u64 = 3600;
    day == today(unix_time) || day == today(unix_time.saturating_sub(GRACE_SECONDS))
}

/// Such as `in 5 h 12 min, at 16:00 your time`.
pub fn when_next_begins(unix_time: u64, minutes_ahead_of_utc: Option<i32>) -> String {
    const MINUTES_A_DAY: i32 = 24 * 60;
    let minutes_left = MINUTES_A_DAY - (unix_time / 60 % MINUTES_A_DAY as u64) as i32;
    let wait = match (minutes_left / 60, minutes_left % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    };
    match minutes_ahead_of_utc.map(|ahead| ahead.rem_euclid(MINUTES_A_DAY)) {
        Some(minute) => format!("in {wait}, at {:02}:{:02} your time", minute / 60, minute % 60),
        None => format!("in {wait}, at midnight UTC"),
    }
}

pub fn parse_date(text: &str) -> Result<Date> {
    let date = text.trim().parse().ok().filter(|date: &Date| (1970..=9999).contains(&date.year()));
    date.context("a date is its year (from 1970), month and day, such as 2026-12-25")
}

/// A day's seed is the digits of its date, such as 20261225.
pub fn seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + u64::from(date.month() * 100 + date.day())
}

/// The day whose game this is, if it is one.
pub fn date_of(mode: &Mode) -> Option<Date> {
    if mode.name != NAME {
        return None;
    }
    let date = parse_date(mode.level_title.as_deref()?).ok()?;
    (*mode == self::mode(date)).then_some(date)
}

pub fn mode(date: Date) -> Mode {
    use Twist::*;
    // The seed is inverted, or the same random words would pick the board and place the food.
    let dice = &mut Dice(SeededRng::new(!seed(date)));
    let mut twists = vec![Poison, Twin, Walls, Chase, Bite, Storm, Lantern, Bonus];
    let mut recipe = Recipe {
        width: dice.pick(&[20, 22, 24, 26, 28]),
        height: dice.pick(&[16, 18, 20]),
        foods: dice.pick(&[1, 2, 3, 5]),
        edges: dice.pick(&[Edges::Solid, Edges::Solid, Edges::Wrap]),
        players: 1,
        computers: 0,
        twists: BTreeSet::new(),
    };
    for _ in 0..TWISTS {
        recipe.twists.insert(dice.take(&mut twists));
    }
    let Recipe { width, height, .. } = recipe;
    let mut mode = recipe.mode();
    mode.setup = mode.setup.tick_limit(MOVES).walls(walls(width, height, dice));
    let has_portals = dice.below(3) == 0;
    if has_portals {
        mode.setup = mode.setup.portals((1, 1), (width - 2, height - 2));
    }
    mode.name = NAME.into();
    mode.level_title = Some(date.to_string());
    mode
}

/// Small shapes in one quarter, mirrored into the others. They keep two cells from each other and
/// from the edges, and off the row where the snake starts, so that they close nothing in.
fn walls(width: i32, height: i32, dice: &mut Dice) -> Vec<Pos> {
    const SHAPES: [&[(i32, i32)]; 6] = [
        &[],
        &[(0, 0)],
        &[(0, 0), (1, 0), (2, 0)],
        &[(0, 0), (0, 1)],
        &[(0, 0), (1, 0), (0, 1)],
        &[(0, 0), (1, 0), (0, 1), (1, 1)],
    ];
    let mut cells = Vec::new();
    for top in (2..height / 2 - 2).step_by(4) {
        for left in (3..width / 2 - 3).step_by(5) {
            for (across, down) in dice.pick(&SHAPES) {
                let x = left + across;
                let y = top + down;
                let far_x = width - 1 - x;
                let far_y = height - 1 - y;
                cells.extend([(x, y), (far_x, y), (x, far_y), (far_x, far_y)].map(Pos::from));
            }
        }
    }
    cells
}

struct Dice(SeededRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_word() % bound as u64) as usize
    }

    /// Picks one of `choices`, and removes it.
    fn take<T>(&mut self, choices: &mut Vec<T>) -> T {
        choices.remove(self.below(choices.len()))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
