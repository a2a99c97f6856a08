//! The player's own levels and rule files. They are written only when asked, so a fault is given to
//! the caller and nothing is tried again.

use super::Profile;
use crate::text;
use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Rules,
}

impl FileKind {
    fn folder(self) -> &'static str {
        ["levels", "rules"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["txt", "toml"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub kind: FileKind,
    pub bytes: Vec<u8>,
    /// In the storage, if it is kept there.
    pub name: Option<String>,
}

impl GameFile {
    pub fn new(kind: FileKind, bytes: impl Into<Vec<u8>>) -> Self {
        Self { kind, bytes: bytes.into(), name: None }
    }

    /// Without its folder.
    pub fn file_name(&self) -> &str {
        self.name.as_deref().and_then(|name| name.rsplit('/').next()).unwrap_or_default()
    }
}

impl Profile {
    /// Levels and then rule files, by name. One that cannot be read gets a notice.
    pub fn own_files(&self) -> Vec<GameFile> {
        let mut files = Vec::new();
        for kind in [FileKind::Level, FileKind::Rules] {
            let mut names = self.files.storage.list(kind.folder());
            let ending = format!(".{}", kind.extension());
            names.retain(|name| name.to_lowercase().ends_with(&ending) && !name.contains("/."));
            names.sort_unstable();
            for name in names {
                if let Some(bytes) = self.read_own_file(&name) {
                    files.push(GameFile { kind, bytes, name: Some(name) });
                }
            }
        }
        files
    }

    pub fn read_own_file(&self, name: &str) -> Option<Vec<u8>> {
        self.files.read(name, |bytes| Ok(bytes.to_vec())).ok()?
    }

    /// Gives the file's name. One that has none is named after `title`, and replaces no other file.
    pub fn write_own_file(&self, file: &GameFile, title: &str) -> Result<String> {
        let storage = &self.files.storage;
        let writer = storage.lock()?;
        let (folder, stem) = (file.kind.folder(), text::file_stem(title));
        let suffixes = [String::new()].into_iter().chain((2..10_000).map(|n| format!("-{n}")));
        let mut names = suffixes.map(|n| format!("{folder}/{stem}{n}.{}", file.kind.extension()));
        let is_free_or_equal = |name: &String| {
            storage.read(name).is_ok_and(|old| old.is_none_or(|old| old == file.bytes))
        };
        let name = file.name.clone().or_else(|| names.find(is_free_or_equal));
        let name = name.context("every name for it is taken")?;
        writer.replace(&name, &file.bytes)?;
        Ok(name)
    }

    pub fn remove_own_file(&self, name: &str) -> Result<()> {
        Ok(self.files.storage.lock()?.remove(name)?)
    }
}
