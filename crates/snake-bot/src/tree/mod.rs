//! Playing ahead: one alpha-beta search, on the compact position where that applies and on copies
//! of the game elsewhere.

mod alpha_beta;
mod budget;
mod compact;
mod deepening;
mod full;
mod gamble;
mod model;
mod ranking;
mod replies;
mod tables;
mod weights;
mod window;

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
    if let Some(board) = compact::board_for(root) {
        // A small position is quicker to copy.
        return match board.position().with_room::<128>() {
            Some(small) => {
                AlphaBeta::new(root, Compact::new(root, weights), tables, budget).deepen(&small)
            }
            None => {
                let whole = board.position();
                AlphaBeta::new(root, Compact::new(root, weights), tables, budget).deepen(&whole)
            }
        };
    }
    let model = Full::new(root, scratch, budget)?;
    AlphaBeta::new(root, model, tables, budget).deepen(&root.game.copy_without_restocking())
}
