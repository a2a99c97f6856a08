//! Version 2 of the stored forms, which adds the twists, a declared ending and a replay's speed,
//! and how version 1 becomes it.

use super::{
    v1::{self, StoredFood, StoredHazard, StoredPace, StoredPortals, StoredStart},
    word::Word,
};
use crate::{Edges, Edit, FoodLook, Growth, HeadOn, Outcome, Pos, Reversal};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a setup")]
pub(super) struct StoredSetup {
    pub version: u32,
    pub width: i32,
    pub height: i32,
    pub edges: Edges,
    pub reversal: Reversal,
    pub growth: Growth,
    pub head_on: HeadOn,
    pub health: Option<u32>,
    pub goal: Option<i32>,
    pub tick_limit: Option<u64>,
    pub endless: bool,
    pub bite_cost: Option<u32>,
    pub corpse_food: Option<usize>,
    pub storm: Option<StoredStorm>,
    pub tick: u64,
    pub walls: Vec<Pos>,
    pub portals: Vec<StoredPortals>,
    pub hazards: Vec<StoredHazard>,
    pub foods: Vec<StoredFood>,
    pub food_kinds: Vec<StoredFoodKind>,
    pub snakes: Vec<StoredStart>,
}

impl Default for StoredSetup {
    fn default() -> Self {
        v1::StoredSetup::default().into()
    }
}

impl From<v1::StoredSetup> for StoredSetup {
    fn from(old: v1::StoredSetup) -> Self {
        Self {
            version: 2,
            width: old.width,
            height: old.height,
            edges: old.edges,
            reversal: old.reversal,
            growth: old.growth,
            head_on: old.head_on,
            health: old.health,
            goal: old.goal,
            tick_limit: old.tick_limit,
            endless: old.endless,
            bite_cost: None,
            corpse_food: None,
            storm: None,
            tick: old.tick,
            walls: old.walls,
            portals: old.portals,
            hazards: old.hazards,
            foods: old.foods,
            food_kinds: old.food_kinds.into_iter().map(Into::into).collect(),
            snakes: old.snakes,
        }
    }
}

/// It repeats the fields of a setup, for the reason that version 1 does.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a mode")]
pub(super) struct StoredMode {
    pub version: u32,
    pub name: Option<String>,
    pub description: String,
    pub level_title: Option<String>,
    pub grid_lines: bool,
    pub food_look: FoodLook,
    pub lantern: Option<u32>,
    pub pace: StoredPace,
    pub width: i32,
    pub height: i32,
    pub edges: Edges,
    pub reversal: Reversal,
    pub growth: Growth,
    pub head_on: HeadOn,
    pub health: Option<u32>,
    pub goal: Option<i32>,
    pub tick_limit: Option<u64>,
    pub endless: bool,
    pub bite_cost: Option<u32>,
    pub corpse_food: Option<usize>,
    pub storm: Option<StoredStorm>,
    pub tick: u64,
    pub walls: Vec<Pos>,
    pub portals: Vec<StoredPortals>,
    pub hazards: Vec<StoredHazard>,
    pub foods: Vec<StoredFood>,
    pub food_kinds: Vec<StoredFoodKind>,
    pub snakes: Vec<StoredStart>,
}

impl Default for StoredMode {
    fn default() -> Self {
        Self::plain(StoredSetup::default())
    }
}

impl StoredMode {
    /// With no name, the default pace and a plain look.
    pub fn plain(setup: StoredSetup) -> Self {
        Self {
            version: 2,
            name: None,
            description: String::new(),
            level_title: None,
            grid_lines: false,
            food_look: FoodLook::Apple,
            lantern: None,
            pace: StoredPace::default(),
            width: setup.width,
            height: setup.height,
            edges: setup.edges,
            reversal: setup.reversal,
            growth: setup.growth,
            head_on: setup.head_on,
            health: setup.health,
            goal: setup.goal,
            tick_limit: setup.tick_limit,
            endless: setup.endless,
            bite_cost: setup.bite_cost,
            corpse_food: setup.corpse_food,
            storm: setup.storm,
            tick: setup.tick,
            walls: setup.walls,
            portals: setup.portals,
            hazards: setup.hazards,
            foods: setup.foods,
            food_kinds: setup.food_kinds,
            snakes: setup.snakes,
        }
    }

    pub fn into_setup(self) -> StoredSetup {
        StoredSetup {
            version: 2,
            width: self.width,
            height: self.height,
            edges: self.edges,
            reversal: self.reversal,
            growth: self.growth,
            head_on: self.head_on,
            health: self.health,
            goal: self.goal,
            tick_limit: self.tick_limit,
            endless: self.endless,
            bite_cost: self.bite_cost,
            corpse_food: self.corpse_food,
            storm: self.storm,
            tick: self.tick,
            walls: self.walls,
            portals: self.portals,
            hazards: self.hazards,
            foods: self.foods,
            food_kinds: self.food_kinds,
            snakes: self.snakes,
        }
    }
}

impl From<v1::StoredMode> for StoredMode {
    fn from(old: v1::StoredMode) -> Self {
        Self {
            name: old.name.clone(),
            description: old.description.clone(),
            level_title: old.level_title.clone(),
            grid_lines: old.grid_lines,
            food_look: old.food_look,
            pace: old.pace,
            ..Self::plain(old.into_setup().into())
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a storm, with `every` and `damage`")]
pub(super) struct StoredStorm {
    pub every: u32,
    pub damage: u32,
}

/// An edit holds one with no version beside it, so a later field needs a new edit too.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a kind of food")]
pub(super) struct StoredFoodKind {
    pub points: i32,
    pub growth: u32,
    pub keep: u32,
    pub chance_per_million: u32,
    pub most: Option<u32>,
    pub lifetime: Option<u32>,
    pub shrink: u32,
    pub reverses: bool,
    pub builds_wall: bool,
    pub flees_every: Option<u32>,
}

impl Default for StoredFoodKind {
    fn default() -> Self {
        v1::StoredFoodKind::default().into()
    }
}

impl From<v1::StoredFoodKind> for StoredFoodKind {
    fn from(old: v1::StoredFoodKind) -> Self {
        let v1::StoredFoodKind { points, growth, keep, chance_per_million, most, lifetime } = old;
        Self {
            points,
            growth,
            keep,
            chance_per_million,
            most,
            lifetime,
            shrink: 0,
            reverses: false,
            builds_wall: false,
            flees_every: None,
        }
    }
}

/// `Position` is any version of a setup.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a snapshot of a game")]
pub(super) struct StoredGame<Position, R> {
    pub version: u32,
    pub position: Position,
    pub over: bool,
    /// The one outcome that does not follow from the position.
    pub declared: Option<Outcome>,
    pub words_drawn: Word,
    pub rng: R,
    pub checksum: Word,
}

impl<Position, R> From<v1::StoredGame<Position, R>> for StoredGame<Position, R> {
    fn from(old: v1::StoredGame<Position, R>) -> Self {
        let v1::StoredGame { version: _, position, over, words_drawn, rng, checksum } = old;
        Self { version: 2, position, over, declared: None, words_drawn, rng, checksum }
    }
}

/// `Mode` and `Game` are any version of a mode and of a snapshot.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a replay")]
pub(super) struct StoredReplay<Mode, Game> {
    pub version: u32,
    pub mode: Option<Mode>,
    pub speed_percent: u16,
    pub start: Game,
    pub ticks: u64,
    pub directions: Vec<u8>,
    pub holds: Vec<u8>,
    pub edits: Vec<(u64, Edit)>,
    pub checkpoints: Vec<Word>,
    pub final_checksum: Word,
}

impl<Mode, Game> From<v1::StoredReplay<Mode, Game>> for StoredReplay<Mode, Game> {
    fn from(old: v1::StoredReplay<Mode, Game>) -> Self {
        Self {
            version: 2,
            mode: old.mode,
            speed_percent: 100,
            start: old.start,
            ticks: old.ticks,
            directions: old.directions,
            holds: old.holds,
            edits: old.edits,
            checkpoints: old.checkpoints,
            final_checksum: old.final_checksum,
        }
    }
}
