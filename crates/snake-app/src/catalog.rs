//! The built-in games: each mode, and each level of a mode that has levels.

use crate::{
    profile::{GameOptions, Profile, Table},
    scene::{Animation, Scene},
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Game, Mode};
use std::{cell::OnceCell, ops::Range};

pub struct Entry {
    pub mode: Mode,
    /// From 1.
    pub level: Option<usize>,
    pub snakes: usize,
    preview: OnceCell<(Game, Animation)>,
}

/// An entry's index in its catalog.
pub type EntryId = usize;

/// What a game needs to know of the catalog.
pub struct Listing {
    pub table: Table,
    /// From 1, if it is a built-in level.
    pub level: Option<usize>,
    pub next_level: Option<Mode>,
}

pub struct Catalog {
    entries: Vec<Entry>,
    /// Each mode's entries.
    modes: Vec<Range<EntryId>>,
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
        let mut catalog = Self { entries: Vec::new(), modes: Vec::new() };
        for levels in modes {
            let (first, count) = (catalog.entries.len(), levels.len());
            catalog.modes.push(first..first + count);
            catalog.entries.extend((1..).zip(levels).map(|(level, mode)| Entry {
                level: (count > 1).then_some(level),
                snakes: mode.setup.snake_count(),
                preview: OnceCell::new(),
                mode,
            }));
        }
        catalog
    }

    pub fn entry(&self, id: EntryId) -> &Entry {
        &self.entries[id]
    }

    /// The first entry of each mode.
    pub fn modes(&self) -> impl ExactSizeIterator<Item = EntryId> {
        self.modes.iter().map(|levels| levels.start)
    }

    /// The number, among [`modes`](Self::modes), of the mode that this entry belongs to.
    pub fn mode_number(&self, id: EntryId) -> usize {
        self.modes.partition_point(|levels| levels.end <= id)
    }

    /// The first entry of the mode with this name, or of the first mode if there is none.
    pub fn named(&self, name: &str) -> EntryId {
        self.modes().find(|&id| self.entries[id].mode.name == name).unwrap_or(0)
    }

    /// Words and mere looks are left out, so that a saved game is still known if a release changes them.
    pub fn find(&self, mode: &Mode) -> Option<EntryId> {
        let plays_alike = |other: &Mode| {
            (other.pace, other.lantern) == (mode.pace, mode.lantern) && other.setup == mode.setup
        };
        self.entries.iter().position(|entry| plays_alike(&entry.mode))
    }

    /// The entries of this one's mode that may be played: those finished, and the next.
    pub fn open_levels(
        &self,
        id: EntryId,
        profile: &Profile,
    ) -> impl Iterator<Item = EntryId> + use<> {
        let finished = profile.progress().maze_levels_finished;
        self.modes[self.mode_number(id)].clone().take(finished.saturating_add(1))
    }

    /// The entry itself or, in a mode with levels, the first level that is not finished.
    pub fn current_level(&self, id: EntryId, profile: &Profile) -> EntryId {
        self.open_levels(id, profile).last().unwrap_or(id)
    }

    pub fn listing(&self, mode: &Mode) -> Listing {
        let Some(id) = self.find(mode) else {
            return Listing { table: own_table(mode), level: None, next_level: None };
        };
        let has_next = self.modes[self.mode_number(id)].contains(&(id + 1));
        Listing {
            table: self.entries[id].table(),
            level: self.entries[id].level,
            next_level: has_next.then(|| self.entries[id + 1].mode.clone()),
        }
    }

    /// The table of each entry that people can have to themselves, and then the player's own.
    pub fn score_tables(&self, profile: &Profile) -> Vec<Table> {
        let mut tables = Vec::from_iter(
            self.entries.iter().filter(|entry| entry.has_scores()).map(Entry::table),
        );
        let is_built_in = |key: &str| tables.iter().any(|table| table.key == key);
        let own = Vec::from_iter(profile.scores().tables().filter(|own| !is_built_in(&own.key)));
        tables.extend(own);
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

/// A mode of one's own has a table for its rules, pace and lantern, whatever it calls itself.
fn own_table(mode: &Mode) -> Table {
    let paces = [0, 3, 10, 30, 1000].map(|foods| mode.pace.period(foods).as_nanos() as u64);
    let pace_hash = paces.into_iter().fold(0, |hash: u64, pace| hash.rotate_left(13) ^ pace);
    let darkness = mode.lantern.map_or(0, |reach| (u64::from(reach) + 1) << 24);
    let name = mode.level_title.as_ref().unwrap_or(&mode.name);
    Table {
        key: format!("own-{:016x}", new_game(mode, 0).checksum() ^ pace_hash ^ darkness),
        title: format!("{} (your own)", name.chars().take(40).collect::<String>()),
    }
}

impl Entry {
    pub fn table(&self) -> Table {
        let name = &self.mode.name;
        match self.level {
            Some(n) => Table { key: format!("{name}-{n}"), title: format!("{name}, level {n}") },
            None => Table { key: name.clone(), title: name.clone() },
        }
    }

    /// Only a game with no computer in it sets a score.
    pub fn has_scores(&self) -> bool {
        self.snakes <= 2
    }

    /// How many people play it.
    pub fn players(&self, profile: &Profile) -> usize {
        let chosen = profile.settings().players.get(&self.mode.name).copied();
        chosen.unwrap_or(GameOptions::usual_players(self.snakes)).min(self.snakes)
    }

    /// The board some way into a game, since most starts look alike.
    pub fn preview(&self) -> Scene<'_> {
        let (game, animation) = self.preview.get_or_init(|| {
            let seed = self.mode.name.bytes().map(u64::from).sum();
            let (mut game, mut bot) = (new_game(&self.mode, seed), Opponent::new(Strength::Medium));
            for _ in 0..400 {
                let inputs: Vec<_> = game.snakes().map(|s| bot.choose(&game, s.id())).collect();
                let mut next = game.clone();
                next.step_all(&inputs);
                let crowded = game.snakes().map(|snake| snake.length()).sum::<u64>() > 20;
                let shows_every_food = game.foods().len() >= game.rules().food_kinds.len();
                if next.is_over() || next.remains().count() > 0 || crowded && shows_every_food {
                    break;
                }
                game = next;
            }
            let animation = Animation::new(&game);
            (game, animation)
        });
        Scene::at_rest(game, animation, &self.mode)
    }
}
