//! `snake backup` and `snake restore`.

use super::input::read;
use crate::{
    folder::{Folder, OwnFile},
    terminal::print,
};
use anyhow::{Context, Result, ensure};
use snake_app::{
    editor::LevelFile,
    profile::{Backup, Profile},
};
use std::path::Path;

/// Writes all that the data folder holds into a new file. It replaces none, since even an earlier
/// backup may hold what this folder lacks.
pub fn backup(folder: Folder, file: &Path) -> Result<()> {
    let name = file.display();
    ensure!(!file.exists(), "{name} exists already: move it away, or give another name");
    let path = folder.0.as_ref().context("there is no home folder, so give --data-dir")?;
    ensure!(path.is_dir(), "there is nothing to back up: {} is no folder", path.display());

    let bytes = Profile::open(folder).to_backup()?;
    let contents = Backup::from_bytes(&bytes)?.contents();
    OwnFile(file.into()).write(&bytes).with_context(|| name.to_string())?;
    print(&format!("The backup is written. It holds {contents}."))
}

/// Adds what a backup holds to the data folder.
pub fn restore(folder: Folder, file: &Path) -> Result<()> {
    let backup = read(file, Backup::from_bytes)?;
    Profile::open(folder).restore(&backup).context("the backup is not all restored")?;
    print(&format!("The backup is restored. It held {}.", backup.contents()))
}
