//! The clock and its splits, a quick restart, a hurry, four players, and a link to one move.

use crate::driver::{Driver, bare, corridor, preset};
use snake_app::{
    Input, Key, Phase,
    profile::Speed,
    stopwatch::{Split, Stopwatch},
};
use snake_core::{Direction::*, Mode, Pace, Playback, Setup, Start};
use std::time::Duration;

/// Foods lie along the second row, from its second cell. The snake starts on the first cell of the
/// row, and reaches the edge on move 110.
fn track() -> Mode {
    let setup = bare(Setup::new(110, 3)).snake(Start::at((0, 1), Right));
    Mode::new("track", (1..=100).fold(setup, |setup, x| setup.food((x, 1), 0)))
}

#[test]
fn the_clock_counts_moves_at_the_games_pace_and_nothing_else() {
    let mut driver = Driver::playing(track(), 1);
    assert_eq!(driver.wait(1000).bar().time, Some(Duration::ZERO));
    driver.turn(Right).wait(950).type_in("p").wait(5000);
    assert_eq!(driver.bar().time, Some(Duration::from_secs(1)));
    driver.app.quit();
    assert_eq!(driver.another().click("Continue").bar().time, Some(Duration::from_secs(1)));
    assert_eq!(Driver::playing(preset("duel"), 2).bar().time, None);
}

#[test]
fn splits_stand_against_the_best_and_a_replay_gives_the_same() {
    let mut driver = Driver::playing(track(), 1);
    assert_eq!(driver.turn(Right).wait(2500).bar().detail, "25 foods 0:02.5");
    driver.play_out().expect(&["25 foods 0:02.5  ·  50 foods 0:05.0  ·  100 foods 0:10.0"]);

    // A detour of two moves misses no food.
    let mut next = driver.another();
    next.app.play(track(), 1);
    next.turn(Up).turn(Right).turn(Down).wait(210).turn(Right);
    assert_eq!(next.wait(2500).bar().detail, "25 foods 0:02.7 (+0.2)");
    next.play_out().expect(&["100 foods 0:10.2 (+0.2)"]).click("Watch replay").press(Key::End);
    assert_eq!(next.bar().time, Some(Duration::from_millis(11_200)));
    next.press(Key::Escape).click("Main menu").click("Scores").click("track (your own)");
    next.expect(&["Best times: 25 foods 0:02.5"]);
}

#[test]
fn the_clock_follows_a_ramp_and_the_speed_and_takes_a_full_board() {
    let setup = bare(Setup::new(2, 2)).snake(Start::at((0, 0), Right));
    let setup = setup.food((1, 0), 0).food((1, 1), 0).food((0, 1), 0);
    let mut mode = Mode::new("tiny", setup);
    mode.pace = Pace::per_second(4).ramp(1, 5);
    let mut driver = Driver::new();
    driver.click("Settings").click("Speed").click("Speed").app.play(mode, 1);
    driver.turn(Right).wait(10).turn(Down).turn(Left).turn(Up).play_out();
    driver.expect(&["A perfect game!"]);

    // The moves take 250, 200 and 200 ms at normal speed, and this is twice as fast.
    let profile = driver.app.profile();
    let key = profile.scores().tables().next().unwrap().key;
    let stored = profile.progress().best_splits(&key, Speed::Frantic);
    assert_eq!(stored, [(Split::FullBoard, 325)].into());
    let replay: Playback = profile.open_replay("replays/last.replay").unwrap();
    assert_eq!(Stopwatch::of_replay(replay).splits, stored);
}

#[test]
fn r_restarts_at_once_and_the_score_counts_once() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.turn(Right).wait(110).type_in("r");
    assert_eq!((driver.app.phase(), driver.heads()), (Some(Phase::Waiting), vec![(0, 0)]));
    driver.turn(Right).wait(10).type_in("pr").turn(Right).wait(800).type_in("r");
    assert_eq!(driver.app.phase(), Some(Phase::Waiting));
    assert_eq!((driver.stored_scores(), driver.saved_ticks()), (vec![3, 2, 1], vec![]));

    let mut duel = Driver::playing(preset("duel"), 2);
    assert_eq!(duel.turn(Left).wait(1700).type_in("r").app.phase(), Some(Phase::Running));
}

#[test]
fn a_held_key_doubles_the_pace_of_a_lone_snake_and_not_of_its_clock() {
    for key in [Key::Space, Key::Shift] {
        let mut driver = Driver::playing(track(), 1);
        assert_eq!(driver.turn(Right).press(key).wait(1000).game().tick(), 21);
        assert_eq!(driver.bar().time, Some(Duration::from_millis(2100)));
        driver.app.handle(Input::Lift(key));
        assert_eq!(driver.wait(1000).game().tick(), 31);
        // The key may go up unseen during a pause.
        assert_eq!(driver.press(key).type_in("pp").wait(2500).game().tick(), 41);

        let mut duel = Driver::playing(preset("duel"), 1);
        assert_eq!(duel.turn(Right).press(key).wait(500).game().tick(), 6);
    }
}

/// Four snakes in a row, far from any edge.
fn four_abreast() -> Mode {
    let starts = [2, 4, 6, 8].map(|x| Start::at((x, 5), Up));
    Mode::new("four", starts.into_iter().fold(bare(Setup::new(11, 11)), Setup::snake))
}

#[test]
fn each_of_three_or_four_people_has_keys_and_a_gamepad() {
    for (people, keys) in [(4, &["WASD", "TFGH", "IJKL"][..]), (3, &["WASD", "IJKL"])] {
        for player in 0..people {
            let mut by_keys = Driver::playing(four_abreast(), people);
            match keys.get(player) {
                Some(set) => by_keys.type_in(&set[1..2]),
                None => by_keys.turn(Left),
            };
            let controls = keys.get(player).unwrap_or(&"arrows");
            assert_eq!(by_keys.bar().names[player], format!("Player {} ({controls})", player + 1));
            let mut by_pad = Driver::playing(four_abreast(), people);
            by_pad.app.handle(Input::GamepadPress(player, Key::Arrow(Left)));
            for mut driver in [by_keys, by_pad] {
                let heads = driver.wait(1610).heads();
                let has_turned = |snake: &usize| heads[*snake].1 == 5;
                assert_eq!(Vec::from_iter((0..people).filter(has_turned)), [player]);
            }
        }
    }
}

#[test]
fn four_players_are_chosen_remembered_and_saved_and_bound_keys_stay_their_own() {
    let mut driver = Driver::new();
    driver.click("Settings").click("Keys").click("up").type_in("i");
    driver.press(Key::Escape).press(Key::Escape).click("Modes").click("Versus").click("arena");
    assert_eq!(driver.click("Players").click("Players").click("Players").value("Players"), "4");
    driver.click("Play").expect(&["IASD", "TFGH", "8456"]).turn(Up).wait(1800).app.quit();
    let mut next = driver.another();
    assert!(next.click("Saved games").items()[0].contains("4 players"));
    assert!(next.press(Key::Escape).click("Start").bar().names[3].starts_with("Player 4"));
}

#[test]
fn a_link_points_at_one_move() {
    let mut driver = Driver::in_browser();
    driver.score_three().click("Watch replay").press(Key::Space).turn(Right).turn(Right);
    let Some(snake_app::Request::Share(link)) = driver.click("Link").app.take_requests().pop()
    else {
        panic!("no link");
    };
    assert!(link.ends_with("&move=2"), "{link}");
    let mut friend = Driver::in_browser();
    assert_eq!(
        friend.open_link(&format!("{link}).")).wait(1000).expect(&["2 / 8"]).heads(),
        [(2, 0)]
    );
    friend.press(Key::Escape).expect(&["Verified score 3"]);
    friend.open_link(&format!("{link}999")).expect(&["8 / 8"]);
    friend.open_link(&format!("{link}{}", "9".repeat(30))).expect(&["Verified score 3"]);
}
