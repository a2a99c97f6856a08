//! All that a picture shows.

use super::{Animation, Looks};
use snake_core::{AnyGame, FoodLook, Input, Mode, SnakeId};

/// One moment of a game, ready to draw.
#[derive(Clone)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The game, after its latest turn.
    pub game: &'a AnyGame,
    /// The animation that has followed that game.
    pub animation: &'a Animation,
    /// How the host's pieces look.
    pub looks: &'a Looks,
    /// How the first kind of food looks.
    pub food_look: FoodLook,
    /// Whether the floor has lines between its cells. Without them it is chequered.
    pub grid_lines: bool,
    /// Leaves the board dark, except for this many cells round each head.
    pub lantern: Option<u32>,
    /// Each snake's next input, toward which its head turns at once. It may be empty.
    pub next_inputs: Vec<Input>,
    /// The snakes that have an arrow to show which way they will set off.
    pub arrows: Vec<SnakeId>,
    /// The animation of another game on the same board, whose first snake is drawn faintly.
    pub ghost: Option<&'a Animation>,
}

impl<'a> Scene<'a> {
    /// A scene with apples on a chequered floor, in full light, and with no looks for pieces.
    pub fn new(game: &'a AnyGame, animation: &'a Animation) -> Self {
        static NO_LOOKS: Looks = Looks::new();
        Self {
            game,
            animation,
            looks: &NO_LOOKS,
            food_look: FoodLook::Apple,
            grid_lines: false,
            lantern: None,
            next_inputs: Vec::new(),
            arrows: Vec::new(),
            ghost: None,
        }
    }

    /// Takes a mode's hints: its look of food, its grid lines and its lantern.
    pub fn with_mode(self, mode: &Mode) -> Self {
        Self {
            food_look: mode.food_look,
            grid_lines: mode.grid_lines,
            lantern: mode.lantern,
            ..self
        }
    }

    /// The board's columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.game.width(), self.game.height())
    }
}
