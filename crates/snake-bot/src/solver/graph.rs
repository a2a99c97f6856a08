//! The directed graph that the solver moves on, and takes its Hamiltonian cycles from.
//!
//! Rows run right and left in turn, and columns up and down. So the board falls into 2×2 *blocks*,
//! each of which is a small clockwise cycle:
//!
//! ```text
//! a → b → c → d
//! ↑   ↓   ↑   ↓
//! e ← f ← g ← h
//! ```
//!
//! A vertex has two exits: one stays in its block (b to f), and the other crosses into the next
//! (b to c). Two vertices that lead to the same pair, as b and g do, are *partners*. Nothing else
//! leads there, so whichever exit a partner took, the other one is free or holds the tail. A snake
//! on this graph therefore always has a move.
//!
//! An odd side leaves a spare row or column, which is made of two-cell detours with no choice of
//! exit. Two odd sides also leave a [`SpareCorner`].
//!
//! A *post* is a point where four cells meet, and which a body can wind round. Every vertex passes
//! between two: a corner of its block on the left, and the block's centre on the right. `STAY` moves
//! on to a new corner and `CROSS` to a new centre. The whole edge of the board counts as one corner.
//! A body that comes back to a post has drawn a loop.

use snake_core::{Edges, Pos};

/// A cell's number in the reading order of the graph, which may mirror or shift that of the board.
pub(super) type Vertex = usize;

// A *side* is one of these two. It picks a vertex's exit, and also the post that the exit moves on to.
/// The exit that stays in the block.
pub(super) const STAY: usize = 0;
/// The exit into the next block.
pub(super) const CROSS: usize = 1;

/// The post that stands for the edge of the board.
pub(super) const EDGE: usize = 0;

/// A column and a row, of cells or of blocks.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

impl Point {
    pub fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// The vertices that one vertex leads to.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    pub stay: Vertex,
    /// There is none beside the edge, or on a detour.
    pub cross: Option<Vertex>,
}

impl Exits {
    pub fn iter(self) -> impl Iterator<Item = Vertex> {
        [Some(self.stay), self.cross].into_iter().flatten()
    }
}

/// What becomes of the last cell of a board with two odd sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SpareCorner {
    /// It shares a vertex with the cell diagonally inside it: a body goes through one or the other.
    SharesVertex,
    /// The edges wrap, so the whole spare row is one detour that begins there.
    BeginsRow,
}

/// How the graph's columns, or its rows, lie on the board's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Axis {
    cells: usize,
    mirrored: bool,
    /// On a wrapped board the graph can end halfway across, for a body that lies over the edge.
    shift: usize,
}

impl Axis {
    fn new(cells: usize, mirrored: bool, shifted: bool) -> Self {
        Self { cells, mirrored, shift: if shifted { cells / 2 } else { 0 } }
    }

    fn mirror(self, at: usize) -> usize {
        if self.mirrored { self.cells - 1 - at } else { at }
    }

    fn to_graph(self, at: i32) -> usize {
        self.mirror((at as usize + self.shift) % self.cells)
    }

    fn to_board(self, at: usize) -> i32 {
        ((self.mirror(at) + self.cells - self.shift) % self.cells) as i32
    }
}

/// One way of laying the graph on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Graph {
    x: Axis,
    y: Axis,
    spare_corner: Option<SpareCorner>,
}

impl Graph {
    /// Every layout for a board: mirrored or not along each axis and, if it wraps, shifted or not.
    pub fn layouts(width: usize, height: usize, edges: Edges) -> impl Iterator<Item = Self> {
        // A layout's number has a bit for each choice.
        const MIRROR_X: u8 = 0b0001;
        const MIRROR_Y: u8 = 0b0010;
        const SHIFT_X: u8 = 0b0100;
        const SHIFT_Y: u8 = 0b1000;

        let wraps = edges == Edges::Wrap;
        let has_two_odd_sides = width * height % 2 == 1;
        let corner = if wraps { SpareCorner::BeginsRow } else { SpareCorner::SharesVertex };
        let count = if wraps { 16 } else { 4 };
        (0..count).map(move |number| {
            let has = |choice: u8| number & choice != 0;
            Self {
                x: Axis::new(width, has(MIRROR_X), has(SHIFT_X)),
                y: Axis::new(height, has(MIRROR_Y), has(SHIFT_Y)),
                spare_corner: has_two_odd_sides.then_some(corner),
            }
        })
    }

    pub fn width(&self) -> usize {
        self.x.cells
    }

    pub fn height(&self) -> usize {
        self.y.cells
    }

    pub fn vertex_count(&self) -> usize {
        let cells = self.width() * self.height();
        if self.spare_corner == Some(SpareCorner::SharesVertex) { cells - 1 } else { cells }
    }

    /// The number of whole blocks in a row of them.
    pub fn blocks_across(&self) -> usize {
        self.width() / 2
    }

    /// The number of whole blocks in a column of them.
    pub fn blocks_down(&self) -> usize {
        self.height() / 2
    }

    /// The number that divides the length of every cycle.
    pub fn period(&self) -> usize {
        let has_detours = self.width() % 2 == 1 || self.height() % 2 == 1;
        if self.has_wrapped_row() {
            1
        } else if has_detours {
            2
        } else {
            4
        }
    }

    fn has_wrapped_row(&self) -> bool {
        self.spare_corner == Some(SpareCorner::BeginsRow)
    }

    /// The vertex that has two cells, if one does.
    pub fn shared_vertex(&self) -> Option<Vertex> {
        let is_shared = self.spare_corner == Some(SpareCorner::SharesVertex);
        is_shared.then(|| (self.height() - 2) * self.width() + self.width() - 2)
    }

    pub fn point(&self, vertex: Vertex) -> Point {
        Point { x: vertex % self.width(), y: vertex / self.width() }
    }

    pub fn vertex(&self, cell: Pos) -> Vertex {
        let number = self.y.to_graph(cell.y) * self.width() + self.x.to_graph(cell.x);
        match self.shared_vertex() {
            // The spare corner comes just after the last vertex.
            Some(shared) if number == self.vertex_count() => shared,
            _ => number,
        }
    }

    /// The cell of a vertex. Of the shared vertex's two, this is the inner one.
    pub fn cell(&self, vertex: Vertex) -> Pos {
        let Point { x, y } = self.point(vertex);
        Pos::new(self.x.to_board(x), self.y.to_board(y))
    }

    pub fn exits(&self, vertex: Vertex) -> Exits {
        let point = self.point(vertex);
        let around = Neighbours::of(vertex, self.width());
        if let Some(stay) = self.detour_from(point, around) {
            return Exits { stay, cross: None };
        }
        let Point { x, y } = point;
        let is_at_right = x + 1 == 2 * self.blocks_across();
        let is_at_bottom = y + 1 == 2 * self.blocks_down();
        match (x % 2, y % 2) {
            (0, 0) => Exits { stay: around.right, cross: (y > 0).then_some(around.up) },
            (_, 0) => Exits { stay: around.down, cross: (!is_at_right).then_some(around.right) },
            (0, _) => Exits { stay: around.up, cross: (x > 0).then_some(around.left) },
            (_, _) => Exits { stay: around.left, cross: (!is_at_bottom).then_some(around.down) },
        }
    }

    /// The only exit of a vertex that is on a detour, or that leads into one.
    fn detour_from(&self, Point { x, y }: Point, around: Neighbours) -> Option<Vertex> {
        // On an even side these lie off the board.
        let spare_column = 2 * self.blocks_across();
        let spare_row = 2 * self.blocks_down();

        if self.has_wrapped_row() {
            if y == spare_row {
                return Some(if x == spare_column {
                    spare_row * self.width()
                } else if x + 1 < spare_column {
                    around.right
                } else {
                    around.up
                });
            }
            if x == spare_column && y + 1 == spare_row {
                return Some(around.down);
            }
        }
        match (x % 2, y % 2) {
            (0, _) if y == spare_row => Some(around.up),
            (_, _) if y == spare_row => Some(around.left),
            (_, 0) if x == spare_column => Some(around.down),
            (_, _) if x == spare_column => Some(around.left),
            // These two lead into the spare column and the spare row.
            (1, 0) if x + 2 == self.width() => Some(around.right),
            (1, 1) if y + 2 == self.height() && !self.has_wrapped_row() => Some(around.down),
            _ => None,
        }
    }

    pub fn leads(&self, from: Vertex, to: Vertex) -> bool {
        self.exits(from).iter().any(|exit| exit == to)
    }

    /// The other vertex with the same two exits.
    pub fn partner(&self, vertex: Vertex) -> Option<Vertex> {
        let Exits { stay, cross } = self.exits(vertex);
        // The four make a square, so this is its corner opposite `vertex`.
        Some(stay + cross? - vertex)
    }

    /// The corner of its block that a vertex lies beside, counted in blocks.
    pub fn corner_beside(&self, vertex: Vertex) -> Point {
        let Point { x, y } = self.point(vertex);
        Point { x: x.div_ceil(2), y: y.div_ceil(2) }
    }

    /// The block that a vertex is in, or that its detour leaves from.
    pub fn block(&self, vertex: Vertex) -> Point {
        let Point { x, y } = self.point(vertex);
        let last = Point { x: self.blocks_across() - 1, y: self.blocks_down() - 1 };
        if self.has_wrapped_row() && y == 2 * self.blocks_down() {
            return last;
        }
        Point { x: (x / 2).min(last.x), y: (y / 2).min(last.y) }
    }

    /// The posts beside a vertex: its corner, and then its centre. The corners are numbered first,
    /// so there are twice as many numbers as blocks.
    pub fn posts(&self, vertex: Vertex) -> [usize; 2] {
        let across = self.blocks_across();
        let down = self.blocks_down();
        let corner = self.corner_beside(vertex);
        let is_on_edge = corner.x.is_multiple_of(across) || corner.y.is_multiple_of(down);
        let corner_post = if is_on_edge { EDGE } else { corner.y * across + corner.x };

        let block = self.block(vertex);
        let centre_post = across * down + block.y * across + block.x;
        [corner_post, centre_post]
    }
}

/// The four vertices around one. Those beyond an edge are meaningless, and are never used.
#[derive(Clone, Copy)]
struct Neighbours {
    up: Vertex,
    right: Vertex,
    down: Vertex,
    left: Vertex,
}

impl Neighbours {
    fn of(vertex: Vertex, width: usize) -> Self {
        Self {
            up: vertex.wrapping_sub(width),
            right: vertex + 1,
            down: vertex + width,
            left: vertex.wrapping_sub(1),
        }
    }
}
