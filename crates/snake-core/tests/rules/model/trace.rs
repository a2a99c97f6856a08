//! What the model notes of a tick, so that `hard_places` can count what was reached.

use snake_core::{Direction, Pos};

/// What the twists did in the latest tick. Only the tally reads it.
#[derive(Clone, Default)]
pub struct Trace {
    pub bites: Vec<Bite>,
    /// One for each wall that was due.
    pub walls: Vec<Option<Draw>>,
    pub corpses: Vec<Corpse>,
    pub flights: Vec<Flight>,
    /// The ring that the storm reached.
    pub ring: Option<i32>,
}

#[derive(Clone)]
pub struct Bite {
    pub snake: usize,
    /// The bitten cell first.
    pub lost: Vec<Pos>,
}

/// The cells on which a dead snake's food was due.
#[derive(Clone)]
pub struct Corpse {
    pub fed: Vec<Pos>,
    pub blocked: Vec<Pos>,
}

#[derive(Clone)]
pub struct Flight {
    pub from: Pos,
    /// `from`, if the food stayed.
    pub to: Pos,
    pub way: Option<Direction>,
    pub tied: bool,
    /// The cells that it would sooner have taken, had they been bare.
    pub denied: Vec<Pos>,
}

/// A cell that was drawn.
#[derive(Clone, Copy)]
pub struct Draw {
    pub at: Pos,
    /// Whether it was drawn among the cells that suit, after too many misses.
    pub last_resort: bool,
}
