//! Playing ahead on copies of the game, which is slow but plays every rule.

use super::budget::Budget;
use super::model::{Ending, Model, Root, Scale, Urgency};
use crate::survey::{FULL_SIGHT, Room, Scratch, Survey, food_ahead, nearest_rival, sound_moves};
use snake_core::{AnyGame, Direction, Game, Input, MoveSet, Outcome, Pos, Snake, SnakeId};

/// Copying this many cells takes about as long as a flood fill takes for one.
const CELLS_COPIED_A_UNIT_OF_WORK: usize = 128;
const WORK_OF_COPYING_A_SNAKE: usize = 8;
/// A search is not worth starting unless its budget covers this many copies.
const FEWEST_COPIES: u64 = 10;
const DEEPEST_WITH_A_RIVAL: u32 = 32;
const DEEPEST_ALONE: u32 = 12;

// These are values, in cells of territory.
/// Being in a dead end.
const TRAPPED: i32 = 10_000;
/// Losing any points, by poison or a bite. Each point adds 1, up to as much again.
const SETBACK: i32 = 400;
/// Being shut in, with room to wait.
const CRAMPED: i32 = 200;
/// What a snake gives up for a step toward food.
const HUNGER: i32 = 100;
/// More than any territory is worth, and less than a trap costs.
const FAMINE: i32 = 2_500;

pub(super) struct Full<'a> {
    me: SnakeId,
    /// Every snake's id, by its index.
    ids: Vec<SnakeId>,
    has_rival: bool,
    /// The score that it should not fall below.
    least_score: i32,
    urgency: Urgency,
    scratch: &'a mut Scratch,
    /// Copies that are not in use.
    spare: Vec<Game>,
    inputs: Vec<Input>,
}

impl<'a> Full<'a> {
    /// Gives `None` where copies are too dear for the budget.
    pub fn new(root: &Root<'_>, scratch: &'a mut Scratch, budget: &Budget<'_>) -> Option<Self> {
        let snake = root.game.snake(root.me)?;
        if FEWEST_COPIES * work_of_copy(root.game) as u64 > budget.most_work {
            return None;
        }
        scratch.work = 0;
        Some(Self {
            me: root.me,
            ids: root.game.snakes().map(Snake::id).collect(),
            has_rival: nearest_rival(root.game, snake).is_some(),
            least_score: snake.score().saturating_add(accepted_loss(root, snake)),
            urgency: root.urgency,
            scratch,
            spare: Vec::new(),
            inputs: Vec::new(),
        })
    }

    /// The value of our room and territory, less that of the nearest rival's.
    fn space(&mut self, game: &Game, me: Snake<'_>) -> Option<i32> {
        let our_head = self.scratch.terrain.head(me)?;
        let mut survey = Survey::new(game, self.scratch);
        let our_peril = peril(survey.room(our_head, me.length(), FULL_SIGHT));
        let Some(rival) = nearest_rival(game, me) else {
            let rivals_died = if self.has_rival { TRAPPED / 2 } else { 0 };
            return Some(rivals_died - our_peril);
        };
        let their_head = survey.terrain().head(rival)?;
        let their_peril = peril(survey.room(their_head, rival.length(), FULL_SIGHT));
        let territory = survey.territory(our_head, their_head, i32::MAX);
        // A trap is only likely, so ours weighs more than theirs.
        Some(their_peril / 2 - our_peril + territory.first - territory.second)
    }

    fn setback(&self, me: Snake<'_>) -> i32 {
        let points_lost = self.least_score.saturating_sub(me.score());
        if points_lost > 0 { SETBACK + points_lost.min(SETBACK) } else { 0 }
    }
}

impl Model for Full<'_> {
    type State = Game;

    fn after(&mut self, game: &Game, moves: &[Direction]) -> Game {
        self.scratch.work += work_of_copy(game);
        let mut next = self.spare.pop().unwrap_or_else(|| game.clone());
        next.clone_from(game);
        self.inputs.clear();
        self.inputs.extend(moves.iter().map(|&turn| Input::Go(turn)));
        next.step_quietly(&self.inputs);
        next
    }

    fn recycle(&mut self, game: Game) {
        self.spare.push(game);
    }

    fn work(&self) -> u64 {
        self.scratch.work as u64
    }

    fn head(&self, game: &Game, snake: usize) -> Option<Pos> {
        game.snake(self.ids[snake])?.head()
    }

    fn safe_moves(&self, game: &Game, snake: usize) -> MoveSet {
        game.snake(self.ids[snake]).map(|snake| sound_moves(game, snake)).unwrap_or_default()
    }

    /// A snake goes straight on, unless that is fatal or a food lies beside its head.
    fn usual_move(&self, game: &Game, snake: usize) -> Direction {
        let Some(snake) = game.snake(self.ids[snake]) else { return Direction::Up };
        let appeal = |&turn: &Direction| {
            let eats = food_ahead(game, snake, turn).is_some();
            (eats, turn == snake.facing())
        };
        sound_moves(game, snake).into_iter().max_by_key(appeal).unwrap_or(Direction::Up)
    }

    fn hash(&self, game: &Game) -> u64 {
        game.position_hash()
    }

    fn ending(&self, game: &Game) -> Option<Ending> {
        let is_alive = game.snake(self.me).is_some_and(Snake::is_alive);
        let Some(outcome) = game.outcome() else {
            return if is_alive { None } else { Some(Ending::Lost) };
        };
        Some(match outcome.winner() {
            Some(winner) if winner == self.me => Ending::Won,
            Some(_) => Ending::Lost,
            None if outcome == Outcome::AllDead && self.has_rival => Ending::Drawn,
            None if is_alive => Ending::Survived,
            None => Ending::Lost,
        })
    }

    fn evaluate(&mut self, game: &Game) -> i32 {
        let Some(me) = game.snake(self.me) else { return 0 };
        let Some(space) = self.space(game, me) else { return 0 };
        space - self.setback(me)
    }

    fn scale(&self) -> Scale {
        Scale {
            // This is better than losing, but worse than any position that is still alive.
            drawn: -5 * TRAPPED,
            // Alone, there is nothing better than to stay alive.
            enough: if self.has_rival { i32::MAX } else { 0 },
            preference: match self.urgency {
                Urgency::Idle => 0,
                Urgency::Hungry | Urgency::Insistent => HUNGER,
                Urgency::Starving => 2 * FAMINE,
            },
            trapped: -FAMINE,
            deepest: if self.has_rival { DEEPEST_WITH_A_RIVAL } else { DEEPEST_ALONE },
        }
    }
}

/// What it costs to have only this much room.
fn peril(room: Room) -> i32 {
    match room {
        Room::Open => 0,
        Room::Cramped => CRAMPED,
        Room::Closed(cells) => TRAPPED - cells as i32,
    }
}

/// The change of score, 0 or less, if the most wanted move eats poison on its way to food.
fn accepted_loss(root: &Root<'_>, snake: Snake<'_>) -> i32 {
    match food_ahead(root.game, snake, root.moves[0]) {
        Some(food) if root.urgency != Urgency::Idle => {
            root.game.rules().food_kinds[food.kind].points.min(0)
        }
        _ => 0,
    }
}

fn work_of_copy(game: &AnyGame) -> usize {
    let cells = (game.width() * game.height()) as usize;
    cells / CELLS_COPIED_A_UNIT_OF_WORK + WORK_OF_COPYING_A_SNAKE * game.snakes().len()
}
