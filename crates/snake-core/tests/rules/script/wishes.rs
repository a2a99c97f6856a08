//! The edits of a script.

use super::parts::*;
use crate::model::{Arrival, Place, Position, Request, Role, id};
use proptest::{collection::vec, option, prelude::*, sample::select};
use snake_core::{Direction, Edges, Edit, Pos};

/// An edit, which may be settled only once the position is known. A random place seldom holds
/// what an edit needs, so a number picks among those that do.
#[derive(Clone, Debug)]
pub enum Wish {
    Exactly(Request),
    RemovePortals(usize),
    MoveFood(usize, Pos),
    RemovePiece(usize),
    MovePiece(usize, Pos),
    /// Crashes a snake into the cell that a step of its own would reach.
    CrashAhead(usize, Direction),
    /// Moves every living snake one step, as gravity does.
    Slide(Direction),
    /// Gives each living snake the cells of the next.
    TradePlaces,
}

/// One of `cells`, or the corner if there are none.
fn pick<'a>(cells: impl Iterator<Item = &'a Pos> + Clone, choice: usize) -> Pos {
    cells.cycle().nth(choice).copied().unwrap_or(Pos::new(0, 0))
}

impl Wish {
    pub fn to_request(&self, now: &Position) -> Request {
        let pieces = now.solid_pieces.keys().chain(now.flat_pieces.keys());
        let living: Vec<usize> =
            (0..now.snakes.len()).filter(|&i| now.snakes[i].is_alive()).collect();
        let edit = match *self {
            Self::Exactly(ref request) => return request.clone(),
            Self::RemovePortals(choice) => {
                Edit::RemovePortals { at: pick(now.portals.keys(), choice) }
            }
            Self::MoveFood(choice, to) => {
                Edit::MoveFood { from: pick(now.foods.keys(), choice), to }
            }
            Self::RemovePiece(choice) => Edit::RemovePiece { at: pick(pieces, choice) },
            Self::MovePiece(choice, to) => Edit::MovePiece { from: pick(pieces, choice), to },
            Self::CrashAhead(choice, way) => {
                let index = choice % now.snakes.len();
                let head = pick(now.snakes[index].body.iter(), 0);
                Edit::Crash { snake: id(index), hit: now.aim(head, way) }
            }
            Self::Slide(way) => {
                let slide = |&index: &usize| {
                    let snake = &now.snakes[index];
                    let body = snake.body.iter().map(|&at| now.beside(at, way)).collect();
                    (index, Arrival::new(Place::Stated(body), snake.facing))
                };
                return Request::MoveSnakes(living.iter().map(slide).collect());
            }
            Self::TradePlaces => {
                let trade = |(&index, &next): (&usize, &usize)| {
                    let next = &now.snakes[next];
                    (index, Arrival::new(Place::Stated(next.body.clone()), next.facing))
                };
                let pairs = living.iter().zip(living.iter().cycle().skip(1));
                return Request::MoveSnakes(pairs.map(trade).collect());
            }
        };
        Request::Plain(edit)
    }
}

fn edit() -> impl Strategy<Value = Edit> {
    let damage = prop_oneof![4 => 0..6u32, 1 => Just(u32::MAX)];
    let points = prop_oneof![4 => -5..5, 1 => select(&[i32::MIN, i32::MAX][..])];
    prop_oneof![
        (place(), 0..3usize).prop_map(|(at, kind)| Edit::PlaceFood { at, kind }),
        place().prop_map(|at| Edit::RemoveFood { at }),
        place().prop_map(|at| Edit::PlaceWall { at }),
        place().prop_map(|at| Edit::RemoveWall { at }),
        (place(), damage).prop_map(|(at, damage)| Edit::PlaceHazard { at, damage }),
        place().prop_map(|at| Edit::RemoveHazard { at }),
        (snake(), 0..9u32).prop_map(|(snake, cells)| Edit::Grow { snake, cells }),
        (snake(), 0..9u32).prop_map(|(snake, cells)| Edit::Shrink { snake, cells }),
        (snake(), points).prop_map(|(snake, points)| Edit::Score { snake, points }),
        snake().prop_map(|snake| Edit::Kill { snake }),
        (snake(), health()).prop_map(|(snake, health)| Edit::SetHealth { snake, health }),
        (place(), place()).prop_map(|(from, to)| Edit::MoveFood { from, to }),
        (0..3usize).prop_map(|kind| Edit::PlaceFoodAtRandom { kind }),
        Just(Edit::PlaceWallAtRandom),
        [place(), place()].prop_map(|ends| Edit::PlacePortals { ends }),
        place().prop_map(|at| Edit::RemovePortals { at }),
        select(&[Edges::Solid, Edges::Wrap][..]).prop_map(|edges| Edit::SetEdges { edges }),
        (0..3usize, food_kind()).prop_map(|(kind, to)| Edit::SetFoodKind { kind, to }),
    ]
}

fn host_edit() -> impl Strategy<Value = Edit> {
    let sides = prop_oneof![0..7u32, Just(u32::MAX)];
    let far = (-2..5, -2..5).prop_map(Pos::from);
    prop_oneof![
        5 => (place(), piece()).prop_map(|(at, piece)| Edit::PlacePiece { at, piece }),
        3 => piece().prop_map(|piece| Edit::PlacePieceAtRandom { piece }),
        1 => place().prop_map(|at| Edit::RemovePiece { at }),
        1 => (place(), place()).prop_map(|(from, to)| Edit::MovePiece { from, to }),
        2 => sides.prop_map(|sides| Edit::Roll { sides }),
        3 => snake().prop_map(|snake| Edit::Leave { snake }),
        1 => (snake(), far).prop_map(|(snake, hit)| Edit::Crash { snake, hit }),
    ]
}

fn request() -> impl Strategy<Value = Request> {
    let role = prop_oneof![
        Just(Role::Spawn),
        (0..4usize).prop_map(Role::Revive),
        Just(Role::Join),
        (0..4usize).prop_map(Role::Move),
    ];
    let one_cell = place().prop_map(|head| Place::Stated(vec![head]));
    let moves = vec((0..3usize, arrival(prop_oneof![3 => one_cell, 1 => stated_or_not()])), 0..3);
    prop_oneof![
        100 => edit().prop_map(Request::Plain),
        40 => host_edit().prop_map(Request::Plain),
        50 => (role, arrival(stated_or_not())).prop_map(|(role, start)| Request::Arrive(role, start)),
        12 => snake().prop_map(|snake| Request::Plain(Edit::Reverse { snake })),
        8 => moves.prop_map(Request::MoveSnakes),
        8 => (counter(), counter_value()).prop_map(|(name, value)| Request::SetCounter(name, value)),
        1 => option::of(snake()).prop_map(|winner| Request::Plain(Edit::End { winner })),
    ]
}

pub fn wish() -> BoxedStrategy<Wish> {
    prop_oneof![
        220 => request().prop_map(Wish::Exactly),
        4 => (0..4usize).prop_map(Wish::RemovePortals),
        4 => (0..9usize, place()).prop_map(|(choice, to)| Wish::MoveFood(choice, to)),
        3 => (0..9usize).prop_map(Wish::RemovePiece),
        6 => (0..9usize, place()).prop_map(|(choice, to)| Wish::MovePiece(choice, to)),
        3 => (0..9usize, direction()).prop_map(|(choice, way)| Wish::CrashAhead(choice, way)),
        4 => direction().prop_map(Wish::Slide),
        2 => Just(Wish::TradePlaces),
    ]
    .boxed()
}
