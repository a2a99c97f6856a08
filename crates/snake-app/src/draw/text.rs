//! Type: Noto Sans outlines, filled as any other shape.

use super::{
    canvas::{Canvas, Xy},
    stamp::Stamp,
    theme::Colour,
};
use crate::ui::Area;
use skrifa::{
    FontRef, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::{OutlineGlyphCollection, OutlinePen},
};
use std::{cell::RefCell, collections::HashMap, sync::LazyLock};
use tiny_skia::{Path, PathBuilder};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.714;
/// No line has room for more, however long a name in a file is.
const MOST_CHARACTERS: usize = 240;

struct Font {
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    units_per_em: f32,
}

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|bytes| {
        let font = FontRef::new(bytes).expect("the built-in font is sound");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        Font {
            charmap: font.charmap(),
            metrics: font.glyph_metrics(size, location),
            outlines: font.outline_glyphs(),
            units_per_em: font.metrics(size, location).units_per_em.into(),
        }
    })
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

    fn font(self) -> &'static Font {
        &FONTS[usize::from(self.bold)]
    }

    fn glyph(self, character: char) -> skrifa::GlyphId {
        let shown = if character.is_control() { ' ' } else { character };
        self.font().charmap.map(shown).unwrap_or_default()
    }

    fn advance(self, character: char) -> f32 {
        let units = self.font().metrics.advance_width(self.glyph(character)).unwrap_or(0.0);
        units * self.size / self.font().units_per_em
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

/// `None` for a glyph that cannot be drawn, which leaves a gap.
fn outline(character: char, (x, y): Xy, style: Style) -> Option<Path> {
    let mut pen =
        Pen { path: PathBuilder::new(), x, y, scale: style.size / style.font().units_per_em };
    style.font().outlines.get(style.glyph(character))?.draw(Size::unscaled(), &mut pen).ok()?;
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
    scale: f32,
}

impl Pen {
    fn to_page(&self, x: f32, y: f32) -> (f32, f32) {
        (self.x + x * self.scale, self.y - y * self.scale)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.to_page(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.to_page(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let ((cx, cy), (x, y)) = (self.to_page(cx, cy), self.to_page(x, y));
        self.path.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let (a, b, end) = (self.to_page(ax, ay), self.to_page(bx, by), self.to_page(x, y));
        self.path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
