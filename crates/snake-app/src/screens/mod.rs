//! The screens. Each has its own state, its own `Action` and its own page; see [`crate::screen`].
//! `your_data` is a short one to start reading from.

mod custom;
pub mod editor;
mod keys;
mod lobby;
mod modes;
pub mod online;
pub mod own_game;
mod parts;
pub mod play;
pub mod replay;
pub mod saved_games;
mod scores;
mod settings;
pub mod shared_game;
pub mod title;
mod top_ten;
mod your_data;
