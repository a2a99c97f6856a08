//! Takes the outlines that a canvas draws out of Noto Sans. The fonts' other tables and the code that
//! reads them would be a third of the browser's download.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::pen::PathElement,
};
use std::{collections::BTreeMap, env, error::Error, fs, ops::RangeInclusive, path::Path};

#[path = "../src/paint/glyph.rs"]
mod glyph;

use glyph::{Face, Faces, Glyph, PointKind, Step, UNITS_PER_EM};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The characters that a canvas can draw.
const BLOCKS: [RangeInclusive<char>; 8] = [
    ' '..='\u{17f}',         // Latin
    '\u{1a0}'..='\u{1b0}',   // Vietnamese letters with a horn
    '\u{1ea0}'..='\u{1ef9}', // Vietnamese letters with a tone
    '\u{218}'..='\u{21b}',   // Romanian
    '\u{300}'..='\u{328}',   // combining accents
    '\u{384}'..='\u{3ce}',   // Greek
    '\u{400}'..='\u{4ff}',   // Cyrillic
    '\u{2000}'..='\u{22ff}', // punctuation, currencies and symbols
];

pub fn write_faces() -> Result<()> {
    let regular = read_face(notosans::REGULAR_TTF)?;
    let bold = read_face(notosans::BOLD_TTF)?;
    let bytes = postcard::to_allocvec(&Faces { regular, bold })?;
    let folder = env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?;
    fs::write(Path::new(&folder).join("faces"), bytes)?;
    Ok(())
}

fn read_face(file: &[u8]) -> Result<Face> {
    let font = FontRef::new(file)?;
    let charmap = font.charmap();
    let mut glyphs = BTreeMap::new();
    for character in BLOCKS.into_iter().flatten() {
        if let Some(id) = charmap.map(character) {
            glyphs.insert(character, read_glyph(&font, id)?);
        }
    }
    Ok(Face { glyphs, missing: read_glyph(&font, GlyphId::NOTDEF)? })
}

fn read_glyph(font: &FontRef, id: GlyphId) -> Result<Glyph> {
    let size = Size::new(UNITS_PER_EM);
    let metrics = font.glyph_metrics(size, LocationRef::default());
    let advance = metrics.advance_width(id).unwrap_or(0.0);
    let outline = font.outline_glyphs().get(id).ok_or("no outline")?;
    let mut path = Vec::<PathElement>::new();
    outline.draw(size, &mut path).map_err(|error| error.to_string())?;
    Ok(Glyph { advance: advance.round() as u16, steps: steps(&path) })
}

fn steps(path: &[PathElement]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut last_x = 0;
    let mut last_y = 0;
    let mut step_to = |kind, x: f32, y: f32| {
        let x = x.round() as i16;
        let y = y.round() as i16;
        steps.push(Step { kind, right: x - last_x, up: y - last_y });
        last_x = x;
        last_y = y;
    };
    for &element in path {
        match element {
            PathElement::MoveTo { x, y } => step_to(PointKind::Start, x, y),
            PathElement::LineTo { x, y } => step_to(PointKind::OnCurve, x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                step_to(PointKind::Control, cx0, cy0);
                step_to(PointKind::OnCurve, x, y);
            }
            PathElement::CurveTo { .. } => unreachable!("TrueType's curves are quadratic"),
            PathElement::Close => {}
        }
    }
    steps
}
