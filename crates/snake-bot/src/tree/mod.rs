//! Playing ahead: one alpha-beta search, on the compact position where that applies and on copies
//! of the game elsewhere.

mod alpha_beta;
mod budget;
mod compact;
mod full;
mod gamble;
mod model;
mod tables;
mod weights;

pub(crate) use budget::Budget;
pub(crate) use model::{Root, Urgency};
pub(crate) use tables::Tables;
pub(crate) use weights::Weights;

use crate::survey::Scratch;
use alpha_beta::AlphaBeta;
use compact::Compact;
use full::Full;
use snake_core::Direction;

/// The best move, if the budget covers one tick.
pub(crate) fn best_move(
    root: &Root<'_>,
    weights: Weights,
    scratch: &mut Scratch,
    tables: &mut Tables,
    budget: &mut Budget<'_>,
) -> Option<Direction> {
    if let Some(board) = Compact::board_for(root) {
        let model = Compact::new(root, &board, weights);
        return AlphaBeta::new(root, model, tables, budget).deepen(&board.position());
    }
    let model = Full::new(root, scratch, budget)?;
    AlphaBeta::new(root, model, tables, budget).deepen(&root.game.copy_without_restocking())
}
