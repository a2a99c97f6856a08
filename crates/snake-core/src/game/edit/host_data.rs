//! Edits of the host's pieces and counters. Each checks all that it needs before it changes anything.

use super::{
    EditError,
    board::{empty_cell, on_board, random_cell},
};
use crate::{
    Counter, Event, Piece, Pos, SetupError,
    board::PackedPos,
    rng::Dice,
    setup::{MAX_COUNTERS, MAX_PIECES},
    state::World,
};

pub(super) fn place_piece(world: &mut World, at: Pos, piece: Piece) -> Result<(), SetupError> {
    check_one_more(world, piece)?;
    put(world, cell_with_room(world, at, piece)?, piece);
    Ok(())
}

pub(super) fn place_piece_at_random(
    world: &mut World,
    piece: Piece,
    dice: &mut Dice<'_>,
) -> Result<(), EditError> {
    check_one_more(world, piece)?;
    let cell = random_cell(world, dice)?;
    put(world, cell, piece);
    Ok(())
}

pub(super) fn remove_piece(world: &mut World, at: Pos) -> Result<(), EditError> {
    let cell = on_board(world, at)?;
    let piece = world.host.top_piece(at).ok_or(EditError::NothingToRemove(at))?;
    world.remove_piece(cell, piece);
    world.events.push(Event::PieceRemoved { at, piece });
    Ok(())
}

pub(super) fn move_piece(world: &mut World, from: Pos, to: Pos) -> Result<(), EditError> {
    let old_cell = on_board(world, from)?;
    let piece = world.host.top_piece(from).ok_or(EditError::NoPiece(from))?;
    let new_cell = cell_with_room(world, to, piece)?;
    world.remove_piece(old_cell, piece);
    world.add_piece(new_cell, piece);
    world.events.push(Event::PieceMoved { from, to });
    Ok(())
}

pub(super) fn set_counter(
    world: &mut World,
    counter: Counter,
    value: i32,
) -> Result<(), SetupError> {
    counter.check()?;
    let is_new = value != 0 && world.host.counter(counter) == 0;
    if is_new && world.host.counters().len() == MAX_COUNTERS {
        return Err(SetupError::TooManyCounters);
    }
    world.host.set_counter(counter, value);
    world.events.push(Event::CounterChanged { counter, value });
    Ok(())
}

/// Checks that the board may have this piece beside those that it has.
fn check_one_more(world: &World, piece: Piece) -> Result<(), SetupError> {
    piece.check()?;
    let pieces = world.host.pieces();
    if pieces.len() == MAX_PIECES {
        return Err(SetupError::TooManyPieces);
    }
    let same_letter = pieces.iter().find(|placed| placed.piece.letter() == piece.letter());
    if same_letter.is_some_and(|placed| placed.piece != piece) {
        return Err(SetupError::SharedLetter(piece.letter()));
    }
    Ok(())
}

fn cell_with_room(world: &World, at: Pos, piece: Piece) -> Result<PackedPos, SetupError> {
    if piece.is_solid() {
        empty_cell(world, at)
    } else if world.host.flat_piece(at).is_some() {
        Err(SetupError::Overlap(at))
    } else {
        on_board(world, at)
    }
}

fn put(world: &mut World, cell: PackedPos, piece: Piece) {
    world.add_piece(cell, piece);
    world.events.push(Event::PiecePlaced { at: cell.pos(), piece });
}
