//! Planes, held to a slow reading of each cell, and windows of them to the whole board's.

use crate::{cases, task};
use proptest::prelude::*;
use snake_core::{Direction::*, testing, *};
use snake_env::{
    Batch, Error, Planes, View,
    observe::{self, plane::*},
};

fn write(planes: &Planes, game: &Game, viewer: SnakeId) -> Vec<f32> {
    let mut out = vec![9.0; planes.shape(game).iter().product()];
    planes.write(game, viewer, &mut out).unwrap();
    out
}

/// What each plane says of one cell, for a living viewer.
fn read_cell(game: &Game, viewer: SnakeId, at: Pos) -> Vec<f32> {
    let cells = (game.width() * game.height()) as usize;
    let full_health = game.rules().health.unwrap_or(1) as f32;
    let mut values = vec![0.0; FOOD + game.rules().food_kinds.len()];
    values[DAMAGE] = (game.hazard(at) as f32 / full_health).min(1.0);
    match game.cell(at).unwrap() {
        Cell::Wall | Cell::Piece(_) => values[WALL] = 1.0,
        Cell::Portal { digit, .. } => values[PORTAL] = f32::from(digit + 1) / 10.0,
        Cell::Food(food) => {
            values[FOOD + food.kind] = 1.0;
            values[EXPIRY] = food.life.map_or(0.0, |life| 1.0 / life.max(1) as f32);
        }
        Cell::Head(id) | Cell::Body(id) => {
            let snake = game.snake(id).unwrap();
            let index = snake.body().position(|cell| cell == at).unwrap();
            let ticks = snake.body().len() + (snake.owed() as usize).min(cells) - index;
            values[if id == viewer { OWN_BODY } else { OTHER_BODY }] = 1.0;
            values[FACING + snake.segments().nth(index).unwrap().way_out as usize] = 1.0;
            values[TICKS_UNTIL_FREE] = ticks as f32 / cells as f32;
            if index == 0 {
                values[if id == viewer { OWN_HEAD } else { OTHER_HEAD }] = 1.0;
                values[HEALTH] = snake.health().unwrap_or(1) as f32 / full_health;
            }
        }
        _ => {}
    }
    values
}

/// Every plane's value at one place.
fn column(planes: &[f32], places: usize, place: usize) -> Vec<f32> {
    planes.chunks(places).map(|plane| plane[place]).collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_boards_planes_say_what_each_cell_holds(game in testing::positions(testing::setups())) {
        for snake in game.snakes().filter(|snake| snake.is_alive()).take(2) {
            let planes = write(&Planes::default(), &game, snake.id());
            let places = game.cells().count();
            for (place, (at, _)) in game.cells().enumerate() {
                prop_assert_eq!(column(&planes, places, place), read_cell(&game, snake.id(), at));
            }
        }
    }

    /// The viewer may be alive, just dead or gone.
    #[test]
    fn a_window_is_cut_from_the_boards_planes(
        game in testing::positions(testing::setups()),
        radius in 0..7u8,
        is_turned: bool,
    ) {
        let snake = game.first_snake();
        let view = if is_turned { View::TurnedWindow { radius } } else { View::Window { radius } };
        let board = write(&Planes::default(), &game, snake.id());
        let window = write(&Planes::new(view), &game, snake.id());
        let remains = game.remains().find(|remains| remains.snake == snake.id());
        let head = snake.head().or(remains.map(|remains| remains.body[0]));
        let top = if is_turned { snake.facing() } else { Up };
        let (ahead_x, ahead_y) = top.offset();
        let (right_x, right_y) = top.turned_right().offset();
        let (width, height) = (game.width(), game.height());
        let radius = i32::from(radius);
        let side = 2 * radius + 1;
        for place in 0..side * side {
            let (x, y) = (place % side - radius, place / side - radius);
            let mut at = head.map(|head| {
                Pos::new(head.x + x * right_x - y * ahead_x, head.y + x * right_y - y * ahead_y)
            });
            if game.rules().edges == Edges::Wrap {
                at = at.map(|at| Pos::new(at.x.rem_euclid(width), at.y.rem_euclid(height)));
            }
            let mut expected = vec![0.0; FOOD + game.rules().food_kinds.len()];
            match at.filter(|&at| game.cell(at).is_some()) {
                Some(at) => {
                    expected = column(&board, (width * height) as usize, (at.y * width + at.x) as usize);
                    expected[FACING..][..4].rotate_left(top as usize);
                }
                None => expected[WALL] = 1.0,
            }
            prop_assert_eq!(column(&window, (side * side) as usize, place as usize), expected);
        }
    }

    #[test]
    fn chosen_planes_and_bytes_follow_from_all_the_floats(
        game in testing::positions(testing::setups()),
        order in Just(Vec::from_iter(0..FOOD)).prop_shuffle(),
        count in 1..=FOOD,
        radius in prop::option::of(0..4u8),
    ) {
        let viewer = game.first_snake().id();
        let all = Planes::new(radius.map_or(View::Board, |radius| View::Window { radius }));
        let some = all.clone().only(order[..count].iter().copied());
        let [_, rows, columns] = all.shape(&game);
        let floats = write(&all, &game, viewer);
        let layers = Vec::from_iter(floats.chunks(rows * columns));
        let expected = Vec::from_iter(order[..count].iter().flat_map(|&plane| layers[plane]).copied());
        prop_assert_eq!(&write(&some, &game, viewer), &expected);

        let mut bytes = vec![9; expected.len()];
        some.write_bytes(&game, viewer, &mut bytes).unwrap();
        for (byte, value) in bytes.into_iter().zip(expected) {
            prop_assert_eq!(byte == 0, value == 0.0);
            prop_assert!(byte == 1 || (f32::from(byte) - 255.0 * value.min(1.0)).abs() <= 0.501);
        }
    }
}

#[test]
fn each_plane_has_the_name_of_its_constant() {
    let names = observe::plane::names(Mode::named("poison").unwrap().setup.rules());
    let planes = [WALL, OTHER_BODY, FACING + Left as usize, HEALTH, EXPIRY, FOOD, FOOD + 1];
    let expected = ["wall", "other_body", "left", "health", "expiry", "food", "food_1"];
    assert_eq!(planes.map(|plane| &names[plane]), expected);
}

#[test]
fn a_wrong_list_of_planes_is_refused() {
    for wrong in [vec![], vec![FOOD + 1], vec![WALL, FOOD, WALL]] {
        let planes = Planes::default().only(wrong);
        let game = Game::new(&Setup::classic(), 0).unwrap();
        let written = planes.write(&game, game.first_snake().id(), &mut []);
        assert!(matches!(written, Err(Error::Planes { count: 15, .. })));
        let made = Batch::new(task(Setup::classic()).planes(planes), 1, 0);
        assert!(matches!(made, Err(Error::Planes { .. })));
    }
}
