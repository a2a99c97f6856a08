//! Every screen, at every shape of window.

use crate::{
    driver::{Driver, corridor, preset},
    network::{Network, SITE},
    own_games,
};
use snake_app::{
    Input, Key,
    draw::Renderer,
    profile::Writer,
    ui::{Area, FINGER, WidgetKind},
};
use snake_core::{Direction, Direction::*, Mode};
use snake_net::{CloseReason, Ruleset};
use std::collections::BTreeSet;

const SIZES: [(u32, u32); 8] = [
    (960, 640),
    (360, 640),
    (640, 360),
    (390, 844),
    (844, 390),
    (640, 640),
    (700, 561),
    (1300, 800),
];

/// Plays its way to each screen, and gives it with a name.
fn tour(size: (u32, u32), mut visit: impl FnMut(&str, &mut Driver)) {
    let mut driver = Driver::new();
    let driver = driver.resize(size);
    driver.world.unix_time.set(1_798_200_000);
    // A browser's pages have the most controls.
    driver.world.is_browser.set(size != SIZES[0]);
    visit("title", driver.wait(500));
    visit("daily", driver.click("Daily game"));
    visit("daily-start", driver.click("Play"));
    driver.play_well(|game| game.first_snake().score() > 1).press(Key::Escape);
    visit("pause", driver);
    visit("question", driver.click("Restart"));
    driver.click("End it").steer(Up).wait(450);
    visit("race", driver);
    for (name, players) in [("classic", 1), ("duel", 2), ("swarm", 1), ("royale", 1)] {
        driver.app.play(preset(name), players);
        visit(name, driver);
        driver.steer(Up).wait(10);
    }
    visit("out", driver.wait(1000));
    visit("round-over", driver.turn(Right).turn(Right).turn(Right).turn(Right).play_out());
    visit("round-two", driver.press(Key::Space));
    driver.app.play(Mode::maze_levels().next().unwrap(), 1);
    visit("level-over", driver.play_well(|_| false).play_out());
    let link = (size != SIZES[0]).then(|| driver.shared());
    visit("replay", driver.click("Watch replay").wait(3000));
    visit("replay-coordinates", driver.click("x, y"));
    visit("title-full", driver.press(Key::Escape).press(Key::Escape));
    visit("saved-games", driver.click("Saved games"));
    visit("scores", driver.press(Key::Escape).click("Scores"));
    visit("top-ten", driver.click("maze, level 1"));
    visit("settings", driver.press(Key::Escape).press(Key::Escape).click("Settings"));
    if driver.says("Your data") {
        visit("your-data", driver.click("Your data"));
        driver.press(Key::Escape);
    }
    visit("keys", driver.click("Keys"));
    driver.press(Key::Escape);
    for (name, people) in [("pad", 1), ("two-taps", 1), ("four-players", 4)] {
        driver
            .click("Steering")
            .app
            .play(preset(if people == 1 { "classic" } else { "arena" }), people);
        visit(&format!("{name}-waiting"), driver);
        visit(name, driver.turn(Right).wait(200));
        driver.type_in("p").click("Settings");
    }
    driver.press(Key::Escape).click("Main menu");
    visit("custom", driver.click("Custom game").wait(500));
    visit("custom-twists", driver.click("Storm").click("Poison"));
    driver.files.replace("rules/mine.toml", b"name = 'Mine'").unwrap();
    driver.files.replace("levels/odd.txt", b">.\n.?").unwrap();
    driver.files.replace("levels/rooms.txt", b"; Rooms\n>.#..*\n.1#.#1\n..#.#.").unwrap();
    driver.press(Key::Escape).click("Modes");
    for group in ["Classic", "Twists", "Mazes", "Versus"] {
        visit(group, driver.click(group));
    }
    visit("lobby", driver.click("royale"));
    visit("Yours", driver.press(Key::Escape).click("Yours"));
    visit("own-fault", driver.click("odd.txt"));
    visit("own-level", driver.press(Key::Escape).click("Rooms"));
    visit("editor", driver.click("Edit"));
    visit("editor-board", driver.click("Board"));
    if size == SIZES[0] {
        visit("editor-name", driver.click("Rename"));
        driver.press(Key::Escape);
    }
    if let Some(link) = link {
        visit("shared", driver.open_link(&link));
        visit("race-over", driver.click("Race its ghost").play_well(|_| false).play_out());
    }
    driver.allow_writes(0).app.play(corridor(), 1);
    visit("notice-over", driver.steer(Right).play_out());
    visit("notice-waiting", driver.press(Key::Space));
    visit("notice-pause", driver.type_in("p"));
    visit("notice", driver.click("Main menu"));
    visit("notice-advice", driver.click("Settings").click("Your data"));
    tour_own_game(size, &mut visit);
    tour_online(size, visit);
}

fn tour_online(size: (u32, u32), mut visit: impl FnMut(&str, &mut Driver)) {
    let mut driver = Driver::new();
    driver.world.is_browser.set(size != SIZES[0]);
    driver.leave_games(1).resize(size).app.found_server(Some(SITE));
    visit("title-online", &mut driver);
    visit("online", driver.click("Play online"));
    driver.press(Key::Escape);

    let mut network = Network::new(Ruleset::snake());
    network.join(driver, "Ada");
    visit("room-alone", &mut network.players[0]);
    let mut guest = Driver::new();
    guest.resize(size).click("Settings").click("Steering").press(Key::Escape);
    network.join(guest, "Wilhelmina Mumms").click(0, "Custom game");
    visit("room-custom", &mut network.players[0]);
    for _ in 0..4 {
        network.click(0, "Snakes");
    }
    network.click(0, "Done").click(0, "Start the round");
    visit("round-countdown", &mut network.players[0]);
    visit("round-pad", &mut network.run(3000).players[1]);
    visit("room-after", &mut network.finish_round().players[0]);
    visit("room-guest", &mut network.players[1]);
    visit("room-leaving", network.players[1].press(Key::Escape));
    for _ in 2..16 {
        network.join(Driver::new(), "Friend");
    }
    visit("room-full", &mut network.players[0]);
    network.room.close(CloseReason::ServerStopped);
    visit("room-closed", &mut network.run(100).players[0]);
}

fn tour_own_game(size: (u32, u32), mut visit: impl FnMut(&str, &mut Driver)) {
    let mut driver = own_games::open(own_games::puzzle());
    let driver = driver.resize(size);
    driver.world.is_browser.set(size != SIZES[0]);
    visit("spec-title", driver);
    visit("spec-levels", driver.click("Levels"));
    visit("spec-lobby", driver.click("1. Near"));
    visit("spec-play", driver.click("Play"));
    visit("spec-lost", driver.turn(Right).turn(Down).play_out());
    visit("spec-won", driver.click("Undo").turn(Right).play_out());
    visit("spec-top-ten", driver.click("Main menu").click("Scores").click("1. Near"));
    driver.press(Key::Escape).press(Key::Escape).click("Settings").click("Steering");
    visit("spec-pad", driver.press(Key::Escape).click("Start"));
}

/// For a person to look at, if `SNAKE_PICTURES` names a folder.
fn save_picture(name: &str, driver: &Driver) {
    let Ok(folder) = std::env::var("SNAKE_PICTURES") else { return };
    let mut renderer = Renderer::default();
    renderer.draw(&driver.app);
    let image = renderer.image();
    let (width, height) = (image.width(), image.height());
    let file = std::fs::File::create(format!("{folder}/{name}-{width}x{height}.png")).unwrap();
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(image.pixels().as_flattened()).unwrap();
}

fn controls(driver: &Driver) -> Vec<Area> {
    driver
        .app
        .page()
        .iter()
        .filter(|widget| widget.is_control())
        .map(|widget| widget.area)
        .collect()
}

#[test]
fn controls_are_whole_apart_and_of_a_fingers_size_and_nothing_hides_a_moving_board() {
    for size in SIZES {
        tour(size, |name, driver| {
            save_picture(name, driver);
            let page = driver.app.page();
            let window = driver.app.viewport().page().inset(-0.1, -0.1);
            let is_dialog = page.iter().any(|widget| matches!(widget.kind, WidgetKind::Panel));
            for (index, widget) in page.iter().enumerate() {
                let Area { x, y, w, h } = widget.area;
                let what = format!("{:?} of {name} at {size:?}: {:?}", widget.label(), widget.area);
                assert!(
                    w > 0.0
                        && h > 0.0
                        && window.contains((x, y))
                        && window.contains((x + w, y + h)),
                    "{what}"
                );
                assert!(!widget.is_control() || w.min(h) > FINGER - 0.1, "{what}");
                let mut under =
                    page[..index].iter().filter(|under| under.area.overlaps(widget.area));
                let is_message = widget.label().is_some_and(|label| label.starts_with("Skulls"));
                assert!(is_message || !under.clone().any(|under| under.is_control()), "{what}");
                let is_notice = matches!(widget.kind, WidgetKind::Notice(_));
                let waits_under_a_hint = name.ends_with("waiting") && !widget.is_control();
                let is_count = matches!(widget.kind, WidgetKind::Count(_));
                assert!(
                    is_dialog
                        || is_notice
                        || waits_under_a_hint
                        || is_count
                        || !under.any(|under| matches!(under.kind, WidgetKind::Board)),
                    "{what}"
                );
            }
        });
    }
}

#[test]
fn arrows_alone_reach_every_control() {
    for size in &SIZES[..3] {
        tour(*size, |name, driver| {
            let focus = |driver: &Driver| {
                driver.app.page().into_iter().find(|widget| widget.focused).map(|w| w.area)
            };
            // There the arrows have another use.
            if focus(driver).is_none() || name.starts_with("editor") || name.starts_with("replay") {
                return;
            }
            let areas = controls(driver);
            let mut reached = BTreeSet::from([0]);
            let mut frontier = vec![0];
            while let Some(from) = frontier.pop() {
                for direction in Direction::ALL {
                    driver.app.handle(Input::Point(None));
                    let page = driver.point_at(areas[from].centre()).app.page();
                    let is_choice = page
                        .iter()
                        .any(|w| w.focused && matches!(w.kind, WidgetKind::Choice { .. }));
                    if !is_choice || matches!(direction, Up | Down) {
                        let to = focus(driver.turn(direction));
                        let to = areas.iter().position(|&area| Some(area) == to).unwrap();
                        let is_new = reached.insert(to);
                        if is_new {
                            frontier.push(to);
                        }
                    }
                }
            }
            driver.app.handle(Input::Point(None));
            assert_eq!(reached.len(), areas.len(), "{name} at {size:?}");
        });
    }
}

#[test]
fn every_screen_is_drawn_in_the_smallest_windows() {
    let mut renderers =
        [(0, 0), (3, 700), (700, 3), (90, 60)].map(|size| (size, Renderer::default()));
    tour((960, 640), |_, driver| {
        for &mut (size, ref mut renderer) in &mut renderers {
            let drawn = renderer.draw(&driver.resize(size).app);
            assert_eq!((drawn.w as u32, drawn.h as u32), (size.0.max(1), size.1.max(1)));
        }
        driver.resize((960, 640));
    });
}
