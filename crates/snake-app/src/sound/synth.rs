//! Every sound in the game, computed from notes and noise. Notes are MIDI numbers, which count
//! semitones, and times are in seconds.

use super::cue::{Effect, Track};
use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;

struct Instrument {
    /// The level of each harmonic.
    harmonics: &'static [f32],
    /// How long a note rings.
    length: f32,
}

const BASS: Instrument = Instrument { harmonics: &[0.17, 0.07, 0.02], length: 0.5 };
const PLUCK: Instrument = Instrument { harmonics: &[0.05, 0.015], length: 0.3 };
const LEAD: Instrument = Instrument { harmonics: &[0.12, 0.0, 0.025, 0.008], length: 0.6 };
const BLIP: Instrument = Instrument { harmonics: &[0.4, 0.08], length: 0.14 };
const BELL: Instrument = Instrument { harmonics: &[0.28, 0.08, 0.0, 0.04], length: 0.6 };
const HORN: Instrument = Instrument { harmonics: &[0.28, 0.16, 0.1, 0.05], length: 0.55 };

/// The length of an eighth note.
const EIGHTH: f32 = 0.25;
const EIGHTHS_IN_A_BAR: usize = 8;
const REST: u8 = 0;

const MINOR_THIRD: u8 = 3;
const MAJOR_THIRD: u8 = 4;
const FIFTH: u8 = 7;
const OCTAVE: u8 = 12;

/// A bar of the music: a chord, and the tune over it.
struct Bar {
    root: u8,
    third: u8,
    tune: [u8; EIGHTHS_IN_A_BAR],
}

const BARS: [Bar; 8] = [
    Bar { root: 45, third: MINOR_THIRD, tune: [69, REST, 72, 76, REST, 74, 72, REST] },
    Bar { root: 41, third: MAJOR_THIRD, tune: [69, REST, REST, 72, 69, REST, 65, REST] },
    Bar { root: 48, third: MAJOR_THIRD, tune: [67, REST, 72, 76, REST, 79, 76, REST] },
    Bar { root: 43, third: MAJOR_THIRD, tune: [74, REST, REST, 71, 74, REST, REST, REST] },
    Bar { root: 45, third: MINOR_THIRD, tune: [76, REST, 74, 72, REST, 69, 72, REST] },
    Bar { root: 41, third: MAJOR_THIRD, tune: [77, REST, 76, 72, REST, 69, REST, 72] },
    Bar { root: 38, third: MINOR_THIRD, tune: [74, REST, 77, 74, REST, 69, 72, REST] },
    Bar { root: 40, third: MAJOR_THIRD, tune: [71, REST, REST, 68, 71, REST, 64, REST] },
];

struct Clip {
    samples: Vec<f32>,
}

impl Clip {
    fn silence(length: f32) -> Self {
        Self { samples: vec![0.0; (length * RATE) as usize] }
    }

    /// Adds a wave, which is given the time since `start`. What runs past the end of the clip comes
    /// round to its beginning, so that a loop has no seam.
    fn add(&mut self, start: f32, length: f32, mut wave: impl FnMut(f32) -> f32) {
        let first = (start * RATE) as usize;
        let size = self.samples.len();
        for index in 0..(length * RATE) as usize {
            self.samples[(first + index) % size] += wave(index as f32 / RATE);
        }
    }

    fn note(&mut self, start: f32, note: u8, instrument: &Instrument) {
        const ATTACK_TIME: f32 = 0.004;
        let frequency = frequency_of(note);
        self.add(start, instrument.length, |time| {
            let attack = (time / ATTACK_TIME).min(1.0);
            let decay = (1.0 - time / instrument.length).powi(3);
            let mut wave = 0.0;
            for (multiple, level) in (1u8..).zip(instrument.harmonics) {
                wave += level * (TAU * frequency * f32::from(multiple) * time).sin();
            }
            attack * decay * wave
        });
    }

    /// Adds noise with its lows and its harshest highs taken off. `envelope` gives the level for each
    /// part of the length, from 0 to 1.
    fn hiss(&mut self, start: f32, length: f32, envelope: impl Fn(f32) -> f32) {
        let mut noise = fastrand::Rng::with_seed(start.to_bits().into());
        // Two low-pass filters make a band-pass: the second smooths what the first leaves out.
        let mut low = 0.0;
        let mut band = 0.0;
        self.add(start, length, |time| {
            let white = noise.f32() * 2.0 - 1.0;
            low += 0.4 * (white - low);
            band += 0.6 * (white - low - band);
            band * envelope(time / length)
        });
    }
}

/// A note's frequency in hertz. Note 69 is concert A.
fn frequency_of(note: u8) -> f32 {
    let octaves_above_a = (f32::from(note) - 69.0) / f32::from(OCTAVE);
    440.0 * octaves_above_a.exp2()
}

/// The samples of a track, which loop with no seam.
pub fn track(track: Track) -> Vec<f32> {
    match track {
        Track::Hiss => hissing().samples,
        Track::Music => music().samples,
    }
}

/// Three hisses, each of which swells quickly and dies away.
fn hissing() -> Clip {
    let swell_to = |level: f32| move |part: f32| level * (PI * part.powf(0.6)).sin().powi(2);
    let mut clip = Clip::silence(7.0);
    clip.hiss(0.0, 1.9, swell_to(0.45));
    clip.hiss(3.6, 0.5, swell_to(0.2));
    clip.hiss(4.2, 1.2, swell_to(0.3));
    clip
}

/// The bars twice: the second time the tune thins out and the chords climb an octave.
fn music() -> Clip {
    let eighths = 2 * BARS.len() * EIGHTHS_IN_A_BAR;
    let mut clip = Clip::silence(eighths as f32 * EIGHTH);
    for (index, bar) in BARS.iter().chain(&BARS).enumerate() {
        let is_first_time = index < BARS.len();
        let chord_root = bar.root + if is_first_time { OCTAVE } else { 2 * OCTAVE };
        let arpeggio = [0, FIFTH, OCTAVE, OCTAVE + bar.third];
        for (beat, note) in bar.tune.into_iter().enumerate() {
            let start = (index * EIGHTHS_IN_A_BAR + beat) as f32 * EIGHTH;
            let is_accented = matches!(beat, 0 | 3 | 6);
            if is_accented {
                let bass = if beat == 6 { bar.root + FIFTH } else { bar.root };
                clip.note(start, bass, &BASS);
            }
            clip.note(start, chord_root + arpeggio[beat % arpeggio.len()], &PLUCK);
            if note != REST && (is_first_time || is_accented) {
                clip.note(start, note, &LEAD);
            }
            // A short hiss on each offbeat stands for a hi-hat.
            if beat % 2 == 1 {
                clip.hiss(start, 0.05, |part| 0.1 * (1.0 - part).powi(2));
            }
        }
    }
    clip
}

/// The samples of an effect.
pub fn effect(effect: Effect) -> Vec<f32> {
    let clip = match effect {
        Effect::Eat => jingle(&[81, 88], 0.05, &BLIP),
        Effect::Bonus => jingle(&[81, 84, 88, 93], 0.06, &BELL),
        Effect::Hurt => jingle(&[58, 52], 0.07, &BLIP),
        Effect::GameOver => {
            let mut clip = jingle(&[57, 53, 50, 45], 0.17, &HORN);
            clip.hiss(0.0, 0.25, |part| 0.9 * (1.0 - part).powi(3));
            clip
        }
        Effect::Win => jingle(&[72, 76, 79, 84, 79, 84, 88], 0.11, &BELL),
    };
    clip.samples
}

/// Notes that start one after another, `gap` apart.
fn jingle(notes: &[u8], gap: f32, instrument: &Instrument) -> Clip {
    let mut clip = Clip::silence(gap * notes.len() as f32 + instrument.length);
    for (index, &note) in notes.iter().enumerate() {
        clip.note(gap * index as f32, note, instrument);
    }
    clip
}
