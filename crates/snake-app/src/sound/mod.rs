//! Sound, from notes to samples. It knows no device.

mod synth;

/// The samples of one sound, for a platform that does its own mixing.
pub use synth::{effect, track};

use std::sync::mpsc::Receiver;

pub const SAMPLE_RATE: u32 = 48_000;

/// What loops in the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Hiss,
    Music,
}

/// Of two in one tick, the greater is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Eat,
    Bonus,
    Hurt,
    GameOver,
    Win,
}

/// What should be heard for as long as nothing changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub track: Option<Track>,
    /// From 0 to 1.
    pub music_gain: f32,
    pub effects_gain: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Ambience(Ambience),
    Effect(Effect),
}

struct Voice {
    samples: Vec<f32>,
    position: usize,
    level: f32,
}

/// Mixes one channel. It neither allocates nor blocks, as a device's callback requires.
pub struct Mixer {
    cues: Receiver<Cue>,
    ambience: Ambience,
    /// Of the tracks and of the effects, on their way to those of `ambience`.
    gains: [f32; 2],
    tracks: [(Track, Voice); 2],
    effects: [Voice; 5],
}

impl Mixer {
    /// Levels move this far in a sample, since a jump would click.
    const GAIN_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
    const FADE_IN_STEP: f32 = 10.0 / SAMPLE_RATE as f32;
    const FADE_OUT_STEP: f32 = 2.0 / SAMPLE_RATE as f32;

    pub fn new(cues: Receiver<Cue>) -> Self {
        let track =
            |track| (track, Voice { samples: synth::track(track), position: 0, level: 0.0 });
        let effect = |effect| {
            let samples = synth::effect(effect);
            Voice { position: samples.len(), samples, level: 1.0 }
        };
        Self {
            cues,
            ambience: Ambience::default(),
            gains: [0.0; 2],
            tracks: [Track::Hiss, Track::Music].map(track),
            effects: [Effect::Eat, Effect::Bonus, Effect::Hurt, Effect::GameOver, Effect::Win]
                .map(effect),
        }
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        for cue in self.cues.try_iter() {
            match cue {
                Cue::Ambience(ambience) => self.ambience = ambience,
                Cue::Effect(effect) => self.effects[effect as usize].position = 0,
            }
        }
        out.fill_with(|| self.next_sample());
    }

    fn next_sample(&mut self) -> f32 {
        let (mut music, mut effects) = (0.0, 0.0);
        for (track, voice) in &mut self.tracks {
            let wanted = self.ambience.track == Some(*track);
            let step = if wanted { Self::FADE_IN_STEP } else { -Self::FADE_OUT_STEP };
            voice.level = (voice.level + step).clamp(0.0, 1.0);
            if voice.level > 0.0 {
                music += voice.samples[voice.position] * voice.level;
                voice.position = (voice.position + 1) % voice.samples.len();
            }
        }
        for voice in &mut self.effects {
            if let Some(sample) = voice.samples.get(voice.position) {
                effects += sample;
                voice.position += 1;
            }
        }
        let wanted = [self.ambience.music_gain, self.ambience.effects_gain];
        for (gain, wanted) in self.gains.iter_mut().zip(wanted) {
            *gain += (wanted - *gain).clamp(-Self::GAIN_STEP, Self::GAIN_STEP);
        }
        (music * self.gains[0] + effects * self.gains[1]).tanh()
    }
}
