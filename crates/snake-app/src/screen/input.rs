//! Keys and the pointer, as a screen gets them.

use crate::{
    platform::Key,
    profile::Role,
    session::Hand,
    ui::{Area, Viewport},
};
use snake_core::Direction;

#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Key,
    /// What the player has bound it to.
    pub role: Option<Role>,
    /// Whether the page's surface has the focus.
    pub is_on_surface: bool,
}

impl KeyPress {
    /// The way that an arrow, or a letter that steers, points.
    pub fn direction(self) -> Option<Direction> {
        match (self.key, self.role) {
            (Key::Arrow(direction), _) => Some(direction),
            (_, Some(Role::Up)) => Some(Direction::Up),
            (_, Some(Role::Left)) => Some(Direction::Left),
            (_, Some(Role::Down)) => Some(Direction::Down),
            (_, Some(Role::Right)) => Some(Direction::Right),
            _ => None,
        }
    }

    /// The half of the keyboard that it is on.
    pub fn hand(self) -> Hand {
        if matches!(self.key, Key::Arrow(_)) { Hand::Right } else { Hand::Left }
    }
}

/// What the pointer does on a surface, such as the editor's board or a replay's slider.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointing {
    Hover,
    Press,
    /// It has moved with its button down, perhaps off the surface.
    Drag,
}

/// Where the pointer is. Both it and the surface are in the page's units.
#[derive(Clone, Copy)]
pub struct Spot {
    pub pointer: (f32, f32),
    pub surface: Area,
    pub viewport: Viewport,
}
