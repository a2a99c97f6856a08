//! The computer's moves for a batch's agents.

use crate::{Actions, Batch, Error, error::check_length, memory, stop::Stop};
use snake_bot::{Autopilot, Opponent, Player, Strength};
use snake_core::{Game, Input, Snake};

/// Says what the computer would do in each agent's place, for imitation learning.
///
/// ```
/// # use snake_core::*; use snake_env::*;
/// let mut batch = Batch::new(Task::new(Mode::named("pocket").unwrap()), 4, 0)?;
/// let mut expert = Expert::best();
/// let mut actions = [0; 4];
/// for _ in 0..60 {
///     expert.choose_until(&batch, &mut actions, || false)?;
///     batch.step(&actions, Output::default())?;
/// }
/// assert!(batch.games().all(|game| game.first_snake().score() > 0));
/// # Ok::<(), snake_env::Error>(())
/// ```
#[doc(alias = "imitation", alias = "oracle", alias = "teacher")]
#[derive(Clone, Debug)]
pub struct Expert {
    /// Steers wherever no solver does.
    opponent: Opponent,
    uses_solver: bool,
    /// For each game that the solver plays, the player that holds its route.
    solvers: Vec<Option<Box<Autopilot>>>,
}

impl Expert {
    /// The [solver](snake_bot::Solver) wherever it can fill the board, and the hard opponent elsewhere.
    ///
    /// It keeps a route for each game, so keep one expert for each batch.
    pub fn best() -> Self {
        Self { uses_solver: true, ..Self::opponent(Strength::Hard) }
    }

    /// The opponent of this strength, whose move depends on the position and the tick alone.
    pub fn opponent(strength: Strength) -> Self {
        Self { opponent: Opponent::new(strength), uses_solver: false, solvers: Vec::new() }
    }

    /// Writes an action for each agent of each game. An agent whose episode has ended gets 0.
    ///
    /// It calls `stop` before each move, and gives up if that returns `true`. Pass `|| false` to let
    /// it finish.
    ///
    /// # Errors
    ///
    /// If `actions` has the wrong length or memory is short, or [`Error::Stopped`].
    pub fn choose_until(
        &mut self,
        batch: &Batch,
        actions: &mut [u8],
        mut stop: impl FnMut() -> bool,
    ) -> Result<(), Error> {
        let task = batch.task();
        check_length("actions", actions.len(), batch.episodes.len() * task.agents)?;
        memory::check_room_to_think(task)?;
        self.solvers.resize_with(batch.episodes.len(), || None);
        actions.fill(0);
        for (index, actions) in actions.chunks_exact_mut(task.agents).enumerate() {
            let episode = &batch.episodes[index];
            for (action, snake) in actions.iter_mut().zip(episode.game.snakes()) {
                if snake.is_alive() && !episode.is_over {
                    Stop(&mut stop).check()?;
                    let input = self.input(index, &episode.game, snake);
                    *action = action_for(input, snake, task.actions);
                }
            }
        }
        Ok(())
    }

    fn input(&mut self, index: usize, game: &Game, snake: Snake<'_>) -> Input {
        if self.uses_solver {
            // A learner's own moves can put a game out of the solver's reach at any tick.
            let fresh = Autopilot::new(game, snake.id());
            if fresh.out_of_reach().is_none() {
                let solver = self.solvers[index].get_or_insert_with(|| Box::new(fresh));
                return solver.choose(game, snake.id());
            }
            self.solvers[index] = None;
        }
        self.opponent.choose(game, snake.id())
    }
}

/// The action for a bot's input. No relative action reverses, so a reversal becomes a safe move.
fn action_for(input: Input, snake: Snake<'_>, actions: Actions) -> u8 {
    let wanted = match input {
        Input::Go(direction) => direction,
        _ => snake.facing(),
    };
    let mut directions = [wanted].into_iter().chain(snake.safe_moves());
    directions.find_map(|direction| actions.toward(direction, snake.facing())).unwrap_or(0)
}
