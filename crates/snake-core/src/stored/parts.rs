//! The small structs that every version shares. Nothing here may change: not a name, a type, a
//! default or the order of fields. Whatever one of them lacks goes in a new key of a record.

use super::{
    frozen::{Frozen, same_in_every_version},
    refusal::Refusal,
};
use crate::Pos;
use core::num::NonZeroU32;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a pace, such as { per_second = 8 }")]
pub(super) struct StoredPace {
    pub per_second: Option<NonZeroU32>,
    pub millis: Option<NonZeroU32>,
    pub faster_every: Option<NonZeroU32>,
    pub most_per_second: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a food")]
pub(super) struct StoredFood {
    pub at: Pos,
    #[serde(default)]
    pub kind: usize,
    pub life: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pair of portals")]
pub(super) struct StoredPortals {
    #[serde(deserialize_with = "super::pair::exactly_two")]
    pub ends: [Pos; 2],
    pub digit: Option<u8>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hazard")]
pub(super) struct StoredHazard {
    pub at: Pos,
    pub damage: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a storm, with `every` and `damage`")]
pub(super) struct StoredStorm {
    pub every: u32,
    pub damage: u32,
}

same_in_every_version! {
    StoredFood: _,
    StoredHazard: _,
    StoredPace: _,
    StoredPortals: _,
    StoredStorm: _,
}
