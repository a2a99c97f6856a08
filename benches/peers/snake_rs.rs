use crate::{
    Race, race,
    support::{circuit, consume},
};
use snake_core::{Direction, Game, Pos, RandomSource, Setup, Start};
use std::hint::black_box;

const SIDE: i32 = 20;
const FOODS: usize = 200;
/// Where snake-rs starts, with two cells and facing right.
const HEAD: Pos = Pos::new(10, 9);

/// Makes our food land where the peer's did, so that both play one game.
struct Scripted<'a>(std::slice::Iter<'a, Pos>);

impl RandomSource for Scripted<'_> {
    fn next_word(&mut self) -> u64 {
        let cell = self.0.next().map_or(0, |at| at.y * SIDE + at.x) as u128;
        (cell << 64).div_ceil((SIDE * SIDE) as u128) as u64
    }
}

fn convert(direction: Direction) -> snake::Direction {
    match direction {
        Direction::Up => snake::Direction::Up,
        Direction::Right => snake::Direction::Right,
        Direction::Down => snake::Direction::Down,
        Direction::Left => snake::Direction::Left,
    }
}

/// Plays the peer round the loop, and gives the moves and the places where it ate.
fn record() -> (Vec<Direction>, Vec<Pos>) {
    let mut peer = snake::Snake::new(0, SIDE as u8);
    // Its first row runs against the loop, so it first steps down into the next.
    let mut next = Direction::Down;
    let (mut moves, mut foods) = (Vec::new(), Vec::new());
    for (at, onward) in circuit::walk(Pos::new(HEAD.x, HEAD.y + 1), SIDE, SIDE) {
        assert!(peer.turn(convert(next)));
        moves.push(std::mem::replace(&mut next, onward));
        if peer.length() > 2 + foods.len() {
            foods.push(at);
        }
        if foods.len() == FOODS {
            break;
        }
    }
    (moves, foods)
}

pub fn compare() -> Race {
    let (moves, foods) = record();
    let peer_moves: Vec<_> = moves.iter().copied().map(convert).collect();
    let setup = Setup::new(SIDE, SIDE).snake(Start::at(HEAD, Direction::Right).cells(2));
    race(
        &mut || {
            let mut peer = snake::Snake::new(0, SIDE as u8);
            assert!(peer_moves.iter().all(|&way| peer.turn(way)));
            assert_eq!(peer.length(), 2 + FOODS);
            moves.len() as u64
        },
        &mut || {
            let mut game = Game::with_rng(&setup, Scripted(foods.iter())).expect("a valid setup");
            black_box(moves.iter().map(|&way| consume(game.step(way))).sum::<u64>());
            assert_eq!(
                (game.first_snake().length(), game.first_snake().head()),
                (2 + FOODS as u64, foods.last().copied())
            );
            moves.len() as u64
        },
    )
}
