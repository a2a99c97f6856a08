//! Text: Noto Sans outlines, filled as any other shape.

use super::{
    canvas::Canvas,
    colour::Colour,
    glyph::{Faces, Glyph, PointKind, UNITS_PER_EM},
    paths::Xy,
    stamp::Stamp,
};
use crate::ui::Area;
use std::{cell::RefCell, collections::HashMap, sync::LazyLock};
use tiny_skia::{Path, PathBuilder};

/// The height of a capital, in ems.
const CAPITAL_HEIGHT: f32 = 0.714;
/// No line has room for more, however long a name in a file is.
const MOST_CHARACTERS: usize = 240;

static FACES: LazyLock<Faces> = LazyLock::new(|| {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/faces"));
    postcard::from_bytes(bytes).expect("the build script wrote them")
});

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    colour: Colour,
    is_bold: bool,
    /// The part of the spare width that goes on the left.
    align: f32,
}

impl Style {
    /// Regular type, centred.
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, align: 0.5 }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().take(MOST_CHARACTERS).map(|character| self.advance(character)).sum()
    }

    fn scaled(self, times: f32) -> Self {
        Self { size: self.size * times, ..self }
    }

    fn line_height(self) -> f32 {
        self.size * 1.25
    }

    /// How many lines an area has room for. It is at least one.
    fn most_lines(self, area: Area) -> usize {
        ((area.h / self.line_height()) as usize).max(1)
    }

    /// Breaks text between words, into lines of at most this width.
    fn lines(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        let mut line_width = 0.0;
        for word in text.split(' ').take(MOST_CHARACTERS) {
            line_width += self.advance(' ') + self.width(word);
            match lines.last_mut() {
                Some(line) if line_width <= width => line.extend([" ", word]),
                _ => {
                    lines.push(word.into());
                    line_width = self.width(word);
                }
            }
        }
        lines
    }

    /// Cuts a line short with an ellipsis, if it is wider than this.
    fn truncated(self, text: &str, width: f32) -> String {
        let mut text: String = text.chars().take(MOST_CHARACTERS).collect();
        // A line that was shrunk to fit may still be too wide by a rounding error.
        if self.width(&text) > width + 0.5 {
            while !text.is_empty() && self.width(&text) + self.advance('…') > width {
                text.pop();
            }
            text.push('…');
        }
        text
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
    /// Draws one line in the middle of an area's height. Too long a line shrinks, and then is cut short.
    pub fn text(&mut self, text: &str, area: Area, style: Style) {
        let shrink = (area.w / style.width(text)).clamp(0.7, 1.0);
        let style = style.scaled(shrink);
        let text = style.truncated(text, area.w);
        let (_, middle) = area.centre();
        let left = area.x + (area.w - style.width(&text)) * style.align;
        let baseline = middle + style.size * CAPITAL_HEIGHT / 2.0;

        let (mut x, y) = self.to_pixels((left, baseline));
        let style = style.scaled(self.pixels_per_unit());
        for character in text.chars() {
            // A baseline on a pixel's edge keeps small type sharp.
            letter(&mut self.in_pixels(), character, (x, y.round()), style);
            x += style.advance(character);
        }
    }

    /// Draws lines, broken between words, in the middle of an area's height. Too many lines shrink,
    /// and then the last is cut short.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Style) {
        let fits = |style: &Style| style.lines(text, area.w).len() <= style.most_lines(area);
        let larger_styles = [style, style.scaled(0.93), style.scaled(0.86)];
        let style = larger_styles.into_iter().find(fits).unwrap_or(style.scaled(0.8));

        let mut lines = style.lines(text, area.w);
        let most_lines = style.most_lines(area);
        if lines.len() > most_lines {
            let rest = lines.split_off(most_lines - 1).join(" ");
            lines.push(rest);
        }
        let count = lines.len() as f32;
        let block = area.at_most(area.w, style.line_height() * count);
        let first_line = Area { h: block.h / count, ..block };
        for (index, line) in lines.iter().enumerate() {
            self.text(line, first_line.row(index, 0.0), style);
        }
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
fn letter(canvas: &mut Canvas, character: char, (x, baseline): Xy, style: Style) {
    const LARGEST_STAMPED: f32 = 100.0;
    const MOST_STAMPS: usize = 4000;
    thread_local! {
        static STAMPS: RefCell<HashMap<StampKey, Stamp>> = RefCell::default();
    }
    if style.size > LARGEST_STAMPED {
        canvas.fill(outline(character, (x, baseline), style), style.colour);
        return;
    }
    let whole_pixels = |ems: f32| (ems * style.size).ceil();
    let side = 2.0 * whole_pixels(0.8);
    // The stamp's centre lies this far right and up from the letter's origin.
    let right = whole_pixels(0.45);
    let up = whole_pixels(0.35);
    let quarter = (4.0 * (x - x.floor())) as u8;
    let size_bits = style.size.to_bits();
    let key = StampKey { character, is_bold: style.is_bold, size_bits, quarter };
    STAMPS.with_borrow_mut(|stamps| {
        if stamps.len() == MOST_STAMPS {
            stamps.clear();
        }
        let stamp = stamps.entry(key).or_insert_with(|| {
            let origin = (f32::from(quarter) / 4.0 - right, up);
            let shape = outline(character, origin, style);
            Stamp::new(side, 1.0, |canvas, colour| canvas.fill(shape, colour))
        });
        stamp.press(canvas, (x.floor() + right, baseline - up), style.colour);
    });
}

/// A letter's shape. A space has none.
fn outline(character: char, origin: Xy, style: Style) -> Option<Path> {
    let scale = style.size / UNITS_PER_EM;
    let (mut x, mut y) = origin;
    let mut path = PathBuilder::new();
    let mut control = None;
    for step in &style.glyph(character).steps {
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
    path.finish()
}
