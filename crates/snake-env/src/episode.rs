//! One game of a batch, with what the task adds to the rules.

use crate::{
    Error, Output, Task,
    observe::{self, PaddedBoard},
    output::{Sizes, part, put},
};
use snake_bot::{Opponent, Player};
use snake_core::{Event, Game, Input, Outcome, Snake};

pub(crate) struct Episode {
    pub game: Game,
    /// The ticks since an agent last ate.
    pub hunger: u64,
    /// Those of every tick so far, if the task records.
    pub inputs: Vec<Input>,
    is_over: bool,
    padded: Option<PaddedBoard>,
}

/// What a thread keeps between games.
pub(crate) struct Scratch {
    opponent: Opponent,
    inputs: Vec<Input>,
}

impl Scratch {
    pub fn new(task: &Task) -> Self {
        let inputs = vec![Input::KeepGoing; task.mode.setup.snake_count()];
        Self { opponent: Opponent::new(task.strength), inputs }
    }
}

impl Episode {
    pub fn resume(task: &Task, game: Game, hunger: u64, inputs: Vec<Input>) -> Self {
        let padded = PaddedBoard::new(&game, task.view);
        let mut episode = Self { game, hunger, inputs, is_over: false, padded };
        episode.is_over = episode.has_ended(task);
        episode
    }

    pub fn reset(&mut self, task: &Task, seed: Option<u64>) -> Result<(), Error> {
        self.game.restart(&task.mode.setup, seed.unwrap_or(next_seed(self.game.seed())))?;
        self.inputs.clear();
        (self.hunger, self.is_over) = (0, false);
        if let Some(padded) = &mut self.padded {
            padded.restart(&self.game);
        }
        Ok(())
    }

    /// `rewards` may be empty, and otherwise is all 0.
    #[inline]
    pub fn step(
        &mut self,
        task: &Task,
        actions: &[u8],
        scratch: &mut Scratch,
        rewards: &mut [f64],
    ) -> Result<(), Error> {
        if self.is_over {
            return if task.autoreset { self.reset(task, None) } else { Ok(()) };
        }
        let mut pay = |agent: usize, reward: f64| {
            if let Some(total) = rewards.get_mut(agent) {
                *total += reward;
            }
        };
        let Scratch { opponent, inputs } = scratch;
        for (index, (snake, input)) in self.game.snakes().zip(&mut *inputs).enumerate() {
            *input = match actions.get(index) {
                _ if !snake.is_alive() => Input::KeepGoing,
                Some(&action) => {
                    pay(index, task.rewards.tick);
                    task.actions.direction(action, snake.facing()).into()
                }
                None => opponent.choose(&self.game, snake.id()),
            };
        }
        if task.records {
            self.inputs.extend_from_slice(inputs);
        }
        self.hunger = self.hunger.saturating_add(1);
        for event in self.game.step_all(inputs) {
            match *event {
                Event::Entered { .. } | Event::Vacated { .. } => {}
                Event::Ate { snake, points, .. } if snake.index() < actions.len() => {
                    pay(snake.index(), task.rewards.food * f64::from(points));
                    self.hunger = 0;
                }
                Event::Bit { snake, points, .. } => {
                    pay(snake.index(), task.rewards.food * f64::from(points));
                }
                Event::Died { snake, .. } => pay(snake.index(), task.rewards.death),
                Event::Ended { outcome, .. } => {
                    outcome.winner().inspect(|winner| pay(winner.index(), task.rewards.win));
                }
                _ => {}
            }
        }
        if let Some(padded) = &mut self.padded {
            padded.follow(&self.game);
        }
        self.is_over = self.has_ended(task);
        Ok(())
    }

    #[inline]
    fn has_ended(&self, task: &Task) -> bool {
        self.game.is_over()
            || task.hunger_limit.is_some_and(|limit| self.hunger >= limit.max(1))
            || !self.game.snakes().take(task.agents).any(Snake::is_alive)
    }

    /// All but the rewards, from the entry `first` on.
    #[inline]
    pub fn write(
        &self,
        task: &Task,
        sizes: Sizes,
        first: usize,
        out: &mut Output<'_>,
    ) -> Result<(), Error> {
        let has_result = self.game.outcome().is_some_and(|outcome| outcome != Outcome::TickLimit);
        for (entry, snake) in (first..first + task.agents).zip(self.game.snakes()) {
            let terminated = has_result || !snake.is_alive();
            put(out.terminated, entry, terminated);
            put(out.truncated, entry, self.is_over && !terminated);
            put(out.scores, entry, snake.score().into());
            put(out.lengths, entry, snake.length() as i64);
            if let Some(mask) = part(out.action_masks, entry, sizes.actions) {
                task.actions.write_mask(snake, mask);
            }
            match (part(out.bytes, entry, sizes.bytes), &self.padded) {
                (Some(bytes), Some(padded)) => padded.write_window(snake.facing(), bytes),
                (Some(bytes), None) => observe::bytes(&self.game, snake.id(), task.view, bytes)?,
                (None, _) => {}
            }
            if let Some(planes) = part(out.planes, entry, sizes.planes) {
                observe::planes(&self.game, snake.id(), planes)?;
            }
        }
        Ok(())
    }
}

/// SplitMix64's output for a state. Adding 1 would give each game of a batch its neighbour's last
/// seed. Seeded runs are kept for good, so this never changes.
fn next_seed(seed: u64) -> u64 {
    let word = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
