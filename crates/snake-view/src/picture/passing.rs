//! Things that show for a moment and then pass.

use crate::Line;
use snake_core::Pos;

/// The life of an effect, which waits for its moment in the turn.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    /// The progress at which it begins.
    pub begins: f32,
    /// In seconds.
    pub age: f32,
}

impl Timer {
    /// How long an effect lasts, in seconds.
    pub const LIFE: f32 = 0.6;
    pub const OVER: Self = Self { begins: 0.0, age: Self::LIFE };

    pub fn waiting_for(begins: f32) -> Self {
        Self { begins, age: 0.0 }
    }

    pub fn has_begun(self, progress: Option<f32>) -> bool {
        progress.is_none_or(|progress| progress >= self.begins)
    }

    /// It goes from 1 to 0, and then below.
    pub fn life_left(self) -> f32 {
        1.0 - self.age / Self::LIFE
    }
}

/// A snake that has died or left, as it last lay.
#[derive(Clone, Debug)]
pub struct Corpse {
    pub line: Line,
    /// The cell that it crashed into.
    pub hit: Option<Pos>,
    pub has_left: bool,
    /// Whether it went in the latest turn.
    pub is_new: bool,
    pub timer: Timer,
}

/// A brief effect on a cell.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub at: Pos,
    pub kind: BurstKind,
    pub timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BurstKind {
    Meal {
        kind: usize,
        points: i32,
    },
    Bite {
        snake: usize,
        points: i32,
    },
    Crash {
        snake: usize,
    },
    /// Something has appeared.
    Arrival,
}
