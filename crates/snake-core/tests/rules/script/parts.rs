//! What edits are made of. Now and then each is something that no game could have.

use crate::model::{Arrival, CounterName, Place, id};
use proptest::{collection::vec, option, prelude::*, sample::select};
use snake_core::{Direction, FoodKind, Piece, Pos, SnakeId};

pub fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// A place, which now and then is off the board.
pub fn place() -> impl Strategy<Value = Pos> {
    prop_oneof![4 => (0..3, 0..3), 1 => (-1..9, -1..9)].prop_map(Pos::from)
}

/// A health, which now and then is 0 or above full.
pub fn health() -> impl Strategy<Value = u32> {
    prop_oneof![0..4u32, 0..22u32]
}

prop_compose! {
    /// A kind of food, which now and then is one that no setup could have.
    pub fn food_kind()(
        points in -2..6,
        growth in 0..4u32,
        keep in prop_oneof![12 => 0..4u32, 1 => select(&[1 << 20, u32::MAX][..])],
        chance in prop_oneof![8 => Just(0), 4 => 0..=1_000_000u32, 1 => Just(1_000_001)],
        lifetime in option::weighted(0.4, 0..6u32),
        shrink in 0..3u32,
        reverses in any::<bool>(),
        builds_wall in any::<bool>(),
        flees_every in option::weighted(0.4, 0..6u32),
    ) -> FoodKind {
        let mut kind = FoodKind::new().points(points).growth(growth).keep(keep);
        kind.chance_per_million = chance;
        kind.lifetime = lifetime;
        kind.shrink = shrink;
        kind.reverses = reverses;
        kind.builds_wall = builds_wall;
        kind.flees_every = flees_every;
        kind
    }
}

pub fn snake() -> impl Strategy<Value = SnakeId> {
    (0..4usize).prop_map(id)
}

pub fn piece() -> impl Strategy<Value = Piece> {
    let any_letter = prop_oneof![(0..128u8).prop_map(char::from), Just('é')];
    prop_oneof![
        4 => select(&['B', 'D'][..]).prop_map(Piece::solid),
        4 => select(&['k', 'b'][..]).prop_map(Piece::flat),
        1 => select(vec![Piece::flat('B'), Piece::solid('k')]),
        1 => any_letter.clone().prop_map(Piece::solid),
        1 => any_letter.prop_map(Piece::flat),
    ]
}

pub fn counter() -> impl Strategy<Value = CounterName> {
    const NAMES: &[&str] = &["keys", "KEYS", "_", "7", "edges", "Sixteen_letters_"];
    const BAD_NAMES: &[&str] = &["", "seventeen_letters", "a b", "é", "a[1]", "a\0"];
    let name = prop_oneof![6 => select(NAMES), 1 => select(BAD_NAMES)];
    let index = prop_oneof![6 => 0..2usize, 1 => select(&[65_534, 65_535, 65_536][..])];
    (name, index).prop_map(|(name, index)| CounterName { name: name.to_owned(), index })
}

pub fn counter_value() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -1..3, 1 => select(&[i32::MIN, i32::MAX][..])]
}

/// A start with no stated cells.
pub fn unstated() -> impl Strategy<Value = Place> {
    prop_oneof![
        4 => (0..3u32).prop_map(|margin| Place::Random { margin, safe: false }),
        4 => (0..2u32).prop_map(|margin| Place::Random { margin, safe: true }),
        1 => Just(Place::Dead),
        1 => Just(Place::Left),
    ]
}

pub fn stated_or_not() -> impl Strategy<Value = Place> {
    prop_oneof![
        5 => place().prop_map(|head| Place::Stated(vec![head])),
        1 => vec(place(), 0..4).prop_map(Place::Stated),
        8 => unstated(),
    ]
}

prop_compose! {
    pub fn arrival(places: impl Strategy<Value = Place>)(
        place in places,
        facing in direction(),
        cells in prop_oneof![30 => 1..4u32, 1 => 16..18u32],
        owed in 0..3u32,
        score in option::of(-3..9),
        health in option::weighted(0.15, health()),
        is_careless in prop::bool::weighted(0.2),
    ) -> Arrival {
        let mut arrival = Arrival { place, facing, cells, owed, score, health };
        if arrival.is_absent() {
            arrival.cells = if is_careless { cells - 1 } else { 0 };
            arrival.owed = if is_careless { owed } else { 0 };
        }
        arrival
    }
}
