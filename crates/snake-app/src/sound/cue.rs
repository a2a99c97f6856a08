//! What the game asks to be heard.

use snake_core::{AnyGame, Event};

/// A sound that loops in the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Hiss,
    Music,
}

/// A sound that plays once. Of two in one tick, the later in this list is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Eat,
    Bonus,
    Hurt,
    GameOver,
    Win,
}

impl Effect {
    /// The sound of what was eaten in a game's latest events.
    pub fn of_meals(game: &AnyGame) -> Option<Self> {
        let rules = game.rules();
        let sound_of = |event: &Event| match *event {
            Event::Bit { .. } => Some(Self::Hurt),
            Event::Ate { kind, .. } if rules.food_kinds[kind].is_poison() => Some(Self::Hurt),
            Event::Ate { kind, .. } if kind > 0 && rules.corpse_food != Some(kind) => {
                Some(Self::Bonus)
            }
            Event::Ate { .. } => Some(Self::Eat),
            _ => None,
        };
        game.events().iter().filter_map(sound_of).max()
    }
}

/// What should be heard for as long as nothing changes. Each gain is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub track: Option<Track>,
    pub music_gain: f32,
    pub effects_gain: f32,
}

/// A message from the game to a mixer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Ambience(Ambience),
    Effect(Effect),
}
