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
use support::is_wanted;
use work::{
    game_clone_from, game_quiet_turn, game_turn, perft, position_turn, reading, search_node,
    voronoi,
};

struct Row {
    /// The number that ends a name is the number of snakes.
    name: &'static str,
    /// The most instructions that a unit of the work may take.
    ceiling: u32,
    /// Does the work, and gives the number of its units.
    work: fn() -> u64,
}

impl Row {
    const fn new(name: &'static str, ceiling: u32, work: fn() -> u64) -> Self {
        Self { name, ceiling, work }
    }
}

const ROWS: &[Row] = &[
    Row::new("game-turn-1", 170, || game_turn(1)),
    Row::new("game-turn-2", 330, || game_turn(2)),
    Row::new("game-turn-4", 665, || game_turn(4)),
    Row::new("game-quiet-turn-1", 130, || game_quiet_turn(1)),
    Row::new("game-quiet-turn-2", 250, || game_quiet_turn(2)),
    Row::new("game-quiet-turn-4", 505, || game_quiet_turn(4)),
    Row::new("game-clone_from-1", 260, || game_clone_from(1)),
    Row::new("game-clone_from-2", 260, || game_clone_from(2)),
    Row::new("game-clone_from-4", 260, || game_clone_from(4)),
    Row::new("position-turn-1", 72, || position_turn(1)),
    Row::new("position-turn-2", 128, || position_turn(2)),
    Row::new("position-turn-4", 252, || position_turn(4)),
    Row::new("position-perft-1", 136, || perft::<1, 128>(&Workload::arena(1))),
    Row::new("position-perft-2", 190, || perft::<2, 128>(&Workload::arena(2))),
    Row::new("position-perft-4", 280, || perft::<4, 128>(&Workload::arena(4))),
    Row::new("position-voronoi-2", 543, || voronoi::<2, 128>(&Workload::arena(2))),
    Row::new("position-voronoi-4", 990, || voronoi::<4, 128>(&Workload::arena(4))),
    Row::new("position-perft-unshrunk-2", 330, || perft::<2, 1024>(&Workload::arena(2))),
    Row::new("position-perft-wrapped-2", 180, || perft::<2, 128>(&Workload::wrapped())),
    Row::new("position-voronoi-wrapped-2", 950, || voronoi::<2, 128>(&Workload::wrapped())),
    Row::new("position-perft-19x19-4", 360, || perft::<4, 512>(&Workload::large())),
    Row::new("position-voronoi-19x19-4", 3250, || voronoi::<4, 512>(&Workload::large())),
    Row::new("position-perft-30x20-2", 300, || perft::<2, 1024>(&Workload::duel())),
    Row::new("position-voronoi-30x20-2", 3500, || voronoi::<2, 1024>(&Workload::duel())),
    Row::new("position-hash-2", 115, || reading(|position| position.position_hash())),
    Row::new("position-flood_fill-2", 475, || reading(|position| position.flood_fill(0))),
    Row::new("position-food_distance-2", 290, || reading(|position| position.food_distance(0))),
    Row::new("search-node-2", 1950, || search_node(&Workload::arena(2))),
    Row::new("search-node-4", 2950, || search_node(&Workload::arena(4))),
    Row::new("search-node-wrapped-2", 2300, || search_node(&Workload::wrapped())),
    Row::new("search-node-19x19-4", 5300, || search_node(&Workload::large())),
    Row::new("search-node-30x20-2", 5050, || search_node(&Workload::duel())),
];

/// Prints the table, and gives the number of rows over their ceilings.
fn count_rows() -> Result<usize, String> {
    let rows: Vec<_> = ROWS.iter().filter(|row| is_wanted(row.name)).collect();
    if rows.is_empty() {
        return Err("no row has any of those words in its name".into());
    }
    println!("{:<28} {:>12} {:>8}", "row", "instructions", "ceiling");
    let mut over = 0;
    for &Row { name, ceiling, .. } in rows {
        let count = callgrind::count(name)?;
        print!("{name:<28} {count:>12.1} {ceiling:>8}");
        if count > ceiling.into() {
            print!("  OVER");
            over += 1;
        }
        println!();
    }
    Ok(over)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name] = &arguments[..]
        && flag == callgrind::RUN_ROW
        && let Some(row) = ROWS.iter().find(|row| row.name == name)
    {
        let units = (row.work)();
        println!("{units}");
        return ExitCode::SUCCESS;
    }
    match count_rows() {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(over) => eprintln!("rows over their ceilings: {over}"),
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}
