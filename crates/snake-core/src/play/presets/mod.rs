//! The named modes. Seeded results are kept for good, so a released setup never changes.

mod plain;
mod twisted;

use super::Mode;
use plain::*;
use twisted::*;

const PRESETS: [fn() -> Mode; 21] = [
    classic, arcade, pocket, mouse, feast, through, ramp, teleport, bonus, duel, maze, arena,
    poison, twin, walls, chase, zen, swarm, royale, lantern, trails,
];

impl Mode {
    /// Every preset, `classic` first. `maze` is on its first level.
    pub fn presets() -> impl ExactSizeIterator<Item = Self> {
        PRESETS.iter().map(|preset| preset())
    }

    /// The preset with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::presets().find(|mode| mode.name.eq_ignore_ascii_case(name))
    }

    /// The `maze` preset on each of its levels, easiest first. Reaching one's goal opens the next.
    pub fn maze_levels() -> impl ExactSizeIterator<Item = Self> {
        MAZE_LEVELS.iter().map(|text| maze_on(text))
    }
}

impl Default for Mode {
    /// The `classic` preset.
    fn default() -> Self {
        classic()
    }
}
