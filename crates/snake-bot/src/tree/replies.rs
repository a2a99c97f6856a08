//! What rivals may do in answer to our move.
//!
//! Of several rivals, one at a time does its worst while the others make their usual moves. This is
//! known as best-reply search.

use super::alpha_beta::AlphaBeta;
use super::model::Model;
use super::ranking::Ranking;
use super::tables::Reply;
use snake_core::Direction;

/// The most rivals whose replies are tried in one tick.
const MOST_RIVALS: usize = 3;

pub(super) type Replies = Ranking<Reply, { 4 * MOST_RIVALS }>;

/// A living rival. A nearer one compares less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rival {
    distance: u32,
    snake: usize,
}

impl<M: Model> AlphaBeta<'_, '_, M> {
    /// The replies to try on tick `ply` of the line, with `depth` ticks to go. It also notes the
    /// rivals' usual moves, for [`play`](Self::play).
    #[inline(always)]
    pub(super) fn prepare_replies(&mut self, state: &M::State, ply: u32, depth: u32) -> Replies {
        // With no rival, a move of our own stands in for the one reply.
        let no_reply = Reply::new(self.me, Direction::Up);
        let mut replies = Replies::new(no_reply);
        match self.rivals[..] {
            // A lone rival's move always comes from the reply, so it needs no usual one.
            [rival] => self.add_replies(state, rival, None, &mut replies),
            _ => self.add_nearest_replies(state, ply, depth, &mut replies),
        }
        if replies.items().is_empty() {
            replies.insert(no_reply, 0);
        }
        replies
    }

    /// The nearest rival always answers, and others do if they could meet our head in time.
    fn add_nearest_replies(
        &mut self,
        state: &M::State,
        ply: u32,
        depth: u32,
        replies: &mut Replies,
    ) {
        let first_move = ply as usize * self.snake_count;
        for &rival in &self.rivals {
            self.moves[first_move + rival] = self.model.usual_move(state, rival);
        }
        for (rank, rival) in self.nearest_rivals(state).into_iter().flatten().enumerate() {
            let usual = self.moves[first_move + rival.snake];
            if rank == 0 {
                self.add_replies(state, rival.snake, None, replies);
            } else if rival.distance <= 2 * depth {
                self.add_replies(state, rival.snake, Some(usual), replies);
            }
        }
    }

    /// Adds all of a rival's moves but `except`, if it is alive.
    #[inline(always)]
    fn add_replies(
        &self,
        state: &M::State,
        rival: usize,
        except: Option<Direction>,
        replies: &mut Replies,
    ) {
        let Some(head) = self.model.head(state, rival) else { return };
        for turn in self.model.options(state, rival) {
            if Some(turn) != except {
                let score = self.tables.rivals_history.score(head, turn);
                replies.insert(Reply::new(rival, turn), score);
            }
        }
    }

    /// The nearest living rivals in order, as far as there are any.
    fn nearest_rivals(&self, state: &M::State) -> [Option<Rival>; MOST_RIVALS] {
        let our_head = self.living_head(state, self.me);
        let mut nearest = [None; MOST_RIVALS];
        for &snake in &self.rivals {
            let Some(head) = self.model.head(state, snake) else { continue };
            let mut rival = Rival { distance: self.root.game.distance(our_head, head), snake };
            // It takes the place of the first that is further off, which then moves down the list.
            for place in &mut nearest {
                match place {
                    Some(other) if rival < *other => std::mem::swap(other, &mut rival),
                    Some(_) => {}
                    None => {
                        *place = Some(rival);
                        break;
                    }
                }
            }
        }
        nearest
    }

    /// The position after our move `turn` and this reply, on tick `ply` of the line.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        state: &M::State,
        ply: u32,
        turn: Direction,
        reply: Reply,
    ) -> M::State {
        let moves = &mut self.moves[ply as usize * self.snake_count..][..self.snake_count];
        let usual = moves[reply.rival()];
        moves[reply.rival()] = reply.turn;
        moves[self.me] = turn;
        let next = self.model.after(state, moves);
        moves[reply.rival()] = usual;
        next
    }
}
