//! Setups that crowd in what `testing::setups` seldom brings about.

use crate::{
    model::{Position, Snake},
    script::parts,
};
use proptest::{collection::vec, option, prelude::*, sample::Index};
use snake_core::{
    Counter,
    Direction::{self, Down, Left, Right, Up},
    Edges, Game, HeadOn, Piece, Pos, Rules, Setup, Start, Storm,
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

/// Setups of which some have every twist on, and some have pieces and counters.
pub fn plain_or_twisted() -> impl Strategy<Value = Setup> {
    prop_oneof![2 => setups(), 2 => twisted(), 1 => furnished(setups()), 1 => furnished(twisted())]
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
        Position::blank(3, 3, rules).to_setup(starts)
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
        Position::blank(5, 5, rules).to_setup(starts).portals((0, 4), (3, 4))
    })
}

/// Two snakes each face a food with every twist, and there is room for walls. Where edges are
/// solid, a pair of portals would meet if they wrapped.
pub fn meadows() -> impl Strategy<Value = Setup> {
    (5..10, 1..4u32, rules(twisted())).prop_map(|(side, cells, rules)| {
        let starts = [0, 1].map(|y| Start::at((2, y), Right).cells(cells));
        let solid = rules.edges == Edges::Solid;
        let setup =
            Position::blank(side, side, rules).to_setup(starts).food((3, 0), 0).food((3, 1), 0);
        if solid { setup.portals((0, 3), (side - 1, 3)) } else { setup }
    })
}

/// Under `fair_head_ons`, three or four snakes of one or two cells have their heads together.
pub fn jousts() -> impl Strategy<Value = Setup> {
    let snakes = vec((1..3u32, 0..3u32), 3..=4);
    (snakes, rules(setups()), prop::bool::weighted(0.8)).prop_map(
        |(snakes, mut rules, longer_wins)| {
            rules.fair_head_ons = true;
            rules.head_on = if longer_wins { HeadOn::LongerWins } else { HeadOn::BothDie };
            let heads = [
                Start::at((1, 2), Right),
                Start::at((2, 2), Left),
                Start::at((2, 1), Down),
                Start::at((0, 3), Up),
            ];
            let starts = heads
                .into_iter()
                .zip(snakes)
                .map(|(head, (cells, owed))| head.cells(cells).owed(owed));
            Position::blank(4, 5, rules).to_setup(starts)
        },
    )
}

/// A snake faces the last cell that neither it nor a solid piece fills.
pub fn closets() -> impl Strategy<Value = Setup> {
    (0..2u32, rules(setups())).prop_map(|(owed, rules)| {
        let start = Start::body([(1, 0), (0, 0), (0, 1), (1, 1)], Right).owed(owed);
        Position::blank(3, 2, rules).to_setup([start]).piece((2, 1), Piece::solid('B'))
    })
}

prop_compose! {
    /// Adds pieces, counters, and snakes that are dead or have left. Now and then flat pieces
    /// cover most of the board, so that bare cells run out.
    pub fn furnished(setups: impl Strategy<Value = Setup>)(
        pieces in vec((any::<Index>(), parts::piece()), 0..8),
        carpet in option::weighted(0.2, 2..12usize),
        counters in vec((parts::counter(), parts::counter_value()), 0..3),
        absent in vec((prop::bool::weighted(0.8), 0..3), 0..3),
        setup in setups,
    ) -> Setup {
        let mut now = Position::of(&Game::new(&setup, 0).unwrap());
        let places: Vec<Pos> = now.places().collect();
        // The model leaves out whatever it would refuse as an edit.
        for (at, piece) in pieces {
            now.place_piece(*at.get(&places), piece);
        }
        if let Some(gap) = carpet {
            for &at in places.chunks(gap).flat_map(|run| &run[1..]) {
                now.place_piece(at, Piece::flat('~'));
            }
        }
        for (counter, value) in counters {
            now.set_counter(&counter, value);
        }
        for (has_left, score) in absent {
            now.snakes.push(Snake { has_left, ..Snake::dead(score) });
        }
        now.to_setup([])
    }
}

/// A board with room for edits. Pieces lie on each other, a starving snake faces one, and the
/// third snake has left.
pub fn workshop() -> Setup {
    let mut setup = Setup::new(8, 8).edges(Edges::Wrap).health(99).endless(true);
    for at in [(0, 0), (1, 7)] {
        setup = setup.piece(at, Piece::solid('B')).piece(at, Piece::flat('k'));
    }
    setup
        .counter(Counter::new("keys"), 1)
        .counter(Counter::new("keys").nth(1), 1)
        .portals((3, 3), (6, 5))
        .snake(Start::at((4, 1), Right).cells(3))
        .snake(Start::at((0, 7), Right).health(1))
        .snake(Start::left())
}

/// A mix of the random boards here.
pub fn any_board() -> BoxedStrategy<Setup> {
    let boards = prop_oneof![
        10 => setups(),
        4 => crossroads(),
        4 => twisted(),
        2 => coils(),
        2 => meadows(),
        3 => jousts(),
        5 => furnished(setups()),
        3 => furnished(prop_oneof![twisted(), meadows()]),
    ];
    let make_fair =
        |(setup, is_fair): (Setup, bool)| if is_fair { setup.fair_head_ons(true) } else { setup };
    (boards, prop::bool::weighted(0.2)).prop_map(make_fair).boxed()
}
