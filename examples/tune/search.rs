//! The search's weights, judged by games against each other.

use crate::problem::{Advantage, Problem};
use anyhow::{Context, Result};
use snake_bot::{Player, Search, tuning};
use snake_core::{Edit, Game, Mode, Outcome, Setup, Storm};

/// The search is shallow, since many games tell more than deep ones. With fewer nodes than this, the
/// weights become merely greedy.
const NODES: u64 = 300;
const TICK_LIMIT: u64 = 1_000;

struct Arena {
    setup: Setup,
    /// The snakes that play. The rest are taken off the board.
    players: usize,
}

pub struct Fighting {
    /// The seeds take these in turn.
    arenas: [Arena; 4],
    start: Vec<f32>,
}

impl Fighting {
    pub fn new() -> Result<Self> {
        let arena = Mode::named("arena").context("no arena mode")?.setup.tick_limit(TICK_LIMIT);
        let stormy = arena.clone().storm(Storm::new(60, 14));
        let start = tuning::search_weights(&Game::new(&arena, 0)?);
        let arenas = [
            Arena { setup: arena.clone(), players: 2 },
            Arena { setup: arena.clone(), players: 4 },
            Arena { setup: arena, players: 2 },
            Arena { setup: stormy, players: 2 },
        ];
        Ok(Self { arenas, start })
    }

    /// 1 if a snake with the first weights wins, -1 if one with the second does, and otherwise 0.
    fn play(&self, sides: [&[f32]; 2], seed: u64) -> Result<f32> {
        let arena = &self.arenas[seed as usize % self.arenas.len()];
        let mut game = Game::new(&arena.setup, seed)?;
        let ids = Vec::from_iter(game.snakes().map(|snake| snake.id()));
        for &snake in &ids[arena.players..] {
            game.apply(Edit::Kill { snake })?;
        }
        let player = |seat: usize| tuning::with_search_weights(Search::new(NODES), sides[seat % 2]);
        let mut players = Vec::from_iter((0..arena.players).map(player));
        while !game.is_over() {
            let mut inputs = Vec::new();
            for (player, &id) in players.iter_mut().zip(&ids) {
                inputs.push(player.choose(&game, id));
            }
            game.step_all(&inputs);
        }
        Ok(match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner.index().is_multiple_of(2) => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        })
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
        let in_first_seat = self.play([first, second], seed)?;
        let in_second_seat = -self.play([second, first], seed)?;
        let overall = (in_first_seat + in_second_seat) / 2.0;
        Ok(Advantage { overall, by_weight: vec![overall; first.len()] })
    }
}
