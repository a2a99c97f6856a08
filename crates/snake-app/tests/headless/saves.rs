//! No score or saved game is lost without a question.

use crate::driver::{Driver, corridor, preset};
use snake_app::{
    Input, Key, Phase,
    profile::{Storage, Writer},
};
use snake_core::{Direction::*, Mode};

#[test]
fn every_game_that_is_left_is_kept_and_the_last_played_comes_first() {
    let mut driver = Driver::new();
    assert!(!driver.says("Saved games") && driver.leave_after(1).says("Saved games"));
    assert_eq!(driver.leave_after(2).leave_after(3).saved_ticks(), [3, 2, 1]);
    driver.click("Saved games").click("corridor, score 1");
    assert_eq!(driver.heads(), [(1, 0)]);
    assert_eq!(driver.press(Key::Escape).click("Main menu").saved_ticks(), [1, 3, 2]);
    assert_eq!(driver.click("Continue").turn(Right).play_out().saved_ticks(), [3, 2]);
}

#[test]
fn a_saved_game_keeps_its_name_while_others_come_and_go() {
    let mut driver = Driver::new();
    driver.world.unix_time.set(100);
    driver.leave_after(1).world.unix_time.set(200);
    driver.leave_after(2).leave_after(3);
    let names = ["saves/100.save", "saves/200-2.save", "saves/200.save"];
    assert_eq!(driver.files.list("saves"), names);
    let others = [driver.file(names[1]), driver.file(names[2])];

    driver.click("Saved games").click("corridor, score 1").turn(Right).wait(310).app.quit();
    assert_eq!(driver.saved_ticks(), [5, 3, 2]);
    assert_eq!(driver.files.list("saves"), names);
    driver.another().click("Continue").turn(Right).play_out();
    assert_eq!(driver.files.list("saves"), names[1..]);
    assert_eq!([driver.file(names[1]), driver.file(names[2])], others);
}

#[test]
fn the_game_played_last_comes_first_even_if_the_clock_goes_back() {
    let mut driver = Driver::new();
    driver.world.unix_time.set(5000);
    driver.leave_after(1).world.unix_time.set(10);
    assert_eq!(driver.leave_after(2).saved_ticks(), [2, 1]);
}

/// A run that finds saved games of the second release in these files.
fn with_old_saves(names: &[&str]) -> Driver {
    let driver = Driver::new();
    let bytes = std::fs::read("tests/fixtures/version-2/continue.save").unwrap();
    for name in names {
        driver.files.replace(name, &bytes).unwrap();
    }
    driver.another()
}

#[test]
fn a_damaged_save_stays_under_the_name_in_its_notice_and_stops_no_other_from_saving() {
    for damaged in ["continue-2.save", "saves/0.save"] {
        let first_run = with_old_saves(&["continue.save"]);
        first_run.files.replace(damaged, b"damaged").unwrap();
        let mut driver = first_run.another();
        driver.leave_after(1).click("Saved games").click("duel, score 0").turn(Up).play_out();
        driver.leave_after(2);
        assert_eq!(driver.saved_ticks(), [2, 1]);
        assert_eq!(driver.file(damaged), b"damaged");
        let notices = driver.app.profile().notices();
        assert!(notices.len() == 1 && notices[0].starts_with(damaged), "{notices:?}");

        driver.files.remove(damaged).unwrap();
        assert!(!driver.click("Scores").says(damaged));
    }
}

#[test]
fn a_save_that_is_damaged_under_a_paused_game_is_left_and_the_game_gets_another() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.turn(Right).wait(10).press(Key::Escape).wait(10);
    driver.files.replace("saves/0.save", b"damaged").unwrap();
    assert_eq!(driver.click("Main menu").saved_ticks(), [1]);
    assert_eq!(driver.file("saves/0.save"), b"damaged");
}

#[test]
fn a_game_that_an_earlier_release_left_in_two_slots_is_one_game() {
    let mut driver = with_old_saves(&["continue.save", "continue-2.save"]);
    assert_eq!(driver.saved_ticks().len(), 1);
    assert_eq!(driver.click("Continue").turn(Up).play_out().saved_ticks(), [0; 0]);
}

#[test]
fn a_saved_game_ends_only_after_a_question_and_its_score_counts() {
    let mut driver = Driver::new();
    driver.leave_after(1).leave_after(2).click("Saved games").click("End");
    driver.expect(&["End this saved game?", "corridor, score 1"]).press(Key::Enter);
    assert_eq!(driver.saved_ticks(), [2, 1]);
    driver.click("End").click("End it");
    assert_eq!((driver.saved_ticks(), driver.stored_scores()), (vec![2], vec![1]));
}

#[test]
fn a_ninth_game_asks_before_the_oldest_goes() {
    let mut driver = Driver::new();
    driver.leave_games(7);
    driver.click("Start").turn(Up).turn(Left).wait(1010).press(Key::Escape).click("Main menu");
    driver.click("Start").expect(&["no room", "corridor, score 1"]).press(Key::Escape);
    assert_eq!((driver.app.phase(), driver.saved_ticks().len()), (None, 8));
    driver.app.play(preset("duel"), 0);
    assert_eq!(driver.app.phase(), Some(Phase::Running));

    driver.press(Key::Escape).click("Main menu").click("Start").click("End the oldest");
    assert_eq!((driver.app.phase(), driver.stored_scores()), (Some(Phase::Waiting), vec![1]));
    driver.turn(Down).wait(110).app.quit();
    assert_eq!(driver.saved_ticks(), [2, 11, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn the_game_that_the_question_names_is_the_one_that_ends() {
    let mut driver = Driver::new();
    driver.leave_games(7);
    // Two copies each find room for an eighth.
    let mut other = driver.another();
    other.click("Start").turn(Up).turn(Left).wait(1010);
    driver.click("Start").turn(Up).turn(Left).wait(1110).app.quit();
    other.app.quit();
    let mut next = driver.another();
    assert_eq!(next.saved_ticks().len(), 9);
    next.click("Start").expect(&["The oldest is corridor, score 1"]).click("End the oldest");
    assert_eq!(next.stored_scores(), [1]);
}

#[test]
fn restart_asks_about_a_game_that_has_scored() {
    let asked = || {
        let mut driver = Driver::playing(corridor(), 1);
        driver.turn(Right).wait(110).press(Key::Escape).turn(Down).press(Key::Enter);
        driver.expect(&["Start again?", "score of 2"]);
        driver
    };
    assert_eq!(asked().press(Key::Enter).expect(&["Paused"]).heads(), [(2, 0)]);
    assert!(asked().press(Key::Escape).widget("Restart").focused);
    for (answer, saved, scores) in [("Save it", vec![2], vec![]), ("End it", vec![], vec![2])] {
        let mut driver = asked();
        assert_eq!(driver.click(answer).heads(), [(0, 0)]);
        assert_eq!((driver.saved_ticks(), driver.stored_scores()), (saved, scores));
    }

    let mut driver = Driver::playing(Mode::new("empty", corridor().setup), 1);
    driver.turn(Down).wait(10).press(Key::Escape).click("Restart");
    assert_eq!((driver.app.phase(), driver.saved_ticks()), (Some(Phase::Waiting), vec![]));
}

#[test]
fn quitting_asks_while_a_game_cannot_be_written() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.allow_writes(0).turn(Right).wait(10).press(Key::Escape).click("Quit");
    driver.expect(&["Quit without saving?"]).press(Key::Escape).allow_writes(usize::MAX);
    assert!(driver.click("Quit").app.has_quit() && driver.saved_ticks() == [1]);

    let mut driver = Driver::new();
    driver.allow_writes(0).score_three().app.handle(Input::Quit);
    assert!(!driver.app.has_quit());
    driver.app.handle(Input::Quit);
    assert!(driver.app.has_quit());
}
