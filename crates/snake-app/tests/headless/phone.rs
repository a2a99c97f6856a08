//! The game under a thumb.

use crate::{
    driver::{Driver, bare, corridor, preset},
    looks::picture,
    own_games,
};
use snake_app::{
    GameSpec, Input, Key, Phase, Request, Touch,
    catalog::Catalog,
    recipe::{Recipe, Twist},
    ui::{Area, WidgetKind},
};
use snake_core::{Direction, Direction::*, Game, Mode, Setup, Start, Turn};
use std::time::Duration;

const PHONES: [(u32, u32); 4] = [(360, 640), (390, 844), (844, 390), (640, 360)];

fn upright(mode: Mode, players: usize) -> Driver {
    let mut driver = Driver::on_phone((390, 844));
    driver.app.play(mode, players);
    driver
}

/// A game of `classic`, after this many steps of the Steering setting.
fn steered(steps: usize) -> Driver {
    let mut driver = Driver::on_phone((390, 844));
    driver.tap("Settings");
    for _ in 0..steps {
        driver.tap_forward("Steering");
    }
    driver.tap("Back").tap("Start");
    driver
}

impl Driver {
    fn forward_arrow(&self, label: &str) -> (f32, f32) {
        let area = self.widget(label).area;
        (area.x + area.w - 10.0, area.centre().1)
    }

    fn tap_forward(&mut self, label: &str) -> &mut Self {
        let at = self.forward_arrow(label);
        self.linger(1000).swipe(&[at])
    }

    fn flick(&mut self, (x, y): (f32, f32), direction: Direction) -> &mut Self {
        let (right, down) = direction.offset();
        self.swipe(&[(x, y), (x + 30.0 * right as f32, y + 30.0 * down as f32)])
    }

    /// Where a cell of the board lies in the window, however the board is turned.
    fn area_of(&self, (x, y): (i32, i32)) -> Area {
        let (cell, board) = self.board();
        let is_turned = self.app.scene().unwrap().board.is_turned;
        let (column, row) = if is_turned { (self.game().height() - 1 - y, x) } else { (x, y) };
        Area::new(board.x + column as f32 * cell, board.y + row as f32 * cell, cell, cell)
    }

    /// The middle of the first snake's green, by the window's pixels.
    fn seen_snake(&self) -> (f32, f32) {
        let (_, board) = self.board();
        let width = self.app.viewport().size.0 as usize;
        let mut points = Vec::new();
        for (index, pixel) in picture(self).into_iter().enumerate() {
            let [_, red, green, blue] = pixel.to_be_bytes();
            let at = ((index % width) as f32, (index / width) as f32);
            if green > 0xb8 && red < 0xb0 && blue < 0xa0 && board.contains(at) {
                points.push(at);
            }
        }
        let count = points.len() as f32;
        let (xs, ys): (Vec<f32>, Vec<f32>) = points.into_iter().unzip();
        (xs.iter().sum::<f32>() / count, ys.iter().sum::<f32>() / count)
    }
}

#[test]
fn classic_upright_has_cells_of_18_pixels_with_the_pad_too() {
    for steps in 0..3 {
        let (cell, _) = steered(steps).board();
        assert!(cell >= 18.0, "{cell}");
    }
}

#[test]
fn on_a_turned_board_swipes_keys_and_the_pad_go_the_way_that_they_look() {
    type Steer = fn(&mut Driver, Direction) -> &mut Driver;
    let ways: [Steer; 3] = [
        |driver, direction| driver.flick((200.0, 400.0), direction),
        |driver, direction| driver.turn(direction),
        |driver, direction| driver.tap(&format!("{direction:?}")),
    ];
    for steer in ways {
        for direction in Direction::ALL {
            let mut driver = steered(1);
            let (x, y) = steer(&mut driver, direction).wait(110).seen_snake();
            let (later_x, later_y) = driver.wait(300).seen_snake();
            let cells = |pixels: f32| (pixels / 18.0).round() as i32;
            let (right, down) = direction.offset();
            assert_eq!((cells(later_x - x), cells(later_y - y)), (3 * right, 3 * down));
        }
    }
}

#[test]
fn a_developers_game_is_turned_unless_it_asks_to_stay_upright() {
    let plain = |turn: &mut Turn<'_>, inputs: &[snake_core::Input]| {
        turn.step_all(inputs);
        Ok(())
    };
    let spec = || GameSpec::new("Mine", [Mode::default()], plain);
    for (spec, is_turned) in
        [(spec(), true), (spec().upright(), false), (spec().turn_based(), false)]
    {
        let mut driver = Driver::on_phone_with((390, 844), Catalog::of_spec(spec).unwrap());
        assert_eq!(driver.tap("Start").app.scene().unwrap().board.is_turned, is_turned);
    }
}

#[test]
fn the_pad_acts_as_a_finger_comes_down_and_as_it_slides() {
    let mut driver = steered(1);
    let [left, down] = ["Left", "Down"].map(|label| driver.widget(label).area.centre());
    driver.slide(0, &[left, (left.0, down.1), down]);
    assert_eq!(driver.wait(10).heads(), [(15, 11)]);
    assert_eq!(driver.wait(100).heads(), [(16, 11)]);
}

#[test]
fn beside_a_pad_the_hint_keeps_off_a_board_that_leaves_it_room() {
    let mut driver = Driver::on_phone((390, 844));
    driver.tap("Settings").tap_forward("Steering").app.play(preset("pocket"), 1);
    let page = driver.app.page();
    let area_of = |is_it: fn(&WidgetKind) -> bool| {
        page.iter().find(|widget| is_it(&widget.kind)).unwrap().area
    };
    let hint = area_of(|kind| matches!(kind, WidgetKind::Hint(_)));
    assert!(!hint.overlaps(area_of(|kind| matches!(kind, WidgetKind::Board))));
    assert!(!hint.overlaps(driver.widget("Up").area));
}

#[test]
fn a_result_with_no_split_gives_the_time() {
    // The board is turned, so the edge above is 16 moves away.
    upright(preset("classic"), 1).turn(Up).play_out().expect(&["Time 0:01.6"]);
}

#[test]
fn the_pad_plays_a_turn_based_game() {
    let catalog = Catalog::of_spec(own_games::puzzle()).unwrap();
    let mut driver = Driver::on_phone_with((360, 640), catalog);
    driver.tap("Settings").tap_forward("Steering").tap("Back").tap("Start");
    driver.tap("Count").wait(500).expect(&["1 actions"]).tap("Right").tap("Right").play_out();
    driver.expect(&["Level complete!"]);
}

#[test]
fn two_taps_or_two_keys_turn_to_the_snakes_own_left_and_right() {
    // The second turn is measured from the first, which is still queued.
    let mut by_taps = steered(2);
    by_taps.swipe(&[(60.0, 300.0)]).swipe(&[(60.0, 300.0)]).swipe(&[(300.0, 300.0)]);
    let mut by_keys = steered(2);
    by_keys.turn(Left).type_in("a").turn(Right);
    for mut driver in [by_taps, by_keys] {
        let heads = [10, 100, 100].map(|millis| driver.wait(millis).heads()[0]);
        assert_eq!(heads, [(15, 9), (14, 9), (14, 8)]);
    }
    assert_eq!(steered(2).turn(Up).wait(10).heads(), [(16, 10)]);
}

#[test]
fn a_phone_vibrates_for_its_own_meals_and_crash_until_that_is_turned_off() {
    let buzzes = |driver: &mut Driver, people| {
        driver.app.play(corridor(), people);
        driver.steer(Right).wait(900).app.take_requests()
    };
    let mut driver = Driver::on_phone((640, 360));
    let expected = [15, 15, 15, 120].map(|millis| Request::Vibrate(Duration::from_millis(millis)));
    assert_eq!(buzzes(&mut driver, 1), expected);
    assert_eq!(buzzes(&mut driver, 0), []);
    driver.app.play(corridor(), 1);
    driver.tap("Pause").tap("Settings").click("Vibration");
    assert_eq!(buzzes(&mut driver, 1), []);

    let mut desktop = Driver::new();
    assert!(!desktop.click("Settings").says("Vibration"));
    assert_eq!(buzzes(&mut desktop, 1), []);
}

#[test]
fn only_a_game_or_a_replay_that_moves_keeps_the_screen_awake() {
    let mut driver = Driver::playing(corridor(), 1);
    assert!(!driver.app.keeps_awake());
    assert!(driver.turn(Right).app.keeps_awake());
    assert!(!driver.play_out().app.keeps_awake());
    assert!(driver.click("Watch replay").app.keeps_awake());
    assert!(!driver.wait(2000).app.keeps_awake());
}

#[test]
fn a_line_through_the_middle_of_the_board_parts_two_people_who_swipe() {
    let mut driver = upright(preset("duel"), 2);
    let (_, board) = driver.expect(&["Player 1 swipes on the top"]).board();
    let (_, middle) = board.centre();
    let green_at = |driver: &Driver, y: f32| {
        picture(driver)[390 * y as usize + board.x as usize + 5].to_be_bytes()[2]
    };
    assert!(green_at(&driver, middle) > green_at(&driver, middle + 6.0) + 40);

    driver.flick((200.0, middle - 2.0), Left).flick((200.0, middle + 2.0), Right);
    assert_eq!(driver.wait(1610).heads(), [(5, 6), (24, 13)]);
    assert!(!driver.turn(Up).app.scene().unwrap().is_halved);
}

#[test]
fn the_result_hides_no_crash_wherever_that_is() {
    for size in PHONES.into_iter().chain([(960, 640), (700, 561)]) {
        for x in [1, 8, 15, 22, 28] {
            for y in [0, 5, 10, 14, 19] {
                let setup = bare(Setup::new(30, 20)).food((x, y), 0).walls([(x + 1, y)]);
                let mode = Mode::new("crash", setup.snake(Start::at((x - 1, y), Right)));
                let mut driver = Driver::on_phone(size);
                driver.app.play(mode, 1);
                driver.steer(Right).play_out();
                let page = driver.app.page();
                let panel = page.iter().find(|widget| matches!(widget.kind, WidgetKind::Panel));
                let panel = driver.app.viewport().to_pixels(panel.unwrap().area);
                for cell in [(x, y), (x + 1, y)].map(|at| driver.area_of(at)) {
                    assert!(
                        !cell.overlaps(panel) && cell.w >= 6.0,
                        "{x}, {y} at {size:?}: {cell:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_custom_game_shows_play_and_every_twist_at_first_sight() {
    for size in PHONES {
        let mut driver = Driver::on_phone(size);
        assert!(!driver.tap("Custom game").says("Page"));
        for twist in Twist::ALL {
            let is_on = |driver: &Driver| {
                matches!(driver.widget(twist.name()).kind, WidgetKind::Switch { is_on: true, .. })
            };
            assert!(!is_on(&driver) && is_on(driver.tap(twist.name())));
        }
        assert_eq!(driver.tap("Play").app.phase(), Some(Phase::Waiting));
    }
}

#[test]
fn an_arrow_that_is_held_repeats_down_to_5() {
    let mut driver = Driver::on_phone((390, 844));
    let area = driver.tap("Custom game").linger(1000).widget("Width").area;
    let back_arrow = (area.x + 12.0, area.centre().1);
    driver.slide(0, &[back_arrow]).wait(390);
    assert!(driver.value("Width") == "24" && driver.app.is_waiting_for_time());
    driver.wait(170).app.handle(Input::Touch(0, Touch::Up, back_arrow));
    assert_eq!(driver.wait(1000).value("Width"), "21");

    driver.point_at(back_arrow).app.handle(Input::Click);
    assert_eq!(driver.wait(3000).value("Width"), "5");
    driver.app.handle(Input::Release);
    assert!(!driver.app.is_waiting_for_time());

    let edges = driver.forward_arrow("Edges");
    assert_eq!(driver.slide(0, &[edges]).wait(450).value("Edges"), "solid");
}

#[test]
fn every_small_recipe_that_is_allowed_is_a_game() {
    for (width, height) in (5..=13).flat_map(|width| (5..=13).map(move |height| (width, height))) {
        for (players, computers) in [(1, 0), (2, 2), (4, 0), (1, 7), (4, 7)] {
            let twists = Twist::ALL.into();
            let recipe = Recipe {
                width,
                height,
                foods: 25,
                players,
                computers,
                twists,
                ..Recipe::default()
            };
            assert_eq!(recipe.check().is_ok(), players + computers < height);
            if recipe.check().is_ok() {
                let game = Game::new(&recipe.mode().setup, 1).unwrap();
                assert!(game.snakes().all(|snake| snake.body().len() == 3), "{recipe:?}");
            }
        }
    }
}

#[test]
fn no_control_moves_while_a_choice_is_changed() {
    let ways: [&[&str]; 4] =
        [&["Modes", "Versus", "duel"], &["Custom game"], &["Settings"], &["Daily game"]];
    for way in ways {
        let mut driver = Driver::on_phone((390, 844));
        for label in way {
            driver.click(label);
        }
        let areas = |driver: &Driver| -> Vec<Area> {
            let page = driver.app.page();
            page.iter().filter(|widget| widget.is_control()).map(|widget| widget.area).collect()
        };
        let before = areas(&driver);
        let page = driver.app.page();
        let choices = page.iter().filter(|widget| matches!(widget.kind, WidgetKind::Choice { .. }));
        let labels: Vec<String> = choices.map(|widget| widget.label().unwrap().into()).collect();
        for label in labels {
            assert_eq!(areas(driver.tap_forward(&label)), before, "{label} of {way:?}");
        }
    }
}

#[test]
fn a_phone_starts_with_one_player_and_has_no_keys_to_bind() {
    let mut desktop = Driver::new();
    desktop.click("Modes").click("Versus").click("duel");
    assert_eq!(desktop.value("Players"), "2");
    let arrow = desktop.forward_arrow("Players");
    assert_eq!(desktop.linger(1000).click_at(arrow).value("Players"), "1");
    assert_eq!(desktop.click_at(arrow).value("Players"), "2");
    assert_eq!(desktop.value("Computer"), "medium");

    let mut phone = Driver::on_phone((390, 844));
    assert_eq!(phone.tap("Modes").tap("Versus").tap("duel").value("Players"), "1");
    assert!(!phone.tap("Back").tap("Back").tap("Settings").says("Keys"));
    assert!(phone.press(Key::Tab).says("Keys"));
}
