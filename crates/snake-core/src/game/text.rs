use super::{Cell, Game};
use crate::Direction;
use alloc::string::ToString;
use core::fmt::{self, Write};

/// A head, in text boards and in levels.
pub(crate) const fn arrow(facing: Direction) -> char {
    match facing {
        Direction::Up => '^',
        Direction::Right => '>',
        Direction::Down => 'v',
        Direction::Left => '<',
    }
}

/// The board in the characters of a [`Level`](crate::Level), with `o` for a body, and no line end
/// after the last row.
impl<R: ?Sized> fmt::Display for Game<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, cell) in self.cells() {
            if at.x == 0 && at.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(match cell {
                Cell::Empty => '.',
                Cell::Wall => '#',
                Cell::Portal { digit, .. } => char::from(b'0' + digit),
                Cell::Food(_) => '*',
                Cell::Head(snake) => arrow(self.state.snakes[snake.index()].facing),
                Cell::Body(_) => 'o',
            })?;
        }
        Ok(())
    }
}

/// Made for a failed test: the board in comments, and then Rust that makes this position again, for
/// a file with `use snake_core::{Direction::*, *};`. It never shows the generator, so the copy's
/// food may land elsewhere.
impl<R: ?Sized> fmt::Debug for Game<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// Game at tick {}, outcome {:?}", self.tick(), self.outcome())?;
        for row in self.to_string().lines() {
            writeln!(f, "// {row}")?;
        }
        write!(f, "Game::new(&{:?}, 0).unwrap()", self.to_setup())
    }
}
