//! The settings that are one of a few named values. They are stored by name, so each only ever gains
//! values.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Night,
    Day,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Night, Self::Day, Self::HighContrast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Day => "day",
            Self::HighContrast => "high contrast",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SnakeColour {
    Green,
    Blue,
    Orange,
    Violet,
    Silver,
    Rose,
    Indigo,
    Brown,
}

impl SnakeColour {
    pub const ALL: [Self; 8] = {
        use SnakeColour::*;
        [Green, Blue, Orange, Violet, Silver, Rose, Indigo, Brown]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Violet => "violet",
            Self::Silver => "silver",
            Self::Rose => "rose",
            Self::Indigo => "indigo",
            Self::Brown => "brown",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Frantic,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Frantic];

    /// The speed as a percentage of a mode's pace.
    pub fn percent(self) -> u16 {
        match self {
            Self::Slow => 70,
            Self::Normal => 100,
            Self::Fast => 140,
            Self::Frantic => 200,
        }
    }

    pub fn of_percent(percent: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.percent() == percent)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Frantic => "frantic",
        }
    }
}

/// How a person steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SteeringStyle {
    /// A key or a swipe names the way to go.
    FourWays,
    /// As that, with four buttons on the screen too.
    Pad,
    /// Two keys or two taps turn the snake to its own left and right.
    LeftAndRight,
}

impl SteeringStyle {
    pub const ALL: [Self; 3] = [Self::FourWays, Self::Pad, Self::LeftAndRight];

    pub fn name(self) -> &'static str {
        match self {
            Self::FourWays => "four ways",
            Self::Pad => "pad",
            Self::LeftAndRight => "left, right",
        }
    }
}
