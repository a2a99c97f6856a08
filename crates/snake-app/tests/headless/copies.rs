//! Two running copies, or two tabs, on the same files.

use crate::driver::{Driver, corridor};
use snake_app::{
    Input, Key, Phase,
    profile::{Storage, Writer},
};
use snake_core::Direction::*;

/// A copy with the corridor paused after its first move.
fn paused() -> Driver {
    let mut driver = Driver::playing(corridor(), 1);
    driver.turn(Right).wait(10).press(Key::Escape).wait(10);
    driver
}

#[test]
fn a_game_that_has_ended_in_another_copy_does_not_come_back_or_score_again() {
    for button in ["Main menu", "Resume", "Restart", "Quit"] {
        let mut first = paused();
        first.another().click("Continue").turn(Right).play_out();
        first.click(button).expect(&["gone on in another window", "Start"]);
        assert!(!first.says("Continue"), "{button}");
        assert_eq!(first.saved_ticks(), [0; 0]);
        assert_eq!(first.stored_scores(), [3]);
    }

    let mut first = paused();
    first.another().click("Continue").turn(Right).play_out();
    first.app.handle(Input::Hide);
    first.app.quit();
    assert_eq!(first.saved_ticks(), [0; 0]);
}

#[test]
fn a_game_that_has_gone_on_in_another_copy_is_continued_from_there() {
    let mut first = paused();
    first.another().click("Continue").turn(Right).wait(210).app.quit();
    assert_eq!(first.click("Resume").click("Continue").game().tick(), 4);
    assert_eq!(first.saved_ticks(), [4]);
}

#[test]
fn a_paused_copy_notices_within_seconds_with_no_key_pressed() {
    let mut first = paused();
    assert_eq!(first.wait(5000).app.phase(), Some(Phase::Paused));
    first.another().click("Continue").turn(Right).play_out();
    first.wait(2000).expect(&["gone on in another window", "Start"]);
}

#[test]
fn a_copy_that_only_looks_at_a_game_takes_nothing_over() {
    let mut first = paused();
    first.another().click("Continue").app.quit();
    assert!(matches!(first.click("Resume").app.phase(), Some(Phase::Countdown(_))));
    assert_eq!(first.play_out().saved_ticks(), [0; 0]);
}

#[test]
fn continue_on_an_old_title_screen_finds_what_has_become_of_the_game() {
    let mut player = paused();
    let mut onlooker = player.another();
    player.click("Resume").wait(1710).press(Key::Escape).wait(10);
    assert_eq!(onlooker.click("Continue").game().tick(), 3);

    onlooker.press(Key::Escape).click("Main menu");
    player.click("Resume").play_out();
    onlooker.click("Continue").expect(&["ended in another window"]);
    assert!(!onlooker.says("Continue"));
}

#[test]
fn moves_that_two_copies_make_at_once_are_both_kept() {
    let mut first = paused();
    let mut second = first.another();
    second.click("Continue").turn(Right).wait(10);
    first.click("Resume").wait(1910).app.quit();
    second.app.quit();
    let mut ticks = first.saved_ticks();
    ticks.sort_unstable();
    assert_eq!(ticks, [2, 5]);
}

#[test]
fn a_setting_steps_from_the_value_that_is_shown() {
    let mut first = Driver::new();
    let mut second = first.another();
    first.type_in("m");
    assert_eq!(second.click("Settings").value("Sound"), "muted");
    assert_eq!(second.type_in("m").value("Sound"), "on");

    first.click("Settings").click("Speed").click("Speed");
    assert_eq!(second.value("Speed"), "normal");
    assert_eq!(second.click("Speed").value("Speed"), "fast");
}

/// A copy whose editor has unsaved changes, which it has rescued.
fn hidden_editor() -> Driver {
    let mut driver = Driver::new();
    driver.click("Level editor").stroke(&[(0, 0)]).app.handle(Input::Hide);
    driver
}

#[test]
fn a_rescued_level_that_another_copy_has_saved_is_neither_deleted_nor_replaced() {
    for is_renamed in [true, false] {
        let mut first = hidden_editor();
        let mut second = first.another();
        second.click("Modes").click("Yours").click("Unsaved: Level 1").click("Edit");
        if is_renamed {
            second
                .click("Board")
                .click("Rename")
                .type_in(" of mine")
                .press(snake_app::Key::Enter)
                .click("Tools");
        }
        let saved = second.click("Save").sketch();

        first.stroke(&[(5, 5)]).app.handle(Input::Hide);
        first.click("Back").click("Discard them");
        let levels = first.app.profile().own_files();
        assert_eq!(levels.len(), 1);
        assert_eq!(levels[0].bytes, saved.as_bytes());
    }
}

#[test]
fn a_level_that_has_changed_since_its_page_opened_is_not_deleted() {
    let mut driver = Driver::new();
    driver.files.replace("levels/yard.txt", b"; Yard\n>.\n..").unwrap();
    driver.click("Modes").click("Yours").click("Yard");
    driver.files.replace("levels/yard.txt", b"; Yard\n>.\n.#").unwrap();
    driver.click("Delete").click("Delete it").expect(&["It is not deleted"]);
    assert!(driver.files.contains("levels/yard.txt"));
}
