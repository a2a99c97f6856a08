//! Between the cells of a board and their places in an observation, which are in reading order.

use super::{View, bytes::onto_board, lookup::head_of};
use snake_core::{AnyGame, Direction, Edges, Pos, SnakeId};

/// The cells that one snake's view shows.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    width: i32,
    height: i32,
    /// `None` for the whole board.
    window: Option<Window>,
}

#[derive(Clone, Copy)]
struct Window {
    centre: Pos,
    radius: i32,
    edges: Edges,
    /// The direction on the board that is up in the window.
    top: Direction,
}

impl Frame {
    /// Gives `None` for a window round a snake that is gone.
    #[inline]
    pub fn new(game: &AnyGame, viewer: SnakeId, view: View) -> Option<Self> {
        let mut frame = Self { width: game.width(), height: game.height(), window: None };
        if let Some(radius) = view.radius() {
            let facing = game.snake(viewer)?.facing();
            frame.window = Some(Window {
                centre: head_of(game, viewer)?,
                radius: radius.into(),
                edges: game.rules().edges,
                top: if view.is_turned() { facing } else { Direction::Up },
            });
        }
        Some(frame)
    }

    /// Visits each place that shows a cell. A window on a small wrapped board has several.
    #[inline(always)]
    pub fn for_each_place(&self, at: Pos, mut visit: impl FnMut(usize)) {
        let Some(window) = self.window else {
            return visit((at.y * self.width + at.x) as usize);
        };
        let mut down = window.first_offset(at.y - window.centre.y, self.height);
        while down.abs() <= window.radius {
            let mut right = window.first_offset(at.x - window.centre.x, self.width);
            while right.abs() <= window.radius {
                visit(window.place(right, down));
                right += window.period(self.width);
            }
            down += window.period(self.height);
        }
    }

    /// The cell that a place shows, unless it lies outside the board.
    pub fn cell_at(&self, place: usize) -> Option<Pos> {
        let place = place as i32;
        let Some(window) = self.window else {
            return Some(Pos::new(place % self.width, place / self.width));
        };
        let x = place % window.side() - window.radius;
        let y = place / window.side() - window.radius;
        let (right, down) = match window.top {
            Direction::Up => (x, y),
            Direction::Right => (-y, x),
            Direction::Down => (-x, -y),
            Direction::Left => (y, -x),
        };
        let x = onto_board(window.centre.x + right, self.width, window.edges)?;
        let y = onto_board(window.centre.y + down, self.height, window.edges)?;
        Some(Pos::new(x, y))
    }

    /// The quarter turns clockwise from the observation's up to a direction on the board.
    #[inline]
    pub fn quarter_turns(&self, direction: Direction) -> usize {
        let top = self.window.map_or(Direction::Up, |window| window.top);
        (4 + direction as usize - top as usize) % 4
    }
}

impl Window {
    fn side(self) -> i32 {
        2 * self.radius + 1
    }

    /// The least offset from the centre, along one axis, at which it could show a cell.
    fn first_offset(self, offset: i32, board_side: i32) -> i32 {
        match self.edges {
            Edges::Wrap => (offset + self.radius).rem_euclid(board_side) - self.radius,
            _ => offset,
        }
    }

    /// How much further on it could show that cell again. With solid edges, that is outside it.
    fn period(self, board_side: i32) -> i32 {
        match self.edges {
            Edges::Wrap => board_side,
            _ => self.side(),
        }
    }

    /// The place of the cell at this offset from the centre.
    fn place(self, right: i32, down: i32) -> usize {
        let (x, y) = match self.top {
            Direction::Up => (right, down),
            Direction::Right => (down, -right),
            Direction::Down => (-right, -down),
            Direction::Left => (-down, right),
        };
        ((y + self.radius) * self.side() + x + self.radius) as usize
    }
}
