//! One game of a batch, with what the task adds to the rules.

use crate::{Error, Task, observe::PaddedBoard, prepared::Prepared, seeds, stop::Stop};
use snake_bot::{Opponent, Player};
use snake_core::{Event, Game, Input, Snake, SnakeId};

#[derive(Clone)]
pub(crate) struct Episode {
    pub game: Game,
    /// Every snake's input in every tick so far, if the task records.
    pub inputs: Vec<Input>,
    /// The game that it was told to begin from, if it did not begin from a seed.
    pub given: Option<Box<Game>>,
    pub is_over: bool,
    /// The bytes that windows are copied from. It is empty if `Prepared::padding` is `None`.
    pub padded: PaddedBoard,
    /// The tick in which an agent last ate, or at which the game began.
    fed_at: u64,
    /// The tick at which the hunger limit or `max_episode_steps`, whichever is sooner, ends the game.
    truncates_at: u64,
}

/// What an episode knows that its game does not. The default is that of a new game.
#[derive(Default)]
pub(crate) struct Past {
    /// The ticks since an agent last ate.
    pub hunger: u64,
    pub inputs: Vec<Input>,
    pub given: Option<Box<Game>>,
}

/// What a thread reuses from one game to the next.
#[derive(Clone)]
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
    /// An episode that continues `game` from its present position.
    pub fn resume(prepared: &Prepared, game: Game, past: Past) -> Self {
        let Past { hunger, inputs, given } = past;
        let padded = match &prepared.padding {
            Some(padding) => padding.board(&game),
            None => PaddedBoard::default(),
        };
        let mut episode =
            Self { game, inputs, given, is_over: false, padded, fed_at: 0, truncates_at: 0 };
        episode.set_hunger(prepared, hunger);
        episode.is_over = episode.has_ended(&prepared.task);
        episode
    }

    /// The ticks since an agent last ate.
    pub fn hunger(&self) -> u64 {
        self.game.tick().wrapping_sub(self.fed_at)
    }

    /// The tick at which `max_episode_steps` truncates it, or `u64::MAX` if there is none.
    #[inline]
    pub fn last_tick(&self, prepared: &Prepared) -> u64 {
        let first_tick = self.given.as_deref().unwrap_or(&prepared.first).tick();
        first_tick.saturating_add(prepared.task.max_episode_steps.unwrap_or(u64::MAX))
    }

    #[inline]
    fn set_hunger(&mut self, prepared: &Prepared, hunger: u64) {
        let now = self.game.tick();
        self.fed_at = now.wrapping_sub(hunger);
        self.truncates_at = self.last_tick(prepared);
        if let Some(limit) = prepared.task.hunger_limit {
            let starves_at = now.saturating_add(limit.saturating_sub(hunger));
            self.truncates_at = self.truncates_at.min(starves_at);
        }
    }

    #[inline(never)]
    pub fn reset(&mut self, prepared: &Prepared, seed: Option<u64>) -> Result<(), Error> {
        let seed = seed.unwrap_or(seeds::next(self.game.seed()));
        prepared.restart(&mut self.game, seed)?;
        self.inputs.clear();
        self.given = None;
        self.set_hunger(prepared, 0);
        self.is_over = false;
        if let Some(padding) = &prepared.padding {
            padding.restart(&mut self.padded, &self.game);
        }
        Ok(())
    }

    /// Plays a tick, and writes each agent's reward.
    ///
    /// `ALONE` promises a game of one snake. It changes no result, and only saves work.
    #[inline(always)]
    pub fn step<const ALONE: bool>(
        &mut self,
        prepared: &Prepared,
        actions: &[u8],
        rewards: &mut [f64],
        scratch: &mut Scratch,
        stop: &mut Stop<'_>,
    ) -> Result<(), Error> {
        let task = &prepared.task;
        if self.is_over {
            rewards.fill(0.0);
            return if task.autoreset { self.reset(prepared, None) } else { Ok(()) };
        }
        let inputs: &[Input] = if ALONE {
            rewards[0] = task.rewards.tick;
            let facing = self.game.first_snake().facing();
            &[task.actions.direction(actions[0], facing).into()]
        } else {
            for (reward, snake) in rewards.iter_mut().zip(self.game.snakes()) {
                *reward = if snake.is_alive() { task.rewards.tick } else { 0.0 };
            }
            self.choose_inputs(task, actions, scratch, stop)?;
            &scratch.inputs
        };
        if task.records {
            self.inputs.extend_from_slice(inputs);
        }
        let events = self.game.step_all(inputs);
        // On most ticks a lone snake only slides on.
        if let [Event::Vacated { at: tail, .. }, Event::Entered { at: head, .. }] = *events {
            if let Some(padding) = &prepared.padding {
                padding.slide(&mut self.padded, tail, head);
            }
            self.is_over = self.has_reached_a_limit();
        } else {
            self.follow_events(prepared, rewards);
        }
        Ok(())
    }

    /// Fills `scratch.inputs`: the agents' actions first, and then the computer's moves.
    fn choose_inputs(
        &self,
        task: &Task,
        actions: &[u8],
        scratch: &mut Scratch,
        stop: &mut Stop<'_>,
    ) -> Result<(), Error> {
        scratch.inputs.clear();
        for snake in self.game.snakes() {
            let input = match actions.get(snake.id().index()) {
                Some(&action) => task.actions.direction(action, snake.facing()).into(),
                None => {
                    stop.check()?;
                    scratch.opponent.choose(&self.game, snake.id())
                }
            };
            scratch.inputs.push(input);
        }
        Ok(())
    }

    /// Pays the rewards for the latest tick's events, and updates the hunger, the padded board and
    /// the ending.
    ///
    /// Only meals and bites change a score in a tick. `Event::Scored` comes from an edit, and a
    /// batch makes none.
    #[inline(never)]
    fn follow_events(&mut self, prepared: &Prepared, rewards: &mut [f64]) {
        let task = &prepared.task;
        let mut has_agent_eaten = false;
        for event in self.game.events() {
            match *event {
                Event::Ate { snake, points, .. } => {
                    pay(rewards, snake, task.rewards.point * f64::from(points));
                    has_agent_eaten |= snake.index() < task.agents;
                }
                Event::Bit { snake, points, .. } => {
                    pay(rewards, snake, task.rewards.point * f64::from(points));
                }
                Event::Died { snake, .. } => pay(rewards, snake, task.rewards.death),
                Event::Ended { outcome, .. } => {
                    if let Some(winner) = outcome.winner() {
                        pay(rewards, winner, task.rewards.win);
                    }
                }
                _ => {}
            }
        }
        if has_agent_eaten {
            self.set_hunger(prepared, 0);
        }
        if let Some(padding) = &prepared.padding {
            padding.follow(&mut self.padded, &self.game);
        }
        self.is_over = self.has_ended(task);
    }

    #[inline]
    fn has_reached_a_limit(&self) -> bool {
        self.game.tick() >= self.truncates_at
    }

    fn has_ended(&self, task: &Task) -> bool {
        let mut agents = self.game.snakes().take(task.agents);
        self.game.is_over() || self.has_reached_a_limit() || !agents.any(Snake::is_alive)
    }
}

/// The computer's snakes have no entry in `rewards`, and are paid nothing.
#[inline]
fn pay(rewards: &mut [f64], snake: SnakeId, amount: f64) {
    if let Some(total) = rewards.get_mut(snake.index()) {
        *total += amount;
    }
}
