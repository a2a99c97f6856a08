//! A buffer of pixels.

use super::Colour;
use std::fmt;
use tiny_skia::Pixmap;

/// Pixels in rows from the top, each of red, green, blue and alpha.
///
/// The colours are premultiplied by alpha. A board is opaque, so there that changes nothing.
#[doc(alias("texture", "framebuffer", "rgba"))]
#[derive(Clone, PartialEq)]
pub struct Image(pub(super) Pixmap);

impl Image {
    /// A transparent image. A side of 0 is taken as 1.
    ///
    /// # Panics
    ///
    /// If it is more than 2²⁹ pixels wide.
    pub fn new(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width.max(1), height.max(1)).expect("an image's size fits in memory"))
    }

    /// How many pixels a row has.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    /// How many rows it has.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// Its pixels. For a texture that takes bytes, use `pixels().as_flattened()`.
    #[inline]
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    /// Its pixels, to change.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    /// Its pixels, as four bytes each.
    pub fn into_bytes(self) -> Vec<u8> {
        self.0.take()
    }

    pub(crate) fn fill(&mut self, colour: Colour) {
        self.0.fill(colour.to_skia());
    }

    /// Calls `put` with each row of `source` and the pixels under it, as far as they overlap.
    pub(crate) fn overlay(
        &mut self,
        source: &Self,
        (left, top): (i32, i32),
        put: impl Fn(&mut [[u8; 4]], &[[u8; 4]]),
    ) {
        let width = self.width() as usize;
        let cut_left = left.min(0).unsigned_abs() as usize;
        let cut_top = top.min(0).unsigned_abs() as usize;
        let targets = self.pixels_mut().chunks_exact_mut(width).skip(top.max(0) as usize);
        let sources = source.pixels().chunks_exact(source.width() as usize).skip(cut_top);
        for (target, source) in targets.zip(sources) {
            let target = target.get_mut(left.max(0) as usize..).unwrap_or_default();
            let source = source.get(cut_left..).unwrap_or_default();
            let shared = target.len().min(source.len());
            put(&mut target[..shared], &source[..shared]);
        }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}x{})", self.width(), self.height())
    }
}
