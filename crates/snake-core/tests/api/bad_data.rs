use crate::{seeded, wander};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};
use snake_core::{FileError, Game, Level, MAX_FILE_BYTES, Mode, Replay, Setup};

const GAME: &[u8] = include_bytes!("../fixtures/v1/game.bin");
const REPLAY: &[u8] = include_bytes!("../fixtures/v1/replay.bin");

fn read_game(bytes: &[u8]) -> Result<Game, FileError> {
    Game::from_bytes(bytes)
}

#[test]
fn a_file_that_is_cut_short_or_changed_anywhere_is_refused() {
    for index in 9..GAME.len() {
        assert_eq!(read_game(&GAME[..index]), Err(FileError::Damaged));
        let mut changed = GAME.to_vec();
        changed[index] ^= 1 << (index % 8);
        assert_eq!(read_game(&changed), Err(FileError::Damaged));
    }
    assert_eq!(read_game(&[GAME, &[0]].concat()), Err(FileError::Damaged));
}

#[test]
fn a_file_of_another_kind_version_or_size_is_told_apart() {
    assert_eq!(read_game(REPLAY), Err(FileError::WrongKind("saved game")));
    assert_eq!(<Replay>::from_bytes(b""), Err(FileError::WrongKind("replay")));
    assert_eq!(<Replay>::from_bytes(b"SNAKEREP\x02 anything"), Err(FileError::LaterVersion(2)));
    assert_eq!(read_game(&vec![0; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge(32 * 1024 * 1024)));
}

#[test]
fn a_changed_snapshot_names_its_fault_in_little_memory() {
    for (path, value, words) in [
        ("/version", json!(2), "format version 2"),
        ("/position/width", json!(65_535), "65535 cells"),
        ("/position/tick", json!(1), "checksum"),
        ("/position/snakes/2", json!({ "random_margin": 0 }), "random start"),
        ("/over", json!(true), "checksum"),
        ("/words_drawn", json!("0"), "checksum"),
        ("/rng/seed", json!("0"), "generator"),
        ("/rng/drawn", json!("many"), "invalid digit"),
    ] {
        let mut snapshot: Value =
            serde_json::from_str(include_str!("../fixtures/v1/snapshot.json")).unwrap();
        *snapshot.pointer_mut(path).unwrap() = value;
        let memory = allocation_counter::measure(|| {
            let error = serde_json::from_value::<Game>(snapshot).unwrap_err().to_string();
            assert!(error.contains(words), "{path}: {error}");
        });
        assert!(memory.bytes_max < 100_000);
    }
}

fn mutations(original: Vec<u8>, byte: impl Strategy<Value = u8>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((any::<Index>(), byte, 0..6), 1..3).prop_map(move |changes| {
        let mut bytes = original.clone();
        for (place, byte, how) in changes {
            let index = place.index(bytes.len());
            match how {
                0 => bytes.insert(index, byte),
                1 => _ = bytes.remove(index),
                _ => bytes[index] = byte,
            }
        }
        bytes
    })
}

fn small_or_any() -> impl Strategy<Value = u8> {
    prop_oneof![0..12_u8, any::<u8>()]
}

/// Whatever is accepted plays on, and can be stored again.
fn plays(mut game: Game) {
    for _ in 0..20 {
        game.step_all(&wander(&game));
    }
    assert_eq!(read_game(&game.to_bytes().unwrap()), Ok(game));
}

fn plays_if_valid(setup: &Setup) {
    Game::new(setup, 0).into_iter().for_each(plays);
}

// Files end in a digest that stops any change, so these go round it, through serde.
proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mutated_snapshot_is_refused_or_means_the_same(bytes in mutations(GAME[8..GAME.len() - 8].into(), small_or_any())) {
        if let Ok(game) = postcard::from_bytes::<Game>(&bytes) {
            prop_assert_eq!(Ok(game), read_game(GAME));
        }
    }

    #[test]
    fn a_mutated_replay_is_refused_or_ends_the_same(bytes in mutations(REPLAY[8..REPLAY.len() - 8].into(), small_or_any())) {
        if let Ok(Ok(game)) = postcard::from_bytes::<Replay>(&bytes).map(|replay| replay.verify()) {
            prop_assert_eq!(Ok(game), read_game(GAME));
        }
    }

    #[test]
    fn a_mutated_setup_is_refused_or_plays(bytes in mutations(postcard::to_allocvec(&crate::everything()).unwrap(), small_or_any())) {
        postcard::from_bytes(&bytes).iter().for_each(plays_if_valid);
    }

    #[test]
    fn a_mutated_level_is_refused_or_plays(
        bytes in mutations(include_bytes!("../fixtures/v1/level.txt").into(), prop::sample::select(&b"#.*12^>V<; \r\n\xff"[..])),
    ) {
        if let Ok(level) = String::from_utf8_lossy(&bytes).parse::<Level>() {
            plays(Game::new(&Mode::default().with_level(&level).unwrap().setup, 0).unwrap());
        }
    }

    #[test]
    fn a_mutated_rule_file_is_refused_or_plays(
        bytes in mutations(include_bytes!("../fixtures/v1/rules.toml").into(), prop::sample::select(&b"019-#\"\\[],X\n\xff"[..])),
    ) {
        Mode::from_toml(&String::from_utf8_lossy(&bytes)).iter().for_each(|mode| plays_if_valid(&mode.setup));
    }
}
