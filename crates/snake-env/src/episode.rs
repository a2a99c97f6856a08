//! One game of a batch, with what the task adds to the rules.

use crate::{Error, Task, observe::PaddedBoard, prepared::Prepared};
use snake_bot::{Opponent, Player};
use snake_core::{Event, Game, Input, Snake};

pub(crate) struct Episode {
    pub game: Game,
    /// The ticks since an agent last ate.
    pub hunger: u64,
    /// Those of every tick so far, if the task records.
    pub inputs: Vec<Input>,
    pub is_over: bool,
    /// Empty unless the task has a padding.
    pub padded: PaddedBoard,
}

/// What a thread keeps between games.
pub(crate) struct Scratch {
    opponent: Opponent,
    inputs: Vec<Input>,
}

impl Scratch {
    pub fn new(task: &Task) -> Self {
        Self { opponent: Opponent::new(task.strength), inputs: Vec::new() }
    }
}

impl Episode {
    pub fn resume(prepared: &Prepared, game: Game, hunger: u64, inputs: Vec<Input>) -> Self {
        let padded = prepared.padding.as_ref().map(|it| it.board(&game)).unwrap_or_default();
        let mut episode = Self { game, hunger, inputs, is_over: false, padded };
        episode.is_over = episode.has_ended(&prepared.task);
        episode
    }

    #[inline(never)]
    pub fn reset(&mut self, prepared: &Prepared, seed: Option<u64>) -> Result<(), Error> {
        self.game.restart_from(&prepared.template, seed.unwrap_or(next_seed(self.game.seed())))?;
        self.inputs.clear();
        (self.hunger, self.is_over) = (0, false);
        if let Some(padding) = &prepared.padding {
            padding.restart(&mut self.padded, &self.game);
        }
        Ok(())
    }

    /// `ALONE` promises a game of one snake, and only saves work.
    #[inline(always)]
    pub fn step<const ALONE: bool>(
        &mut self,
        prepared: &Prepared,
        actions: &[u8],
        scratch: &mut Scratch,
        rewards: &mut [f64],
    ) -> Result<(), Error> {
        let task = &prepared.task;
        if self.is_over {
            rewards.fill(0.0);
            return if task.autoreset { self.reset(prepared, None) } else { Ok(()) };
        }
        let inputs = if ALONE {
            rewards[0] = task.rewards.tick;
            &[task.actions.direction(actions[0], self.game.first_snake().facing()).into()]
        } else {
            for (reward, snake) in rewards.iter_mut().zip(self.game.snakes()) {
                *reward = if snake.is_alive() { task.rewards.tick } else { 0.0 };
            }
            self.choose_inputs(task, actions, scratch)
        };
        if task.records {
            self.inputs.extend_from_slice(inputs);
        }
        self.hunger = self.hunger.wrapping_add(1);
        // On most ticks a lone snake only slides on.
        if let [Event::Vacated { at: tail, .. }, Event::Entered { at: head, .. }] =
            *self.game.step_all(inputs)
        {
            if let Some(padding) = &prepared.padding {
                padding.slide(&mut self.padded, tail, head);
            }
            self.is_over = self.is_starved(task);
        } else {
            self.follow_events(prepared, rewards);
        }
        Ok(())
    }

    fn choose_inputs<'a>(
        &self,
        task: &Task,
        actions: &[u8],
        scratch: &'a mut Scratch,
    ) -> &'a [Input] {
        let Scratch { opponent, inputs } = scratch;
        inputs.clear();
        inputs.extend(self.game.snakes().map(|snake| match actions.get(snake.id().index()) {
            Some(&action) => task.actions.direction(action, snake.facing()).into(),
            None => opponent.choose(&self.game, snake.id()),
        }));
        inputs
    }

    #[inline(never)]
    fn follow_events(&mut self, prepared: &Prepared, rewards: &mut [f64]) {
        let task = &prepared.task;
        for event in self.game.events() {
            let (snake, reward) = match *event {
                Event::Ate { snake, points, .. } | Event::Bit { snake, points, .. } => {
                    (Some(snake), task.rewards.point * f64::from(points))
                }
                Event::Died { snake, .. } => (Some(snake), task.rewards.death),
                Event::Ended { outcome, .. } => (outcome.winner(), task.rewards.win),
                _ => continue,
            };
            if let Some(total) = snake.and_then(|snake| rewards.get_mut(snake.index())) {
                *total += reward;
            }
            if matches!(event, Event::Ate { snake, .. } if snake.index() < task.agents) {
                self.hunger = 0;
            }
        }
        if let Some(padding) = &prepared.padding {
            padding.follow(&mut self.padded, &self.game);
        }
        self.is_over = self.has_ended(task);
    }

    #[inline]
    fn is_starved(&self, task: &Task) -> bool {
        task.hunger_limit.is_some_and(|limit| self.hunger >= limit)
    }

    fn has_ended(&self, task: &Task) -> bool {
        self.game.is_over()
            || self.is_starved(task)
            || !self.game.snakes().take(task.agents).any(Snake::is_alive)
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
