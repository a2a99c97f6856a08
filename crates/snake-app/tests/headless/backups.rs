//! All that a player has, as one file.

use crate::driver::{Driver, corridor, preset};
use snake_app::{
    Key, Request, daily,
    profile::{Backup, Profile, Speed, Storage, Writer},
};
use snake_core::Direction::*;
use std::collections::BTreeMap;

const LEVEL: &[u8] = "; Ёлка\n>.\n..".as_bytes();

impl Driver {
    fn download_backup(&mut self) -> Vec<u8> {
        self.click("Settings").click("Your data").click("Download a backup");
        let request = self.app.take_requests().pop();
        self.press(Key::Escape).press(Key::Escape);
        match request {
            Some(Request::Download { name, bytes }) if name == "snake.backup" => bytes,
            other => panic!("no backup: {other:?}"),
        }
    }

    fn restore(&mut self, backup: &[u8]) -> &mut Self {
        self.app.open_file("renamed", backup);
        self.expect(&["Restore this backup?"]).click("Restore it")
    }

    fn all_files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut names =
            ["settings.json", "scores.json", "progress.json"].map(String::from).to_vec();
        for folder in ["saves", "replays", "levels", "rules"] {
            names.extend(self.files.list(folder));
        }
        names.into_iter().map(|name| (name.clone(), self.file(&name))).collect()
    }
}

/// A player who has some of everything.
fn veteran() -> Driver {
    let mut driver = Driver::in_browser();
    driver.type_in("m").app.play(preset("arena"), 1);
    driver.turn(Left).wait(300).score_three().leave_after(1).world.unix_time.set(60);
    driver.leave_after(2);
    driver.files.replace("levels/Ёлка 2.txt", LEVEL).unwrap();
    driver.files.replace("rules/mine.toml", b"name = 'Mine'").unwrap();
    driver
}

/// A backup that holds exactly these files.
fn backup_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    packed(&postcard::to_allocvec(files).unwrap())
}

fn packed(content: &[u8]) -> Vec<u8> {
    [b"SNAKEBAK\x01", &miniz_oxide::deflate::compress_to_vec_zlib(content, 1)[..]].concat()
}

#[test]
fn a_restored_backup_gives_the_same_files_however_often_it_is_restored() {
    let mut original = veteran();
    let backup = original.download_backup();
    let mut fresh = Driver::in_browser();
    fresh.restore(&backup).expect(&["The backup is restored", "Continue"]);
    assert_eq!(fresh.saved_ticks(), [2, 1]);
    assert_eq!(fresh.file("levels/Ёлка 2.txt"), LEVEL);
    assert_eq!(fresh.all_files(), original.all_files());
    let once = fresh.all_files();
    assert_eq!(fresh.restore(&backup).all_files(), once);
}

#[test]
fn restoring_adds_to_what_is_there_and_replaces_nothing_better() {
    let backup = veteran().download_backup();
    let mut other = Driver::in_browser();
    other.world.unix_time.set(500);
    other.app.play(corridor(), 1);
    other.turn(Right).wait(10).turn(Down).play_out().leave_after(5);
    other.files.replace("levels/Ёлка 2.txt", b">.\n.#").unwrap();
    other.restore(&backup);
    assert_eq!(other.stored_scores(), [3, 1]);
    assert_eq!(other.saved_ticks(), [5, 2, 1]);
    assert_eq!(other.file("levels/Ёлка 2.txt"), b">.\n.#");
    assert_eq!(other.file("levels/Ёлка 2-2.txt"), LEVEL);
    other.click("Scores").click("corridor (your own)").click("Watch the best").expect(&["0 / 8"]);
}

#[test]
fn of_one_game_the_copy_that_has_come_further_is_kept() {
    let mut driver = Driver::in_browser();
    let early = driver.leave_after(1).download_backup();
    driver.click("Continue").turn(Right).wait(110).press(Key::Escape).click("Main menu");
    let late = driver.download_backup();
    assert_eq!(driver.restore(&early).saved_ticks(), [3]);
    assert_eq!(Driver::in_browser().restore(&early).restore(&late).saved_ticks(), [3]);

    // A game that went another way on another device is another game.
    let mut elsewhere = Driver::in_browser();
    elsewhere.restore(&early).click("Continue").turn(Down).wait(10).press(Key::Escape);
    let mut ticks = elsewhere.click("Main menu").restore(&late).saved_ticks();
    ticks.sort_unstable();
    assert_eq!(ticks, [2, 3]);
}

#[test]
fn a_backup_of_a_player_who_chose_no_settings_leaves_those_here() {
    let backup = Driver::in_browser().download_backup();
    assert!(Driver::in_browser().type_in("m").restore(&backup).app.profile().settings().muted);
}

#[test]
fn streaks_from_two_devices_join() {
    let day = |number: u64| daily::today(number * 86_400);
    let with_days = |days: [u64; 2]| {
        let mut profile = Profile::open(Driver::new().files);
        for number in days {
            profile.change_progress(move |progress| progress.count_day(day(number)));
        }
        profile
    };
    let backup = Backup::from_bytes(&with_days([1, 3]).to_backup().unwrap()).unwrap();
    let mut profile = with_days([2, 4]);
    profile.restore(&backup).unwrap();
    assert_eq!(profile.progress().streak(day(4)), 4);
}

#[test]
fn a_backup_holds_the_paused_game_and_what_full_storage_could_not() {
    let mut driver = Driver::in_browser();
    driver.allow_writes(0).score_three().leave_after(1).world.unix_time.set(60);
    driver.app.play(corridor(), 1);
    let backup = driver.turn(Right).wait(110).press(Key::Escape).wait(10).download_backup();
    let mut fresh = Driver::in_browser();
    assert_eq!(fresh.restore(&backup).saved_ticks(), [2, 1]);
    assert_eq!(fresh.stored_scores(), [3]);

    Driver::in_browser().allow_writes(0).restore(&backup).expect(&["is not all restored"]);
}

#[test]
fn a_name_in_a_backup_leads_nowhere_outside_its_folder() {
    let mut driver = Driver::in_browser();
    driver.restore(&backup_of(&[(r"levels/a\..\..\b.txt", LEVEL)]));
    assert_eq!(driver.files.list("levels"), ["levels/a-b.txt"]);
    for name in ["../x.txt", "levels/../x.txt", "replays/best-../x.replay", "lock"] {
        driver.app.open_file("snake.backup", &backup_of(&[(name, LEVEL)]));
        driver.expect(&["cannot be opened", "this release has no such file"]);
    }
}

#[test]
fn a_damaged_huge_or_later_backup_is_refused_and_changes_nothing() {
    let good = veteran().download_backup();
    let mut later = good.clone();
    later[8] = 2;
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let mut driver = Driver::in_browser();
    for (bytes, words) in [
        (good[..good.len() - 1].to_vec(), "damaged"),
        (good[..8].to_vec(), "damaged"),
        (flipped, "damaged"),
        (later, "later release (format version 2)"),
        (b"a shopping list".to_vec(), "not a Snake backup"),
        (backup_of(&[("levels/a.txt", LEVEL), ("scores.json", b"{")]), "scores.json in the backup"),
        (packed(&postcard::to_allocvec(&1_000_000_usize).unwrap()), "at most 10,000 files"),
        (packed(&vec![0; 32 << 20]), "31 MiB"),
    ] {
        driver.app.open_file("snake.backup", &bytes);
        driver.expect(&["snake.backup cannot be opened", words]);
    }
    assert_eq!(driver.files.list("levels"), [""; 0]);
}

#[test]
fn a_backup_of_version_1_opens() {
    let mut driver = Driver::in_browser();
    driver.restore(&std::fs::read("tests/fixtures/version-3/snake.backup").unwrap());
    let profile = driver.app.profile();
    assert_eq!(profile.settings().theme.name(), "high contrast");
    assert_eq!(profile.scores().best("classic", Speed::Normal), 1);
    assert_eq!(profile.progress().longest_streak(), 8);
    assert_eq!(profile.saved_games().len(), 1);
    assert_eq!(profile.own_files().len(), 2);
    driver.click("Scores").click("Watch the last game").expect(&["0 / 17"]);
}
