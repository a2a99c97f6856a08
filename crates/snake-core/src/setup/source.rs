//! A setup as the Rust that makes it, so that a failed test can be pasted back.

use super::{Hazard, Placement, Setup, Start};
use crate::{
    Food, FoodKind, Rules,
    board::{CounterValue, PlacedPiece},
};
use core::fmt::{self, Debug, Formatter};

/// Writes a call of the builder's method for each field that is not as in `$default`.
macro_rules! write_changed {
    ($f:expr, $value:expr, $default:expr, $($field:ident: $format:literal),* $(,)?) => {$(
        if $value.$field != $default.$field {
            write!($f, $format, $value.$field)?;
        }
    )*};
}

/// It prints as Rust, for a file with `use snake_core::{Direction::*, *};`.
impl Debug for Setup {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self {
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
        } = self;
        write!(f, "Setup::new({width}, {height})")?;
        write_rules(f, rules)?;
        if *tick > 0 {
            write!(f, "\n    .tick({tick})")?;
        }
        if !walls.is_empty() {
            write!(f, "\n    .walls({walls:?})")?;
        }
        for pair in portals {
            write!(f, "\n    .portals({}, {})", pair.ends[0], pair.ends[1])?;
        }
        for Hazard { at, damage } in hazards {
            write!(f, "\n    .hazard({at}, {damage})")?;
        }
        for Food { at, kind, life } in foods {
            match life {
                Some(life) => write!(f, "\n    .expiring_food({at}, {kind}, {life})")?,
                None => write!(f, "\n    .food({at}, {kind})")?,
            }
        }
        for PlacedPiece { at, piece } in pieces {
            write!(f, "\n    .piece({at}, {piece:?})")?;
        }
        for CounterValue { counter, value } in counters {
            write!(f, "\n    .counter({counter:?}, {value})")?;
        }
        for start in snakes {
            write!(f, "\n    .snake({start:?})")?;
        }
        Ok(())
    }
}

fn write_rules(f: &mut Formatter<'_>, rules: &Rules) -> fmt::Result {
    let default = Rules::default();
    write_changed!(f, rules, default,
        edges: "\n    .edges(Edges::{:?})",
        reversal: "\n    .reversal(Reversal::{:?})",
        growth: "\n    .growth(Growth::{:?})",
        head_on: "\n    .head_on(HeadOn::{:?})",
        health: "\n    .health({:?})",
        goal: "\n    .goal({:?})",
        tick_limit: "\n    .tick_limit({:?})",
        endless: "\n    .endless({})",
    );
    for setting in rules.twist_settings().into_iter().flatten() {
        write!(f, "\n    {setting}")?;
    }
    if rules.food_kinds != default.food_kinds {
        f.write_str("\n    .food_kinds([")?;
        for kind in &rules.food_kinds {
            write_food_kind(f, kind)?;
        }
        f.write_str("\n    ])")?;
    }
    Ok(())
}

fn write_food_kind(f: &mut Formatter<'_>, kind: &FoodKind) -> fmt::Result {
    f.write_str("\n        FoodKind::new()")?;
    write_changed!(f, kind, FoodKind::new(),
        points: ".points({})",
        growth: ".growth({})",
        keep: ".keep({})",
        chance_per_million: ".chance_per_million({})",
    );
    let [shrink, reverses, builds_wall, later_twists @ ..] = kind.twist_settings();
    for setting in [shrink, reverses, builds_wall].into_iter().flatten() {
        write!(f, "{setting}")?;
    }
    write_option(f, "most", kind.most)?;
    write_option(f, "lifetime", kind.lifetime)?;
    for setting in later_twists.into_iter().flatten() {
        write!(f, "{setting}")?;
    }
    f.write_str(",")
}

fn write_option(f: &mut Formatter<'_>, method: &str, value: Option<impl Debug>) -> fmt::Result {
    match value {
        Some(value) => write!(f, ".{method}({value:?})"),
        None => Ok(()),
    }
}

/// It prints as Rust, as [`Setup`] does.
impl Debug for Start {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let facing = self.facing;
        match &self.placement {
            Placement::Listed(body) => write!(f, "Start::body({body:?}, {facing:?})")?,
            Placement::Random { margin, is_safe } => {
                let constructor = if *is_safe { "random_safe" } else { "random" };
                write!(f, "Start::{constructor}({margin}, {facing:?})")?;
            }
            Placement::Dead => f.write_str("Start::dead()")?,
            Placement::Left => f.write_str("Start::left()")?,
        }
        let plain = Self::new(self.placement.clone(), facing);
        write_changed!(f, self, plain, cells: ".cells({})", owed: ".owed({})");
        write_option(f, "score", self.score)?;
        write_option(f, "health", self.health)
    }
}
