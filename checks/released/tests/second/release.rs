//! What the shared tests need to know of the second release.

use crate::old::{Edit, FoodKind, Rules};
use crate::shared::cases::{cell, edges, first_edit, snake, start};
use proptest::{option, prelude::*};

/// A game that uses nothing newer is still stored as version 2.
pub const FORMS_ARE_STILL_WRITTEN: bool = true;

/// The variants that [`later_edit`] makes.
pub const LATER_EDITS: &[&str] = &[
    "Reverse",
    "SetHealth",
    "MoveSnake",
    "MoveFood",
    "PlaceFoodAtRandom",
    "PlaceWallAtRandom",
    "PlacePortals",
    "RemovePortals",
    "SetEdges",
    "SetFoodKind",
    "End",
    "Join",
];

pub const TWISTS: &[&str] =
    &["bite_cost", "corpse_food", "storm", "shrink", "reverses", "builds_wall", "flees_every"];

/// Those of [`TWISTS`] that are on.
pub fn twists(rules: &Rules) -> Vec<&'static str> {
    let kinds = &rules.food_kinds;
    let is_on = |twist: &&str| match *twist {
        "bite_cost" => rules.bite_cost.is_some(),
        "corpse_food" => rules.corpse_food.is_some(),
        "storm" => rules.storm.is_some(),
        "shrink" => kinds.iter().any(|kind| kind.shrink > 0),
        "reverses" => kinds.iter().any(|kind| kind.reverses),
        "builds_wall" => kinds.iter().any(|kind| kind.builds_wall),
        "flees_every" => kinds.iter().any(|kind| kind.flees_every.is_some()),
        _ => unreachable!("{twist} is not in TWISTS"),
    };
    TWISTS.iter().copied().filter(is_on).collect()
}

/// Prints one of today's events without the fields that it has gained since. There are none yet.
pub fn print_event(event: &new::Event) -> String {
    format!("{event:?}")
}

pub fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![first_edit(), later_edit()]
}

/// Any edit that the second release added. `End` is rare, since nothing can follow it.
fn later_edit() -> impl Strategy<Value = Edit> {
    let kind = || 0..3_usize;
    prop_oneof![
        4 => snake().prop_map(|snake| Edit::Reverse { snake }),
        4 => (snake(), 0..12_u32).prop_map(|(snake, health)| Edit::SetHealth { snake, health }),
        4 => (snake(), start()).prop_map(|(snake, start)| Edit::MoveSnake { snake, start }),
        8 => (cell(), cell()).prop_map(|(from, to)| Edit::MoveFood { from, to }),
        4 => kind().prop_map(|kind| Edit::PlaceFoodAtRandom { kind }),
        4 => Just(Edit::PlaceWallAtRandom),
        8 => [cell(), cell()].prop_map(|ends| Edit::PlacePortals { ends }),
        8 => cell().prop_map(|at| Edit::RemovePortals { at }),
        4 => edges().prop_map(|edges| Edit::SetEdges { edges }),
        4 => (kind(), food_kind()).prop_map(|(kind, to)| Edit::SetFoodKind { kind, to }),
        1 => option::of(snake()).prop_map(|winner| Edit::End { winner }),
        4 => start().prop_map(|start| Edit::Join { start }),
    ]
}

prop_compose! {
    /// A kind of food with any twists. A lifetime or `flees_every` of 0 makes it one to refuse.
    fn food_kind()(
        points in -2..6,
        growth in 0..4_u32,
        keep in 0..3_u32,
        chance_per_million in prop_oneof![Just(0), 0..=1_000_000_u32],
        most in option::of(0..4_u32),
        lifetime in option::of(0..8_u32),
        shrink in 0..3_u32,
        reverses: bool,
        builds_wall: bool,
        flees_every in option::of(0..5_u32),
    ) -> FoodKind {
        let mut kind = FoodKind::new();
        kind.points = points;
        kind.growth = growth;
        kind.keep = keep;
        kind.chance_per_million = chance_per_million;
        kind.most = most;
        kind.lifetime = lifetime;
        kind.shrink = shrink;
        kind.reverses = reverses;
        kind.builds_wall = builds_wall;
        kind.flees_every = flees_every;
        kind
    }
}
