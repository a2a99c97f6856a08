//! The work of each row. A function prepares it, runs it in [`counted`], and gives its units.

use crate::callgrind::counted;
use crate::search::{Workload, ended, search, weigh};
use crate::support::{arena::Arena, copy_in_turn};
use snake_bot::{Board, Position, Search};
use snake_core::{Direction, Game, Input, Pos};
use std::hint::black_box;

/// A turn of the recorded games, with restoring each start. Events are written and not read.
pub fn game_turn(snakes: usize) -> u64 {
    game_turn_by(snakes, |game, inputs| {
        game.step_all(inputs);
    })
}

/// As [`game_turn`], with no events.
pub fn game_quiet_turn(snakes: usize) -> u64 {
    game_turn_by(snakes, Game::step_quietly)
}

fn game_turn_by(snakes: usize, step: impl Fn(&mut Game, &[Input])) -> u64 {
    let arena = Arena::record(snakes);
    let turns = arena.turns();
    let mut game = arena.games[0].end.clone();
    counted(&mut || {
        for recorded in &arena.games {
            game.clone_from(&recorded.start);
            for inputs in recorded.inputs.chunks_exact(snakes) {
                step(&mut game, inputs);
            }
            assert_eq!(game.first_snake().head(), recorded.end.first_snake().head());
        }
        turns
    })
}

/// A copy as a search makes it: from a position and its child in turn, which share their rules.
pub fn game_clone_from(snakes: usize) -> u64 {
    let root = Workload::arena(snakes).games.swap_remove(0);
    let mut child = root.clone();
    child.step_all(&[]);
    let mut copy = root.clone();
    let copies = counted(&mut || copy_in_turn(&mut copy, &root, &child));
    assert_eq!(copy, child);
    copies
}

/// A recorded game, in the types of a position.
struct PositionGame<'a> {
    start: Position<'a, 128>,
    /// For each turn, a move for each snake.
    moves: Vec<Direction>,
    last_head: Option<Pos>,
}

/// As [`game_turn`]. The compiler is not told the number of snakes.
pub fn position_turn(snakes: usize) -> u64 {
    let arena = Arena::record(black_box(snakes));
    let direction = |input: &Input| match *input {
        Input::Go(direction) => direction,
        _ => unreachable!("every recorded input is a direction"),
    };
    let boards = Vec::from_iter(arena.games.iter().map(|game| Board::new(&game.start).unwrap()));
    let games = Vec::from_iter(arena.games.iter().zip(&boards).map(|(recorded, board)| {
        let start = board.position().with_room::<128>().expect("11×11 fits");
        let moves: Vec<Direction> = recorded.inputs.iter().map(direction).collect();
        PositionGame { start, moves, last_head: recorded.end.first_snake().head() }
    }));
    let turns = arena.turns();
    counted(&mut || {
        for PositionGame { start, moves, last_head } in &games {
            let mut position = *start;
            for moves in moves.chunks_exact(arena.snakes) {
                position.step(moves);
            }
            assert_eq!(position.head(0), *last_head);
        }
        turns
    })
}

/// A node of perft: a copy, a step, and its share of finding the safe moves.
pub fn perft<const N: usize, const CELLS: usize>(work: &Workload) -> u64 {
    nodes::<N, CELLS>(work, |position| ended::<N>(position))
}

/// A node of the same search with Voronoi counts at its leaves.
pub fn voronoi<const N: usize, const CELLS: usize>(work: &Workload) -> u64 {
    nodes::<N, CELLS>(work, |position| weigh::<N>(&position.voronoi()))
}

fn nodes<const N: usize, const CELLS: usize>(
    work: &Workload,
    leaf: impl Fn(&Position<'_, CELLS>) -> u64,
) -> u64 {
    let roots = work.positions();
    counted(&mut || black_box(search::<N, _>(&roots, work.depth, &leaf)).nodes)
}

/// One call of `read`, on 11×11 with two snakes.
pub fn reading<T>(read: impl Fn(&Position<'_, 128>) -> T) -> u64 {
    let work = Workload::arena(2);
    let positions = work.positions();
    counted(&mut || {
        for position in &positions {
            black_box(read(black_box(position)));
        }
        positions.len() as u64
    })
}

/// A node of [`Search`], with its evaluation and its share of preparing for the move.
pub fn search_node(work: &Workload) -> u64 {
    let mut search = Search::new(5_000);
    counted(&mut || {
        let decide = |game: &Game| search.choose_until(game, game.first_snake().id(), || false);
        work.games.iter().map(decide).map(|decision| decision.nodes).sum()
    })
}
