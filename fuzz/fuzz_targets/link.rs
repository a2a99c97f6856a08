#![no_main]

use snake_app::{
    catalog::OwnGame,
    link::Link,
    profile::{FileKind, GameFile, MemoryStorage},
};
use snake_core::Replay;

/// An app is slow to make, so only these reach one.
fn parses(fragment: &str) -> bool {
    Link::from_fragment(fragment).is_ok_and(|link| match link {
        Link::Replay(bytes) => <Replay>::from_bytes(&bytes).is_ok(),
        Link::Game(file) => OwnGame::mode_of(&file).is_ok(),
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Checksums stop every change to a link, so also make links round the bytes.
    let replay = postcard::from_bytes::<Replay>(bytes.get(8..).unwrap_or_default());
    let replay = replay.ok().and_then(|replay| replay.to_bytes().ok()).map(Link::Replay);
    let games = [FileKind::Level, FileKind::Rules].map(|it| Link::Game(GameFile::new(it, bytes)));
    let made = games.into_iter().chain(replay).flat_map(|link| link.to_fragment());
    let text = String::from_utf8_lossy(bytes);
    let fragments = made.chain(text.lines().map(String::from)).filter(|it| parses(it));
    let played = fragments.filter(|fragment| {
        let mut app = snake_fuzz::app(MemoryStorage::default());
        app.open_link(fragment);
        let is_refused = |label: &str| label.contains("cannot be opened");
        let is_open = !app.page().iter().filter_map(|widget| widget.label()).any(is_refused);
        if is_open {
            snake_fuzz::press_keys(&mut app, bytes);
        }
        is_open
    });
    snake_fuzz::count(played.count() > 0);
});
