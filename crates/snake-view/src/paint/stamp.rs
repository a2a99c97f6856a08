//! A small shape that is drawn once and laid down many times, in any colour. For letters, and for the
//! hundreds of like cells in a long snake, that is several times quicker than filling paths.

use super::{Canvas, Colour, Image, Theme, WHITE};
use crate::Xy;

pub struct Stamp {
    side: usize,
    inside: Vec<Run>,
    edge: Vec<EdgePixel>,
}

/// Pixels in a row that the shape covers wholly. `x` and `y` count from the stamp's corner.
struct Run {
    x: i16,
    y: i16,
    length: u16,
}

/// A pixel that the shape covers in part.
struct EdgePixel {
    x: i16,
    y: i16,
    /// How much of it is covered, of 255.
    coverage: u8,
}

impl Stamp {
    /// Makes a stamp that is `side` pixels square. `draw` fills the shape with the colour that it is
    /// given, about the square's centre and in units of `scale` pixels.
    pub fn new(side: f32, scale: f32, draw: impl FnOnce(&mut Canvas, Colour)) -> Self {
        let mut image = Image::new(side as u32, side as u32);
        let centre = (side / 2.0, side / 2.0);
        draw(&mut Canvas::new(&mut image, &Theme::NIGHT).at(centre, scale), WHITE);

        let mut stamp = Self { side: image.width() as usize, inside: Vec::new(), edge: Vec::new() };
        for (y, row) in (0..).zip(image.0.pixels().chunks_exact(stamp.side)) {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one.is_opaque() && other.is_opaque()) {
                match run[0].alpha() {
                    0 => {}
                    u8::MAX => stamp.inside.push(Run { x, y, length: run.len() as u16 }),
                    coverage => stamp.edge.push(EdgePixel { x, y, coverage }),
                }
                x += run.len() as i16;
            }
        }
        stamp
    }

    /// Lays the stamp down on the nearest whole pixel. The picture must be opaque.
    pub fn press(&self, canvas: &mut Canvas, centre: Xy, colour: Colour) {
        let (centre_x, centre_y) = canvas.to_pixels(centre);
        let corner_of = |centre: f32| (centre - self.side as f32 / 2.0 + 0.5).floor() as isize;
        let left = corner_of(centre_x);
        let top = corner_of(centre_y);
        let width = canvas.image.width() as isize;
        let [red, green, blue, opacity] = colour.bytes();
        let ink = [red, green, blue, u8::MAX];
        let pixels = canvas.image.pixels_mut();

        // A row above or below the picture has indices that are out of range, so `get_mut` skips it.
        for run in &self.inside {
            let row_start = (top + isize::from(run.y)) * width;
            let index_of = |x: isize| (row_start + x.max(0).min(width)) as usize;
            let x = left + isize::from(run.x);
            let indices = index_of(x)..index_of(x + run.length as isize);
            let Some(covered) = pixels.get_mut(indices) else { continue };
            if opacity == u8::MAX {
                covered.fill(ink);
            } else {
                for pixel in covered {
                    *pixel = blend(*pixel, ink, opacity.into());
                }
            }
        }
        for edge in &self.edge {
            let row_start = (top + isize::from(edge.y)) * width;
            let x = left + isize::from(edge.x);
            if (0..width).contains(&x)
                && let Some(pixel) = pixels.get_mut((row_start + x) as usize)
            {
                let ink_part = u32::from(edge.coverage) * (u32::from(opacity) + 1) / 256;
                *pixel = blend(*pixel, ink, ink_part);
            }
        }
    }
}

/// Mixes two pixels, of which `ink` makes up `ink_part` of 256.
///
/// Each multiplication serves two channels. The mask splits `0xAABBGGRR` into `0x00BB00RR` and
/// `0x00AA00GG`, where each channel has a free byte above it. A product fills both bytes, as in
/// `0x00ff0080 * 256 = 0xff008000`, and the upper one is the mixed channel.
fn blend(under: [u8; 4], ink: [u8; 4], ink_part: u32) -> [u8; 4] {
    const LOW_BYTES: u32 = 0x00ff_00ff;
    const HIGH_BYTES: u32 = 0xff00_ff00;
    let mix = |under: u32, ink: u32| {
        let products = (under & LOW_BYTES) * (256 - ink_part) + (ink & LOW_BYTES) * ink_part;
        products & HIGH_BYTES
    };
    let under = u32::from_le_bytes(under);
    let ink = u32::from_le_bytes(ink);
    let red_and_blue = mix(under, ink) >> 8;
    let green_and_alpha = mix(under >> 8, ink >> 8);
    (red_and_blue | green_and_alpha).to_le_bytes()
}
