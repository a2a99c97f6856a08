//! The one list of twists. Checksums, printed setups, deadlines and the bots all read it.

use crate::{
    FoodKind, Rules, Storm,
    digest::{Digest, Tag, join_halves},
};
use core::fmt;

/// An optional rule beyond classic Snake and Battlesnake. Each is off by default.
///
/// Later releases add more. Code that must understand every rule of a game, such as a solver,
/// should list the twists that it knows and refuse any other that [`Rules::twists`] yields.
#[doc(alias("variant", "modifier"))]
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
    /// Heads that meet in any way are in a head-on, so that snakes can have different speeds.
    FairHeadOns,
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
            Self::FairHeadOns => "fair_head_ons",
        }
    }
}

impl Rules {
    /// The twists that are on, each once: those of the kinds of food, and then the others.
    ///
    /// ```
    /// # use snake_core::{FoodKind, Game, Setup, Twist};
    /// let setup = Setup::classic().bite_cost(1).food_kinds([FoodKind::new().shrink(2)]);
    /// let game = Game::new(&setup, 0)?;
    /// assert!(game.rules().twists().eq([Twist::Shrink, Twist::BiteCost]));
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    pub fn twists(&self) -> impl Iterator<Item = Twist> + Clone + use<> {
        let mut of_any_kind = FoodKind::new().twist_settings();
        for kind in &self.food_kinds {
            for (found, setting) in of_any_kind.iter_mut().zip(kind.twist_settings()) {
                *found = found.or(setting);
            }
        }
        let settings = of_any_kind.into_iter().chain(self.twist_settings());
        settings.flatten().map(|setting| setting.twist)
    }

    /// A row for each twist of the rules themselves, which is `None` while it is off.
    #[inline]
    pub(crate) fn twist_settings(&self) -> [Option<Setting>; 4] {
        // The pattern has no `..`, so a new field does not compile until it is listed. The fields
        // that it ignores are the base rules, and every later rule is a twist.
        let Self {
            edges: _,
            reversal: _,
            growth: _,
            head_on: _,
            health: _,
            food_kinds: _,
            goal: _,
            tick_limit: _,
            endless: _,
            bite_cost,
            corpse_food,
            storm,
            fair_head_ons,
        } = *self;
        [
            row(
                Twist::BiteCost,
                Tag::BiteCost,
                bite_cost.map(|points| Value::Optional(points.into())),
            ),
            row(
                Twist::CorpseFood,
                Tag::CorpseFood,
                corpse_food.map(|kind| Value::Optional(kind as u64)),
            ),
            row(Twist::Storm, Tag::Storm, storm.map(Value::Storm)),
            row(Twist::FairHeadOns, Tag::FairHeadOns, fair_head_ons.then_some(Value::On)),
        ]
    }

    /// For each twist that acts on every n-th tick, that n.
    pub(crate) fn periods(&self) -> impl Iterator<Item = u32> {
        let of_kinds = self.food_kinds.iter().flat_map(FoodKind::twist_settings);
        let settings = of_kinds.chain(self.twist_settings());
        settings.flatten().filter_map(|setting| setting.value.period())
    }

    /// Turns off all that draws from the generator during a tick.
    pub(crate) fn stop_drawing(&mut self) {
        for kind in &mut self.food_kinds {
            kind.keep = 0;
            kind.chance_per_million = 0;
        }
        for twist in self.twists() {
            match twist {
                Twist::BuildsWall => {
                    for kind in &mut self.food_kinds {
                        kind.builds_wall = false;
                    }
                }
                // These draw nothing.
                Twist::Shrink
                | Twist::Reverses
                | Twist::FleesEvery
                | Twist::BiteCost
                | Twist::CorpseFood
                | Twist::Storm
                | Twist::FairHeadOns => {}
            }
        }
    }
}

impl FoodKind {
    /// A row for each twist that a kind of food can have, which is `None` while it is off.
    #[inline]
    pub(crate) fn twist_settings(&self) -> [Option<Setting>; 4] {
        // As for the rules, the pattern has no `..`.
        let Self {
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
        } = *self;
        [
            row(Twist::Shrink, Tag::Shrink, (shrink > 0).then_some(Value::Count(shrink))),
            row(Twist::Reverses, Tag::Reverses, reverses.then_some(Value::On)),
            row(Twist::BuildsWall, Tag::BuildsWall, builds_wall.then_some(Value::On)),
            row(Twist::FleesEvery, Tag::FleesEvery, flees_every.map(Value::Period)),
        ]
    }
}

/// A twist that is on, with its value. It displays as the call of the builder that turns it on.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    twist: Twist,
    tag: Tag,
    value: Value,
}

#[inline]
fn row(twist: Twist, tag: Tag, value: Option<Value>) -> Option<Setting> {
    value.map(|value| Setting { twist, tag, value })
}

/// Adds the twists that are on to a checksum.
#[inline]
pub(crate) fn add_settings(digest: &mut Digest, rows: &[Option<Setting>]) {
    for row in rows {
        let Some(setting) = row else { continue };
        digest.add_tagged(setting.tag, Some(setting.value.to_word()));
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, ".{}({})", self.twist.name(), self.value)
    }
}

/// The value of a twist that is on. It displays as the argument of the builder's method.
#[derive(Clone, Copy)]
enum Value {
    /// A `bool` that is true.
    On,
    /// A number, for a method that takes it as it is.
    Count(u32),
    /// A number, for a method that takes an `Option`.
    Optional(u64),
    /// The twist acts on each tick that this number divides.
    Period(u32),
    Storm(Storm),
}

impl Value {
    #[inline]
    fn to_word(self) -> u64 {
        match self {
            Self::On => 1,
            Self::Count(number) | Self::Period(number) => number.into(),
            Self::Optional(number) => number,
            Self::Storm(Storm { every, damage }) => join_halves(every, damage),
        }
    }

    fn period(self) -> Option<u32> {
        match self {
            Self::Period(every) | Self::Storm(Storm { every, .. }) => Some(every),
            Self::On | Self::Count(_) | Self::Optional(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::On => f.write_str("true"),
            Self::Count(number) | Self::Period(number) => write!(f, "{number}"),
            Self::Optional(number) => write!(f, "Some({number})"),
            Self::Storm(Storm { every, damage }) => write!(f, "Storm::new({every}, {damage})"),
        }
    }
}
