//! Where a game or a replay has its board, its bar of figures and its footer.

use crate::{
    scene::Bar,
    ui::{Area, Coordinates, FINGER, GAP, Page, WidgetKind, Window, rows_height},
};
use snake_core::AnyGame;

const BOARD_MARGIN_Y: f32 = 3.0;

pub struct BoardLayout {
    pub board: Area,
    /// Words and controls keep to this, so that they hide none of the board.
    pub footer: Area,
    bar: Area,
}

impl BoardLayout {
    /// Puts the board and its bar on the page.
    pub fn show<A>(page: &mut Page<A>, game: &AnyGame, players: usize) -> Self {
        Self::show_with_margin(page, game, players, 0.0)
    }

    /// As `show`, with the numbers of the columns and rows round a smaller board.
    pub fn show_with_coordinates<A>(
        page: &mut Page<A>,
        game: &AnyGame,
        players: usize,
        is_y_up: bool,
    ) -> Self {
        let layout = Self::show_with_margin(page, game, players, Coordinates::MARGIN);
        let room = layout.board;
        let coordinates = Coordinates { room, columns: game.width(), rows: game.height(), is_y_up };
        // A widget that lay over the board would have the whole window drawn in every frame.
        let under = Area { y: room.y + room.h + 1.0, h: Coordinates::MARGIN - 1.0, ..room };
        page.show(under, WidgetKind::Coordinates(coordinates));
        layout
    }

    /// The margin is on the left and right of the board, and under it.
    fn show_with_margin<A>(
        page: &mut Page<A>,
        game: &AnyGame,
        players: usize,
        margin: f32,
    ) -> Self {
        let mut layout = Self::share_out(page.window, players.min(Bar::MOST_LISTED));
        let room = layout.board;
        let mut inside = room.inset(4.0 + margin, BOARD_MARGIN_Y);
        inside.h -= margin;
        let board_height = inside.w * game.height() as f32 / game.width() as f32;
        layout.board = inside.at_most(inside.w, board_height);
        if !page.window.is_short() {
            // A tall window has room to spare, and the bar moves down with the board.
            layout.bar.y += layout.board.y - room.y - BOARD_MARGIN_Y;
        }
        page.show(layout.board, WidgetKind::Board);
        page.show(layout.bar, WidgetKind::Bar);
        layout
    }

    /// Whether the footer is a single row under the board, as it is in a desktop's window.
    pub fn has_one_row(&self) -> bool {
        self.footer.h == FINGER
    }

    fn share_out(window: Window, snakes: usize) -> Self {
        // Notices go when play begins, and the board must not move then. So it ignores their room.
        let mut room = window.area.inset(GAP, GAP);
        // The bar's height where its snakes are listed under its title, in this many columns.
        let listed_height = |columns: usize| 44.0 + 18.0 * snakes.div_ceil(columns) as f32;
        if window.is_short() {
            let mut side = room.cut_right(184.0);
            let bar = side.cut_top(if snakes == 1 { 132.0 } else { listed_height(1) });
            Self { board: room, footer: side, bar }
        } else if window.is_narrow() {
            let bar = room.cut_top(match snakes {
                1 => 88.0,
                2 => listed_height(1),
                _ => listed_height(2),
            });
            let footer = room.cut_bottom(rows_height(3, FINGER));
            Self { board: room, footer, bar }
        } else {
            let bar = room.cut_top((20.0 * snakes.min(4) as f32).max(48.0));
            let footer = room.cut_bottom(FINGER);
            Self {
                board: room,
                footer: footer.at_most(928.0, FINGER),
                bar: bar.at_most(860.0, bar.h),
            }
        }
    }
}
