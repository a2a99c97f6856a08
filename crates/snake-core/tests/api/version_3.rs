//! What version 3 of the stored forms holds, and the values that have no version.

use crate::{id, mechanics::gamble, version_2::twisted_mode, wander};
use serde_json::json;
use snake_core::{
    Clock, Counter, Direction::*, Edit, Game, Level, Mode, Piece, Pos, Recorder, Replay, Setup,
    Start, TurnQueue,
};
use std::time::Duration;

const BOX: Piece = Piece::solid('B');
const KEY: Piece = Piece::flat('k');
const SHIELD: Counter = Counter::new("shield");

/// Uses every key that version 2 lacks. The fixtures were made from it, so it is fixed.
pub fn mode() -> Mode {
    let mut mode = twisted_mode();
    mode.setup = (mode.setup.fair_head_ons(true))
        .piece((3, 8), BOX)
        .piece((3, 8), KEY)
        .counter(SHIELD.nth(2), -7)
        .snake(Start::random_safe(0, Down))
        .snake(Start::left().score(2));
    mode
}

/// 300 turns of [`mode`], with every edit that version 2 lacks, and turns of every shape.
pub fn recording() -> Recorder {
    recording_of(300)
}

/// The first turns of [`recording`].
pub fn recording_of(turns: usize) -> Recorder {
    let mut recorder = Recorder::new(Game::new(&mode().setup, 3).unwrap());
    let [first, second, late, safe] = [0, 1, 2, 3].map(|index| id(recorder.game(), index));
    let edits = [
        Edit::Leave { snake: second },
        Edit::Crash { snake: safe, hit: Pos::new(-1, 4) },
        Edit::MovePiece { from: Pos::new(3, 8), to: Pos::new(5, 4) },
        Edit::RemovePiece { at: Pos::new(3, 8) },
        Edit::PlacePiece { at: Pos::new(5, 5), piece: KEY },
        Edit::MoveSnakes { moves: vec![(first, Start::at((1, 8), Right).cells(2))] },
        Edit::PlacePieceAtRandom { piece: BOX },
        Edit::SetCounter { counter: SHIELD, value: 9 },
        Edit::Revive { snake: late, start: Start::random_safe(0, Left) },
    ];
    recorder.apply_all(edits).unwrap();
    for _ in 0..turns {
        recorder.play(&gamble, &wander(recorder.game())).unwrap();
    }
    recorder
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/v3/{name}")).unwrap()
}

#[test]
fn the_files_of_version_3_open() {
    let recorder = recording();
    let replay = recorder.to_replay().with_mode(mode());
    let game = recorder.game();
    assert_eq!(Game::from_bytes(&fixture("game.bin")).as_ref(), Ok(game));
    assert_eq!(&serde_json::from_slice::<Game>(&fixture("snapshot.json")).unwrap(), game);
    assert_eq!(Replay::from_bytes(&fixture("replay.bin")).as_ref(), Ok(&replay));
    assert_eq!(serde_json::from_slice::<Replay>(&fixture("replay.json")).unwrap(), replay);
    assert_eq!(replay.verify().as_ref(), Ok(game));
    assert_eq!(replay.turns(), 300);
    assert_eq!(serde_json::from_slice::<Setup>(&fixture("setup.json")).unwrap(), mode().setup);
    assert_eq!(Mode::from_toml(str::from_utf8(&fixture("rules.toml")).unwrap()), Ok(mode()));
}

#[test]
fn a_level_with_a_legend_and_bodies_opens() {
    let level: Level = str::from_utf8(&fixture("level.txt")).unwrap().parse().unwrap();
    let game = Game::new(&level.to_setup(), 0).unwrap();
    let printed = "#oo>.B#\n#k.*.o#\n#..<oo#\nB = solid\nk = flat\ncounter shield[1] = 5";
    assert_eq!(game.to_string(), printed);
    assert_eq!(game.hazard((2, 1)), 14);
}

#[test]
fn a_piece_typed_into_a_rule_file_keeps_the_case_of_its_letter() {
    let typed = "PIECES = [{ At = [1, 1], LETTER = 'B', solid = TRUE }]\n\
                 [[counters]]\nname = 'Shield[1]'\nvalue = 2";
    let game = Game::new(&Mode::from_toml(typed).unwrap().setup, 0).unwrap();
    assert_eq!(game.piece((1, 1)), Some(BOX));
    assert_eq!(game.counter(SHIELD.nth(1)), 2);
}

#[test]
fn a_replay_whose_turns_contradict_it_is_refused() {
    let good = serde_json::to_value(recording().to_replay()).unwrap();
    for (key, numbers) in [
        ("ticks_inside_turns", json!([2, 1])),
        ("ticks_inside_turns", json!([1, 1])),
        ("ticks_inside_turns", json!([u64::MAX])),
        ("edits_opening_turns", json!([99_999])),
        ("edits_opening_turns", json!([])),
    ] {
        let mut replay = good.clone();
        replay["recording"][key] = numbers;
        let error = serde_json::from_value::<Replay>(replay).unwrap_err();
        assert!(error.to_string().contains("turns do not match"), "{key}: {error}");
    }
}

#[test]
fn pieces_counters_turn_queues_and_clocks_are_stored_in_plain_words() {
    let mut queue = TurnQueue::new();
    queue.push(Up, Right);
    let mut clock = Clock::new(Duration::from_secs(2));
    clock.advance(Duration::from_secs(1));
    let values = (BOX, SHIELD.nth(3), queue, clock);
    let stored = json!([
        { "letter": "B", "solid": true },
        "shield[3]",
        ["up"],
        { "period": { "secs": 2, "nanos": 0 }, "since_tick": { "secs": 1, "nanos": 0 } },
    ]);
    assert_eq!(json!(values), stored);
    assert_eq!(values, serde_json::from_value(stored).unwrap());
    assert!(serde_json::from_value::<TurnQueue>(json!(["up", "left", "up", "left"])).is_err());
}
