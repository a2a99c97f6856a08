//! Sharing out an area among rows and columns.

use super::area::{Area, GAP};

/// The height of rows with gaps between them.
pub fn rows_height(rows: usize, height: f32) -> f32 {
    (height + GAP) * rows as f32 - GAP
}

/// How many things of size `each` fit in `room` with gaps between them, but one at least.
pub fn how_many(room: f32, each: f32) -> usize {
    // Rounding must not lose a thing that fits exactly.
    const TOLERANCE: f32 = 0.01;
    let count = (room + GAP + TOLERANCE) / (each + GAP);
    (count as usize).max(1)
}

/// The first of `rows` equal rows that fill an area.
pub fn first_row(area: Area, rows: usize) -> Area {
    Area { h: (area.h + GAP) / rows as f32 - GAP, ..area }
}

/// `count` equal cells that fill an area, row by row.
pub fn cells(area: Area, columns: usize, count: usize) -> Vec<Area> {
    let first_row = first_row(area, count.div_ceil(columns));
    let cell = |index| first_row.row(index / columns, GAP).column(index % columns, columns, GAP);
    (0..count).map(cell).collect()
}

/// As [`cells`], but a last row that is short is stretched to the full width.
pub fn stretched_cells(area: Area, columns: usize, count: usize) -> Vec<Area> {
    let mut cells = cells(area, columns, count);
    let in_last_row = count % columns;
    for (index, cell) in cells[count - in_last_row..].iter_mut().enumerate() {
        let whole_row = Area { x: area.x, w: area.w, ..*cell };
        *cell = whole_row.column(index, in_last_row, GAP);
    }
    cells
}
