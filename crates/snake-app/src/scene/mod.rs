//! What is drawn of a game: its board, the animation on it, and the words above it.

mod animation;

pub use animation::{Animation, Burst, BurstKind, Corpse, shown_length};

use snake_core::{AnyGame, FoodLook, Input, Mode};

/// One moment of a game, ready to draw.
pub struct Scene<'a> {
    pub game: &'a AnyGame,
    pub animation: &'a Animation,
    pub food_look: FoodLook,
    pub grid_lines: bool,
    pub lantern: Option<u32>,
    /// The part of a tick that has passed, or `None` at rest.
    pub glide: Option<f32>,
    /// The first snakes' next inputs, toward which their heads turn at once.
    pub next_turns: Vec<Input>,
    /// How many of the first snakes have an arrow that shows which way they will set off.
    pub arrows: usize,
    /// An earlier game on the same seed, of which only the first snake is drawn.
    pub ghost: Option<Box<Scene<'a>>>,
    pub bar: Option<Bar>,
}

/// The words beside the board.
#[derive(Default)]
pub struct Bar {
    pub title: String,
    pub detail: String,
    pub names: Vec<String>,
    /// The rounds that each snake has won, once any has been played.
    pub wins: Vec<u32>,
    pub best: Option<i32>,
    /// The ghost's score on this move.
    pub ghost: Option<i32>,
    /// In a race to a goal: the moves so far, and the fewest that it has been reached in.
    pub moves: Option<(u64, Option<u64>)>,
}

impl<'a> Scene<'a> {
    /// In cells.
    pub fn size(&self) -> (i32, i32) {
        (self.game.width(), self.game.height())
    }

    /// With nothing in motion, and no bar.
    pub fn at_rest(game: &'a AnyGame, animation: &'a Animation, mode: &Mode) -> Self {
        let &Mode { food_look, grid_lines, lantern, .. } = mode;
        let (glide, next_turns, bar) = (None, Vec::new(), None);
        Self {
            game,
            animation,
            food_look,
            grid_lines,
            lantern,
            glide,
            next_turns,
            arrows: 0,
            ghost: None,
            bar,
        }
    }
}
