#![no_main]

use snake_app::profile::{Backup, MemoryStorage, Profile, Writer};

/// Offers the bytes as one file of the data folder. Says whether they were taken.
fn as_file(name: &str, bytes: &[u8]) -> bool {
    let storage = MemoryStorage::default();
    storage.replace(name, bytes).unwrap();
    let is_read = Profile::open(storage.clone()).notices().is_empty();
    if is_read {
        snake_fuzz::press_keys(&mut snake_fuzz::app(storage), bytes);
    }
    is_read
}

/// Offers the bytes as a backup. Says whether they were taken.
fn as_backup(bytes: &[u8]) -> bool {
    let Ok(backup) = Backup::from_bytes(bytes) else { return false };
    let mut profile = Profile::open(MemoryStorage::default());
    profile.restore(&backup).unwrap();
    Backup::from_bytes(&profile.to_backup().unwrap()).unwrap();
    true
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut is_taken = as_backup(bytes);
    for name in ["settings.json", "scores.json", "progress.json", "continue.save"] {
        is_taken |= as_file(name, bytes);
    }
    snake_fuzz::count(is_taken);
});
