//! Which moves a snake would like to make, were they all safe.

use crate::survey::{
    Craving, Scratch, Survey, Way, distance, nearest_food, nearest_rival, poison_at,
};
use crate::tree::Keenness;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};

/// The ticks for which one way of breaking ties lasts.
const SPELL: u64 = 31;
/// The steps that a snake keeps from a rival that it gives way to.
const BERTH: u32 = 10;
/// The health to spare at which a snake makes for any food, poison too.
const LAST_RESERVE: u32 = 4;

pub(super) struct Wishes {
    /// The most wanted first.
    pub moves: Vec<Direction>,
    pub keenness: Keenness,
}

impl Wishes {
    /// Sorts out the first `places` of the moves, and leaves the others in their order.
    pub fn of(
        game: &AnyGame,
        scratch: &mut Scratch,
        snake: Snake<'_>,
        moves: &[Direction],
        places: usize,
    ) -> Self {
        let mut moves = moves.to_vec();
        if let Some((head, rival)) = snake.head().zip(gives_way_to(game, snake)) {
            let apart = |turn| game.neighbour(head, turn).map(|to| distance(game, to, rival));
            moves.sort_by_key(|&turn| {
                (poison_at(game, snake, turn), std::cmp::Reverse(apart(turn)))
            });
            return Self { moves, keenness: Keenness::Keen };
        }
        let mut survey = Survey::new(game, scratch);
        let mut keenness = Keenness::Idle;
        for place in 0..places.min(moves.len().saturating_sub(1)) {
            let Some(way) = best_way(&mut survey, snake, &moves[place..]) else { break };
            moves[place..].sort_by_key(|&turn| turn != way.first);
            if place == 0 {
                let starving = snake.health().is_some_and(|health| health <= 2 * way.ticks + 10);
                keenness = match (starving, meals_are_slow(game)) {
                    (true, _) => Keenness::Starving,
                    (_, true) => Keenness::Keen,
                    _ => Keenness::Hungry,
                };
            }
        }
        Self { moves, keenness }
    }
}

fn best_way(survey: &mut Survey<'_>, snake: Snake<'_>, moves: &[Direction]) -> Option<Way> {
    survey.forage(snake, moves, Craving::Profit).or_else(|| {
        let health = snake.health()?;
        let last_chance = survey.forage(snake, moves, Craving::Anything);
        let last_chance = last_chance.filter(|way| health <= way.ticks + LAST_RESERVE);
        last_chance.or_else(|| survey.forage(snake, moves, Craving::Shelter))
    })
}

/// Ties go to earlier moves: those onto no poison and the least hazard. Changing the order of the
/// rest now and then breaks circles.
pub(super) fn in_order_for_ties(
    game: &AnyGame,
    snake: Snake<'_>,
    mut moves: Vec<Direction>,
) -> Vec<Direction> {
    let shift = (game.tick() / SPELL).checked_rem(moves.len() as u64).unwrap_or_default();
    moves.rotate_left(shift as usize);
    moves.sort_by_key(|&turn| {
        let to = snake.head().and_then(|head| game.neighbour(head, turn));
        // A tail that never moves makes room the only prize, and keeping to walls wastes none.
        let never_moves = snake.owed() as usize >= game.floor_cells();
        let exposure = to.filter(|_| never_moves).map(|to| empty_neighbours(game, to));
        (poison_at(game, snake, turn), to.map(|to| game.hazard(to)), exposure)
    });
    moves
}

fn empty_neighbours(game: &AnyGame, at: Pos) -> usize {
    let neighbours = Direction::ALL.into_iter().filter_map(|turn| game.neighbour(at, turn));
    neighbours.filter(|&to| game.cell(to) == Some(Cell::Empty)).count()
}

/// Whether the game so far has had less than a meal for each crossing of the board, as when rivals
/// shadow each other. Health never lets that last.
fn meals_are_slow(game: &AnyGame) -> bool {
    let grown = game.snakes().map(Snake::length).fold(0, u64::saturating_add);
    let crossing = (game.width() + game.height()) as u64 * 2 / 3;
    game.rules().health.is_none() && game.tick() / crossing > grown
}

/// The head of a rival that is after the same food, while it is this snake's turn to back off. Two
/// snakes that both shun a head-on could otherwise circle one food for ever.
fn gives_way_to(game: &AnyGame, snake: Snake<'_>) -> Option<Pos> {
    let (head, rival) = (snake.head()?, nearest_rival(game, snake)?);
    let my_turn = game.tick() / SPELL % 4 == if snake.id() < rival.id() { 1 } else { 3 };
    if !my_turn || !meals_are_slow(game) {
        return None;
    }
    let (rival, food) = (rival.head()?, nearest_food(game, head)?);
    let is_in_the_way = distance(game, head, rival) <= BERTH;
    (is_in_the_way && distance(game, rival, food) <= distance(game, head, food)).then_some(rival)
}
