#![no_main]

use snake_app::{
    catalog::OwnGame,
    link::Link,
    profile::{FileKind, GameFile, MemoryStorage},
};
use snake_core::Replay;

/// The length of the mark that a replay file begins with.
const MAGIC_BYTES: usize = 8;

/// The input's own lines, and links made round it. A checksum stops nearly every change to a link, so
/// only the made ones get far.
fn fragments(bytes: &[u8]) -> Vec<String> {
    let mut links = vec![
        Link::Game(GameFile::new(FileKind::Level, bytes)),
        Link::Game(GameFile::new(FileKind::Rules, bytes)),
    ];
    if let Ok(replay) = postcard::from_bytes(bytes.get(MAGIC_BYTES..).unwrap_or_default()) {
        links.extend(Link::of_replay(&replay));
    }
    let mut fragments: Vec<String> = links.iter().flat_map(Link::to_fragment).collect();
    fragments.extend(String::from_utf8_lossy(bytes).lines().map(String::from));
    fragments
}

/// An app is slow to make, so only links that parse reach one.
fn parses(fragment: &str) -> bool {
    Link::from_fragment(fragment).is_ok_and(|link| match link {
        Link::Replay(bytes) => <Replay>::from_bytes(&bytes).is_ok(),
        Link::Game(file) => OwnGame::mode_of(&file).is_ok(),
    })
}

/// Opens a link, and presses keys on what it shows. Says whether it opened.
fn play(fragment: &str, keys: &[u8]) -> bool {
    let mut app = snake_fuzz::app(MemoryStorage::default());
    app.open_link(fragment);
    let is_refusal = |label: &str| label.contains("cannot be opened");
    let is_open = !app.page().iter().filter_map(|widget| widget.label()).any(is_refusal);
    if is_open {
        snake_fuzz::press_keys(&mut app, keys);
    }
    is_open
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut has_played = false;
    for fragment in fragments(bytes) {
        if parses(&fragment) {
            has_played |= play(&fragment, bytes);
        }
    }
    snake_fuzz::count(has_played);
});
