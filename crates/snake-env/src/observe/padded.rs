//! The quick way to a lone snake's window: keep the board's bytes with wall all round them, change
//! the few that a tick's events name, and copy the window's rows out.

use super::{bytes::write_board, lookup::cell_count, view::View};
use snake_core::{
    Edges, Event, Game, Pos,
    cell_code::{EMPTY, FOOD, OWN_BODY, OWN_HEAD, WALL},
};

/// A row of up to this many bytes is copied by one instruction.
const CHUNK: usize = 16;
/// The largest window whose row fits in a chunk.
const MAX_RADIUS: usize = (CHUNK - 1) / 2;

/// One game's bytes, which a [`Padding`] lays out.
#[derive(Clone, Default)]
pub(crate) struct PaddedBoard {
    bytes: Box<[u8]>,
    /// The index of the head.
    head: usize,
}

/// What the padded boards of one task share.
#[derive(Clone)]
pub(crate) struct Padding {
    radius: usize,
    /// The bytes from one row to the next. The wall after a row is also the wall before the next.
    stride: usize,
    /// The index of the board's first cell.
    origin: usize,
    /// A start, with none of the food that is stocked.
    blank: PaddedBoard,
    /// Whether every game begins from the setup that `blank` is a start of.
    has_one_setup: bool,
}

impl Padding {
    /// Takes a game that has just been restarted from a template. Gives `None` for a game or a view
    /// that this does not suit.
    pub fn new(start: &Game, view: View, has_one_setup: bool) -> Option<Self> {
        let radius = usize::from(view.radius()?);
        if !Self::suits(start) || !(1..=MAX_RADIUS).contains(&radius) {
            return None;
        }
        let stride = start.width() as usize + radius;
        let rows = start.height() as usize + 2 * radius;
        let origin = radius * stride + radius;
        // Copying a whole chunk from the last row reads past its end.
        let bytes = vec![WALL; stride * rows + radius + CHUNK].into();
        let blank = PaddedBoard { bytes, head: 0 };
        let mut padding = Self { radius, stride, origin, blank, has_one_setup };
        padding.blank = padding.board(start);
        for at in stocked_foods(start) {
            padding.blank.bytes[padding.index(at)] = EMPTY;
        }
        Some(padding)
    }

    /// An endless game goes on changing on the tick of a death, and one with health can have hazards.
    /// Like a piece, a hazard shows under a body.
    pub fn suits(start: &Game) -> bool {
        let rules = start.rules();
        let is_alone = start.snakes().len() == 1;
        let has_plain_floor = rules.health.is_none() && start.pieces().len() == 0;
        is_alone && rules.edges == Edges::Solid && !rules.endless && has_plain_floor
    }

    pub fn board(&self, game: &Game) -> PaddedBoard {
        let mut padded = self.blank.clone();
        self.redraw(&mut padded, game);
        padded
    }

    /// Two starts of one setup that have the same head differ only in the food that is stocked.
    pub fn restart(&self, padded: &mut PaddedBoard, start: &Game) {
        let head = start.first_snake().head();
        if !self.has_one_setup || head.is_none_or(|head| self.index(head) != self.blank.head) {
            return self.redraw(padded, start);
        }
        padded.bytes.copy_from_slice(&self.blank.bytes);
        padded.head = self.blank.head;
        for at in stocked_foods(start) {
            padded.bytes[self.index(at)] = FOOD;
        }
    }

    fn redraw(&self, padded: &mut PaddedBoard, game: &Game) {
        let snake = game.first_snake();
        let Some(head) = snake.head() else { return padded.bytes.fill(WALL) };
        let mut unpadded = vec![0; cell_count(game)];
        write_board(game, snake.id(), &mut unpadded);
        let rows = padded.bytes[self.origin..].chunks_mut(self.stride);
        for (row, source) in rows.zip(unpadded.chunks_exact(game.width() as usize)) {
            row[..source.len()].copy_from_slice(source);
        }
        padded.head = self.index(head);
    }

    /// Follows a tick in which the tail left one cell and the head entered another, and no more.
    #[inline(always)]
    pub fn slide(&self, padded: &mut PaddedBoard, tail: Pos, head: Pos) {
        let neck = padded.head;
        let tail = self.index(tail);
        let head = self.index(head);
        padded.head = head;
        let bytes = &mut *padded.bytes;
        bytes[neck] = OWN_BODY;
        bytes[tail] = EMPTY;
        bytes[head] = OWN_HEAD;
    }

    /// Follows any tick but a fatal one, so that a dead snake is shown as it lay before it.
    pub fn follow(&self, padded: &mut PaddedBoard, game: &Game) {
        if !game.first_snake().is_alive() {
            return;
        }
        padded.bytes[padded.head] = OWN_BODY;
        for event in game.events() {
            match *event {
                Event::Vacated { at, .. } | Event::FoodRemoved { at, .. } => {
                    padded.bytes[self.index(at)] = EMPTY;
                }
                Event::Entered { at, .. } => {
                    padded.head = self.index(at);
                    padded.bytes[padded.head] = OWN_HEAD;
                }
                Event::FoodPlaced { at, .. } => padded.bytes[self.index(at)] = FOOD,
                Event::Ate { .. } => {}
                _ => return self.redraw(padded, game),
            }
        }
    }

    /// Writes an upright window for each board, one after another.
    pub fn write_windows<'a>(&self, boards: impl Iterator<Item = &'a PaddedBoard>, out: &mut [u8]) {
        // With a constant side, each row is one load and one store.
        match self.radius {
            1 => self.copy_rows::<3>(boards, out),
            2 => self.copy_rows::<5>(boards, out),
            3 => self.copy_rows::<7>(boards, out),
            4 => self.copy_rows::<9>(boards, out),
            5 => self.copy_rows::<11>(boards, out),
            6 => self.copy_rows::<13>(boards, out),
            _ => self.copy_rows::<15>(boards, out),
        }
    }

    #[inline(never)]
    fn copy_rows<'a, const SIDE: usize>(
        &self,
        boards: impl Iterator<Item = &'a PaddedBoard>,
        out: &mut [u8],
    ) {
        // The cast tells the compiler that no index can overflow, so it checks the bounds once for
        // each window and not for each row.
        let stride = usize::from(self.stride as u16);
        for (window, padded) in out.chunks_exact_mut(SIDE * SIDE).zip(boards) {
            let top_left = padded.head - self.origin;
            let source = &padded.bytes[top_left..][..(SIDE - 1) * stride + CHUNK];
            for y in 0..SIDE {
                // A whole chunk spills into the rows below, which are written after it.
                let count = CHUNK.min(SIDE * (SIDE - y));
                window[y * SIDE..][..count]
                    .copy_from_slice(&source[y * stride..y * stride + count]);
            }
        }
    }

    #[inline(always)]
    fn index(&self, at: Pos) -> usize {
        self.origin + at.y as usize * self.stride + at.x as usize
    }
}

fn stocked_foods(start: &Game) -> impl Iterator<Item = Pos> {
    start.events().iter().filter_map(|event| match *event {
        Event::FoodPlaced { at, .. } => Some(at),
        _ => None,
    })
}
