use super::{Refusal, setup::with_setup_fields, stored_as};
use crate::{
    FoodLook, Mode, Pace,
    play::{Ramp, Rate},
};
use alloc::string::String;
use core::num::NonZeroU32;
use serde::{Deserialize, Serialize};

with_setup_fields! {
    struct StoredMode, "a mode" {
        name: Option<String>,
        description: String,
        level_title: Option<String>,
        grid_lines: bool,
        food_look: FoodLook,
        pace: StoredPace,
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a pace")]
struct StoredPace {
    per_second: Option<NonZeroU32>,
    millis: Option<NonZeroU32>,
    faster_every: Option<NonZeroU32>,
    most_per_second: Option<u32>,
}

impl From<Pace> for StoredPace {
    fn from(Pace { rate, ramp }: Pace) -> Self {
        let (per_second, millis) = match rate {
            Rate::PerSecond(ticks) => (NonZeroU32::new(ticks), None),
            Rate::Millis(millis) => (None, NonZeroU32::new(millis)),
        };
        let faster_every = ramp.and_then(|Ramp { foods, .. }| NonZeroU32::new(foods));
        Self {
            per_second,
            millis,
            faster_every,
            most_per_second: ramp.map(|ramp| ramp.most_per_second),
        }
    }
}

impl StoredPace {
    fn restore(self) -> Result<Pace, Refusal> {
        let steady = match (self.per_second, self.millis) {
            (None, None) => Pace::default(),
            (Some(ticks), None) => Pace::per_second(ticks.get()),
            (None, Some(millis)) => Pace::millis(millis.get()),
            (Some(_), Some(_)) => {
                return Err(Refusal::Inconsistent(
                    "a pace takes `per_second` or `millis`, not both",
                ));
            }
        };
        match (self.faster_every, self.most_per_second) {
            (None, None) => Ok(steady),
            (Some(foods), Some(most)) => Ok(steady.ramp(foods.get(), most)),
            _ => Err(Refusal::Inconsistent(
                "a pace takes `faster_every` and `most_per_second` together",
            )),
        }
    }
}

impl From<&Mode> for StoredMode {
    fn from(mode: &Mode) -> Self {
        let Mode { name, description, level_title, setup, pace, grid_lines, food_look } =
            mode.clone();
        let (name, pace) = (Some(name), pace.into());
        Self {
            name,
            description,
            level_title,
            grid_lines,
            food_look,
            pace,
            ..Self::from_setup(&setup)
        }
    }
}

impl StoredMode {
    pub fn restore(self) -> Result<Mode, Refusal> {
        Ok(Mode {
            name: self.name.clone().unwrap_or_else(|| "custom".into()),
            description: self.description.clone(),
            level_title: self.level_title.clone(),
            pace: self.pace.restore()?,
            grid_lines: self.grid_lines,
            food_look: self.food_look,
            setup: self.into_setup()?,
        })
    }
}

stored_as!(Mode, StoredMode);
