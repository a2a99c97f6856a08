//! The limits on a mode that a player brings, which bound a room's work and its messages.

use crate::{
    limits::{LARGEST_MESSAGE, MOST_PLAYERS},
    protocol::encode,
    text::is_plain_line,
};
use snake_core::Mode;
use std::time::Duration;

const LONGEST_SIDE: i32 = 64;
const SHORTEST_PERIOD: Duration = Duration::from_millis(40);
const LONGEST_PERIOD: Duration = Duration::from_secs(1);
const MOST_FOOD_KINDS: usize = 8;
/// The foods that the rules keep on the board.
const MOST_FOODS: u64 = 64;
/// Each food that expires is placed again, which costs draws that every client is sent.
const SHORTEST_LIFETIME: u32 = 10;
const LONGEST_TEXT: usize = 200;
/// Leaves room for the rest of the message.
const LARGEST_MODE: usize = LARGEST_MESSAGE - 16;

/// Names the first limit that the mode is past.
pub fn check(mode: &Mode) -> Result<(), String> {
    let setup = &mode.setup;
    if !(2..=MOST_PLAYERS).contains(&setup.snake_count()) {
        return Err(format!("a game has 2 to {MOST_PLAYERS} snakes"));
    }
    if setup.width().max(setup.height()) > LONGEST_SIDE {
        return Err(format!("a side of the board is {LONGEST_SIDE} cells at most"));
    }

    let first_period = mode.pace.period(0);
    let last_period = mode.pace.period(u64::MAX);
    if first_period > LONGEST_PERIOD || last_period < SHORTEST_PERIOD {
        return Err(format!("a move takes {SHORTEST_PERIOD:?} to {LONGEST_PERIOD:?}"));
    }

    let kinds = &setup.rules().food_kinds;
    let foods_kept: u64 = kinds.iter().map(|kind| u64::from(kind.keep)).sum();
    if kinds.len() > MOST_FOOD_KINDS || foods_kept > MOST_FOODS {
        return Err(format!("a game keeps up to {MOST_FOODS} foods, of {MOST_FOOD_KINDS} kinds"));
    }
    if kinds.iter().filter_map(|kind| kind.lifetime).any(|ticks| ticks < SHORTEST_LIFETIME) {
        return Err(format!("a food lives for at least {SHORTEST_LIFETIME} moves"));
    }

    let mut texts = [&mode.name, &mode.description].into_iter().chain(&mode.level_title);
    if !texts.all(|text| is_plain_line(text, LONGEST_TEXT)) {
        return Err(format!("a mode's name or title is one line of {LONGEST_TEXT} characters"));
    }
    if encode(mode).len() > LARGEST_MODE {
        return Err(format!("a mode takes {} KiB at most", LARGEST_MESSAGE >> 10));
    }
    Ok(())
}
