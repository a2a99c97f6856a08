use crate::Pos;

/// A kind of food: what it gives, and how it is stocked.
///
/// ```
/// # use snake_core::FoodKind;
/// let bonus = FoodKind::new().points(5).keep(0).chance_per_million(20_000).most(1).lifetime(20);
/// assert_eq!(bonus.growth, 1);
/// ```
#[doc(alias("apple", "fruit"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FoodKind {
    /// What it adds to the score.
    pub points: i32,
    /// The cells that it adds to the snake.
    pub growth: u32,
    /// How many are kept on the board.
    pub keep: u32,
    /// The chance, each tick, of one more.
    pub chance_per_million: u32,
    /// The number on the board at which the chance stops, if any.
    pub most: Option<u32>,
    /// The number of ticks in which one can be eaten, if it expires.
    pub lifetime: Option<u32>,
    /// The cells that it takes from its eater, after any growth.
    pub shrink: u32,
    /// Whether its eater's head and tail swap.
    pub reverses: bool,
    /// Whether eating it builds a wall somewhere.
    pub builds_wall: bool,
    /// The ticks between two of its steps away from the heads, if it flees.
    pub flees_every: Option<u32>,
}

impl FoodKind {
    pub(crate) const CERTAIN: u32 = 1_000_000;

    /// One food, always on the board, worth 1 point and 1 cell.
    pub const fn new() -> Self {
        Self {
            points: 1,
            growth: 1,
            keep: 1,
            chance_per_million: 0,
            most: None,
            lifetime: None,
            shrink: 0,
            reverses: false,
            builds_wall: false,
            flees_every: None,
        }
    }

    /// Sets what it adds to the score. The default is 1, and it may be negative.
    #[must_use]
    pub const fn points(self, points: i32) -> Self {
        Self { points, ..self }
    }

    /// Sets the cells that it adds to the snake. The default is 1, and 0 suits a power-up.
    #[must_use]
    pub const fn growth(self, growth: u32) -> Self {
        Self { growth, ..self }
    }

    /// Sets how many are kept on the board. The default is 1, and 0 leaves it to chance or edits.
    #[must_use]
    pub const fn keep(self, keep: u32) -> Self {
        Self { keep, ..self }
    }

    /// Sets the chance, each tick, of one more: 10,000 is 1%. The default is 0.
    #[must_use]
    pub const fn chance_per_million(self, chance_per_million: u32) -> Self {
        Self { chance_per_million, ..self }
    }

    /// Stops the chance while this many are on the board. By default nothing stops it.
    #[must_use]
    pub const fn most(self, most: u32) -> Self {
        Self { most: Some(most), ..self }
    }

    /// Makes it expire: one placed on tick `t` can be eaten through tick `t + ticks`. By default
    /// it stays for ever.
    #[must_use]
    pub const fn lifetime(self, ticks: u32) -> Self {
        Self { lifetime: Some(ticks), ..self }
    }

    /// Makes it a poison, which takes cells as [`Edit::Shrink`](crate::Edit::Shrink) does. The
    /// default is 0. Its growth still counts, so a poison usually sets that to 0.
    #[must_use]
    pub const fn shrink(self, cells: u32) -> Self {
        Self { shrink: cells, ..self }
    }

    /// Sets whether it turns its eater round, as [`Edit::Reverse`](crate::Edit::Reverse) does. It
    /// is off by default.
    #[must_use]
    pub const fn reverses(self, reverses: bool) -> Self {
        Self { reverses, ..self }
    }

    /// Sets whether eating it builds a wall on a random cell, clear of heads, walls and portals.
    /// It is off by default.
    #[must_use]
    pub const fn builds_wall(self, builds_wall: bool) -> Self {
        Self { builds_wall, ..self }
    }

    /// Makes it step away from the nearest head on each tick that `ticks` divides. By default it
    /// stays put. At 1 it is as quick as a snake, and must be cornered.
    #[must_use]
    pub const fn flees_every(self, ticks: u32) -> Self {
        Self { flees_every: Some(ticks), ..self }
    }

    /// Whether eating it costs points or leaves a snake shorter, so that a bot should shun it and a
    /// renderer should not draw it as a prize.
    ///
    /// ```
    /// # use snake_core::FoodKind;
    /// assert!(FoodKind::new().shrink(2).is_poison());
    /// assert!(!FoodKind::new().shrink(1).is_poison());
    /// ```
    pub const fn is_poison(&self) -> bool {
        self.points < 0 || self.shrink > self.growth
    }

    /// Whether the chance is rolled with `count` of this kind on the board.
    pub(crate) fn rolls_at(&self, count: u32) -> bool {
        self.chance_per_million > 0 && self.most.is_none_or(|most| count < most)
    }
}

impl Default for FoodKind {
    fn default() -> Self {
        Self::new()
    }
}

/// A food on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Food {
    /// Its cell.
    pub at: Pos,
    /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
    pub kind: usize,
    /// The number of coming ticks in which it can be eaten, if it expires.
    pub life: Option<u32>,
}
