//! The checks that every mechanic gets, on a game that has been played once.

use super::subject::{Culprit, Fault, Found, Line, Subject};
use crate::{Game, Playback, Recorder, Replay, testing::Checker};
use alloc::{boxed::Box, format, string::String};
use core::fmt::Display;

/// Before which turns a game is undone, and saved and loaded.
#[derive(Clone, Copy)]
pub(super) enum Interrupt {
    Turn(usize),
    EveryTurn,
}

type Audited<T = ()> = Result<T, Box<Found>>;

const KEEPS_STATE: &str = "A mechanic may read only the game and this turn's inputs and events. \
                           Keep state in pieces and counters, and take luck from `Turn::roll`.";

impl Subject<'_> {
    pub fn audit(&self, line: &Line, interrupt: Interrupt) -> Audited {
        let recorder =
            self.play_on(Recorder::new(line.start().clone()), line, 0, "a second time")?;
        check_replay(&recorder.to_replay(), line)?;
        let interrupted = match interrupt {
            Interrupt::Turn(turn) => turn..line.turns.len().min(turn + 1),
            Interrupt::EveryTurn => 0..line.turns.len(),
        };
        for turn in interrupted {
            self.check_undo(recorder.clone(), line, turn)?;
            self.check_loading(line, turn)?;
        }
        Ok(())
    }

    /// Plays the line again from a turn, and expects the same games and events.
    fn play_on(
        &self,
        mut recorder: Recorder,
        line: &Line,
        first_turn: usize,
        when: &str,
    ) -> Audited<Recorder> {
        for turn in first_turn..line.turns.len() {
            let played = self.guard(|| recorder.play(self, &line.turns[turn]).map(drop));
            let expected = &line.games[turn + 1];
            let game = recorder.game();
            let difference = match played {
                Err(fault) => fault.message,
                Ok(_) if game.checksum() != expected.checksum() => format!("it gave\n{game:#}"),
                Ok(Some(())) if game.events() != expected.events() => {
                    format!("it gave the events {:?}", game.events())
                }
                Ok(_) => continue,
            };
            let message =
                format!("the turn differs when played {when}: {difference}\n{KEEPS_STATE}");
            return Err(fails(line, turn + 1, message));
        }
        Ok(recorder)
    }

    fn check_undo(&self, mut recorder: Recorder, line: &Line, turn: usize) -> Audited {
        recorder.rewind(recorded_turns(line, turn));
        if recorder.game().checksum() != line.games[turn].checksum() {
            let message = format!("undoing the turn gave\n{:#}", recorder.game());
            return Err(fails(line, turn + 1, message));
        }
        self.play_on(recorder, line, turn, "after undo").map(drop)
    }

    fn check_loading(&self, line: &Line, turn: usize) -> Audited {
        let saved = &line.games[turn];
        let not_stored =
            |error| fails(line, turn + 1, format!("saving and loading failed: {error}"));
        let loaded: Game =
            Game::from_bytes(&saved.to_bytes().map_err(not_stored)?).map_err(not_stored)?;
        if loaded != *saved {
            return Err(fails(line, turn + 1, format!("saving and loading gave\n{loaded:#}")));
        }
        self.play_on(Recorder::new(loaded), line, turn, "after saving and loading").map(drop)
    }
}

/// How many of the first `turns` a recorder counts: those with a tick or an edit.
fn recorded_turns(line: &Line, turns: usize) -> u64 {
    let changed = |pair: &&[Game]| {
        pair[0].tick() != pair[1].tick() || pair[0].state.edits_made != pair[1].state.edits_made
    };
    line.games[..=turns].windows(2).filter(changed).count() as u64
}

/// Stores the replay, verifies it, and holds each of its ticks and edits to the invariants.
fn check_replay(replay: &Replay, line: &Line) -> Audited {
    let broken = |error: &dyn Display| {
        fails(line, line.turns.len(), format!("the replay does not verify: {error}"))
    };
    let bytes = replay.to_bytes().map_err(|error| broken(&error))?;
    let opened: Replay = Replay::from_bytes(&bytes).map_err(|error| broken(&error))?;
    let mut playback = Playback::new(opened).map_err(|error| broken(&error))?;
    let mut checker = Checker::new(playback.game());
    let mut verdict = Ok(());
    while playback.position() < replay.turns() {
        playback.step_with(|game| {
            if verdict.is_ok() {
                verdict = checker.check(game);
            }
        });
    }
    verdict.map_err(|violation| {
        fails(line, line.turns.len(), format!("an invariant of the engine broke on {violation}"))
    })
}

fn fails(line: &Line, turns: usize, message: String) -> Box<Found> {
    line.fails(turns, Fault { culprit: Culprit::Audit, message })
}
