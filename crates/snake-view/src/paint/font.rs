//! Letters: Noto Sans outlines, filled as any other shape.

use super::{
    Canvas, Colour, Shape, Stamp,
    glyph::{Faces, Glyph, PointKind, UNITS_PER_EM},
};
use crate::Xy;
use std::{cell::RefCell, collections::HashMap, ops::Range, sync::LazyLock};
use tiny_skia::PathBuilder;

/// The height of a capital, in ems.
const CAPITAL_HEIGHT: f32 = 0.714;

static FACES: LazyLock<Faces> = LazyLock::new(|| {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/faces"));
    postcard::from_bytes(bytes).expect("the build script wrote them")
});

/// A size and weight of Noto Sans. It has Latin, Greek and Cyrillic letters, and a box for any other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Font {
    /// The size of an em, in a canvas's units.
    pub size: f32,
    /// Whether it is bold.
    pub is_bold: bool,
}

impl Font {
    /// Regular type.
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    /// Bold type.
    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    /// How wide a line of text is.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    fn glyph(self, character: char) -> &'static Glyph {
        let face = if self.is_bold { &FACES.bold } else { &FACES.regular };
        let shown = if character.is_control() { ' ' } else { character };
        face.glyphs.get(&shown).unwrap_or(&face.missing)
    }

    fn advance(self, character: char) -> f32 {
        f32::from(self.glyph(character).advance) * self.size / UNITS_PER_EM
    }
}

impl Canvas<'_> {
    /// Draws one line of text, from the middle of its left side.
    pub fn text(&mut self, text: &str, (left, middle): Xy, font: Font, colour: Colour) {
        let baseline = middle + font.size * CAPITAL_HEIGHT / 2.0;
        let (mut x, y) = self.to_pixels((left, baseline));
        let font = Font { size: font.size * self.pixels_per_unit(), ..font };
        for character in text.chars() {
            // A baseline on a pixel's edge keeps small type sharp.
            letter(&mut self.in_pixels(), character, (x, y.round()), font, colour);
            x += font.advance(character);
        }
    }

    /// Draws bold text in the middle of a stretch of the x axis, at the height `y`.
    pub(crate) fn label(
        &mut self,
        text: &str,
        room: Range<f32>,
        y: f32,
        size: f32,
        colour: Colour,
    ) {
        let font = Font::bold(size);
        let spare = room.end - room.start - font.width(text);
        self.text(text, (room.start + spare / 2.0, y), font, colour);
    }
}

/// All that a letter's stamp depends on.
#[derive(PartialEq, Eq, Hash)]
struct StampKey {
    character: char,
    is_bold: bool,
    size_bits: u32,
    /// The quarter of a pixel that the letter starts in.
    quarter: u8,
}

/// Draws a letter, with everything in pixels. A small letter is a stamp, which is kept for next time.
fn letter(canvas: &mut Canvas, character: char, (x, baseline): Xy, font: Font, colour: Colour) {
    const LARGEST_STAMPED: f32 = 100.0;
    const MOST_STAMPS: usize = 4000;
    thread_local! {
        static STAMPS: RefCell<HashMap<StampKey, Stamp>> = RefCell::default();
    }
    if font.size > LARGEST_STAMPED {
        canvas.fill(outline(character, (x, baseline), font), colour);
        return;
    }
    let whole_pixels = |ems: f32| (ems * font.size).ceil();
    let side = 2.0 * whole_pixels(0.8);
    // The stamp's centre lies this far right and up from the letter's origin.
    let right = whole_pixels(0.45);
    let up = whole_pixels(0.35);
    let quarter = (4.0 * (x - x.floor())) as u8;
    let size_bits = font.size.to_bits();
    let key = StampKey { character, is_bold: font.is_bold, size_bits, quarter };
    STAMPS.with_borrow_mut(|stamps| {
        if stamps.len() == MOST_STAMPS {
            stamps.clear();
        }
        let stamp = stamps.entry(key).or_insert_with(|| {
            let origin = (f32::from(quarter) / 4.0 - right, up);
            let shape = outline(character, origin, font);
            Stamp::new(side, 1.0, |canvas, colour| canvas.fill(shape, colour))
        });
        stamp.press(canvas, (x.floor() + right, baseline - up), colour);
    });
}

/// A letter's shape. A space has none.
fn outline(character: char, origin: Xy, font: Font) -> Shape {
    let scale = font.size / UNITS_PER_EM;
    let (mut x, mut y) = origin;
    let mut path = PathBuilder::new();
    let mut control = None;
    for step in &font.glyph(character).steps {
        x += f32::from(step.right) * scale;
        y -= f32::from(step.up) * scale;
        match step.kind {
            PointKind::Start => path.move_to(x, y),
            PointKind::Control => control = Some((x, y)),
            PointKind::OnCurve => {
                match control {
                    Some((control_x, control_y)) => path.quad_to(control_x, control_y, x, y),
                    None => path.line_to(x, y),
                }
                control = None;
            }
        }
    }
    Shape(path.finish())
}
