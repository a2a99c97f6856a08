//! Controls and words that several screens share.

pub mod board_layout;
pub mod game_panel;
pub mod preference;
pub mod records;
pub mod sharing;
pub mod steering;
