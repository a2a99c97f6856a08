//! Checking the site's folder before it is served.

use std::{fs, io, path::Path};

pub fn check(folder: &Path) -> io::Result<()> {
    if !folder.join("index.html").is_file() {
        return Err(io::Error::other(format!("{folder:?} is no site: it has no index.html")));
    }
    check_links(folder, &folder.canonicalize()?)
}

/// The library that serves the files refuses `..` in a path, but it follows symbolic links.
fn check_links(folder: &Path, site: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            check_links(&path, site)?;
        } else if !path.canonicalize().is_ok_and(|target| target.starts_with(site)) {
            return Err(io::Error::other(format!("{path:?} is a link that leaves the site")));
        }
    }
    Ok(())
}
