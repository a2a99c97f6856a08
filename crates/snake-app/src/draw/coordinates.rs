//! The numbers of a board's columns and rows, beside its frame.

use super::canvas::{Canvas, FRAME_WIDTH};
use super::text::Style;
use crate::ui::{Area, Coordinates};

const TEXT_SIZE: f32 = 13.0;
/// The least space between two numbers.
const SPACING: f32 = 5.0;

/// Numbers the columns under the board, and the rows on its left.
pub fn draw(canvas: &mut Canvas, coordinates: &Coordinates) {
    let Coordinates { room, columns, rows, is_y_up } = *coordinates;
    // The board lies on whole pixels, so this is worked out in those.
    let room_in_pixels = canvas.area_in_pixels(room);
    let scale = room_in_pixels.w / room.w;
    let (cell, board) = room_in_pixels.fit_board((columns, rows));
    let mut canvas = canvas.in_pixels();
    let style = Style::new(TEXT_SIZE * scale, canvas.theme.ink);
    let frame = FRAME_WIDTH * scale;
    let spacing = SPACING * scale;

    let width = style.width(&(columns - 1).to_string()) + spacing;
    let height = TEXT_SIZE * scale + spacing;
    for x in (0..columns).step_by(stride(cell, width)) {
        let centre = board.x + (x as f32 + 0.5) * cell;
        let area = Area::new(centre - width / 2.0, board.y + board.h + frame, width, height);
        canvas.text(&x.to_string(), area, style);
    }

    let margin = Coordinates::MARGIN * scale;
    for y in (0..rows).step_by(stride(cell, height)) {
        let row = if is_y_up { rows - 1 - y } else { y };
        let centre = board.y + (row as f32 + 0.5) * cell;
        let width = margin - frame;
        let area = Area::new(board.x - margin - frame, centre - height / 2.0, width, height);
        canvas.text(&y.to_string(), area, style.right());
    }
}

/// The cells from one number to the next, if each number needs this much room.
fn stride(cell: f32, needed: f32) -> usize {
    let round_numbers = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    round_numbers.into_iter().find(|&cells| cells as f32 * cell >= needed).unwrap_or(1_000)
}
