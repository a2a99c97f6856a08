#![no_main]

use snake_app::profile::{MemoryStorage, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = ["settings.json", "scores.json", "progress.json", "continue.save"].map(|name| {
        let storage = MemoryStorage::default();
        storage.replace(name, bytes).unwrap();
        let mut app = snake_fuzz::app(storage);
        let is_read = app.profile().notices().is_empty();
        if is_read {
            snake_fuzz::press_keys(&mut app, bytes);
        }
        is_read
    });
    snake_fuzz::count(read.contains(&true));
});
