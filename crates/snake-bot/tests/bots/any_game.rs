use crate::{board, play, preset, seeded};
use proptest::prelude::*;
use snake_bot::{Autopilot, Opponent, Player, Search, Solver, Strength};
use snake_core::testing::{positions, setups};
use snake_core::{Edit, Game, Input};

/// One of each, made for another game than the one that they will be handed.
fn players() -> Vec<Box<dyn Player>> {
    let game = Game::new(&board(6, 6), 0).unwrap();
    let me = game.first_snake().id();
    let mut players: Vec<Box<dyn Player>> =
        vec![Box::new(Solver::new(&game, me).unwrap()), Box::new(Autopilot::new(&game, me))];
    players.extend(Strength::ALL.iter().map(|&strength| Box::new(Opponent::new(strength)) as _));
    players.extend([0, 1, 200].map(|nodes| Box::new(Search::new(nodes)) as _));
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
        let (me, reseeded) = (game.first_snake().id(), game.copy_with_rng(snake_core::SeededRng::new(99)));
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
        assert_eq!([snake, foreign].map(|id| player.choose(&game, id)), [Input::KeepGoing; 2]);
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
    play(&mut game, &mut [&mut *players()[0]], 34);
    assert_eq!(game.first_snake().body().len(), 36);
}

#[test]
fn the_largest_board_is_played() {
    let start = Game::new(&board(4096, 4096), 0).unwrap();
    for player in &mut players()[..5] {
        let mut game = start.clone();
        play(&mut game, &mut [&mut **player], 10);
        assert!(game.tick() == 10 && !game.is_over());
    }
}
