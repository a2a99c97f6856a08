//! Reading with a cap, and writing atomically under a lock.

use snake_core::MAX_FILE_BYTES;
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

const LOCK: &str = "lock";
/// One name is enough under the lock, and kills then leave no litter.
const DRAFT: &str = "draft.tmp";

pub fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// The sole right to write in a data folder, among all running copies, until it is dropped.
pub struct Writer {
    folder: PathBuf,
    _lock: File,
}

impl Writer {
    /// Gives up after some seconds, so that a copy which was stopped in a write hangs no other.
    pub fn lock(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
        for _ in 0..5000 {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { folder: folder.into(), _lock: lock }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game holds the lock"))
    }

    /// An old lock file opens even in a folder that has since become read-only.
    pub fn probe(&self) -> io::Result<()> {
        File::create(self.folder.join(DRAFT))?;
        self.remove(DRAFT)
    }

    /// A reader, or a kill at any moment, finds the whole old file or the whole new one.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (draft, target) = (self.folder.join(DRAFT), self.folder.join(name));
        fs::create_dir_all(target.parent().unwrap_or(&self.folder))?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, target)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }
}
