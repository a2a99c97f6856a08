//! Which inputs to try in a position.

use crate::{
    Cell, Direction, Game, Input, Snake,
    testing::{Boards, Feature, dice::Dice},
};
use alloc::vec::Vec;

/// The lists of inputs that are drawn for a turn of several snakes.
const DRAWS: usize = 16;

/// For one snake, every input that the order allows. For more, a sample of their combinations.
pub(super) fn inputs_to_try(game: &Game, order: &Boards, dice: &mut Dice<'_>) -> Vec<Vec<Input>> {
    let choices = choices(order);
    let living = game.snakes().filter(|snake| snake.is_alive()).count();
    if game.snakes().len() == 1 && living == 1 {
        return choices.into_iter().map(|input| alloc::vec![input]).collect();
    }
    let weights_of =
        |snake| Vec::from_iter(choices.iter().map(|&input| weight(game, snake, input)));
    let weights = Vec::from_iter(game.snakes().map(weights_of));
    let draws = match living {
        0 => 1,
        1 => choices.len() + 1,
        _ => DRAWS,
    };
    let mut lists = Vec::new();
    for _ in 0..draws {
        let inputs = weights.iter().map(|weights| choices[dice.weighted(weights)]).collect();
        if !lists.contains(&inputs) {
            lists.push(inputs);
        }
    }
    lists
}

fn choices(order: &Boards) -> Vec<Input> {
    let mut choices = Vec::from(Direction::ALL.map(Input::Go));
    for (feature, input) in [
        (Feature::KeepGoing, Input::KeepGoing),
        (Feature::Action, Input::Action),
        (Feature::Hold, Input::Hold),
    ] {
        if order.has(feature) {
            choices.push(input);
        }
    }
    choices
}

/// A move is likelier the more it may meet: a piece, a food or another snake.
fn weight(game: &Game, snake: Snake<'_>, input: Input) -> usize {
    if !snake.is_alive() {
        // A dead snake's input seldom matters. It mostly gets the same one, so that lists which
        // differ in nothing else are not both played.
        return if input == Input::Go(Direction::Up) { 12 } else { 1 };
    }
    let way = match input {
        Input::Go(way) => way,
        Input::Action => return 4,
        _ => return 1,
    };
    let Some(target) = snake.head().and_then(|head| game.neighbour(head, way)) else { return 1 };
    let is_near =
        |other: Snake<'_>| other.head().is_some_and(|head| game.distance(head, target) <= 1);
    let meets_rival = game.snakes().any(|other| other.id() != snake.id() && is_near(other));
    match game.cell(target) {
        _ if way == snake.facing().opposite() => 1,
        Some(Cell::Wall) => 1,
        Some(Cell::Food(_)) => 6,
        _ if meets_rival || game.piece(target).is_some() => 6,
        _ => 3,
    }
}
