//! How every player but the solver picks a move: it finds the safest, and among them heads for food.

mod boldness;
mod preference;
mod safety;

pub(crate) use boldness::{is_time_to_be_bold, meal_timeout};

use crate::survey::{FULL_SIGHT, Objective, Scratch, Survey, sound_moves, target};
use crate::tree::{self, Budget, Tables, Weights};
use preference::Preferences;
use snake_core::{AnyGame, Cell, Direction, Snake};

/// How a move's safety is judged.
pub(crate) enum SafetyCheck<'a, 'b> {
    /// By flood fills of the position as it stands, which count up to `sight` cells.
    Flood { sight: usize },
    /// By playing ahead or, if the budget does not cover one tick, by flood fills at full sight.
    Search(&'a mut Budget<'b>),
}

/// Picks moves. It keeps memory to reuse, but no move depends on what an earlier one left there.
#[derive(Default)]
pub(crate) struct Steering {
    scratch: Scratch,
    tables: Tables,
    /// Weights for the search to use in place of the tuned ones.
    pub weights: Option<Weights>,
}

/// A copy gets memory of its own when it first needs it.
impl Clone for Steering {
    fn clone(&self) -> Self {
        Self { weights: self.weights, ..Self::default() }
    }
}

impl Steering {
    /// The snake's move, unless all are fatal. A `bold` snake goes for food whatever comes after.
    pub fn steer(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        check: SafetyCheck<'_, '_>,
        bold: bool,
    ) -> Option<Direction> {
        let mut moves = least_harmful_moves(game, snake);
        if moves.len() < 2 {
            return moves.first().copied();
        }
        preference::order_for_ties(game, snake, &mut moves);
        self.scratch.terrain.reset(game);

        if bold && !boldness::starves_first(game, snake) {
            let toward_food = self.move_toward_food(game, snake, &moves);
            if toward_food.is_some() {
                return toward_food;
            }
        }
        let sight = match check {
            SafetyCheck::Flood { sight } => sight,
            SafetyCheck::Search(budget) => match self.search(game, snake, &moves, budget) {
                Some(best) => return Some(best),
                None => FULL_SIGHT,
            },
        };
        let safest = safety::safest_moves(game, &mut self.scratch, snake, &moves, sight);
        let preferences = Preferences::of(game, &mut self.scratch, snake, &safest, 1);
        preferences.moves.first().copied()
    }

    /// The first move toward the best food or, failing that, toward any.
    fn move_toward_food(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        moves: &[Direction],
    ) -> Option<Direction> {
        let mut survey = Survey::new(game, &mut self.scratch);
        for objective in [Objective::BestFood, Objective::AnyFood] {
            if let Some(path) = survey.best_path(snake, moves, objective) {
                return Some(path.first_move);
            }
        }
        None
    }

    fn search(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        moves: &[Direction],
        budget: &mut Budget<'_>,
    ) -> Option<Direction> {
        let Preferences { moves, urgency } =
            Preferences::of(game, &mut self.scratch, snake, moves, 2);
        let root = tree::Root { game, me: snake.id(), moves: &moves, urgency };
        let weights = self.weights.unwrap_or_else(|| Weights::tuned_for(game));
        tree::best_move(&root, weights, &mut self.scratch, &mut self.tables, budget)
    }
}

/// The sound moves that bite nothing off or, failing those, the bite that costs least.
fn least_harmful_moves(game: &AnyGame, snake: Snake<'_>) -> Vec<Direction> {
    let cost = |turn| cells_bitten_off(game, snake, turn);
    let moves = sound_moves(game, snake);
    let least = moves.into_iter().map(cost).min();
    moves.into_iter().filter(|&turn| Some(cost(turn)) == least).collect()
}

/// The cells that a snake loses by this move, where the rules let it bite itself.
fn cells_bitten_off(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> usize {
    let Some(target) = target(game, snake, turn) else { return 0 };
    if game.cell(target) != Some(Cell::Body(snake.id())) {
        return 0;
    }
    let behind_target = snake.body().rev().take_while(|&cell| cell != target).count();
    // The bitten cell goes too, but so would the tail's have, unless growth holds it back.
    if snake.owed() > 0 { behind_target + 1 } else { behind_target }
}
