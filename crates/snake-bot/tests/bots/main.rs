//! Small seeded versions of the measurements in `docs/bots.md`, and games that try to upset a bot.

mod any_game;
mod autopilot;
mod food;
mod opponent;
mod position;
mod search;
mod solver;

use proptest::test_runner::{Config, RngSeed};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction, FoodKind, Game, Input, Mode, Setup, Start};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// An open board with the head at (1,0) and the tail at (0,0).
fn board(width: i32, height: i32) -> Setup {
    Setup::new(width, height).snake(Start::at((1, 0), Direction::Right).cells(2))
}

/// A board that gets no food but what the test lays.
fn bare(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

fn alone(strength: Strength, setup: &Setup, seed: u64, ticks: u64) -> Game {
    let mut game = Game::new(setup, seed).unwrap();
    play(&mut game, &mut [&mut Opponent::new(strength)], ticks);
    game
}

fn first_move(strength: Strength, setup: &Setup) -> Direction {
    let game = Game::new(setup, 0).unwrap();
    match Opponent::new(strength).choose(&game, game.first_snake().id()) {
        Input::Go(direction) => direction,
        other => panic!("{other:?}"),
    }
}

fn preset(name: &str) -> Setup {
    Mode::named(name).unwrap().setup
}

/// Plays until the game ends, or for `ticks` ticks, with a player for each snake.
fn play(game: &mut Game, players: &mut [&mut dyn Player], ticks: u64) {
    for _ in 0..ticks {
        if game.is_over() {
            break;
        }
        let seats = players.iter_mut().zip(game.snakes());
        let inputs: Vec<_> = seats.map(|(player, snake)| player.choose(game, snake.id())).collect();
        game.step_all(&inputs);
    }
}
