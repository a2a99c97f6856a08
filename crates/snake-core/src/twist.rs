//! The one list of twists.

use crate::{FoodKind, Rules};

/// An optional rule beyond classic Snake and Battlesnake. Each is off by default.
///
/// Later releases add more. Code that must understand every rule of a game, such as a solver,
/// should list the twists that it knows and refuse any other that [`Rules::twists`] yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// A kind of food takes cells from its eater.
    Shrink,
    /// A kind of food swaps its eater's head and tail.
    Reverses,
    /// Eating a kind of food builds a wall.
    BuildsWall,
    /// A kind of food steps away from the heads.
    FleesEvery,
    /// A snake survives biting itself.
    BiteCost,
    /// A dead snake leaves food.
    CorpseFood,
    /// Hazards close in from the edges.
    Storm,
}

impl Twist {
    /// The key that turns it on in a rule file, such as `"builds_wall"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shrink => "shrink",
            Self::Reverses => "reverses",
            Self::BuildsWall => "builds_wall",
            Self::FleesEvery => "flees_every",
            Self::BiteCost => "bite_cost",
            Self::CorpseFood => "corpse_food",
            Self::Storm => "storm",
        }
    }
}

impl Rules {
    /// The twists that are on, each once, in the order in which [`Twist`] lists them.
    ///
    /// ```
    /// # use snake_core::{FoodKind, Game, Setup, Twist};
    /// let setup = Setup::classic().bite_cost(1).food_kinds([FoodKind::new().shrink(2)]);
    /// let game = Game::new(&setup, 0)?;
    /// assert!(game.rules().twists().eq([Twist::Shrink, Twist::BiteCost]));
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    pub fn twists(&self) -> impl Iterator<Item = Twist> + Clone + use<> {
        // These patterns have no `..`, so a new field does not compile until it is listed here.
        let Self {
            edges: _,
            reversal: _,
            growth: _,
            head_on: _,
            health: _,
            food_kinds,
            goal: _,
            tick_limit: _,
            endless: _,
            bite_cost,
            corpse_food,
            storm,
        } = self;

        let mut shrinks = false;
        let mut turns_round = false;
        let mut builds = false;
        let mut flees = false;
        for kind in food_kinds {
            let FoodKind {
                points: _,
                growth: _,
                keep: _,
                chance_per_million: _,
                most: _,
                lifetime: _,
                shrink,
                reverses,
                builds_wall,
                flees_every,
            } = *kind;
            shrinks |= shrink > 0;
            turns_round |= reverses;
            builds |= builds_wall;
            flees |= flees_every.is_some();
        }

        let switches = [
            (Twist::Shrink, shrinks),
            (Twist::Reverses, turns_round),
            (Twist::BuildsWall, builds),
            (Twist::FleesEvery, flees),
            (Twist::BiteCost, bite_cost.is_some()),
            (Twist::CorpseFood, corpse_food.is_some()),
            (Twist::Storm, storm.is_some()),
        ];
        switches.into_iter().filter_map(|(twist, is_on)| is_on.then_some(twist))
    }
}
