//! The colours of each theme.

use super::colour::{BLACK, Colour, WHITE, rgb};
use crate::{
    profile::{Settings, ThemeName},
    ui::Tone,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub sky_top: Colour,
    pub sky_bottom: Colour,
    pub leaf: Colour,
    pub floor: Colour,
    /// The colour of every second cell, on a floor with no grid lines.
    pub chequer: Colour,
    /// The colour of whatever a lantern does not light.
    pub dark: Colour,
    pub grid: Colour,
    pub wall: Colour,
    pub hazard: Colour,
    pub panel: Colour,
    pub control: Colour,
    pub outline: Colour,
    /// The colour of ordinary text.
    pub ink: Colour,
    /// The colour of text that matters less.
    pub quiet: Colour,
    pub accent: Colour,
    pub gold: Colour,
    pub red: Colour,
    /// In the order of [`SnakeColour`](crate::profile::SnakeColour). The first two differ for every
    /// kind of colour-blindness but the rarest.
    snakes: [u32; 8],
    /// The colour that a long snake shades toward.
    pub tail: Colour,
    /// How much foods and portals are darkened, so that they stand out on a light floor.
    darkening: f32,
}

/// A garden at night.
pub const NIGHT: Theme = Theme {
    sky_top: BLACK,
    sky_bottom: rgb(0x12_2a_2b),
    leaf: rgb(0x2c_6e_4f),
    floor: rgb(0x17_2e_30),
    chequer: rgb(0x1a_33_35),
    dark: BLACK,
    grid: rgb(0x2b_4b_4c),
    wall: rgb(0x6b_84_8c),
    hazard: rgb(0xb0_4a_8c),
    panel: rgb(0x0c_1b_1d),
    control: rgb(0x1b_36_38),
    outline: rgb(0x2f_52_53),
    ink: rgb(0xec_f5_ee),
    quiet: rgb(0x97_b3_ad),
    accent: rgb(0x8b_dc_5e),
    gold: rgb(0xff_d1_5c),
    red: rgb(0xf2_59_50),
    snakes: [0x8bdc5e, 0x5cb3f7, 0xf7a948, 0xdc8ef0, 0xe6e2d3, 0xf07480, 0x8d86f5, 0xb58a5f],
    tail: rgb(0x14_78_9c),
    darkening: 0.0,
};

const DAY: Theme = Theme {
    sky_top: rgb(0xfb_f8_ec),
    sky_bottom: rgb(0xe3_ee_d5),
    leaf: rgb(0x7f_b8_73),
    floor: rgb(0xf3_f1_dc),
    chequer: rgb(0xea_e9_cf),
    dark: BLACK,
    grid: rgb(0xcf_cf_ae),
    wall: rgb(0x8f_86_78),
    hazard: rgb(0xa8_32_82),
    panel: rgb(0xff_fd_f6),
    control: rgb(0xff_ff_ff),
    outline: rgb(0xa9_b8_9c),
    ink: rgb(0x1b_2a_22),
    quiet: rgb(0x4d_62_55),
    accent: rgb(0x27_78_2c),
    gold: rgb(0x93_60_00),
    red: rgb(0xc9_2f_27),
    snakes: [0x3f9c35, 0x2377cf, 0xd96f0b, 0xa544c4, 0x7d8288, 0xd63a58, 0x5a4fd6, 0x91613a],
    tail: rgb(0x0b_33_5c),
    darkening: 0.2,
};

const CONTRAST: Theme = Theme {
    sky_top: rgb(0),
    sky_bottom: rgb(0),
    leaf: rgb(0),
    floor: rgb(0x14_14_14),
    chequer: rgb(0x1c_1c_1c),
    dark: rgb(0),
    grid: rgb(0x55_55_55),
    wall: WHITE,
    hazard: rgb(0xff_5c_d6),
    panel: rgb(0),
    control: rgb(0),
    outline: WHITE,
    ink: WHITE,
    quiet: rgb(0xe0_e0_e0),
    accent: rgb(0xff_ee_00),
    gold: rgb(0xff_d1_3d),
    red: rgb(0xff_6b_61),
    snakes: [0x4dff3d, 0x6bdcff, 0xffb52e, 0xf5a3ff, 0xffffff, 0xffa3a3, 0xc7bfff, 0xe6c28c],
    tail: rgb(0x4d_b0_ff),
    darkening: 0.0,
};

impl Theme {
    /// The theme that the player chose. The first snake swaps colours with the snake that has the
    /// player's colour.
    pub fn of(settings: &Settings) -> Self {
        let mut theme = match settings.theme {
            ThemeName::Night => NIGHT,
            ThemeName::Day => DAY,
            ThemeName::HighContrast => CONTRAST,
        };
        theme.snakes.swap(0, settings.snake_colour as usize);
        theme
    }

    pub fn snake(&self, index: usize) -> Colour {
        rgb(self.snakes[index % self.snakes.len()])
    }

    pub fn portal(&self, index: usize) -> Colour {
        const PORTALS: [u32; 5] = [0x5fe0e8, 0xf58ad0, 0xffd15c, 0xa99bff, 0xff9b6b];
        self.deepened(rgb(PORTALS[index % PORTALS.len()]))
    }

    /// Darkens the colour of a food or a portal, as far as this floor needs.
    pub fn deepened(&self, colour: Colour) -> Colour {
        colour.mixed(BLACK, self.darkening)
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.ink,
            Tone::Quiet => self.quiet,
            Tone::Good => self.accent,
            Tone::Bad => self.red.mixed(self.ink, 0.15),
            Tone::Gold => self.gold,
        }
    }
}
