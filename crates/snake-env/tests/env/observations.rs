use crate::{bare, cases, first, step, task};
use proptest::prelude::*;
use snake_core::{Direction::*, testing, *};
use snake_env::{
    Batch, Task, View,
    observe::{self, plane},
};

fn bytes(game: &Game, view: View) -> Vec<u8> {
    let [rows, columns] = task(game.to_setup()).view(view).bytes_shape();
    let mut out = vec![99; rows * columns];
    observe::bytes(game, game.first_snake().id(), view, &mut out).unwrap();
    out
}

fn planes(game: &Game) -> Vec<Vec<f32>> {
    let [count, rows, columns] = task(game.to_setup()).planes_shape();
    let mut out = vec![9.0; count * rows * columns];
    observe::planes(game, game.first_snake().id(), &mut out).unwrap();
    out.chunks(rows * columns).map(Vec::from).collect()
}

/// Checks that two setups have the same bytes, and differ in this plane.
#[track_caller]
fn assert_told_apart(plane: usize, one: Setup, other: Setup) {
    let one = Game::new(&one, 0).unwrap();
    let other = Game::new(&other, 0).unwrap();
    assert_eq!(bytes(&one, View::Board), bytes(&other, View::Board));
    assert_ne!(planes(&one)[plane], planes(&other)[plane]);
}

#[test]
fn planes_tell_apart_what_bytes_do_not() {
    let kinds = [FoodKind::new().keep(0), FoodKind::new().keep(0).shrink(3)];
    let with = |start| bare(4, 3).food_kinds(kinds).health(100).snake(start);
    let start = || Start::at((0, 0), Right);
    let plain = || with(start());
    let at = (2, 2);

    assert_told_apart(plane::FOOD + 1, plain().food(at, 0), plain().food(at, 1));
    assert_told_apart(plane::DAMAGE, plain().hazard(at, 1), plain().hazard(at, 100));
    assert_told_apart(plane::FACING + 1, plain(), with(Start::at((0, 0), Left)));
    assert_told_apart(plane::HEALTH, plain(), with(start().health(99)));
    assert_told_apart(plane::TICKS_UNTIL_FREE, plain(), with(start().owed(1)));
    assert_told_apart(plane::EXPIRY, plain().food(at, 0), plain().expiring_food(at, 0, 5));

    let anticlockwise = Start::body([(1, 1), (0, 1), (0, 0), (1, 0)], Right);
    let clockwise = Start::body([(1, 1), (1, 0), (0, 0), (0, 1)], Down);
    assert_told_apart(plane::TICKS_UNTIL_FREE, with(anticlockwise), with(clockwise));
}

#[test]
fn each_plane_has_its_stated_values() {
    let setup = bare(5, 2)
        .health(10)
        .walls([(4, 0)])
        .portals((2, 0), (4, 1))
        .hazard((3, 0), 4)
        .hazard((3, 1), 25)
        .expiring_food((3, 0), 0, 4)
        .snake(Start::body([(1, 0), (0, 0), (0, 1)], Right).health(5))
        .snake(Start::at((2, 1), Down).owed(u32::MAX));
    let marked = |plane: &Vec<f32>| {
        Vec::from_iter(plane.iter().copied().enumerate().filter(|&(_, value)| value != 0.0))
    };
    // For each plane, the index and the value of every cell that is not 0.
    let expected: [&[(usize, f32)]; 15] = [
        &[(4, 1.0)],
        &[(2, 0.2), (9, 0.2)],
        &[(3, 0.4), (8, 1.0)],
        &[(1, 1.0)],
        &[(0, 1.0), (1, 1.0), (5, 1.0)],
        &[(7, 1.0)],
        &[(7, 1.0)],
        &[(5, 1.0)],
        &[(0, 1.0), (1, 1.0)],
        &[(7, 1.0)],
        &[],
        &[(1, 0.5), (7, 1.0)],
        &[(0, 0.2), (1, 0.3), (5, 0.1), (7, 1.1)],
        &[(3, 0.25)],
        &[(3, 1.0)],
    ];
    let game = Game::new(&setup, 0).unwrap();
    assert_eq!(Vec::from_iter(planes(&game).iter().map(marked)), expected);
}

#[test]
fn the_fatal_step_shows_the_snake_as_it_lay() {
    let setup = bare(3, 2).endless(true).snake(Start::at((2, 0), Right).cells(2));
    let mut game = Game::new(&setup, 0).unwrap();
    let views = [View::Board, View::Window { radius: 1 }, View::TurnedWindow { radius: 2 }];
    let before = views.map(|view| bytes(&game, view));
    let mut expected = planes(&game);
    game.step(Up);
    assert_eq!(views.map(|view| bytes(&game, view)), before);
    expected[plane::HEALTH].fill(0.0);
    assert_eq!(planes(&game), expected);

    game.step(Up);
    assert_eq!(bytes(&game, views[0]), [cell_code::EMPTY; 6]);
    assert_eq!(bytes(&game, views[1]), [cell_code::WALL; 9]);
}

#[test]
fn a_dead_viewer_does_not_hide_a_snake_that_took_its_cell() {
    let setup = bare(3, 2).snake(Start::at((2, 0), Right)).snake(Start::at((1, 0), Right));
    let mut game = Game::new(&setup, 0).unwrap();
    game.step(Right);
    assert_eq!(bytes(&game, View::Window { radius: 1 }), [1, 1, 1, 0, 5, 1, 0, 0, 1]);
    assert_eq!(planes(&game)[plane::OWN_BODY], [0.0; 6]);
}

/// Plays, and holds what the batch writes to what `observe::bytes` says of its game.
fn check_batch_bytes(task: Task, view: View, choices: &[u8]) {
    let Ok(mut batch) = Batch::new(task.view(view), 1, 0) else { return };
    for &choice in choices {
        let safe = Vec::from_iter(first(&batch).first_snake().safe_moves());
        let is_careless = choice < 8 || safe.is_empty();
        let action =
            if is_careless { choice % 4 } else { safe[usize::from(choice) % safe.len()] as u8 };
        let seen = step(&mut batch, &[action]);
        assert_eq!(seen.bytes, bytes(first(&batch), view), "\n{}", first(&batch));
        assert!(seen.planes.iter().all(|value| (0.0..=2.0).contains(value)));
    }
}

#[test]
fn a_batch_keeps_its_window_right_in_every_mode() {
    let choices = Vec::from_iter((0..300u32).map(|n| (n * n / 7 + n) as u8));
    for mode in Mode::presets() {
        check_batch_bytes(Task::new(mode), View::Window { radius: 5 }, &choices);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_batch_keeps_its_window_right(
        setup in testing::setups().prop_filter("alone", |setup| setup.snake_count() == 1),
        radius in 0..10u8,
        is_turned: bool,
        choices: Vec<u8>,
    ) {
        let view = if is_turned { View::TurnedWindow { radius } } else { View::Window { radius } };
        check_batch_bytes(task(setup), view, &choices);
    }

    #[test]
    fn a_turned_window_has_ahead_above_and_the_right_hand_on_the_right(
        game in testing::positions_with_living(testing::setups(), 1),
        radius in 0..5u8,
    ) {
        let upright = bytes(&game, View::Window { radius });
        let turned = bytes(&game, View::TurnedWindow { radius });
        let facing = game.first_snake().facing();
        let (ahead_x, ahead_y) = facing.offset();
        let (right_x, right_y) = facing.turned_right().offset();
        let radius = i32::from(radius);
        let index = |x: i32, y: i32| ((y + radius) * (2 * radius + 1) + x + radius) as usize;
        for x in -radius..=radius {
            for y in -radius..=radius {
                let on_the_board = index(x * right_x - y * ahead_x, x * right_y - y * ahead_y);
                prop_assert_eq!(turned[index(x, y)], upright[on_the_board]);
            }
        }
    }
}
