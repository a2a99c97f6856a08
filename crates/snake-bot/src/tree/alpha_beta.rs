//! Iterative deepening. Snakes move at once, so it assumes the worst: that rivals see our move
//! before they answer. Of several rivals, one at a time does its worst while the others play on.

use super::memory::{Bound, Entry, Memory, Reply};
use super::{Budget, Ending, Model, Root, Scale};
use crate::survey::distance;
use snake_core::Direction;
use std::cmp::Reverse;

/// Less a point for each tick, so that a snake wins sooner and loses later.
const WON: i32 = 1_000_000;
/// Values beyond this are wins and losses.
const DECIDED: i32 = WON - 1_000;
const INFINITY: i32 = 2 * WON;
/// The most rivals whose replies are tried in one tick.
const MOST_RIVALS: usize = 3;
/// The work for which the table gets the room of one node.
const WORK_OF_A_NODE: u64 = 8;

/// Where in the search a position is.
#[derive(Clone, Copy)]
struct Window {
    /// Ticks from the root.
    ply: u32,
    /// Ticks still to play.
    depth: u32,
    alpha: i32,
    beta: i32,
}

pub(super) struct AlphaBeta<'a, 'b, M> {
    root: &'a Root<'a>,
    me: usize,
    model: M,
    scale: Scale,
    memory: &'a mut Memory,
    budget: &'a mut Budget<'b>,
    /// Every snake's move, for each tick of the line that is being played.
    moves: Vec<Direction>,
    /// The replies to try, likewise.
    replies: Vec<Reply>,
    /// Whether this pass met a position that a deeper one could tell more about.
    unfinished: bool,
}

impl<'a, 'b, M: Model> AlphaBeta<'a, 'b, M> {
    pub fn new(
        root: &'a Root<'a>,
        model: M,
        memory: &'a mut Memory,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        memory.reset(budget.most_nodes.min(budget.most_work / WORK_OF_A_NODE));
        let (me, scale) = (root.me.index(), model.scale());
        let (moves, replies) = (Vec::new(), Vec::new());
        Self { root, me, model, scale, memory, budget, moves, replies, unfinished: true }
    }

    pub fn deepen(mut self, state: &M::State) -> Option<Direction> {
        // Each move with its rank among the wishes, and the best so far first.
        let mut moves = Vec::from_iter(self.root.moves.iter().copied().zip(0..));
        let mut entry = Entry::default();
        for depth in 1..=self.scale.deepest {
            self.unfinished = false;
            let Some(value) = self.pass(state, &mut moves, &mut entry, depth) else { break };
            self.budget.depth = depth;
            if value < -DECIDED {
                return self.best_gamble(state, depth).or(Some(moves[0].0));
            }
            if value > DECIDED || !self.unfinished {
                break;
            }
        }
        (self.budget.depth > 0).then_some(moves[0].0)
    }

    /// Brings the best move to the front, and gives its value. A pass that runs out of budget
    /// still leaves there the best that it has seen.
    fn pass(
        &mut self,
        state: &M::State,
        moves: &mut [(Direction, u32)],
        entry: &mut Entry,
        depth: u32,
    ) -> Option<i32> {
        let Scale { appetite, trapped, enough, .. } = self.scale;
        // Wishes count for nothing beside a trap, a win or a loss.
        let is_ordinary = |value| (trapped..DECIDED).contains(&value);
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (turn, rank) = moves[index];
            // At least 1, so that the more wanted of equal moves wins.
            let bonus = (appetite >> rank) + (moves.len() as u32 - rank) as i32;
            let alpha = if is_ordinary(best) { (best - bonus).max(trapped - 1) } else { best };
            if alpha >= enough {
                continue;
            }
            let window = Window { ply: 0, depth, alpha, beta: enough };
            let Some(value) = self.worst_reply(state, turn, entry, window) else {
                // Any move that is not known to lose is better than those that are.
                if index > 0 && best < -DECIDED {
                    moves[..=index].rotate_right(1);
                }
                return None;
            };
            let value = value.min(enough);
            if value > alpha {
                best = value + if is_ordinary(value) { bonus } else { 0 };
                moves[..=index].rotate_right(1);
            }
        }
        Some(best)
    }

    /// Where every move loses to the right reply, this is the one that the most replies spare.
    fn best_gamble(&mut self, state: &M::State, depth: u32) -> Option<Direction> {
        let window = Window { ply: 0, depth, alpha: -INFINITY, beta: -DECIDED };
        let mut best = (-1, None);
        for &turn in self.root.moves {
            let mut hope = 0;
            self.list_replies(state, turn, &Entry::default(), depth);
            for index in 0..self.replies.len() {
                let value = self.play(state, self.replies[index], window)?;
                // The later the loss, the likelier that a rival misses it.
                let ticks = WON + value;
                hope += if value < -DECIDED { 1_000 * (ticks - 1) / (ticks + 9) } else { 1_000 };
            }
            hope /= self.replies.len() as i32;
            self.drop_replies(0);
            if hope > best.0 {
                best = (hope, Some(turn));
            }
        }
        best.1
    }

    /// `None` means out of budget, here and below.
    fn best_move(&mut self, state: &M::State, mut window: Window) -> Option<i32> {
        match self.model.ending(state) {
            Some(Ending::Won) => return Some(WON - window.ply as i32),
            Some(Ending::Lost) => return Some(window.ply as i32 - WON),
            Some(Ending::Drawn) => return Some(self.scale.drawn),
            Some(Ending::Open) => return Some(self.model.evaluate(state)),
            None if window.depth == 0 => {
                self.unfinished = true;
                return Some(self.model.evaluate(state));
            }
            None => {}
        }
        // Values depend on the tick, so positions meet only within one.
        let key =
            self.model.hash(state) ^ u64::from(window.ply).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut entry = self.memory.get(key);
        let settles = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => entry.value >= window.beta,
            Bound::AtMost => entry.value <= window.alpha,
        };
        if u32::from(entry.depth) >= window.depth && settles {
            self.unfinished = true;
            return Some(entry.value);
        }

        let (head, options) =
            (self.model.head(state, self.me)?, self.model.options(state, self.me));
        let (history, mut order) = (*self.memory.history(false, head), Direction::ALL);
        order.sort_by_key(|&turn| (entry.best != Some(turn), Reverse(history[turn as usize])));
        (entry.value, entry.bound, entry.depth) = (-INFINITY, Bound::AtMost, window.depth as u8);
        for turn in order.into_iter().filter(|&turn| options.contains(turn)) {
            let value = self.worst_reply(state, turn, &mut entry, window)?;
            entry.value = entry.value.max(value);
            if value > window.alpha {
                (window.alpha, entry.best, entry.bound) = (value, Some(turn), Bound::Exact);
            }
            if value >= window.beta {
                entry.bound = Bound::AtLeast;
                break;
            }
        }
        if let Some(best) = entry.best.filter(|_| entry.bound != Bound::AtMost) {
            credit(&mut self.memory.history(false, head)[best as usize], window.depth);
        }
        self.memory.put(key, entry);
        Some(entry.value)
    }

    fn worst_reply(
        &mut self,
        state: &M::State,
        turn: Direction,
        entry: &mut Entry,
        mut window: Window,
    ) -> Option<i32> {
        let first = self.replies.len();
        self.list_replies(state, turn, entry, window.depth);
        let (mut lowest, mut worst) = (INFINITY, None);
        for index in first..self.replies.len() {
            let reply = self.replies[index];
            let value = self.play(state, reply, window)?;
            lowest = lowest.min(value);
            if value < window.beta {
                (window.beta, worst) = (value, Some(reply));
            }
            if value <= window.alpha {
                break;
            }
        }
        self.drop_replies(first);
        if let Some(reply) = worst {
            entry.set_worst(turn, reply);
            let head = self.model.head(state, reply.rival.into())?;
            credit(&mut self.memory.history(true, head)[reply.turn as usize], window.depth);
        }
        Some(lowest)
    }

    /// Adds a tick to the line: everyone's usual move with ours, and the replies, likeliest first.
    fn list_replies(&mut self, state: &M::State, turn: Direction, entry: &Entry, depth: u32) {
        let Self { root, me, model, memory, moves, replies, .. } = self;
        let (first_move, first_reply, me) = (moves.len(), replies.len(), *me);
        let ours = model.head(state, me).unwrap_or_default();
        let (mut nearest, mut alive) = ([(u32::MAX, 0); MOST_RIVALS + 1], 0);
        for snake in 0..root.game.snakes().len() {
            moves.push(turn);
            if let Some(head) = model.head(state, snake).filter(|_| snake != me) {
                nearest[MOST_RIVALS] = (distance(root.game, ours, head), snake);
                nearest.sort_unstable();
                alive += 1;
            }
        }
        if alive > 1 {
            for snake in (0..root.game.snakes().len()).filter(|&snake| snake != me) {
                moves[first_move + snake] = model.usual_move(state, snake);
            }
        }

        // The nearest rival always answers, and others if they could meet our head in time.
        for (rank, &(steps, rival)) in nearest[..alive.min(MOST_RIVALS)].iter().enumerate() {
            let is_new =
                |&reply: &Direction| reply != moves[first_move + rival] && steps <= 2 * depth;
            let turns = model.options(state, rival).into_iter();
            let turns = turns.filter(|reply| rank == 0 || is_new(reply));
            replies.extend(turns.map(|turn| Reply { rival: rival as u8, turn }));
        }
        if alive == 0 {
            replies.push(Reply { rival: me as u8, turn });
        }
        replies[first_reply..].sort_by_key(|&reply| {
            let head = model.head(state, reply.rival.into()).unwrap_or_default();
            (
                !entry.was_worst(turn, reply),
                Reverse(memory.history(true, head)[reply.turn as usize]),
            )
        });
    }

    /// Takes the last tick off the line.
    fn drop_replies(&mut self, first: usize) {
        self.replies.truncate(first);
        self.moves.truncate(self.moves.len() - self.root.game.snakes().len());
    }

    /// Plays the line's last tick with this reply, and searches on.
    fn play(&mut self, state: &M::State, reply: Reply, window: Window) -> Option<i32> {
        self.budget.spend(self.model.work())?;
        let first = self.moves.len() - self.root.game.snakes().len();
        let moves = &mut self.moves[first..];
        let usual = std::mem::replace(&mut moves[usize::from(reply.rival)], reply.turn);
        let next = self.model.after(state, moves);
        moves[usize::from(reply.rival)] = usual;
        let value = self
            .best_move(&next, Window { ply: window.ply + 1, depth: window.depth - 1, ..window });
        self.model.recycle(next);
        value
    }
}

fn credit(history: &mut u32, depth: u32) {
    *history = history.saturating_add(depth * depth);
}
