//! The data folder's one policy: a fault becomes a notice, and what cannot be read is left alone.

use super::{
    folder::{Writer, read_capped},
    format::{Document, Stored},
};
use anyhow::Result;
use std::{io::ErrorKind, path::PathBuf};

pub struct Disk {
    folder: Option<PathBuf>,
    writable: bool,
    /// Each with the file that it is about, or an empty name for the folder.
    notices: Vec<(String, String)>,
}

/// A file that is there but cannot be used. It has been reported.
pub struct Unreadable;

impl Disk {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let fault = match &folder {
            None => Some("there is no home folder, so give --data-dir".into()),
            Some(path) => Writer::lock(path)
                .and_then(|writer| writer.probe())
                .err()
                .filter(|error| error.kind() != ErrorKind::TimedOut)
                .map(|error| format!("{error} in {}", path.display())),
        };
        let mut disk = Self { folder, writable: fault.is_none(), notices: Vec::new() };
        if let Some(fault) = fault {
            disk.notify("", format!("Nothing is being saved: {fault}"));
        }
        disk
    }

    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|(_, notice)| notice.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(name).exists())
    }

    pub fn read<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Unreadable> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        let content = match read_capped(&folder.join(name)) {
            Err(error) if absent.contains(&error.kind()) => return Ok(None),
            bytes => bytes.map_err(Into::into).and_then(|bytes| T::decode(&bytes)),
        };
        content.map(Some).map_err(|error| {
            self.notify(name, format!("{name} is kept as it is, and not used or saved: {error:#}"));
            Unreadable
        })
    }

    pub fn lock(&mut self) -> Option<Writer> {
        let writer = Writer::lock(self.folder.as_ref().filter(|_| self.writable)?);
        self.note_write("", "Nothing is being saved", writer.map_err(Into::into))
    }

    /// Replaces a file, unless the old one is damaged or from a later release.
    pub fn write<T: Stored>(&mut self, writer: Option<&Writer>, name: &str, content: &T) -> bool {
        let Some(writer) = writer.filter(|_| self.read::<T>(name).is_ok()) else { return false };
        let written = content.encode().and_then(|bytes| Ok(writer.replace(name, &bytes)?));
        self.note_write(name, &format!("{name} is not being saved"), written).is_some()
    }

    /// Takes up what another running copy may have written.
    pub fn refresh<D: Document>(&mut self, held: &mut D) {
        if let Ok(Some(fresh)) = self.read(D::FILE) {
            *held = fresh;
        }
    }

    /// Changes a document in memory and, where it can, on disk. Says whether the disk has it.
    pub fn change<D: Document>(
        &mut self,
        writer: Option<&Writer>,
        held: &mut D,
        change: impl FnOnce(&mut D),
    ) -> bool {
        if writer.is_some() {
            self.refresh(held);
        }
        let before = held.clone();
        change(held);
        *held != before && self.write(writer, D::FILE, held)
    }

    /// Whether the disk lags behind memory, so that reading it again would lose this run's changes.
    pub fn is_behind(&self) -> bool {
        self.notices.iter().any(|(subject, _)| subject.is_empty())
    }

    pub fn notify(&mut self, subject: &str, notice: String) {
        if self.notices.iter().all(|(old, _)| old != subject) {
            let folder = self.folder.as_ref().filter(|_| !subject.is_empty());
            let place = folder.map(|folder| format!(" (in {})", folder.display()));
            crate::report(format_args!("{notice}{}", place.unwrap_or_default()));
            self.notices.push((subject.into(), notice));
        }
    }

    /// A success withdraws the notice of an earlier failure.
    fn note_write<T>(&mut self, subject: &str, lead: &str, result: Result<T>) -> Option<T> {
        match &result {
            Ok(_) => self.notices.retain(|(old, _)| old != subject),
            Err(error) => self.notify(subject, format!("{lead}: {error:#}")),
        }
        result.ok()
    }
}
