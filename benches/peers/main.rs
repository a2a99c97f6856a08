//! Plays the same games through snake-core and through each peer, and prints the peer's time over
//! ours. The two take turns within one run, so that a noisy machine slows both.
//!
//! `cargo bench --bench peers [-- NAME]`. With `--once`, each side plays once, for callgrind.

mod bare;
mod battlesnake;
mod snake_rs;
#[path = "../support/mod.rs"]
mod support;

use snake_core::cell_code;
use std::hint::black_box;
use support::timing::{Comparison, Work, time_in_turns};
use support::{Row, arena::Arena, copy_in_turn, cycle::Cycle, is_wanted};

/// Times `other` against our laps of `cycle`.
fn time_against_laps(cycle: &Cycle, other: Work<'_>) -> Comparison {
    let mut game = cycle.game();
    let result = time_in_turns(other, &mut || {
        black_box(cycle.play_lap(&mut game));
        cycle.lap.len() as u64
    });
    cycle.assert_back_at_start(game.first_snake().body());
    result
}

/// Our step at length 4, over our step at length 100,000.
fn length() -> Comparison {
    let short = Cycle::new(30, 20, 4);
    let mut game = short.game();
    let result = time_against_laps(&Cycle::new(1024, 1024, 100_000), &mut || {
        black_box(short.play_lap(&mut game));
        short.lap.len() as u64
    });
    short.assert_back_at_start(game.first_snake().body());
    result
}

/// Our step with an 11×11 window, over our plain step.
fn window() -> Comparison {
    let arena = Arena::record(1);
    let turns = arena.turns();
    let mut watched = arena.games[0].start.clone();
    let mut plain = watched.clone();
    let viewer = plain.first_snake().id();
    let mut window = [0; 11 * 11];
    let centre = window.len() / 2;
    time_in_turns(
        &mut || {
            black_box(arena.play_all(&mut watched, |game| {
                let seen = game.observe_window(viewer, 5, black_box(&mut window));
                let shows_head = seen.is_ok() && window[centre] == cell_code::OWN_HEAD;
                assert!(shows_head || game.is_over());
            }));
            turns
        },
        &mut || {
            black_box(arena.play_all(&mut plain, |_| {}));
            turns
        },
    )
}

/// Our `clone_from` on 11×11, over our step in the same games.
fn clone_from(snakes: usize) -> Comparison {
    let arena = Arena::record(snakes);
    let turns = arena.turns();
    let mut game = arena.games[0].end.clone();
    let mut copy = game.clone();
    // A search copies from a few positions that are in the cache, and that share their rules.
    let root = &arena.games[0].start;
    let mut child = root.clone();
    child.step_all(&arena.games[0].inputs[..snakes]);
    let result = time_in_turns(&mut || copy_in_turn(&mut copy, root, &child), &mut || {
        black_box(arena.play_all(&mut game, |_| {}));
        turns
    });
    assert_eq!(copy, child);
    result
}

fn main() {
    let rows = [
        Row::new("step+window", window),
        Row::new("clone_from-1", || clone_from(1)),
        Row::new("clone_from-4", || clone_from(4)),
        Row::new("battlesnake-1", || battlesnake::compare(1)),
        Row::new("battlesnake-2", || battlesnake::compare(2)),
        Row::new("battlesnake-4", || battlesnake::compare(4)),
        Row::new("snake-rs", snake_rs::compare),
        Row::new("textbook", bare::compare_textbook),
        Row::new("floor", bare::compare_floor),
        Row::new("length", length),
    ];
    let mut summary = String::new();
    for Row { name, run } in rows.into_iter().filter(|row| is_wanted(row.name)) {
        let Comparison { other, ours, ratio } = run();
        println!("{name:<14} {other:>7.1} ns against our {ours:>5.1} ns a step");
        summary += &format!("\n{name}: {ratio:.2}x");
    }
    println!("{summary}");
}
