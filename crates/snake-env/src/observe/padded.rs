//! The quick way to a lone snake's window: keep the board's bytes with wall all round them, change
//! the few that a tick's events name, and copy the window's rows out.

use super::{EMPTY, FOOD, HAZARD, OWN_BODY, OWN_HEAD, View, WALL, board, turn};
use snake_core::{Direction, Edges, Event, Game, Pos};

/// A row of up to this many bytes is copied by one instruction.
const BLOCK: usize = 16;

pub(crate) struct PaddedBoard {
    bytes: Box<[u8]>,
    /// A row of the board and the wall after it, which is also the wall before the next row.
    stride: usize,
    radius: usize,
    /// The index of the head.
    head: usize,
    is_turned: bool,
    /// Kept only so that a restart need not allocate.
    unpadded: Box<[u8]>,
}

impl PaddedBoard {
    /// `None` for a game or a view that this does not suit. An endless game goes on changing on
    /// the tick of a death.
    pub fn new(game: &Game, view: View) -> Option<Self> {
        let (radius, rules) = (usize::from(view.radius()?), game.rules());
        let is_alone = game.snakes().len() == 1 && game.first_snake().is_alive();
        if !is_alone || rules.edges != Edges::Solid || rules.endless || 2 * radius >= BLOCK {
            return None;
        }
        let (width, height) = (game.width() as usize, game.height() as usize);
        let stride = width + radius;
        let mut padded = Self {
            bytes: vec![WALL; stride * (height + 2 * radius) + radius + BLOCK].into(),
            stride,
            radius,
            head: 0,
            is_turned: view.is_turned(),
            unpadded: vec![0; width * height].into(),
        };
        padded.restart(game);
        Some(padded)
    }

    pub fn restart(&mut self, game: &Game) {
        let (snake, first) = (game.first_snake(), self.index(Pos::new(0, 0)));
        board(game, snake.id(), &mut self.unpadded);
        let rows = self.bytes[first..].chunks_mut(self.stride);
        for (row, source) in rows.zip(self.unpadded.chunks_exact(game.width() as usize)) {
            row[..source.len()].copy_from_slice(source);
        }
        self.head = snake.head().map_or(self.head, |head| self.index(head));
    }

    /// A fatal step is not followed, which leaves the snake as it lay before it.
    #[inline]
    pub fn follow(&mut self, game: &Game) {
        if !game.first_snake().is_alive() {
            return;
        }
        self.set(self.head, OWN_BODY);
        for event in game.events() {
            match *event {
                Event::Vacated { at, .. } | Event::FoodRemoved { at, .. } => {
                    self.set(self.index(at), EMPTY);
                }
                Event::Entered { at, .. } => {
                    self.head = self.index(at);
                    self.set(self.head, OWN_HEAD);
                }
                Event::FoodPlaced { at, .. } => self.set(self.index(at), FOOD),
                Event::Ate { .. } => {}
                _ => return self.restart(game),
            }
        }
    }

    #[inline]
    pub fn write_window(&self, facing: Direction, out: &mut [u8]) {
        let side = 2 * self.radius + 1;
        let source = &self.bytes[self.head - self.radius * self.stride - self.radius..];
        for y in 0..side {
            let (row, out) = (&source[y * self.stride..][..BLOCK], &mut out[y * side..]);
            // A whole block spills into the rows below, which are written after it.
            match out.first_chunk_mut::<BLOCK>() {
                Some(block) => block.copy_from_slice(row),
                None => out[..side].copy_from_slice(&row[..side]),
            }
        }
        if self.is_turned {
            turn(out, side, facing);
        }
    }

    #[inline]
    fn index(&self, at: Pos) -> usize {
        (at.y as usize + self.radius) * self.stride + at.x as usize + self.radius
    }

    #[inline]
    fn set(&mut self, index: usize, byte: u8) {
        self.bytes[index] = self.bytes[index] & HAZARD | byte;
    }
}
