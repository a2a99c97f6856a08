//! Which cell leads to which, past walls and through wrap and portals.

use super::marks::Marks;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};

const BLOCKED: u32 = u32::MAX;

/// A head that has come from one cell into another after so many ticks. Cells go by their number
/// in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker {
    pub at: u32,
    pub ticks: u32,
    /// Which of `Direction::ALL` would turn it round.
    back: u8,
}

/// Asks the game about a cell when a search first gets there, and remembers for one move.
#[derive(Default)]
pub(crate) struct Terrain {
    exits: Marks<[u32; 4]>,
    width: u32,
    pub area: usize,
}

impl Terrain {
    pub fn reset(&mut self, game: &AnyGame) {
        self.width = game.width() as u32;
        self.area = (game.width() * game.height()) as usize;
        self.exits.clear(self.area);
    }

    pub fn number(&self, at: Pos) -> u32 {
        at.y as u32 * self.width + at.x as u32
    }

    pub fn pos(&self, cell: u32) -> Pos {
        Pos::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    pub fn walker(&self, at: Pos, facing: Direction, ticks: u32) -> Walker {
        let back = Direction::ALL.iter().position(|&turn| turn == facing.opposite());
        Walker { at: self.number(at), ticks, back: back.unwrap_or_default() as u8 }
    }

    pub fn head(&self, snake: Snake<'_>) -> Option<Walker> {
        Some(self.walker(snake.head()?, snake.facing(), 0))
    }

    /// The steps ahead and to either side that no wall or edge is in the way of.
    #[inline]
    pub fn onward(&mut self, game: &AnyGame, from: Walker) -> impl Iterator<Item = Walker> + use<> {
        let exits = self.exits.get(from.at).unwrap_or_else(|| self.explore(game, from.at));
        (1..4).filter_map(move |quarters| {
            let turn = (from.back + quarters) % 4;
            let at = exits[usize::from(turn)];
            (at != BLOCKED).then_some(Walker { at, ticks: from.ticks + 1, back: (turn + 2) % 4 })
        })
    }

    #[cold]
    fn explore(&mut self, game: &AnyGame, cell: u32) -> [u32; 4] {
        let exits = Direction::ALL.map(|turn| {
            let to = game.neighbour(self.pos(cell), turn);
            to.filter(|&to| game.cell(to) != Some(Cell::Wall)).map_or(BLOCKED, |to| self.number(to))
        });
        self.exits.set(cell, exits);
        exits
    }
}
