//! What is drawn of a game: its board, the animation on it, and the words above it.

mod animation;

pub use animation::{Animation, Burst, BurstKind, Corpse};

use snake_core::{AnyGame, FoodLook, Game, Input, Mode};

/// One moment of a game, ready to draw.
pub struct Scene<'a> {
    pub game: &'a AnyGame,
    pub animation: &'a Animation,
    pub food_look: FoodLook,
    pub grid_lines: bool,
    pub lantern: Option<u32>,
    /// The part of a tick that has passed, or `None` at rest.
    pub glide: Option<f32>,
    /// Each snake's next input, toward which its head turns at once. It may be empty.
    pub next_turns: Vec<Input>,
    /// The snakes that have an arrow to show which way they will set off.
    pub arrows: Vec<usize>,
    /// An earlier game on the same seed, of which only the first snake is drawn.
    pub ghost: Option<Box<Scene<'a>>>,
    pub bar: Option<Bar>,
}

impl<'a> Scene<'a> {
    /// A scene with nothing in motion, and no bar.
    pub fn at_rest(game: &'a AnyGame, animation: &'a Animation, mode: &Mode) -> Self {
        Self {
            game,
            animation,
            food_look: mode.food_look,
            grid_lines: mode.grid_lines,
            lantern: mode.lantern,
            glide: None,
            next_turns: Vec::new(),
            arrows: Vec::new(),
            ghost: None,
            bar: None,
        }
    }

    /// The board's columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.game.width(), self.game.height())
    }
}

/// The words beside the board.
#[derive(Default)]
pub struct Bar {
    pub title: String,
    pub detail: String,
    /// For each snake.
    pub names: Vec<String>,
    /// For each snake, as it was when last alive.
    pub lengths: Vec<u64>,
    /// The rounds that each snake has won, once any has been played.
    pub wins: Vec<u32>,
    pub best: Option<i32>,
    /// The ghost's score on this move.
    pub ghost: Option<i32>,
    pub race: Option<RaceToGoal>,
}

impl Bar {
    /// The most snakes that it has a line for.
    pub const MOST_LISTED: usize = 8;
}

/// How a lone snake is doing on its way to a goal, where fewer moves are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceToGoal {
    pub moves: u64,
    /// The record, if the goal has ever been reached.
    pub fewest_moves: Option<u64>,
}

/// A game that stands still, as a picture on a menu.
pub struct Preview {
    game: Game,
    animation: Animation,
}

impl Preview {
    pub fn new(game: Game) -> Self {
        Self { animation: Animation::new(&game), game }
    }

    pub fn scene(&self, mode: &Mode) -> Scene<'_> {
        Scene::at_rest(&self.game, &self.animation, mode)
    }
}
