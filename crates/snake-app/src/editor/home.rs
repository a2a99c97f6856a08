//! Where a level is saved.

use std::io;

/// A file outside the game's storage, which the shell reads and writes.
pub trait LevelFile {
    fn name(&self) -> String;

    /// `None` if it is not there, or cannot be read.
    fn read(&self) -> Option<Vec<u8>>;

    fn write(&self, bytes: &[u8]) -> io::Result<()>;
}

pub enum Home {
    /// Among the player's own levels, under this name once it has one.
    Storage(Option<String>),
    File(Box<dyn LevelFile>),
}
