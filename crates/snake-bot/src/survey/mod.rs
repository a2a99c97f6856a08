//! Searches of one position, in which a body's cell opens once its tail will have passed.

mod flood;
mod food;
mod forage;
mod look;
mod marks;
mod scratch;
mod terrain;

pub(crate) use flood::{FULL_SIGHT, Room, Survey};
pub(crate) use food::{nearest_food, poison_at, worth};
pub(crate) use forage::{Objective, Path};
pub(crate) use look::{
    food_ahead, food_at, nearest_rival, risk, sound_moves, target, wins_head_on,
};
pub(crate) use scratch::Scratch;
