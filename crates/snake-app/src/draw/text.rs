//! Type: Noto Sans outlines, filled as any other shape.

use super::{
    canvas::{Canvas, Xy},
    glyph::{Face, Glyph, Point, UNITS_PER_EM},
    stamp::Stamp,
    theme::Colour,
};
use crate::ui::Area;
use std::{cell::RefCell, collections::HashMap, sync::LazyLock};
use tiny_skia::{Path, PathBuilder};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.714;
/// No line has room for more, however long a name in a file is.
const MOST_CHARACTERS: usize = 240;

/// Regular and bold.
static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/faces"));
    postcard::from_bytes(bytes).expect("the build script wrote them")
});

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    colour: Colour,
    bold: bool,
    /// The part of the spare width that goes on the left.
    align: f32,
}

impl Style {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, bold: false, align: 0.5 }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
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

    fn lines(self, text: &str, width: f32) -> Vec<String> {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for word in text.split(' ').take(MOST_CHARACTERS) {
            used += self.advance(' ') + self.width(word);
            match lines.last_mut() {
                Some(line) if used <= width => line.extend([" ", word]),
                _ => {
                    lines.push(word.into());
                    used = self.width(word);
                }
            }
        }
        lines
    }

    fn glyph(self, character: char) -> &'static Glyph {
        let (face, shown) =
            (&FACES[usize::from(self.bold)], if character.is_control() { ' ' } else { character });
        face.glyphs.get(&shown).unwrap_or(&face.missing)
    }

    fn advance(self, character: char) -> f32 {
        f32::from(self.glyph(character).advance) * self.size / UNITS_PER_EM
    }
}

impl Canvas<'_> {
    /// One line in the middle of an area's height. Too long a line shrinks, and then is cut short.
    pub fn text(&mut self, text: &str, area: Area, mut style: Style) {
        style.size *= (area.w / style.width(text)).clamp(0.7, 1.0);
        let mut text: String = text.chars().take(MOST_CHARACTERS).collect();
        if style.width(&text) > area.w + 0.5 {
            while style.width(&text) + style.advance('…') > area.w && text.pop().is_some() {}
            text.push('…');
        }
        let start = (
            area.x + (area.w - style.width(&text)) * style.align,
            area.centre().1 + style.size * CAPITAL / 2.0,
        );
        let (mut x, baseline) = self.to_pixels(start);
        let style = Style { size: style.size * self.pixels_per_unit(), ..style };
        for character in text.chars() {
            // A baseline on a pixel's edge keeps small type sharp.
            letter(&mut self.in_pixels(), character, (x, baseline.round()), style);
            x += style.advance(character);
        }
    }

    /// Lines broken between words, in the middle of an area's height. Too many shrink, and then the
    /// last is cut short.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Style) {
        let line_height = |style: Style| style.size * 1.25;
        let room = |style| ((area.h / line_height(style)) as usize).max(1);
        let sizes = [1.0, 0.93, 0.86, 0.8].map(|part| Style { size: style.size * part, ..style });
        let fits = |style: &Style| style.lines(text, area.w).len() <= room(*style);
        let style = sizes.into_iter().find(fits).unwrap_or(sizes[3]);
        let mut lines = style.lines(text, area.w);
        if lines.len() > room(style) {
            let rest = lines.split_off(room(style) - 1).join(" ");
            lines.push(rest);
        }
        let block = area.at_most(area.w, line_height(style) * lines.len() as f32);
        for (index, line) in lines.iter().enumerate() {
            self.text(
                line,
                Area { h: block.h / lines.len() as f32, ..block }.row(index, 0.0),
                style,
            );
        }
    }
}

/// Everything is in pixels. Small letters are drawn once for each quarter of a pixel that they start on.
fn letter(canvas: &mut Canvas, character: char, (x, baseline): Xy, style: Style) {
    const LARGEST_STAMPED: f32 = 100.0;
    const MOST_STAMPS: usize = 4000;
    thread_local! {
        static STAMPS: RefCell<HashMap<(char, bool, u32, u8), Stamp>> = RefCell::default();
    }
    if style.size > LARGEST_STAMPED {
        return canvas.fill(outline(character, (x, baseline), style), style.colour);
    }
    // From the letter's origin to the middle of its square, in whole pixels.
    let [half, right, up] = [0.8, 0.45, 0.35].map(|ems| (ems * style.size).ceil());
    let quarter = (4.0 * (x - x.floor())) as u8;
    STAMPS.with_borrow_mut(|stamps| {
        if stamps.len() == MOST_STAMPS {
            stamps.clear();
        }
        let stamp = stamps
            .entry((character, style.bold, style.size.to_bits(), quarter))
            .or_insert_with(|| {
                let shape = outline(character, (f32::from(quarter) / 4.0 - right, up), style);
                Stamp::new(2.0 * half, 1.0, |canvas, colour| canvas.fill(shape, colour))
            });
        stamp.press(canvas, (x.floor() + right, baseline - up), style.colour);
    });
}

/// `None` for a space.
fn outline(character: char, (mut x, mut y): Xy, style: Style) -> Option<Path> {
    let (mut path, mut control, scale) = (PathBuilder::new(), None, style.size / UNITS_PER_EM);
    for (point, right, up) in &style.glyph(character).steps {
        (x, y) = (x + f32::from(*right) * scale, y - f32::from(*up) * scale);
        match (point, control.take()) {
            (Point::Start, _) => path.move_to(x, y),
            (Point::Control, _) => control = Some((x, y)),
            (Point::OnCurve, Some((control_x, control_y))) => {
                path.quad_to(control_x, control_y, x, y)
            }
            (Point::OnCurve, None) => path.line_to(x, y),
        }
    }
    path.finish()
}
