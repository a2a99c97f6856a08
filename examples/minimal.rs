//! The smallest useful program: a greedy bot plays `classic` until it traps itself.

use snake_core::{Direction, Event, Game, Setup, SetupError};

/// The safe move that ends nearest to the food. With `None`, the snake keeps going.
fn toward_food(game: &Game) -> Option<Direction> {
    let snake = game.first_snake();
    let head = snake.head()?;
    let food = game.foods().next()?;
    snake.safe_moves().min_by_key(|&direction| {
        let next = game.neighbour(head, direction)?;
        Some(game.distance(next, food.at))
    })
}

fn main() -> Result<(), SetupError> {
    let setup = Setup::classic().tick_limit(10_000);
    let seed = 42;
    let mut game = Game::new(&setup, seed)?;
    let mut meals = 0;
    while !game.is_over() {
        let direction = toward_food(&game);
        for event in game.step(direction) {
            match event {
                Event::Ate { .. } => meals += 1,
                Event::Died { cause, .. } => println!("died: {cause}"),
                _ => {}
            }
        }
    }
    println!("ate {meals} foods in {} ticks", game.tick());
    assert!(meals > 0);
    assert_eq!(meals, game.first_snake().score());
    Ok(())
}
