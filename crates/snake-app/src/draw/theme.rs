//! The colours of each theme: the board's, and those of the menus round it.

use crate::{
    profile::{Settings, ThemeName},
    ui::Tone,
};
use snake_view::{Colour, Theme as BoardTheme};

const fn rgb(hex: u32) -> Colour {
    Colour::rgb(hex)
}

pub const BLACK: Colour = rgb(0x08_12_14);
pub const WHITE: Colour = rgb(0xff_ff_ff);
/// The colour of notices, in every theme.
pub const AMBER: Colour = rgb(0xff_d1_5c);

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    /// Its snakes are in the order of [`SnakeColour`](crate::profile::SnakeColour).
    pub board: BoardTheme,
    pub sky_top: Colour,
    pub sky_bottom: Colour,
    pub leaf: Colour,
    pub panel: Colour,
    pub control: Colour,
    pub accent: Colour,
    pub outline: Colour,
    /// The colour of ordinary text.
    pub ink: Colour,
    /// The colour of text that matters less.
    pub quiet: Colour,
    pub gold: Colour,
    pub red: Colour,
}

pub const NIGHT: Theme = Theme {
    board: BoardTheme::NIGHT,
    sky_top: BLACK,
    sky_bottom: rgb(0x12_2a_2b),
    leaf: rgb(0x2c_6e_4f),
    panel: rgb(0x0c_1b_1d),
    control: rgb(0x1b_36_38),
    accent: rgb(0x8b_dc_5e),
    outline: BoardTheme::NIGHT.outline,
    ink: BoardTheme::NIGHT.ink,
    quiet: BoardTheme::NIGHT.quiet,
    gold: BoardTheme::NIGHT.gold,
    red: BoardTheme::NIGHT.red,
};

const DAY: Theme = Theme {
    board: BoardTheme::DAY,
    sky_top: rgb(0xfb_f8_ec),
    sky_bottom: rgb(0xe3_ee_d5),
    leaf: rgb(0x7f_b8_73),
    panel: rgb(0xff_fd_f6),
    control: rgb(0xff_ff_ff),
    accent: rgb(0x27_78_2c),
    outline: BoardTheme::DAY.outline,
    ink: BoardTheme::DAY.ink,
    quiet: BoardTheme::DAY.quiet,
    gold: BoardTheme::DAY.gold,
    red: BoardTheme::DAY.red,
};

const HIGH_CONTRAST: Theme = Theme {
    board: BoardTheme::HIGH_CONTRAST,
    sky_top: rgb(0),
    sky_bottom: rgb(0),
    leaf: rgb(0),
    panel: rgb(0),
    control: rgb(0),
    accent: rgb(0xff_ee_00),
    outline: BoardTheme::HIGH_CONTRAST.outline,
    ink: BoardTheme::HIGH_CONTRAST.ink,
    quiet: BoardTheme::HIGH_CONTRAST.quiet,
    gold: BoardTheme::HIGH_CONTRAST.gold,
    red: BoardTheme::HIGH_CONTRAST.red,
};

impl Theme {
    /// The theme that the player chose. The first snake swaps colours with the snake that has the
    /// player's colour.
    pub fn of(settings: &Settings) -> Self {
        let mut theme = match settings.theme {
            ThemeName::Night => NIGHT,
            ThemeName::Day => DAY,
            ThemeName::HighContrast => HIGH_CONTRAST,
        };
        theme.board.snakes.swap(0, settings.snake_colour as usize);
        theme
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
