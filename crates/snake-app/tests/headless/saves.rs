//! No score or saved game is lost without a question.

use crate::driver::{Driver, corridor, preset};
use snake_app::{Input, Key, Phase, profile::Speed};
use snake_core::{Direction::*, Mode};

impl Driver {
    /// Leaves a game of the corridor after this many moves.
    fn leave_after(&mut self, moves: u64) -> &mut Self {
        self.app.play(corridor(), 1);
        self.turn(Right).wait(100 * moves - 90).press(Key::Escape).click("Main menu")
    }

    /// The tick of each saved game, as another run finds them.
    fn saved_ticks(&self) -> Vec<u64> {
        self.another().app.profile().saved_games().map(|game| game.recorder.game().tick()).collect()
    }

    fn stored_scores(&self) -> Vec<i32> {
        let next = self.another();
        let scores = next.app.profile().scores();
        let lists = scores.tables().map(|table| scores.top(&table.key, Speed::Normal).to_vec());
        lists.flatten().map(|entry| entry.score).collect()
    }
}

#[test]
fn every_game_that_is_left_is_kept_and_the_last_played_comes_first() {
    let mut driver = Driver::new();
    assert!(!driver.leave_after(1).says("Saved games"));
    assert_eq!(driver.leave_after(2).leave_after(3).saved_ticks(), [3, 2, 1]);
    driver.click("Saved games").click("corridor, score 1");
    assert_eq!(driver.heads(), [(1, 0)]);
    assert_eq!(driver.press(Key::Escape).click("Main menu").saved_ticks(), [1, 3, 2]);
    assert_eq!(driver.click("Continue").turn(Right).play_out().saved_ticks(), [3, 2]);
}

#[test]
fn a_kill_while_an_older_game_moves_to_the_top_loses_none() {
    for writes in 0..6 {
        let mut driver = Driver::new();
        driver.leave_after(1).leave_after(2).leave_after(3).allow_writes(writes);
        let mut ticks = driver.click("Saved games").click("corridor, score 1").saved_ticks();
        ticks.sort_unstable();
        ticks.dedup();
        assert_eq!(ticks, [1, 2, 3], "{writes} writes");
    }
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
    (1..=7).for_each(|moves| _ = driver.leave_after(moves));
    driver.click("Start").turn(Up).wait(10).press(Key::Escape).click("Main menu");
    driver.click("Start").expect(&["no room", "corridor, score 1"]).press(Key::Escape);
    assert_eq!((driver.app.phase(), driver.saved_ticks().len()), (None, 8));
    driver.app.play(preset("duel"), 0);
    assert_eq!(driver.app.phase(), Some(Phase::Running));

    driver.press(Key::Escape).click("Main menu").click("Start").click("End the oldest");
    assert_eq!((driver.app.phase(), driver.stored_scores()), (Some(Phase::Waiting), vec![1]));
    driver.turn(Down).wait(110).app.quit();
    assert_eq!(driver.saved_ticks(), [2, 1, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn the_game_that_the_question_names_is_the_one_that_ends() {
    let mut driver = Driver::new();
    (1..=7).for_each(|moves| _ = driver.leave_after(moves));
    // Two copies each find room for an eighth, and so fill the spare slot too.
    let mut other = driver.another();
    other.click("Start").turn(Down).wait(10);
    driver.click("Start").turn(Up).wait(10).app.quit();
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
    assert!(driver.click("Exit").app.has_quit() && driver.saved_ticks() == [1]);

    let mut driver = Driver::new();
    driver.allow_writes(0).score_three().app.handle(Input::Quit);
    assert!(!driver.app.has_quit());
    driver.app.handle(Input::Quit);
    assert!(driver.app.has_quit());
}
