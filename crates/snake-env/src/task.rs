//! What the learners play, see and are paid for.

use crate::{View, observe};
use snake_bot::Strength;
use snake_core::{Direction, Mode, Snake};

/// The default hunger limit is this many times the board's cells.
const HUNGER_A_CELL: u64 = 4;

/// What an action's number means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actions {
    /// 0 is up, 1 right, 2 down and 3 left.
    #[default]
    Absolute,
    /// 0 turns left, 1 goes straight on and 2 turns right.
    Relative,
}

impl Actions {
    pub(crate) fn count(self) -> usize {
        match self {
            Self::Absolute => 4,
            Self::Relative => 3,
        }
    }

    #[inline]
    pub(crate) fn direction(self, action: u8, facing: Direction) -> Direction {
        // They are counted clockwise from up.
        let quarter_turns = match self {
            Self::Absolute => usize::from(action),
            // Action 0 is a left turn, which is three right turns.
            Self::Relative => facing as usize + usize::from(action) + 3,
        };
        match quarter_turns % 4 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }

    /// 1 for each action that is safe, and otherwise 0. With three actions the last value is spare.
    #[inline(always)]
    pub(crate) fn mask(self, snake: Snake<'_>) -> [i8; 4] {
        // From the lowest bit: up, right, down, left.
        let by_direction = snake.safe_move_set().to_bits();
        let by_action = match self {
            Self::Absolute => by_direction,
            Self::Relative => {
                // Two copies side by side (0b0110 gives 0b0110_0110) make a shift a rotation,
                // which brings the snake's left to the lowest bit.
                let twice = by_direction * 0b1_0001;
                let left = snake.facing().turned_left() as u8;
                (twice >> left) & 0b111
            }
        };
        // Where no action is safe it allows them all, since a policy must still pick one.
        let allowed = if by_action == 0 { 0b1111 } else { by_action };
        bits_to_bytes(allowed)
    }
}

/// Spreads four bits into four bytes: `0b0110` gives `[0, 1, 1, 0]`.
///
/// The product adds copies that are shifted by 0, 7, 14 and 21, so bit *n* lands on bit 8*n*.
#[inline(always)]
fn bits_to_bytes(bits: u8) -> [i8; 4] {
    let copies = u32::from(bits) * 0x0020_4081;
    let lowest_of_each_byte = copies & 0x0101_0101;
    lowest_of_each_byte.to_le_bytes().map(u8::cast_signed)
}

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

/// The settings of a [`Batch`](crate::Batch), which checks them.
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
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub(crate) mode: Mode,
    pub(crate) agents: usize,
    pub(crate) view: View,
    pub(crate) actions: Actions,
    pub(crate) rewards: Rewards,
    pub(crate) hunger_limit: Option<u64>,
    pub(crate) step_limit: Option<u64>,
    pub(crate) strength: Strength,
    pub(crate) autoreset: bool,
    pub(crate) records: bool,
}

impl Task {
    /// One agent plays `mode`, and sees the whole board. The mode's `tick_limit` truncates a game.
    pub fn new(mode: Mode) -> Self {
        let task = Self {
            mode,
            agents: 1,
            view: View::Board,
            actions: Actions::default(),
            rewards: Rewards::default(),
            hunger_limit: None,
            step_limit: None,
            strength: Strength::Medium,
            autoreset: true,
            records: false,
        };
        let cells = task.cell_count() as u64;
        task.hunger_limit(HUNGER_A_CELL * cells)
    }

    /// How many of the first snakes are steered by actions. The computer steers the rest.
    #[must_use]
    pub fn agents(self, agents: usize) -> Self {
        Self { agents, ..self }
    }

    /// What [`Output::bytes`](crate::Output::bytes) shows.
    #[must_use]
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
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
    #[must_use]
    pub fn step_limit(self, steps: impl Into<Option<u64>>) -> Self {
        Self { step_limit: steps.into(), ..self }
    }

    /// How well the computer steers the other snakes. It is medium by default.
    #[must_use]
    pub fn strength(self, strength: Strength) -> Self {
        Self { strength, ..self }
    }

    /// Whether the step after a game's last begins the next game, as it does by default. That step
    /// ignores its actions, and pays nothing. With this off, it changes nothing.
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

    /// What is played.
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
        self.view.shape(self.width(), self.height())
    }

    /// The planes, rows and columns of one agent's planes.
    pub fn planes_shape(&self) -> [usize; 3] {
        let planes = observe::plane::FOOD + self.mode.setup.rules().food_kinds.len();
        [planes, self.height(), self.width()]
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.width() * self.height()
    }

    fn width(&self) -> usize {
        bounded(self.mode.setup.width())
    }

    fn height(&self) -> usize {
        bounded(self.mode.setup.height())
    }
}

/// A task's setup has not been validated yet, so a side can be any number. This keeps the product
/// of two sides from overflowing, and is far above any that is valid.
fn bounded(side: i32) -> usize {
    side.clamp(0, 1 << 15) as usize
}
