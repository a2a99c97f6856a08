//! Sound through Web Audio, which loops and mixes the app's samples with no work of ours.

use super::dom::Result;
use snake_app::sound::{self, Ambience, Effect, SAMPLE_RATE, Track};
use std::collections::{BTreeMap, btree_map::Entry};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, GainNode, WaveShaperNode,
};

/// The limiter takes samples from -1 to 1, but a sum of sounds can be this many times as loud. So each
/// sound is divided by this, and the limiter's curve multiplies it back.
const HEADROOM: f32 = 4.0;
/// A track's level changes over about this long, since a jump would click.
const FADE_SECONDS: f64 = 0.08;

#[derive(Default)]
pub struct Speaker {
    /// `None` until the first gesture, before which a browser plays nothing.
    device: Option<Device>,
}

impl Speaker {
    /// Starts the sound. Call it on each gesture, since a browser can stop the sound again at any time.
    pub fn wake(&mut self) -> Result<()> {
        let Some(device) = &self.device else {
            self.device = Some(Device::open()?);
            return Ok(());
        };
        if device.context.state() != AudioContextState::Running {
            _ = device.context.resume()?;
        }
        Ok(())
    }

    pub fn set_hidden(&self, is_hidden: bool) -> Result<()> {
        let Some(device) = &self.device else { return Ok(()) };
        if is_hidden {
            _ = device.context.suspend()?;
        } else {
            _ = device.context.resume()?;
        }
        Ok(())
    }

    pub fn play(&mut self, ambience: Ambience, effects: Vec<Effect>) -> Result<()> {
        let Some(device) = &mut self.device else { return Ok(()) };
        if ambience != device.ambience {
            device.set_ambience(ambience)?;
        }
        if ambience.effects_gain > 0.0 {
            for effect in effects {
                device.play(effect)?;
            }
        }
        Ok(())
    }
}

/// Each track and effect is synthesised when it is first heard.
struct Device {
    context: AudioContext,
    limiter: WaveShaperNode,
    loops: Vec<Loop>,
    effects: BTreeMap<Effect, AudioBuffer>,
    ambience: Ambience,
}

/// A track that plays for good, at a level of 0 while it is not wanted.
struct Loop {
    track: Track,
    level: GainNode,
}

/// A sound that is playing.
struct Voice {
    source: AudioBufferSourceNode,
    level: GainNode,
}

impl Device {
    fn open() -> Result<Self> {
        let context = AudioContext::new()?;
        let limiter = context.create_wave_shaper()?;
        limiter.set_curve_opt_f32_slice(Some(&mut limiter_curve()));
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self {
            context,
            limiter,
            loops: Vec::new(),
            effects: BTreeMap::new(),
            ambience: Ambience::default(),
        })
    }

    fn set_ambience(&mut self, ambience: Ambience) -> Result<()> {
        self.ambience = ambience;
        if let Some(track) = ambience.track
            && ambience.music_gain > 0.0
            && self.loops.iter().all(|playing| playing.track != track)
        {
            self.start_loop(track)?;
        }
        let now = self.context.current_time();
        for Loop { track, level } in &self.loops {
            let gain = if ambience.track == Some(*track) { ambience.music_gain } else { 0.0 };
            level.gain().set_target_at_time(gain / HEADROOM, now, FADE_SECONDS)?;
        }
        Ok(())
    }

    fn start_loop(&mut self, track: Track) -> Result<()> {
        let samples = buffer(&self.context, &sound::track(track))?;
        let voice = self.start(&samples, 0.0)?;
        voice.source.set_loop(true);
        self.loops.push(Loop { track, level: voice.level });
        Ok(())
    }

    fn play(&mut self, effect: Effect) -> Result<()> {
        if let Entry::Vacant(entry) = self.effects.entry(effect) {
            entry.insert(buffer(&self.context, &sound::effect(effect))?);
        }
        self.start(&self.effects[&effect], self.ambience.effects_gain)?;
        Ok(())
    }

    fn start(&self, samples: &AudioBuffer, gain: f32) -> Result<Voice> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(samples));
        let level = self.context.create_gain()?;
        level.gain().set_value(gain / HEADROOM);
        source.connect_with_audio_node(&level)?;
        level.connect_with_audio_node(&self.limiter)?;
        source.start()?;
        Ok(Voice { source, level })
    }
}

/// The same `tanh` as the desktop's mixer, over the limiter's range.
fn limiter_curve() -> Vec<f32> {
    const STEPS: i32 = 1000;
    (-STEPS..=STEPS).map(|step| (HEADROOM * step as f32 / STEPS as f32).tanh()).collect()
}

fn buffer(context: &AudioContext, samples: &[f32]) -> Result<AudioBuffer> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    Ok(buffer)
}
