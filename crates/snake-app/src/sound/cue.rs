//! What the game asks to be heard.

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
