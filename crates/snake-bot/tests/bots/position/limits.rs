//! What is refused, what bad arguments do, and what the hash tells apart.

use super::compare::Lockstep;
use crate::{board, preset, sizes};
use snake_bot::{Board, Position, Unsupported};
use snake_core::{Direction, Edges, FoodKind, Game, Growth, Pos, Setup, Start};
use std::collections::{HashMap, HashSet};

fn read(setup: &Setup) -> Result<Board, Unsupported> {
    Board::new(&Game::new(setup, 0).unwrap())
}

#[test]
fn each_refusal_says_why() {
    let with_dead = |snakes| (0..snakes).fold(board(6, 6), |setup, _| setup.snake(Start::dead()));
    let expiring = FoodKind::new().lifetime(5);
    for (setup, refusal) in [
        (board(32, 32), None),
        (board(33, 2), Some(Unsupported::Size)),
        (board(2, 33), Some(Unsupported::Size)),
        (with_dead(7), None),
        (with_dead(8), Some(Unsupported::Snakes)),
        (board(6, 6).health(65_535), None),
        (board(6, 6).health(65_536), Some(Unsupported::Health)),
        (board(6, 6).goal(3), Some(Unsupported::Goal)),
        (board(6, 6).bite_cost(0), Some(Unsupported::Twist("bite_cost"))),
        (board(6, 6).corpse_food(0), Some(Unsupported::Twist("corpse_food"))),
        (board(6, 6).fair_head_ons(true), Some(Unsupported::Twist("fair_head_ons"))),
        (board(6, 6).food_kinds([FoodKind::new().shrink(1)]), Some(Unsupported::Twist("shrink"))),
        (board(6, 6).portals((0, 3), (4, 4)), Some(Unsupported::Portals)),
        (board(6, 6).food_kinds([expiring.keep(0)]), None),
        (board(6, 6).food_kinds([expiring]), Some(Unsupported::ExpiringFood)),
        (board(6, 6).expiring_food((3, 3), 0, 9), Some(Unsupported::ExpiringFood)),
    ] {
        assert_eq!(read(&setup).err(), refusal, "{setup:?}");
    }
}

#[test]
fn a_board_needs_its_area_in_whole_blocks() {
    fn fits<const ROOM: usize>(width: i32, height: i32) -> bool {
        read(&board(width, height)).unwrap().position().with_room::<ROOM>().is_some()
    }
    assert!(!fits::<127>(2, 2));
    assert!(fits::<128>(2, 2));
    assert!(fits::<128>(16, 8));
    assert!(!fits::<128>(13, 10));
}

#[test]
fn every_shape_of_board_is_flooded() {
    for (width, height) in sizes(2..=32) {
        for edges in [Edges::Solid, Edges::Wrap] {
            let rival = Start::at((width - 1, height - 1), Direction::Up);
            let game = Game::new(&board(width, height).edges(edges).snake(rival), 0).unwrap();
            let board = Board::new(&game).unwrap();
            Lockstep::<1024>::new(&game, &board, String::new()).compare_floods();
        }
    }
}

#[test]
fn a_board_that_begins_full_ends_on_the_first_tick() {
    let ring = Start::body([(0, 0), (0, 1), (1, 1), (1, 0)], Direction::Up);
    let game = Game::new(&Setup::new(2, 2).snake(ring), 0).unwrap();
    let board = Board::new(&game).unwrap();
    let mut both = Lockstep::<128>::new(&game, &board, String::new());
    both.step(&[Direction::Right]);
    assert!(both.position.is_over() && both.position.is_alive(0));
}

#[test]
fn a_snake_that_the_game_lacks_reads_as_dead() {
    let board = read(&preset("arena")).unwrap();
    let position = board.position();
    for snake in [4, 7, 8, usize::MAX] {
        assert!(!position.is_alive(snake) && position.safe_move_set(snake).is_empty());
        assert_eq!(position.head(snake), None);
        assert_eq!(position.tail(snake), None);
        assert_eq!(position.facing(snake), None);
        assert_eq!(position.food_distance(snake), None);
        assert_eq!(position.length(snake), 0);
        assert_eq!(position.health(snake), Some(0));
        assert_eq!(position.flood_fill(snake), 0);
    }
}

/// Walks every joint move, and checks that hashes and positions pair off one to one.
#[derive(Default)]
struct Census {
    by_hash: HashMap<u64, String>,
    by_position: HashMap<String, u64>,
    visits: usize,
}

impl Census {
    fn visit(&mut self, game: &Game, position: Position<'_>, depth: u32) {
        let hash = position.position_hash();
        let text = describe(game);
        let first_text = self.by_hash.entry(hash).or_insert(text.clone());
        assert_eq!(*first_text, text);
        let first_hash = self.by_position.entry(text).or_insert(hash);
        assert_eq!(*first_hash, hash);
        self.visits += 1;

        if depth == 0 || game.is_over() {
            return;
        }
        for first in Direction::ALL {
            for second in Direction::ALL {
                let mut next_game = game.clone();
                next_game.step_all(&[first.into(), second.into()]);
                let mut next_position = position;
                next_position.step(&[first, second]);
                self.visit(&next_game, next_position, depth - 1);
            }
        }
    }
}

/// All that the hash should cover, as text.
fn describe(game: &Game) -> String {
    let living = game.snakes().filter(|snake| snake.is_alive());
    let snakes = Vec::from_iter(living.map(|snake| (snake.id(), snake.owed(), snake.health())));
    let bodies = Vec::from_iter(game.snakes().flat_map(|snake| snake.body()));
    let tick_matters = game.rules().tick_limit.is_some() && !game.is_over();
    let tick = tick_matters.then_some(game.tick());
    format!("{game} {snakes:?} {bodies:?} {tick:?} {}", game.is_over())
}

#[test]
fn hashes_are_equal_just_when_positions_are() {
    let setup = board(4, 4).growth(Growth::NextTick).snake(Start::at((3, 3), Direction::Left));
    let setup = setup.food((2, 0), 0).food((2, 2), 0);
    let wrapped = setup.clone().edges(Edges::Wrap);
    for setup in [setup.health(9).hazard((1, 1), 2), wrapped.clone(), wrapped.tick_limit(9)] {
        let game = Game::new(&setup, 0).unwrap().copy_without_restocking();
        let mut census = Census::default();
        census.visit(&game, Board::new(&game).unwrap().position(), 4);
        let positions = census.by_hash.len();
        let visits = census.visits;
        assert!(100 < positions && positions < visits, "{positions} positions in {visits} visits");
    }
}

#[test]
fn facing_owed_growth_and_health_each_change_the_hash() {
    let mut hashes = HashSet::new();
    for facing in Direction::ALL {
        for owed in 0..8 {
            for health in 1..9 {
                let setup = Setup::new(3, 3).food_kinds([FoodKind::new().keep(0)]).health(health);
                let board = read(&setup.snake(Start::at((1, 1), facing).owed(owed))).unwrap();
                let is_new = hashes.insert(board.position().position_hash());
                assert!(is_new, "{facing:?} {owed} {health}");
            }
        }
    }
    // A table picks its slot by a few of the bits, so each must be set about half the time.
    for bit in 0..64 {
        let set = hashes.iter().filter(|&hash| (hash >> bit) & 1 == 1).count();
        assert!((96..=160).contains(&set), "bit {bit} is set in {set} of {}", hashes.len());
    }
}

#[test]
fn debugging_shows_the_snakes_and_the_foods() {
    let board = read(&board(3, 2).food_kinds([FoodKind::new().keep(0)]).food((2, 1), 0)).unwrap();
    let position = format!("{:?}", board.position());
    let head = format!("{:?}", Pos::new(1, 0));
    let food = format!("{:?}", Pos::new(2, 1));
    assert!(position.contains(&head) && position.contains(&food), "{position}");
    assert!(format!("{board:?}").contains(&position), "{board:?}");
    assert_eq!(format!("{:?}", board.position().voronoi()), "[5]");
}
