//! A game that came in a link, and has been played again to see that its score is true.

use super::{Catalog, Listing};
use crate::{
    daily, link,
    scene::{Animation, Scene},
};
use anyhow::{Context, Result, ensure};
use snake_core::{Edit, FoodKind, Game, Mode, Playback, Replay, Snake};

/// In cells visited. Honest games stay far below it.
const MOST_WORK: u64 = 500_000_000;
/// A move or a draw costs as much on a tiny board as on one of this size.
const LEAST_CELLS: u64 = 256;

pub struct SharedGame {
    pub playback: Playback,
    pub mode: Mode,
    pub listing: Listing,
    /// Of each snake.
    pub scores: Vec<i32>,
    end: (Game, Animation),
}

impl SharedGame {
    /// Refuses a game that did not start as its mode does, or that a host helped along.
    pub fn verify(replay: Replay, catalog: &Catalog) -> Result<Self> {
        let (mode, start) =
            (replay.mode().context("its replay names no mode")?.clone(), replay.start());
        link::check_board(&mode.setup)?;
        let seed = daily::date_of(&mode).map_or(start.seed(), daily::seed);
        let is_fair_start = Game::new(&mode.setup, seed).as_ref() == Ok(start);
        ensure!(is_fair_start, "it did not start as its mode does");
        Game::new(&mode.setup, 0)?;
        // The game's own two: a snake of one cell that sets off backwards, and the end of an endless game.
        let is_fair = |(moves, edit): (u64, &Edit)| match *edit {
            Edit::Reverse { snake } => {
                moves == 0 && start.snake(snake).is_some_and(|snake| snake.body().len() == 1)
            }
            Edit::End { winner } => winner.is_none(),
            _ => false,
        };
        ensure!(replay.edits().all(is_fair), "its game was edited");
        ensure!(
            replay.ticks().saturating_mul(work_of_a_move(start)) <= MOST_WORK,
            "it is too long for a link"
        );

        let playback = Playback::new(replay)?;
        let mut end = playback.clone();
        end.seek(u64::MAX);
        let (end, listing) = (end.game().clone(), catalog.listing(&mode));
        let (scores, animation) = (end.snakes().map(Snake::score).collect(), Animation::new(&end));
        Ok(Self { playback, mode, listing, scores, end: (end, animation) })
    }

    /// The board as the game left it.
    pub fn scene(&self) -> Scene<'_> {
        Scene::at_rest(&self.end.0, &self.end.1, &self.mode)
    }
}

/// At worst, each snake, each kind of food and each food that flees or expires costs a look at every cell.
fn work_of_a_move(start: &Game) -> u64 {
    let (cells, rules) = ((start.width() * start.height()) as u64, start.rules());
    let most_restless = |(index, kind): (usize, &FoodKind)| match kind {
        FoodKind { flees_every: None, lifetime: None, .. } => 0,
        _ if rules.corpse_food == Some(index) => cells,
        FoodKind { chance_per_million: 1.., most: None, .. } => cells,
        _ => kind.keep.max(kind.most.unwrap_or(0)).into(),
    };
    let restless: u64 = rules.food_kinds.iter().enumerate().map(most_restless).sum();
    let laid_out =
        start.foods().filter(|food| rules.food_kinds[food.kind].flees_every.is_some()).count();
    let looks =
        (start.snakes().len() + rules.food_kinds.len()) as u64 + restless.max(laid_out as u64);
    cells.max(LEAST_CELLS) * looks
}
