//! The editor's board, with its faults and its cursor.

use super::{
    board,
    canvas::{Canvas, polyline, rounded},
    floor::{grid_lines, portal, square, walls},
    food_shapes::FRUITS,
    skin::Skin,
    spine::{centre, vector},
    stamp::Stamp,
};
use crate::{
    editor::{Editor, Piece, Review},
    ui::{Area, SMALLEST_SHAPE},
};

pub fn sketch(canvas: &mut Canvas, area: Area, editor: &Editor, is_focused: bool) {
    let (sketch, theme, scale) = (editor.sketch(), canvas.theme, canvas.pixels_per_unit());
    let ((cell, area), (columns, rows)) =
        (canvas.area_in_pixels(area).fit_board(sketch.size()), sketch.size());
    let mut canvas = canvas.in_pixels();
    board::frame(&mut canvas, area, cell, sketch.rules().edges, 4.0 * scale);
    canvas.block(area, theme.floor[0]);
    let canvas = &mut canvas.at((area.x, area.y), cell);
    if cell >= SMALLEST_SHAPE {
        grid_lines(canvas, (columns, rows));
        walls(
            canvas,
            sketch.pieces().filter_map(|(at, piece)| (piece == Piece::Wall).then_some(at)),
        );
    }
    let mut snakes = (0..).map(|index| Skin::of(index, theme));
    for (at, piece) in sketch.pieces() {
        match piece {
            Piece::Wall if cell < SMALLEST_SHAPE => canvas.block(square(at), theme.wall),
            Piece::Floor | Piece::Wall => {}
            Piece::Food => {
                FRUITS[0].0(&mut canvas.at(centre(at), 1.0), theme.deepened(FRUITS[0].1))
            }
            Piece::Portal(digit) => portal(canvas, at, digit),
            Piece::Start(facing) => {
                let mut canvas = canvas.at(centre(at), 0.8).facing(vector(facing));
                snakes.next().inspect(|skin| skin.head(&mut canvas, 0.6));
            }
        }
    }
    let ring = |at| rounded(square(at).inset(-0.04, -0.04), 0.2);
    let width = (2.5 * scale / cell).max(0.09);
    match editor.review() {
        Review::Playable { sealed, .. } => {
            let cross = Stamp::new(cell.ceil(), cell, |canvas, colour| {
                for side in [-0.24, 0.24] {
                    canvas.stroke(polyline([(side, -0.24), (-side, 0.24)]), 0.12, colour);
                }
            });
            sealed.iter().for_each(|&at| cross.press(canvas, centre(at), theme.red));
        }
        Review::Faulty { at, .. } => canvas.stroke(at.and_then(ring), 2.0 * width, theme.red),
    }
    if is_focused {
        canvas.stroke(
            ring(editor.cursor()),
            width,
            if editor.is_pen_down() { theme.gold } else { theme.ink },
        );
    }
}
