//! Which cell leads to which, past walls and through wrap and portals.
//!
//! Here a cell goes by its number in reading order, and a direction by its index in
//! `Direction::ALL`, which runs clockwise.

use super::marks::Marks;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};

/// Stands for the neighbour beyond a wall or a solid edge.
const BLOCKED: u32 = u32::MAX;

/// An imagined head, which has entered a cell after so many ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker {
    pub at: u32,
    pub ticks: u32,
    /// The direction that would turn it round.
    back: u8,
}

/// Asks the game about a cell when a search first gets there, and remembers for one move.
#[derive(Default)]
pub(crate) struct Terrain {
    /// For each cell, its neighbour in each direction.
    neighbours: Marks<[u32; 4]>,
    width: u32,
    pub area: usize,
}

impl Terrain {
    pub fn reset(&mut self, game: &AnyGame) {
        self.width = game.width() as u32;
        self.area = (game.width() * game.height()) as usize;
        self.neighbours.clear(self.area);
    }

    pub fn number(&self, at: Pos) -> u32 {
        at.y as u32 * self.width + at.x as u32
    }

    pub fn pos(&self, cell: u32) -> Pos {
        Pos::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    pub fn walker(&self, at: Pos, facing: Direction, ticks: u32) -> Walker {
        Walker { at: self.number(at), ticks, back: facing.opposite() as u8 }
    }

    /// A walker where a living snake's head is now.
    pub fn head(&self, snake: Snake<'_>) -> Option<Walker> {
        Some(self.walker(snake.head()?, snake.facing(), 0))
    }

    /// The steps to the left, ahead and to the right that no wall or edge is in the way of.
    #[inline]
    pub fn onward(&mut self, game: &AnyGame, from: Walker) -> impl Iterator<Item = Walker> + use<> {
        let neighbours = match self.neighbours.get(from.at) {
            Some(known) => known,
            None => self.explore(game, from.at),
        };
        (1..4).filter_map(move |quarter_turns| {
            let direction = (from.back + quarter_turns) % 4;
            let at = neighbours[usize::from(direction)];
            let back = (direction + 2) % 4;
            (at != BLOCKED).then_some(Walker { at, ticks: from.ticks + 1, back })
        })
    }

    #[cold]
    fn explore(&mut self, game: &AnyGame, cell: u32) -> [u32; 4] {
        let from = self.pos(cell);
        let neighbours = Direction::ALL.map(|direction| match game.neighbour(from, direction) {
            Some(to) if !matches!(game.cell(to), Some(Cell::Wall | Cell::Piece(_))) => {
                self.number(to)
            }
            _ => BLOCKED,
        });
        self.neighbours.set(cell, neighbours);
        neighbours
    }
}
