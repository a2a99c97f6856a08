//! An endless game: each snake has three lives, and a second player drops in.

use snake_core::{Direction, Edit, Event, Game, Setup, Start};
use std::error::Error;

const LIVES: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let start = Start::random(3, Direction::Right).cells(3);
    let mut game = Game::new(&Setup::new(20, 12).endless(true).snake(start.clone()), 5)?;
    let mut deaths = vec![0];

    while game.snakes().any(|snake| snake.is_alive()) {
        // Nobody steers, so every life ends at the edge or on another snake.
        let mut edits = Vec::new();
        for &event in game.step_all(&[]) {
            if let Event::Died { snake, cause, .. } = event {
                deaths[snake.index()] += 1;
                println!("snake {} loses life {}: {cause}", snake.index(), deaths[snake.index()]);
                if deaths[snake.index()] < LIVES {
                    edits.push(Edit::Revive { snake, start: start.clone() });
                }
            }
        }
        if game.tick() == 5 {
            edits.push(Edit::Spawn { start: start.clone() });
            deaths.push(0);
        }
        for edit in edits {
            game.apply(edit)?;
        }
    }

    assert_eq!(deaths, [LIVES, LIVES]);
    assert!(!game.is_over(), "the host, not the engine, ends an endless game");
    Ok(())
}
