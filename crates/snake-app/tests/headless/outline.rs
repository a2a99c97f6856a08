//! The game without sight of the canvas, and with less motion.

use crate::{
    driver::{Driver, corridor},
    looks::picture,
};
use snake_app::{
    Input, Key,
    ui::{Node, NodeRole},
};
use snake_core::Direction::Right;

fn node(driver: &Driver, name: &str) -> Node {
    let nodes = driver.app.outline();
    nodes.iter().find(|node| node.name == name).unwrap_or_else(|| panic!("{nodes:?}")).clone()
}

#[test]
fn a_screen_reader_reads_focuses_and_uses_controls() {
    let mut driver = Driver::new();
    driver.app.handle(Input::Use(node(&driver, "Custom game").control.unwrap()));
    assert!(node(&driver, "Play").is_focused);
    driver.app.handle(Input::Use(node(&driver, "Storm").control.unwrap()));
    assert_eq!(node(&driver, "Storm").role, NodeRole::Switch(true));
    driver.app.handle(Input::Focus(node(&driver, "Width").control.unwrap()));
    assert_eq!(node(driver.turn(Right), "Width").role, NodeRole::Slider("25".into()));
    driver.app.handle(Input::Use(999));
    driver.app.handle(Input::Focus(999));
    assert!(node(&driver, "Width").is_focused);
}

#[test]
fn in_play_the_board_has_the_focus_and_only_the_score_changes() {
    let mut driver = Driver::playing(corridor(), 1);
    assert!(node(driver.turn(Right).wait(210), "Your score: 3").is_news());
    assert!(node(&driver, "The board").is_focused);
    let before = driver.app.outline();
    assert_eq!(driver.wait(200).app.outline(), before);
    assert!(node(driver.play_out(), "Play again").is_focused);

    driver.click("Main menu").click("Level editor").press(Key::Space);
    assert_eq!(node(&driver, "The level").description, "column 11, row 8: wall");
}

#[test]
fn with_reduced_motion_only_a_game_in_play_moves() {
    for is_reduced in [false, true] {
        let mut driver = Driver::new();
        driver.world.prefers_reduced_motion.set(is_reduced);
        let is_still = |driver: &mut Driver| picture(driver.wait(10)) == picture(driver.wait(250));
        assert_eq!(is_still(&mut driver), is_reduced);
        assert_eq!(is_still(driver.click("Custom game")), is_reduced);
        driver.app.play(corridor(), 1);
        assert_eq!(is_still(&mut driver), is_reduced);

        let has_effects =
            |driver: &Driver| driver.app.scene().unwrap().board.animation.has_effects();
        assert_eq!(has_effects(driver.turn(Right).wait(110)), !is_reduced);
        assert_eq!(driver.heads(), [(2, 0)]);
        assert_eq!(has_effects(driver.play_out().click("Watch replay").wait(250)), !is_reduced);
    }
}
