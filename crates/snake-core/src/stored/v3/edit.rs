use super::{food_kind::FoodKindRecord, start::StartRecord};
use crate::{
    Counter, Edges, Edit, FoodKind, Piece, Pos, SnakeId, Start, stored::refusal::explain_unknown,
};
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// How each [`Edit`] is stored. serde matches it against that enum, so a variant that is missing
/// here does not compile. Binary formats store a variant's number, so a new one goes last.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Edit", rename = "Edit", rename_all = "kebab-case", deny_unknown_fields)]
#[rustfmt::skip]
enum Variants {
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
    Spawn { #[serde(with = "start_record")] start: Start },
    Revive { snake: SnakeId, #[serde(with = "start_record")] start: Start },
    Reverse { snake: SnakeId },
    SetHealth { snake: SnakeId, health: u32 },
    MoveSnake { snake: SnakeId, #[serde(with = "start_record")] start: Start },
    MoveFood { from: Pos, to: Pos },
    PlaceFoodAtRandom { kind: usize },
    PlaceWallAtRandom,
    PlacePortals { ends: [Pos; 2] },
    RemovePortals { at: Pos },
    SetEdges { edges: Edges },
    SetFoodKind { kind: usize, #[serde(with = "food_kind_record")] to: FoodKind },
    End { winner: Option<SnakeId> },
    Join { #[serde(with = "start_record")] start: Start },
    PlacePiece { at: Pos, piece: Piece },
    PlacePieceAtRandom { piece: Piece },
    RemovePiece { at: Pos },
    MovePiece { from: Pos, to: Pos },
    SetCounter { counter: Counter, value: i32 },
    Roll { sides: u32 },
    MoveSnakes { #[serde(with = "start_records")] moves: Vec<(SnakeId, Start)> },
    Leave { snake: SnakeId },
    Crash { snake: SnakeId, hit: Pos },
    // A new edit goes here, last.
}

#[derive(PartialEq)]
pub(in crate::stored) struct StoredEdit(pub Edit);

impl Serialize for StoredEdit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Variants::serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for StoredEdit {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Variants::deserialize(source).map(Self).map_err(|error| explain_unknown("edit", error))
    }
}

/// Stores a start in an edit as a record.
mod start_record {
    use super::*;

    pub fn serialize<S: Serializer>(start: &Start, serializer: S) -> Result<S::Ok, S::Error> {
        StartRecord::from(start).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Start, D::Error> {
        StartRecord::deserialize(source)?.restore(None).map_err(D::Error::custom)
    }
}

/// Stores the start of each of several snakes as a record.
mod start_records {
    use super::*;

    type Move = (SnakeId, Start);

    pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(moves.iter().map(|(id, start)| (id, StartRecord::from(start))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Move>, D::Error> {
        let mut moves = Vec::new();
        for (id, record) in Vec::<(SnakeId, StartRecord)>::deserialize(source)? {
            moves.push((id, record.restore(None).map_err(D::Error::custom)?));
        }
        Ok(moves)
    }
}

/// Stores a kind of food in an edit as a record.
mod food_kind_record {
    use super::*;

    pub fn serialize<S: Serializer>(kind: &FoodKind, serializer: S) -> Result<S::Ok, S::Error> {
        FoodKindRecord::from(*kind).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<FoodKind, D::Error> {
        FoodKindRecord::deserialize(source).map(FoodKindRecord::restore)
    }
}
