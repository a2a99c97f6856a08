//! A small shape that is drawn once and laid down many times, in any colour. For the hundreds of like
//! cells in a long snake, that is several times quicker than filling paths.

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
    x: usize,
    y: usize,
    length: usize,
    coverage: u8,
}

impl Stamp {
    /// A square of this many pixels. `draw` fills the shape with the colour that it is given, about the
    /// square's centre and in units of `scale` pixels.
    pub fn new(side: f32, scale: f32, draw: impl FnOnce(&mut Canvas, Colour)) -> Self {
        let mut image = pixmap(side as u32, side as u32);
        draw(&mut Canvas::new(&mut image, &NIGHT).at((side / 2.0, side / 2.0), scale), WHITE);
        let (side, mut runs) = (image.width() as usize, Vec::new());
        for (y, row) in image.pixels().chunks_exact(side).enumerate() {
            let mut x = 0;
            for equal in row.chunk_by(|one, other| one.alpha() == other.alpha()) {
                let (length, coverage) = (equal.len(), equal[0].alpha());
                runs.extend((coverage > 0).then_some(Run { x, y, length, coverage }));
                x += length;
            }
        }
        Self { side, runs }
    }

    /// On the nearest whole pixel of an opaque picture. One that would cross its side is left out.
    pub fn press(&self, canvas: &mut Canvas, centre: Xy, colour: Colour) {
        let (x, y) = canvas.to_pixels(centre);
        let [left, top] = [x, y].map(|centre| (centre - self.side as f32 / 2.0 + 0.5) as usize);
        let (width, height) = (canvas.pixmap.width() as usize, canvas.pixmap.height() as usize);
        if left + self.side > width || top + self.side > height {
            return;
        }
        let [red, green, blue, opacity] = colour.bytes();
        let ink = [red, green, blue, u8::MAX];
        let pixels = &mut canvas.pixmap.data_mut().as_chunks_mut().0[top * width + left..];
        for run in &self.runs {
            let under = &mut pixels[run.y * width + run.x..][..run.length];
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
