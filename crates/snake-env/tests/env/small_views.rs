//! Features, pixels and causes of death.

use crate::{Seen, bare, cases, step, task};
use proptest::prelude::*;
use snake_core::{Direction::*, testing, *};
use snake_env::{Batch, CAUSES, Output, Task, View, observe};
use std::collections::HashMap;

fn food_direction(setup: Setup) -> [u8; 4] {
    let game = Game::new(&setup.snake(Start::at((1, 1), Right)), 0).unwrap();
    *observe::features(&game, game.first_snake().id()).last_chunk().unwrap()
}

#[test]
fn features_point_to_the_nearest_food_that_is_no_poison() {
    let kinds = [FoodKind::new().keep(0), FoodKind::new().keep(0).points(-1)];
    let board = || bare(9, 9).food_kinds(kinds);
    assert_eq!(food_direction(board()), [0, 0, 0, 0]);
    assert_eq!(food_direction(board().food((8, 0), 0).food((1, 4), 0)), [0, 0, 0, 1]);
    assert_eq!(food_direction(board().food((8, 0), 0).food((1, 4), 1)), [0, 1, 1, 0]);
    assert_eq!(food_direction(board().food((8, 7), 0).edges(Edges::Wrap)), [1, 0, 1, 0]);
}

fn pixels(game: &Game, view: View) -> Vec<u8> {
    let mut out = vec![99; view.pixels_shape(game).iter().product()];
    observe::pixels(game, game.first_snake().id(), view, &mut out).unwrap();
    out
}

#[test]
fn pixels_tell_poison_from_food() {
    let kinds = [FoodKind::new().keep(0), FoodKind::new().keep(0).points(-1)];
    let setup = bare(3, 2).food_kinds(kinds).food((1, 0), 0).food((2, 0), 1);
    let game = Game::new(&setup.snake(Start::at((0, 0), Right)), 0).unwrap();
    let pixels = pixels(&game, View::Board);
    let cell = |x: usize| &pixels[x * 18 * 3..][..3];
    assert_eq!([cell(0), cell(1), cell(2)], [[192, 255, 128], [255, 32, 32], [255, 0, 255]]);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn danger_is_a_move_that_kills_a_lone_snake(
        game in testing::positions_with_living(testing::setups(), 1),
    ) {
        let snake = game.first_snake();
        let features = observe::features(&game, snake.id());
        let facing = snake.facing();
        prop_assert_eq!(&features[3..7], [Left, Right, Up, Down].map(|way| u8::from(way == facing)));
        if game.snakes().len() == 1 && !game.is_over() {
            for (danger, way) in features.into_iter().zip([facing, facing.turned_right(), facing.turned_left()]) {
                let mut future = game.clone();
                future.step(way);
                prop_assert_eq!(danger == 1, !future.first_snake().is_alive());
            }
        }
    }

    #[test]
    fn pixels_give_each_byte_a_square_of_its_own_colour(
        game in testing::positions(testing::setups()),
        radius in prop::option::of(0..7u8),
    ) {
        let view = radius.map_or(View::Board, |radius| View::TurnedWindow { radius });
        let [rows, columns] = view.bytes_shape(&game);
        let [height, width, _] = view.pixels_shape(&game);
        prop_assert!(height.min(width) >= 36);
        let mut bytes = vec![0; rows * columns];
        observe::bytes(&game, game.first_snake().id(), view, &mut bytes).unwrap();
        let pixels = pixels(&game, view);
        let scale = width / columns;
        let mut byte_by_colour = HashMap::new();
        for (index, colour) in pixels.chunks(3).enumerate() {
            let byte = bytes[index / width / scale * columns + index % width / scale];
            prop_assert_eq!(*byte_by_colour.entry(colour).or_insert(byte), byte);
        }
    }
}

#[test]
fn a_batch_writes_each_agents_own_features_and_pixels() {
    let task = Task::new(Mode::named("arena").unwrap()).agents(4);
    let mut batch = Batch::new(task, 40, 0).unwrap();
    batch.set_threads(2);
    let size: usize = batch.task().pixels_shape().iter().product();
    let mut all_pixels = vec![9; 160 * size];
    let mut seen = Seen::rubbish(&batch);
    let mut output: Output<'_> = seen.output();
    output.pixels = &mut all_pixels;
    batch.step(&[1; 160], output).unwrap();
    for (index, game) in batch.games().enumerate() {
        assert_eq!(all_pixels[4 * index * size..][..size], pixels(game, View::Board));
        let last = observe::features(game, SnakeId::from_index(3));
        assert_eq!(seen.features[(4 * index + 3) * 11..][..11], last);
    }
}

#[test]
fn a_cause_is_given_on_the_fatal_step_alone() {
    let setup = bare(5, 5)
        .snake(Start::at((0, 0), Up))
        .snake(Start::at((1, 2), Right))
        .snake(Start::at((3, 2), Left))
        .snake(Start::at((0, 4), Right))
        .snake(Start::at((4, 4), Up));
    let mut batch = Batch::new(task(setup).agents(5), 1, 0).unwrap();
    let actions = [0, 1, 3, 1, 0];
    let cause = |number: u8| CAUSES[usize::from(number)];
    let causes = Vec::from_iter(step(&mut batch, &actions).causes.into_iter().map(cause));
    assert_eq!(causes, [Some(Cause::Edge), Some(Cause::HeadOn), Some(Cause::HeadOn), None, None]);
    assert_eq!(step(&mut batch, &actions).causes, [0; 5]);
}
