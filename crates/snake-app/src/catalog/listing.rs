//! What a mode is to this game: its score table, its place among levels, and its help.

use super::{help::help, stars::Par, start::new_game};
use crate::{
    GameSpec,
    daily::{self, Date},
    profile::Table,
    recipe::CUSTOM,
    spec::name_of,
    text::truncated,
};
use snake_core::{Game, Mode, printable};
use std::rc::Rc;

const YOUR_OWN: &str = " (your own)";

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
    /// The developer's game that it is a part of, unless it is Snake's own.
    pub spec: Option<Rc<GameSpec>>,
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
            spec: None,
        }
    }

    /// Its table follows its rules and not its place, since a developer may reorder or change modes.
    pub(super) fn of_spec(spec: &Rc<GameSpec>, index: usize) -> Self {
        let mode = &spec.modes[index];
        let mut listing = Self { is_built_in: true, ..Self::other(mode, Some(spec.clone())) };
        if spec.has_levels {
            listing.level = Some(index + 1);
            listing.next_level = spec.modes.get(index + 1).cloned();
            listing.table.title = format!("{}. {}", index + 1, listing.table.title);
        }
        listing
    }

    /// For a mode that is not built in.
    pub(super) fn other(mode: &Mode, spec: Option<Rc<GameSpec>>) -> Self {
        let date = daily::date_of(mode);
        let start = new_game(mode, 0);
        let mut table = match date {
            Some(date) => Table { key: format!("daily-{date}"), title: format!("daily, {date}") },
            None => own_table(mode, &start),
        };
        let mut help = help(mode, &start);
        if spec.is_some() {
            table.title = truncated(name_of(mode), 60).to_string();
            // What follows from the engine's rules may be untrue of a mechanic's.
            help.clone_from(&mode.description);
        }
        Self { table, is_built_in: false, level: None, next_level: None, date, help, spec }
    }

    /// What tells a game of this mode from others, such as `maze, level 2` or `daily, 2026-12-25`.
    pub fn name(&self) -> String {
        let title = &self.table.title;
        printable(title.strip_suffix(YOUR_OWN).unwrap_or(title), 40)
    }

    /// Whether its best game can be raced.
    pub fn has_ghost(&self) -> bool {
        self.spec.is_none() && (self.level.is_some() || self.date.is_some())
    }

    pub fn par(&self) -> Option<Par> {
        self.level.filter(|_| self.spec.is_none()).and_then(Par::of_level)
    }

    /// Whether its table holds every win and nothing else, as that of a developer's level does.
    pub fn ranks_only_wins(&self) -> bool {
        self.spec.is_some() && self.level.is_some()
    }

    pub fn is_turn_based(&self) -> bool {
        self.spec.as_ref().is_some_and(|spec| spec.is_turn_based)
    }

    /// The score from which an entry in its table is a finish. Finishes are compared by their moves.
    pub fn goal(&self, mode: &Mode) -> Option<i32> {
        if self.ranks_only_wins() { Some(i32::MIN) } else { mode.setup.rules().goal }
    }
}

/// A mode of one's own has a table for its rules, pace and lantern, whatever it calls itself.
fn own_table(mode: &Mode, start: &Game) -> Table {
    let name = truncated(mode.level_title.as_ref().unwrap_or(&mode.name), 60);
    let is_custom = mode.name == CUSTOM && mode.level_title.is_some();
    Table {
        key: format!("own-{:016x}", fingerprint(mode, start)),
        title: if is_custom { format!("{CUSTOM}, {name}") } else { format!("{name}{YOUR_OWN}") },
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
