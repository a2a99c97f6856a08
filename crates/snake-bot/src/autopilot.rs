//! The player that picks between the solver and the hard opponent.

use crate::{OutOfReach, Player, Solver, impatient::Impatient};
use snake_core::{AnyGame, Input, SnakeId};

/// The best player for a game: the [`Solver`] where it applies, and the hard
/// [`Opponent`](crate::Opponent) elsewhere.
///
/// Unlike an opponent, it remembers each snake's last meal. So it takes a risk for food only when
/// the snake has really gone long without.
///
/// One autopilot can steer any number of a game's snakes. Each moves as it would with an autopilot
/// of its own, and they share the memory that searches need.
///
/// ```
/// use snake_bot::{Autopilot, Player};
/// use snake_core::{Game, Input, Mode};
///
/// let mut game = Game::new(&Mode::named("arena").unwrap().setup, 0)?;
/// let mut autopilot = Autopilot::new(&game, game.first_snake().id());
/// let inputs: Vec<Input> = game.snakes().map(|snake| autopilot.choose(&game, snake.id())).collect();
/// game.step_all(&inputs);
/// assert!(game.snakes().all(|snake| snake.is_alive()));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias = "autoplay")]
#[derive(Clone, Debug)]
pub struct Autopilot {
    out_of_reach: Option<OutOfReach>,
    solved: Option<SolvedSnake>,
    /// Steers every other snake.
    opponent: Impatient,
}

/// The snake that the solver steers. There is one at most, since it has to be alone.
#[derive(Clone, Debug)]
struct SolvedSnake {
    id: SnakeId,
    solver: Solver,
}

impl Autopilot {
    /// Picks the player for snake `me`, and for the other snakes of this game.
    pub fn new(game: &AnyGame, me: SnakeId) -> Self {
        let mine = SolvedSnake::new(game, me);
        let out_of_reach = mine.as_ref().err().copied();
        let solved = match mine {
            Ok(solved) => Some(solved),
            // With `me` off the board, another snake may be alone on it.
            Err(OutOfReach::NoSnake) => {
                let survivor = game.snakes().find(|snake| snake.is_alive());
                survivor.and_then(|snake| SolvedSnake::new(game, snake.id()).ok())
            }
            Err(_) => None,
        };
        Self { out_of_reach, solved, opponent: Impatient::new() }
    }

    /// Why the solver was not picked for the snake given to [`new`](Self::new), or `None` if it was.
    pub fn out_of_reach(&self) -> Option<OutOfReach> {
        self.out_of_reach
    }
}

impl SolvedSnake {
    fn new(game: &AnyGame, id: SnakeId) -> Result<Self, OutOfReach> {
        let solver = Solver::new(game, id)?;
        let food_costs_points = game.rules().food_kinds.iter().any(|kind| kind.points < 0);
        if food_costs_points {
            return Err(OutOfReach::Poison);
        }
        Ok(Self { id, solver })
    }
}

impl Player for Autopilot {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        match &mut self.solved {
            Some(solved) if solved.id == me => solved.solver.choose(game, me),
            _ => self.opponent.choose(game, me),
        }
    }
}
