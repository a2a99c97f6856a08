//! The game that is being played and those that are kept for later, and when they are written.

use super::{
    files::{Files, Subject},
    save_file::{self, FileState, SaveFile},
    saved_game::SavedGame,
    storage::{Storage, Writer},
};
use anyhow::{Result, anyhow};
use std::{
    cmp::Reverse,
    sync::mpsc::{Receiver, TryRecvError, channel},
};

/// With this many games saved, one must end before another starts.
pub const MOST_SAVED_GAMES: usize = 8;

const NOT_SAVED: &str = "The game is not being saved";

struct Save {
    game: SavedGame,
    /// `None` until it is first written, and for good if it is too large.
    file: Option<SaveFile>,
    needs_writing: bool,
}

impl Save {
    fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let game = SavedGame::decode(bytes)?;
        let file = SaveFile { name: name.into(), bytes: bytes.into(), moves: game.summary.moves };
        Ok(Self { game, file: Some(file), needs_writing: false })
    }

    fn name(&self) -> Option<&str> {
        Some(&self.file.as_ref()?.name)
    }

    fn has_bytes(&self, bytes: &[u8]) -> bool {
        self.file.as_ref().is_some_and(|file| file.bytes == bytes)
    }

    /// Whether its file has all of it, so that it could be read again.
    fn is_in_its_file(&self) -> bool {
        self.file.is_some() && !self.needs_writing
    }

    fn mark_written(&mut self, file: SaveFile) {
        self.file = Some(file);
        self.needs_writing = false;
    }
}

#[derive(Default)]
pub struct Saves {
    /// The latest first.
    kept: Vec<Save>,
    playing: Option<Save>,
    /// Whether the game being played can be kept in memory only.
    is_too_large: bool,
    /// The files of games that have ended.
    to_remove: Vec<SaveFile>,
    /// The result of an autosave that is under way. `playing` does not change until it has come.
    autosave: Option<Receiver<Result<SaveFile>>>,
}

impl Saves {
    pub fn kept(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.kept.iter().map(|save| &save.game)
    }

    /// The game being played, as it was last saved, and then those that are kept.
    pub fn all(&self) -> impl Iterator<Item = &SavedGame> {
        self.playing.iter().chain(&self.kept).map(|save| &save.game)
    }

    /// Waits for any autosave that is under way.
    pub fn finish_autosave(&mut self, files: &Files) {
        if let Some(inbox) = &self.autosave {
            self.end_autosave(files, inbox.recv().ok());
        }
    }

    pub fn is_saved(&self) -> bool {
        let mut saves = self.playing.iter().chain(&self.kept);
        self.to_remove.is_empty() && !saves.any(|save| save.needs_writing)
    }

    /// Reads the saved games again, since other copies may have added, played or ended some.
    pub fn refresh(&mut self, files: &Files) {
        self.finish_autosave(files);
        let mut known: Vec<Save> = self.kept.extract_if(.., |save| save.is_in_its_file()).collect();
        for name in save_file::names(&*files.storage) {
            if self.has_newer_than(&name) {
                continue;
            }
            // Decoding plays the whole game, so a file that has not changed is not decoded again.
            let decode = |bytes: &[u8]| {
                let is_this_file =
                    |save: &Save| save.has_bytes(bytes) && save.name() == Some(&name);
                match known.iter().position(is_this_file) {
                    Some(index) => Ok(known.swap_remove(index)),
                    None => Save::decode(&name, bytes),
                }
            };
            if let Ok(Some(save)) = files.read(&name, decode) {
                self.add_unless_repeated(save);
            }
        }
        self.kept.sort_by_key(|save| Reverse(save.game.played_at));
    }

    /// A new game begins. If it could never be saved, the player is told now.
    pub fn begin(&mut self, files: &Files, game: &SavedGame) {
        let lead = "This game is too large to save, or to keep as a replay";
        let bytes = files.note(Subject::GameSize, lead, game.encode());
        self.is_too_large = bytes.is_none();
    }

    /// A kept game becomes the one being played, as far as any copy has played it. It gives `None`
    /// if another copy has ended that game.
    pub fn resume(&mut self, files: &Files, index: usize) -> Option<SavedGame> {
        let chosen = self.kept.get(index)?;
        let name = chosen.name().map(String::from);
        let options = chosen.game.options.clone();
        self.refresh(files);
        let is_chosen =
            |save: &Save| save.name() == name.as_deref() && save.game.options == options;
        let save = self.kept.remove(self.kept.iter().position(is_chosen)?);
        let game = save.game.clone();
        self.playing = Some(save);
        self.begin(files, &game);
        Some(game)
    }

    /// Whether another copy has played on or ended the game being played, from the move it is on.
    pub fn is_taken_over(&mut self, files: &Files, moves: u64) -> bool {
        self.finish_autosave(files);
        let Some(Save { file: Some(file), .. }) = &self.playing else { return false };
        file.moves == moves && matches!(file.state(&*files.storage), Ok(FileState::TakenOver))
    }

    /// Starts to write the game being played. Says `false` if the last write is still under way, so
    /// that the caller can try again.
    pub fn autosave(&mut self, files: &Files, game: impl FnOnce() -> SavedGame) -> bool {
        if self.is_too_large {
            return true;
        }
        if let Some(inbox) = &self.autosave {
            match inbox.try_recv() {
                Err(TryRecvError::Empty) => return false,
                result => self.end_autosave(files, result.ok()),
            }
        }
        let save = self.update_playing(game());
        let game = save.game.clone();
        let old_file = save.file.clone();
        let write = move |storage: &dyn Storage| {
            save_file::write(&game, old_file.as_ref(), storage, &*storage.lock()?)
        };
        let (outbox, inbox) = channel();
        files.storage.start(Box::new(move |storage| {
            // Nobody waits for the result once the program is ending.
            let _ = outbox.send(write(storage));
        }));
        self.autosave = Some(inbox);
        true
    }

    /// The player leaves the game, and it is kept beside the others.
    pub fn leave(&mut self, files: &Files, game: SavedGame) {
        self.finish_autosave(files);
        self.update_playing(game);
        if let Some(save) = self.playing.take() {
            self.kept.insert(0, save);
        }
    }

    /// The game being played is over, and is not to be continued. Says whether there was one.
    pub fn forget(&mut self, files: &Files) -> bool {
        self.finish_autosave(files);
        let Some(save) = self.playing.take() else { return false };
        self.to_remove.extend(save.file);
        true
    }

    /// Keeps a game from a backup, unless that game is here already and has come as far.
    pub fn merge(&mut self, game: &SavedGame) {
        if self.kept().any(|kept| game.leads_to(kept)) {
            return;
        }
        match self.kept.iter_mut().find(|save| save.game.leads_to(game)) {
            Some(save) => {
                save.game = game.clone();
                save.needs_writing = true;
            }
            None => self.kept.push(Save { game: game.clone(), file: None, needs_writing: true }),
        }
    }

    /// Writes all that waits. What fails goes on waiting, under a notice.
    pub fn save(&mut self, files: &Files, writer: &dyn Writer) {
        if self.is_saved() {
            return;
        }
        let storage = &*files.storage;
        let mut result = Ok(());
        for save in self.kept.iter_mut().chain(&mut self.playing) {
            if save.needs_writing {
                match save_file::write(&save.game, save.file.as_ref(), storage, writer) {
                    Ok(file) => save.mark_written(file),
                    Err(error) => result = Err(error),
                }
            }
        }
        for file in std::mem::take(&mut self.to_remove) {
            if let Err(error) = file.remove(storage, writer) {
                result = Err(error);
                self.to_remove.push(file);
            }
        }
        files.note(Subject::SavedGames, NOT_SAVED, result);
    }

    /// Whether this copy knows better than the file of this name: it plays that game, has moves of
    /// it to write, or has ended it.
    fn has_newer_than(&self, name: &str) -> bool {
        self.playing.iter().chain(&self.kept).any(|save| save.name() == Some(name))
            || self.to_remove.iter().any(|file| file.name == name)
    }

    /// An earlier release that was killed while it moved games between slots left one in two files.
    fn add_unless_repeated(&mut self, save: Save) {
        match save.file {
            Some(file) if self.kept.iter().any(|kept| kept.has_bytes(&file.bytes)) => {
                self.to_remove.push(file);
            }
            _ => self.kept.push(save),
        }
    }

    fn update_playing(&mut self, mut game: SavedGame) -> &Save {
        // It must come first even if the clock is early, or has not moved since the last game.
        if let Some(latest) = self.kept().map(|kept| kept.played_at).max() {
            game.played_at = game.played_at.max(latest.saturating_add(1));
        }
        let file = self.playing.take().and_then(|save| save.file);
        self.playing.insert(Save { game, file, needs_writing: !self.is_too_large })
    }

    /// `result` is `None` if the job was dropped before it ran.
    fn end_autosave(&mut self, files: &Files, result: Option<Result<SaveFile>>) {
        self.autosave = None;
        let result = result.unwrap_or_else(|| Err(anyhow!("the write could not be started")));
        let file = files.note(Subject::SavedGames, NOT_SAVED, result);
        if let (Some(file), Some(save)) = (file, &mut self.playing) {
            save.mark_written(file);
        }
    }
}
