//! Reading the files that a command line names.

use crate::folder::read_capped;
use anyhow::{Context, Result};
use std::path::Path;

/// Reads and parses a file, and names it in any error.
pub fn read<T>(file: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let name = || file.display().to_string();
    let bytes = read_capped(file).with_context(name)?;
    parse(&bytes).with_context(name)
}
