//! An animation of a predicted game, which skips turns and plays them again.

use crate::bare;
use snake_core::{Direction::*, Edit, Game, Input, Start};
use snake_view::{Animation, Canvas, Image, Painter, Scene, Theme};
use std::time::Duration;

/// The first snake is about to eat, and the second is two steps from the edge.
fn start() -> Game {
    let setup = bare(10, 8)
        .snake(Start::at((3, 1), Right).cells(3))
        .snake(Start::at((8, 4), Right).cells(3))
        .snake(Start::at((3, 6), Right).cells(3))
        .food((4, 1), 0);
    Game::new(&setup, 0).unwrap()
}

fn after(game: &Game, inputs: &[Input]) -> Game {
    let mut next = game.clone();
    next.step_all(inputs);
    next
}

fn picture(painter: &mut Painter, game: &Game, animation: &mut Animation) -> Vec<u8> {
    animation.set_progress(0.5);
    let mut image = Image::new(200, 160);
    let mut canvas = Canvas::new(&mut image, &Theme::NIGHT);
    painter.draw(&mut canvas.at((0.0, 0.0), 20.0), &Scene::new(game, animation));
    image.into_bytes()
}

#[test]
fn a_turn_that_is_played_again_looks_as_if_it_had_been_right_at_once() {
    let before = start();
    let guess = after(&before, &[]);
    let truth = after(&before, &[Input::KeepGoing, Input::Go(Up)]);

    let mut corrected = Animation::new(&before);
    corrected.follow_from(&before, &guess);
    corrected.advance(Duration::from_millis(50));
    corrected.follow_from(&before, &truth);
    let mut plain = Animation::new(&before);
    plain.follow(&truth, truth.events());
    plain.advance(Duration::from_millis(50));

    let painter = &mut Painter::default();
    assert!(picture(painter, &truth, &mut corrected) == picture(painter, &truth, &mut plain));
}

#[test]
fn a_death_in_a_skipped_turn_is_shown() {
    let seen = after(&start(), &[]);
    let before = after(&after(&seen, &[]), &[]);
    assert_eq!(before.snakes().filter(|snake| snake.is_alive()).count(), 2);

    let mut animation = Animation::new(&seen);
    assert!(!animation.has_effects());
    animation.follow_from(&before, &after(&before, &[]));
    assert!(animation.has_effects());
}

#[test]
fn a_wall_that_was_built_in_a_skipped_turn_is_drawn() {
    let painter = &mut Painter::default();
    let first = after(&start(), &[]);
    let mut animation = Animation::new(&start());
    animation.follow_from(&start(), &first);
    picture(painter, &first, &mut animation);

    let mut walled = first.clone();
    walled.apply(Edit::PlaceWall { at: (0, 0).into() }).unwrap();
    let second = after(&walled, &[]);
    animation.follow_from(&walled, &second);
    let with_kept_floor = picture(painter, &second, &mut animation);
    assert!(with_kept_floor == picture(&mut Painter::default(), &second, &mut animation));
}
