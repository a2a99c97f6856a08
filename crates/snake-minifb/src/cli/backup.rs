//! `snake backup` and `snake restore`.

use super::input::read;
use crate::{
    folder::{Folder, OwnFile, read_capped},
    terminal::print,
};
use anyhow::{Context, Result, ensure};
use snake_app::{
    editor::LevelFile,
    profile::{Backup, Profile},
};
use std::path::Path;

/// Writes all that the data folder holds into one file. It replaces no file but an earlier backup.
pub fn backup(folder: Folder, file: &Path) -> Result<()> {
    let name = file.display();
    if file.exists() {
        let old = read_capped(file).with_context(|| name.to_string())?;
        let may_replace = old.is_empty() || Backup::is_backup(&old);
        ensure!(may_replace, "{name} is not a backup, so it is left as it is");
    }
    let bytes = Profile::open(folder).to_backup()?;
    OwnFile(file.into()).write(&bytes).with_context(|| name.to_string())?;
    print("The backup is written.")
}

/// Adds what a backup holds to the data folder.
pub fn restore(folder: Folder, file: &Path) -> Result<()> {
    let backup = read(file, Backup::from_bytes)?;
    Profile::open(folder).restore(&backup).context("the backup is not all restored")?;
    print("The backup is restored.")
}
