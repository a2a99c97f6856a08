//! Games that a player brings as files.

use crate::{
    seats::{Seat, Seats},
    text,
};
use anyhow::{Result, ensure};
use snake_core::{Direction, Game, Level, LevelError, LevelFault, Mode, Start};

/// A mode, and what the player should know about its board.
pub struct Imported {
    pub mode: Mode,
    pub notice: Option<String>,
}

/// A rule file states its game exactly, so floor that no snake can reach is only pointed out.
pub fn rules(bytes: &[u8]) -> Result<Imported> {
    let mode = Mode::from_toml(&text::decode(bytes)?)?;
    let sealed = wall_in(&mut mode.clone())?;
    Ok(Imported { mode, notice: sealed.map(|sealed| sealed + ", and food may land there") })
}

/// Puts `mode` on a level, and walls in any floor that no snake can reach.
pub fn level(bytes: &[u8], mode: &Mode) -> Result<Imported> {
    let level: Level = text::decode(bytes)?.parse()?;
    walled_in(mode.with_level(&level)?)
}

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

/// Walls in any floor that no snake can reach, and says so.
pub fn walled_in(mut mode: Mode) -> Result<Imported> {
    let sealed = wall_in(&mut mode)?;
    Ok(Imported { mode, notice: sealed.map(|sealed| sealed + ", so that floor is walled in") })
}

/// Gives the words for the floor that it walled in, if there was any.
fn wall_in(mode: &mut Mode) -> Result<Option<String>> {
    let sealed = mode.setup.wall_in_sealed_cells()?;
    Ok(match sealed[..] {
        [] => None,
        [only] => Some(format!("No snake can reach the cell {only}")),
        [first, ..] => Some(format!("No snake can reach {} cells, such as {first}", sealed.len())),
    })
}

/// Checks that a mode can be played, and gives how many people play it: `wanted`, or the usual.
pub fn players(mode: &Mode, wanted: Option<usize>) -> Result<usize> {
    let start = Game::new(&mode.setup, 0)?;
    let snakes = start.snakes().len();
    let players = wanted.unwrap_or(Seats::usual_people(snakes));
    ensure!(players <= snakes, "{players} players need a mode with two snakes, such as duel");
    let seats = Seats::new(players, snakes);
    let mut living = start.snakes().filter(|snake| snake.is_alive());
    let has_living_person = living.any(|snake| seats.of(snake.id().index()) == Seat::Person);
    ensure!(
        seats.is_only_watched() || has_living_person,
        "there is no snake to steer: people take the first snakes, and those start dead"
    );
    Ok(players)
}
