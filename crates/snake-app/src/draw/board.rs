//! A board in its frame.

use super::{
    canvas::{Canvas, bounds, pixmap, rows_of},
    effects::{effects, impacts},
    floor::floor,
    food::foods,
    lantern::darken,
    paths::{ORIGIN, rounded},
    snake::snakes,
    theme::NIGHT,
};
use crate::{
    scene::{Animation, Scene},
    ui::Area,
};
use snake_core::{AnyGame, Edges, Mode};
use tiny_skia::{Path, Pixmap, Stroke, StrokeDash};

/// The width of a full-sized board's frame, in the page's units.
pub const FRAME_WIDTH: f32 = 4.0;

/// A game's board by itself, about 640 pixels long. Its sides are even, as video needs, where they can be.
pub fn picture(game: &AnyGame, mode: &Mode) -> Pixmap {
    const LENGTH: i32 = 640;
    const LARGEST_CELL: i32 = 32;
    let longest_side = game.width().max(game.height());
    let even_cell = LENGTH / 2 / longest_side * 2;
    let cell = even_cell.clamp(1, LARGEST_CELL);
    let mut image = pixmap((game.width() * cell) as u32, (game.height() * cell) as u32);
    let room = bounds(&image);
    let animation = Animation::new(game);
    let scene = Scene::at_rest(game, &animation, mode);
    BoardView::default().draw(&mut Canvas::new(&mut image, &NIGHT), &scene, room);
    image
}

/// Draws all that moves on a board, on a canvas whose unit is a cell.
pub fn pieces(canvas: &mut Canvas, scene: &Scene) {
    foods(canvas, scene);
    snakes(canvas, scene);
    effects(canvas, scene);
}

/// Draws the frame round a board: solid where the edges kill, and dashed where they wrap.
pub fn frame(canvas: &mut Canvas, board: Area, cell: f32, edges: Edges, width: f32) {
    let path = rounded(board.inset(-width / 2.0, -width / 2.0), width);
    let colour = canvas.theme.outline.mixed(canvas.theme.wall, 0.5);
    if edges == Edges::Wrap {
        let dash_length = cell.max(6.0) / 2.0;
        canvas.fill(dashes(path, dash_length, width * 0.7), colour);
    } else {
        canvas.stroke(path, width, colour);
    }
}

/// The outlines of square dashes along a path, with gaps as long as the dashes.
fn dashes(path: Option<Path>, length: f32, width: f32) -> Option<Path> {
    let pattern = StrokeDash::new(vec![length, length], 0.0)?;
    let stroke = Stroke { width, ..Stroke::default() };
    path?.dash(&pattern, 1.0)?.stroke(&stroke, 1.0)
}

/// Draws a board, and keeps the picture of its floor from frame to frame.
#[derive(Default)]
pub struct BoardView {
    layers: Option<Layers>,
}

struct Layers {
    key: FloorKey,
    floor: Pixmap,
    /// The board is drawn here first, so that its sides cut off whatever crosses them.
    scratch: Pixmap,
}

/// All that the picture of the floor depends on.
#[derive(Clone, Copy, PartialEq)]
struct FloorKey {
    terrain_id: u64,
    cell: f32,
    grid_lines: bool,
}

impl BoardView {
    /// Draws the board in the middle of `room`. The canvas and the room are in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, room: Area) {
        let theme = canvas.theme;
        let (cell, board) = room.fit_board(scene.size());
        let terrain_id = scene.animation.terrain_id;
        let key = FloorKey { terrain_id, cell, grid_lines: scene.grid_lines };
        self.layers.take_if(|layers| layers.key != key);
        let Layers { floor, scratch, .. } = self.layers.get_or_insert_with(|| {
            let floor = floor(scene, cell, theme);
            Layers { key, scratch: floor.clone(), floor }
        });
        scratch.data_mut().copy_from_slice(floor.data());
        pieces(&mut Canvas::new(scratch, theme).at(ORIGIN, cell), scene);
        darken(scratch, scene, cell, theme.dark);

        let sources = scratch.pixels().chunks_exact(scratch.width() as usize);
        for (row, source) in rows_of(board, canvas.pixmap).zip(sources) {
            let visible = &source[..row.len()];
            canvas.pixmap.pixels_mut()[row].copy_from_slice(visible);
        }
        impacts(&mut canvas.at((board.x, board.y), cell), scene);
    }
}
