//! Runs the same searches on `Game` and on `Position`, and prints how many times as fast the
//! position is. The two take turns within one run, and must agree on what they count.
//!
//! `cargo bench --bench search [-- NAME]`.

mod breadth_first;
#[path = "../support/search.rs"]
mod search;
#[path = "../support/mod.rs"]
mod support;

use breadth_first::BreadthFirst;
use search::{Workload, ended, search, weigh};
use snake_bot::Position;
use snake_core::Game;
use std::hint::black_box;
use support::timing::{Comparison, time_in_turns};
use support::{Row, is_wanted};

fn compare<const N: usize, const CELLS: usize>(
    work: &Workload,
    mut game_leaf: impl FnMut(&Game) -> u64,
    position_leaf: impl Fn(&Position<'_, CELLS>) -> u64,
) -> Comparison {
    let positions = work.positions::<CELLS>();
    let mut on_games = || search::<N, _>(black_box(&work.games), work.depth, &mut game_leaf);
    let on_positions = || search::<N, _>(black_box(&positions), work.depth, &position_leaf);
    let expected = on_games();
    let check = |totals| {
        assert_eq!(totals, expected);
        expected.nodes
    };
    time_in_turns(&mut || check(on_games()), &mut || check(on_positions()))
}

fn perft<const N: usize, const CELLS: usize>(work: &Workload) -> Comparison {
    compare::<N, CELLS>(work, ended::<N>, |position| ended::<N>(position))
}

fn voronoi<const N: usize, const CELLS: usize>(work: &Workload) -> Comparison {
    let mut plain = BreadthFirst::default();
    let game_leaf = |game: &Game| weigh::<N>(plain.voronoi(game));
    compare::<N, CELLS>(work, game_leaf, |position| weigh::<N>(&position.voronoi()))
}

fn main() {
    let rows = [
        Row::new("perft-1", || perft::<1, 128>(&Workload::arena(1))),
        Row::new("perft-2", || perft::<2, 128>(&Workload::arena(2))),
        Row::new("perft-4", || perft::<4, 128>(&Workload::arena(4))),
        Row::new("voronoi-2", || voronoi::<2, 128>(&Workload::arena(2))),
        Row::new("voronoi-4", || voronoi::<4, 128>(&Workload::arena(4))),
        Row::new("perft-wrapped-2", || perft::<2, 128>(&Workload::wrapped())),
        Row::new("voronoi-wrapped-2", || voronoi::<2, 128>(&Workload::wrapped())),
        Row::new("perft-19x19-4", || perft::<4, 512>(&Workload::large())),
        Row::new("voronoi-19x19-4", || voronoi::<4, 512>(&Workload::large())),
        Row::new("perft-30x20-2", || perft::<2, 1024>(&Workload::duel())),
        Row::new("voronoi-30x20-2", || voronoi::<2, 1024>(&Workload::duel())),
    ];
    let mut summary = String::new();
    for Row { name, run } in rows.into_iter().filter(|row| is_wanted(row.name)) {
        let Comparison { other, ours, ratio } = run();
        println!("{name:<18} {other:>8.1} ns a node on Game, {ours:>7.1} ns on Position");
        summary += &format!("\n{name}: {ratio:.1}x");
    }
    println!("{summary}");
}
