//! Replays with bad lists of turns, and updates that no server sent.

use crate::{count_accepted, mutations, small_or_any};
use proptest::collection::vec;
use serde_json::json;
use snake_core::{
    Counter, Direction, Edit, EditError, Game, Input, Piece, Playback, Recorder, Replay, Setup,
    Start, Turn,
};

/// Two ticks, with edits before and between them.
fn busy(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    turn.apply(Edit::PlacePieceAtRandom { piece: Piece::flat('k') })?;
    turn.step_all(inputs);
    let value = turn.roll(6)? as i32;
    turn.apply(Edit::SetCounter { counter: Counter::new("luck"), value })?;
    turn.apply(Edit::Join { start: Start::random_safe(5, Direction::Up).cells(2) })?;
    turn.step_all(inputs);
    Ok(())
}

fn server() -> Recorder {
    let mut recorder = Recorder::new(Game::new(&Setup::classic().endless(true), 0).unwrap());
    for _ in 0..3 {
        recorder.play(&busy, &[]).unwrap();
    }
    recorder
}

#[test]
fn any_lists_of_turns_are_refused_or_play_and_rewind() {
    let accepts = |bytes: &[u8]| {
        let server = server();
        let extreme = |&byte: &u8| if byte == 12 { u64::MAX } else { u64::from(byte) };
        let numbers = Vec::from_iter(bytes.iter().map(extreme));
        let (ticks, edits) = numbers.split_at(numbers.len() / 2);
        let mut stored = serde_json::to_value(server.to_replay()).unwrap();
        stored["recording"]["ticks_inside_turns"] = json!(ticks);
        stored["recording"]["edits_opening_turns"] = json!(edits);
        let Ok(replay) = serde_json::from_value::<Replay>(stored) else { return false };

        let mut playback = Playback::new(replay.clone()).unwrap();
        let mut resumed = Recorder::resume(replay).unwrap();
        assert_eq!(resumed.game(), server.game());
        for turns in (0..resumed.turns()).rev() {
            resumed.rewind(turns);
            playback.seek(turns);
            assert_eq!(resumed.to_replay().verify().as_ref(), Ok(playback.game()));
        }
        true
    };
    assert!(count_accepted(400, vec(0..13u8, 0..6), accepts) > 40);
}

#[test]
fn a_mutated_update_is_refused_or_leads_to_the_servers_game() {
    let accepts = |bytes: &[u8]| {
        let server = server();
        let before = server.to_replay().start().client_copy();
        let mut client = before.clone();
        let Ok(update) = postcard::from_bytes(bytes) else { return false };
        let is_accepted = client.catch_up(&update).is_ok();
        assert_eq!(client, if is_accepted { server.game().client_copy() } else { before });
        is_accepted
    };
    let sent = postcard::to_allocvec(&server().take_update()).unwrap();
    assert!(count_accepted(1_000, mutations(&sent, small_or_any()), accepts) > 20);
}
