use crate::{Opponent, OutOfReach, Player, Solver, Strength};
use snake_core::{AnyGame, Input, SnakeId};

/// The best player for a game: the [`Solver`] where it applies, and the hard [`Opponent`] elsewhere.
#[derive(Debug)]
pub struct Autopilot {
    solver: Result<Solver, OutOfReach>,
    opponent: Opponent,
}

impl Autopilot {
    /// Picks the player for snake `me` in this game.
    pub fn new(game: &AnyGame, me: SnakeId) -> Self {
        Self { solver: Solver::new(game, me), opponent: Opponent::new(Strength::Hard) }
    }

    /// Why the solver was not picked, or `None` if it was.
    pub fn out_of_reach(&self) -> Option<OutOfReach> {
        self.solver.as_ref().err().copied()
    }
}

impl Player for Autopilot {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        match &mut self.solver {
            Ok(solver) => solver.choose(game, me),
            Err(_) => self.opponent.choose(game, me),
        }
    }
}
