//! Where a game or a replay has its board, its bar of figures, its footer and any pad.

use crate::{
    scene::Bar,
    ui::{Area, BUTTON_HEIGHT, Coordinates, FINGER, GAP, Page, WidgetKind, Window, rows_height},
};
use snake_core::Pos;

/// In less room than this, a hint could not be read.
pub const LEAST_HINT_HEIGHT: f32 = 20.0;
/// The side of the disc that counts down.
const COUNT_SIDE: f32 = 80.0;
const BOARD_MARGIN_X: f32 = 4.0;
const BOARD_MARGIN_Y: f32 = 3.0;
/// The size of a pad that has a column of its own.
const PAD_SIDE: f32 = 164.0;

/// What the layout has to hold.
#[derive(Clone, Copy)]
pub struct Contents {
    /// The picture's columns and rows.
    pub size: (i32, i32),
    pub players: usize,
    pub pad: PadRoom,
    pub has_coordinates: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PadRoom {
    None,
    /// On a phone it takes all of the footer but one row.
    InFooter,
    /// The footer is needed whole.
    BesideFooter,
}

pub struct BoardLayout {
    pub board: Area,
    pub bar: Area,
    /// Words and controls keep to this, so that they hide none of the board.
    pub footer: Area,
    pub pad: Option<Area>,
    size: (i32, i32),
}

impl BoardLayout {
    pub fn new(window: Window, contents: Contents) -> Self {
        let mut layout = if window.is_short() {
            Self::sideways(window, contents)
        } else if window.is_narrow() {
            Self::upright(window, contents)
        } else {
            Self::large(window, contents)
        };
        let mut room = layout.board;
        let room_top = room.y;
        if contents.has_coordinates {
            // The numbers are on the left of the board and under it.
            room = room.inset(Coordinates::MARGIN, 0.0);
            room.h -= Coordinates::MARGIN;
        }
        layout.fit_board_into(room);
        if !window.is_short() {
            // A tall window has room to spare, and the bar moves down with the board.
            layout.bar.y += layout.board.y - room_top - BOARD_MARGIN_Y;
        }
        layout
    }

    pub fn fit_board_into(&mut self, room: Area) {
        let (columns, rows) = self.size;
        let inside = room.inset(BOARD_MARGIN_X, BOARD_MARGIN_Y);
        self.board = inside.at_most(inside.w, inside.w * rows as f32 / columns as f32);
    }

    /// Puts the board and its bar on the page.
    pub fn show<A>(&self, page: &mut Page<A>) {
        page.show(self.board, WidgetKind::Board);
        page.show(self.bar, WidgetKind::Bar);
    }

    /// Puts the numbers of the columns and rows round the board.
    pub fn show_coordinates<A>(&self, page: &mut Page<A>, is_y_up: bool) {
        let (columns, rows) = self.size;
        let room = self.board;
        // A widget that lay over the board would have the whole window drawn in every frame.
        let under = Area { y: room.y + room.h + 1.0, h: Coordinates::MARGIN - 1.0, ..room };
        page.show(under, WidgetKind::Coordinates(Coordinates { room, columns, rows, is_y_up }));
    }

    /// Where a cell of the picture lies, to within the rounding of its side to whole pixels.
    fn area_of_cell(&self, column: i32, row: i32) -> Area {
        let (cell, board) = self.board.fit_board(self.size);
        Area::new(board.x + column as f32 * cell, board.y + row as f32 * cell, cell, cell)
    }

    /// Whether the footer is a single row under the board, as it is in a desktop's window.
    pub fn has_one_row(&self) -> bool {
        self.footer.h == FINGER
    }

    /// Cuts room for buttons off what is left of the footer: this width of its one row, or else a row.
    pub fn cut_from_footer(&self, room: &mut Area, width: f32) -> Area {
        if self.has_one_row() { room.cut_right(width) } else { room.cut_bottom(FINGER) }
    }

    /// Where a cell of a board lies on the page.
    pub fn area_of(&self, at: Pos, is_turned: bool) -> Area {
        let (columns, _) = self.size;
        if is_turned {
            self.area_of_cell(columns - 1 - at.y, at.x)
        } else {
            self.area_of_cell(at.x, at.y)
        }
    }

    /// Whether an area lies in the lower half of the board.
    pub fn is_low(&self, area: Area) -> bool {
        let (_, middle) = self.board.centre();
        area.y + area.h / 2.0 >= middle
    }

    /// Puts a number of the countdown on the upper or the lower half of the board.
    pub fn show_count<A>(&self, page: &mut Page<A>, count: u32, is_high: bool) {
        let upper_half = Area { h: self.board.h / 2.0, ..self.board };
        let (x, y) = if is_high { upper_half } else { upper_half.row(1, 0.0) }.centre();
        let disc = Area::new(x - COUNT_SIDE / 2.0, y - COUNT_SIDE / 2.0, COUNT_SIDE, COUNT_SIDE);
        page.show(disc, WidgetKind::Count(count));
    }

    /// The footer, without whatever the pad takes of it.
    pub fn footer_beside_pad(&self) -> Area {
        let mut footer = self.footer;
        if let Some(pad) = self.pad.filter(|pad| pad.overlaps(footer)) {
            footer.cut_bottom(pad.h);
        }
        footer
    }

    fn sideways(window: Window, contents: Contents) -> Self {
        let mut room = window.area.inset(GAP, GAP);
        let mut footer = room.cut_right(184.0);
        let bar =
            footer.cut_top(if contents.players == 1 { 132.0 } else { listed_height(contents, 1) });
        let pad_height = (footer.h - FINGER - GAP).min(PAD_SIDE);
        let pad = match contents.pad {
            PadRoom::None => None,
            PadRoom::InFooter if pad_height >= rows_height(2, FINGER) => {
                Some(foot_of(footer, pad_height))
            }
            _ => Some(foot_of(room.cut_left(PAD_SIDE), PAD_SIDE)),
        };
        Self { board: room, footer, bar, pad, size: contents.size }
    }

    fn upright(window: Window, contents: Contents) -> Self {
        let mut room = window.area.inset(GAP, GAP);
        let bar = room.cut_top(match contents.players {
            1 => 88.0,
            2 => listed_height(contents, 1),
            _ => listed_height(contents, 2),
        });
        let pad_height = (0.145 * window.area.h).clamp(rows_height(2, BUTTON_HEIGHT), PAD_SIDE);
        let footer = room.cut_bottom(match contents.pad {
            PadRoom::None => rows_height(3, FINGER),
            PadRoom::InFooter => FINGER + GAP + pad_height,
            PadRoom::BesideFooter => rows_height(3, FINGER) + GAP + pad_height,
        });
        let pad = (contents.pad != PadRoom::None).then(|| foot_of(footer, pad_height));
        Self { board: room, footer, bar, pad, size: contents.size }
    }

    fn large(window: Window, contents: Contents) -> Self {
        let mut room = window.area.inset(GAP, GAP);
        let bar = room.cut_top((20.0 * contents.players.min(4) as f32).max(48.0));
        let footer = room.cut_bottom(FINGER);
        let pad =
            (contents.pad != PadRoom::None).then(|| foot_of(room.cut_left(PAD_SIDE), PAD_SIDE));
        Self {
            board: room,
            footer: footer.at_most(928.0, FINGER),
            bar: bar.at_most(860.0, bar.h),
            pad,
            size: contents.size,
        }
    }
}

/// The bar's height where its snakes are listed under its title, in this many columns.
fn listed_height(contents: Contents, columns: usize) -> f32 {
    44.0 + 18.0 * contents.players.min(Bar::MOST_LISTED).div_ceil(columns) as f32
}

fn foot_of(mut area: Area, height: f32) -> Area {
    area.cut_bottom(height)
}
