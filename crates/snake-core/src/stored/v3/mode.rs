use super::setup::SetupRecord;
use crate::stored::{parts::StoredPace, record::record, refusal::Refusal, versioned::LATEST};
use crate::{
    FoodLook, Mode, Pace,
    play::{Ramp, Rate},
};
use alloc::string::String;
use core::num::NonZeroU32;
use serde::{Deserialize, Serialize};

record! {
    /// What a mode has beside its setup. A rule file has the keys of both, so no key is in both.
    struct ModeRecord, expecting "a mode" {
        name: Option<String> = None,
        description: String = String::new(),
        level_title: Option<String> = None,
        grid_lines: bool = false,
        food_look: FoodLook = FoodLook::Apple,
        lantern: Option<u32> = None,
        pace: StoredPace = StoredPace::default(),
        // A new key goes here, last.
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mode")]
pub(in crate::stored) struct StoredMode {
    pub version: u32,
    pub mode: ModeRecord,
    pub setup: SetupRecord,
}

impl Default for StoredMode {
    fn default() -> Self {
        Self { version: LATEST, mode: ModeRecord::default(), setup: SetupRecord::default() }
    }
}

impl From<Mode> for StoredMode {
    fn from(mode: Mode) -> Self {
        let Mode { name, description, level_title, setup, pace, grid_lines, food_look, lantern } =
            mode;
        let mode = ModeRecord {
            name: Some(name),
            description,
            level_title,
            grid_lines,
            food_look,
            lantern,
            pace: store_pace(pace),
        };
        Self { version: LATEST, mode, setup: setup.into() }
    }
}

impl StoredMode {
    pub fn restore(self) -> Result<Mode, Refusal> {
        let Self { version: _, mode, setup } = self;
        Ok(Mode {
            name: mode.name.unwrap_or_else(|| "custom".into()),
            description: mode.description,
            level_title: mode.level_title,
            pace: restore_pace(mode.pace)?,
            grid_lines: mode.grid_lines,
            food_look: mode.food_look,
            lantern: mode.lantern,
            setup: setup.restore()?,
        })
    }
}

fn store_pace(Pace { rate, ramp }: Pace) -> StoredPace {
    let mut stored = StoredPace::default();
    match rate {
        Rate::PerSecond(ticks) => stored.per_second = NonZeroU32::new(ticks),
        Rate::Millis(millis) => stored.millis = NonZeroU32::new(millis),
    }
    if let Some(Ramp { foods, most_per_second }) = ramp {
        stored.faster_every = NonZeroU32::new(foods);
        stored.most_per_second = Some(most_per_second);
    }
    stored
}

fn restore_pace(stored: StoredPace) -> Result<Pace, Refusal> {
    let steady = match (stored.per_second, stored.millis) {
        (None, None) => Pace::default(),
        (Some(ticks), None) => Pace::per_second(ticks.get()),
        (None, Some(millis)) => Pace::millis(millis.get()),
        (Some(_), Some(_)) => {
            return Err(Refusal::Inconsistent("a pace takes `per_second` or `millis`, not both"));
        }
    };
    match (stored.faster_every, stored.most_per_second) {
        (None, None) => Ok(steady),
        (Some(foods), Some(most)) => Ok(steady.ramp(foods.get(), most)),
        _ => {
            Err(Refusal::Inconsistent("a pace takes `faster_every` and `most_per_second` together"))
        }
    }
}
