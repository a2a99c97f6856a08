//! The public API around the rules: what it accepts, what it refuses, and what it stores.

mod bad_data;
mod client_copy;
mod costs;
mod edits;
mod every_key;
mod fine_points;
mod legends;
mod levels;
mod mechanics;
mod modes;
mod pacing;
mod pieces;
mod printing;
mod reading;
mod replays;
mod rule_files;
mod setup_faults;
mod setups;
mod snapshots;
mod speeds;
mod twists;
mod undo;
mod version_2;
mod version_3;

use proptest::test_runner::{Config, RngSeed};
use snake_core::{
    Direction::{self, *},
    Edges, Edit, FoodKind, Game, Growth, HeadOn, Input, Level, Pos, Recorder, Reversal, Setup,
    SnakeId, Start,
};

/// A board on which no food appears.
fn bare(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

fn start(setup: Setup) -> Game {
    Game::new(&setup, 0).unwrap()
}

/// The game that a level draws, in which no food appears.
fn drawn(level: &str) -> Game {
    start(level.parse::<Level>().unwrap().to_setup())
}

fn id(game: &Game, index: usize) -> SnakeId {
    game.snakes().nth(index).unwrap().id()
}

/// An id that a game of a few snakes lacks.
fn foreign_id() -> SnakeId {
    SnakeId::from_index(8)
}

fn with_snakes(setup: Setup, starts: impl IntoIterator<Item = Start>) -> Setup {
    starts.into_iter().fold(setup, Setup::snake)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Uses every setting and every kind of content. The fixtures were made from it, so it is fixed.
fn everything() -> Setup {
    let treat = FoodKind::new()
        .points(-5)
        .growth(2)
        .keep(0)
        .chance_per_million(300_000)
        .most(2)
        .lifetime(9);
    Setup::new(12, 9)
        .edges(Edges::Wrap)
        .reversal(Reversal::Fatal)
        .growth(Growth::NextTick)
        .head_on(HeadOn::LongerWins)
        .health(5000)
        .goal(9999)
        .tick_limit(1 << 40)
        .endless(true)
        .tick(7)
        .food_kinds([FoodKind::new().keep(2).growth(0), treat])
        .walls([(5, 5), (6, 5)])
        .portals((2, 2), (9, 6))
        .hazard((0, 0), 3)
        .food((7, 7), 0)
        .expiring_food((8, 7), 1, 4)
        .snake(
            Start::body([(10, 6), (1, 2), (0, 2), (11, 2)], Right).owed(1).score(-3).health(4000),
        )
        .snake(Start::random(1, Up).cells(2))
        .snake(Start::dead().score(4))
}

/// Weaves about, and holds now and then and wherever it is trapped.
fn wander<R>(game: &Game<R>) -> Vec<Input> {
    let choose = |snake: snake_core::Snake<'_>| {
        let moves: Vec<Direction> = snake.safe_moves().collect();
        let beat = game.tick() as usize + snake.id().index();
        if moves.is_empty() || beat.is_multiple_of(11) {
            Input::Hold
        } else {
            moves[beat / 3 % moves.len()].into()
        }
    };
    game.snakes().map(choose).collect()
}

/// 600 ticks of [`everything`], with every kind of edit.
fn eventful_recording() -> Recorder {
    let mut recorder = Recorder::new(Game::new(&everything(), u64::MAX - 1).unwrap());
    let snake = id(recorder.game(), 0);
    let late = id(recorder.game(), 2);
    let at = Pos::new(4, 0);
    let start = Start::random(0, Left).cells(2);
    for edit in [
        Edit::PlaceFood { at, kind: 1 },
        Edit::RemoveFood { at },
        Edit::PlaceWall { at },
        Edit::RemoveWall { at },
        Edit::PlaceHazard { at, damage: 2 },
        Edit::RemoveHazard { at },
        Edit::Revive { snake: late, start: start.clone() },
        Edit::Kill { snake: late },
        Edit::Grow { snake, cells: 3 },
        Edit::Shrink { snake, cells: 1 },
    ] {
        recorder.apply(edit).unwrap();
    }
    for tick in 1..=600 {
        recorder.step_all(&wander(recorder.game()));
        if tick % 128 == 0 || tick == 600 {
            recorder.apply(Edit::Score { snake, points: 1 }).unwrap();
            recorder.apply(Edit::Spawn { start: start.clone() }).unwrap();
        }
    }
    recorder
}
