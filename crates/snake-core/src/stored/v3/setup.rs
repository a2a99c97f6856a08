use super::{
    food_kind::FoodKindRecord,
    host_data::{StoredCounter, StoredPiece},
    start::StartRecord,
};
use crate::stored::{
    parts::{StoredFood, StoredHazard, StoredPortals, StoredStorm},
    record::record,
    refusal::Refusal,
    versioned::LATEST,
};
use crate::{
    Edges, Food, Growth, HeadOn, Pos, Reversal, Rules, Setup, Storm,
    setup::{Hazard, PortalPair},
};
use alloc::{vec, vec::Vec};
use serde::{Deserialize, Serialize};

record! {
    /// The rules and the position. Its keys are those of a rule file.
    struct SetupRecord, expecting "a setup" {
        width: i32 = 30,
        height: i32 = 20,
        edges: Edges = Edges::Solid,
        reversal: Reversal = Reversal::Ignore,
        growth: Growth = Growth::AtOnce,
        head_on: HeadOn = HeadOn::BothDie,
        health: Option<u32> = None,
        goal: Option<i32> = None,
        tick_limit: Option<u64> = None,
        endless: bool = false,
        bite_cost: Option<u32> = None,
        corpse_food: Option<usize> = None,
        storm: Option<StoredStorm> = None,
        tick: u64 = 0,
        walls: Vec<Pos> = Vec::new(),
        portals: Vec<StoredPortals> = Vec::new(),
        hazards: Vec<StoredHazard> = Vec::new(),
        foods: Vec<StoredFood> = Vec::new(),
        food_kinds: Vec<FoodKindRecord> = vec![FoodKindRecord::default()],
        snakes: Vec<StartRecord> = vec![StartRecord::default()],
        fair_head_ons: bool = false,
        pieces: Vec<StoredPiece> = Vec::new(),
        counters: Vec<StoredCounter> = Vec::new(),
        // A new key goes here, last.
    }
}

impl From<Setup> for SetupRecord {
    fn from(setup: Setup) -> Self {
        let Setup {
            width,
            height,
            rules,
            tick,
            snakes,
            foods,
            walls,
            portals,
            hazards,
            pieces,
            counters,
        } = setup;
        let Rules {
            edges,
            reversal,
            growth,
            head_on,
            health,
            food_kinds,
            goal,
            tick_limit,
            endless,
            bite_cost,
            corpse_food,
            storm,
            fair_head_ons,
        } = rules;
        let store_portals = |PortalPair { ends, digit }| StoredPortals { ends, digit };
        let store_hazard = |Hazard { at, damage }| StoredHazard { at, damage };
        let store_food = |Food { at, kind, life }| StoredFood { at, kind, life };
        Self {
            width,
            height,
            edges,
            reversal,
            growth,
            head_on,
            health,
            goal,
            tick_limit,
            endless,
            bite_cost,
            corpse_food,
            storm: storm.map(|Storm { every, damage }| StoredStorm { every, damage }),
            tick,
            walls,
            portals: portals.into_iter().map(store_portals).collect(),
            hazards: hazards.into_iter().map(store_hazard).collect(),
            foods: foods.into_iter().map(store_food).collect(),
            food_kinds: food_kinds.into_iter().map(FoodKindRecord::from).collect(),
            snakes: snakes.iter().map(StartRecord::from).collect(),
            fair_head_ons,
            pieces: pieces.into_iter().map(Into::into).collect(),
            counters: counters.into_iter().map(Into::into).collect(),
        }
    }
}

impl SetupRecord {
    pub fn restore(self) -> Result<Setup, Refusal> {
        let centre = Pos::new(self.width / 2, self.height / 2);
        let snakes = self.snakes.into_iter().map(|start| start.restore(Some(centre)));
        let restore_portals = |StoredPortals { ends, digit }| PortalPair { ends, digit };
        let restore_hazard = |StoredHazard { at, damage }| Hazard { at, damage };
        let restore_food = |StoredFood { at, kind, life }| Food { at, kind, life };
        let rules = Rules {
            edges: self.edges,
            reversal: self.reversal,
            growth: self.growth,
            head_on: self.head_on,
            health: self.health,
            food_kinds: self.food_kinds.into_iter().map(FoodKindRecord::restore).collect(),
            goal: self.goal,
            tick_limit: self.tick_limit,
            endless: self.endless,
            bite_cost: self.bite_cost,
            corpse_food: self.corpse_food,
            storm: self.storm.map(|StoredStorm { every, damage }| Storm { every, damage }),
            fair_head_ons: self.fair_head_ons,
        };
        Ok(Setup {
            width: self.width,
            height: self.height,
            rules,
            tick: self.tick,
            snakes: snakes.collect::<Result<_, _>>()?,
            foods: self.foods.into_iter().map(restore_food).collect(),
            walls: self.walls,
            portals: self.portals.into_iter().map(restore_portals).collect(),
            hazards: self.hazards.into_iter().map(restore_hazard).collect(),
            pieces: self.pieces.into_iter().map(Into::into).collect(),
            counters: self.counters.into_iter().map(Into::into).collect(),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a setup")]
pub(in crate::stored) struct StoredSetup {
    pub version: u32,
    pub setup: SetupRecord,
}

impl Default for StoredSetup {
    fn default() -> Self {
        Self { version: LATEST, setup: SetupRecord::default() }
    }
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        Self { version: LATEST, setup: setup.into() }
    }
}

impl StoredSetup {
    pub fn restore(self) -> Result<Setup, Refusal> {
        self.setup.restore()
    }
}
