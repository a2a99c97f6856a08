//! One game of 200 foods, played by the `snake-rs` crate and by us.

use crate::support::timing::{Comparison, time_in_turns};
use crate::support::{consume, cycle};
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
        // This is the least word that draws the cell: its share of the board, times 2⁶⁴.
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

/// A game that the peer has played.
#[derive(Default)]
struct Recording {
    moves: Vec<Direction>,
    /// The cells where it ate.
    foods: Vec<Pos>,
}

/// Plays the peer round the Hamiltonian cycle.
fn record() -> Recording {
    let mut peer = snake::Snake::new(0, SIDE as u8);
    let mut recording = Recording::default();
    // Its first row runs against the cycle, so it first steps down into the next.
    let mut direction = Direction::Down;
    for at in cycle::walk(Pos::new(HEAD.x, HEAD.y + 1), SIDE, SIDE) {
        let survived = peer.turn(convert(direction));
        assert!(survived);
        recording.moves.push(direction);
        if peer.length() > 2 + recording.foods.len() {
            recording.foods.push(at);
        }
        if recording.foods.len() == FOODS {
            break;
        }
        direction = cycle::onward(at, SIDE, SIDE);
    }
    recording
}

pub fn compare() -> Comparison {
    let Recording { moves, foods } = record();
    let peer_moves: Vec<_> = moves.iter().copied().map(convert).collect();
    let mut theirs = || {
        let mut peer = snake::Snake::new(0, SIDE as u8);
        for &way in &peer_moves {
            let survived = peer.turn(way);
            assert!(survived);
        }
        assert_eq!(peer.length(), 2 + FOODS);
        moves.len() as u64
    };

    let setup = Setup::new(SIDE, SIDE).snake(Start::at(HEAD, Direction::Right).cells(2));
    let mut ours = || {
        let mut game = Game::with_rng(&setup, Scripted(foods.iter())).expect("a valid setup");
        let mut tally = 0;
        for &way in &moves {
            tally += consume(game.step(way));
        }
        black_box(tally);
        assert_eq!(game.first_snake().length(), 2 + FOODS as u64);
        assert_eq!(game.first_snake().head(), foods.last().copied());
        moves.len() as u64
    };
    time_in_turns(&mut theirs, &mut ours)
}
