#![no_main]

use snake_core::{Recorder, Replay};

/// Plays on from the replay's end, if it verifies. Says whether it does.
fn resume(replay: Replay, moves: &[u8]) -> bool {
    let Ok(mut recorder) = Recorder::resume(replay) else { return false };
    snake_fuzz::play(recorder.game().clone(), moves);
    recorder.rewind(recorder.turns() / 2);
    assert_eq!(recorder.to_replay().verify().as_ref(), Ok(recorder.game()));
    true
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut is_accepted = false;
    if let Ok(replay) = Replay::from_bytes(bytes) {
        is_accepted |= resume(replay, bytes);
    }
    if let Ok(replay) = postcard::from_bytes(snake_fuzz::inside_file(bytes)) {
        is_accepted |= resume(replay, bytes);
    }
    snake_fuzz::count(is_accepted);
});
