//! A typeface as the build script stores it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Half the font's own, which is still a tenth of a pixel in the largest type.
pub const UNITS_PER_EM: f32 = 1024.0;

#[derive(Serialize, Deserialize)]
pub struct Face {
    pub glyphs: BTreeMap<char, Glyph>,
    /// The box that stands for any other character.
    pub missing: Glyph,
}

#[derive(Serialize, Deserialize)]
pub struct Glyph {
    pub advance: u16,
    /// Each point as a step right and up from the last, since those compress well.
    pub steps: Vec<(Point, i16, i16)>,
}

#[derive(Serialize, Deserialize)]
pub enum Point {
    Start,
    OnCurve,
    Control,
}
