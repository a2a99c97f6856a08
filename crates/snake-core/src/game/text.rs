use super::{Cell, Game};
use crate::{Direction, Edges, Piece};
use alloc::{string::ToString, vec::Vec};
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

/// A cell of a body, with the way on toward its head.
pub(crate) const fn body_arrow(way: Direction) -> char {
    match way {
        Direction::Up => '↑',
        Direction::Right => '→',
        Direction::Down => '↓',
        Direction::Left => '←',
    }
}

/// The board as a [`Level`](crate::Level), with `o` for a body and no line end after the last line.
/// If the game has pieces or counters, a line for each kind follows the rows.
///
/// Where bodies touch, `o` may not show which way they run. `{:#}` draws them as arrows toward the
/// head and says if the edges wrap, so it parses back whenever a snake is on the board. Use it for
/// any text that will be parsed: `{}` does not say that the edges wrap, so a body that crosses an
/// edge is refused or is joined in another way. Neither form shows a hazard, the kind of a food, or
/// a flat piece that something covers.
///
/// ```
/// # use snake_core::{Direction::*, *};
/// let setup = Setup::new(3, 2)
///     .food((2, 0), 0)
///     .piece((2, 1), Piece::solid('B'))
///     .snake(Start::body([(0, 1), (1, 1), (1, 0)], Left));
/// let game = Game::new(&setup, 0)?;
/// assert_eq!(format!("{game}"), ".o*\n<oB\nB = solid");
/// assert_eq!(format!("{game:#}"), ".↓*\n<←B\nB = solid");
///
/// let level: Level = game.to_string().parse()?;
/// assert_eq!(Game::new(&level.to_setup(), 0)?.to_string(), game.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<R: ?Sized> fmt::Display for Game<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_exact = f.alternate();
        if is_exact && self.rules().edges == Edges::Wrap {
            f.write_str("edges = wrap\n")?;
        }
        let world = &self.state.world;
        for (at, cell) in self.cells() {
            if at.x == 0 && at.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(match cell {
                Cell::Empty => self.piece(at).map_or('.', Piece::letter),
                Cell::Piece(piece) => piece.letter(),
                Cell::Wall => '#',
                Cell::Portal { digit, .. } => char::from(b'0' + digit),
                Cell::Food(_) => '*',
                Cell::Head(snake) => arrow(self.state.snakes[snake.index()].facing),
                Cell::Body(_) if is_exact => {
                    body_arrow(world.grid[world.grid.pack(at)].toward_head().direction())
                }
                Cell::Body(_) => 'o',
            })?;
        }
        self.write_legend(f)
    }
}

impl<R: ?Sized> Game<R> {
    /// Lists the kinds of piece in the order in which they first appear, and then the counters.
    fn write_legend(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut listed = Vec::new();
        for (_, piece) in self.pieces() {
            if !listed.contains(&piece) {
                listed.push(piece);
                let sort = if piece.is_solid() { "solid" } else { "flat" };
                write!(f, "\n{} = {sort}", piece.letter())?;
            }
        }
        for (counter, value) in self.counters() {
            write!(f, "\ncounter {counter} = {value}")?;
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
