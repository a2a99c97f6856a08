use crate::FoodKind;
use alloc::{vec, vec::Vec};

/// A game's settings, as [`Game::rules`](crate::Game::rules) lends them. [`Setup`](crate::Setup)
/// sets them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// What the board's edges do.
    pub edges: Edges,
    /// What turning round does.
    pub reversal: Reversal,
    /// When a food's growth begins.
    pub growth: Growth,
    /// Who survives when heads meet.
    pub head_on: HeadOn,
    /// Full health, if that rule is on.
    pub health: Option<u32>,
    /// The kinds of food. Elsewhere a `kind` is an index into this list.
    pub food_kinds: Vec<FoodKind>,
    /// The score that wins, if any.
    pub goal: Option<i32>,
    /// The tick after which the game ends, if any.
    pub tick_limit: Option<u64>,
    /// Whether the game goes on whoever dies.
    pub endless: bool,
    /// If a snake survives biting itself: the points that each cell cut off costs.
    pub bite_cost: Option<u32>,
    /// The kind of food that a dead snake leaves, if any.
    pub corpse_food: Option<usize>,
    /// The hazards that close in from the edges, if any.
    pub storm: Option<Storm>,
    /// Whether heads that swap cells, and a head that meets a held one, are in a head-on too.
    pub fair_head_ons: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            edges: Edges::default(),
            reversal: Reversal::default(),
            growth: Growth::default(),
            head_on: HeadOn::default(),
            health: None,
            food_kinds: vec![FoodKind::new()],
            goal: None,
            tick_limit: None,
            endless: false,
            bite_cost: None,
            corpse_food: None,
            storm: None,
            fair_head_ons: false,
        }
    }
}

/// What the board's edges do.
#[doc(alias("torus", "wraparound"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Edges {
    /// Leaving the board is fatal.
    #[default]
    Solid,
    /// A snake comes back on the other side, in the same tick.
    Wrap,
}

/// What an input opposite to the facing does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reversal {
    /// The snake keeps going, at any length.
    #[default]
    Ignore,
    /// A snake of one cell turns round, and any other dies.
    Fatal,
}

/// When a food's growth begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Growth {
    /// The tail stays on the tick of eating.
    #[default]
    AtOnce,
    /// The tail stays on the tick after.
    NextTick,
}

/// Who survives when heads enter the same cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum HeadOn {
    /// Nobody.
    #[default]
    BothDie,
    /// A snake strictly longer than all the others there. Owed growth counts.
    LongerWins,
}

/// Hazards that close in from the edges, a ring of cells at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Storm {
    /// The ticks between two rings.
    pub every: u32,
    /// The damage of each hazard.
    pub damage: u32,
}

impl Storm {
    /// A ring of this `damage` on each tick that `every` divides. Neither may be 0.
    pub const fn new(every: u32, damage: u32) -> Self {
        Self { every, damage }
    }
}
