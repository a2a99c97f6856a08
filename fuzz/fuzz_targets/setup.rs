#![no_main]

#[path = "../../crates/snake-core/tests/hostile/extreme.rs"]
mod extreme;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_accepted = extreme::play(bytes);
    snake_fuzz::count(is_accepted);
});
