//! What a mode is to this game: its score table, its place among levels, and its help.

use super::{Par, help::help, new_game};
use crate::{
    daily::{self, Date},
    profile::Table,
    recipe::CUSTOM,
};
use snake_core::{Game, Mode};

#[derive(Clone)]
pub struct Listing {
    pub table: Table,
    pub is_built_in: bool,
    /// From 1, if it is a built-in level.
    pub level: Option<usize>,
    pub next_level: Option<Mode>,
    /// If it is a daily game.
    pub date: Option<Date>,
    pub help: String,
}

impl Listing {
    pub(super) fn built_in(levels: &[Mode], index: usize) -> Self {
        let (mode, level) = (&levels[index], (levels.len() > 1).then_some(index + 1));
        let name = &mode.name;
        let table = match level {
            Some(n) => Table { key: format!("{name}-{n}"), title: format!("{name}, level {n}") },
            None => Table { key: name.clone(), title: name.clone() },
        };
        let (next_level, help) = (levels.get(index + 1).cloned(), help(mode, &new_game(mode, 0)));
        Self { table, is_built_in: true, level, next_level, date: None, help }
    }

    pub(super) fn other(mode: &Mode) -> Self {
        let (date, start) = (daily::date_of(mode), new_game(mode, 0));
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
    let paces = [0, 3, 10, 30, 1000].map(|foods| mode.pace.period(foods).as_nanos() as u64);
    let pace_hash = paces.into_iter().fold(0, |hash: u64, pace| hash.rotate_left(13) ^ pace);
    let darkness = mode.lantern.map_or(0, |reach| (u64::from(reach) + 1) << 24);
    let name: String = mode.level_title.as_ref().unwrap_or(&mode.name).chars().take(60).collect();
    let is_custom = mode.name == CUSTOM && mode.level_title.is_some();
    Table {
        key: format!("own-{:016x}", start.checksum() ^ pace_hash ^ darkness),
        title: if is_custom { format!("{CUSTOM}, {name}") } else { format!("{name} (your own)") },
    }
}
