use crate::stored::{
    frozen::{Frozen, default_from, frozen_form, frozen_record, frozen_setup_and_mode},
    parts::{StoredFood, StoredHazard, StoredPace, StoredPortals, StoredStorm},
    record::Record,
    refusal::Refusal,
    v1::StoredStart,
    v3::{self, FoodKindRecord},
};
use crate::{Edges, FoodLook, Growth, HeadOn, Pos, Reversal};
use alloc::{string::String, vec::Vec};

frozen_setup_and_mode! {
    version 2;
    mode {
        name: Option<String>,
        description: String,
        level_title: Option<String>,
        grid_lines: bool,
        food_look: FoodLook,
        lantern: Option<u32>,
        pace: StoredPace,
    }
    setup {
        width: i32,
        height: i32,
        edges: Edges,
        reversal: Reversal,
        growth: Growth,
        head_on: HeadOn,
        health: Option<u32>,
        goal: Option<i32>,
        tick_limit: Option<u64>,
        endless: bool,
        bite_cost: Option<u32>,
        corpse_food: Option<usize>,
        storm: Option<StoredStorm>,
        tick: u64,
        walls: Vec<Pos>,
        portals: Vec<StoredPortals>,
        hazards: Vec<StoredHazard>,
        foods: Vec<StoredFood>,
        food_kinds: Vec<StoredFoodKind>,
        snakes: Vec<StoredStart>,
    }
}

frozen_record! {
    struct StoredFoodKind of FoodKindRecord, expecting "a kind of food" {
        points: i32,
        growth: u32,
        keep: u32,
        chance_per_million: u32,
        most: Option<u32>,
        lifetime: Option<u32>,
        shrink: u32,
        reverses: bool,
        builds_wall: bool,
        flees_every: Option<u32>,
    }
}
