//! Input that is mutated or extreme is refused or plays, within a cap on memory and time.
//!
//! It is a program of its own, because the cap on memory is its allocator.

mod extreme;
mod limits;
mod turns;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::*};
use snake_core::{Game, Level, Mode, Replay, Setup};
use std::{alloc::System, cell::Cell, sync::mpsc, time::Duration};

/// Enough for the largest board in each of two tests. Asking for more aborts the program.
#[global_allocator]
static ALLOCATOR: cap::Cap<System> = cap::Cap::new(System, 512 << 20);

/// Far more than any case needs on a busy machine, so that only work without a bound reaches it.
const TIMEOUT: Duration = Duration::from_secs(30);

const GAME: &[u8] = include_bytes!("../fixtures/v1/game.bin");
const REPLAY: &[u8] = include_bytes!("../fixtures/v1/replay.bin");

fn within_the_timeout(test: fn()) {
    let (done, inbox) = mpsc::channel();
    std::thread::spawn(move || {
        test();
        done.send(())
    });
    inbox.recv_timeout(TIMEOUT).unwrap();
}

/// Runs `accepts` on seeded cases, and counts those that it accepts. A test in which every case
/// is refused at the door shows nothing, so each states the least that it expects.
fn count_accepted(
    cases: u32,
    inputs: impl Strategy<Value = Vec<u8>>,
    accepts: fn(&[u8]) -> bool,
) -> u32 {
    let accepted = Cell::new(0);
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // In milliseconds. Each step of shrinking a case that hangs would wait in full again.
        max_shrink_time: 5_000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&inputs, |bytes| {
        let (verdict, inbox) = mpsc::channel();
        std::thread::spawn(move || verdict.send(accepts(&bytes)));
        let is_accepted = inbox.recv_timeout(TIMEOUT)?;
        if is_accepted {
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    println!("{} of {cases} inputs were accepted", accepted.get());
    accepted.get()
}

/// Inserts, removes or replaces one or two bytes.
fn mutations(original: &[u8], byte: impl Strategy<Value = u8>) -> impl Strategy<Value = Vec<u8>> {
    vec((any::<Index>(), byte, 0..6), 1..3).prop_map(move |changes| {
        let mut bytes = original.to_vec();
        for (place, byte, how) in changes {
            let index = place.index(bytes.len());
            match how {
                0 => bytes.insert(index, byte),
                1 => {
                    bytes.remove(index);
                }
                _ => bytes[index] = byte,
            }
        }
        bytes
    })
}

/// A file ends in a digest that stops any change, so its content is changed and read by serde.
fn content_mutations(file: &[u8]) -> impl Strategy<Value = Vec<u8>> {
    const SIGNATURE_BYTES: usize = 8;
    const DIGEST_BYTES: usize = 8;
    mutations(&file[SIGNATURE_BYTES..file.len() - DIGEST_BYTES], small_or_any())
}

fn small_or_any() -> impl Strategy<Value = u8> {
    prop_oneof![0..12_u8, any::<u8>()]
}

/// Says whether a setup is accepted. One that is must play on, and be stored again.
fn plays(setup: &Setup) -> bool {
    let Ok(mut game) = Game::new(setup, 0) else { return false };
    for tick in 0..20 {
        let safe = game.snakes().map(|snake| snake.safe_moves().cycle().nth(tick).into());
        game.step_all(&Vec::from_iter(safe));
    }
    assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
    true
}

/// Says whether a game was read. One that was must be the fixture's.
fn was_read_unchanged(game: Option<Game>) -> bool {
    let Some(game) = game else { return false };
    assert_eq!(Ok(game), Game::from_bytes(GAME));
    true
}

#[test]
fn an_extreme_setup_is_refused_or_plays() {
    assert!(count_accepted(20_000, vec(any::<u8>(), 160), extreme::play) > 2_000);
}

#[test]
fn a_mutated_snapshot_is_refused_or_means_the_same() {
    let accepts = |bytes: &[u8]| was_read_unchanged(postcard::from_bytes(bytes).ok());
    assert!(count_accepted(1_000, content_mutations(GAME), accepts) > 5);
}

#[test]
fn a_mutated_replay_is_refused_or_ends_the_same() {
    let accepts = |bytes: &[u8]| {
        let Ok(replay) = postcard::from_bytes::<Replay>(bytes) else { return false };
        was_read_unchanged(replay.verify().ok())
    };
    assert!(count_accepted(1_000, content_mutations(REPLAY), accepts) > 20);
}

#[test]
fn a_mutated_setup_is_refused_or_plays() {
    let setup: Setup = serde_json::from_str(include_str!("../fixtures/v1/setup.json")).unwrap();
    let stored = postcard::to_allocvec(&setup).unwrap();
    let accepts = |bytes: &[u8]| postcard::from_bytes(bytes).is_ok_and(|setup| plays(&setup));
    assert!(count_accepted(1_000, mutations(&stored, small_or_any()), accepts) > 50);
}

#[test]
fn a_mutated_setup_of_version_3_is_refused_or_plays() {
    let parts: [&[u8]; 6] = [
        &[3, 5],                       // The version, and the number of keys.
        &[0, 16],                      // A width of 8.
        &[6, 1, 9],                    // A health of 9.
        &[12, 1, 2, 1],                // A storm.
        &[18, 1, 2, 2, 3, 8, 1],       // A kind of food that keeps 3 and builds walls.
        &[19, 1, 2, 1, 1, 1, 4, 1, 2], // A random start of 2 cells.
    ];
    let stored = parts.concat();
    let accepts = |bytes: &[u8]| postcard::from_bytes(bytes).is_ok_and(|setup| plays(&setup));
    assert!(accepts(&stored));
    assert!(count_accepted(1_000, mutations(&stored, small_or_any()), accepts) > 50);
}

#[test]
fn a_mutated_level_is_refused_or_plays() {
    let symbol = prop::sample::select(&b"#.*12^>V<; \r\n\xff"[..]);
    let accepts = |bytes: &[u8]| {
        let Ok(level) = String::from_utf8_lossy(bytes).parse::<Level>() else { return false };
        assert!(plays(&Mode::default().with_level(&level).unwrap().setup));
        true
    };
    let levels = mutations(include_bytes!("../fixtures/v1/level.txt"), symbol);
    assert!(count_accepted(1_000, levels, accepts) > 150);
}

#[test]
fn a_mutated_level_with_bodies_and_a_legend_is_refused_or_plays() {
    let symbol = prop::sample::select(&b"#.ooo^>v<Bk=[]9- \n"[..]);
    let accepts = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes).parse::<Level>().is_ok_and(|level| plays(&level.to_setup()))
    };
    let level = "oo>.B\n.k.~o\n↓.<oo\nv....\nB = solid\nk = flat\n~ = hazard 9\ncounter a[1] = 2";
    assert!(accepts(level.as_bytes()));
    assert!(count_accepted(1_000, mutations(level.as_bytes(), symbol), accepts) > 20);
}

#[test]
fn a_mutated_rule_file_is_refused_or_plays() {
    let symbol = prop::sample::select(&b"019-#\"\\[],X\n\xff"[..]);
    let accepts = |bytes: &[u8]| {
        Mode::from_toml(&String::from_utf8_lossy(bytes)).is_ok_and(|mode| plays(&mode.setup))
    };
    let files = mutations(include_bytes!("../fixtures/v1/rules.toml"), symbol);
    assert!(count_accepted(1_000, files, accepts) > 100);
}
