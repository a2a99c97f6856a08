//! Playing ahead on the compact position, and judging it by a race for the board.

use super::{Ending, Keenness, Model, Root, Scale, Weights};
use crate::position::{Racetrack, Share};
use crate::survey::{nearest_rival, worth};
use crate::{Board, Position};
use snake_core::{AnyGame, Direction, Edges, HeadOn, MoveSet, Pos};
use std::cmp::Ordering;

/// The whole board as territory, in the units of the weights.
const BOARD: f32 = 1_000.0;
/// The values in one such unit.
const PRECISION: f32 = 16.0;
/// What a keen snake gives up for the move that it wants, in the units of the weights.
const KEEN: f32 = 250.0;
/// A draw, below what it costs to be a few cells behind: only a lost game is worth giving up for it.
const DRAWN: f32 = -900.0;
/// No position is worth more, so that none looks like a win or a loss.
const MOST: f32 = 50_000.0;
/// Longer snakes count as equal, since they are owed growth that will never come.
const LONGEST: u64 = 1_000;

pub(super) struct Compact<'a> {
    game: &'a AnyGame,
    me: usize,
    track: Racetrack<'a>,
    weights: Weights,
    appetite: f32,
    /// The cells of territory beyond which more matter little.
    plenty: f32,
    /// Our length at the root. Growth counts from there, so that an even game comes to about 0.
    length: f32,
    work: u64,
}

impl<'a> Compact<'a> {
    /// It judges a fight, and takes every food to be a good one.
    pub fn suits(Root { game, me, .. }: &Root<'_>) -> bool {
        game.snake(*me).and_then(|snake| nearest_rival(game, snake)).is_some()
            && (0..game.rules().food_kinds.len()).all(|kind| worth(game, kind) >= 0)
    }

    pub fn new(root: &Root<'a>, board: &'a Board, mut weights: Weights) -> Self {
        let game = root.game;
        let all_alike =
            (1..game.rules().food_kinds.len()).all(|k| worth(game, k) == worth(game, 0));
        let appetite = match root.keenness {
            Keenness::Idle => 0.0,
            Keenness::Hungry | Keenness::Starving if all_alike => weights.appetite,
            _ => KEEN,
        };
        let longest = game.snakes().map(|snake| snake.length().min(LONGEST)).max();
        let plenty = weights.plenty * longest.unwrap_or_default() as f32;
        let length = game.snake(root.me).map_or(0, |snake| snake.length().min(LONGEST)) as f32;
        if game.rules().food_kinds.iter().all(|kind| kind.growth == 0 && kind.points == 0) {
            // Such food is good for health alone, which has a weight of its own.
            (weights.food, weights.nearness) = (0.0, 0.0);
        }
        let track = Racetrack::new(board);
        Self { game, me: root.me.index(), track, weights, appetite, plenty, length, work: 0 }
    }

    fn rivals(&self, position: &Position<'_>) -> impl Iterator<Item = usize> + Clone {
        (0..position.snake_count()).filter(|&snake| snake != self.me && position.is_alive(snake))
    }

    fn space(&self, share: &Share) -> f32 {
        let weights = &self.weights;
        let cells = share.cells as f32
            - weights.hazard * share.hazards as f32
            - (1.0 - weights.covered) * share.covered as f32;
        let useful = |cells: f32| cells.max(0.0) / (cells.max(0.0) + self.plenty);
        BOARD * useful(cells) / useful(self.game.floor_cells() as f32)
    }

    /// Length, and the prospect of more.
    fn growth(&self, share: &Share, length: f32) -> f32 {
        let weights = &self.weights;
        let nearness = share.food_steps.map_or(0.0, |steps| 4.0 / (steps + 4) as f32);
        weights.length * (length - self.length)
            + weights.food * share.foods.min(8) as f32
            + weights.nearness * nearness
    }

    /// What is wrong with where one snake is, given the share that it has.
    fn troubles(&self, position: &Position<'_>, snake: usize, share: &Share) -> f32 {
        let weights = &self.weights;
        let (width, height) = (self.game.width(), self.game.height());
        let hunger = position.health(snake).map_or(0.0, |health| {
            let steps = share.food_steps.unwrap_or((width + height) as u32 / 2);
            let want = (1.0 - (health as f32 - steps as f32) / weights.comfort).clamp(0.0, 2.0);
            want * want
        });
        let needed = position.length(snake).min((width + height) as u64);
        let trapped = (1.0 - share.cells as f32 / needed as f32).max(0.0);
        let head = position.head(snake).filter(|_| self.game.rules().edges == Edges::Solid);
        let off_centre = head.map_or(0.0, |Pos { x, y }| {
            let outward = |at: i32, side: i32| (2 * at + 1 - side) as f32 / side as f32;
            let (x, y) = (outward(x, width), outward(y, height));
            (x * x + y * y) / 2.0
        });
        weights.hunger * hunger + weights.trapped * trapped + weights.centre * off_centre
    }
}

impl<'a> Model for Compact<'a> {
    type State = Position<'a>;

    fn after(&mut self, position: &Position<'a>, moves: &[Direction]) -> Position<'a> {
        self.work += 4 * moves.len() as u64;
        let mut next = *position;
        next.step(moves);
        next
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn head(&self, position: &Position<'a>, snake: usize) -> Option<Pos> {
        position.head(snake)
    }

    fn options(&self, position: &Position<'a>, snake: usize) -> MoveSet {
        let safe = position.safe_move_set(snake);
        if safe.is_empty() { MoveSet::from_iter([Direction::Up]) } else { safe }
    }

    fn usual_move(&self, position: &Position<'a>, snake: usize) -> Direction {
        position.roomiest_move(snake)
    }

    fn hash(&self, position: &Position<'a>) -> u64 {
        position.position_hash()
    }

    fn ending(&self, position: &Position<'a>) -> Option<Ending> {
        match (position.is_alive(self.me), position.is_over()) {
            (true, false) => None,
            (false, false) => Some(Ending::Lost),
            (alive, true) => Some(match (alive, self.rivals(position).next()) {
                (true, Some(_)) => Ending::Open,
                (true, None) => Ending::Won,
                (false, Some(_)) => Ending::Lost,
                (false, None) => Ending::Drawn,
            }),
        }
    }

    fn evaluate(&mut self, position: &Position<'a>) -> i32 {
        let length = |snake| position.length(snake).min(LONGEST) as f32;
        let longest = self.rivals(position).max_by_key(|&rival| position.length(rival));
        let rivals = self.rivals(position).count() as f32;
        let ties = match longest {
            Some(rival) if self.game.rules().head_on == HeadOn::LongerWins => {
                position.length(self.me).cmp(&position.length(rival))
            }
            _ => Ordering::Equal,
        };
        let ([ours, theirs], work) = self.track.race(position, self.me, ties);
        self.work += work;

        let weights = &self.weights;
        let (our_length, their_length) = (length(self.me), longest.map_or(0.0, length));
        let lead = our_length - their_length;
        let mut value = self.space(&ours) - self.space(&theirs) / rivals.max(1.0)
            + self.growth(&ours, our_length)
            - weights.envy * self.growth(&theirs, their_length) / rivals.max(1.0)
            + weights.lead * lead / (lead.abs() + weights.half_lead)
            - weights.rival * (rivals - 1.0)
            - self.troubles(position, self.me, &ours);
        if let Some(rival) = longest.filter(|_| rivals == 1.0) {
            // A rival may yet find a way out that the race misses.
            value += 0.75 * self.troubles(position, rival, &theirs);
        }
        (value.clamp(-MOST, MOST) * PRECISION) as i32
    }

    fn scale(&self) -> Scale {
        Scale {
            drawn: ((DRAWN - 0.6 * self.weights.lead) * PRECISION) as i32,
            enough: i32::MAX,
            appetite: (self.appetite * PRECISION) as i32,
            trapped: (-MOST * PRECISION) as i32,
            deepest: 64,
        }
    }
}
