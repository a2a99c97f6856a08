//! Most games are written as version 2, so these tests write version 3 directly.
//!
//! Each pairing of a form and a format compiles a reader of its own, which is slow. So every form
//! is tried in JSON and postcard, and only a setup in MessagePack. `tests/formats.rs` in the root
//! package reads version 3 from other formats.

use super::{
    file::{GAME, REPLAY},
    frozen::Frozen,
    record::Record,
    rule_file::FlatMode,
    v1, v2, v3,
};
use crate::{
    Direction::Up,
    Edit, FileError, FoodKind, Game, Mode, Outcome, Recorder, Replay, Setup, Start,
    testing::{positions, setups},
};
use alloc::{format, string::ToString, vec, vec::Vec};
use core::fmt::Debug;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Between them, they have every setting and every edit.
fn released_replays() -> [Replay; 2] {
    let first = include_bytes!("../../tests/fixtures/v1/replay.bin");
    let second = include_bytes!("../../tests/fixtures/v2/replay.bin");
    [Replay::from_bytes(first).unwrap(), Replay::from_bytes(second).unwrap()]
}

fn twisted_replay() -> Replay {
    released_replays()[1].clone()
}

fn twisted_mode() -> Mode {
    twisted_replay().mode().unwrap().clone()
}

fn reads_back<T: DeserializeOwned + PartialEq + Debug>(stored: &impl Serialize, expected: &T) {
    // A `Value` sorts its keys, which puts the version last.
    for json in [serde_json::to_string(stored).unwrap(), json!(stored).to_string()] {
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), expected);
    }
    let bytes = postcard::to_allocvec(stored).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), expected);
}

#[test]
fn version_3_holds_every_replay_and_snapshot() {
    for replay in released_replays() {
        let stored = v3::StoredReplay::from(&replay);
        reads_back(&stored, &replay);
        assert_eq!(Replay::from_bytes(&REPLAY.write(&stored).unwrap()).as_ref(), Ok(&replay));

        let game = replay.verify().unwrap();
        let stored = v3::StoredGame::from(&game);
        reads_back(&stored, &game);
        assert_eq!(Game::from_bytes(&GAME.write(&stored).unwrap()).as_ref(), Ok(&game));
    }
}

#[test]
fn version_3_holds_every_mode_and_its_rule_files_are_flat() {
    for mode in Mode::presets().chain([twisted_mode()]) {
        reads_back(&v3::StoredSetup::from(mode.setup.clone()), &mode.setup);
        let stored = v3::StoredMode::from(mode.clone());
        reads_back(&stored, &mode);

        let flat = toml::to_string(&FlatMode(&stored)).unwrap();
        assert!(flat.starts_with(&format!("version = 3\nname = \"{}\"\n", mode.name)), "{flat}");
        for text in [flat, toml::to_string(&stored).unwrap()] {
            assert_eq!(Mode::from_toml(&text).as_ref(), Ok(&mode));
        }
    }
}

/// A setting that is added to the strategies, but is lost on the way, fails here.
#[test]
fn generated_games_read_back_from_the_version_that_is_written_and_from_version_3() {
    let config = Config { failure_persistence: None, ..Config::with_cases(200) };
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(0), ..config });
    let survives = |game: Game| {
        reads_back(&game, &game);
        reads_back(&v3::StoredGame::from(&game), &game);
        let mode = Mode::new("generated", game.to_setup());
        assert_eq!(Mode::from_toml(&mode.to_toml()?)?, mode);
        for &to in &game.rules().food_kinds {
            let edit = Edit::SetFoodKind { kind: 0, to };
            reads_back(&edit, &edit);
        }
        Ok(())
    };
    runner.run(&positions(setups()), survives).unwrap();
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Newtype(T),
}

/// MessagePack stores a struct by position, and inside a tagged enum it claims to be text.
#[test]
fn version_3_reads_back_from_messagepack_inside_a_tagged_enum() {
    let setup = twisted_mode().setup;
    let stored = Tagged::Newtype(v3::StoredSetup::from(setup.clone()));
    for packed in [rmp_serde::to_vec(&stored), rmp_serde::to_vec_named(&stored)] {
        let read: Tagged<Setup> = rmp_serde::from_slice(&packed.unwrap()).unwrap();
        assert_eq!(read, Tagged::Newtype(setup.clone()));
    }
}

#[test]
fn an_edit_by_itself_can_carry_version_3() {
    for replay in released_replays() {
        for (_, edit) in replay.edits() {
            reads_back(&v2::StoredEdit::Version3(v3::StoredEdit(edit.clone())), edit);
        }
    }
}

#[test]
fn a_record_leaves_out_its_defaults_and_numbers_its_keys() {
    let setup = Setup::new(30, 9).bite_cost(4).snake(Start::dead());
    let stored = v3::StoredSetup::from(setup);
    let snake = json!({ "dead": true, "facing": "right", "cells": 0 });
    let record = json!({ "height": 9, "bite_cost": 4, "snakes": [snake] });
    assert_eq!(json!(stored), json!({ "version": 3, "setup": record }));
    let expected: [&[u8]; 5] = [
        &[3, 3],                         // Version 3, and three keys.
        &[1, 18],                        // The height, in zigzag.
        &[10, 1, 4],                     // The cost of a bite.
        &[19, 1],                        // One snake.
        &[3, 2, 1, 1, 3, 1, 1, 4, 1, 0], // Its three keys.
    ];
    assert_eq!(postcard::to_allocvec(&stored).unwrap(), expected.concat());
}

/// A key's place is its number in binary formats. New keys go after these.
#[test]
fn no_key_of_a_record_moves() {
    let starts_with = |keys: &[&str], fixed: &str| assert!(keys.join(" ").starts_with(fixed));
    starts_with(
        v3::SetupRecord::KEYS,
        "width height edges reversal growth head_on health goal tick_limit endless bite_cost \
         corpse_food storm tick walls portals hazards foods food_kinds snakes fair_head_ons pieces \
         counters",
    );
    starts_with(
        v3::FoodKindRecord::KEYS,
        "points growth keep chance_per_million most lifetime shrink reverses builds_wall \
         flees_every",
    );
    starts_with(
        v3::StartRecord::KEYS,
        "body random_margin dead facing cells owed score health safe left",
    );
    starts_with(
        v3::ModeRecord::KEYS,
        "name description level_title grid_lines food_look lantern pace",
    );
    starts_with(v3::StateRecord::KEYS, "over declared words_drawn");
    starts_with(
        v3::RecordingRecord::KEYS,
        "speed_percent ticks directions holds edits checkpoints final_checksum \
         ticks_inside_turns edits_opening_turns",
    );
    assert!(v3::ModeRecord::KEYS.iter().all(|key| !v3::SetupRecord::KEYS.contains(key)));
}

#[test]
fn no_edit_moves() {
    for replay in released_replays() {
        for (_, edit) in replay.edits() {
            let released = postcard::to_allocvec(edit).unwrap();
            let latest = postcard::to_allocvec(&v3::StoredEdit(edit.clone())).unwrap();
            assert_eq!(latest[0], released[0], "{edit:?}");
        }
    }
}

/// Version 1 is to a twist as version 2 is to whatever is added next.
#[test]
fn a_frozen_version_refuses_what_it_cannot_hold() {
    let version_1_holds = |mode: Mode| v1::StoredMode::freeze(&mode.into()).is_some();
    let with = |setup| Mode::new("test", setup);
    let kinds = [FoodKind::new(), FoodKind::new().reverses(true)];
    assert!(version_1_holds(with(Setup::classic())));
    assert!(!version_1_holds(with(Setup::classic().bite_cost(0))));
    assert!(!version_1_holds(with(Setup::classic().food_kinds(kinds))));
    assert!(!version_1_holds(Mode { lantern: Some(1), ..Mode::default() }));

    // Version 2 never held such an outcome, in a snapshot or in the start of a replay.
    let replay = twisted_replay();
    let mut stored = v3::StoredReplay::from(&replay);
    assert!(v2::StoredReplay::freeze(&stored).is_some());
    stored.start.0.state.declared = Some(Outcome::TickLimit);
    assert!(v2::StoredReplay::freeze(&stored).is_none());
}

#[test]
fn an_unknown_key_or_variant_of_version_3_is_from_a_later_release() {
    let replay = twisted_replay();
    let original = json!(v3::StoredReplay::from(&replay));
    let new_key = || json!({ "novelty": 1 });
    let changes: [(&str, Value, &str); 8] = [
        ("/recording", new_key(), "replay"),
        ("/recording/edits/0/1", new_key(), "edit"),
        ("/mode/mode", new_key(), "mode"),
        ("/start/state", new_key(), "snapshot"),
        ("/start/position/setup", new_key(), "setup"),
        ("/start/position/setup/edges", json!("novelty"), "setup"),
        ("/start/position/setup/food_kinds/0", new_key(), "setup"),
        ("/start/position/setup/snakes/0", new_key(), "setup"),
    ];
    for (path, value, form) in changes {
        let mut later = original.clone();
        *later.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_str::<Replay>(&later.to_string()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("this {form} is from a later release")), "{error}");
        assert!(error.contains("`novelty`"), "{error}");
        assert_eq!(error.matches("later release").count(), 1, "{error}");
    }
}

#[test]
fn other_faults_of_version_3_blame_no_later_release() {
    for (text, words) in [
        (r#"{"version": 3, "setup": {"width": "wide"}}"#, "invalid type"),
        (r#"{"version": 3, "setup": {"width": 5, "width": 6}}"#, "duplicate field `width`"),
        (r#"{"version": 3, "width": 5, "width": 6}"#, "duplicate field `width`"),
        (r#"{"version": 3, "setup": {"#, "EOF"),
        (r#"{"widht": 5}"#, "unknown field `widht`, expected one of `version`, `width`, "),
    ] {
        let error = serde_json::from_str::<Setup>(text).unwrap_err().to_string();
        assert!(error.contains(words) && !error.contains("later"), "{error}");
    }
}

#[test]
fn a_file_with_an_unknown_key_or_edit_is_from_a_later_release() {
    const UNKNOWN: u8 = 127;
    // The versions of a snapshot and its position, and then a record of one key.
    let game = GAME.write(&[3, 3, 1, UNKNOWN]).unwrap();
    assert_eq!(<Game>::from_bytes(&game), Err(FileError::LaterVersion(3)));

    let replay = Recorder::new(Game::new(&Setup::classic(), 0).unwrap()).to_replay();
    let stored = v3::StoredReplay::from(&replay);
    let with_edit = |variant: u8| {
        // One key, which is `edits`, with one edit after 0 ticks.
        let recording = [1, 4, 1, 0, variant];
        let file = REPLAY.write(&(stored.version, &stored.mode, &stored.start, recording)).unwrap();
        let edits = |replay: Replay| Vec::from_iter(replay.edits().map(|(_, edit)| edit.clone()));
        Replay::from_bytes(&file).map(edits)
    };
    assert_eq!(with_edit(17), Ok(vec![Edit::PlaceWallAtRandom]));
    assert_eq!(with_edit(UNKNOWN), Err(FileError::LaterVersion(3)));
}

#[test]
fn a_rule_file_of_version_3_says_where_an_unknown_key_is() {
    let error = Mode::from_toml("version = 3\n[[snakes]]\nnovelty = 1").unwrap_err().to_string();
    let words = "the file is from a later release, or is misspelt: line 3, column 1: unknown field";
    assert!(error.starts_with(words), "{error}");
    let typed = Mode::from_toml("version = 3\n[[snakes]]\nfacing = \"up\"").unwrap();
    assert_eq!(typed.setup, Setup::new(30, 20).snake(Start::at((15, 10), Up)));
}
