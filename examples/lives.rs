//! A lobby that could run for ever: players drop in, and have three lives each. The server sends a
//! copy of the game once and then small updates, and a client follows it without the rules below.

use snake_core::{
    Counter, Direction, Edit, EditError, Event, Game, Input, Recorder, Setup, Snake, Start, Turn,
};
use std::error::Error;

const LIVES_AT_FIRST: i32 = 3;
const PLAYERS: i32 = 300;
const TICKS_BETWEEN_ARRIVALS: u64 = 10;

/// One for each snake.
const LIVES: Counter = Counter::new("lives");
const ARRIVALS: Counter = Counter::new("arrivals");

fn start() -> Start {
    Start::random_safe(1, Direction::Right).cells(3)
}

fn lobby(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    for event in turn.step_all(inputs) {
        let Event::Died { snake, .. } = event else { continue };
        let counter = LIVES.nth(snake.index());
        turn.apply(Edit::SetCounter { counter, value: turn.counter(counter) - 1 })?;
        if turn.counter(counter) > 0 {
            turn.apply(Edit::Revive { snake, start: start() })?;
        }
    }
    if turn.counter(ARRIVALS) < PLAYERS {
        if turn.tick().is_multiple_of(TICKS_BETWEEN_ARRIVALS) {
            admit_a_player(turn)?;
        }
    } else if !turn.snakes().any(Snake::is_alive) {
        turn.apply(Edit::End { winner: None })?;
    }
    Ok(())
}

/// The newcomer gets the first dead snake's place, or else a new one.
fn admit_a_player(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let place = turn.snakes().take_while(|snake| snake.is_alive()).count();
    turn.apply_all([
        Edit::Join { start: start() },
        Edit::SetCounter { counter: LIVES.nth(place), value: LIVES_AT_FIRST },
        Edit::SetCounter { counter: ARRIVALS, value: turn.counter(ARRIVALS) + 1 },
    ])
}

fn main() -> Result<(), Box<dyn Error>> {
    // In an endless game no death ends anything.
    let setup = Setup::new(20, 12).endless(true).snake(Start::dead());
    let mut server = Recorder::new(Game::new(&setup, 5)?);
    let first_message = server.game().client_copy().to_bytes()?;

    let mut client: Game = Game::from_bytes(&first_message)?;
    let mut bytes_sent = 0;
    let mut deaths = 0;
    while !server.game().is_over() {
        // Nobody steers, so every life ends at the edge or on another snake.
        server.play(&lobby, &[])?;
        let message = postcard::to_allocvec(&server.take_update())?;
        bytes_sent += message.len() as u64;

        client.catch_up(&postcard::from_bytes(&message)?)?;
        deaths += client.remains().count() as i32;
    }

    let places = client.snakes().len();
    println!("{PLAYERS} players died {deaths} times, in {places} places");
    println!("an update took {} bytes on average", bytes_sent / client.tick());
    assert_eq!(client, server.game().client_copy());
    assert_eq!(deaths, PLAYERS * LIVES_AT_FIRST);
    assert!(places < 10, "a newcomer takes the place of one who has left");
    Ok(())
}
