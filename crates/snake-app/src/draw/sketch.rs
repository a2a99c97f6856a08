//! The editor's board, with its faults and its cursor.

use super::canvas::{Canvas, FRAME_WIDTH, rounded};
use crate::{
    editor::{Editor, Piece, Review, Sketch},
    ui::{Area, SMALLEST_SHAPE},
};
use snake_core::Pos;
use snake_view::{Shape, parts};

/// A board that is zoomed reaches beyond `area`, and the renderer cuts it off there.
pub fn sketch(canvas: &mut Canvas, area: Area, editor: &Editor, is_focused: bool) {
    let theme = canvas.theme;
    let sketch = editor.sketch();
    let scale = canvas.pen.pixels_per_unit();
    let (cell, board) = editor.view.place(canvas.area_in_pixels(area), sketch.size());
    let mut canvas = canvas.in_pixels();
    canvas.frame(board, cell, sketch.rules().edges, FRAME_WIDTH * scale);
    canvas.block(board, theme.board.floor);

    let canvas = &mut canvas.at((board.x, board.y), cell);
    pieces(canvas, sketch, cell);
    let ring_width = (2.5 * scale / cell).max(0.09);
    match editor.review() {
        Review::Playable { sealed, .. } => cross_out(canvas, sealed),
        Review::Faulty { at: Some(at), .. } => {
            canvas.pen.stroke(ring(*at), 2.0 * ring_width, theme.red)
        }
        Review::Faulty { at: None, .. } => {}
    }
    if is_focused {
        let colour = if editor.is_pen_down() { theme.gold } else { theme.ink };
        canvas.pen.stroke(ring(editor.cursor()), ring_width, colour);
    }
}

fn pieces(canvas: &mut Canvas, sketch: &Sketch, cell: f32) {
    let theme = canvas.theme;
    let is_tiny = cell < SMALLEST_SHAPE;
    if !is_tiny {
        parts::grid_lines(&mut canvas.pen, sketch.size());
        let wall_cells = sketch.pieces().filter(|&(_, piece)| piece == Piece::Wall);
        parts::walls(&mut canvas.pen, &Vec::from_iter(wall_cells.map(|(at, _)| at)));
    }
    let mut starts = 0;
    for (at, piece) in sketch.pieces() {
        match piece {
            Piece::Wall if is_tiny => canvas.block(square(at), theme.board.wall),
            Piece::Floor | Piece::Wall => {}
            Piece::Food => parts::apple(&mut canvas.pen.at(square(at).centre(), 1.0)),
            Piece::Portal(digit) => parts::portal(&mut canvas.pen, at, digit),
            Piece::Start(facing) => {
                let (right, down) = facing.offset();
                let pen = canvas.pen.at(square(at).centre(), 0.8);
                parts::head(&mut pen.facing((right as f32, down as f32)), starts);
                starts += 1;
            }
        }
    }
}

fn cross_out(canvas: &mut Canvas, cells: &[Pos]) {
    canvas.pen.stamp(cells, canvas.theme.red, |pen, colour| {
        for side in [-0.24, 0.24] {
            pen.line(&[(side, -0.24), (-side, 0.24)], 0.12, colour);
        }
    });
}

/// The area of a cell, in cells.
fn square(at: Pos) -> Area {
    Area::new(at.x as f32, at.y as f32, 1.0, 1.0)
}

/// An outline just outside a cell.
fn ring(at: Pos) -> Shape {
    rounded(square(at).inset(-0.04, -0.04), 0.2)
}
