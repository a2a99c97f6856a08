//! What the learners play, see and are paid for.

use crate::{Actions, Error, Planes, Starts, View, observe};
use snake_bot::Strength;
use snake_core::Mode;
use std::iter;

/// The default hunger limit is this many times the board's cells.
const HUNGER_A_CELL: u64 = 4;

/// What an agent is paid. A step's reward is the sum of all that happened in it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rewards {
    /// For each point of score, so that what costs points costs reward. 1 by default.
    pub point: f64,
    /// For dying. -1 by default.
    pub death: f64,
    /// For filling the board, reaching the goal or outliving every rival. 1 by default.
    pub win: f64,
    /// For every tick that it begins alive. 0 by default.
    pub tick: f64,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { point: 1.0, death: -1.0, win: 1.0, tick: 0.0 }
    }
}

/// The settings of an environment: what is played, what the agents see, and what they are paid.
///
/// Make one with [`new`](Self::new), chain the settings that you want to change, and give it to
/// [`Batch::new`](crate::Batch::new), which checks them.
///
/// ```
/// use snake_bot::Strength;
/// use snake_core::Mode;
/// use snake_env::{Actions, Rewards, Task, View};
///
/// let mut rewards = Rewards::default();
/// rewards.win = 10.0;
/// let task = Task::new(Mode::named("duel").unwrap())
///     .view(View::TurnedWindow { radius: 3 })
///     .actions(Actions::Relative)
///     .rewards(rewards)
///     .strength(Strength::Easy);
/// assert_eq!(task.bytes_shape(), [7, 7]);
/// ```
#[doc(alias = "config", alias = "settings")]
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The first level.
    pub(crate) mode: Mode,
    /// The levels after the first.
    pub(crate) more_levels: Vec<Mode>,
    pub(crate) starts: Starts,
    pub(crate) agents: usize,
    pub(crate) view: View,
    pub(crate) planes: Planes,
    pub(crate) actions: Actions,
    pub(crate) rewards: Rewards,
    pub(crate) hunger_limit: Option<u64>,
    pub(crate) max_episode_steps: Option<u64>,
    pub(crate) strength: Strength,
    pub(crate) autoreset: bool,
    pub(crate) records: bool,
}

impl Task {
    /// One agent plays `mode`, and sees the whole board. The mode's `tick_limit` truncates a game.
    pub fn new(mode: Mode) -> Self {
        let task = Self {
            mode,
            more_levels: Vec::new(),
            starts: Starts::default(),
            agents: 1,
            view: View::Board,
            planes: Planes::default(),
            actions: Actions::default(),
            rewards: Rewards::default(),
            hunger_limit: None,
            max_episode_steps: None,
            strength: Strength::Medium,
            autoreset: true,
            records: false,
        };
        let cells = task.cell_count() as u64;
        task.hunger_limit(HUNGER_A_CELL * cells)
    }

    /// As [`new`](Self::new), with several modes to play, such as one mode on several levels. A
    /// game plays `levels[seed % levels.len()]`.
    ///
    /// All must have the same width, height, number of snakes, number of food kinds and first tick.
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let task = Task::from_levels(Mode::maze_levels())?;
    /// let batch = Batch::new(task, 16, 0)?;
    /// assert_eq!(batch.mode(13), Mode::maze_levels().nth(3).as_ref());
    /// # Ok::<(), snake_env::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no levels.
    pub fn from_levels(levels: impl IntoIterator<Item = Mode>) -> Result<Self, Error> {
        let mut levels = levels.into_iter();
        let first = levels.next().ok_or(Error::NoLevels)?;
        Ok(Self { more_levels: levels.collect(), ..Self::new(first) })
    }

    /// Where the snakes start. By default it is where the mode states.
    #[must_use]
    pub fn starts(self, starts: Starts) -> Self {
        Self { starts, ..self }
    }

    /// How many of the first snakes are steered by actions. The computer steers the rest.
    #[doc(alias = "self-play", alias = "multi-agent")]
    #[must_use]
    pub fn agents(self, agents: usize) -> Self {
        Self { agents, ..self }
    }

    /// What [`Output::bytes`](crate::Output::bytes) and [`Output::pixels`](crate::Output::pixels) show.
    #[must_use]
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// What [`Output::planes`](crate::Output::planes) and
    /// [`Output::plane_bytes`](crate::Output::plane_bytes) show. By default it is every plane, of the
    /// whole board.
    #[must_use]
    pub fn planes(self, planes: Planes) -> Self {
        Self { planes, ..self }
    }

    /// What an action's number means. By default there are four.
    #[must_use]
    pub fn actions(self, actions: Actions) -> Self {
        Self { actions, ..self }
    }

    /// What an agent is paid.
    #[must_use]
    pub fn rewards(self, rewards: Rewards) -> Self {
        Self { rewards, ..self }
    }

    /// Truncates a game after this many ticks, 1 or more, in which no agent ate.
    ///
    /// By default it is four times the board's cells, so that a policy which goes in circles is stopped.
    #[must_use]
    pub fn hunger_limit(self, ticks: impl Into<Option<u64>>) -> Self {
        Self { hunger_limit: ticks.into(), ..self }
    }

    /// Truncates a game after this many steps, 1 or more, as Gymnasium's `TimeLimit` does. There is
    /// none by default.
    ///
    /// Unlike the mode's `tick_limit`, it is no rule: the last tick is played as any other is, and a
    /// snake that dies in it is both terminated and truncated.
    #[doc(alias = "TimeLimit")]
    #[must_use]
    pub fn max_episode_steps(self, steps: impl Into<Option<u64>>) -> Self {
        Self { max_episode_steps: steps.into(), ..self }
    }

    /// How well the computer steers the other snakes. It is medium by default.
    #[must_use]
    pub fn strength(self, strength: Strength) -> Self {
        Self { strength, ..self }
    }

    /// Whether the step after a game's last begins the next game, as it does by default. That step
    /// ignores its actions, and pays nothing. With this off, a game that has ended stays as it is
    /// until you [reset](crate::Batch::reset) it.
    #[must_use]
    pub fn autoreset(self, autoreset: bool) -> Self {
        Self { autoreset, ..self }
    }

    /// Whether each game keeps its inputs for [`Batch::replay`](crate::Batch::replay). It is off by
    /// default, and takes a byte a snake in each tick.
    #[must_use]
    pub fn record(self, records: bool) -> Self {
        Self { records, ..self }
    }

    /// What is played. With several levels, it is the first.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The agents in each game.
    pub fn agent_count(&self) -> usize {
        self.agents
    }

    /// The actions that an agent chooses among.
    pub fn action_count(&self) -> usize {
        self.actions.count()
    }

    /// The rows and columns of one agent's bytes.
    pub fn bytes_shape(&self) -> [usize; 2] {
        self.view.shape_on(self.width(), self.height())
    }

    /// The planes, rows and columns of one agent's planes.
    pub fn planes_shape(&self) -> [usize; 3] {
        self.planes.shape_on(self.width(), self.height(), self.mode.setup.rules())
    }

    /// The rows, columns and colours of one agent's pixels.
    pub fn pixels_shape(&self) -> [usize; 3] {
        observe::pixels_for(self.bytes_shape())
    }

    /// Every mode that it plays, in order.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &Mode> {
        iter::once(&self.mode).chain(&self.more_levels)
    }

    /// The number of the level that a seed plays.
    #[inline]
    pub(crate) fn level_of(&self, seed: u64) -> usize {
        if self.more_levels.is_empty() {
            return 0;
        }
        (seed % (1 + self.more_levels.len() as u64)) as usize
    }

    pub(crate) fn cell_count(&self) -> usize {
        cell_count(&self.mode)
    }

    fn width(&self) -> usize {
        bounded(self.mode.setup.width())
    }

    fn height(&self) -> usize {
        bounded(self.mode.setup.height())
    }
}

pub(crate) fn cell_count(mode: &Mode) -> usize {
    bounded(mode.setup.width()) * bounded(mode.setup.height())
}

/// A task's setup has not been validated yet, so a side can be any number. This keeps the product
/// of two sides from overflowing, and is far above any that is valid.
fn bounded(side: i32) -> usize {
    side.clamp(0, 1 << 15) as usize
}
