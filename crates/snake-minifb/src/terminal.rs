//! Writing to the terminal.

use anyhow::{Context, Result};
use snake_core::printable;
use std::{
    fmt::Display,
    io::{ErrorKind, Write},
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
