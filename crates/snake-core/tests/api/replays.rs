use crate::{bare, eventful_recording, rule_files::full_mode, start, wander};
use serde_json::{Value, json};
use snake_core::{
    Direction::*, EditError, Event, Input, Mode, Playback, Pos, Recorder, Replay, ReplayError,
    Setup, Start,
};

#[test]
fn playback_gives_the_recorded_games_and_events_and_seeks_both_ways() {
    let mut recorder = Recorder::new(start(crate::everything()));
    let mut games = vec![recorder.game().clone()];
    let mut foods_eaten = vec![0];
    let mut events = Vec::new();
    for _ in 0..300 {
        let mut tick_events = recorder.step_all(&wander(recorder.game())).to_vec();
        let snake = recorder.game().first_snake().id();
        tick_events.extend(recorder.apply(snake_core::Edit::Score { snake, points: 1 }).unwrap());
        games.push(recorder.game().clone());
        foods_eaten.push(recorder.foods_eaten());
        events.push(tick_events);
    }
    let meals =
        events.concat().iter().filter(|event| matches!(event, Event::Ate { .. })).count() as u64;
    assert!(meals > 1 && meals == recorder.foods_eaten());

    let mut playback = Playback::new(recorder.to_replay()).unwrap();
    assert_eq!(playback.replay().start(), &games[0]);
    for recorded in &events {
        assert_eq!(playback.step(), Some(&recorded[..]));
    }
    assert_eq!(playback.step(), None);
    for (target, lands) in [(257, 257), (0, 0), (0, 0), (u64::MAX, 300), (299, 299)] {
        playback.seek(target);
        assert_eq!(playback.position(), lands);
        assert_eq!(playback.game(), &games[lands as usize]);
        assert_eq!(playback.foods_eaten(), foods_eaten[lands as usize]);
    }
}

/// An edit after the last tick, holds and a growing number of snakes are all in this one.
#[test]
fn a_resumed_recording_is_as_if_it_never_stopped() {
    let mut original = eventful_recording();
    let mut resumed = Recorder::resume(original.to_replay()).unwrap();
    for _ in 0..301 {
        let inputs = wander(original.game());
        assert_eq!(resumed.step_all(&inputs), original.step_all(&inputs));
        resumed = Recorder::resume(resumed.to_replay()).unwrap();
    }
    assert_eq!(resumed.to_replay(), original.to_replay());
    assert_eq!(resumed.foods_eaten(), original.foods_eaten());
}

fn changed(replay: &Replay, change: impl FnOnce(&mut Value)) -> serde_json::Result<Replay> {
    let mut stored = serde_json::to_value(replay).unwrap();
    change(&mut stored);
    serde_json::from_value(stored)
}

#[test]
fn stray_bits_after_the_last_input_do_not_reach_a_resumed_recording() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    recorder.step(Up);
    let padded = changed(&recorder.to_replay(), |replay| {
        replay["directions"] = json!([0b1111_1100, 0xFF]);
        replay["holds"] = json!([0b1111_1110, 0xFF]);
    });
    let mut resumed = Recorder::resume(padded.unwrap()).unwrap();
    for _ in 0..9 {
        resumed.step(Up);
    }
    assert_eq!(resumed.to_replay().verify().unwrap().first_snake().head(), Some(Pos::new(15, 0)));
}

#[test]
fn verifying_names_the_first_fault() {
    let replay = eventful_recording().to_replay();
    let fault = |change: fn(&mut Value)| changed(&replay, change).unwrap().verify().unwrap_err();
    assert_eq!(
        fault(|replay| replay["checkpoints"] = json!(["1", "1"])),
        ReplayError::Mismatch(7 + 256)
    );
    assert_eq!(
        fault(|replay| replay["checkpoints"][1] = json!("1")),
        ReplayError::Mismatch(7 + 512)
    );
    assert_eq!(
        fault(|replay| replay["final_checksum"] = json!("1")),
        ReplayError::Mismatch(7 + 600)
    );
    assert_eq!(fault(|replay| replay["ticks"] = json!(700)), ReplayError::Overrun(7 + 600));
    assert_eq!(
        fault(|replay| replay["edits"][0] = replay["edits"][1].clone()),
        ReplayError::Edit(7, EditError::NothingToRemove(Pos::new(4, 0)))
    );
    assert!(
        Playback::new(changed(&replay, |replay| replay["ticks"] = json!(601)).unwrap()).is_err()
    );
}

#[test]
fn a_replay_that_contradicts_itself_is_refused_unplayed() {
    let replay = eventful_recording().to_replay();
    let refusal = |change: fn(&mut Value)| changed(&replay, change).unwrap_err().to_string();
    assert!(
        refusal(|replay| replay["ticks"] = json!(1_000_000_000))
            .contains("more ticks than it has inputs")
    );
    assert!(refusal(|replay| replay["checkpoints"] = json!([])).contains("checkpoints"));
    assert!(refusal(|replay| replay["edits"][0][0] = json!(5)).contains("out of order"));
    assert!(refusal(|replay| replay["ticks"] = json!(599)).contains("after its end"));
}

#[test]
fn nothing_is_recorded_or_played_after_the_end() {
    let mut recorder = Recorder::new(start(bare(2, 2).snake(Start::at((0, 0), Up))));
    assert!(!recorder.step(Input::KeepGoing).is_empty());
    assert!(recorder.step(Input::KeepGoing).is_empty());
    assert_eq!(recorder.to_replay().ticks(), 1);
    let longer = changed(&recorder.to_replay(), |replay| replay["ticks"] = json!(2)).unwrap();
    assert_eq!(longer.verify().err(), Some(ReplayError::Overrun(1)));
}

#[test]
fn four_snakes_that_turn_on_each_of_50_000_ticks_take_under_64_kb() {
    let mut mode = Mode::named("arena").unwrap();
    mode.setup = mode.setup.health(None).food_kinds([snake_core::FoodKind::new().growth(0)]);
    let mut recorder = Recorder::new(start(mode.setup.clone()));
    for tick in 0..50_000 {
        recorder.step_all(&[[Right, Down, Left, Up][tick % 4].into(); 4]);
    }
    let replay = recorder.to_replay().with_mode(mode);
    assert_eq!(replay.mode().map(|mode| mode.name.as_str()), Some("arena"));
    assert!(replay.ticks() == 50_000 && replay.to_bytes().unwrap().len() < 64_000);
}

#[test]
fn version_1_replays_open_and_verify() {
    let recording = eventful_recording();
    let from_file = Replay::from_bytes(include_bytes!("../fixtures/v1/replay.bin")).unwrap();
    for replay in [
        from_file,
        serde_json::from_str::<Replay>(include_str!("../fixtures/v1/replay.json")).unwrap(),
    ] {
        assert_eq!(replay.verify().as_ref(), Ok(recording.game()));
        assert_eq!(replay.mode(), Some(&full_mode()));
    }
}

#[test]
fn a_partly_filled_byte_of_inputs_is_kept_and_its_padding_is_never_played() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    recorder.step(Down);
    let mut playback =
        Playback::new(Recorder::resume(recorder.to_replay()).unwrap().to_replay()).unwrap();
    assert!(playback.step().is_some());
    assert!(playback.step().is_none());
    assert_eq!(playback.game(), recorder.game());
}
