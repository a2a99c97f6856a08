//! All that a picture shows.

use super::{Animation, Looks};
use crate::{Canvas, points::ORIGIN};
use snake_core::{AnyGame, FoodLook, Input, Mode, Pos, SnakeId};

/// One moment of a game, ready to draw. Start from [`Scene::new`], and change its fields.
#[derive(Clone, Debug)]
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
    #[doc(alias = "fog")]
    pub lantern: Option<u32>,
    /// Each snake's next input, toward which its head turns at once. It may be empty.
    pub next_inputs: Vec<Input>,
    /// The snakes that have an arrow to show which way they will set off.
    pub arrows: Vec<SnakeId>,
    /// The animation of another game on the same board, whose first snake is drawn faintly.
    pub ghost: Option<&'a Animation>,
    /// Turns the board a quarter clockwise, so that a wide one fits a tall screen. Its left side is
    /// then at the top. Foods, pieces and numbers stay upright.
    #[doc(alias("rotate", "portrait"))]
    pub is_turned: bool,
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
            is_turned: false,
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

    /// The picture's columns and rows, which are the board's unless it is turned.
    pub fn size(&self) -> (i32, i32) {
        let (width, height) = (self.game.width(), self.game.height());
        if self.is_turned { (height, width) } else { (width, height) }
    }

    /// Given a canvas in the picture's cells, this gives one in the board's.
    pub(super) fn on_board<'c>(&self, picture: &'c mut Canvas) -> Canvas<'c> {
        if self.is_turned {
            picture.at((self.game.height() as f32, 0.0), 1.0).turned()
        } else {
            picture.at(ORIGIN, 1.0)
        }
    }

    /// The row of the picture in which a cell of the board lies.
    pub(super) fn row_of(&self, at: Pos) -> i32 {
        if self.is_turned { at.x } else { at.y }
    }
}
