//! How every player but the solver picks a move: it finds the safest, and among them heads for food.

mod appetite;
mod caution;

use crate::survey::{Craving, FULL_SIGHT, Scratch, Survey};
use crate::tree::{self, Budget, Memory, Weights};
use appetite::Wishes;
use caution::Safety;
use snake_core::{AnyGame, Cell, Direction, Snake};

/// How a move's safety is judged.
pub(crate) enum Care<'a, 'b> {
    /// By the position as it stands, counting up to this many cells of room.
    Sight(usize),
    /// By playing ahead or, if the budget does not cover one tick, at full sight.
    Search(&'a mut Budget<'b>),
}

/// Memory that moves reuse. None depends on what an earlier one left in it.
#[derive(Default)]
pub(crate) struct Steering {
    scratch: Scratch,
    memory: Memory,
    /// In place of the tuned ones.
    pub weights: Option<Weights>,
}

impl Steering {
    /// A `bold` snake goes for food whatever comes after.
    pub fn steer(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        care: Care<'_, '_>,
        bold: bool,
    ) -> Option<Direction> {
        let moves = appetite::in_order_for_ties(game, snake, harmless_moves(game, snake));
        if moves.len() < 2 {
            return moves.first().copied();
        }
        self.scratch.terrain.reset(game);
        // A snake that will starve first has no need to be bold.
        if bold && snake.health().is_none_or(|health| u64::from(health) > meal_timeout(game)) {
            let mut survey = Survey::new(game, &mut self.scratch);
            let mut cravings = [Craving::Profit, Craving::Anything].into_iter();
            if let Some(way) = cravings.find_map(|craving| survey.forage(snake, &moves, craving)) {
                return Some(way.first);
            }
        }
        let sight = match care {
            Care::Sight(sight) => sight,
            Care::Search(budget) => match self.search(game, snake, &moves, budget) {
                Some(best) => return Some(best),
                None => FULL_SIGHT,
            },
        };
        let safest = Safety::safest(game, &mut self.scratch, snake, &moves, sight);
        Wishes::of(game, &mut self.scratch, snake, &safest, 1).moves.first().copied()
    }

    fn search(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        moves: &[Direction],
        budget: &mut Budget<'_>,
    ) -> Option<Direction> {
        let Wishes { moves, keenness } = Wishes::of(game, &mut self.scratch, snake, moves, 2);
        let root = tree::Root { game, me: snake.id(), moves: &moves, keenness };
        let weights = self.weights.unwrap_or_else(|| Weights::tuned_for(game));
        tree::best_move(&root, weights, &mut self.scratch, &mut self.memory, budget)
    }
}

/// The ticks without a meal after which a snake takes a risk: a few laps of the whole board.
pub(crate) fn meal_timeout(game: &AnyGame) -> u64 {
    (3 * game.floor_cells() as u64).max(200)
}

/// A player with no memory cannot know when it last ate. So it is bold now and then, for long
/// enough to go once round any loop.
pub(crate) fn is_bold_spell(game: &AnyGame) -> bool {
    let longest = game.snakes().map(Snake::length).max().unwrap_or_default();
    let lap = longest.min(game.floor_cells() as u64) + (game.width() + game.height()) as u64;
    let period = 4 * meal_timeout(game);
    game.tick() >= period && game.tick() % period < lap
}

/// The safe moves that bite nothing off or, failing those, the bite that costs least.
fn harmless_moves(game: &AnyGame, snake: Snake<'_>) -> Vec<Direction> {
    let cells_lost = |&turn: &Direction| {
        let target = game.neighbour(snake.head()?, turn)?;
        let bites = game.cell(target) == Some(Cell::Body(snake.id()));
        let from_tail = bites.then(|| snake.body().rev().position(|cell| cell == target))??;
        Some(from_tail + usize::from(snake.owed() > 0)).filter(|&cells| cells > 0)
    };
    let least = snake.safe_moves().map(|turn| cells_lost(&turn)).min().flatten();
    snake.safe_moves().filter(|turn| cells_lost(turn) == least).collect()
}
