//! Keys and the pointer, as a screen gets them.

use crate::{
    platform::Key,
    profile::Role,
    session::Controller,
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
    /// The number of the gamepad that it came from.
    pub gamepad: Option<usize>,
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

    /// Whose it is. Enter goes with the arrows, and Space with the letters.
    pub fn controller(self) -> Controller {
        match (self.gamepad, self.key) {
            (Some(number), _) => Controller::Gamepad(number),
            (None, Key::Arrow(_) | Key::Enter) => Controller::Right,
            (None, _) => Controller::Left,
        }
    }
}

/// What the pointer does on a surface, such as the editor's board or a replay's slider.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    Hover,
    Press,
    /// It has moved with its button down, perhaps off the surface.
    Drag,
    /// A second finger has come down, so the first was not meant to draw.
    BeginPinch,
    /// Two fingers have moved, and the pointer is midway between them. They are this many times as
    /// far apart as they were.
    Pinch(f32),
    /// The wheel asks for this many times the zoom.
    Zoom(f32),
}

/// Where the pointer is. Both it and the surface are in the page's units.
#[derive(Clone, Copy)]
pub struct Spot {
    pub pointer: (f32, f32),
    pub surface: Area,
    pub viewport: Viewport,
}
