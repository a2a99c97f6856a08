//! Boards hold what was ordered and nothing else.

use crate::*;
use proptest::{
    strategy::ValueTree,
    test_runner::{TestError, TestRunner},
};
use snake_core::testing::{Feature, cells, edits, setups, without_portals};
use snake_core::{Cell, Edges, Game, Level, Setup};
use std::{cell::RefCell, collections::HashSet, mem::discriminant};

fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn games(setups: impl Strategy<Value = Setup>) -> Vec<Game> {
    samples(setups, 200).iter().map(|setup| Game::new(setup, 0).unwrap()).collect()
}

fn shows(game: &Game, feature: Feature) -> bool {
    game.cells().any(|(at, cell)| match feature {
        Feature::Walls => cell == Cell::Wall,
        Feature::Food => matches!(cell, Cell::Food(_)),
        Feature::Portals => matches!(cell, Cell::Portal { .. }),
        Feature::Hazards => game.hazard(at) > 0,
        Feature::Wrap => game.rules().edges == Edges::Wrap,
        _ => cell != Cell::Empty && game.pieces().any(|placed| placed == (at, COIN)),
    })
}

#[test]
fn a_feature_appears_only_when_it_is_on() {
    use Feature::*;
    let features = [Walls, Food, Portals, Hazards, Wrap, CoveredPieces];
    let base = Boards::new().piece(COIN).piece(BOX).settings(|setup| setup.health(5));
    let with_all = features.into_iter().fold(base, Boards::with);
    for off in features {
        let games = games(with_all.clone().without(off));
        for feature in features {
            let appears = games.iter().any(|game| shows(game, feature));
            assert_eq!(appears, feature != off, "{feature:?}, without {off:?}");
        }
    }
}

#[test]
fn an_input_appears_only_when_it_is_on() {
    let others_tried = |boards: Boards| {
        let seen = RefCell::new(HashSet::<Input>::new());
        let note = |turn: &Played<'_>| {
            seen.borrow_mut()
                .extend(turn.inputs.iter().filter(|input| !matches!(input, Input::Go(_))));
            Ok(())
        };
        seeded(plain, boards.snakes(1..=2)).cases(20).property(note).run();
        seen.into_inner()
    };
    assert_eq!(others_tried(Boards::new()), [Input::KeepGoing].into());
    let swapped =
        Boards::new().without(Feature::KeepGoing).with(Feature::Hold).with(Feature::Action);
    assert_eq!(others_tried(swapped), [Input::Hold, Input::Action].into());
}

#[test]
fn every_range_is_kept_and_covered() {
    let boards = Boards::new()
        .size(5..=6, 8..=9)
        .snakes(2..=3)
        .length(3..=4)
        .pieces(BOX, 1..=2)
        .counter(COINS, -1..=0);
    let games = games(boards);
    let values = |read: fn(&Game) -> i32| HashSet::<i32>::from_iter(games.iter().map(read));
    assert_eq!(values(Game::width), [5, 6].into());
    assert_eq!(values(Game::height), [8, 9].into());
    assert_eq!(values(|game| game.snakes().len() as i32), [2, 3].into());
    assert_eq!(values(|game| game.first_snake().length() as i32), [3, 4].into());
    assert_eq!(values(|game| game.pieces().len() as i32), [1, 2].into());
    assert_eq!(values(|game| game.counter(COINS)), [-1, 0].into());
}

#[test]
fn density_is_a_share_of_the_free_cells() {
    for percent in [0, 50, 100] {
        let boards = Boards::new().size(5..=5, 5..=5).length(1..=1).without(Feature::Food);
        for setup in samples(boards.density(percent..=percent), 20) {
            assert_eq!(setup.stated_walls().len(), 24 * percent / 100);
        }
    }
}

#[test]
#[expect(clippy::reversed_empty_ranges, reason = "they are the mistakes")]
fn an_impossible_order_says_why() {
    let new = Boards::new;
    for (boards, reason) in [
        (new().size(1..=4, 2..=2), "the width is 1..=4, and must be at least 2"),
        (new().size(2..=2, 2..=i32::MAX), "must be at most 256"),
        (new().density(50..=101), "must be at most 100"),
        (new().snakes(3..=2), "the number of snakes is 3..=2, which is empty"),
        (new().length(0..=2), "must be at least 1"),
        (new().snakes(10..=10).length(5..=5), "need 50 cells, and its largest board has 49"),
        (new().pieces(BOX, 2..=1), "has no count in 2..=1"),
        (new().pieces(COIN, 50..=50), "there was no room for Piece::flat('c')"),
        (new().piece(Piece::solid('#')), "'#' cannot be a letter"),
        (new().piece(BOX).piece(Piece::flat('B')), "both a solid piece and a flat piece"),
        (new().counter(COINS, 1..=0), "counter coins has no value"),
        (new().counter(Counter::new("a b"), 0..=1), "`a b` cannot be a counter"),
        (new().with(Feature::Hazards), "hazards need health"),
        (new().settings(|setup| setup.health(0)), "a health of 0"),
        (Boards::around(Just(Setup::new(3, 3)), 1), "the level is invalid: there are 0 snakes"),
    ] {
        assert_says(
            boards.new_tree(&mut TestRunner::deterministic()).err().unwrap().message(),
            reason,
        );
        assert_says(&failure_of(seeded(plain, boards)), reason);
    }
}

#[test]
fn a_level_changes_in_a_few_cells() {
    let level: Level = "o>.B.\n..#..\n.c...\nB = solid\nc = flat".parse().unwrap();
    let original = Game::new(&level.to_setup(), 0).unwrap();
    let mut changes = HashSet::new();
    for game in games(Boards::around(Just(level.to_setup()), 2).pieces(COIN, 1..=1)) {
        let differs = |&(at, cell): &_| {
            original.cell(at) != Some(cell) || original.piece(at) != game.piece(at)
        };
        changes.insert(game.cells().filter(differs).count());
        assert_eq!(game.pieces().filter(|&(_, piece)| piece == COIN).count(), 1);
        assert!(game.first_snake().body().eq(original.first_snake().body()));
    }
    assert_eq!(changes, [0, 1, 2].into());
}

#[test]
fn boards_shrink_in_a_plain_proptest() {
    let result = TestRunner::deterministic().run(&Boards::new().piece(BOX), |setup| {
        prop_assert!(Game::new(&setup, 0)?.pieces().len() < 2);
        Ok(())
    });
    let Err(TestError::Fail(_, setup)) = result else { panic!("{result:?}") };
    assert_eq!(Game::new(&setup, 0).unwrap().pieces().len(), 2);
    assert!(setup.width() * setup.height() <= 9 && setup.stated_walls().is_empty(), "{setup:?}");
}

#[test]
fn the_general_setups_can_lose_their_portals() {
    assert!(games(setups()).iter().any(|game| shows(game, Feature::Portals)));
    assert!(!games(without_portals(setups())).iter().any(|game| shows(game, Feature::Portals)));
}

#[test]
fn a_game_accepts_some_edit_of_every_kind() {
    let boards = Boards::new().with(Feature::Portals).with(Feature::Hazards).piece(BOX);
    let mut accepted = HashSet::new();
    for mut game in games(boards.snakes(2..=2).settings(|setup| setup.health(5))).drain(..20) {
        assert!(samples(cells(&game), 20).iter().all(|&at| game.cell(at).is_some()));
        game.apply(Edit::Kill { snake: game.first_snake().id() }).unwrap();
        for edit in samples(edits(&game), 1_000) {
            if game.clone().apply(edit.clone()).is_ok() {
                accepted.insert(discriminant(&edit));
            }
        }
    }
    assert_eq!(accepted.len(), 33);
}
