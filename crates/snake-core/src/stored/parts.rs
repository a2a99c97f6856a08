//! The stored forms of what a setup lists.

use super::{Refusal, stored_as};
use crate::{Direction, FoodKind, Pos, Start, setup::Place};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a kind of food")]
pub(super) struct StoredFoodKind {
    points: i32,
    growth: u32,
    keep: u32,
    chance_per_million: u32,
    most: Option<u32>,
    lifetime: Option<u32>,
}

impl Default for StoredFoodKind {
    fn default() -> Self {
        FoodKind::new().into()
    }
}

impl From<FoodKind> for StoredFoodKind {
    fn from(
        FoodKind { points, growth, keep, chance_per_million, most, lifetime }: FoodKind,
    ) -> Self {
        Self { points, growth, keep, chance_per_million, most, lifetime }
    }
}

impl From<StoredFoodKind> for FoodKind {
    fn from(
        StoredFoodKind { points, growth, keep, chance_per_million, most, lifetime }: StoredFoodKind,
    ) -> Self {
        Self { points, growth, keep, chance_per_million, most, lifetime }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a food")]
pub(super) struct StoredFood {
    pub at: Pos,
    #[serde(default)]
    pub kind: usize,
    pub life: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pair of portals")]
pub(super) struct StoredPortals {
    #[serde(deserialize_with = "super::pair::exactly_two")]
    pub ends: [Pos; 2],
    pub digit: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hazard")]
pub(super) struct StoredHazard {
    pub at: Pos,
    pub damage: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a snake")]
pub(super) struct StoredStart {
    body: Option<Vec<Pos>>,
    random_margin: Option<u32>,
    dead: Option<bool>,
    facing: Option<Direction>,
    cells: Option<u32>,
    owed: u32,
    score: Option<i32>,
    health: Option<u32>,
}

impl From<&Start> for StoredStart {
    fn from(start: &Start) -> Self {
        let &Start { ref place, facing, cells, owed, score, health } = start;
        let placeless = Self {
            facing: Some(facing),
            cells: Some(cells),
            owed,
            score,
            health,
            ..Self::default()
        };
        match place {
            Place::Listed(body) => Self { body: Some(body.clone()), ..placeless },
            Place::Random { margin } => Self { random_margin: Some(*margin), ..placeless },
            Place::Dead => Self { dead: Some(true), ..placeless },
        }
    }
}

impl StoredStart {
    /// Where no place is stated, the head is at `default_head`.
    pub fn restore_at(self, default_head: Option<Pos>) -> Result<Start, Refusal> {
        let place = match (self.body, self.random_margin, self.dead == Some(true), default_head) {
            (Some(body), None, false, _) => Place::Listed(body),
            (None, Some(margin), false, _) => Place::Random { margin },
            (None, None, true, _) => Place::Dead,
            (None, None, false, Some(head)) => Place::Listed([head].into()),
            _ => {
                return Err(Refusal::Inconsistent(
                    "a snake takes one of `body`, `random_margin` and `dead`",
                ));
            }
        };
        let start = Start::new(place, self.facing.unwrap_or(Direction::Right));
        let cells = self.cells.unwrap_or(start.cells);
        if matches!(start.place, Place::Listed(_)) && cells < start.cells {
            return Err(Refusal::Inconsistent("a snake's `cells` is less than its `body` lists"));
        }
        Ok(Start { cells, owed: self.owed, score: self.score, health: self.health, ..start })
    }

    fn restore(self) -> Result<Start, Refusal> {
        self.restore_at(None)
    }
}

stored_as!(Start, StoredStart);
