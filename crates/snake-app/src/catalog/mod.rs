//! The games that can be chosen: each built-in mode and level, and the player's own.

mod entry;
mod help;
mod listing;
mod own;
mod shared;
mod stars;
mod start;

pub use entry::{Entry, Group};
pub use help::{help, twist_help};
pub use listing::Listing;
pub use own::{OwnGame, OwnGames};
pub use shared::SharedGame;
pub use stars::Par;
pub use start::new_game;

use crate::{
    GameSpec,
    profile::{Profile, Table},
};
use anyhow::Result;
use snake_core::Mode;
use snake_net::Ruleset;
use std::{cmp::Reverse, ops::Range, rc::Rc};

/// An entry's index in its catalog.
pub type EntryId = usize;

pub struct Catalog {
    entries: Vec<Rc<Entry>>,
    /// Each mode's entries.
    modes: Vec<Range<EntryId>>,
    /// The developer's game that these entries are of, unless they are Snake's own.
    spec: Option<Rc<GameSpec>>,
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
        let mut catalog = Self { entries: Vec::new(), modes: Vec::new(), spec: None };
        for levels in modes {
            let first = catalog.entries.len();
            catalog.modes.push(first..first + levels.len());
            for (index, mode) in levels.iter().enumerate() {
                let listing = Listing::built_in(&levels, index);
                catalog.entries.push(Rc::new(Entry { mode: mode.clone(), listing }));
            }
        }
        catalog
    }

    /// The modes or levels of a developer's game, which is checked first.
    pub fn of_spec(spec: GameSpec) -> Result<Self> {
        spec.check()?;
        let spec = Rc::new(spec);
        let count = spec.modes.len();
        let entry = |index: usize| {
            let listing = Listing::of_spec(&spec, index);
            Rc::new(Entry { mode: spec.modes[index].clone(), listing })
        };
        let modes = if spec.has_levels {
            std::iter::once(0..count).collect()
        } else {
            (0..count).map(|index| index..index + 1).collect()
        };
        Ok(Self { entries: (0..count).map(entry).collect(), modes, spec: Some(spec) })
    }

    pub fn spec(&self) -> Option<&Rc<GameSpec>> {
        self.spec.as_ref()
    }

    /// The name of the whole game.
    pub fn title(&self) -> &str {
        self.spec().map_or("Snake", |spec| &spec.title)
    }

    /// The name under which a developer's game keeps its data, apart from Snake's.
    pub fn data_name(&self) -> Option<String> {
        self.spec().map(|spec| spec.data_name())
    }

    /// How many snakes of a game can be players. In Snake all of them are.
    pub fn most_players(&self) -> usize {
        self.spec().map_or(usize::MAX, |spec| spec.players)
    }

    /// The rules of its online rooms, if it is a game that several can play in real time.
    pub fn ruleset(&self) -> Option<Ruleset> {
        match self.spec() {
            Some(spec) => spec.ruleset().ok(),
            None => Some(Ruleset::snake()),
        }
    }

    pub fn is_turn_based(&self) -> bool {
        self.spec().is_some_and(|spec| spec.is_turn_based)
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

    /// The built-in entry that plays as this mode does. Names and mere looks are not compared, so that
    /// a saved game is still known if a release changes them.
    pub fn find(&self, mode: &Mode) -> Option<EntryId> {
        let plays_alike = |other: &Mode| {
            other.pace == mode.pace && other.lantern == mode.lantern && other.setup == mode.setup
        };
        let same = self.entries.iter().position(|entry| entry.mode == *mode);
        same.or_else(|| self.entries.iter().position(|entry| plays_alike(&entry.mode)))
    }

    /// The entry itself or, in a mode with levels, the first level that is not finished.
    pub fn current_level(&self, id: EntryId, profile: &Profile) -> EntryId {
        let levels = &self.modes[self.modes.partition_point(|levels| levels.end <= id)];
        levels.start + profile.progress().maze_levels_finished.min(levels.len() - 1)
    }

    /// What Start plays, unless that is the custom game.
    pub fn last_played(&self, profile: &Profile) -> EntryId {
        self.current_level(self.named(&profile.settings().mode), profile)
    }

    pub fn listing(&self, mode: &Mode) -> Listing {
        match self.find(mode) {
            Some(id) => self.entries[id].listing.clone(),
            None => Listing::other(mode, self.spec.clone()),
        }
    }

    /// The [goal](Entry::goal) of a table's games, if they are built in and have one.
    pub fn goal_of(&self, key: &str) -> Option<i32> {
        self.entries.iter().find(|entry| entry.listing.table.key == key)?.goal()
    }

    /// An entry for any mode, built in or not.
    pub fn entry_for(&self, mode: Mode) -> Rc<Entry> {
        let listing = self.listing(&mode);
        Rc::new(Entry { mode, listing })
    }

    /// Each table that has a score or a game against the computer: the built-in ones in their order,
    /// then the player's own, and then the daily games from the latest.
    pub fn played_tables(&self, profile: &Profile) -> Vec<Table> {
        let mut tables =
            Vec::from_iter(profile.scores().tables().chain(profile.progress().tables()));
        tables.sort_by_cached_key(|table| {
            let place = self.entries.iter().position(|entry| entry.listing.table.key == table.key);
            (place.unwrap_or(usize::MAX), Reverse(table.key.clone()))
        });
        tables.dedup_by(|one, other| one.key == other.key);
        tables
    }
}
