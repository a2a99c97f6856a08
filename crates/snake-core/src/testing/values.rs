//! Strategies for the values that a host passes to a game.

use super::rules::food_kind;
use crate::{Counter, Direction, Edges, Edit, Game, Piece, Pos, SnakeId, Start};
use alloc::{vec, vec::Vec};
use proptest::{collection, option, prelude::*, sample::select, strategy::Union};

/// The four directions. They shrink toward up.
pub fn directions() -> impl Strategy<Value = Direction> + Clone {
    select(&Direction::ALL[..])
}

/// The cells of a game's board, whatever they hold. They shrink toward the top left.
pub fn cells<R: ?Sized>(game: &Game<R>) -> impl Strategy<Value = Pos> + Clone + use<R> {
    any_cell(game)
}

/// Edits of every kind, which name this game's cells, snakes, kinds of food, pieces and counters.
///
/// The game refuses some of them, such as a wall on a cell that is taken. If it has no pieces or no
/// counters, the edits bring their own.
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::testing::{edits, positions, setups};
///
/// let with_edit = positions(setups()).prop_flat_map(|game| (edits(&game), Just(game)));
/// proptest!(|((edit, mut game) in with_edit)| {
///     let before = game.clone();
///     if game.apply(edit).is_err() {
///         prop_assert_eq!(game, before);
///     }
/// });
/// ```
pub fn edits<R: ?Sized>(game: &Game<R>) -> impl Strategy<Value = Edit> + use<R> {
    Union::new([board_edits(game), snake_edits(game), own_edits(game)].concat())
}

/// A strategy that draws each field, and makes the edit from them.
macro_rules! edit {
    ($variant:ident { $($field:ident: $strategy:expr),+ }) => {
        ($($strategy,)+).prop_map(|($($field,)+)| Edit::$variant { $($field),+ }).boxed()
    };
}

/// As often as not one of these cells, so that an edit which needs a thing finds it.
fn cell_among<R: ?Sized>(game: &Game<R>, wanted: impl Iterator<Item = Pos>) -> BoxedStrategy<Pos> {
    let wanted = Vec::from_iter(wanted);
    if wanted.is_empty() {
        return any_cell(game);
    }
    prop_oneof![any_cell(game), select(wanted)].boxed()
}

fn any_cell<R: ?Sized>(game: &Game<R>) -> BoxedStrategy<Pos> {
    (0..game.width(), 0..game.height()).prop_map(Pos::from).boxed()
}

fn board_edits<R: ?Sized>(game: &Game<R>) -> Vec<BoxedStrategy<Edit>> {
    let setup = game.to_setup();
    let cell = || any_cell(game);
    let food = || cell_among(game, setup.foods.iter().map(|food| food.at));
    let wall = cell_among(game, setup.walls.iter().copied());
    let hazard = cell_among(game, setup.hazards.iter().map(|hazard| hazard.at));
    let portal = cell_among(game, setup.portals.iter().flat_map(|pair| pair.ends));
    let kind = || 0..setup.rules.food_kinds.len();
    vec![
        edit!(PlaceWall { at: cell() }),
        edit!(RemoveWall { at: wall }),
        Just(Edit::PlaceWallAtRandom).boxed(),
        edit!(PlaceFood { at: cell(), kind: kind() }),
        edit!(RemoveFood { at: food() }),
        edit!(MoveFood { from: food(), to: cell() }),
        edit!(PlaceFoodAtRandom { kind: kind() }),
        edit!(SetFoodKind { kind: kind(), to: food_kind() }),
        edit!(PlaceHazard { at: cell(), damage: 0..8u32 }),
        edit!(RemoveHazard { at: hazard }),
        edit!(PlacePortals { ends: [cell(), cell()] }),
        edit!(RemovePortals { at: portal }),
        edit!(SetEdges { edges: select(&[Edges::Solid, Edges::Wrap][..]) }),
    ]
}

fn snake_edits<R: ?Sized>(game: &Game<R>) -> Vec<BoxedStrategy<Edit>> {
    let snake = || (0..game.snakes().len()).prop_map(SnakeId::from_index);
    let start = || {
        let parts = (any_cell(game), directions(), 1..=3u32);
        parts.prop_map(|(head, facing, cells)| Start::at(head, facing).cells(cells))
    };
    let full_health = game.rules().health.unwrap_or(1);
    vec![
        edit!(Grow { snake: snake(), cells: 0..4u32 }),
        edit!(Shrink { snake: snake(), cells: 0..4u32 }),
        edit!(Reverse { snake: snake() }),
        edit!(Score { snake: snake(), points: -5..=5 }),
        edit!(SetHealth { snake: snake(), health: 1..=full_health }),
        edit!(Kill { snake: snake() }),
        edit!(Crash { snake: snake(), hit: any_cell(game) }),
        edit!(Leave { snake: snake() }),
        edit!(MoveSnake { snake: snake(), start: start() }),
        edit!(MoveSnakes { moves: collection::vec((snake(), start()), 1..=2) }),
        edit!(Spawn { start: start() }),
        edit!(Join { start: start() }),
        edit!(Revive { snake: snake(), start: start() }),
        edit!(End { winner: option::of(snake()) }),
    ]
}

fn own_edits<R: ?Sized>(game: &Game<R>) -> Vec<BoxedStrategy<Edit>> {
    let mut pieces = Vec::from_iter(game.pieces().map(|(_, piece)| piece));
    if pieces.is_empty() {
        pieces = vec![Piece::solid('B'), Piece::flat('k')];
    }
    let mut counters = Vec::from_iter(game.counters().map(|(counter, _)| counter));
    if counters.is_empty() {
        counters = vec![Counter::new("count")];
    }
    let placed = || cell_among(game, game.pieces().map(|(at, _)| at));
    vec![
        edit!(PlacePiece { at: any_cell(game), piece: select(pieces.clone()) }),
        edit!(PlacePieceAtRandom { piece: select(pieces) }),
        edit!(RemovePiece { at: placed() }),
        edit!(MovePiece { from: placed(), to: any_cell(game) }),
        edit!(SetCounter { counter: select(counters), value: -2..=5 }),
        edit!(Roll { sides: 0..=6u32 }),
    ]
}
