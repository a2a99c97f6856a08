//! Writing over a file without the risk of losing it.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// As [`fs::write`], but a file that is already there stays whole if the write fails.
///
/// The new file is written beside the old one, and then renamed over it. On Unix it keeps the old
/// one's permissions. A symbolic link is followed, and stays a link.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !has_content(path) {
        // There is nothing to lose, and a pipe or a device such as /dev/stdout cannot be renamed.
        return fs::write(path, bytes);
    }
    // Opening it for writing refuses a read-only file, which a rename would not.
    OpenOptions::new().write(true).open(path)?;
    let mut file = AtomicWriteFile::open(path.canonicalize()?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Whether `path` leads to an ordinary file that is not empty.
pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
