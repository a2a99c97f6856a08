//! The one policy for files: a fault becomes a notice, and what cannot be read is left alone.

use super::storage::{Storage, Writer};
use anyhow::{Error, Result};
use snake_core::printable;
use std::{cell::RefCell, io};

const LONGEST_NOTICE: usize = 400;

/// What a notice is about. Each subject has one notice at most.
#[derive(Clone, PartialEq)]
pub enum Subject {
    /// Nothing at all can be written.
    Storage,
    UnreadableFile(String),
    UnwrittenFile(String),
    /// A game could not be saved, or its file could not be removed.
    SavedGames,
    /// The game in play is too large to save.
    GameSize,
    /// The board in play has something that its player should know.
    Board,
    /// The editor's unsaved changes could not be copied.
    Rescue,
}

#[derive(Clone)]
pub struct Notice {
    pub subject: Subject,
    /// With the name of any file, and the cause.
    pub text: String,
    /// Whether the cause is that the storage has no room.
    pub is_for_lack_of_room: bool,
}

/// A file that is there but cannot be used. It has been reported.
pub struct Unreadable;

pub struct Files {
    pub storage: Box<dyn Storage>,
    /// In a cell, so that a fault can be noted while a writer borrows the storage.
    notices: RefCell<Vec<Notice>>,
}

impl Files {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let files = Self { storage, notices: RefCell::default() };
        // Taking the lock once gives a notice now if nothing can be written.
        files.lock();
        files
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.notices.borrow().clone()
    }

    /// Reads and decodes a file. It gives `None` if there is no such file.
    pub fn read<T>(
        &self,
        name: &str,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Option<T>, Unreadable> {
        let content = match self.storage.read(name) {
            Ok(Some(bytes)) => decode(&bytes).map(Some),
            Ok(None) => Ok(None),
            Err(error) => Err(error.into()),
        };
        let lead = format!("{name} is kept as it is, and not used or saved");
        self.note(Subject::UnreadableFile(name.into()), &lead, content).ok_or(Unreadable)
    }

    pub fn lock(&self) -> Option<Box<dyn Writer + '_>> {
        let writer = self.storage.lock().map_err(Error::from);
        self.note(Subject::Storage, "Nothing is being saved", writer)
    }

    /// Says whether the file is written.
    pub fn write(&self, writer: &dyn Writer, name: &str, bytes: &[u8]) -> bool {
        let written = writer.replace(name, bytes).map_err(Error::from);
        self.note_write(name, written).is_some()
    }

    /// Notes how a step toward writing a file went.
    pub fn note_write<T>(&self, name: &str, result: Result<T>) -> Option<T> {
        let lead = format!("{name} is not being saved");
        self.note(Subject::UnwrittenFile(name.into()), &lead, result)
    }

    /// A failure becomes a notice that begins with `lead`, and a success withdraws that notice.
    pub fn note<T>(&self, subject: Subject, lead: &str, result: Result<T>) -> Option<T> {
        match &result {
            Ok(_) => self.withdraw(&subject),
            Err(error) => {
                let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
                let is_full =
                    matches!(kind, Some(io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded));
                self.add_notice(subject, &format!("{lead}: {error:#}"), is_full);
            }
        }
        result.ok()
    }

    pub fn notify(&self, subject: Subject, text: &str) {
        self.add_notice(subject, text, false);
    }

    fn add_notice(&self, subject: Subject, text: &str, is_for_lack_of_room: bool) {
        let mut notices = self.notices.borrow_mut();
        if notices.iter().any(|notice| notice.subject == subject) {
            return;
        }
        let text = printable(text, LONGEST_NOTICE);
        let file = match &subject {
            Subject::UnreadableFile(name) | Subject::UnwrittenFile(name) => Some(name.as_str()),
            _ => None,
        };
        self.storage.report(&text, file);
        notices.push(Notice { subject, text, is_for_lack_of_room });
    }

    pub fn withdraw(&self, subject: &Subject) {
        self.notices.borrow_mut().retain(|notice| notice.subject != *subject);
    }

    /// Withdraws the notices of unreadable files that the player has since moved away.
    pub fn forget_missing_files(&self) {
        self.notices.borrow_mut().retain(|notice| match &notice.subject {
            Subject::UnreadableFile(name) => self.storage.contains(name),
            _ => true,
        });
    }
}
