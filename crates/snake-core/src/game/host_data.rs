//! Reading the host's own pieces and counters.

use super::{Game, ObserveError, observe::check_size};
use crate::{Counter, Piece, Pos};

impl<R: ?Sized> Game<R> {
    /// The top [`Piece`] of a cell: its solid one, or else its flat one, whatever lies on that.
    pub fn piece(&self, at: impl Into<Pos>) -> Option<Piece> {
        self.state.world.host.top_piece(at.into())
    }

    /// Every piece with its cell, in reading order. A flat piece comes before a solid one on it.
    ///
    /// ```
    /// # use snake_core::{Game, Piece, Setup};
    /// const BOX: Piece = Piece::solid('B');
    /// const PLATE: Piece = Piece::flat('p');
    ///
    /// let game = Game::new(&Setup::classic().piece((1, 1), BOX).piece((1, 1), PLATE), 0)?;
    /// let mut plates = game.pieces().filter(|&(_, piece)| piece == PLATE);
    /// assert!(plates.all(|(at, _)| game.piece(at) == Some(BOX)));
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    pub fn pieces(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Pos, Piece)> + ExactSizeIterator + Clone {
        self.state.world.host.pieces().iter().map(|placed| (placed.at, placed.piece))
    }

    /// The value of a [`Counter`], which is 0 until it is set.
    pub fn counter(&self, counter: Counter) -> i32 {
        self.state.world.host.counter(counter)
    }

    /// Every counter that is not 0, with its value, by name and then by index.
    pub fn counters(&self) -> impl ExactSizeIterator<Item = (Counter, i32)> + Clone {
        self.state.world.host.counters().iter().map(|entry| (entry.counter, entry.value))
    }

    /// Writes your own pieces and counters for a learner, as planes of `width × height` numbers in
    /// reading order. Each of `pieces` has a plane with 1 where it lies, and then each of
    /// `counters` has a plane that is filled with its value.
    ///
    /// ```
    /// # use snake_core::{Counter, Direction::*, Game, Piece, Setup, Start};
    /// const KEY: Piece = Piece::flat('k');
    /// const KEYS: Counter = Counter::new("keys");
    ///
    /// let setup = Setup::new(2, 2).piece((1, 0), KEY).counter(KEYS, 3);
    /// let game = Game::new(&setup.snake(Start::at((0, 0), Down)), 0)?;
    /// let mut planes = [0; 8];
    /// game.observe_pieces(&[KEY], &[KEYS], &mut planes)?;
    /// assert_eq!(planes, [0, 1, 0, 0, 3, 3, 3, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` has any other size.
    pub fn observe_pieces(
        &self,
        pieces: &[Piece],
        counters: &[Counter],
        out: &mut [i32],
    ) -> Result<(), ObserveError> {
        let area = self.topology().area() as usize;
        let planes = (pieces.len() + counters.len()) as u64;
        check_size(out, planes.saturating_mul(area as u64))?;
        let (piece_planes, counter_planes) = out.split_at_mut(pieces.len() * area);
        for (&kind, plane) in pieces.iter().zip(piece_planes.chunks_mut(area)) {
            plane.fill(0);
            for (at, _) in self.pieces().filter(|&(_, piece)| piece == kind) {
                plane[(at.y * self.width() + at.x) as usize] = 1;
            }
        }
        for (&counter, plane) in counters.iter().zip(counter_planes.chunks_mut(area)) {
            plane.fill(self.counter(counter));
        }
        Ok(())
    }
}
