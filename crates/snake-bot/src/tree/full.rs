//! Playing ahead on copies of the game, which is slow but plays every rule.

use super::{Budget, Ending, Keenness, Model, Root, Scale};
use crate::survey::{FULL_SIGHT, Room, Scratch, Survey, nearest_rival};
use snake_core::{AnyGame, Cell, Direction, Game, Input, MoveSet, Outcome, Pos, Snake, SnakeId};

/// Copying this many cells takes about as long as a flood fill takes for one.
const COPIED_FOR_ONE: usize = 128;

// Values are in cells of territory.
const TRAPPED: i32 = 10_000;
/// Losing points, by poison or a bite, for the first of them.
const SETBACK: i32 = 400;
const CRAMPED: i32 = 200;
/// What a snake gives up for a step toward food.
const APPETITE: i32 = 100;
/// The same when it is about to starve: more than any territory, and less than a trap.
const FAMINE: i32 = 2_500;

pub(super) struct Full<'a> {
    me: SnakeId,
    /// Every snake's id, by its index.
    ids: Vec<SnakeId>,
    has_rival: bool,
    /// The score that it must not fall below.
    score: i32,
    keenness: Keenness,
    scratch: &'a mut Scratch,
    /// Copies that are not in use.
    spare: Vec<Game>,
    inputs: Vec<Input>,
}

impl<'a> Full<'a> {
    /// `None` where copies are too dear for the budget.
    pub fn new(root: &Root<'_>, scratch: &'a mut Scratch, budget: &Budget<'_>) -> Option<Self> {
        let snake = root.game.snake(root.me)?;
        scratch.work = 0;
        (cost_of_copy(root.game) as u64 * 10 <= budget.most_work).then(|| Self {
            me: root.me,
            ids: root.game.snakes().map(Snake::id).collect(),
            has_rival: nearest_rival(root.game, snake).is_some(),
            score: snake.score().saturating_add(accepted_loss(root, snake).unwrap_or_default()),
            keenness: root.keenness,
            scratch,
            spare: Vec::new(),
            inputs: Vec::new(),
        })
    }

    fn judge(&mut self, game: &Game) -> Option<i32> {
        let me = game.snake(self.me)?;
        let start = |snake: Snake<'_>| Some((self.scratch.terrain.head(snake)?, snake.length()));
        let (mine, theirs) = (start(me)?, nearest_rival(game, me).and_then(start));
        let mut survey = Survey::new(game, self.scratch);
        let mut peril = |(head, length)| match survey.room(head, length, FULL_SIGHT) {
            Room::Open => 0,
            Room::Cramped => CRAMPED,
            Room::Closed(cells) => TRAPPED - cells as i32,
        };
        // A trap is only likely, so ours weighs more than theirs.
        let space = match theirs {
            Some(theirs) => {
                let perils = peril(theirs) / 2 - peril(mine);
                let [my_cells, their_cells] = survey.territory([mine.0, theirs.0], i32::MAX);
                perils + my_cells - their_cells
            }
            None if self.has_rival => TRAPPED / 2 - peril(mine),
            None => -peril(mine),
        };
        let lost = self.score.saturating_sub(me.score()).clamp(0, SETBACK);
        Some(space - if lost > 0 { SETBACK + lost } else { 0 })
    }
}

impl Model for Full<'_> {
    type State = Game;

    fn after(&mut self, game: &Game, moves: &[Direction]) -> Game {
        self.scratch.work += cost_of_copy(game);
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

    fn options(&self, game: &Game, snake: usize) -> MoveSet {
        let safe = game.snake(self.ids[snake]).map(Snake::safe_move_set).unwrap_or_default();
        if safe.is_empty() { MoveSet::from_iter([Direction::Up]) } else { safe }
    }

    /// Straight on, unless that is fatal or a food lies beside the head.
    fn usual_move(&self, game: &Game, snake: usize) -> Direction {
        let Some(snake) = game.snake(self.ids[snake]) else { return Direction::Up };
        let target = |turn| game.cell(game.neighbour(snake.head()?, turn)?);
        let appeal =
            |&turn: &_| (matches!(target(turn), Some(Cell::Food(_))), turn == snake.facing());
        snake.safe_moves().max_by_key(appeal).unwrap_or(Direction::Up)
    }

    fn hash(&self, game: &Game) -> u64 {
        game.position_hash()
    }

    fn ending(&self, game: &Game) -> Option<Ending> {
        let is_alive = game.snake(self.me).is_some_and(Snake::is_alive);
        Some(match game.outcome().map(|outcome| (outcome, outcome.winner())) {
            Some((_, Some(winner))) if winner == self.me => Ending::Won,
            Some((_, Some(_))) => Ending::Lost,
            Some((Outcome::AllDead, _)) if self.has_rival => Ending::Drawn,
            _ if !is_alive => Ending::Lost,
            Some(_) => Ending::Open,
            None => return None,
        })
    }

    fn evaluate(&mut self, game: &Game) -> i32 {
        self.judge(game).unwrap_or_default()
    }

    fn scale(&self) -> Scale {
        Scale {
            // Better than losing, but worse than any position that is still alive.
            drawn: -5 * TRAPPED,
            // Alone, there is nothing better than to stay alive.
            enough: if self.has_rival { i32::MAX } else { 0 },
            appetite: match self.keenness {
                Keenness::Idle => 0,
                Keenness::Hungry | Keenness::Keen => APPETITE,
                Keenness::Starving => 2 * FAMINE,
            },
            trapped: -FAMINE,
            deepest: if self.has_rival { 32 } else { 12 },
        }
    }
}

/// The points that the most wanted move loses, where poison lies on the best way to food.
fn accepted_loss(root: &Root<'_>, snake: Snake<'_>) -> Option<i32> {
    let Root { game, moves, keenness, .. } = *root;
    match game.cell(game.neighbour(snake.head()?, *moves.first()?)?)? {
        Cell::Food(food) if keenness != Keenness::Idle => {
            Some(game.rules().food_kinds[food.kind].points.min(0))
        }
        _ => None,
    }
}

fn cost_of_copy(game: &AnyGame) -> usize {
    (game.width() * game.height()) as usize / COPIED_FOR_ONE + 8 * game.snakes().len()
}
