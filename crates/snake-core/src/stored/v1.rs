//! Version 1 of every stored form, as the first release wrote it. Nothing here may change: not a
//! name, a type or the order of fields.

use super::{
    frozen::{Frozen, default_from, frozen_form, frozen_record, frozen_setup_and_mode},
    parts::{StoredFood, StoredHazard, StoredPace, StoredPortals},
    record::Record,
    refusal::Refusal,
    v3::{self, FoodKindRecord, StartRecord},
    word::Word,
};
use crate::{Direction, Edges, FoodLook, Growth, HeadOn, Pos, Reversal};
use alloc::{string::String, vec::Vec};
use serde::Deserialize;

frozen_setup_and_mode! {
    version 1;
    mode {
        name: Option<String>,
        description: String,
        level_title: Option<String>,
        grid_lines: bool,
        food_look: FoodLook,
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
    }
}

frozen_record! {
    struct StoredStart of StartRecord, expecting "a snake" {
        body: Option<Vec<Pos>>,
        random_margin: Option<u32>,
        dead: Option<bool>,
        facing: Option<Direction>,
        cells: Option<u32>,
        owed: u32,
        score: Option<i32>,
        health: Option<u32>,
    }
}

/// `Position` is any version of a setup.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a snapshot of a game")]
pub(super) struct StoredGame<Position, R> {
    #[serde(rename = "version")]
    pub _version: u32,
    pub position: Position,
    pub over: bool,
    pub words_drawn: Word,
    pub rng: R,
    pub checksum: Word,
}

/// `Mode` and `Game` are any version of a mode and of a snapshot. The edits of this version are
/// the first twelve of version 2, so `Edit` is that version's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a replay")]
pub(super) struct StoredReplay<Mode, Game, Edit> {
    #[serde(rename = "version")]
    pub _version: u32,
    pub mode: Option<Mode>,
    pub start: Game,
    pub ticks: u64,
    pub directions: Vec<u8>,
    pub holds: Vec<u8>,
    pub edits: Vec<(u64, Edit)>,
    pub checkpoints: Vec<Word>,
    pub final_checksum: Word,
}
