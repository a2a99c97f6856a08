//! Alpha-beta search.
//!
//! Snakes move at once, so it assumes the worst: that rivals see our move before they answer.

use super::budget::{Budget, OutOfBudget};
use super::model::{Ending, Model, Root, Scale};
use super::ranking::Ranking;
use super::replies::Replies;
use super::tables::{Bound, Entry, Tables};
use super::window::{INFINITY, WON, Window};
use snake_core::{Direction, Pos};

/// The work that counts as one node when the transposition table is sized.
const WORK_OF_A_NODE: u64 = 8;
/// 2⁶⁴ over the golden ratio. Its multiples differ in many bits.
const PLY_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) struct AlphaBeta<'a, 'b, M> {
    pub root: &'a Root<'a>,
    pub me: usize,
    /// The other snakes that are alive at the root.
    pub rivals: Vec<usize>,
    pub snake_count: usize,
    pub model: M,
    pub scale: Scale,
    pub tables: &'a mut Tables,
    pub budget: &'a mut Budget<'b>,
    /// Every snake's move, for each tick of the line that is being played.
    pub moves: Vec<Direction>,
    /// Whether this pass met a position that a deeper one could tell more about.
    pub unfinished: bool,
}

impl<'a, 'b, M: Model> AlphaBeta<'a, 'b, M> {
    pub fn new(
        root: &'a Root<'a>,
        model: M,
        tables: &'a mut Tables,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        tables.reset(budget.most_nodes.min(budget.most_work / WORK_OF_A_NODE));
        let rivals = root.game.snakes().filter(|snake| snake.is_alive() && snake.id() != root.me);
        let snake_count = root.game.snakes().len();
        let scale = model.scale();
        Self {
            root,
            me: root.me.index(),
            rivals: rivals.map(|rival| rival.id().index()).collect(),
            snake_count,
            scale,
            model,
            tables,
            budget,
            moves: vec![Direction::Up; scale.deepest as usize * snake_count],
            unfinished: true,
        }
    }

    /// The value of our move `turn` after the reply that is worst for us.
    pub fn value_of_move(
        &mut self,
        state: &M::State,
        turn: Direction,
        replies: &mut Replies,
        entry: &mut Entry,
        mut window: Window,
    ) -> Result<i32, OutOfBudget> {
        if let Some(reply) = entry.worst(turn) {
            replies.bring_to_front(reply);
        }
        let mut lowest = INFINITY;
        let mut worst = None;
        for &reply in replies.items() {
            self.spend_node()?;
            let next = self.play(state, window.ply, turn, reply);
            let value = self.value_of_position(&next, window.one_tick_on())?;
            self.model.recycle(next);
            lowest = lowest.min(value);
            if value < window.beta {
                window.beta = value;
                worst = Some(reply);
            }
            if value <= window.alpha {
                break;
            }
        }
        if let Some(reply) = worst {
            entry.set_worst(turn, reply);
            // It is likely to be the worst for our other moves too.
            replies.bring_to_front(reply);
            let head = self.living_head(state, reply.rival());
            self.tables.rivals_history.credit(head, reply.turn, window.depth);
        }
        Ok(lowest)
    }

    /// The value of a position with us to move.
    #[inline(always)]
    pub fn value_of_position(
        &mut self,
        state: &M::State,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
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
        self.look_up_or_search(state, window)
    }

    fn look_up_or_search(&mut self, state: &M::State, window: Window) -> Result<i32, OutOfBudget> {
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
        let mut turns = Ranking::<_, 4>::new(Direction::Up);
        for turn in self.model.options(state, self.me) {
            let was_best = entry.best == Some(turn);
            let score = if was_best { u32::MAX } else { self.tables.our_history.score(head, turn) };
            turns.insert(turn, score);
        }
        let mut replies = self.prepare_replies(state, window.ply, window.depth);

        entry.value = -INFINITY;
        entry.bound = Bound::AtMost;
        entry.depth = window.depth as u8;
        for &turn in turns.items() {
            let value = self.value_of_move(state, turn, &mut replies, entry, window)?;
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

    /// Every tick that is played ahead takes a node first.
    #[inline(always)]
    pub fn spend_node(&mut self) -> Result<(), OutOfBudget> {
        self.budget.spend_node(self.model.work())
    }

    /// The head of a snake that is known to be alive.
    pub fn living_head(&self, state: &M::State, snake: usize) -> Pos {
        self.model.head(state, snake).unwrap_or_default()
    }
}
