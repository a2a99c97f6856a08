//! The search's weights, judged by games against each other.

use crate::{Advantage, Problem};
use anyhow::{Context, Result};
use snake_bot::{Player, Search, tuning};
use snake_core::{Edit, Game, Mode, Outcome, Setup, Storm};

/// Few, since many games tell more than deep ones. With fewer still, it learns mere greed.
const NODES: u64 = 300;
const TICK_LIMIT: u64 = 1_000;

pub struct Fighting {
    /// Each with the number of its snakes that play.
    arenas: [(Setup, usize); 4],
    start: Vec<f32>,
}

impl Fighting {
    pub fn new() -> Result<Self> {
        let arena = Mode::named("arena").context("no arena mode")?.setup.tick_limit(TICK_LIMIT);
        let stormy = arena.clone().storm(Storm::new(60, 14));
        let start = tuning::search_weights(&Game::new(&arena, 0)?);
        Ok(Self {
            arenas: [(arena.clone(), 2), (arena.clone(), 4), (arena, 2), (stormy, 2)],
            start,
        })
    }

    /// 1 if a snake with the first weights wins, -1 if one with the second does, and otherwise 0.
    fn play(&self, sides: [&[f32]; 2], seed: u64) -> Result<f32> {
        let (setup, playing) = &self.arenas[seed as usize % self.arenas.len()];
        let mut game = Game::new(setup, seed)?;
        let ids = Vec::from_iter(game.snakes().map(|snake| snake.id()));
        for &snake in &ids[*playing..] {
            game.apply(Edit::Kill { snake })?;
        }
        let player = |seat: usize| tuning::with_search_weights(Search::new(NODES), sides[seat % 2]);
        let mut players = Vec::from_iter((0..*playing).map(player));
        while !game.is_over() {
            let seats = players.iter_mut().zip(&ids);
            let inputs = Vec::from_iter(seats.map(|(player, &id)| player.choose(&game, id)));
            game.step_all(&inputs);
        }
        let winner = game.outcome().and_then(Outcome::winner);
        Ok(winner.map_or(0.0, |winner| [1.0, -1.0][winner.index() % 2]))
    }
}

impl Problem for Fighting {
    const ROW: usize = 1;
    const SPREAD: f32 = 1.4;
    const RATE: f32 = 0.4;
    const UNIT: &str = "wins less losses a game";

    fn start(&self) -> Vec<f32> {
        self.start.clone()
    }

    fn compare(&self, first: &[f32], second: &[f32], seed: u64) -> Result<Advantage> {
        let overall = (self.play([first, second], seed)? - self.play([second, first], seed)?) / 2.0;
        Ok(Advantage { overall, by_weight: vec![overall; first.len()] })
    }
}
