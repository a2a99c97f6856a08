//! How large a page's units are in a window.

use super::Area;

/// A window's size, where a pixel is a unit.
pub const FIRST_SIZE: (u32, u32) = (960, 640);
/// Every page is laid out for at least this, upright or sideways.
const SMALLEST_PAGE: (f32, f32) = (640.0, 360.0);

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
    pub fn new(size: (u32, u32), density: f32) -> Self {
        let size = (size.0.max(1), size.1.max(1));
        let (long, short) = (size.0.max(size.1) as f32, size.0.min(size.1) as f32);
        let fit = |page: (f32, f32)| (long / page.0).min(short / page.1);
        let roomy = fit((FIRST_SIZE.0 as f32, FIRST_SIZE.1 as f32));
        Self { size, scale: density.min(fit(SMALLEST_PAGE)).max(roomy) }
    }

    /// The whole window, in units.
    pub fn page(self) -> Area {
        Area::new(0.0, 0.0, self.size.0 as f32 / self.scale, self.size.1 as f32 / self.scale)
    }

    pub fn to_page(self, (x, y): (f32, f32)) -> (f32, f32) {
        (x / self.scale, y / self.scale)
    }

    pub fn to_pixels(self, Area { x, y, w, h }: Area) -> Area {
        Area::new(x * self.scale, y * self.scale, w * self.scale, h * self.scale)
    }
}
