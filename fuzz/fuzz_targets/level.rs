#![no_main]

use snake_core::Mode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let as_level = text.parse().and_then(|level| Mode::default().with_level(&level));
    let as_rule_file = Mode::from_toml(text);
    let mut is_accepted = false;
    if let Ok(mode) = as_level {
        is_accepted |= snake_fuzz::play_setup(&mode.setup, text.as_bytes());
    }
    if let Ok(mode) = as_rule_file {
        is_accepted |= snake_fuzz::play_setup(&mode.setup, text.as_bytes());
    }
    snake_fuzz::count(is_accepted);
});
