//! The parts of a picture by themselves, for a level editor, a legend or a list of players.
//!
//! Unless it says otherwise, each function takes a canvas whose unit is a cell. A snake's
//! [index](SnakeId::index) gives it its colour and its markings.

use super::{
    Scene, effects::effects, figure::Figure, food::foods, food_shapes::APPLE, pieces::pieces,
    skin::Skin, snake::snakes,
};
use crate::{Canvas, Motion, Shape, Xy};
use snake_core::{AnyGame, Edges, SnakeId};

pub use super::floor::{grid_lines, portal, walls};

/// Draws a scene's pieces, foods, snakes and effects, with no floor, walls or portals under them.
pub fn figures(canvas: &mut Canvas, scene: &Scene) {
    let canvas = &mut scene.on_board(canvas);
    pieces(canvas, scene);
    foods(canvas, scene);
    snakes(canvas, scene);
    effects(canvas, scene);
}

/// Draws a frame round a board: solid where the edges kill, and dashed where they wrap.
///
/// The canvas's unit is a pixel. So the board's top left `corner`, its `size`, the side of a `cell`
/// and the `width` of the frame are all in pixels.
pub fn frame(canvas: &mut Canvas, corner: Xy, size: Xy, cell: f32, edges: Edges, width: f32) {
    let (x, y) = corner;
    let (w, h) = size;
    let shape = Shape::rounded((x - width / 2.0, y - width / 2.0), (w + width, h + width), width);
    let colour = canvas.theme.outline.mixed(canvas.theme.wall, 0.5);
    if edges == Edges::Wrap {
        let dash_length = cell.max(6.0) / 2.0;
        canvas.fill(shape.dashed(dash_length).band(width * 0.7, 1.0), colour);
    } else {
        canvas.stroke(shape, width, colour);
    }
}

/// Draws an apple that is centred on the origin.
pub fn apple(canvas: &mut Canvas) {
    APPLE.in_theme(canvas.theme).draw(canvas);
}

/// Draws a head that is centred on the origin, and faces along the x axis.
pub fn head(canvas: &mut Canvas, snake_index: usize) {
    Skin::of(snake_index, canvas.theme).head(canvas, 0.6);
}

/// Draws a small snake to stand beside a player's name. It is about 28 units long and 14 high, from
/// the middle of its left side.
pub fn badge(canvas: &mut Canvas, (x, y): Xy, snake_index: usize, is_alive: bool) {
    let mut skin = Skin::of(snake_index, canvas.theme);
    if !is_alive {
        skin = skin.dead(1.0, canvas.theme);
    }
    canvas.fill(Shape::rounded((x, y - 5.0), (22.0, 10.0), 5.0), skin.colour);
    canvas.at((x + 7.0, y), 15.0).fill(skin.marking(), Skin::marking_on(skin.colour));
    skin.head(&mut canvas.at((x + 20.0, y), 13.0), 0.0);
}

/// Draws one of a game's snakes where it lies, with its tongue out.
pub fn snake(canvas: &mut Canvas, game: &AnyGame, snake: SnakeId) {
    if let Some(line) = Motion::new(game).line(snake, 1.0) {
        let mut figure = Figure::new(game, &line, None, 0.0);
        figure.tongue = 1.0;
        figure.draw(canvas, game, Skin::of(snake.index(), canvas.theme));
    }
}
