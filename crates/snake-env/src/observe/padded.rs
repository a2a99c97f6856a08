//! The quick way to a lone snake's window: keep the board's bytes with wall all round them, change
//! the few that a tick's events name, and copy the window's rows out.

use super::{EMPTY, FOOD, OWN_BODY, OWN_HEAD, View, WALL, board};
use snake_core::{Edges, Event, Game, Pos};

/// A row of up to this many bytes is copied by one instruction.
const BLOCK: usize = 16;

/// One game's bytes, which a [`Padding`] lays out.
#[derive(Clone, Default)]
pub(crate) struct PaddedBoard {
    bytes: Box<[u8]>,
    /// The index of the head.
    head: usize,
}

/// What the padded boards of one task share.
pub(crate) struct Padding {
    radius: usize,
    /// A row of the board and the wall after it, which is also the wall before the next row.
    stride: usize,
    /// The index of the board's first cell.
    origin: usize,
    /// A start, with none of the food that is stocked.
    blank: PaddedBoard,
}

impl Padding {
    /// Takes a game that has just been restarted from a template. `None` for a game or a view that
    /// this does not suit: an endless game goes on changing on the tick of a death, and one with
    /// health can have hazards.
    pub fn new(start: &Game, view: View) -> Option<Self> {
        let (radius, rules) = (usize::from(view.radius()?), start.rules());
        let suits = start.snakes().len() == 1 && rules.edges == Edges::Solid;
        if !suits || rules.endless || rules.health.is_some() || !(1..BLOCK / 2).contains(&radius) {
            return None;
        }
        let (stride, rows) =
            (start.width() as usize + radius, start.height() as usize + 2 * radius);
        let blank =
            PaddedBoard { bytes: vec![WALL; stride * rows + radius + BLOCK].into(), head: 0 };
        let mut padding = Self { radius, stride, origin: radius * stride + radius, blank };
        padding.blank = padding.board(start);
        for at in stocked(start) {
            padding.blank.bytes[padding.index(at)] = EMPTY;
        }
        Some(padding)
    }

    pub fn board(&self, game: &Game) -> PaddedBoard {
        let mut padded = self.blank.clone();
        self.redraw(&mut padded, game);
        padded
    }

    /// Two starts of one setup that have the same head differ only in the food that is stocked.
    pub fn restart(&self, padded: &mut PaddedBoard, start: &Game) {
        if start.first_snake().head().is_none_or(|head| self.index(head) != self.blank.head) {
            return self.redraw(padded, start);
        }
        padded.bytes.copy_from_slice(&self.blank.bytes);
        padded.head = self.blank.head;
        stocked(start).for_each(|at| padded.bytes[self.index(at)] = FOOD);
    }

    fn redraw(&self, padded: &mut PaddedBoard, game: &Game) {
        let snake = game.first_snake();
        let Some(head) = snake.head() else { return padded.bytes.fill(WALL) };
        let mut unpadded = vec![0; (game.width() * game.height()) as usize];
        board(game, snake.id(), &mut unpadded);
        let rows = padded.bytes[self.origin..].chunks_mut(self.stride);
        for (row, source) in rows.zip(unpadded.chunks_exact(game.width() as usize)) {
            row[..source.len()].copy_from_slice(source);
        }
        padded.head = self.index(head);
    }

    /// Follows a tick in which the tail left one cell and the head entered another, and no more.
    #[inline(always)]
    pub fn slide(&self, padded: &mut PaddedBoard, tail: Pos, head: Pos) {
        let (bytes, tail, head) = (&mut *padded.bytes, self.index(tail), self.index(head));
        bytes[std::mem::replace(&mut padded.head, head)] = OWN_BODY;
        bytes[tail] = EMPTY;
        bytes[head] = OWN_HEAD;
    }

    /// A fatal step is not followed, which leaves the snake as it lay before it.
    pub fn follow(&self, padded: &mut PaddedBoard, game: &Game) {
        if !game.first_snake().is_alive() {
            return;
        }
        padded.bytes[padded.head] = OWN_BODY;
        for event in game.events() {
            let (at, byte) = match *event {
                Event::Vacated { at, .. } | Event::FoodRemoved { at, .. } => (at, EMPTY),
                Event::Entered { at, .. } => {
                    padded.head = self.index(at);
                    (at, OWN_HEAD)
                }
                Event::FoodPlaced { at, .. } => (at, FOOD),
                Event::Ate { .. } => continue,
                _ => return self.redraw(padded, game),
            };
            padded.bytes[self.index(at)] = byte;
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
        // Known to be small, it cannot overflow, and the rows need no check of their own.
        let stride = usize::from(self.stride as u16);
        for (window, padded) in out.chunks_exact_mut(SIDE * SIDE).zip(boards) {
            let source = &padded.bytes[padded.head - self.origin..][..(SIDE - 1) * stride + BLOCK];
            for y in 0..SIDE {
                // A whole block spills into the rows below, which are written after it.
                let count = BLOCK.min(SIDE * (SIDE - y));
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

fn stocked(start: &Game) -> impl Iterator<Item = Pos> {
    start.events().iter().filter_map(|event| match *event {
        Event::FoodPlaced { at, .. } => Some(at),
        _ => None,
    })
}
