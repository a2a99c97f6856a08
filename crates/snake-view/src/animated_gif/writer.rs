//! Frames into a GIF, of which each holds only the pixels that changed.

use super::palette::{Palette, TRANSPARENT};
use crate::Image;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

const CANNOT_FAIL: &str = "the frames fit the palette and the size, and are written to memory";

pub struct Writer {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: u16,
    height: u16,
    /// The latest image, and the indices that the frames so far show for it.
    drawn: Vec<[u8; 4]>,
    shown: Vec<u8>,
}

impl Writer {
    pub fn new(width: u16, height: u16, palette: Palette) -> Self {
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.table()).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        let area = usize::from(width) * usize::from(height);
        Self {
            encoder,
            palette,
            width,
            height,
            drawn: vec![[0; 4]; area],
            shown: vec![TRANSPARENT; area],
        }
    }

    /// Adds an opaque image that stays for this many hundredths of a second.
    pub fn add(&mut self, image: &Image, hundredths: u16) {
        let mut changes = vec![TRANSPARENT; self.shown.len()];
        for (at, &pixel) in image.pixels().iter().enumerate() {
            if pixel != self.drawn[at] {
                self.drawn[at] = pixel;
                let index = self.palette.index_of(pixel);
                if index != self.shown[at] {
                    self.shown[at] = index;
                    changes[at] = index;
                }
            }
        }
        let mut frame =
            Frame::from_indexed_pixels(self.width, self.height, changes, Some(TRANSPARENT));
        frame.delay = hundredths;
        frame.dispose = DisposalMethod::Keep;
        self.encoder.write_frame(&frame).expect(CANNOT_FAIL);
    }

    /// The bytes so far.
    pub fn len(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }
}
