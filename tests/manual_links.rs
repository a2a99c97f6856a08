//! Every link between the project's pages leads to a file, and to a heading in it.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn pages_under(folder: &Path, pages: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages_under(&path, pages);
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// A heading's anchor, as code hosts make it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|symbol: char| !symbol.is_alphanumeric() && !"-_".contains(symbol), "")
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    let is_wanted = |line: &str| line.starts_with('#') && anchor(line) == wanted;
    target.exists() && (wanted.is_empty() || prose(&target).lines().any(is_wanted))
}

#[test]
fn every_link_leads_somewhere() {
    let mut pages = vec![PathBuf::from("README.md")];
    pages_under(Path::new("docs"), &mut pages);
    let mut broken = Vec::new();
    for page in &pages {
        for after_bracket in prose(page).split("](").skip(1) {
            let link = after_bracket.split(')').next().unwrap();
            if !link.contains("://") && !leads_somewhere(page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
