//! The 255 colours that serve all frames.

use crate::Image;
use color_quant::NeuQuant;
use std::collections::{BTreeMap, HashMap};

/// The one index that is no colour. It lets the frame before show through.
pub const TRANSPARENT: u8 = 255;

/// How often each colour occurs in some frames.
#[derive(Default)]
pub struct Census(BTreeMap<[u8; 4], u64>);

impl Census {
    pub fn add(&mut self, image: &Image) {
        for run in image.pixels().chunk_by(|one, other| one == other) {
            *self.0.entry(run[0]).or_default() += run.len() as u64;
        }
    }

    /// Each colour counts by the square root of its pixels. Otherwise the floor would take most of
    /// the palette, and leave none for an apple.
    pub fn into_palette(self) -> Palette {
        /// The quantizer needs about this many samples to settle.
        const FEWEST_SAMPLES: usize = 100_000;
        let repeated =
            |(colour, count): ([u8; 4], u64)| std::iter::repeat_n(colour, count.isqrt() as usize);
        let samples: Vec<[u8; 4]> = self.0.into_iter().flat_map(repeated).collect();
        let samples = samples.repeat(FEWEST_SAMPLES.div_ceil(samples.len()));
        let quantizer = NeuQuant::new(1, TRANSPARENT.into(), samples.as_flattened());
        Palette { quantizer, known: HashMap::new() }
    }
}

pub struct Palette {
    quantizer: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl Palette {
    /// Red, green and blue for each index.
    pub fn table(&self) -> Vec<u8> {
        self.quantizer.color_map_rgb()
    }

    pub fn index_of(&mut self, colour: [u8; 4]) -> u8 {
        *self.known.entry(colour).or_insert_with(|| self.quantizer.index_of(&colour) as u8)
    }
}
