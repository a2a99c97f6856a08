//! The games that can be chosen: each built-in mode and level, and the player's own.

mod entry;
mod help;
mod listing;
mod own;
mod shared;
mod stars;

pub use entry::{Entry, Group};
pub use help::twist_help;
pub use listing::Listing;
pub use own::OwnGame;
pub use shared::SharedGame;
pub use stars::Par;

use crate::profile::{Profile, Table};
use snake_core::{Game, Mode};
use std::{ops::Range, rc::Rc};

/// An entry's index in its catalog.
pub type EntryId = usize;

pub struct Catalog {
    entries: Vec<Rc<Entry>>,
    /// Each mode's entries.
    modes: Vec<Range<EntryId>>,
    own: Vec<Rc<OwnGame>>,
}

impl Catalog {
    pub fn built_in() -> Self {
        let levels = |preset: Mode| match preset.name.as_str() {
            "maze" => Mode::maze_levels().collect(),
            _ => vec![preset],
        };
        Self::new(Mode::presets().map(levels))
    }

    /// Takes each mode as its levels in order, or as itself alone.
    pub fn new(modes: impl IntoIterator<Item = Vec<Mode>>) -> Self {
        let mut catalog = Self { entries: Vec::new(), modes: Vec::new(), own: Vec::new() };
        for levels in modes {
            let first = catalog.entries.len();
            catalog.modes.push(first..first + levels.len());
            catalog.entries.extend(levels.iter().enumerate().map(|(index, mode)| {
                Rc::new(Entry::new(mode.clone(), Listing::built_in(&levels, index)))
            }));
        }
        catalog
    }

    pub fn entry(&self, id: EntryId) -> &Rc<Entry> {
        &self.entries[id]
    }

    pub fn group(&self, group: Group) -> impl Iterator<Item = EntryId> {
        (0..self.entries.len()).filter(move |&id| self.entries[id].group() == group)
    }

    /// The first entry of the mode with this name, or of the first mode if there is none.
    pub fn named(&self, name: &str) -> EntryId {
        self.entries.iter().position(|entry| entry.mode.name == name).unwrap_or(0)
    }

    /// Words and mere looks are left out, so that a saved game is still known if a release changes them.
    pub fn find(&self, mode: &Mode) -> Option<EntryId> {
        let plays_alike = |other: &Mode| {
            (other.pace, other.lantern) == (mode.pace, mode.lantern) && other.setup == mode.setup
        };
        self.entries.iter().position(|entry| plays_alike(&entry.mode))
    }

    /// The entry itself or, in a mode with levels, the first level that is not finished.
    pub fn current_level(&self, id: EntryId, profile: &Profile) -> EntryId {
        let levels = &self.modes[self.modes.partition_point(|levels| levels.end <= id)];
        levels.start + profile.progress().maze_levels_finished.min(levels.len() - 1)
    }

    pub fn listing(&self, mode: &Mode) -> Listing {
        self.find(mode).map_or_else(|| Listing::other(mode), |id| self.entries[id].listing.clone())
    }

    /// The goal of a table's games, if they are built in and have one.
    pub fn goal_of(&self, key: &str) -> Option<i32> {
        self.entries.iter().find(|entry| entry.listing.table.key == key)?.mode.setup.rules().goal
    }

    /// For any mode, built in or not.
    pub fn entry_for(&self, mode: Mode) -> Rc<Entry> {
        let listing = self.listing(&mode);
        Rc::new(Entry::new(mode, listing))
    }

    pub fn own_games(&self) -> &[Rc<OwnGame>] {
        &self.own
    }

    pub fn read_own_games(&mut self, profile: &Profile) {
        let games = profile.own_files().into_iter().map(|file| {
            let known = self.own.iter().find(|game| game.file == file).cloned();
            let name = file.file_name().to_owned();
            known.unwrap_or_else(|| Rc::new(OwnGame::new(file, &name, self)))
        });
        self.own = games.collect();
    }

    /// Each table that has a score or a game against the computer: the built-in ones in their order,
    /// then the player's own, and then the daily games from the latest.
    pub fn played_tables(&self, profile: &Profile) -> Vec<Table> {
        let mut tables =
            Vec::from_iter(profile.scores().tables().chain(profile.progress().tables()));
        tables.sort_by_cached_key(|table| {
            let place = self.entries.iter().position(|entry| entry.listing.table.key == table.key);
            (place.unwrap_or(usize::MAX), std::cmp::Reverse(table.key.clone()))
        });
        tables.dedup_by(|one, other| one.key == other.key);
        tables
    }
}

/// Every mode comes from a preset, or from a file that the core has checked. Only a random start
/// can still fail, by landing on something, and then a later seed is taken.
pub fn new_game(mode: &Mode, seed: u64) -> Game {
    let seeds = (0..64).map(|later| seed.wrapping_add(later)).chain([0]);
    let mut games = seeds.filter_map(|seed| Game::new(&mode.setup, seed).ok());
    games.next().expect("a mode is checked with seed 0 before it is played")
}
