//! Mixes the tracks and the effects into one stream of samples.

use super::{
    cue::{Ambience, Cue, Effect, Track},
    synth::{self, SAMPLE_RATE},
};
use std::sync::mpsc::Receiver;

// A level moves by at most this much in a sample, since a jump would click.
const GAIN_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
const FADE_IN_STEP: f32 = 10.0 / SAMPLE_RATE as f32;
const FADE_OUT_STEP: f32 = 2.0 / SAMPLE_RATE as f32;

/// Mixes one channel. It neither allocates nor blocks, as a device's callback requires.
pub struct Mixer {
    cues: Receiver<Cue>,
    ambience: Ambience,
    // These two are on their way to the gains that `ambience` asks for.
    music_gain: f32,
    effects_gain: f32,
    tracks: [TrackVoice; 2],
    /// One for each [`Effect`], in its order.
    effects: [EffectVoice; 5],
}

impl Mixer {
    pub fn new(cues: Receiver<Cue>) -> Self {
        let effects = [Effect::Eat, Effect::Bonus, Effect::Hurt, Effect::GameOver, Effect::Win];
        Self {
            cues,
            ambience: Ambience::default(),
            music_gain: 0.0,
            effects_gain: 0.0,
            tracks: [Track::Hiss, Track::Music].map(TrackVoice::new),
            effects: effects.map(EffectVoice::new),
        }
    }

    /// Takes the cues that have come, and writes the next samples.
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
        let mut music = 0.0;
        for voice in &mut self.tracks {
            music += voice.next_sample(self.ambience.track);
        }
        let mut effects = 0.0;
        for voice in &mut self.effects {
            effects += voice.next_sample();
        }
        self.music_gain = step_toward(self.music_gain, self.ambience.music_gain);
        self.effects_gain = step_toward(self.effects_gain, self.ambience.effects_gain);
        // `tanh` keeps a loud sum within range, and rounds it off where clipping would crackle.
        (music * self.music_gain + effects * self.effects_gain).tanh()
    }
}

fn step_toward(gain: f32, wanted: f32) -> f32 {
    gain + (wanted - gain).clamp(-GAIN_STEP, GAIN_STEP)
}

/// Plays a track in a loop. It fades in while it is wanted, and pauses once it has faded out.
struct TrackVoice {
    track: Track,
    samples: Vec<f32>,
    position: usize,
    level: f32,
}

impl TrackVoice {
    fn new(track: Track) -> Self {
        Self { track, samples: synth::track(track), position: 0, level: 0.0 }
    }

    fn next_sample(&mut self, wanted: Option<Track>) -> f32 {
        let step = if wanted == Some(self.track) { FADE_IN_STEP } else { -FADE_OUT_STEP };
        self.level = (self.level + step).clamp(0.0, 1.0);
        if self.level == 0.0 {
            return 0.0;
        }
        let sample = self.samples[self.position];
        self.position = (self.position + 1) % self.samples.len();
        sample * self.level
    }
}

/// Plays an effect once. It is silent while its position is at the end.
struct EffectVoice {
    samples: Vec<f32>,
    position: usize,
}

impl EffectVoice {
    fn new(effect: Effect) -> Self {
        let samples = synth::effect(effect);
        Self { position: samples.len(), samples }
    }

    fn next_sample(&mut self) -> f32 {
        let Some(&sample) = self.samples.get(self.position) else { return 0.0 };
        self.position += 1;
        sample
    }
}
