//! Writing over a file without the risk of losing it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// As [`fs::write`], but a file that is already there stays whole if the write fails.
///
/// The new file is written beside the old one, with its permissions, and then renamed over it. A
/// symbolic link is followed, and stays a link.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !has_content(path) {
        // There is nothing to lose, and a pipe or a device such as /dev/stdout cannot be renamed.
        return fs::write(path, bytes);
    }
    let path = path.canonicalize()?;
    // Opening it for writing refuses a read-only file, which a rename would not.
    let old = OpenOptions::new().write(true).open(&path)?.metadata()?;
    let folder = path.parent().expect("a file lies in a folder");

    let mut draft = NamedTempFile::new_in(folder)?;
    let file = draft.as_file_mut();
    file.write_all(bytes)?;
    file.set_permissions(old.permissions())?;
    file.sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Whether `path` leads to an ordinary file that is not empty.
pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
