//! Alpha-beta search with iterative deepening.
//!
//! Snakes move at once, so it assumes the worst: that rivals see our move before they answer. Of
//! several rivals, one at a time does its worst while the others make their usual moves. This is
//! known as best-reply search.

use super::budget::{Budget, OutOfBudget};
use super::model::{Ending, Model, Root, Scale};
use super::tables::{Bound, Entry, Reply, Tables};
use snake_core::{Direction, Pos};
use std::cmp::Reverse;

/// The value of a win. It is 1 less for each tick, so that a snake wins sooner and loses later.
pub(super) const WON: i32 = 1_000_000;
/// Values beyond this are wins and losses.
pub(super) const DECIDED: i32 = WON - 1_000;
pub(super) const INFINITY: i32 = 2 * WON;
/// The most rivals whose replies are tried in one tick.
const MOST_RIVALS: usize = 3;
/// The work that counts as one node when the transposition table is sized.
const WORK_OF_A_NODE: u64 = 8;
/// 2⁶⁴ over the golden ratio. Its multiples differ in many bits.
const PLY_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where in the search a position is, and which of its values still matter.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Ticks from the root.
    pub(super) ply: u32,
    /// Ticks still to play.
    pub(super) depth: u32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    fn one_tick_on(self) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - 1, ..self }
    }

    /// Whether what an entry knows makes a search of this window needless.
    fn is_settled_by(self, entry: &Entry) -> bool {
        let is_deep_enough = u32::from(entry.depth) >= self.depth;
        let is_exact_enough = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => entry.value >= self.beta,
            Bound::AtMost => entry.value <= self.alpha,
        };
        is_deep_enough && is_exact_enough
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    turn: Direction,
    /// What the snake's preference adds to the move's value.
    bonus: i32,
}

/// A living rival. A nearer one compares less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rival {
    distance: u32,
    snake: usize,
}

pub(super) struct AlphaBeta<'a, 'b, M> {
    pub(super) root: &'a Root<'a>,
    pub(super) me: usize,
    pub(super) snake_count: usize,
    pub(super) model: M,
    scale: Scale,
    tables: &'a mut Tables,
    pub(super) budget: &'a mut Budget<'b>,
    /// A stack with every snake's move, for each tick of the line that is being played.
    moves: Vec<Direction>,
    /// A stack with the replies to try, for each of those ticks.
    pub(super) replies: Vec<Reply>,
    /// Whether this pass met a position that a deeper one could tell more about.
    unfinished: bool,
}

impl<'a, 'b, M: Model> AlphaBeta<'a, 'b, M> {
    pub fn new(
        root: &'a Root<'a>,
        model: M,
        tables: &'a mut Tables,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        tables.reset(budget.most_nodes.min(budget.most_work / WORK_OF_A_NODE));
        Self {
            root,
            me: root.me.index(),
            snake_count: root.game.snakes().len(),
            scale: model.scale(),
            model,
            tables,
            budget,
            moves: Vec::new(),
            replies: Vec::new(),
            unfinished: true,
        }
    }

    /// Searches one tick deeper at a time, and gives the best move if any pass was finished.
    pub fn deepen(mut self, state: &M::State) -> Option<Direction> {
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

    /// The preference halves with each rank.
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
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let RootMove { turn, bonus } = moves[index];
            let alpha = if is_ordinary(best) { (best - bonus).max(trapped - 1) } else { best };
            if alpha >= enough {
                continue;
            }
            let window = Window { ply: 0, depth, alpha, beta: enough };
            let Ok(value) = self.value_of_move(state, turn, entry, window) else {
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

    /// The value of a position with us to move.
    fn value_of_position(&mut self, state: &M::State, window: Window) -> Result<i32, OutOfBudget> {
        if let Some(ending) = self.model.ending(state) {
            return Ok(match ending {
                Ending::Won => WON - window.ply as i32,
                Ending::Lost => window.ply as i32 - WON,
                Ending::Drawn => self.scale.drawn,
                Ending::Survived => self.model.evaluate(state),
            });
        }
        if window.depth == 0 {
            self.unfinished = true;
            return Ok(self.model.evaluate(state));
        }

        // Values depend on the tick, so the same position on another tick gets another key.
        let key = self.model.hash(state) ^ u64::from(window.ply).wrapping_mul(PLY_MULTIPLIER);
        let mut entry = self.tables.transpositions.get(key);
        if window.is_settled_by(&entry) {
            self.unfinished = true;
            return Ok(entry.value);
        }
        self.try_our_moves(state, &mut entry, window)?;
        self.tables.transpositions.put(key, entry);
        Ok(entry.value)
    }

    /// Searches our moves, likeliest first, and writes what it finds into `entry`.
    fn try_our_moves(
        &mut self,
        state: &M::State,
        entry: &mut Entry,
        mut window: Window,
    ) -> Result<(), OutOfBudget> {
        let head = self.living_head(state, self.me);
        let options = self.model.options(state, self.me);
        let mut order = Direction::ALL;
        order.sort_by_key(|&turn| {
            let was_best = entry.best == Some(turn);
            Reverse((was_best, self.tables.our_history.score(head, turn)))
        });

        entry.value = -INFINITY;
        entry.bound = Bound::AtMost;
        entry.depth = window.depth as u8;
        for turn in order.into_iter().filter(|&turn| options.contains(turn)) {
            let value = self.value_of_move(state, turn, entry, window)?;
            entry.value = entry.value.max(value);
            if value > window.alpha {
                window.alpha = value;
                entry.best = Some(turn);
                entry.bound = Bound::Exact;
            }
            if value >= window.beta {
                entry.bound = Bound::AtLeast;
                break;
            }
        }
        if let Some(best) = entry.best
            && entry.bound != Bound::AtMost
        {
            self.tables.our_history.credit(head, best, window.depth);
        }
        Ok(())
    }

    /// The value of our move `turn` after the reply that is worst for us.
    fn value_of_move(
        &mut self,
        state: &M::State,
        turn: Direction,
        entry: &mut Entry,
        mut window: Window,
    ) -> Result<i32, OutOfBudget> {
        let first_reply = self.replies.len();
        self.push_tick(state, turn, entry, window.depth);
        let mut lowest = INFINITY;
        let mut worst = None;
        for index in first_reply..self.replies.len() {
            let reply = self.replies[index];
            let value = self.value_of_reply(state, reply, window)?;
            lowest = lowest.min(value);
            if value < window.beta {
                window.beta = value;
                worst = Some(reply);
            }
            if value <= window.alpha {
                break;
            }
        }
        self.pop_tick(first_reply);
        if let Some(reply) = worst {
            entry.set_worst(turn, reply);
            let head = self.living_head(state, reply.rival);
            self.tables.rivals_history.credit(head, reply.turn, window.depth);
        }
        Ok(lowest)
    }

    /// Plays the line's last tick with this reply, and searches on.
    pub(super) fn value_of_reply(
        &mut self,
        state: &M::State,
        reply: Reply,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        let next = self.play_reply(state, reply)?;
        let value = self.value_of_position(&next, window.one_tick_on());
        self.model.recycle(next);
        value
    }

    /// The position after the line's last tick, with this reply. It takes a node.
    pub(super) fn play_reply(
        &mut self,
        state: &M::State,
        reply: Reply,
    ) -> Result<M::State, OutOfBudget> {
        self.budget.spend_node(self.model.work())?;
        let first_move = self.moves.len() - self.snake_count;
        let moves = &mut self.moves[first_move..];
        let usual = moves[reply.rival];
        moves[reply.rival] = reply.turn;
        let next = self.model.after(state, moves);
        moves[reply.rival] = usual;
        Ok(next)
    }

    /// Adds a tick to the line: our move `turn`, the rivals' usual moves, and the replies to try,
    /// likeliest first.
    pub(super) fn push_tick(
        &mut self,
        state: &M::State,
        turn: Direction,
        entry: &Entry,
        depth: u32,
    ) {
        let nearest = self.nearest_rivals(state);
        // A lone rival's move always comes from the reply, so it needs no usual one.
        let has_several_rivals = nearest[1].is_some();
        let first_move = self.moves.len();
        for snake in 0..self.snake_count {
            let is_usual = has_several_rivals && snake != self.me;
            self.moves.push(if is_usual { self.model.usual_move(state, snake) } else { turn });
        }

        let first_reply = self.replies.len();
        // The nearest rival always answers, and others if they could meet our head in time.
        for (rank, rival) in nearest.into_iter().flatten().enumerate() {
            let could_meet = rival.distance <= 2 * depth;
            let usual = self.moves[first_move + rival.snake];
            for answer in self.model.options(state, rival.snake) {
                if rank == 0 || (could_meet && answer != usual) {
                    self.replies.push(Reply { rival: rival.snake, turn: answer });
                }
            }
        }
        // With no rival, our own move stands in for the one reply.
        if nearest[0].is_none() {
            self.replies.push(Reply { rival: self.me, turn });
        }

        self.replies[first_reply..].sort_by_key(|&reply| {
            let head = self.model.head(state, reply.rival).unwrap_or_default();
            let score = self.tables.rivals_history.score(head, reply.turn);
            Reverse((entry.was_worst(turn, reply), score))
        });
    }

    /// Takes the last tick off the line.
    pub(super) fn pop_tick(&mut self, first_reply: usize) {
        self.replies.truncate(first_reply);
        self.moves.truncate(self.moves.len() - self.snake_count);
    }

    /// The nearest living rivals in order, as far as there are any.
    pub(super) fn nearest_rivals(&self, state: &M::State) -> [Option<Rival>; MOST_RIVALS] {
        let our_head = self.living_head(state, self.me);
        let mut nearest = [None; MOST_RIVALS];
        for snake in (0..self.snake_count).filter(|&snake| snake != self.me) {
            let Some(head) = self.model.head(state, snake) else { continue };
            let rival = Rival { distance: self.root.game.distance(our_head, head), snake };
            let rank = nearest.iter().position(|other| other.is_none_or(|other| rival < other));
            if let Some(rank) = rank {
                nearest.copy_within(rank..MOST_RIVALS - 1, rank + 1);
                nearest[rank] = Some(rival);
            }
        }
        nearest
    }

    /// The head of a snake that is known to be alive.
    fn living_head(&self, state: &M::State, snake: usize) -> Pos {
        self.model.head(state, snake).unwrap_or_default()
    }
}

/// Keeps the order of the other moves.
fn bring_to_front(moves: &mut [RootMove], index: usize) {
    moves[..=index].rotate_right(1);
}
