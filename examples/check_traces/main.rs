//! Replays recorded games through the public API, and compares every field of every tick.
//! The search position is compared too, on every tick that it can play.
//!
//! `cargo run --release --example check_traces -- FILE...`. The format is in
//! `docs/maintaining/traces.md`.

mod compare;
mod position;
mod trace;

use compare::{compare, living_snake};
use serde_json::{Value, json};
use snake_bot::{Board, Position};
use snake_core::{Game, Snake};
use std::{error::Error, fs, process::ExitCode};
use trace::{Tick, Trace};

#[derive(Default)]
struct Counts {
    games: u64,
    ticks: u64,
    position_ticks: u64,
    mismatches: u64,
}

/// A snake as a trace writes it. A dead one is its cause of death in that tick, and null after it.
fn describe(game: &Game, snake: Snake<'_>) -> Value {
    if let Some(head) = snake.head()
        && let Some(tail) = snake.tail()
    {
        return living_snake(head, tail, snake.length(), snake.health());
    }
    let remains = game.remains().find(|remains| remains.snake == snake.id());
    json!(remains.map(|remains| remains.cause.to_string()))
}

/// Plays a tick on the game, and on the position if there is one that can play it.
///
/// It leaves `position` as `None` if that no longer matches the game, after a hold or an edit.
fn check_tick(
    game: &mut Game,
    position: &mut Option<Position<'_>>,
    tick: &Tick,
    counts: &mut Counts,
) -> Result<(), Box<dyn Error>> {
    counts.ticks += 1;
    let inputs = tick.inputs()?;
    game.step_all(&inputs);
    let snakes = Vec::from_iter(game.snakes().map(|snake| describe(game, snake)));
    compare("snakes", snakes, tick.snakes.clone())?;
    compare("foods", game.foods().len(), tick.foods)?;
    compare("over", game.is_over(), tick.over)?;

    *position = position.and_then(|before| position::after(before, &inputs));
    if let Some(position) = position {
        counts.position_ticks += 1;
        position::check(position, tick)?;
    }
    if !game.is_over() {
        for edit in tick.edits() {
            game.apply(edit)?;
            *position = None;
        }
    }
    Ok(())
}

/// Stops at the first mismatch, since every later tick would differ too.
fn check_game(trace: &Trace, counts: &mut Counts) -> Result<(), String> {
    let mut game = trace.start().map_err(|error| format!("start: {error}"))?;
    let mut played = 0;
    // One position plays on for as long as it can, and then a new one is made from the game.
    while played < trace.ticks.len() {
        let board = Board::new(&game).ok();
        let mut position = board.as_ref().map(Board::position);
        for tick in &trace.ticks[played..] {
            played += 1;
            check_tick(&mut game, &mut position, tick, counts)
                .map_err(|error| format!("tick {played}: {error}"))?;
            if position.is_none() {
                break;
            }
        }
    }
    Ok(())
}

fn check_file(path: &str, counts: &mut Counts) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let without_byte_order_mark = text.trim_start_matches('\u{feff}');
    for trace in serde_json::Deserializer::from_str(without_byte_order_mark).into_iter() {
        let trace: Trace = trace?;
        counts.games += 1;
        if let Err(mismatch) = check_game(&trace, counts) {
            counts.mismatches += 1;
            println!("{path}: game {}, {mismatch}", trace.name);
        }
    }
    Ok(())
}

/// Gives the number of games that differ from their traces.
fn check_files(paths: &[String]) -> Result<u64, String> {
    if paths.is_empty() {
        return Err("usage: check_traces FILE...".into());
    }
    let mut counts = Counts::default();
    for path in paths {
        check_file(path, &mut counts).map_err(|error| format!("{path}: {error}"))?;
    }
    let Counts { games, ticks, position_ticks, mismatches } = counts;
    println!("{position_ticks} ticks compared on the search position too");
    println!("{games} games, {ticks} ticks, {mismatches} mismatches");
    Ok(mismatches)
}

fn main() -> ExitCode {
    let paths = Vec::from_iter(std::env::args().skip(1));
    match check_files(&paths) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}
