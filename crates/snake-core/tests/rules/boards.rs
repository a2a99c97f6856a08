//! Setups that crowd in what `testing::setups` seldom brings about.

use crate::model::Position;
use proptest::{collection::vec, prelude::*};
use snake_core::{
    Direction::{self, Down, Right},
    Edges, Rules, Setup, Start, Storm,
    testing::{setups, setups_with},
};

/// Setups with every twist on. Those of food are all on the first kind.
pub fn twisted() -> impl Strategy<Value = Setup> {
    setups_with(|rules| {
        rules.bite_cost.get_or_insert(1);
        rules.corpse_food.get_or_insert(0);
        rules.storm.get_or_insert(Storm::new(3, 1));
        let first = &mut rules.food_kinds[0];
        *first = first.shrink(first.shrink.max(1)).reverses(true).builds_wall(true);
        first.flees_every.get_or_insert(2);
    })
}

/// Setups of which half have every twist on.
pub fn plain_or_twisted() -> impl Strategy<Value = Setup> {
    prop_oneof![setups(), twisted()]
}

fn rules(setups: impl Strategy<Value = Setup>) -> impl Strategy<Value = Rules> {
    setups.prop_map(|setup| setup.rules().clone())
}

/// Any rules on a 3×3 board, with three or four snakes that face its middle.
pub fn crossroads() -> impl Strategy<Value = Setup> {
    (vec(0..5u32, 3..=4), rules(setups())).prop_map(|(owed, rules)| {
        let starts = Direction::ALL.into_iter().zip(owed).map(|(facing, owed)| {
            let (dx, dy) = facing.offset();
            Start::at((1 - dx, 1 - dy), facing).owed(owed)
        });
        Position::bare(3, 3, rules).to_setup(starts)
    })
}

/// One snake can bite itself under a rival's nose, and another can bite its neck through a portal.
pub fn coils() -> impl Strategy<Value = Setup> {
    (1..4, 0..3u32, rules(plain_or_twisted())).prop_map(|(x, owed, mut rules)| {
        rules.bite_cost.get_or_insert(2);
        let starts = [
            Start::body([(1, 2), (0, 2), (0, 1), (1, 1), (2, 1), (3, 1)], Right),
            Start::at((x, 0), Down),
            Start::body([(2, 4), (1, 4)], Right),
        ];
        let starts = starts.map(|start| start.owed(owed));
        Position::bare(5, 5, rules).to_setup(starts).portals((0, 4), (3, 4))
    })
}

/// Two snakes each face a food with every twist, and there is room for walls. Where edges are
/// solid, a pair of portals would meet if they wrapped.
pub fn meadows() -> impl Strategy<Value = Setup> {
    (5..10, 1..4u32, rules(twisted())).prop_map(|(side, cells, rules)| {
        let starts = [0, 1].map(|y| Start::at((2, y), Right).cells(cells));
        let solid = rules.edges == Edges::Solid;
        let setup =
            Position::bare(side, side, rules).to_setup(starts).food((3, 0), 0).food((3, 1), 0);
        if solid { setup.portals((0, 3), (side - 1, 3)) } else { setup }
    })
}
