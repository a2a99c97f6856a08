//! No control is pressed before the player can have seen it.

use crate::driver::{Driver, preset};
use snake_app::{Input, Phase, Touch};
use snake_core::Direction::Up;

/// The title with no room for another saved game, and a place where both Start and "End the oldest" lie.
fn full_title() -> (Driver, (f32, f32)) {
    let mut driver = Driver::new();
    driver.leave_games(7).leave_after(1).linger(1000);
    let start = driver.widget("Start").area;
    let end = driver.click("Start").widget("End the oldest").area;
    let place = (start.x + start.w - 10.0, start.y.max(end.y) + 2.0);
    assert!(start.contains(place) && end.contains(place));
    driver.click("Go back").linger(1000);
    (driver, place)
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_brings_up() {
    let (mut driver, place) = full_title();
    driver.click_at(place).linger(150).click_at(place).linger(150).click_at(place);
    assert_eq!(driver.expect(&["There is no room"]).saved_ticks().len(), 8);
    assert_eq!(driver.linger(300).click_at(place).saved_ticks().len(), 7);
}

#[test]
fn nor_does_a_double_tap() {
    let (mut driver, place) = full_title();
    driver.swipe(&[place]).linger(150).swipe(&[place]);
    assert_eq!(driver.expect(&["There is no room"]).saved_ticks().len(), 8);
}

#[test]
fn quick_clicks_on_other_places_and_on_the_same_controls_all_count() {
    let mut driver = Driver::new();
    let speed = driver.click("Settings").widget("Speed").area;
    let arrow = (speed.x + speed.w - 10.0, speed.centre().1);
    assert_eq!(driver.click_at(arrow).click_at(arrow).value("Speed"), "frantic");
}

/// A duel on a sideways phone, just as its last panel comes up.
fn finished_duel() -> Driver {
    let mut driver = Driver::in_browser();
    driver.resize((640, 360)).app.play(preset("duel"), 2);
    driver.turn(Up).play_out();
    driver
}

#[test]
fn a_flick_over_a_button_is_no_tap() {
    let mut driver = finished_duel();
    let (x, y) = driver.linger(1000).widget("Main menu").area.centre();
    driver.swipe(&[(x - 20.0, y), (x + 20.0, y)]);
    driver.swipe(&[(x - 10.0, y), (x + 10.0, y), (x - 10.0, y)]);
    driver.app.handle(Input::Touch(0, Touch::Down, (x - 20.0, y)));
    driver.app.handle(Input::Touch(0, Touch::Up, (x + 20.0, y)));
    assert_eq!(driver.app.phase(), Some(Phase::Over));
    assert_eq!(driver.tap("Main menu").app.phase(), None);
}

#[test]
fn a_panel_that_comes_up_by_itself_takes_no_press_that_began_too_soon() {
    let mut driver = finished_duel();
    let place = driver.widget("Main menu").area.centre();
    driver.swipe(&[place]).click_at(place);
    driver.slide(0, &[place]).linger(1000).app.handle(Input::Touch(0, Touch::Up, place));
    assert_eq!(driver.app.phase(), Some(Phase::Over));
}

#[test]
fn short_flicks_that_go_on_past_the_end_press_nothing_until_the_finger_rests() {
    let mut driver = finished_duel();
    let (x, y) = driver.widget("Main menu").area.centre();
    for _ in 0..20 {
        driver.swipe(&[(x, y), (x + 14.0, y)]).linger(150);
    }
    assert_eq!(driver.app.phase(), Some(Phase::Over));
    assert_eq!(driver.linger(150).swipe(&[(x, y)]).app.phase(), None);
}

#[test]
fn a_player_who_is_out_does_not_start_the_next_round_by_accident() {
    let mut driver = Driver::playing(preset("arena"), 1);
    let place =
        driver.turn(snake_core::Direction::Left).wait(300).widget("Next round").area.centre();
    driver.click_at(place).expect(&["You are out"]);
}
