//! Which moves a snake would like to make, were they all safe.

use crate::survey::{
    Objective, Path, Scratch, Survey, nearest_food, nearest_rival, poison_at, target,
};
use crate::tree::Urgency;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};
use std::cmp::Reverse;

/// The ticks in a *phase*. Ties are broken differently in each, which gets a snake out of circles.
const PHASE_TICKS: u64 = 31;
/// The steps that a snake keeps from a rival that it gives way to.
const BACK_OFF_DISTANCE: u32 = 10;
/// The health to spare at which a snake makes for any food, poison too.
const LAST_RESERVE: u32 = 4;
/// A snake is starving when its health is at most twice the way to its food, and this much more.
const STARVING_MARGIN: u32 = 10;

pub(super) struct Preferences {
    /// The most wanted comes first.
    pub moves: Vec<Direction>,
    pub urgency: Urgency,
}

impl Preferences {
    /// Brings the best `count` of the moves to the front, and leaves the others in their order.
    pub fn of(
        game: &AnyGame,
        scratch: &mut Scratch,
        snake: Snake<'_>,
        moves: &[Direction],
        count: usize,
    ) -> Self {
        let mut moves = moves.to_vec();
        if let Some(rival_head) = rival_to_give_way_to(game, snake) {
            moves.sort_by_key(|&turn| {
                let apart = target(game, snake, turn).map(|to| game.distance(to, rival_head));
                (poison_at(game, snake, turn), Reverse(apart))
            });
            return Self { moves, urgency: Urgency::Insistent };
        }

        let mut survey = Survey::new(game, scratch);
        let mut urgency = Urgency::Idle;
        // The last move needs no ranking.
        let ranks = count.min(moves.len().saturating_sub(1));
        for rank in 0..ranks {
            let unranked = &mut moves[rank..];
            let Some(path) = most_wanted_path(&mut survey, snake, unranked) else { break };
            unranked.sort_by_key(|&turn| turn != path.first_move);
            if rank == 0 {
                urgency = urgency_of(game, snake, path);
            }
        }
        Self { moves, urgency }
    }
}

/// The path to the best food. With none, a snake that has health eats poison if it must, and
/// otherwise makes for shelter.
fn most_wanted_path(
    survey: &mut Survey<'_>,
    snake: Snake<'_>,
    moves: &[Direction],
) -> Option<Path> {
    let to_best_food = survey.best_path(snake, moves, Objective::BestFood);
    if to_best_food.is_some() {
        return to_best_food;
    }
    let health = snake.health()?;
    match survey.best_path(snake, moves, Objective::AnyFood) {
        Some(path) if health <= path.ticks + LAST_RESERVE => Some(path),
        _ => survey.best_path(snake, moves, Objective::Shelter),
    }
}

fn urgency_of(game: &AnyGame, snake: Snake<'_>, path: Path) -> Urgency {
    if snake.health().is_some_and(|health| health <= 2 * path.ticks + STARVING_MARGIN) {
        Urgency::Starving
    } else if meals_are_slow(game) {
        Urgency::Insistent
    } else {
        Urgency::Hungry
    }
}

/// Sorts the moves so that ties, which go to earlier ones, favour no poison and the least hazard.
/// Moves that are equal in those take turns to come first. There must be at least one.
pub(super) fn order_for_ties(game: &AnyGame, snake: Snake<'_>, moves: &mut [Direction]) {
    let shift = phase(game) % moves.len() as u64;
    moves.rotate_left(shift as usize);
    // A tail that never moves makes room the only prize, and keeping to walls wastes none.
    let keeps_to_walls = snake.owed() as usize >= game.floor_cells();
    moves.sort_by_key(|&turn| {
        let to = target(game, snake, turn);
        let hazard = to.map(|to| game.hazard(to));
        let openness = if keeps_to_walls { to.map(|to| empty_neighbours(game, to)) } else { None };
        (poison_at(game, snake, turn), hazard, openness)
    });
}

fn phase(game: &AnyGame) -> u64 {
    game.tick() / PHASE_TICKS
}

fn empty_neighbours(game: &AnyGame, at: Pos) -> usize {
    let neighbours = Direction::ALL.into_iter().filter_map(|turn| game.neighbour(at, turn));
    neighbours.filter(|&to| game.cell(to) == Some(Cell::Empty)).count()
}

/// Whether the game so far has had less than a meal for each crossing of the board, as when rivals
/// shadow each other. With health on, starvation ends that, so this is false.
fn meals_are_slow(game: &AnyGame) -> bool {
    let total_length = game.snakes().map(Snake::length).fold(0, u64::saturating_add);
    let ticks_a_crossing = (game.width() + game.height()) as u64 * 2 / 3;
    let crossings = game.tick() / ticks_a_crossing;
    game.rules().health.is_none() && crossings > total_length
}

/// Of every four phases, the snake with the lower id backs off in the second and its rival in the
/// fourth.
fn is_turn_to_back_off(game: &AnyGame, snake: Snake<'_>, rival: Snake<'_>) -> bool {
    let own_phase = if snake.id() < rival.id() { 1 } else { 3 };
    phase(game) % 4 == own_phase
}

/// The head of a rival that is after the same food, while it is this snake's turn to back off. Two
/// snakes that both shun a head-on could otherwise circle one food for ever.
fn rival_to_give_way_to(game: &AnyGame, snake: Snake<'_>) -> Option<Pos> {
    let rival = nearest_rival(game, snake)?;
    if !is_turn_to_back_off(game, snake, rival) || !meals_are_slow(game) {
        return None;
    }
    let head = snake.head()?;
    let rival_head = rival.head()?;
    let food = nearest_food(game, head)?;
    let is_near = game.distance(head, rival_head) <= BACK_OFF_DISTANCE;
    let is_no_further_from_food = game.distance(rival_head, food) <= game.distance(head, food);
    (is_near && is_no_further_from_food).then_some(rival_head)
}
