//! Pieces in ticks, in draws and in edits.

use super::Tally;
use crate::model::{Model, Mover, Position};
use snake_core::{Cause, Edit, Outcome, Pos};

/// Whether it is empty and not bare.
fn has_only_a_flat_piece(now: &Position, at: Pos) -> bool {
    now.is_empty(at) && !now.is_bare(at)
}

fn every_empty_cell_has_a_flat_piece(now: &Position) -> bool {
    now.places().any(|at| now.is_empty(at)) && !now.places().any(|at| now.is_bare(at))
}

impl Tally {
    pub(super) fn pieces(&self, before: &Position, movers: &[Mover], after: &Model) {
        let count = |how: &str, reached| self.count(&format!("piece: {how}"), reached);
        let now = &after.now;
        let is_full = matches!(now.outcome, Some(Outcome::BoardFull(_)));
        count("a full board with a solid one", is_full && !now.solid_pieces.is_empty());
        for dead in after.dead.iter().filter(|dead| dead.cause == Cause::Starved) {
            count(
                "starving on a solid one",
                dead.hit.is_some_and(|at| now.solid_pieces.contains_key(&at)),
            );
        }
        if now.flat_pieces.is_empty() {
            return;
        }
        for mover in movers.iter().filter(|mover| now.snakes[mover.index].is_alive()) {
            let on_a_piece = now.flat_pieces.contains_key(&mover.target);
            count("a head on a flat one", on_a_piece);
            count("a meal on a flat one", on_a_piece && before.foods.contains_key(&mover.target));
        }
        let mut kinds = now.rules.food_kinds.iter().enumerate();
        let food_is_due = kinds.any(|(index, kind)| now.stock(index) < kind.keep);
        let rolls = now.rules.food_kinds.iter().any(|kind| kind.chance_per_million > 0);
        let no_room = now.outcome.is_none() && every_empty_cell_has_a_flat_piece(now);
        count("food with no bare cell left", no_room && food_is_due);
        count("a chance with no bare cell left", no_room && rolls);
        count("a wall built among flat ones", after.trace.walls.iter().any(Option::is_some));
        let is_in_the_way = |&at: &Pos| has_only_a_flat_piece(now, at);
        let mut blocked = after.trace.corpses.iter().flat_map(|corpse| &corpse.blocked);
        count("a flat one keeps a corpse's food off", blocked.any(is_in_the_way));
        let mut denied = after.trace.flights.iter().flat_map(|flight| &flight.denied);
        count("a flat one stops a flight", denied.any(is_in_the_way));
    }

    /// `after` is `None` if the edit was refused.
    pub(super) fn piece_edit(&self, edit: &Edit, before: &Position, after: Option<&Position>) {
        let made =
            |how: &str, reached| self.count(&format!("piece: {how}"), after.is_some() && reached);
        let refused =
            |why: &str, reached| self.count(&format!("refused: {why}"), after.is_none() && reached);
        let has_two =
            |at| before.solid_pieces.contains_key(&at) && before.flat_pieces.contains_key(&at);
        match *edit {
            Edit::PlacePiece { at, piece } => {
                let is_shared = before.shares_letter(piece);
                made("a solid one on a flat one", before.flat_pieces.contains_key(&at));
                made("a flat one under a snake", before.is_covered(at));
                made("a flat one under a wall, portal or piece", !before.is_floor(at));
                refused("a shared letter", is_shared);
                refused("a reserved letter", !is_shared && !before.allows_letter(piece));
            }
            Edit::RemovePiece { at } => made("the top one of two removed", has_two(at)),
            Edit::MovePiece { from, to } => {
                made("the top one of two moved", has_two(from));
                made("moved to make two", after.is_some() && before.top_piece(to).is_some());
                refused("a piece to its own cell", from == to && before.top_piece(from).is_some());
            }
            Edit::PlaceFood { at, .. } | Edit::PlaceWall { at } | Edit::MoveFood { to: at, .. } => {
                made("an edit covers a flat one", has_only_a_flat_piece(before, at));
            }
            Edit::PlaceFoodAtRandom { .. }
            | Edit::PlaceWallAtRandom
            | Edit::PlacePieceAtRandom { .. } => {
                refused("empty cells, but no bare one", every_empty_cell_has_a_flat_piece(before));
            }
            Edit::SetCounter { .. } => {
                let is_cleared =
                    after.is_some_and(|after| after.counters.len() < before.counters.len());
                self.count("a counter set back to 0", is_cleared);
            }
            _ => {}
        }
    }
}
