use crate::{OutOfReach, Player, Solver, impatient::Impatient};
use snake_core::{AnyGame, Input, SnakeId};

/// The best player for a game: the [`Solver`] where it applies, and the hard
/// [`Opponent`](crate::Opponent) elsewhere.
///
/// Unlike an opponent, it remembers its last meal. So it takes a risk for food only when it has
/// really gone long without.
#[derive(Debug)]
pub struct Autopilot {
    solver: Result<Solver, OutOfReach>,
    opponent: Impatient,
}

impl Autopilot {
    /// Picks the player for snake `me` in this game.
    pub fn new(game: &AnyGame, me: SnakeId) -> Self {
        let costs_points = game.rules().food_kinds.iter().any(|kind| kind.points < 0);
        let solver = Solver::new(game, me)
            .and_then(|solver| if costs_points { Err(OutOfReach::Poison) } else { Ok(solver) });
        Self { solver, opponent: Impatient::new() }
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
