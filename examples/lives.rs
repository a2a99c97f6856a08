//! A lobby that could run for ever: players drop in, and have three lives each. The host sends the
//! board once and then only events, as JSON, from which a client counts the deaths.

use snake_core::{Cell, Direction, Edit, Event, Game, Outcome, Setup, SnakeId, Start};
use std::{collections::BTreeMap, error::Error};

const WIDTH: i32 = 20;
const HEIGHT: i32 = 12;
const LIVES: u32 = 3;
const PLAYERS: u32 = 300;
const TICKS_BETWEEN_ARRIVALS: u64 = 10;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn start() -> Start {
    Start::random(3, Direction::Right).cells(3)
}

struct Host {
    game: Game,
    /// The lives that each snake's player has left.
    lives: BTreeMap<SnakeId, u32>,
    players_so_far: u32,
    /// Stands in for the network. Each message is the events of one tick or one edit.
    sent: Vec<String>,
}

impl Host {
    fn new() -> Result<Self> {
        // In an endless game no death ends anything.
        let setup = Setup::new(WIDTH, HEIGHT).endless(true).snake(start());
        let game = Game::new(&setup, 5)?;
        let lives = BTreeMap::from([(game.first_snake().id(), LIVES)]);
        Ok(Self { game, lives, players_so_far: 1, sent: Vec::new() })
    }

    fn tick(&mut self) -> Result<()> {
        // Nobody steers, so every life ends at the edge or on another snake.
        let events = self.game.step_all(&[]);
        self.sent.push(serde_json::to_string(events)?);

        let dead = Vec::from_iter(self.game.remains().map(|remains| remains.snake));
        for snake in dead {
            self.lose_a_life(snake)?;
        }
        if self.players_so_far < PLAYERS {
            if self.game.tick().is_multiple_of(TICKS_BETWEEN_ARRIVALS) {
                self.admit_a_player()?;
            }
        } else if self.lives.values().all(|&left| left == 0) {
            self.edit(Edit::End { winner: None })?;
        }
        Ok(())
    }

    fn lose_a_life(&mut self, snake: SnakeId) -> Result<()> {
        let left = self.lives[&snake] - 1;
        self.lives.insert(snake, left);
        if left > 0 {
            self.edit(Edit::Revive { snake, start: start() })?;
        }
        Ok(())
    }

    /// The newcomer gets a dead snake's place if there is one, and the events tell which.
    fn admit_a_player(&mut self) -> Result<()> {
        self.edit(Edit::Join { start: start() })?;
        self.players_so_far += 1;
        for event in self.game.events() {
            if let Event::Spawned { snake, .. } = *event {
                self.lives.insert(snake, LIVES);
            }
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        let events = self.game.apply(edit)?;
        self.sent.push(serde_json::to_string(events)?);
        Ok(())
    }
}

fn main() -> Result<()> {
    let mut host = Host::new()?;
    let cells = Vec::from_iter(host.game.cells().map(|(_, cell)| cell));
    let first_message = serde_json::to_string(&cells)?;
    while !host.game.is_over() {
        host.tick()?;
    }

    // A client reads what was sent.
    let board: Vec<Cell> = serde_json::from_str(&first_message)?;
    let mut events: Vec<Event> = Vec::new();
    for message in &host.sent {
        events.extend(serde_json::from_str::<Vec<Event>>(message)?);
    }
    let deaths = events.iter().filter(|event| matches!(event, Event::Died { .. })).count();

    let places = host.game.snakes().len();
    println!("{PLAYERS} players died {deaths} times, in {places} places");
    assert_eq!(board.len() as i32, WIDTH * HEIGHT);
    assert_eq!(deaths as u32, PLAYERS * LIVES);
    assert!(matches!(events.last(), Some(Event::Ended { outcome: Outcome::Declared(None), .. })));
    assert!(places < 10, "a newcomer takes the place of one who has left");
    Ok(())
}
