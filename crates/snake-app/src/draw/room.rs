//! The widgets of an online room's page.

use super::{
    canvas::{Canvas, rounded},
    text::Style,
    theme::{BLACK, WHITE},
};
use crate::{text::counted, ui::Area};
use qrcodegen::QrCode;

/// The white border that a scanner needs round a QR code, in its squares.
const QUIET_ZONE: i32 = 4;

pub fn tally(canvas: &mut Canvas, area: Area, name: &str, note: &str, wins: u32) {
    let theme = canvas.theme;
    canvas.pen.fill(rounded(area, 6.0), theme.panel);
    let size = (area.h * 0.66).min(17.0);
    let is_wide = area.w > 200.0;
    let mut line = area.inset(8.0, 0.0);

    let wins = if is_wide { counted(wins, "win") } else { wins.to_string() };
    let wins_style = Style::new(size, theme.gold).bold().right();
    canvas.text(&wins, line.cut_right(wins_style.width(&wins)), wins_style);
    let note_style = Style::new(size * 0.8, theme.quiet).right();
    if !note.is_empty() {
        canvas.text(note, line.cut_right(note_style.width(note).min(line.w / 2.0)), note_style);
    }
    canvas.text(name, line, Style::new(size, theme.ink).bold().left());
}

/// It is dark on white in every theme, and each square is whole pixels, so that any camera reads it.
pub fn qr_code(canvas: &mut Canvas, area: Area, code: &QrCode) {
    let squares = code.size() + 2 * QUIET_ZONE;
    let room = canvas.area_in_pixels(area);
    let side = (room.w.min(room.h) / squares as f32).floor().max(1.0);
    let whole = room.at_most(side * squares as f32, side * squares as f32);
    let whole = Area { x: whole.x.round(), y: whole.y.round(), ..whole };

    let canvas = &mut canvas.in_pixels();
    canvas.block(whole, WHITE);
    for row in 0..code.size() {
        for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
            let x = whole.x + side * (column + QUIET_ZONE) as f32;
            let y = whole.y + side * (row + QUIET_ZONE) as f32;
            canvas.block(Area::new(x, y, side, side), BLACK);
        }
    }
}
