//! The player's own levels and rule files. They are written only when asked, so a fault is given to
//! the caller and nothing is tried again.

use super::{
    Profile,
    files::Subject,
    game_file::{FileKind, GameFile},
};
use crate::text;
use anyhow::{Result, bail, ensure};

/// How many files may share a name, and differ only by a number after it.
const MOST_NAMESAKES: usize = 10_000;

/// What the title of a rescued level begins with.
pub const UNSAVED: &str = "Unsaved: ";

impl Profile {
    /// Whether a level was rescued, and has been neither saved nor deleted since.
    pub fn has_rescued_level(&self) -> bool {
        let folder = FileKind::Level.folder();
        let prefix = format!("{folder}/{}", text::file_stem(UNSAVED));
        let names = self.files.storage.list(folder);
        let copies = names.iter().filter(|name| name.starts_with(&prefix));
        let mut contents = copies.filter_map(|name| self.read_own_file(name));
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(&format!("; {UNSAVED}")))
    }

    /// Levels and then rule files, by name. One that cannot be read gets a notice.
    pub fn own_files(&self) -> Vec<GameFile> {
        let mut files = Vec::new();
        for kind in FileKind::ALL {
            let mut names = self.files.storage.list(kind.folder());
            names.retain(|name| kind.has_file(name));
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
        let Some(name) = &file.name else {
            return self.add_own_file(file, &text::file_stem(title));
        };
        self.files.storage.lock()?.replace(name, &file.bytes)?;
        Ok(name.clone())
    }

    /// Removes a file, unless something else has changed it since it was read.
    pub fn remove_own_file(&self, file: &GameFile) -> Result<()> {
        let Some(name) = &file.name else { return Ok(()) };
        let writer = self.files.storage.lock()?;
        if let Some(bytes) = self.files.storage.read(name)? {
            ensure!(bytes == file.bytes, "something else has changed it meanwhile");
            writer.remove(name)?;
        }
        Ok(())
    }

    /// Keeps a copy of a level that has unsaved changes, and gives that copy. It takes the place of
    /// an `earlier` copy, unless another window has saved a level there. A failure is a notice.
    pub fn rescue_level(
        &self,
        text: String,
        title: &str,
        earlier: Option<&GameFile>,
    ) -> Option<GameFile> {
        let mut copy = GameFile::new(FileKind::Level, text);
        if let Some(GameFile { name: Some(name), bytes, .. }) = earlier
            && self.read_own_file(name).as_ref() == Some(bytes)
        {
            copy.name = Some(name.clone());
        }
        let written = self.write_own_file(&copy, title);
        let lead = "The level's unsaved changes could not be kept";
        copy.name = Some(self.files.note(Subject::Rescue, lead, written)?);
        Some(copy)
    }

    /// The level needs no copy any more, since it has been saved or discarded.
    pub fn end_rescue(&self, copy: Option<GameFile>) {
        self.files.withdraw(&Subject::Rescue);
        if let Some(copy) = copy {
            // At worst, a copy is left that the player can delete.
            let _ = self.remove_own_file(&copy);
        }
    }

    /// Writes a file as `stem`, or as `stem-2` and so on if a different file has that name.
    pub(super) fn add_own_file(&self, file: &GameFile, stem: &str) -> Result<String> {
        let storage = &self.files.storage;
        let writer = storage.lock()?;
        for number in 1..MOST_NAMESAKES {
            let stem = text::numbered(stem, number);
            let name = format!("{}/{stem}.{}", file.kind.folder(), file.kind.extension());
            let is_free_or_equal = match storage.read(&name) {
                Ok(Some(bytes)) => bytes == file.bytes,
                Ok(None) => true,
                Err(_) => false,
            };
            if is_free_or_equal {
                writer.replace(&name, &file.bytes)?;
                return Ok(name);
            }
        }
        bail!("every name for it is taken")
    }
}
