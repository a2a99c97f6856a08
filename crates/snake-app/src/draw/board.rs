//! A board in its frame.

use super::{
    canvas::{Canvas, rounded, rows_of},
    effects::{effects, impacts},
    floor::floor,
    food::foods,
    lantern::darken,
    snake::snakes,
};
use crate::{scene::Scene, ui::Area};
use snake_core::Edges;
use tiny_skia::{Pixmap, Stroke, StrokeDash};

/// Keeps the picture of the floor from frame to frame.
#[derive(Default)]
pub struct BoardView(Option<Layers>);

struct Layers {
    key: (u64, f32, bool),
    floor: Pixmap,
    /// The board is drawn apart, so that its sides cut off whatever crosses them.
    scratch: Pixmap,
}

pub fn pieces(canvas: &mut Canvas, scene: &Scene) {
    foods(canvas, scene);
    snakes(canvas, scene);
    effects(canvas, scene);
}

/// Solid where the edges kill, and dashed where they wrap.
pub fn frame(canvas: &mut Canvas, board: Area, cell: f32, edges: Edges, width: f32) {
    let path = rounded(board.inset(-width / 2.0, -width / 2.0), width);
    let colour = canvas.theme.outline.mixed(canvas.theme.wall, 0.5);
    if edges == Edges::Wrap {
        let dash = StrokeDash::new(vec![cell.max(6.0) / 2.0; 2], 0.0);
        let dashes = path.zip(dash).and_then(|(path, dash)| path.dash(&dash, 1.0));
        let stroke = Stroke { width: width * 0.7, ..Stroke::default() };
        canvas.fill(dashes.and_then(|path| path.stroke(&stroke, 1.0)), colour);
    } else {
        canvas.stroke(path, width, colour);
    }
}

impl BoardView {
    /// `canvas` and `room` are in pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, room: Area) {
        let ((cell, board), theme) = (room.fit_board(scene.size()), canvas.theme);
        let key = (scene.animation.terrain_id, cell, scene.grid_lines);
        self.0.take_if(|layers| layers.key != key);
        let Layers { floor, scratch, .. } = self.0.get_or_insert_with(|| {
            let floor = floor(scene, cell, theme);
            Layers { key, scratch: floor.clone(), floor }
        });
        scratch.data_mut().copy_from_slice(floor.data());
        pieces(&mut Canvas::new(scratch, theme).at((0.0, 0.0), cell), scene);
        darken(scratch, scene, cell, theme.dark);

        let sources = scratch.pixels().chunks_exact(scratch.width() as usize);
        for (row, source) in rows_of(board, canvas.pixmap).zip(sources) {
            canvas.pixmap.pixels_mut()[row.clone()].copy_from_slice(&source[..row.len()]);
        }
        impacts(&mut canvas.at((board.x, board.y), cell), scene);
    }
}
