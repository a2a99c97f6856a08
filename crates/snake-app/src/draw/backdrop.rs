//! Ferns and grass, behind every screen.

use super::{
    canvas::{Canvas, Xy, leaf, pixmap, polar, polyline},
    theme::{Colour, Theme},
};
use crate::ui::Area;
use tiny_skia::Pixmap;

pub fn backdrop(size: (u32, u32), scale: f32, theme: &Theme) -> Pixmap {
    let mut image = pixmap(size.0, size.1);
    let mut canvas = Canvas::new(&mut image, theme);
    let [top, foot] = theme.sky;
    for y in 0..size.1 {
        let shade = top.mixed(foot, y as f32 / size.1 as f32);
        canvas.block(Area::new(0.0, y as f32, size.0 as f32, 1.0), shade);
    }
    // In a sliver of a window, a page's scale would ask for millions of blades.
    let scale = scale.max(0.25);
    let (width, height) = (size.0 as f32 / scale, size.1 as f32 / scale);
    let (mut canvas, mut rng) = (canvas.at((0.0, 0.0), scale), fastrand::Rng::with_seed(7));
    for _ in 0..40 {
        let firefly = (rng.f32() * width, rng.f32() * height);
        canvas.disc(firefly, 1.0 + rng.f32(), theme.gold.faded(0.06 + 0.16 * rng.f32()));
    }
    // Far plants first, and dimmest. In a small window they keep to the corners.
    let size = (width.min(height) / 640.0).min(1.0);
    for (reach, light) in [(1.0, 0.13), (0.78, 0.26), (0.52, 0.42)] {
        let colour = foot.mixed(theme.leaf, light);
        for (corner, side) in [(0.0, 1.0), (width, -1.0)] {
            for lean in [0.0, 0.06, 0.13] {
                let root = (corner + side * 50.0 * rng.f32(), height + 12.0);
                let (lean, length) =
                    (lean + 0.03 * rng.f32(), size * reach * (400.0 - 600.0 * lean));
                fern(&mut canvas, root, side * lean, side * 0.13, length, colour);
            }
            let (lean, hanging) =
                (0.5 - side * (0.26 - 0.18 * reach), top.mixed(theme.leaf, light * 0.8));
            fern(&mut canvas, (corner, -12.0), lean, side * 0.06, size * reach * 250.0, hanging);
        }
        for blade in 0..(width / 7.0) as u32 {
            let root = (7.0 * (blade as f32 + rng.f32()), height + 8.0);
            let (lean, length) = ((rng.f32() - 0.5) * 0.1, reach * (30.0 + 55.0 * rng.f32()));
            canvas.at(root, length).facing(polar(lean, 1.0)).fill(leaf(0.11), colour);
        }
    }
    image
}

/// Angles are in turns.
fn fern(canvas: &mut Canvas, root: Xy, lean: f32, curl: f32, length: f32, colour: Colour) {
    const PAIRS: u8 = 15;
    let (mut stem, mut at) = (vec![root], root);
    for pair in 0..PAIRS {
        let part = f32::from(pair) / f32::from(PAIRS);
        let heading = lean + curl * part * part;
        let step = polar(heading, length * (1.35 - 0.8 * part) / f32::from(PAIRS));
        at = (at.0 + step.0, at.1 + step.1);
        stem.push(at);
        for side in [-1.0, 1.0] {
            let spread = polar(heading + side * (0.18 - 0.09 * part), 1.0);
            canvas.at(at, length * (0.2 - 0.15 * part)).facing(spread).fill(leaf(0.27), colour);
        }
    }
    canvas.stroke(polyline(stem), 2.0, colour);
}
