//! A small shape that is drawn once and laid down many times, in any colour. For letters, and for the
//! hundreds of like cells in a long snake, that is several times quicker than filling paths.

use super::{
    canvas::{Canvas, Xy, pixmap},
    theme::{Colour, NIGHT, WHITE},
};

pub struct Stamp {
    side: usize,
    /// The runs of pixels that the shape covers wholly, each with its length.
    inside: Vec<(Offset, u16)>,
    /// The pixels that it covers in part, each with how much, of 255.
    edge: Vec<(Offset, u8)>,
}

/// Columns and rows from the corner.
type Offset = (i16, i16);

impl Stamp {
    /// A square of this many pixels. `draw` fills the shape with the colour that it is given, about the
    /// square's centre and in units of `scale` pixels.
    pub fn new(side: f32, scale: f32, draw: impl FnOnce(&mut Canvas, Colour)) -> Self {
        let mut image = pixmap(side as u32, side as u32);
        draw(&mut Canvas::new(&mut image, &NIGHT).at((side / 2.0, side / 2.0), scale), WHITE);
        let mut stamp = Self { side: image.width() as usize, inside: Vec::new(), edge: Vec::new() };
        for (y, row) in (0..).zip(image.pixels().chunks_exact(stamp.side)) {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one.is_opaque() && other.is_opaque()) {
                match run[0].alpha() {
                    0 => {}
                    u8::MAX => stamp.inside.push(((x, y), run.len() as u16)),
                    coverage => stamp.edge.push(((x, y), coverage)),
                }
                x += run.len() as i16;
            }
        }
        stamp
    }

    /// On the nearest whole pixel of an opaque picture.
    pub fn press(&self, canvas: &mut Canvas, centre: Xy, colour: Colour) {
        let (x, y) = canvas.to_pixels(centre);
        let [left, top] =
            [x, y].map(|centre| (centre - self.side as f32 / 2.0 + 0.5).floor() as isize);
        let width = canvas.pixmap.width() as isize;
        let [red, green, blue, opacity] = colour.bytes();
        let (ink, pixels) =
            ([red, green, blue, u8::MAX], canvas.pixmap.data_mut().as_chunks_mut().0);
        // Above the picture or below it, an index is out of range.
        let place = |(x, y): Offset| (left + isize::from(x), (top + isize::from(y)) * width);
        for &(offset, length) in &self.inside {
            let (x, row) = place(offset);
            let [start, end] =
                [x, x + length as isize].map(|x| (row + x.max(0).min(width)) as usize);
            match pixels.get_mut(start..end) {
                Some(run) if opacity == u8::MAX => run.fill(ink),
                Some(run) => {
                    run.iter_mut().for_each(|pixel| *pixel = blend(*pixel, ink, opacity.into()))
                }
                None => {}
            }
        }
        for &(offset, coverage) in &self.edge {
            let (x, row) = place(offset);
            if let Some(pixel) =
                pixels.get_mut((row + x) as usize).filter(|_| (0..width).contains(&x))
            {
                *pixel = blend(*pixel, ink, (u32::from(coverage) * (u32::from(opacity) + 1)) >> 8);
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
