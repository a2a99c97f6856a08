//! Bots among a host's solid pieces, and copies of bots.

use crate::{board, play};
use snake_bot::{Autopilot, Opponent, Player, Search, Solver, Strength};
use snake_core::{Direction::*, Game, Piece, Setup, SnakeId, Start};

const ME: SnakeId = SnakeId::from_index(0);

fn players() -> Vec<Box<dyn Player>> {
    let mut players: Vec<Box<dyn Player>> = vec![Box::new(Search::new(300))];
    for &strength in Strength::ALL {
        players.push(Box::new(Opponent::new(strength)));
    }
    players
}

#[test]
fn a_solid_piece_is_a_wall_to_every_bot() {
    let obstacles = (2..9).flat_map(|n| [(5, n), (n + 1, 5)]);
    let mut cells = Vec::from_iter(obstacles);
    cells.sort_unstable();
    cells.dedup();
    let duel = board(11, 11).snake(Start::at((9, 10), Left).cells(2));
    for open in [board(11, 11), duel] {
        let with_walls = open.clone().walls(cells.clone());
        let with_boxes = cells.iter().fold(open, |setup, &at| setup.piece(at, Piece::solid('B')));
        for mut player in players() {
            let mut end_of = |setup: &Setup| {
                let mut game = Game::new(setup, 1).unwrap();
                play(&mut game, &mut player, 80);
                assert!(game.snakes().any(|snake| snake.score() > 0));
                Vec::from_iter(game.snakes().map(|snake| Vec::from_iter(snake.body())))
            };
            assert_eq!(end_of(&with_boxes), end_of(&with_walls));
        }
    }
}

#[test]
fn a_copy_of_a_bot_plays_on_as_the_original_does() {
    fn check(mut player: impl Player + Clone, mut game: Game) {
        play(&mut game, &mut player, 37);
        let mut copy = player.clone();
        let mut copys_game = game.clone();
        play(&mut game, &mut player, 60);
        play(&mut copys_game, &mut copy, 60);
        assert_eq!(copys_game, game);
    }
    let game = Game::new(&board(8, 8), 3).unwrap();
    check(Opponent::new(Strength::Hard), game.clone());
    check(Search::new(100), game.clone());
    check(Solver::new(&game, ME).unwrap(), game.clone());
    check(Autopilot::new(&game, ME), game);
}
