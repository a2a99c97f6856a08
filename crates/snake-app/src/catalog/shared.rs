//! A game that came in a link, and has been played again to see that its score is true.

use super::{Catalog, listing::Listing};
use crate::{
    daily,
    link::{self, Notes},
    profile::Speed,
    scene::Preview,
    seats::{MOST_PEOPLE, Seats},
    stopwatch::Stopwatch,
    summary::Summary,
};
use anyhow::{Context, Result, ensure};
use snake_core::{Edit, FoodKind, Game, Mode, Playback, Replay};

/// The most cells that verifying a link may have to visit. Honest games stay far below it.
const MOST_WORK: u64 = 500_000_000;
/// A move or a draw costs as much on a tiny board as on one of this many cells.
const LEAST_CELLS: u64 = 256;

pub struct SharedGame {
    /// At its start.
    pub playback: Playback,
    pub mode: Mode,
    pub listing: Listing,
    pub summary: Summary,
    /// The board as the game left it.
    pub end: Preview,
    pub stopwatch: Stopwatch,
    /// Who steered each snake, if the link says.
    pub seats: Option<Seats>,
    /// The move that the link points at.
    pub at_move: Option<u64>,
}

impl SharedGame {
    /// Refuses a game that did not start as its mode does, or that a host helped along.
    pub fn verify(replay: Replay, notes: Notes, catalog: &Catalog) -> Result<Self> {
        let mode = replay.mode().context("its replay names no mode")?.clone();
        let start = replay.start();
        link::check_board(&mode.setup)?;
        let seed = daily::date_of(&mode).map_or(start.seed(), daily::seed);
        let is_fair_start = Game::new(&mode.setup, seed).as_ref() == Ok(start);
        ensure!(is_fair_start, "it did not start as its mode does");
        // `new_game` falls back on seed 0, so that seed must give a game too.
        Game::new(&mode.setup, 0)?;
        let is_unedited = replay.edits().all(|(moves, edit)| is_our_own_edit(start, moves, edit));
        ensure!(is_unedited, "its game was edited");
        let work = replay.ticks().saturating_mul(work_of_a_move(start));
        ensure!(work <= MOST_WORK, "it is too long for a link");

        let playback = Playback::new(replay)?;
        let mut played = playback.clone();
        let summary = Summary::of_replay(&mut played);
        let end = Preview::new(played.game().clone());
        let snakes = summary.snakes.len();
        let people = notes.players.filter(|&people| people <= snakes.min(MOST_PEOPLE) as u64);
        Ok(Self {
            stopwatch: Stopwatch::of_replay(played),
            seats: people.map(|people| Seats::new(people as usize, snakes)),
            at_move: notes.at_move,
            listing: catalog.listing(&mode),
            playback,
            mode,
            summary,
            end,
        })
    }

    /// The speed at which it was played, and is raced. One that is not ours counts as normal.
    pub fn speed(&self) -> Speed {
        Speed::of_percent(self.playback.replay().speed_percent()).unwrap_or(Speed::Normal)
    }
}

/// This game makes two edits itself: it turns round a snake of one cell that sets off backwards, and
/// it ends an endless game.
fn is_our_own_edit(start: &Game, moves: u64, edit: &Edit) -> bool {
    match *edit {
        Edit::Reverse { snake } => {
            moves == 0 && start.snake(snake).is_some_and(|snake| snake.body().len() == 1)
        }
        Edit::End { winner } => winner.is_none(),
        _ => false,
    }
}

/// At worst, each snake, each kind of food and each food that flees or expires costs a look at every cell.
fn work_of_a_move(start: &Game) -> u64 {
    let rules = start.rules();
    let cells = (start.width() * start.height()) as u64;
    let most_restless_foods = |(index, kind): (usize, &FoodKind)| match kind {
        FoodKind { flees_every: None, lifetime: None, .. } => 0,
        _ if rules.corpse_food == Some(index) => cells,
        FoodKind { chance_per_million: 1.., most: None, .. } => cells,
        _ => kind.keep.max(kind.most.unwrap_or(0)).into(),
    };
    let restless: u64 = rules.food_kinds.iter().enumerate().map(most_restless_foods).sum();
    let flees = |kind: usize| rules.food_kinds[kind].flees_every.is_some();
    let fleeing_at_start = start.foods().filter(|food| flees(food.kind)).count() as u64;
    let snakes_and_kinds = (start.snakes().len() + rules.food_kinds.len()) as u64;
    let looks = snakes_and_kinds + restless.max(fleeing_at_start);
    cells.max(LEAST_CELLS) * looks
}
