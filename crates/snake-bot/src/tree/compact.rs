//! Playing ahead on the compact position, and judging it by a race for the board.

use super::model::{Ending, Model, Root, Scale, Urgency};
use super::weights::Weights;
use crate::position::{Board, Position, RaceResult, Share};
use crate::survey::{nearest_rival, worth};
use snake_core::{AnyGame, Direction, Edges, HeadOn, MoveSet, Pos};
use std::{cmp::Ordering, marker::PhantomData};

// These four are in the units of the weights.
/// Having the whole board as territory.
const WHOLE_BOARD: f32 = 1_000.0;
/// What an insistent snake gives up for the move that it wants.
const INSISTENCE: f32 = 250.0;
/// A draw. It is worse than being a few cells behind, so only a lost game is given up for one.
const DRAWN: f32 = -900.0;
/// No position is worth more, so that none looks like a win or a loss.
const MOST_VALUE: f32 = 50_000.0;

/// The search's integer values in one unit of the weights.
const PRECISION: f32 = 16.0;
/// A draw is worse by this share of the weight of a lead.
const LEAD_GIVEN_UP_BY_A_DRAW: f32 = 0.6;
/// What a rival's troubles count for, beside ours. It may yet find a way out that the race misses.
const RIVAL_TROUBLES: f32 = 0.75;
/// The steps to a food at which its nearness is worth half.
const HALF_NEARNESS_STEPS: u32 = 4;
/// More foods than this in one territory add nothing.
const MOST_FOODS: u32 = 8;
/// Longer snakes count as equal, since they are owed growth that will never come.
const LONGEST: u64 = 1_000;
/// The work of moving one snake.
const WORK_OF_A_MOVE: u64 = 4;
const DEEPEST: u32 = 64;

/// The board to search on, if this model suits the game. It judges a fight, so it needs a
/// rival, and it takes every food to be a good one.
pub(super) fn board_for(root: &Root<'_>) -> Option<Board> {
    let game = root.game;
    let has_rival = nearest_rival(game, game.snake(root.me)?).is_some();
    let has_poison = food_worths(game).any(|worth| worth < 0);
    if has_rival && !has_poison { Board::for_racing(game) } else { None }
}

pub(super) struct Compact<'a, const CELLS: usize> {
    /// The positions that it plays borrow a board.
    board: PhantomData<&'a Board>,
    width: i32,
    height: i32,
    wraps: bool,
    longer_wins: bool,
    me: usize,
    weights: Weights,
    /// What the snake gives up for the move that it wants.
    preference: f32,
    /// The cells of territory beyond which more matter little.
    plenty: f32,
    /// What turns the usefulness of some territory into its value.
    space_scale: f32,
    /// Our length at the root. Growth counts from there, so that an even game comes to about 0.
    root_length: f32,
    work: u64,
}

impl<'a, const CELLS: usize> Compact<'a, CELLS> {
    pub fn new(root: &Root<'a>, mut weights: Weights) -> Self {
        let game = root.game;
        // The race counts foods, so it cannot see why one would be better than another.
        let foods_are_alike = food_worths(game).min() == food_worths(game).max();
        let preference = match root.urgency {
            Urgency::Idle => 0.0,
            Urgency::Hungry | Urgency::Starving if foods_are_alike => weights.first_step,
            _ => INSISTENCE,
        };
        if game.rules().food_kinds.iter().all(|kind| kind.growth == 0 && kind.points == 0) {
            // Such food is good for health alone, which has a weight of its own.
            weights.food = 0.0;
            weights.nearness = 0.0;
        }
        let longest = game.snakes().map(|snake| snake.length()).max().unwrap_or_default();
        let root_length = game.snake(root.me).map_or(0, |snake| snake.length());
        let plenty = weights.plenty * capped(longest);
        Self {
            board: PhantomData,
            width: game.width(),
            height: game.height(),
            wraps: game.rules().edges != Edges::Solid,
            longer_wins: game.rules().head_on == HeadOn::LongerWins,
            me: root.me.index(),
            weights,
            preference,
            plenty,
            space_scale: WHOLE_BOARD / usefulness(game.floor_cells() as f32, plenty),
            root_length: capped(root_length),
            work: 0,
        }
    }

    fn rivals(&self, position: &Position<'_, CELLS>) -> impl Iterator<Item = usize> {
        (0..position.snake_count()).filter(|&snake| snake != self.me && position.is_alive(snake))
    }

    /// How we fare in a cell that this rival reaches in the same tick.
    fn ties_with(&self, position: &Position<'_, CELLS>, rival: Option<usize>) -> Ordering {
        match rival {
            Some(rival) if self.longer_wins => {
                position.length(self.me).cmp(&position.length(rival))
            }
            _ => Ordering::Equal,
        }
    }

    /// The value of a side's territory, in which each further cell adds less.
    fn space(&self, share: &Share) -> f32 {
        let weights = &self.weights;
        let lost_to_hazards = weights.hazard * share.hazards as f32;
        let lost_to_bodies = (1.0 - weights.covered) * share.covered as f32;
        let cells = (share.cells as f32 - lost_to_hazards - lost_to_bodies).max(0.0);
        self.space_scale * usefulness(cells, self.plenty)
    }

    /// The value of a side's length, and of its prospect of more.
    fn growth(&self, share: &Share, length: f32) -> f32 {
        let weights = &self.weights;
        let nearness = match share.food_steps {
            Some(steps) => HALF_NEARNESS_STEPS as f32 / (steps + HALF_NEARNESS_STEPS) as f32,
            None => 0.0,
        };
        weights.length * (length - self.root_length)
            + weights.food * share.foods.min(MOST_FOODS) as f32
            + weights.nearness * nearness
    }

    /// What is wrong with where one snake is, given the share that it has.
    #[inline(always)]
    fn troubles(&self, position: &Position<'_, CELLS>, snake: usize, share: &Share) -> f32 {
        let weights = &self.weights;
        let crossing = (self.width + self.height) as u32;

        let steps_to_food = share.food_steps.unwrap_or(crossing / 2);
        let hunger =
            position.health(snake).map_or(0.0, |health| self.hunger(health, steps_to_food));

        let cells_needed = position.length(snake).min(crossing.into()) as u32;
        let trapped = (1.0 - share.cells as f32 / cells_needed as f32).max(0.0);

        let off_centre = position.head(snake).map_or(0.0, |head| self.off_centre(head));
        weights.hunger * hunger + weights.trapped * trapped + weights.centre * off_centre
    }

    /// This is 0 with health to spare, 1 with just enough for the way to a food, and at most 4.
    fn hunger(&self, health: u32, steps_to_food: u32) -> f32 {
        let spare_health = health as f32 - steps_to_food as f32;
        let want = (1.0 - spare_health / self.weights.comfort).clamp(0.0, 2.0);
        want * want
    }

    /// This is 0 in the middle, and nearly 1 in a corner. A wrapped board is all middle.
    fn off_centre(&self, head: Pos) -> f32 {
        if self.wraps {
            return 0.0;
        }
        let outward = |at: i32, side: i32| (2 * at + 1 - side) as f32 / side as f32;
        let x = outward(head.x, self.width);
        let y = outward(head.y, self.height);
        (x * x + y * y) / 2.0
    }
}

impl<'a, const CELLS: usize> Model for Compact<'a, CELLS> {
    type State = Position<'a, CELLS>;

    #[inline(always)]
    fn after(
        &mut self,
        position: &Position<'a, CELLS>,
        moves: &[Direction],
    ) -> Position<'a, CELLS> {
        self.work += WORK_OF_A_MOVE * moves.len() as u64;
        let mut next = *position;
        next.step(moves);
        next
    }

    fn work(&self) -> u64 {
        self.work
    }

    #[inline(always)]
    fn head(&self, position: &Position<'a, CELLS>, snake: usize) -> Option<Pos> {
        position.head(snake)
    }

    #[inline(always)]
    fn safe_moves(&self, position: &Position<'a, CELLS>, snake: usize) -> MoveSet {
        position.safe_move_set(snake)
    }

    fn usual_move(&self, position: &Position<'a, CELLS>, snake: usize) -> Direction {
        position.roomiest_move(snake)
    }

    fn hash(&self, position: &Position<'a, CELLS>) -> u64 {
        position.position_hash()
    }

    #[inline(always)]
    fn ending(&self, position: &Position<'a, CELLS>) -> Option<Ending> {
        let is_alive = position.is_alive(self.me);
        if !position.is_over() {
            return if is_alive { None } else { Some(Ending::Lost) };
        }
        let has_rival = self.rivals(position).next().is_some();
        Some(match (is_alive, has_rival) {
            (true, true) => Ending::Survived,
            (true, false) => Ending::Won,
            (false, true) => Ending::Lost,
            (false, false) => Ending::Drawn,
        })
    }

    #[inline(never)]
    fn evaluate(&mut self, position: &Position<'a, CELLS>) -> i32 {
        let mut rivals = 0;
        let mut longest_rival = None;
        let mut their_length = 0;
        for rival in self.rivals(position) {
            rivals += 1;
            if position.length(rival) >= their_length {
                their_length = position.length(rival);
                longest_rival = Some(rival);
            }
        }
        let ties = self.ties_with(position, longest_rival);
        let RaceResult { ours, theirs, work } = position.race(self.me, ties);
        self.work += work;

        let weights = &self.weights;
        // The rivals race as one side, so what they gain is divided among them.
        let sharers = rivals.max(1) as f32;
        let our_length = capped(position.length(self.me));
        let their_length = capped(their_length);
        let lead = our_length - their_length;

        let mut value = self.space(&ours) - self.space(&theirs) / sharers;
        value += self.growth(&ours, our_length);
        value -= weights.rival_growth * self.growth(&theirs, their_length) / sharers;
        value += weights.lead * lead / (lead.abs() + weights.half_lead);
        value -= weights.rival * (rivals as f32 - 1.0);
        value -= self.troubles(position, self.me, &ours);
        if let Some(rival) = longest_rival
            && rivals == 1
        {
            value += RIVAL_TROUBLES * self.troubles(position, rival, &theirs);
        }
        to_integer(value.clamp(-MOST_VALUE, MOST_VALUE))
    }

    fn scale(&self) -> Scale {
        Scale {
            drawn: to_integer(DRAWN - LEAD_GIVEN_UP_BY_A_DRAW * self.weights.lead),
            enough: i32::MAX,
            preference: to_integer(self.preference),
            trapped: to_integer(-MOST_VALUE),
            deepest: DEEPEST,
        }
    }
}

fn food_worths(game: &AnyGame) -> impl Iterator<Item = i64> {
    (0..game.rules().food_kinds.len()).map(|kind| worth(game, kind))
}

/// This rises from 0 toward 1, and is a half at `plenty`.
fn usefulness(cells: f32, plenty: f32) -> f32 {
    cells / (cells + plenty)
}

fn capped(length: u64) -> f32 {
    f32::from(length.min(LONGEST) as u16)
}

/// Turns a value in the units of the weights into one for the search.
fn to_integer(value: f32) -> i32 {
    (value * PRECISION) as i32
}
