use crate::driver::{Driver, corridor, preset};
use snake_app::{
    Key, daily,
    profile::{self, MemoryStorage, Profile, Score, Speed, Storage, Table, Writer},
    ui::WidgetKind,
};
use snake_bot::Strength;
use snake_core::{Direction::*, Game, Recorder, Setup, Start};
use std::fs;

const FILES: [&str; 5] =
    ["settings.json", "scores.json", "progress.json", "continue.save", "replays/last.replay"];

fn game_with(score: i32) -> Game {
    Game::new(&Setup::new(2, 2).snake(Start::at((0, 0), Right).score(score)), 0).unwrap()
}

fn enter(profile: &mut Profile, key: &str, score: i32) -> Option<usize> {
    let table = Table { key: key.into(), title: key.into() };
    let replay = Recorder::new(game_with(score)).to_replay();
    profile.enter_score(
        &table,
        Speed::Normal,
        Score { score, length: 1, ticks: 0, unix_time: 0 },
        &replay,
    )
}

/// A run on the fixtures, each passed through `change`.
fn on_fixtures(change: impl Fn(&str, Vec<u8>) -> Vec<u8>) -> Driver {
    let driver = Driver::new();
    for name in FILES {
        let bytes = fs::read(format!("tests/fixtures/version-1/{name}")).unwrap();
        driver.files.replace(name, &change(name, bytes)).unwrap();
    }
    driver.another()
}

#[test]
fn the_files_of_version_1_open() {
    let mut driver = on_fixtures(|_, bytes| bytes);
    let profile = driver.app.profile();
    let settings = profile.settings();
    assert_eq!(profile.notices().len(), 0);
    assert_eq!((&*settings.mode, settings.speed), ("duel", Speed::Slow));
    assert_eq!((settings.music_volume, settings.effects_volume), (4, 4));
    assert_eq!(
        (settings.muted, settings.grid_lines, settings.strength),
        (true, true, Strength::Hard)
    );
    assert_eq!((&*settings.keys.steering(), settings.players["duel"]), ("ZQSD", 1));
    assert_eq!(profile.progress().maze_levels_finished, 3);
    let best = profile.scores().top("classic", Speed::Normal)[0];
    assert_eq!((best.score, best.length, best.ticks), (1, 2, 17));

    driver.click("Scores").click("Watch the last game").expect(&["0 / 17"]);
    driver.press(Key::Escape).press(Key::Escape).click("Continue");
    assert_eq!((driver.heads(), driver.game().first_snake().score()), (vec![(7, 9)], 1));
}

#[test]
fn a_change_brings_version_1_up_to_date_and_loses_nothing() {
    let without_version = |name: &str, bytes: Vec<u8>| match name {
        "settings.json" => String::from_utf8(bytes).unwrap().replace("\"version\": 1,", "").into(),
        _ => bytes,
    };
    let mut driver = on_fixtures(without_version);
    let before = driver.app.profile().settings().clone();
    driver.type_in("mm").app.play(preset("arena"), 1);
    let next = driver.turn(Left).wait(500).another();
    assert_eq!((next.app.profile().settings(), before.music_volume), (&before, 4));
    assert_eq!(next.app.profile().progress().maze_levels_finished, 3);
    for (name, version) in [("settings.json", 3), ("progress.json", 3)] {
        let json = String::from_utf8(next.file(name)).unwrap();
        assert!(json.contains(&format!("\"version\": {version}")));
    }
}

#[test]
fn the_files_of_version_2_open() {
    let mut driver = Driver::new();
    for name in ["settings.json", "progress.json", "continue.save"] {
        driver
            .files
            .replace(name, &fs::read(format!("tests/fixtures/version-2/{name}")).unwrap())
            .unwrap();
    }
    driver = driver.another();
    let settings = driver.app.profile().settings();
    let progress = driver.app.profile().progress();
    assert_eq!(driver.app.profile().notices(), [""; 0]);
    assert_eq!((settings.music_volume, settings.effects_volume, settings.ghost), (2, 9, false));
    assert_eq!((settings.theme.name(), settings.snake_colour.name()), ("high contrast", "rose"));
    assert_eq!(profile::window_size(&driver.files), Some((700, 900)));
    assert_eq!((settings.custom.width, settings.custom.twists.len()), (31, 10));
    assert_eq!(
        (progress.streak(daily::parse_date("2026-12-25").unwrap()), progress.longest_streak()),
        (3, 8)
    );
    assert_eq!(progress.record("duel", Strength::Hard).played(), 7);
    assert_eq!(driver.click("Continue").bar().wins, [0, 1]);
}

#[test]
fn the_files_of_version_3_open() {
    let first_run = Driver::new();
    for name in ["settings.json", "progress.json", "saves/1798200000.save", "saves/0.save"] {
        let bytes = fs::read(format!("tests/fixtures/version-3/{name}")).unwrap();
        first_run.files.replace(name, &bytes).unwrap();
    }
    let mut driver = first_run.another();
    let progress = driver.app.profile().progress();
    assert_eq!(progress.streak(daily::parse_date("2026-12-25").unwrap()), 3);
    assert_eq!(progress.streak(daily::parse_date("2026-11-02").unwrap()), 2);
    assert_eq!(progress.longest_streak(), 8);
    assert_eq!(progress.record("duel", Strength::Hard).played(), 7);
    let splits = progress.best_splits("pocket", Speed::Fast);
    assert!(splits.into_values().eq([52_500, 118_071, 301_286, 1_204_500]));
    assert_eq!(progress.players_of_last_game, Some(1));
    let settings = driver.app.profile().settings();
    assert_eq!((settings.steering.name(), settings.vibration), ("left, right", false));
    assert_eq!((settings.players["arena"], settings.custom.width), (4, 5));
    assert_eq!(driver.click("Continue").bar().wins, [0, 1]);
    driver.type_in("p").click("Main menu").click("Saved games").click("classic, score 0");
    assert_eq!(driver.bar().ghost, Some(0));
}

#[test]
fn damaged_and_later_files_are_reported_and_never_overwritten() {
    let later = |name: &str, mut bytes: Vec<u8>| {
        let first_one = bytes.iter().position(|&byte| byte == b'1');
        if name.ends_with("replay") {
            bytes[8] = 99
        } else {
            bytes[first_one.unwrap()] = b'9'
        }
        bytes
    };
    type Change<'a> = &'a dyn Fn(&str, Vec<u8>) -> Vec<u8>;
    let changes: [(Change, &str); 4] = [
        (&|_, bytes| bytes[..bytes.len() - 9].into(), "damaged"),
        (&|_, _| Vec::new(), ""),
        (&|_, _| vec![0xff; 300], ""),
        (&later, "later release"),
    ];
    for (change, cause) in changes {
        let mut driver = on_fixtures(change);
        let before = FILES.map(|name| driver.file(name));
        driver.type_in("m").score_three().expect(&["New high score!"]);
        driver.press(Key::Space).turn(Right).wait(10).app.quit();
        Profile::open(driver.files.clone())
            .change_progress(|progress| progress.finish_maze_level(1));

        assert_eq!(FILES.map(|name| driver.file(name)), before);
        let own = driver.app.profile().scores().tables().next().unwrap();
        assert!(!driver.files.contains(&profile::best_replay(&own.key, Speed::Normal)));
        for name in FILES {
            let told = |words: &String| words.starts_with(name) && words.contains(cause);
            let notices = driver.app.profile().notices();
            assert!(notices.iter().any(told), "{name}: {notices:?}");
        }
    }
}

#[test]
fn values_that_cannot_be_are_damage() {
    let cases = [
        ("settings.json", "\"volume\": 4", "\"volume\": 200"),
        ("settings.json", "\"z\"", "\"Q\""),
        ("settings.json", "\"duel\": 1", "\"duel\": 9"),
        ("settings.json", "\"muted\"", "\"mutd\""),
        ("settings.json", "\"version\": 1", "\"version\": 2"),
        ("scores.json", "\"classic\":", "\"../classic\":"),
    ];
    for (file, old, new) in cases {
        let edit = |name: &str, bytes: Vec<u8>| {
            if name == file {
                String::from_utf8(bytes).unwrap().replace(old, new).into()
            } else {
                bytes
            }
        };
        on_fixtures(edit).click("Settings").click("Your data").expect(&[file, "damaged"]);
    }
}

#[test]
fn a_game_with_no_score_is_in_no_table() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.turn(Up).play_out();
    assert!(driver.stored_scores().is_empty());
    assert_eq!(driver.score_three().stored_scores(), [3]);
}

#[test]
fn the_top_ten_is_ranked_and_the_best_keeps_its_replay() {
    let files = MemoryStorage::default();
    let mut profile = Profile::open(files.clone());
    let places =
        [5, 9, 9, 1, 1, 2, 3, 4, 6, 7, 8, 1, 2].map(|score| enter(&mut profile, "a", score));
    assert_eq!(places[..4], [Some(0), Some(0), Some(1), Some(3)]);
    assert_eq!(places[11..], [None, Some(9)]);
    let stored = Profile::open(files).scores().top("a", Speed::Normal).to_vec();
    assert_eq!(
        Vec::from_iter(stored.iter().map(|entry| entry.score)),
        [9, 9, 8, 7, 6, 5, 4, 3, 2, 2]
    );
    assert_eq!(profile.scores().best("a", Speed::Fast), 0);
    let best = profile.open_replay(&profile::best_replay("a", Speed::Normal)).unwrap();
    assert_eq!(best.game(), &game_with(9));
}

#[test]
fn equal_scores_of_the_first_release_are_ranked_by_moves() {
    let entry = |ticks| format!(r#"{{"score":15,"length":18,"ticks":{ticks},"unix_time":0}}"#);
    let list = [400, 250, 300].map(entry).join(",");
    let json = format!(
        r#"{{"version":1,"tables":{{"maze-1":{{"title":"","speeds":{{"normal":[{list}]}}}}}}}}"#
    );
    let mut driver =
        on_fixtures(|name, bytes| if name == "scores.json" { json.clone().into() } else { bytes });
    let top = driver.app.profile().scores().top("maze-1", Speed::Normal);
    assert_eq!(Vec::from_iter(top.iter().map(|entry| entry.ticks)), [250, 300, 400]);
    driver.click("Modes").click("Mazes");
    assert!(matches!(driver.widget("1. Garden").kind, WidgetKind::Tile { stars: Some(1..), .. }));
    driver.click("1. Garden").click("Speed").expect(&["Best at normal speed: 250 moves"]);
}

#[test]
fn copies_keep_each_others_settings_and_saved_game() {
    let mut one = Driver::new();
    let mut other = one.another();
    one.type_in("m");
    other.click("Settings").click("Speed");
    let settings = one.another().app.profile().settings().clone();
    assert_eq!((settings.muted, settings.speed), (true, Speed::Fast));

    one.click("Start").turn(Up).wait(10).press(Key::Escape).click("Main menu").click("Continue");
    other.press(Key::Escape).click("Start").turn(Down).wait(10).app.quit();
    one.turn(Up).play_out();
    assert_eq!(one.another().click("Continue").heads(), [(15, 11)]);
}

#[test]
fn a_game_that_cannot_be_written_still_plays_and_can_be_watched() {
    let mut driver = Driver::new();
    driver.allow_writes(0).score_three().expect(&["New high score!", "Storage is full"]);
    driver.click("Watch replay").score_three().expect(&["Number 2"]).click("Main menu");
    driver.click("Scores").click("Watch the last game").expect(&["0 / 8"]);
}

#[test]
fn json_files_open_as_editors_save_them() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    type Encoding<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encoding<'_>; 4] = [
        &|text| format!("\u{feff}\u{feff}{text}").into(),
        &|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    let clean = on_fixtures(|_, bytes| bytes);
    let contents = |profile: &Profile| {
        (
            profile.notices(),
            profile.settings().clone(),
            profile.scores().clone(),
            profile.progress().clone(),
        )
    };
    for encode in encodings {
        let saved = on_fixtures(|name, bytes| {
            if name.ends_with(".json") { encode(str::from_utf8(&bytes).unwrap()) } else { bytes }
        });
        assert_eq!(contents(saved.app.profile()), contents(clean.app.profile()));
    }
}

#[test]
fn a_notice_is_short_and_escaped_and_a_version_is_found_among_any_keys() {
    let long_key = format!(r#"{{"version":1,"\u001b[2J{}":1}}"#, "x".repeat(100_000));
    for (json, words) in [(&*long_key, r"\u{1b}[2J"), (r#"{"a":[],"version":99}"#, "version 99")] {
        let change = |name: &str, bytes| if name == "settings.json" { json.into() } else { bytes };
        let [notice] = &on_fixtures(change).app.profile().notices()[..] else { panic!("{words}") };
        assert!(notice.contains(words) && notice.len() < 500, "{notice}");
    }
}
