//! The smallest useful program: a greedy bot plays `classic` until it traps itself.

use snake_core::{Direction, Event, Game, Setup, SetupError};

fn toward_food(game: &Game) -> Option<Direction> {
    let snake = game.first_snake();
    let (head, food) = (snake.head()?, game.foods().next()?.at);
    snake.safe_moves().min_by_key(|&direction| {
        game.neighbour(head, direction).map(|to| to.x.abs_diff(food.x) + to.y.abs_diff(food.y))
    })
}

fn main() -> Result<(), SetupError> {
    let mut game = Game::new(&Setup::classic().tick_limit(10_000), 42)?;
    let mut meals = 0;
    while !game.is_over() {
        for event in game.step(toward_food(&game)) {
            match event {
                Event::Ate { .. } => meals += 1,
                Event::Died { cause, .. } => println!("died: {cause}"),
                _ => {}
            }
        }
    }
    println!("ate {meals} foods in {} ticks", game.tick());
    assert!(meals > 0 && meals == game.first_snake().score());
    Ok(())
}
