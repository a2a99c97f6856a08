use serde_json::{Value, json};
use snake_core::{FileError, Game, MAX_FILE_BYTES, Replay};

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
    assert_eq!(<Replay>::from_bytes(b"SNAKEREP\x04 anything"), Err(FileError::LaterVersion(4)));
    assert_eq!(read_game(&vec![0; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge(32 * 1024 * 1024)));
}

#[test]
fn a_changed_snapshot_names_its_fault_in_little_memory() {
    for (path, value, words) in [
        ("/version", json!(4), "format version 4"),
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
