//! A typeface as the build script stores it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Half the font's own precision, which is still a tenth of a pixel in the largest type.
pub const UNITS_PER_EM: f32 = 1024.0;

#[derive(Serialize, Deserialize)]
pub struct Faces {
    pub regular: Face,
    pub bold: Face,
}

#[derive(Serialize, Deserialize)]
pub struct Face {
    pub glyphs: BTreeMap<char, Glyph>,
    /// The box that stands for any other character.
    pub missing: Glyph,
}

#[derive(Serialize, Deserialize)]
pub struct Glyph {
    /// How far the next letter starts from this one.
    pub advance: u16,
    pub steps: Vec<Step>,
}

/// A point of an outline. It is given from the point before it, since small numbers compress well.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub kind: PointKind,
    pub right: i16,
    pub up: i16,
}

#[derive(Serialize, Deserialize)]
pub enum PointKind {
    /// Starts a contour.
    Start,
    /// Ends a line, or a curve if a control point came before it.
    OnCurve,
    /// Bends a quadratic curve.
    Control,
}
