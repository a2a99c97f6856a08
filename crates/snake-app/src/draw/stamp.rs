//! A small shape that is drawn once and laid down many times, in any colour. For letters, and for the
//! hundreds of like cells in a long snake, that is several times quicker than filling paths.

use super::{
    canvas::{Canvas, Xy, pixmap},
    theme::{Colour, NIGHT, WHITE},
};

pub struct Stamp {
    side: usize,
    runs: Vec<Run>,
}

/// Pixels of one row that the shape covers equally.
struct Run {
    x: i16,
    y: i16,
    length: i16,
    coverage: u8,
}

impl Stamp {
    /// A square of this many pixels. `draw` fills the shape with the colour that it is given, about the
    /// square's centre and in units of `scale` pixels.
    pub fn new(side: f32, scale: f32, draw: impl FnOnce(&mut Canvas, Colour)) -> Self {
        let mut image = pixmap(side as u32, side as u32);
        draw(&mut Canvas::new(&mut image, &NIGHT).at((side / 2.0, side / 2.0), scale), WHITE);
        let (side, mut runs) = (image.width() as usize, Vec::new());
        for (y, row) in (0..).zip(image.pixels().chunks_exact(side)) {
            let mut x = 0;
            for equal in row.chunk_by(|one, other| one.alpha() == other.alpha()) {
                let (length, coverage) = (equal.len() as i16, equal[0].alpha());
                runs.extend((coverage > 0).then_some(Run { x, y, length, coverage }));
                x += length;
            }
        }
        Self { side, runs }
    }

    /// On the nearest whole pixel of an opaque picture.
    pub fn press(&self, canvas: &mut Canvas, centre: Xy, colour: Colour) {
        let (x, y) = canvas.to_pixels(centre);
        let [left, top] =
            [x, y].map(|centre| (centre - self.side as f32 / 2.0 + 0.5).floor() as isize);
        let (width, height) = (canvas.pixmap.width() as isize, canvas.pixmap.height() as isize);
        let [red, green, blue, opacity] = colour.bytes();
        let (ink, pixels) =
            ([red, green, blue, u8::MAX], canvas.pixmap.data_mut().as_chunks_mut().0);
        for run in &self.runs {
            let (x, y) = (left + isize::from(run.x), top + isize::from(run.y));
            let (start, end) = (x.max(0), (x + isize::from(run.length)).min(width));
            if start >= end || !(0..height).contains(&y) {
                continue;
            }
            let under = &mut pixels[(y * width + start) as usize..(y * width + end) as usize];
            match (u32::from(run.coverage) * u32::from(opacity)) / 255 {
                255 => under.fill(ink),
                part => under.iter_mut().for_each(|pixel| *pixel = blend(*pixel, ink, part)),
            }
        }
    }
}

/// `part` of 256 is `ink`. Each multiplication serves two channels.
fn blend(under: [u8; 4], ink: [u8; 4], part: u32) -> [u8; 4] {
    const EVEN: u32 = 0x00ff_00ff;
    let [under, ink] = [under, ink].map(u32::from_le_bytes);
    let mix = |shift: u32| (under >> shift & EVEN) * (256 - part) + (ink >> shift & EVEN) * part;
    (mix(0) >> 8 & EVEN | mix(8) & !EVEN).to_le_bytes()
}
