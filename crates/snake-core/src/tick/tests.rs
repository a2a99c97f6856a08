//! Bounds on the work of a tick, counted in the cells that it reads.

use crate::{
    Direction::Right, Edges, Edit, Event, FoodKind, Game, Input, Pos, Setup, Start, Storm,
    board::reads,
};

/// A multiple of 3, so that a wall in the middle of each 3×3 square touches every cell.
const SIDE: i32 = 120;
const AREA: usize = (SIDE * SIDE) as usize;

fn reads_of_step(game: &mut Game, input: Input) -> usize {
    reads::count(|| {
        game.step(input);
    })
}

/// The game itself, a clone, and a copy into another game's buffers.
fn copies(game: Game) -> [Game; 3] {
    let mut reused = Game::new(&Setup::classic(), 0).unwrap();
    reused.clone_from(&game);
    [game.clone(), reused, game]
}

fn covered_by_storm() -> Game {
    let setup = Setup::new(SIDE, SIDE)
        .health(9)
        .storm(Storm::new(1, 1))
        .food_kinds([FoodKind::new().keep(0)])
        .snake(Start::at((0, 0), Right));
    let mut game = Game::new(&setup, 0).unwrap();
    for _ in 0..SIDE / 2 {
        let reads = reads_of_step(&mut game, Input::Hold);
        assert!((1..4 * SIDE as usize).contains(&reads), "{reads} reads are not one ring");
    }
    assert!(game.cells().all(|(at, _)| game.hazard(at) == 1));
    game
}

#[test]
fn a_storm_reads_no_ring_that_it_has_covered() {
    let game = covered_by_storm();
    let restored = Game::from_bytes(&game.to_bytes().unwrap()).unwrap();
    for mut game in copies(game).into_iter().chain([restored]) {
        assert_eq!(reads_of_step(&mut game, Input::Hold), 0);
    }
}

#[test]
fn a_storm_reads_only_the_rings_that_edits_uncover() {
    let mut game = covered_by_storm();
    let outer = Pos::new(0, 7);
    let inner = Pos::new(SIDE / 2, SIDE / 2);
    game.apply(Edit::RemoveHazard { at: inner }).unwrap();
    game.apply(Edit::PlaceHazard { at: outer, damage: 0 }).unwrap();
    for mut game in copies(game) {
        assert_eq!(reads_of_step(&mut game, Input::Hold), 4 * (SIDE as usize - 1));
        assert_eq!(game.events(), [Event::HazardChanged { at: outer, damage: 1 }]);
        assert_eq!(reads_of_step(&mut game, Input::Hold), 4);
        assert_eq!(game.events(), [Event::HazardChanged { at: inner, damage: 1 }]);
        assert_eq!(reads_of_step(&mut game, Input::Hold), 0);
    }
}

/// A snake that eats a wall-building food on each step along the top row.
fn row_of_meals() -> Setup {
    let kind = FoodKind::new().keep(0).growth(0).builds_wall(true);
    let mut setup = Setup::new(SIDE, SIDE).food_kinds([kind]).snake(Start::at((0, 0), Right));
    for x in 1..SIDE {
        setup = setup.food((x, 0), 0);
    }
    setup
}

/// Every cell touches a wall.
fn among_walls() -> Setup {
    let middles = || (1..SIDE).step_by(3);
    row_of_meals().walls(middles().flat_map(|y| middles().map(move |x| (x, y))))
}

/// Every cell holds a food, but for those that the snake has just left.
fn among_foods() -> Setup {
    let mut setup = row_of_meals();
    for y in 1..SIDE {
        for x in 0..SIDE {
            setup = setup.food((x, y), 0);
        }
    }
    setup
}

fn built_wall(game: &Game) -> Option<Pos> {
    game.events().iter().find_map(|event| match *event {
        Event::WallPlaced { at } => Some(at),
        _ => None,
    })
}

fn after_one_meal(setup: &Setup) -> Game {
    let mut game = Game::new(setup, 0).unwrap();
    assert!(reads_of_step(&mut game, Input::KeepGoing) > AREA, "the first meal reads the board");
    game
}

#[test]
fn where_no_cell_suits_a_wall_only_the_first_meal_reads_the_board() {
    for setup in [among_walls(), among_foods()] {
        for mut game in copies(after_one_meal(&setup)) {
            for _ in 0..2 {
                let reads = reads_of_step(&mut game, Input::KeepGoing);
                assert!(reads < AREA / 32, "{reads}");
                assert_eq!(built_wall(&game), None);
            }
            assert_eq!(game.first_snake().score(), 3);
        }
    }
}

#[test]
fn a_cell_that_was_ruled_out_gets_a_wall_once_it_suits() {
    let far = Pos::new(61, 61);
    let cases = [
        (among_foods(), Edit::RemoveFood { at: far }, 0),
        (among_walls(), Edit::RemoveWall { at: far }, 1),
    ];
    for (setup, edit, reach) in cases {
        let mut game = after_one_meal(&setup);
        game.apply(edit).unwrap();
        let reads = reads_of_step(&mut game, Input::KeepGoing);
        assert!(reads < AREA / 16, "{reads}");
        let wall = built_wall(&game).unwrap();
        assert!(wall.x.abs_diff(far.x).max(wall.y.abs_diff(far.y)) <= reach, "{wall}");
    }
}

/// A restored game has ruled nothing out, so it shows what the notes must not change.
#[test]
fn what_was_ruled_out_never_shows() {
    // The walls of column 0 touch the last column only across a wrapped edge.
    let walls = (1..SIDE).step_by(3).flat_map(|y| (0..SIDE).step_by(3).map(move |x| (x, y)));
    let across_the_edge = row_of_meals().edges(Edges::Wrap).walls(walls);
    let mut without_a_wall = among_walls();
    without_a_wall.walls.retain(|&wall| wall != Pos::new(61, 61));
    let beside_a_portal = without_a_wall.portals((61, 61), (30, 30));
    let cases = [
        (&across_the_edge, Edit::SetEdges { edges: Edges::Solid }),
        (&across_the_edge, Edit::RemoveWall { at: Pos::new(0, 61) }),
        (&beside_a_portal, Edit::RemovePortals { at: Pos::new(61, 61) }),
    ];
    for (setup, edit) in cases {
        for seed in 0..10 {
            let mut game = Game::new(setup, seed).unwrap();
            game.step(Right);
            assert_eq!(built_wall(&game), None);
            game.apply(edit.clone()).unwrap();
            let mut restored: Game = Game::from_bytes(&game.to_bytes().unwrap()).unwrap();
            assert_eq!(game.step(Right), restored.step(Right));
            assert!(built_wall(&game).is_some());
        }
    }
}

#[test]
fn a_restart_or_a_copy_forgets_what_another_board_ruled_out() {
    let fresh = Game::new(&row_of_meals(), 0).unwrap();
    let mut restarted = after_one_meal(&among_walls());
    let mut overwritten = restarted.clone();
    restarted.restart(&row_of_meals(), 0).unwrap();
    overwritten.clone_from(&fresh);
    for mut game in [restarted, overwritten] {
        assert_eq!(game.step(Right), fresh.clone().step(Right));
        assert!(built_wall(&game).is_some());
    }
}
