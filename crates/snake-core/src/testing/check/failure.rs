//! Telling of a failure.

use super::{
    panics,
    paste::indent,
    subject::{Culprit, Found, Line, Subject},
};
use crate::{Cell, Game, Input, Mechanic, Mode, Pace, Recorder, Replay, Turn};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{error::Error, fmt};
use std::{env, fs, path::PathBuf};

/// Why a [`Check`](super::Check) failed. It displays as the reason, the board before and after the turn that
/// failed, and a test to paste.
#[derive(Clone)]
pub struct Failure {
    text: String,
    replay: Option<Box<Replay>>,
    turns: Vec<Vec<Input>>,
}

impl Failure {
    /// The game that failed, with a slow pace for watching. If the mechanic panicked or returned an
    /// error, its last turn holds what it had done by then.
    ///
    /// There is none if the fault is the test's own, such as a label that never came up.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_deref()
    }

    /// The inputs of each turn of that game. The last is the turn that failed.
    pub fn inputs(&self) -> &[Vec<Input>] {
        &self.turns
    }

    pub(super) fn of_test(text: String) -> Self {
        Self { text, replay: None, turns: Vec::new() }
    }

    pub(super) fn of_game(subject: &Subject<'_>, found: Found, origin: &str) -> Self {
        let Found { line, fault } = found;
        let was_stopped = fault.culprit == Culprit::Mechanic;
        let recorder = record(subject, &line, was_stopped);
        let mut parts = Vec::from([fault.message, format!("{origin}:")]);
        for (turn, inputs) in line.turns.iter().enumerate() {
            let before = picture(&line.games[turn]);
            parts.push(format!("Before turn {}, whose inputs are {inputs:?}\n{before}", turn + 1));
        }
        parts.push(if was_stopped {
            format!("When the mechanic stopped\n{}", picture(recorder.game()))
        } else if line.turns.is_empty() {
            format!("At the start\n{}", picture(line.start()))
        } else {
            format!("After it\n{}", picture(line.now()))
        });

        let mode =
            Mode { pace: Pace::per_second(1), ..Mode::new("failure", line.start().to_setup()) };
        let replay = recorder.to_replay().with_mode(mode);
        Self { text: parts.join("\n\n"), replay: Some(Box::new(replay)), turns: line.turns }
    }

    pub(super) fn followed_by(self, paragraph: &str) -> Self {
        Self { text: format!("{}\n\n{paragraph}", self.text), ..self }
    }

    /// Writes any replay, and gives a last paragraph that says where it is.
    pub(super) fn write_replay(&self) -> String {
        match self.replay().map(write) {
            None => String::new(),
            Some(Ok(path)) => format!("\n\nTo watch it: snake replay {path:?}\n"),
            Some(Err(error)) => format!("\n\nIts replay could not be written: {error}\n"),
        }
    }
}

/// The file is named for its contents, so tests that run together never write over each other.
fn write(replay: &Replay) -> Result<PathBuf, Box<dyn Error>> {
    let folder = env::current_exe()?.with_file_name("snake-failures");
    let name = replay.start().checksum() ^ replay.final_checksum.rotate_left(1);
    let path = folder.join(format!("{:08x}.replay", name as u32));
    fs::create_dir_all(folder)?;
    fs::write(&path, replay.to_bytes()?)?;
    Ok(path)
}

fn record(subject: &Subject<'_>, line: &Line, was_stopped: bool) -> Recorder {
    // A turn that fails is taken back. This one keeps what was done, so that it can be watched.
    let unstoppable = |turn: &mut Turn<'_>, inputs: &[Input]| {
        let _already_reported = panics::catch(|| subject.turn(turn, inputs));
        Ok(())
    };
    let mut recorder = Recorder::new(line.start().clone());
    for (turn, inputs) in line.turns.iter().enumerate() {
        let is_the_stopped_turn = was_stopped && turn + 1 == line.turns.len();
        let mechanic: &dyn Mechanic = if is_the_stopped_turn { &unstoppable } else { subject };
        let _already_reported = subject.guard(|| recorder.play(mechanic, inputs).map(drop));
    }
    recorder
}

/// The board, and under it what a printed board cannot show.
fn picture(game: &Game) -> String {
    let mut lines = Vec::from([format!("{game:#}")]);
    for (at, piece) in game.pieces().filter(|(_, piece)| !piece.is_solid()) {
        if game.cell(at) != Some(Cell::Empty) {
            lines.push(format!("; {} is under {at}", piece.letter()));
        }
    }
    for hazard in game.to_setup().hazards {
        lines.push(format!("; a hazard of {} is under {}", hazard.damage, hazard.at));
    }
    for dead in game.remains() {
        lines.push(format!("; snake {} died: {}", dead.snake, dead.cause));
    }
    if let Some(outcome) = game.outcome() {
        lines.push(format!("; the game is over: {outcome}"));
    }
    indent(&lines.join("\n"))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The same as it displays, so that `unwrap` prints it well.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Error for Failure {}
