#![no_main]

use snake_app::profile::{MemoryStorage, Profile, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = ["settings.json", "scores.json", "progress.json", "continue.save"].map(|name| {
        let storage = MemoryStorage::default();
        storage.replace(name, bytes).unwrap();
        let is_read = Profile::open(storage.clone()).notices().is_empty();
        if is_read {
            snake_fuzz::press_keys(&mut snake_fuzz::app(storage), bytes);
        }
        is_read
    });
    snake_fuzz::count(read.contains(&true));
});
