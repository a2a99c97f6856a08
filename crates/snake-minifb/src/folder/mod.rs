//! The data folder: reading with a cap, and writing atomically under a lock.

#[cfg(test)]
mod tests;

use crate::terminal::report;
use snake_app::{
    editor::LevelFile,
    profile::{Job, Storage, Writer},
};
use snake_core::MAX_FILE_BYTES;
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

const LOCK: &str = "lock";
const LOCK_TIMEOUT_MILLIS: u32 = 5000;
/// One name is enough under the lock, and kills then leave no litter.
const DRAFT: &str = "draft.tmp";

/// Reads a file, but never much more of it than the largest that the game takes.
pub fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// A file that the player named.
pub struct OwnFile(pub PathBuf);

impl LevelFile for OwnFile {
    fn name(&self) -> String {
        self.0.display().to_string()
    }

    fn read(&self) -> Option<Vec<u8>> {
        read_capped(&self.0).ok()
    }

    /// It is written whole or not at all. A link to it and its permissions stay.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let target = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
        let permissions = fs::metadata(&target).ok().map(|file| file.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let draft = target.with_added_extension(format!("{}.tmp", std::process::id()));
        if let Err(error) = write_through(&draft, &target, bytes) {
            // The draft may never have been made.
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        match permissions {
            Some(permissions) => fs::set_permissions(&target, permissions),
            None => Ok(()),
        }
    }
}

/// Writes the draft to the disk, and then gives it the name of the target.
fn write_through(draft: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, target)
}

/// The data folder. Its path is `None` where the system has no home folder.
#[derive(Clone)]
pub struct Folder(pub Option<PathBuf>);

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        let Some(folder) = &self.0 else { return Ok(None) };
        match read_capped(&folder.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if absent.contains(&error.kind()) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn contains(&self, name: &str) -> bool {
        self.0.as_ref().is_some_and(|folder| folder.join(name).exists())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Some(root) = &self.0 else { return Vec::new() };
        let Ok(entries) = fs::read_dir(root.join(folder)) else { return Vec::new() };
        let mut names = Vec::new();
        for entry in entries.flatten() {
            if let Some(name) = entry.file_name().to_str()
                && entry.path().is_file()
            {
                names.push(format!("{folder}/{name}"));
            }
        }
        names
    }

    fn lock(&self) -> io::Result<Box<dyn Writer + '_>> {
        let no_home = || io::Error::other("there is no home folder, so give --data-dir");
        let folder = self.0.as_deref().ok_or_else(no_home)?;
        match LockedFolder::lock(folder) {
            Ok(locked) => Ok(Box::new(locked)),
            Err(error) => Err(io::Error::other(format!("{error} in {}", folder.display()))),
        }
    }

    fn start(&self, job: Job) {
        let folder = self.clone();
        // With no thread the job is dropped, which whoever waits for it notices.
        let _ = std::thread::Builder::new().spawn(move || job(&folder));
    }

    fn report(&self, notice: &str, file: Option<&str>) {
        match (&self.0, file) {
            (Some(folder), Some(_)) => report(format_args!("{notice} (in {})", folder.display())),
            _ => report(notice),
        }
    }
}

struct LockedFolder<'a> {
    folder: &'a Path,
    _lock: File,
}

impl<'a> LockedFolder<'a> {
    /// Gives up after some seconds, so that a copy which was stopped in a write hangs no other.
    fn lock(folder: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
        for _ in 0..LOCK_TIMEOUT_MILLIS {
            match lock.try_lock() {
                Ok(()) => return Self { folder, _lock: lock }.if_writable(),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game holds the lock"))
    }

    /// An old lock file opens even in a folder that has since become read-only.
    fn if_writable(self) -> io::Result<Self> {
        File::create(self.folder.join(DRAFT))?;
        self.remove(DRAFT)?;
        Ok(self)
    }
}

impl Writer for LockedFolder<'_> {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.folder.join(DRAFT);
        let target = self.folder.join(name);
        fs::create_dir_all(target.parent().unwrap_or(self.folder))?;
        write_through(&draft, &target, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }
}
