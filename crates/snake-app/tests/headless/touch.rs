use crate::driver::{Driver, preset};
use snake_app::{Input, Phase, Request, Touch};

impl Driver {
    /// A finger comes down on the first point, and moves through the others in steps of a pixel.
    pub fn slide(&mut self, finger: i32, points: &[(f32, f32)]) -> &mut Self {
        self.app.handle(Input::Touch(finger, Touch::Down, points[0]));
        for &[(x, y), (to_x, to_y)] in points.array_windows() {
            let steps = (to_x - x).abs().max((to_y - y).abs());
            for part in (1..=steps as u32).map(|step| step as f32 / steps) {
                self.app.handle(Input::Touch(
                    finger,
                    Touch::Move,
                    (x + (to_x - x) * part, y + (to_y - y) * part),
                ));
            }
        }
        self
    }

    pub fn swipe(&mut self, points: &[(f32, f32)]) -> &mut Self {
        self.slide(0, points).app.handle(Input::Touch(0, Touch::Up, points[points.len() - 1]));
        self
    }

    pub fn tap(&mut self, label: &str) -> &mut Self {
        let (x, y) = self.widget(label).area.centre();
        self.linger(1000).swipe(&[(x, y), (x + 5.0, y + 3.0)])
    }
}

/// It is held sideways, so that the board is not turned.
fn on_a_phone(mode: &str, players: usize) -> Driver {
    let mut driver = Driver::on_phone((640, 360));
    driver.app.play(preset(mode), players);
    driver
}

#[test]
fn a_swipe_turns_before_the_finger_lifts_and_one_stroke_makes_two_turns() {
    let mut driver = on_a_phone("classic", 1);
    driver
        .slide(0, &[(200.0, 400.0), (200.0, 385.0)])
        .wait(200)
        .expect(&["Swipe anywhere to start"]);
    assert_eq!(driver.slide(1, &[(200.0, 400.0), (200.0, 380.0)]).wait(10).heads(), [(15, 9)]);
    driver.swipe(&[(200.0, 400.0), (130.0, 400.0), (130.0, 425.0)]);
    assert_eq!(
        (driver.wait(100).heads(), driver.wait(100).heads()),
        (vec![(14, 9)], vec![(14, 10)])
    );
}

#[test]
fn a_slanting_stroke_is_one_turn_and_a_swipe_over_a_button_is_no_tap() {
    let mut driver = on_a_phone("classic", 1);
    let wobbly = [(200.0, 400.0), (180.0, 384.0), (164.0, 362.0), (140.0, 346.0), (124.0, 322.0)];
    assert_eq!(driver.swipe(&wobbly).wait(310).heads(), [(11, 10)]);
    let (x, y) = driver.widget("Pause").area.centre();
    assert_eq!(driver.swipe(&[(x, y - 10.0), (x, y + 10.0)]).wait(100).heads(), [(11, 11)]);
    assert_eq!(driver.tap("Pause").app.phase(), Some(Phase::Paused));
    assert!(driver.app.page().iter().all(|widget| !widget.hovered));
}

#[test]
fn two_players_each_have_half_of_the_board() {
    let mut driver = on_a_phone("duel", 2);
    // The second is left of the window's middle, and right of the board's.
    driver.slide(1, &[(60.0, 200.0), (60.0, 230.0)]).slide(2, &[(300.0, 200.0), (300.0, 170.0)]);
    assert_eq!(
        driver.expect(&["Player 1 swipes on the left"]).wait(1610).heads(),
        [(5, 6), (24, 13)]
    );
}

#[test]
fn a_finger_turns_pages_paints_and_names_a_level() {
    let mut driver = Driver::in_browser();
    driver
        .resize((360, 640))
        .tap("Modes")
        .swipe(&[(300.0, 300.0), (100.0, 300.0)])
        .expect(&["teleport"]);
    let (cell, board) = driver.tap("Back").tap("Level editor").board();
    let first = (board.x + cell / 2.0, board.y + cell / 2.0);
    driver.linger(1000).swipe(&[first, (first.0 + 2.0 * cell, first.1)]).tap("Board").tap("Rename");
    let request = Request::AskText { label: "The level's name".into(), text: "Level 1".into() };
    assert_eq!(driver.app.take_requests(), [request]);
    driver.app.receive_text(" Ёлка\n>. ");
    assert!(driver.sketch().starts_with("; Ёлка >.\n###."), "{}", driver.sketch());
}

#[test]
fn a_hidden_page_pauses_and_saves_at_once() {
    let mut driver = on_a_phone("classic", 1);
    driver.swipe(&[(200.0, 400.0), (200.0, 300.0)]).wait(210).app.handle(Input::Hide);
    assert_eq!(driver.app.phase(), Some(Phase::Paused));
    assert_eq!(driver.another().click("Continue").heads(), [(15, 7)]);

    driver
        .click("Main menu")
        .click("Level editor")
        .press(snake_app::Key::Space)
        .app
        .handle(Input::Hide);
    driver.app.handle(Input::Hide);
    assert_eq!(driver.app.profile().own_files().len(), 1);
    assert_eq!(driver.click("Save").app.profile().own_files()[0].file_name(), "level-1.txt");
    assert_eq!(driver.app.profile().own_files().len(), 1);
}

#[test]
fn turning_the_phone_pauses_and_a_bar_that_slides_in_does_not() {
    let mut driver = on_a_phone("classic", 1);
    driver.swipe(&[(200.0, 400.0), (200.0, 370.0)]).wait(100);
    assert_eq!(driver.resize((640, 320)).app.phase(), Some(Phase::Running));
    assert_eq!(driver.resize((360, 640)).app.phase(), Some(Phase::Paused));
}

#[test]
fn back_pauses_and_then_leaves_the_game_saved() {
    let mut driver = on_a_phone("classic", 1);
    assert_eq!(driver.swipe(&[(200.0, 400.0), (200.0, 370.0)]).wait(100).app.steps_back(), 2);
    driver.app.handle(Input::Back);
    assert_eq!((driver.app.phase(), driver.app.steps_back()), (Some(Phase::Paused), 1));
    driver.app.handle(Input::Back);
    assert_eq!(driver.expect(&["Continue"]).app.steps_back(), 0);
}

#[test]
fn each_back_is_one_step_nearer_the_title() {
    let mut in_keys = on_a_phone("classic", 1);
    in_keys.type_in("p").click("Settings").click("Keys").click("up");
    let mut in_options = Driver::new();
    in_options.click("Level editor").click("Board").click("Rename");
    let mut in_a_question = Driver::in_browser();
    in_a_question.leave_games(2).click("Saved games").click("End");
    let mut crashing = on_a_phone("classic", 1);
    crashing.turn(snake_core::Direction::Up).wait(1100);
    assert!(matches!(crashing.app.phase(), Some(Phase::Ending(_))));
    for (mut driver, steps) in [(in_keys, 4), (in_options, 3), (in_a_question, 2), (crashing, 1)] {
        for left in (1..=steps).rev() {
            assert_eq!(driver.app.steps_back(), left);
            driver.app.handle(Input::Back);
        }
        assert_eq!(driver.expect(&["Start"]).app.steps_back(), 0);
    }
}

#[test]
fn a_message_leaves_back_in_sight() {
    let mut driver = Driver::in_browser();
    driver.resize((360, 640)).tap("Scores").app.tell("The link is copied");
    assert!(!driver.widget("The link is copied").area.overlaps(driver.widget("Back").area));
}
