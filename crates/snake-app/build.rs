//! Takes the outlines that the game draws out of Noto Sans. The fonts' other tables and the code that
//! reads them would be a third of the browser's download.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::pen::PathElement,
};
use std::{env, error::Error, fs, ops::RangeInclusive, path::PathBuf};

#[path = "src/draw/glyph.rs"]
mod glyph;

use glyph::{Face, Glyph, Point, UNITS_PER_EM};

/// Latin, with Vietnamese and Romanian; accents; Greek and Cyrillic; and punctuation and currencies.
const BLOCKS: [RangeInclusive<char>; 8] = [
    ' '..='\u{17f}',
    '\u{1a0}'..='\u{1b0}',
    '\u{1ea0}'..='\u{1ef9}',
    '\u{218}'..='\u{21b}',
    '\u{300}'..='\u{328}',
    '\u{384}'..='\u{3ce}',
    '\u{400}'..='\u{4ff}',
    '\u{2000}'..='\u{22ff}',
];

fn main() -> Result<(), Box<dyn Error>> {
    let faces = [face(notosans::REGULAR_TTF)?, face(notosans::BOLD_TTF)?];
    let file = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join("faces");
    fs::write(file, postcard::to_allocvec(&faces)?)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

fn face(file: &[u8]) -> Result<Face, Box<dyn Error>> {
    let font = FontRef::new(file)?;
    let (size, location) = (Size::new(UNITS_PER_EM), LocationRef::default());
    let (metrics, outlines) = (font.glyph_metrics(size, location), font.outline_glyphs());
    let glyph = |id: GlyphId| -> Result<Glyph, Box<dyn Error>> {
        let mut path = Vec::<PathElement>::new();
        outlines.get(id).ok_or("no outline")?.draw(size, &mut path).map_err(|it| it.to_string())?;
        Ok(Glyph {
            advance: metrics.advance_width(id).unwrap_or(0.0).round() as u16,
            steps: steps(&path),
        })
    };
    let mut face = Face { missing: glyph(GlyphId::NOTDEF)?, glyphs: Default::default() };
    let charmap = font.charmap();
    for character in BLOCKS.into_iter().flatten() {
        if let Some(id) = charmap.map(character) {
            face.glyphs.insert(character, glyph(id)?);
        }
    }
    Ok(face)
}

fn steps(path: &[PathElement]) -> Vec<(Point, i16, i16)> {
    let points = path.iter().flat_map(|element| match *element {
        PathElement::MoveTo { x, y } => vec![(Point::Start, x, y)],
        PathElement::LineTo { x, y } => vec![(Point::OnCurve, x, y)],
        PathElement::QuadTo { cx0, cy0, x, y } => {
            vec![(Point::Control, cx0, cy0), (Point::OnCurve, x, y)]
        }
        PathElement::CurveTo { .. } => unreachable!("TrueType's curves are quadratic"),
        PathElement::Close => vec![],
    });
    let mut last = (0, 0);
    let step = |(point, x, y): (Point, f32, f32)| {
        let before = std::mem::replace(&mut last, (x.round() as i16, y.round() as i16));
        (point, last.0 - before.0, last.1 - before.1)
    };
    points.map(step).collect()
}
