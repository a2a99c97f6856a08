//! Turns a log of the engine's command line, or a game that the site exported, into a replay.

mod compare;
mod export;
mod last_moves;
mod log;
mod retrace;

use crate::RequestError;
use crate::quote::quoted;
use log::{Line, LoggedTurn, lines};
use retrace::Retrace;
use snake_core::Replay;
use std::fmt;

/// A logged game as a replay.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// It has a tick for each turn.
    pub replay: Replay,
    /// Each snake's name, by its index. This is other people's text.
    pub names: Vec<String>,
    /// Why the replay stops before the game did, if it does.
    pub shortfall: Option<Shortfall>,
}

/// Why a replay stops before its game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortfall {
    /// A log ends before its line with the result, or an export before its game does.
    CutShort,
    /// The snakes covered the board, which ends a game of ours but not one of Battlesnake.
    BoardFull,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "the log is cut short",
            Self::BoardFull => "the board is full, which ends a game by our rules",
        })
    }
}

/// Why a log could not be imported. Lines count from 1.
///
/// It displays as one short line, with any control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's text explains its fields")]
pub enum ImportError {
    /// No line is a whole turn.
    #[error(
        "the file has no whole turn; `battlesnake play --output` writes its log only once the game ends"
    )]
    NoTurns,
    /// A line is no position.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Line { line: usize, cause: RequestError },
    /// A turn is missing, or is there twice.
    #[error("line {line} has turn {turn}, but the line before it has turn {previous}")]
    #[non_exhaustive]
    OutOfOrder { line: usize, turn: u32, previous: u32 },
    /// A turn does not follow from the one before.
    #[error("turn {turn}, on line {line}, differs from our rules: {difference}")]
    #[non_exhaustive]
    Differs { line: usize, turn: u32, difference: String },
    /// The line with the result names another winner, or is not the last.
    #[error("line {line}: {fault}")]
    #[non_exhaustive]
    Result { line: usize, fault: String },
    /// An exported game is malformed, or a turn of it does not follow from the one before.
    #[error("{fault}")]
    #[non_exhaustive]
    Export { fault: String },
}

/// Reads a game, and plays it again by our rules. It takes what `battlesnake play --output` wrote,
/// or an export of the site's engine, which is one object with `game` and `frames`.
///
/// Only food and hazards are copied from the log. Bodies, deaths and health come from our own
/// step, with health raised where healing or constrictor raises it. An export states how each snake
/// died. A log does not, so a snake that died is given the likeliest move that leads to the next
/// turn.
///
/// # Errors
///
/// Names the first line or frame that is malformed, or the first turn that differs.
pub fn import(log: &str) -> Result<Import, ImportError> {
    let text = without_broken_end(log);
    match export::Parts::of(text) {
        Some(parts) => export::import(parts),
        None => import_log(text),
    }
}

/// A file that is cut short can end in what a decoder made of half a character, or in the sign of a
/// number. The parser would take either for a mistake, and not for the end.
fn without_broken_end(text: &str) -> &str {
    let text = text.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(text);
    text.strip_suffix('-').unwrap_or(text)
}

fn import_log(log: &str) -> Result<Import, ImportError> {
    let mut game: Option<Retrace> = None;
    let mut shortfall = Some(Shortfall::CutShort);
    for (line, read) in lines(log) {
        if shortfall.is_none() {
            let fault = "the log goes on after its result, and may hold only one game".into();
            return Err(ImportError::Result { line, fault });
        }
        let content = read.map_err(|cause| ImportError::Line { line, cause })?;
        match (content, &mut game) {
            (Line::Header, _) => {}
            (Line::Turn(turn), None) => game = Some(Retrace::new(*turn)),
            (Line::Turn(_), Some(game)) if game.is_board_full() => {
                shortfall = Some(Shortfall::BoardFull);
                break;
            }
            (Line::Turn(next), Some(game)) => play_turn(game, *next, line)?,
            (Line::Result { .. }, None) => return Err(ImportError::NoTurns),
            (Line::Result { winner }, Some(game)) => {
                check_winner(game, &winner).map_err(|fault| ImportError::Result { line, fault })?;
                shortfall = None;
            }
        }
    }
    Ok(game.ok_or(ImportError::NoTurns)?.finish(shortfall))
}

fn play_turn(game: &mut Retrace, next: LoggedTurn, line: usize) -> Result<(), ImportError> {
    let turn = next.frame.turn;
    let previous = game.turn();
    if turn.checked_sub(1) != Some(previous) {
        return Err(ImportError::OutOfOrder { line, turn, previous });
    }
    game.play(next).map_err(|difference| ImportError::Differs { line, turn, difference })
}

/// `logged` is the winner's id in the log, which is empty for nobody.
fn check_winner(game: &Retrace, logged: &str) -> Result<(), String> {
    let name = |id: &str| if id.is_empty() { "nobody".into() } else { quoted(game.name_of(id)) };
    match game.winner() {
        Some(ours) if ours == logged => Ok(()),
        Some(ours) => {
            Err(format!("the winner is {}, and by our rules {}", name(logged), name(ours)))
        }
        None => Err("this is the result, but by our rules the game is not over".into()),
    }
}
