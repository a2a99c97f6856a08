//! The file of one saved game. It keeps its name for as long as the game lasts.
//!
//! Several running copies can hold the same saved game. Each remembers the moves that it last saw in
//! the file, and changes the file only while those are still there.

use super::{
    saved_game::{SavedGame, header_length},
    storage::{Storage, Writer},
};
use crate::text;
use anyhow::Result;

const FOLDER: &str = "saves";
const EXTENSION: &str = ".save";
/// Earlier releases kept games in `continue.save` to `continue-9.save`, the latest first.
const OLD_SLOTS: usize = 9;

/// The name of every saved game's file.
pub fn names(storage: &dyn Storage) -> Vec<String> {
    let mut names = storage.list(FOLDER);
    names.retain(|name| is_save_name(name));
    names.sort_unstable();
    for slot in 1..=OLD_SLOTS {
        names.push(text::numbered("continue", slot) + EXTENSION);
    }
    names
}

pub fn is_save_name(name: &str) -> bool {
    name.starts_with(&format!("{FOLDER}/")) && name.ends_with(EXTENSION) && !name.contains("/.")
}

/// The first name for this game that `is_taken` allows, such as `saves/1798200000.save`.
pub fn free_name(game: &SavedGame, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = format!("{FOLDER}/{}", game.options.begun_at);
    let mut names = (1..).map(|number| text::numbered(&stem, number) + EXTENSION);
    names.find(|name| !is_taken(name)).expect("the names do not run out")
}

/// A saved game's file, as this copy last saw it.
#[derive(Clone)]
pub struct SaveFile {
    pub name: String,
    pub bytes: Vec<u8>,
    /// How far its game had come.
    pub moves: u64,
}

/// What has become of a file since it was last seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileState {
    Unchanged,
    /// Another copy has played the game on, or ended it.
    TakenOver,
    Damaged,
}

impl SaveFile {
    pub fn state(&self, storage: &dyn Storage) -> Result<FileState> {
        let Some(bytes) = storage.read(&self.name)? else { return Ok(FileState::TakenOver) };
        // A copy that only opens the game and leaves it changes the header, and that does no harm.
        Ok(if replay_of(&bytes) == replay_of(&self.bytes) {
            FileState::Unchanged
        } else if SavedGame::decode(&bytes).is_ok() {
            FileState::TakenOver
        } else {
            FileState::Damaged
        })
    }

    /// Removes the file, unless it now holds something else.
    pub fn remove(&self, storage: &dyn Storage, writer: &dyn Writer) -> Result<()> {
        if self.state(storage)? == FileState::Unchanged {
            writer.remove(&self.name)?;
        }
        Ok(())
    }
}

/// Writes a game over its `old` file, or into a new one if it has none that is still its own.
pub fn write(
    game: &SavedGame,
    old: Option<&SaveFile>,
    storage: &dyn Storage,
    writer: &dyn Writer,
) -> Result<SaveFile> {
    let moves = game.summary.moves;
    let mut name = None;
    if let Some(old) = old {
        match old.state(storage)? {
            FileState::Unchanged => name = Some(old.name.clone()),
            // The other copy had all of these moves. Writing them would bring an ended game back.
            FileState::TakenOver if moves == old.moves => return Ok(old.clone()),
            FileState::TakenOver | FileState::Damaged => {}
        }
    }
    let name = name.unwrap_or_else(|| free_name(game, |name| storage.contains(name)));
    let bytes = game.encode()?;
    writer.replace(&name, &bytes)?;
    Ok(SaveFile { name, bytes, moves })
}

fn replay_of(bytes: &[u8]) -> &[u8] {
    &bytes[header_length(bytes)..]
}
