//! The choice among moves that all lose to the right replies. Real rivals do not see our move before
//! they answer, so the question is which loss is the least likely to come about.

use super::alpha_beta::AlphaBeta;
use super::budget::OutOfBudget;
use super::model::{Ending, Model};
use super::window::{DECIDED, INFINITY, WON, Window};
use crate::survey::risk;
use snake_core::Direction;

/// How far beyond the loss it looks for a way out, so that it sees a trap behind a risk.
const TICKS_BEYOND_THE_LOSS: u32 = 4;

impl<M: Model> AlphaBeta<'_, '_, M> {
    /// The best gamble, where every move loses within `depth` ticks. `latest` loses the latest, and
    /// is the answer if the budget covers no better one.
    ///
    /// It drops the moves that are sure traps, and then all but those with the least risk on this
    /// tick. Of the rest it takes the one that the most replies spare.
    pub(super) fn best_gamble(
        &mut self,
        state: &M::State,
        depth: u32,
        latest: Direction,
    ) -> Direction {
        let Ok(mut moves) = self.moves_with_hope(state, depth) else { return latest };
        let least_risk = moves.iter().map(|&turn| self.risk(turn)).fold(1.0, f32::min);
        moves.retain(|&turn| self.risk(turn) == least_risk);
        let fallback = if moves.contains(&latest) { latest } else { moves[0] };
        if moves.len() == 1 {
            return fallback;
        }
        self.most_often_spared(state, &moves, depth).unwrap_or(fallback)
    }

    /// The chance that a rival kills us on this tick.
    pub(super) fn risk(&self, turn: Direction) -> f32 {
        let game = self.root.game;
        game.snake(self.root.me).map_or(1.0, |snake| risk(game, snake, turn))
    }

    /// The moves that we can survive if rivals do not try to harm us. If none is such, it gives all.
    fn moves_with_hope(
        &mut self,
        state: &M::State,
        depth: u32,
    ) -> Result<Vec<Direction>, OutOfBudget> {
        let has_rival = !self.rivals.is_empty();
        let mut hopeful = Vec::new();
        for &turn in self.root.moves {
            if has_rival && self.has_hope(state, turn, depth + TICKS_BEYOND_THE_LOSS)? {
                hopeful.push(turn);
            }
        }
        Ok(if hopeful.is_empty() { self.root.moves.to_vec() } else { hopeful })
    }

    /// Whether some reply to `turn` leaves us a way to last for `ticks` more.
    fn has_hope(
        &mut self,
        state: &M::State,
        turn: Direction,
        ticks: u32,
    ) -> Result<bool, OutOfBudget> {
        for &reply in self.prepare_replies(state, 0, 1).items() {
            self.spend_node()?;
            let next = self.play(state, 0, turn, reply);
            let lasts = self.can_last(&next, ticks)?;
            self.model.recycle(next);
            if lasts {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether we can last for so many ticks while rivals make their usual moves.
    fn can_last(&mut self, state: &M::State, ticks: u32) -> Result<bool, OutOfBudget> {
        if let Some(ending) = self.model.ending(state) {
            return Ok(ending != Ending::Lost);
        }
        if ticks == 0 {
            return Ok(true);
        }
        let usual_move = |snake| self.model.usual_move(state, snake);
        let mut moves = Vec::from_iter((0..self.snake_count).map(usual_move));
        for turn in self.model.safe_moves(state, self.me) {
            self.spend_node()?;
            moves[self.me] = turn;
            let next = self.model.after(state, &moves);
            let lasts = self.can_last(&next, ticks - 1)?;
            self.model.recycle(next);
            if lasts {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The move with the best odds, as a mean over the replies to it.
    fn most_often_spared(
        &mut self,
        state: &M::State,
        moves: &[Direction],
        depth: u32,
    ) -> Result<Direction, OutOfBudget> {
        let window = Window { ply: 0, depth, alpha: -INFINITY, beta: -DECIDED };
        let replies = self.prepare_replies(state, 0, depth);
        let mut best = moves[0];
        let mut best_odds = -1;
        for &turn in moves {
            let mut total_odds = 0;
            for &reply in replies.items() {
                self.spend_node()?;
                let next = self.play(state, 0, turn, reply);
                total_odds +=
                    odds_of_surviving(self.value_of_position(&next, window.one_tick_on())?);
                self.model.recycle(next);
            }
            let odds = total_odds / replies.items().len() as i32;
            if odds > best_odds {
                best = turn;
                best_odds = odds;
            }
        }
        Ok(best)
    }
}

/// The odds in 1,000 of coming through a line of this value. The later a loss is, the likelier
/// that a rival misses it: the odds are 0 for a loss in 1 tick, and 500 for one in 11.
fn odds_of_surviving(value: i32) -> i32 {
    if value >= -DECIDED {
        return 1_000;
    }
    let ticks = WON + value;
    1_000 * (ticks - 1) / (ticks + 9)
}
