//! Writing to the terminal.

use anyhow::{Context, Result};
use snake_core::printable;
use std::{
    fmt::Display,
    io::{ErrorKind, IsTerminal, Write},
};

/// Writes one line, which may quote a file. Unlike `eprintln!`, it does not panic if nobody listens.
pub fn report(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "snake: {}", printable(&message.to_string(), 800));
}

/// Writes a user's text on standard error, with its lines as they are but safe for a terminal.
pub fn quote(text: &str) {
    for line in text.lines() {
        let _ = writeln!(std::io::stderr(), "{}", printable(line, usize::MAX));
    }
}

/// Writes on standard output. A reader that has gone away, as `head` does, is no fault.
pub fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print"),
    }
}

/// How far some work has come, on standard error. A terminal gets one line that changes, and a log
/// gets a line for each tenth.
#[derive(Default)]
pub struct Progress {
    shown_percent: Option<u32>,
}

impl Progress {
    /// `part` goes from 0 to 1.
    pub fn show(&mut self, part: f32) {
        let is_terminal = std::io::stderr().is_terminal();
        let step = if is_terminal { 1 } else { 10 };
        let percent = (part * 100.0) as u32 / step * step;
        if self.shown_percent != Some(percent) {
            self.shown_percent = Some(percent);
            let line_end = if is_terminal { '\r' } else { '\n' };
            let _ = write!(std::io::stderr(), "{percent:3}%{line_end}");
        }
    }

    /// Leaves the line that changed, so that nothing is written over it.
    pub fn end(self) {
        if self.shown_percent.is_some() && std::io::stderr().is_terminal() {
            let _ = writeln!(std::io::stderr());
        }
    }
}
