//! Colours, and how they mix.

/// A colour, with an opacity.
#[doc(alias = "Color")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// `0xRRGGBB`.
    hex: u32,
    /// From 0 to 1.
    opacity: f32,
}

pub const fn rgb(hex: u32) -> Colour {
    Colour::rgb(hex)
}

/// The colour of pupils and shadows, in every theme.
pub const BLACK: Colour = rgb(0x08_12_14);
pub const WHITE: Colour = rgb(0xff_ff_ff);
/// The colour of sparks, in every theme.
pub const AMBER: Colour = rgb(0xff_d1_5c);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self { hex, opacity: 1.0 }
    }

    /// Multiplies the opacity.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Goes a part of the way to another colour, from 0 to 1, and keeps its own opacity.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        let from = self.hex.to_be_bytes();
        let to = other.hex.to_be_bytes();
        let mix = |i: usize| (f32::from(from[i]) * (1.0 - part) + f32::from(to[i]) * part) as u8;
        Self { hex: u32::from_be_bytes(std::array::from_fn(mix)), ..self }
    }

    /// Red, green, blue and opacity, not premultiplied.
    pub fn bytes(self) -> [u8; 4] {
        let [_, red, green, blue] = self.hex.to_be_bytes();
        [red, green, blue, (self.opacity * 255.0) as u8]
    }

    pub(super) fn to_skia(self) -> tiny_skia::Color {
        let [red, green, blue, opacity] = self.bytes();
        tiny_skia::Color::from_rgba8(red, green, blue, opacity)
    }
}
