//! Refusing the pieces and counters that a setup cannot have.

use super::{MAX_COUNTERS, MAX_PIECES, Setup, SetupError};

/// Checks all that does not depend on where the pieces lie.
pub(super) fn check_host_data(setup: &Setup) -> Result<(), SetupError> {
    if setup.pieces.len() > MAX_PIECES {
        return Err(SetupError::TooManyPieces);
    }
    if setup.counters.len() > MAX_COUNTERS {
        return Err(SetupError::TooManyCounters);
    }
    if !setup.pieces.is_empty() {
        check_letters(setup)?;
    }
    setup.counters.iter().try_for_each(|entry| entry.counter.check())
}

fn check_letters(setup: &Setup) -> Result<(), SetupError> {
    const ASCII_CODES: usize = 128;
    let mut piece_by_letter = [None; ASCII_CODES];
    for piece in setup.pieces.iter().map(|placed| placed.piece) {
        piece.check()?;
        let first = piece_by_letter[piece.letter() as usize].get_or_insert(piece);
        if *first != piece {
            return Err(SetupError::SharedLetter(piece.letter()));
        }
    }
    Ok(())
}
