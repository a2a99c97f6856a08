//! Small seeded versions of the measurements in `docs/reference/bots.md`, and games that try to upset a bot.

mod any_game;
mod autopilot;
mod fair_head_ons;
mod food;
mod gamble;
mod opponent;
mod pieces_and_copies;
mod position;
mod search;
mod solver;

use proptest::test_runner::{Config, RngSeed};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{AnyGame, Direction, FoodKind, Game, Input, Mode, Setup, SnakeId, Start};
use std::ops::RangeInclusive;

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

/// Every width and height whose sides are both in this range.
fn sizes(sides: RangeInclusive<i32>) -> impl Iterator<Item = (i32, i32)> {
    sides.clone().flat_map(move |width| sides.clone().map(move |height| (width, height)))
}

/// The game after an opponent of this strength has steered every snake for so many ticks.
fn played_by(strength: Strength, setup: &Setup, ticks: u64) -> Game {
    let mut game = Game::new(setup, 0).unwrap();
    play(&mut game, &mut Opponent::new(strength), ticks);
    game
}

fn total_score(game: &Game) -> i32 {
    game.snakes().map(|snake| snake.score()).sum()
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

/// Plays until the game ends, or for `ticks` ticks. The player steers every snake.
fn play(game: &mut Game, player: &mut dyn Player, ticks: u64) {
    for _ in 0..ticks {
        if game.is_over() {
            break;
        }
        let inputs: Vec<_> = game.snakes().map(|snake| player.choose(game, snake.id())).collect();
        game.step_all(&inputs);
    }
}

/// Two players as one: the challenger steers the snake in `seat`, and the holder all others.
struct Contest<P> {
    challenger: P,
    seat: usize,
    holder: P,
}

impl<P: Player> Player for Contest<P> {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        let player = if me.index() == self.seat { &mut self.challenger } else { &mut self.holder };
        player.choose(game, me)
    }
}

/// How a challenger has fared. Games with no winner do not count.
#[derive(Debug, Default)]
struct Record {
    wins: u32,
    losses: u32,
}

impl Record {
    /// Plays a game, and counts it.
    fn play(&mut self, mut game: Game, mut contest: Contest<impl Player>, ticks: u64) {
        play(&mut game, &mut contest, ticks);
        match game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner.index() == contest.seat => self.wins += 1,
            Some(_) => self.losses += 1,
            None => {}
        }
    }
}
