//! One autopilot that steers several snakes.

use crate::{bare, board, preset};
use snake_bot::{Autopilot, OutOfReach, Player};
use snake_core::{Direction, Game, Input, Setup, Start};

/// Plays with one autopilot for all snakes, and checks each move against an autopilot for each.
fn play_shared(setup: &Setup, ticks: u64) -> Game {
    let mut game = Game::new(setup, 0).unwrap();
    let mut shared = Autopilot::new(&game, game.first_snake().id());
    let mut separate: Vec<_> =
        game.snakes().map(|snake| Autopilot::new(&game, snake.id())).collect();
    while !game.is_over() && game.tick() < ticks {
        let mut inputs = Vec::new();
        for (snake, own) in game.snakes().zip(&mut separate) {
            let input = shared.choose(&game, snake.id());
            assert_eq!(input, own.choose(&game, snake.id()), "tick {}\n{game}", game.tick());
            inputs.push(input);
        }
        game.step_all(&inputs);
    }
    game
}

#[test]
fn rivals_move_as_with_an_autopilot_each() {
    for mode in ["arena", "swarm"] {
        assert_eq!(play_shared(&preset(mode), 40).tick(), 40, "{mode}");
    }
}

#[test]
fn each_snake_has_its_own_last_meal() {
    // The snakes are in separate rooms. The first one's food lies at the end of a blind alley, so
    // it takes it only after 200 ticks without a meal. The second eats at once.
    let alley = [(0, 1), (1, 1)];
    let partition = (0..5).map(|y| (8, y));
    let setup = bare(13, 5)
        .walls(alley)
        .walls(partition)
        .food((0, 0), 0)
        .food((12, 3), 0)
        .snake(Start::at((5, 3), Direction::Right).cells(4))
        .snake(Start::at((10, 3), Direction::Right).cells(2));
    let game = play_shared(&setup, 230);
    assert!(game.tick() > 200);
    assert!(game.snakes().all(|snake| snake.score() == 1), "\n{game}");
}

#[test]
fn the_only_living_snake_gets_the_solver() {
    let survivor = Start::at((1, 0), Direction::Right).cells(2);
    let setup = Setup::new(6, 6).endless(true).snake(Start::dead()).snake(survivor);
    let start = Game::new(&setup, 0).unwrap();
    let autopilot = Autopilot::new(&start, start.first_snake().id());
    assert_eq!(autopilot.out_of_reach(), Some(OutOfReach::NoSnake));

    let game = play_shared(&setup, 1_000);
    assert_eq!(game.snakes().last().unwrap().length(), 36);
}

#[test]
fn memory_follows_the_search_and_not_the_board() {
    let setup = board(4096, 4096).snake(Start::at((2000, 2000), Direction::Right));
    let game = Game::new(&setup, 0).unwrap();
    let memory = allocation_counter::measure(|| {
        let mut autopilot = Autopilot::new(&game, game.first_snake().id());
        for snake in game.snakes() {
            assert_ne!(autopilot.choose(&game, snake.id()), Input::KeepGoing);
        }
    });
    // Scratch for every cell would take 671 MB.
    assert!(memory.bytes_max < 16_000_000, "{} bytes", memory.bytes_max);
}
