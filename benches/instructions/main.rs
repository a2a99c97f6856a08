//! Counts instructions with valgrind's callgrind, and fails if a count is over its ceiling.
//!
//! `cargo bench --bench instructions [-- NAME...]`. The ceilings are for x86-64 Linux and
//! Rust 1.95.

mod callgrind;
#[path = "../support/search.rs"]
mod search;
#[path = "../support/mod.rs"]
mod support;
mod work;

use search::Workload;
use std::process::ExitCode;
use work::{game_clone_from, game_quiet_turn, game_turn, perft, position_turn, reading, voronoi};

/// A name, a ceiling, and the work. The number that ends a name is the number of snakes.
type Row = (&'static str, u32, fn() -> u64);

const ROWS: &[Row] = &[
    ("game-turn-1", 170, || game_turn(1)),
    ("game-turn-2", 340, || game_turn(2)),
    ("game-turn-4", 810, || game_turn(4)),
    ("game-quiet-turn-1", 130, || game_quiet_turn(1)),
    ("game-quiet-turn-2", 255, || game_quiet_turn(2)),
    ("game-quiet-turn-4", 620, || game_quiet_turn(4)),
    ("game-clone_from-1", 260, || game_clone_from(1)),
    ("game-clone_from-2", 260, || game_clone_from(2)),
    ("game-clone_from-4", 260, || game_clone_from(4)),
    ("position-turn-1", 115, || position_turn(1)),
    ("position-turn-2", 165, || position_turn(2)),
    ("position-turn-4", 290, || position_turn(4)),
    ("position-perft-1", 195, || perft::<1, 128>(&Workload::arena(1))),
    ("position-perft-2", 240, || perft::<2, 128>(&Workload::arena(2))),
    ("position-perft-4", 340, || perft::<4, 128>(&Workload::arena(4))),
    ("position-voronoi-2", 810, || voronoi::<2, 128>(&Workload::arena(2))),
    ("position-voronoi-4", 1000, || voronoi::<4, 128>(&Workload::arena(4))),
    ("position-perft-unshrunk-2", 330, || perft::<2, 1024>(&Workload::arena(2))),
    ("position-perft-wrapped-2", 200, || perft::<2, 128>(&Workload::wrapped())),
    ("position-voronoi-wrapped-2", 2400, || voronoi::<2, 128>(&Workload::wrapped())),
    ("position-perft-19x19-4", 360, || perft::<4, 512>(&Workload::large())),
    ("position-voronoi-19x19-4", 7800, || voronoi::<4, 512>(&Workload::large())),
    ("position-perft-30x20-2", 300, || perft::<2, 1024>(&Workload::duel())),
    ("position-voronoi-30x20-2", 5900, || voronoi::<2, 1024>(&Workload::duel())),
    ("position-hash-2", 115, || reading(|position| position.position_hash())),
    ("position-flood_fill-2", 560, || reading(|position| position.flood_fill(0))),
    ("position-food_distance-2", 290, || reading(|position| position.food_distance(0))),
];

/// Prints the table, and gives the number of rows over their ceilings.
fn count_rows(wanted: &[String]) -> Result<usize, String> {
    let is_wanted =
        |row: &&Row| wanted.is_empty() || wanted.iter().any(|part| row.0.contains(part));
    let rows: Vec<_> = ROWS.iter().filter(is_wanted).collect();
    if rows.is_empty() {
        return Err(format!("no row has {} in its name", wanted.join(" or ")));
    }
    println!("{:<28} {:>12} {:>8}", "row", "instructions", "ceiling");
    let mut over = 0;
    for &(name, ceiling, _) in rows {
        let count = callgrind::count(name)?;
        let is_over = count > ceiling.into();
        over += usize::from(is_over);
        println!("{name:<28} {count:>12.1} {ceiling:>8}{}", if is_over { "  OVER" } else { "" });
    }
    Ok(over)
}

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name] = &arguments[..]
        && flag == callgrind::RUN_ROW
        && let Some((_, _, work)) = ROWS.iter().find(|row| row.0 == name)
    {
        println!("{}", work());
        return ExitCode::SUCCESS;
    }
    arguments.retain(|argument| !argument.starts_with('-'));
    match count_rows(&arguments) {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(over) => eprintln!("rows over their ceilings: {over}"),
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}
