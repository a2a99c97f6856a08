//! The game that is being played and those that are kept for later, and when they are written.

use super::{
    SavedGame, Storage, Writer,
    files::{Files, Subject},
    save_slots::{Bytes, SLOTS, Update},
};
use anyhow::{Result, anyhow};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

struct Save {
    game: SavedGame,
    /// What its slot holds, if it has one.
    stored: Option<Bytes>,
    is_unsaved: bool,
}

#[derive(Default)]
pub struct Saves {
    /// The latest first.
    kept: Vec<Save>,
    playing: Option<Save>,
    /// Whether the game being played can be kept in memory only.
    is_too_large: bool,
    to_remove: Vec<Bytes>,
    /// The result of a write that is under way. Nothing above changes until it has come.
    writing: Option<Receiver<Result<Vec<Bytes>>>>,
}

impl Saves {
    pub fn kept(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.kept.iter().map(|save| &save.game)
    }

    pub fn is_saved(&mut self, files: &Files) -> bool {
        self.wait(files);
        self.unsaved().next().is_none() && self.to_remove.is_empty()
    }

    /// Takes up what the slots hold, after any game that is too large for one.
    pub fn refresh(&mut self, files: &Files) {
        if !self.is_saved(files) {
            return;
        }
        let mut held = Vec::from_iter(self.kept.extract_if(.., |save| save.stored.is_some()));
        for slot in SLOTS {
            let decode = |bytes: &[u8]| {
                let stored = Some(bytes.into());
                match held.iter().position(|save| save.stored == stored) {
                    Some(index) => Ok(held.swap_remove(index)),
                    None => Ok(Save { game: SavedGame::decode(bytes)?, stored, is_unsaved: false }),
                }
            };
            self.kept.extend(files.read(slot, decode).ok().flatten());
        }
        // A kill in the midst of a move leaves a game in two slots.
        self.kept.dedup_by(|one, other| one.stored.is_some() && one.stored == other.stored);
    }

    /// A new game begins. If it could never be saved, the player is told now.
    pub fn begin(&mut self, files: &Files, game: &SavedGame) {
        let lead = "This game is too large to save, or to keep as a replay";
        self.is_too_large = files.note(Subject::GameSize, lead, game.encode()).is_none();
    }

    /// A kept game becomes the one being played, and the latest.
    pub fn resume(&mut self, files: &Files, index: usize) -> Option<SavedGame> {
        self.wait(files);
        let mut save = (index < self.kept.len()).then(|| self.kept.remove(index))?;
        if let Some(old) = save.stored.take_if(|_| index > 0) {
            self.to_remove.push(old);
            save.is_unsaved = true;
        }
        let game = self.playing.insert(save).game.clone();
        self.begin(files, &game);
        Some(game)
    }

    /// Starts to write the game being played, unless a write is under way. Says whether it is done
    /// with, so that the caller can try again.
    pub fn autosave(&mut self, files: &Files, game: impl FnOnce() -> SavedGame) -> bool {
        match self.writing.as_ref().map(Receiver::try_recv) {
            _ if self.is_too_large => return true,
            Some(Err(TryRecvError::Empty)) => return false,
            Some(result) => self.finish(files, result.ok()),
            None => {}
        }
        self.set_playing(game());
        let (update, (result, inbox)) = (self.update(), channel());
        let write = |storage: &dyn Storage| update.write(storage, &*storage.lock()?);
        files.storage.start(Box::new(move |storage| _ = result.send(write(storage))));
        self.writing = Some(inbox);
        true
    }

    /// The player leaves the game, and it is kept beside the others.
    pub fn leave(&mut self, files: &Files, game: SavedGame) {
        self.wait(files);
        self.set_playing(game);
        self.kept.splice(..0, self.playing.take());
    }

    /// The game being played is over, and is not to be continued. Says whether there was one.
    pub fn forget(&mut self, files: &Files) -> bool {
        self.wait(files);
        let Some(save) = self.playing.take() else { return false };
        self.to_remove.extend(save.stored);
        true
    }

    pub fn save(&mut self, files: &Files, writer: &dyn Writer) {
        if !self.is_saved(files) {
            self.finish(files, Some(self.update().write(&*files.storage, writer)));
        }
    }

    fn set_playing(&mut self, game: SavedGame) {
        let stored = self.playing.take().and_then(|save| save.stored);
        self.playing = Some(Save { game, stored, is_unsaved: !self.is_too_large });
    }

    /// The oldest first, as each new one goes on top.
    fn unsaved(&self) -> impl Iterator<Item = &Save> {
        self.kept.iter().rev().chain(&self.playing).filter(|save| save.is_unsaved)
    }

    fn update(&self) -> Update {
        Update {
            games: self.unsaved().map(|save| (save.game.clone(), save.stored.clone())).collect(),
            to_remove: self.to_remove.clone(),
            known: self.kept.first().and_then(|save| save.stored.clone()),
        }
    }

    fn wait(&mut self, files: &Files) {
        if let Some(inbox) = &self.writing {
            self.finish(files, inbox.recv().ok());
        }
    }

    /// `None` is a job that was dropped.
    fn finish(&mut self, files: &Files, result: Option<Result<Vec<Bytes>>>) {
        self.writing = None;
        let result = result.unwrap_or_else(|| Err(anyhow!("the write could not be started")));
        let Some(written) = files.note_write(SLOTS[0], result) else { return };
        let saves = self.kept.iter_mut().rev().chain(&mut self.playing);
        for (save, bytes) in saves.filter(|save| save.is_unsaved).zip(written) {
            (save.stored, save.is_unsaved) = (Some(bytes), false);
        }
        self.to_remove.clear();
    }
}
