use super::setup::StoredFoodKind;
use crate::stored::{
    frozen::Frozen,
    refusal::Refusal,
    v1::StoredStart,
    v3::{self, FoodKindRecord, StartRecord},
};
use crate::{Edges, Edit, FoodKind, Pos, SnakeId, Start};
use serde::{Deserialize, Serialize};

/// Declares [`StoredEdit`] with these variants of [`Edit`], in this order.
macro_rules! frozen_edits {
    ($($Variant:ident $({ $($field:ident: $Type:ty),+ })?,)+) => {
        /// An edit that is sent by itself has no version, so it needs a variant for whatever the
        /// others cannot hold. `Later` is that variant's content, which in a replay is [`NoEdit`].
        #[derive(Serialize, Deserialize)]
        #[serde(rename = "Edit", rename_all = "kebab-case", deny_unknown_fields)]
        pub(in crate::stored) enum StoredEdit<Later> {
            $($Variant $({ $($field: $Type),+ })?,)+
            #[serde(rename = "version-3")]
            Version3(Later),
        }

        impl<Later: Frozen<Edit>> StoredEdit<Later> {
            fn freeze_as_released(edit: &Edit) -> Option<Self> {
                match edit {
                    $(Edit::$Variant $({ $($field),+ })? => {
                        Some(Self::$Variant $({ $($field: Frozen::freeze($field)?),+ })?)
                    })+
                    _ => None,
                }
            }
        }

        impl<Later: Frozen<Edit>> Frozen<Edit> for StoredEdit<Later> {
            fn freeze(edit: &Edit) -> Option<Self> {
                Self::freeze_as_released(edit).or_else(|| Later::freeze(edit).map(Self::Version3))
            }

            fn thaw(self) -> Result<Edit, Refusal> {
                match self {
                    $(Self::$Variant $({ $($field),+ })? => {
                        Ok(Edit::$Variant $({ $($field: Frozen::thaw($field)?),+ })?)
                    })+
                    Self::Version3(later) => later.thaw(),
                }
            }
        }
    };
}

frozen_edits! {
    PlaceFood { at: Pos, kind: usize },
    RemoveFood { at: Pos },
    PlaceWall { at: Pos },
    RemoveWall { at: Pos },
    PlaceHazard { at: Pos, damage: u32 },
    RemoveHazard { at: Pos },
    Grow { snake: SnakeId, cells: u32 },
    Shrink { snake: SnakeId, cells: u32 },
    Score { snake: SnakeId, points: i32 },
    Kill { snake: SnakeId },
    Spawn { start: StoredStart },
    Revive { snake: SnakeId, start: StoredStart },
    Reverse { snake: SnakeId },
    SetHealth { snake: SnakeId, health: u32 },
    MoveSnake { snake: SnakeId, start: StoredStart },
    MoveFood { from: Pos, to: Pos },
    PlaceFoodAtRandom { kind: usize },
    PlaceWallAtRandom,
    PlacePortals { ends: [Pos; 2] },
    RemovePortals { at: Pos },
    SetEdges { edges: Edges },
    SetFoodKind { kind: usize, to: StoredFoodKind },
    End { winner: Option<SnakeId> },
    Join { start: StoredStart },
}

/// Holds no edit at all, since a replay with a later edit is written as version 3.
#[derive(Serialize, Deserialize)]
pub(in crate::stored) enum NoEdit {}

impl Frozen<Edit> for NoEdit {
    fn freeze(_: &Edit) -> Option<Self> {
        None
    }

    fn thaw(self) -> Result<Edit, Refusal> {
        match self {}
    }
}

impl Frozen<Edit> for v3::StoredEdit {
    fn freeze(edit: &Edit) -> Option<Self> {
        Some(Self(edit.clone()))
    }

    fn thaw(self) -> Result<Edit, Refusal> {
        Ok(self.0)
    }
}

impl Frozen<Start> for StoredStart {
    fn freeze(start: &Start) -> Option<Self> {
        Self::freeze(&StartRecord::from(start))
    }

    fn thaw(self) -> Result<Start, Refusal> {
        let record: StartRecord = self.thaw()?;
        record.restore(None)
    }
}

impl Frozen<FoodKind> for StoredFoodKind {
    fn freeze(kind: &FoodKind) -> Option<Self> {
        Self::freeze(&FoodKindRecord::from(*kind))
    }

    fn thaw(self) -> Result<FoodKind, Refusal> {
        let record: FoodKindRecord = self.thaw()?;
        Ok(record.restore())
    }
}
