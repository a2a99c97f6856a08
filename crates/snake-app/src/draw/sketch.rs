//! The editor's board, with its faults and its cursor.

use super::{
    board::{self, FRAME_WIDTH},
    canvas::Canvas,
    floor::{grid_lines, portal, square, walls},
    food_shapes::APPLE,
    paths::{centre, rounded, vector},
    skin::Skin,
    stamp::Stamp,
};
use crate::{
    editor::{Editor, Piece, Review, Sketch},
    ui::{Area, SMALLEST_SHAPE},
};
use snake_core::Pos;
use tiny_skia::Path;

pub fn sketch(canvas: &mut Canvas, area: Area, editor: &Editor, is_focused: bool) {
    let theme = canvas.theme;
    let sketch = editor.sketch();
    let scale = canvas.pixels_per_unit();
    let (cell, board) = canvas.area_in_pixels(area).fit_board(sketch.size());
    let mut canvas = canvas.in_pixels();
    board::frame(&mut canvas, board, cell, sketch.rules().edges, FRAME_WIDTH * scale);
    canvas.block(board, theme.floor);

    let canvas = &mut canvas.at((board.x, board.y), cell);
    pieces(canvas, sketch, cell);
    let ring_width = (2.5 * scale / cell).max(0.09);
    match editor.review() {
        Review::Playable { sealed, .. } => cross_out(canvas, sealed, cell),
        Review::Faulty { at, .. } => canvas.stroke(at.and_then(ring), 2.0 * ring_width, theme.red),
    }
    if is_focused {
        let colour = if editor.is_pen_down() { theme.gold } else { theme.ink };
        canvas.stroke(ring(editor.cursor()), ring_width, colour);
    }
}

fn pieces(canvas: &mut Canvas, sketch: &Sketch, cell: f32) {
    let theme = canvas.theme;
    let is_tiny = cell < SMALLEST_SHAPE;
    if !is_tiny {
        grid_lines(canvas, sketch.size());
        let wall_cells = sketch.pieces().filter(|&(_, piece)| piece == Piece::Wall);
        walls(canvas, wall_cells.map(|(at, _)| at));
    }
    let mut starts = 0;
    for (at, piece) in sketch.pieces() {
        match piece {
            Piece::Wall if is_tiny => canvas.block(square(at), theme.wall),
            Piece::Floor | Piece::Wall => {}
            Piece::Food => APPLE.in_theme(theme).draw(&mut canvas.at(centre(at), 1.0)),
            Piece::Portal(digit) => portal(canvas, at, digit),
            Piece::Start(facing) => {
                let mut canvas = canvas.at(centre(at), 0.8).facing(vector(facing));
                Skin::of(starts, theme).head(&mut canvas, 0.6);
                starts += 1;
            }
        }
    }
}

fn cross_out(canvas: &mut Canvas, cells: &[Pos], cell: f32) {
    let cross = Stamp::new(cell.ceil(), cell, |canvas, colour| {
        for side in [-0.24, 0.24] {
            canvas.line(&[(side, -0.24), (-side, 0.24)], 0.12, colour);
        }
    });
    for &at in cells {
        cross.press(canvas, centre(at), canvas.theme.red);
    }
}

/// An outline just outside a cell.
fn ring(at: Pos) -> Option<Path> {
    rounded(square(at).inset(-0.04, -0.04), 0.2)
}
