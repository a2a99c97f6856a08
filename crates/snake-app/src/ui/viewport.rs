//! How large a page's units are in a window.

use super::area::Area;

/// The size at which a window first opens. At this size, a unit is a pixel.
pub const FIRST_SIZE: (u32, u32) = (960, 640);
/// Every page is laid out for at least this, upright or sideways.
const SMALLEST_PAGE: (u32, u32) = (640, 360);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub size: (u32, u32),
    /// Pixels to a unit.
    pub scale: f32,
}

impl Viewport {
    /// `density` is the pixels that the platform counts as one. Units grow with a large window. In a
    /// small one they stay that large, so that text can be read, for as long as a page fits.
    pub fn new((width, height): (u32, u32), density: f32) -> Self {
        let width = width.max(1);
        let height = height.max(1);
        let long_side = width.max(height) as f32;
        let short_side = width.min(height) as f32;
        let scale_to_fit =
            |(long, short): (u32, u32)| (long_side / long as f32).min(short_side / short as f32);
        let readable = density.min(scale_to_fit(SMALLEST_PAGE));
        Self { size: (width, height), scale: readable.max(scale_to_fit(FIRST_SIZE)) }
    }

    /// The whole window, in units.
    pub fn page(self) -> Area {
        let (width, height) = self.size;
        Area::new(0.0, 0.0, width as f32 / self.scale, height as f32 / self.scale)
    }

    pub fn to_page(self, (x, y): (f32, f32)) -> (f32, f32) {
        (x / self.scale, y / self.scale)
    }

    pub fn to_pixels(self, Area { x, y, w, h }: Area) -> Area {
        Area::new(x * self.scale, y * self.scale, w * self.scale, h * self.scale)
    }
}
