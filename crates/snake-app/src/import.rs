//! Games that a player brings as files.

use crate::seats::{Seat, Seats};
use anyhow::{Result, ensure};
use snake_core::{Direction, Game, Level, LevelError, LevelFault, Mode, Start};

/// A level as the editor and Modes play it: by the rules of `maze`, with a snake on each of its first
/// eight starts.
pub fn own_level(text: &str) -> Result<Mode, LevelError> {
    const MOST_SNAKES: usize = 8;
    let level: Level = text.parse()?;
    let maze = Mode::named("maze").unwrap_or_default();
    let for_snakes = |count| {
        let mut mode = maze.clone();
        mode.setup = mode.setup.without_snakes();
        for _ in 0..count {
            // Only the length counts: the level says where each snake starts.
            mode.setup = mode.setup.snake(Start::at((0, 0), Direction::Right).cells(3));
        }
        mode.with_level(&level)
    };
    match for_snakes(MOST_SNAKES) {
        Err(LevelError { fault: LevelFault::TooFewStarts { found, .. }, .. }) => for_snakes(found),
        mode => mode,
    }
}

/// Checks that a mode can be played, and gives how many people play it: `wanted`, or the usual.
pub fn players(mode: &Mode, wanted: Option<usize>) -> Result<usize> {
    let start = Game::new(&mode.setup, 0)?;
    let snakes = start.snakes().len();
    let players = wanted.unwrap_or(Seats::usual_people(snakes));
    let example = if players > 2 { "arena" } else { "duel" };
    ensure!(
        players <= snakes,
        "{players} players need a mode with {players} snakes, such as {example}"
    );
    let seats = Seats::new(players, snakes);
    let mut living = start.snakes().filter(|snake| snake.is_alive());
    let has_living_person = living.any(|snake| seats.of(snake.id().index()) == Seat::Person);
    ensure!(
        seats.is_only_watched() || has_living_person,
        "there is no snake to steer: people take the first snakes, and those start dead"
    );
    Ok(players)
}
