//! Every player takes any game, and makes a safe move in it.

use crate::{board, play, preset, seeded};
use proptest::prelude::*;
use snake_bot::{Autopilot, Opponent, Player, Search, Solver, Strength};
use snake_core::testing::{positions, setups};
use snake_core::{Edit, Game, Input, SeededRng};

const SEARCH_BUDGETS: [u64; 3] = [0, 1, 200];

/// One of each player, with the solver first and the searches last. All have played another game
/// than the one that they will be handed.
fn players() -> Vec<Box<dyn Player>> {
    let game = Game::new(&board(6, 6), 0).unwrap();
    let me = game.first_snake().id();
    let mut players: Vec<Box<dyn Player>> =
        vec![Box::new(Solver::new(&game, me).unwrap()), Box::new(Autopilot::new(&game, me))];
    for &strength in Strength::ALL {
        players.push(Box::new(Opponent::new(strength)));
    }
    for nodes in SEARCH_BUDGETS {
        players.push(Box::new(Search::new(nodes)));
    }
    for player in &mut players {
        player.choose(&game, me);
    }
    players
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_safe_move_is_made_whenever_there_is_one(game in positions(setups())) {
        for mut player in players() {
            for snake in game.snakes() {
                match player.choose(&game, snake.id()) {
                    Input::Go(turn) => prop_assert!(snake.safe_moves().any(|safe| safe == turn)),
                    _ => prop_assert_eq!(snake.safe_moves().count(), 0),
                }
            }
        }
    }

    #[test]
    fn a_move_depends_on_neither_the_generator_nor_earlier_games(game in positions(setups())) {
        let me = game.first_snake().id();
        let reseeded = game.copy_with_rng(SeededRng::new(99));
        let mut used = Opponent::new(Strength::Hard);
        used.choose(&Game::new(&preset("arena"), 0).unwrap(), me);
        prop_assert_eq!(used.choose(&reseeded, me), Opponent::new(Strength::Hard).choose(&game, me));
    }
}

#[test]
fn a_dead_or_foreign_snake_keeps_going() {
    let foreign = Game::new(&preset("arena"), 0).unwrap().snakes().last().unwrap().id();
    let mut game = Game::new(&board(6, 6), 0).unwrap();
    let snake = game.first_snake().id();
    game.apply(Edit::Kill { snake }).unwrap();
    for mut player in players() {
        assert_eq!(player.choose(&game, snake), Input::KeepGoing);
        assert_eq!(player.choose(&game, foreign), Input::KeepGoing);
    }
}

#[test]
fn the_most_growth_that_can_be_owed_fills_the_board() {
    let mut game = Game::new(&board(6, 6), 0).unwrap();
    let snake = game.first_snake().id();
    game.apply(Edit::Grow { snake, cells: u32::MAX }).unwrap();
    for mut player in players() {
        assert_ne!(player.choose(&game, snake), Input::KeepGoing);
    }
    let mut solver = players().remove(0);
    play(&mut game, solver.as_mut(), 34);
    assert_eq!(game.first_snake().body().len(), 36);
}

#[test]
fn the_largest_board_is_played() {
    let start = Game::new(&board(4096, 4096), 0).unwrap();
    // A search would copy the whole board for each of its nodes.
    let mut players = players();
    players.truncate(players.len() - SEARCH_BUDGETS.len());
    for mut player in players {
        let mut game = start.clone();
        play(&mut game, player.as_mut(), 10);
        assert!(game.tick() == 10 && !game.is_over());
    }
}
