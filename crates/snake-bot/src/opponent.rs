//! The computer opponent, at its three strengths.

use crate::Player;
use crate::steering::{SafetyCheck, Steering, is_time_to_be_bold};
use crate::survey::FULL_SIGHT;
use crate::tree::Budget;
use snake_core::{AnyGame, Direction, Input, Snake, SnakeId};
use std::fmt;

/// The most cells of room that the easy opponent counts.
const SHORT_SIGHT: usize = 4;
/// The work of the hard opponent's search, in cells of a flood. A clock would make play depend on
/// the machine.
const HARD_WORK: u64 = 20_000;

/// How well an [`Opponent`] plays. A stronger one compares greater.
///
/// With the `serde` feature it is stored as it displays: `"easy"`, `"medium"` or `"hard"`.
#[doc(alias = "difficulty")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Strength {
    /// Goes for food, and avoids head-ons and the smallest dead ends.
    Easy,
    /// Sees large dead ends too, and keeps a rival from squeezing it.
    Medium,
    /// Looks several ticks ahead, and fights its rivals for space.
    Hard,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The one that displays as `name`, in any letter case.
    ///
    /// ```
    /// # use snake_bot::Strength;
    /// assert_eq!(Strength::named("Hard"), Some(Strength::Hard));
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strength| strength.to_string().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// A computer player for any rules.
///
/// Its move depends on the position and the tick alone, so one opponent can steer several snakes,
/// and it plays the same after a save or a rollback.
#[doc(alias("enemy", "npc", "computer"))]
#[derive(Clone)]
pub struct Opponent {
    strength: Strength,
    steering: Steering,
}

impl Opponent {
    /// An opponent of this strength.
    pub fn new(strength: Strength) -> Self {
        Self { strength, steering: Steering::default() }
    }

    /// The move of a snake, unless all are fatal. A `bold` one goes for food whatever comes after.
    pub(crate) fn steer(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        bold: bool,
    ) -> Option<Direction> {
        let mut never_stop = || false;
        let mut budget = Budget::new(u64::MAX, HARD_WORK, &mut never_stop);
        let check = match self.strength {
            Strength::Easy => SafetyCheck::Flood { sight: SHORT_SIGHT },
            Strength::Medium => SafetyCheck::Flood { sight: FULL_SIGHT },
            Strength::Hard => SafetyCheck::Search(&mut budget),
        };
        self.steering.steer(game, snake, check, bold)
    }
}

impl Player for Opponent {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        let Some(snake) = game.snake(me) else { return Input::KeepGoing };
        self.steer(game, snake, is_time_to_be_bold(game)).into()
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").field("strength", &self.strength).finish_non_exhaustive()
    }
}
