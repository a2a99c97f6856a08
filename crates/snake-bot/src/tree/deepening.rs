//! Iterative deepening: passes over the snake's own moves, each a tick deeper than the last.

use super::alpha_beta::AlphaBeta;
use super::budget::OutOfBudget;
use super::model::{Model, Scale};
use super::tables::Entry;
use super::window::{DECIDED, INFINITY, Window};
use snake_core::Direction;

#[derive(Clone, Copy)]
struct RootMove {
    turn: Direction,
    /// What the snake's preference adds to the move's value.
    bonus: i32,
}

impl<M: Model> AlphaBeta<'_, '_, M> {
    /// Searches one tick deeper at a time, and gives the best move if any pass was finished.
    pub(super) fn deepen(mut self, state: &M::State) -> Option<Direction> {
        let mut moves = self.root_moves();
        let mut entry = Entry::default();
        for depth in 1..=self.scale.deepest {
            self.unfinished = false;
            let Ok(value) = self.pass(state, &mut moves, &mut entry, depth) else { break };
            self.budget.depth = depth;
            if value < -DECIDED {
                return Some(self.best_gamble(state, depth, moves[0].turn));
            }
            if value > DECIDED || !self.unfinished {
                break;
            }
        }
        (self.budget.depth > 0).then_some(moves[0].turn)
    }

    /// Our moves, each with its bonus: the whole preference for the most wanted, half for the next,
    /// and so on.
    fn root_moves(&self) -> Vec<RootMove> {
        let count = self.root.moves.len();
        let with_bonus = |(rank, &turn): (usize, &Direction)| {
            // This makes the more wanted of equal moves win, even with no preference.
            let tie_break = (count - rank) as i32;
            RootMove { turn, bonus: (self.scale.preference >> rank) + tie_break }
        };
        self.root.moves.iter().enumerate().map(with_bonus).collect()
    }

    /// Brings the best move to the front, and gives its value. A pass that runs out of budget
    /// still leaves there the best that it has seen.
    fn pass(
        &mut self,
        state: &M::State,
        moves: &mut [RootMove],
        entry: &mut Entry,
        depth: u32,
    ) -> Result<i32, OutOfBudget> {
        let Scale { trapped, enough, .. } = self.scale;
        // Preferences count for nothing beside a trap, a win or a loss.
        let is_ordinary = |value| (trapped..DECIDED).contains(&value);
        let mut replies = self.prepare_replies(state, 0, depth);
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let RootMove { turn, bonus } = moves[index];
            let alpha = if is_ordinary(best) { (best - bonus).max(trapped - 1) } else { best };
            if alpha >= enough {
                continue;
            }
            let window = Window { ply: 0, depth, alpha, beta: enough };
            let Ok(value) = self.value_of_move(state, turn, &mut replies, entry, window) else {
                if best < -DECIDED {
                    self.give_up_first(moves, index);
                }
                return Err(OutOfBudget);
            };
            let value = value.min(enough);
            if value > alpha {
                best = if is_ordinary(value) { value + bonus } else { value };
                bring_to_front(moves, index);
            }
        }
        Ok(best)
    }

    /// The moves before `first_unsearched` all lose, so this brings forward one that may not. One
    /// with more risk on this tick is no better, since it loses to the right reply too.
    fn give_up_first(&self, moves: &mut [RootMove], first_unsearched: usize) {
        let known_risk = self.risk(moves[0].turn);
        let mut unsearched = first_unsearched..moves.len();
        if let Some(index) = unsearched.find(|&index| self.risk(moves[index].turn) <= known_risk) {
            bring_to_front(moves, index);
        }
    }
}

/// Keeps the order of the other moves.
fn bring_to_front(moves: &mut [RootMove], index: usize) {
    moves[..=index].rotate_right(1);
}
