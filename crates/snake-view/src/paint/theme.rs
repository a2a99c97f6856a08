//! The colours of each theme.

use super::{BLACK, Colour, WHITE, rgb};

/// The colours of a board. For a theme of your own, copy one and change its fields.
#[doc(alias = "palette")]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// An empty cell.
    pub floor: Colour,
    /// Every second cell, on a floor with no grid lines.
    pub chequer: Colour,
    /// Whatever a lantern does not light.
    pub dark: Colour,
    /// Grid lines.
    pub grid: Colour,
    /// Walls, which are drawn in shades of this.
    pub wall: Colour,
    /// Hazards.
    pub hazard: Colour,
    /// The frame, which is half this and half the walls' colour.
    pub outline: Colour,
    /// Ordinary text.
    pub ink: Colour,
    /// Whatever matters less, such as the dead.
    pub quiet: Colour,
    /// Prizes.
    pub gold: Colour,
    /// Dangers, crashes and tongues.
    pub red: Colour,
    /// The colours of the first eight snakes, from which those of any others are mixed. The first two
    /// differ for every kind of colour-blindness but the rarest.
    pub snakes: [Colour; 8],
    /// The colour that a long snake shades toward.
    pub tail: Colour,
    /// How much foods, portals and pieces are darkened, from 0 to 1, to stand out on a light floor.
    pub darkening: f32,
}

impl Theme {
    /// A garden at night.
    pub const NIGHT: Self = Self {
        floor: rgb(0x17_2e_30),
        chequer: rgb(0x1a_33_35),
        dark: BLACK,
        grid: rgb(0x2b_4b_4c),
        wall: rgb(0x6b_84_8c),
        hazard: rgb(0xb0_4a_8c),
        outline: rgb(0x2f_52_53),
        ink: rgb(0xec_f5_ee),
        quiet: rgb(0x97_b3_ad),
        gold: rgb(0xff_d1_5c),
        red: rgb(0xf2_59_50),
        snakes: [
            rgb(0x8b_dc_5e),
            rgb(0x5c_b3_f7),
            rgb(0xf7_a9_48),
            rgb(0xdc_8e_f0),
            rgb(0xe6_e2_d3),
            rgb(0xf0_74_80),
            rgb(0x8d_86_f5),
            rgb(0xb5_8a_5f),
        ],
        tail: rgb(0x14_78_9c),
        darkening: 0.0,
    };

    /// Dark shapes on a light floor.
    pub const DAY: Self = Self {
        floor: rgb(0xf3_f1_dc),
        chequer: rgb(0xea_e9_cf),
        dark: BLACK,
        grid: rgb(0xcf_cf_ae),
        wall: rgb(0x8f_86_78),
        hazard: rgb(0xa8_32_82),
        outline: rgb(0xa9_b8_9c),
        ink: rgb(0x1b_2a_22),
        quiet: rgb(0x4d_62_55),
        gold: rgb(0x93_60_00),
        red: rgb(0xc9_2f_27),
        snakes: [
            rgb(0x3f_9c_35),
            rgb(0x23_77_cf),
            rgb(0xd9_6f_0b),
            rgb(0xa5_44_c4),
            rgb(0x7d_82_88),
            rgb(0xd6_3a_58),
            rgb(0x5a_4f_d6),
            rgb(0x91_61_3a),
        ],
        tail: rgb(0x0b_33_5c),
        darkening: 0.2,
    };

    /// Bright shapes on black.
    pub const HIGH_CONTRAST: Self = Self {
        floor: rgb(0x14_14_14),
        chequer: rgb(0x1c_1c_1c),
        dark: rgb(0),
        grid: rgb(0x55_55_55),
        wall: WHITE,
        hazard: rgb(0xff_5c_d6),
        outline: WHITE,
        ink: WHITE,
        quiet: rgb(0xe0_e0_e0),
        gold: rgb(0xff_d1_3d),
        red: rgb(0xff_6b_61),
        snakes: [
            rgb(0x4d_ff_3d),
            rgb(0x6b_dc_ff),
            rgb(0xff_b5_2e),
            rgb(0xf5_a3_ff),
            rgb(0xff_ff_ff),
            rgb(0xff_a3_a3),
            rgb(0xc7_bf_ff),
            rgb(0xe6_c2_8c),
        ],
        tail: rgb(0x4d_b0_ff),
        darkening: 0.0,
    };

    pub(crate) fn snake(&self, index: usize) -> Colour {
        let count = self.snakes.len();
        let round = index / count;
        let colour = self.snakes[index % count];
        if round == 0 { colour } else { colour.mixed(self.snakes[(index + round) % count], 0.42) }
    }

    pub(crate) fn portal(&self, index: usize) -> Colour {
        const PORTALS: [u32; 5] = [0x5fe0e8, 0xf58ad0, 0xffd15c, 0xa99bff, 0xff9b6b];
        self.deepened(rgb(PORTALS[index % PORTALS.len()]))
    }

    /// Darkens the colour of a food or a portal, as far as this floor needs.
    pub(crate) fn deepened(&self, colour: Colour) -> Colour {
        colour.mixed(BLACK, self.darkening)
    }
}
