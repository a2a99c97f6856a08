//! What a mode is to this game: its score table, its place among levels, and its help.

use super::{help::help, stars::Par, start::new_game};
use crate::{
    daily::{self, Date},
    profile::Table,
    recipe::CUSTOM,
    text::truncated,
};
use snake_core::{Game, Mode};

#[derive(Clone)]
pub struct Listing {
    pub table: Table,
    pub is_built_in: bool,
    /// Its number from 1, if it is a built-in level.
    pub level: Option<usize>,
    pub next_level: Option<Mode>,
    /// Its day, if it is a daily game.
    pub date: Option<Date>,
    pub help: String,
}

impl Listing {
    pub(super) fn built_in(levels: &[Mode], index: usize) -> Self {
        let mode = &levels[index];
        let level = (levels.len() > 1).then_some(index + 1);
        let name = &mode.name;
        let table = match level {
            Some(n) => Table { key: format!("{name}-{n}"), title: format!("{name}, level {n}") },
            None => Table { key: name.clone(), title: name.clone() },
        };
        Self {
            table,
            is_built_in: true,
            level,
            next_level: levels.get(index + 1).cloned(),
            date: None,
            help: help(mode, &new_game(mode, 0)),
        }
    }

    /// For a mode that is not built in.
    pub(super) fn other(mode: &Mode) -> Self {
        let date = daily::date_of(mode);
        let start = new_game(mode, 0);
        let table = match date {
            Some(date) => Table { key: format!("daily-{date}"), title: format!("daily, {date}") },
            None => own_table(mode, &start),
        };
        Self {
            table,
            is_built_in: false,
            level: None,
            next_level: None,
            date,
            help: help(mode, &start),
        }
    }

    /// Whether its best game can be raced.
    pub fn has_ghost(&self) -> bool {
        self.level.is_some() || self.date.is_some()
    }

    pub fn par(&self) -> Option<Par> {
        self.level.and_then(Par::of_level)
    }
}

/// A mode of one's own has a table for its rules, pace and lantern, whatever it calls itself.
fn own_table(mode: &Mode, start: &Game) -> Table {
    let name = truncated(mode.level_title.as_ref().unwrap_or(&mode.name), 60);
    let is_custom = mode.name == CUSTOM && mode.level_title.is_some();
    Table {
        key: format!("own-{:016x}", fingerprint(mode, start)),
        title: if is_custom { format!("{CUSTOM}, {name}") } else { format!("{name} (your own)") },
    }
}

/// Stored scores are found by this number, so it must never change.
fn fingerprint(mode: &Mode, start: &Game) -> u64 {
    // The pace is sampled along its ramp.
    let mut pace_hash: u64 = 0;
    for foods_eaten in [0, 3, 10, 30, 1000] {
        let period = mode.pace.period(foods_eaten).as_nanos() as u64;
        pace_hash = pace_hash.rotate_left(13) ^ period;
    }
    let lantern_hash = mode.lantern.map_or(0, |reach| (u64::from(reach) + 1) << 24);
    start.checksum() ^ pace_hash ^ lantern_hash
}
