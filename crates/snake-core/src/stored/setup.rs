use super::stored_as;
use crate::Setup;

/// Defines a stored struct with the given fields followed by those of a setup.
///
/// This lets a rule file be one flat table. serde's `flatten` would do that too, but it cannot
/// name a misspelt key, and binary formats do not support it.
macro_rules! with_setup_fields {
    (struct $name:ident, $expecting:literal { $($field:ident: $type:ty,)* }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields, expecting = $expecting)]
        pub(super) struct $name {
            version: super::Version,
            $($field: $type,)*
            width: i32,
            height: i32,
            edges: crate::Edges,
            reversal: crate::Reversal,
            growth: crate::Growth,
            head_on: crate::HeadOn,
            health: Option<u32>,
            goal: Option<i32>,
            tick_limit: Option<u64>,
            endless: bool,
            tick: u64,
            walls: alloc::vec::Vec<crate::Pos>,
            portals: alloc::vec::Vec<super::parts::StoredPortals>,
            hazards: alloc::vec::Vec<super::parts::StoredHazard>,
            foods: alloc::vec::Vec<super::parts::StoredFood>,
            food_kinds: alloc::vec::Vec<super::parts::StoredFoodKind>,
            snakes: alloc::vec::Vec<super::parts::StoredStart>,
        }

        impl Default for $name {
            fn default() -> Self {
                Self { snakes: [Default::default()].into(), ..Self::from_setup(&crate::Setup::new(30, 20)) }
            }
        }

        impl $name {
            fn from_setup(setup: &crate::Setup) -> Self {
                use super::parts::{StoredFood, StoredHazard, StoredPortals};
                let crate::Setup { width, height, rules, tick, snakes, foods, walls, portals, hazards } = setup.clone();
                let crate::Rules { edges, reversal, growth, head_on, health, food_kinds, goal, tick_limit, endless } = rules;
                Self {
                    version: super::Version,
                    $($field: Default::default(),)*
                    width, height, edges, reversal, growth, head_on, health, goal, tick_limit, endless, tick, walls,
                    portals: portals.iter().map(|pair| StoredPortals { ends: pair.ends, digit: pair.digit }).collect(),
                    hazards: hazards.iter().map(|&(at, damage)| StoredHazard { at, damage }).collect(),
                    foods: foods.iter().map(|&crate::Food { at, kind, life }| StoredFood { at, kind, life }).collect(),
                    food_kinds: food_kinds.into_iter().map(Into::into).collect(),
                    snakes: snakes.iter().map(Into::into).collect(),
                }
            }

            fn into_setup(self) -> Result<crate::Setup, super::Refusal> {
                use crate::{Food, setup::PortalPair};
                let Self { width, height, edges, reversal, growth, head_on, health, goal, tick_limit, endless, tick, walls, .. } = self;
                let food_kinds = self.food_kinds.into_iter().map(Into::into).collect();
                let centre = Some(crate::Pos::new(width / 2, height / 2));
                Ok(crate::Setup {
                    width, height, tick, walls,
                    rules: crate::Rules { edges, reversal, growth, head_on, health, food_kinds, goal, tick_limit, endless },
                    portals: self.portals.iter().map(|pair| PortalPair { ends: pair.ends, digit: pair.digit }).collect(),
                    hazards: self.hazards.iter().map(|hazard| (hazard.at, hazard.damage)).collect(),
                    foods: self.foods.iter().map(|food| Food { at: food.at, kind: food.kind, life: food.life }).collect(),
                    snakes: self.snakes.into_iter().map(|start| start.restore_at(centre)).collect::<Result<_, _>>()?,
                })
            }
        }
    };
}
pub(super) use with_setup_fields;

with_setup_fields! { struct StoredSetup, "a setup" {} }

impl From<&Setup> for StoredSetup {
    fn from(setup: &Setup) -> Self {
        Self::from_setup(setup)
    }
}

impl StoredSetup {
    pub fn restore(self) -> Result<Setup, super::Refusal> {
        self.into_setup()
    }
}

stored_as!(Setup, StoredSetup);
