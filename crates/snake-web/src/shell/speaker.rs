//! Sound through Web Audio, which loops and mixes the app's samples with no work of ours.

use super::dom::Result;
use snake_app::sound::{self, Ambience, Effect, SAMPLE_RATE, Track};
use std::collections::{BTreeMap, btree_map::Entry};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode, GainNode,
};

/// The limiter takes samples from -1 to 1, which stand for this many times as much.
const HEADROOM: f32 = 4.0;
/// In seconds, since a jump in level would click.
const FADE: f64 = 0.08;

/// Silent until the first gesture, before which a browser plays nothing.
#[derive(Default)]
pub struct Speaker(Option<Device>);

struct Device {
    context: AudioContext,
    limiter: AudioNode,
    /// Each is made when it is first heard.
    tracks: Vec<(Track, GainNode)>,
    effects: BTreeMap<Effect, AudioBuffer>,
    ambience: Ambience,
}

impl Speaker {
    /// Call it on each gesture: a browser can stop the sound again at any time.
    pub fn wake(&mut self) -> Result<()> {
        match &self.0 {
            None => self.0 = Some(Device::open()?),
            Some(device) if device.context.state() != AudioContextState::Running => {
                _ = device.context.resume()?
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub fn set_hidden(&self, is_hidden: bool) -> Result<()> {
        let Some(Device { context, .. }) = &self.0 else { return Ok(()) };
        if is_hidden { context.suspend() } else { context.resume() }.map(drop)
    }

    pub fn play(&mut self, ambience: Ambience, effects: Vec<Effect>) -> Result<()> {
        let Some(device) = &mut self.0 else { return Ok(()) };
        if std::mem::replace(&mut device.ambience, ambience) != ambience {
            device.follow_ambience()?;
        }
        effects
            .into_iter()
            .filter(|_| ambience.effects_gain > 0.0)
            .try_for_each(|effect| device.play(effect))
    }
}

impl Device {
    fn open() -> Result<Self> {
        let context = AudioContext::new()?;
        let limiter = context.create_wave_shaper()?;
        let mut curve =
            Vec::from_iter((-1000..=1000).map(|step| (HEADROOM * step as f32 / 1000.0).tanh()));
        limiter.set_curve_opt_f32_slice(Some(&mut curve));
        limiter.connect_with_audio_node(&context.destination())?;
        let (tracks, effects, ambience) = Default::default();
        Ok(Self { context, limiter: limiter.into(), tracks, effects, ambience })
    }

    fn follow_ambience(&mut self) -> Result<()> {
        let Ambience { track: wanted, music_gain, .. } = self.ambience;
        let is_new =
            |track: &Track| music_gain > 0.0 && self.tracks.iter().all(|(made, _)| made != track);
        if let Some(track) = wanted.filter(is_new) {
            let (source, level) = self.start(&buffer(&self.context, &sound::track(track))?, 0.0)?;
            source.set_loop(true);
            self.tracks.push((track, level));
        }
        for (track, level) in &self.tracks {
            let gain = if wanted == Some(*track) { music_gain / HEADROOM } else { 0.0 };
            level.gain().set_target_at_time(gain, self.context.current_time(), FADE)?;
        }
        Ok(())
    }

    fn play(&mut self, effect: Effect) -> Result<()> {
        if let Entry::Vacant(unmade) = self.effects.entry(effect) {
            unmade.insert(buffer(&self.context, &sound::effect(effect))?);
        }
        self.start(&self.effects[&effect], self.ambience.effects_gain / HEADROOM).map(drop)
    }

    fn start(&self, samples: &AudioBuffer, gain: f32) -> Result<(AudioBufferSourceNode, GainNode)> {
        let (source, level) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(samples));
        level.gain().set_value(gain);
        source.connect_with_audio_node(&level)?.connect_with_audio_node(&self.limiter)?;
        source.start()?;
        Ok((source, level))
    }
}

fn buffer(context: &AudioContext, samples: &[f32]) -> Result<AudioBuffer> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    Ok(buffer)
}
