use crate::driver::{Driver, bare, corridor, preset};
use snake_app::{
    Input, Key, Phase,
    catalog::{Catalog, Group},
    draw::Renderer,
    profile::{MemoryStorage, Speed},
    ui::WidgetKind,
};
use snake_core::{Direction::*, Growth, Mode, Setup, Start};

#[test]
fn start_works_by_keyboard_and_by_mouse_at_any_window_size() {
    assert_eq!(Driver::new().press(Key::Enter).app.phase(), Some(Phase::Waiting));
    for (width, height) in [(960, 640), (400, 900), (2000, 700)] {
        let mut driver = Driver::new();
        driver.app.handle(Input::Resize(width, height));
        assert_eq!(driver.click("Start").heads(), [(15, 10)]);
    }
}

#[test]
fn a_button_lights_up_under_the_pointer_and_arrows_come_round() {
    let mut driver = Driver::new();
    assert!(driver.point_at(driver.widget("Scores").area.centre()).widget("Scores").hovered);
    assert!(!driver.point_at((5.0, 5.0)).widget("Scores").hovered);
    driver.app.handle(Input::Click);
    assert!(driver.turn(Up).turn(Up).turn(Up).turn(Up).widget("Quit").focused);
    assert!(driver.press(Key::Enter).app.has_quit());
}

#[test]
fn every_mode_is_in_one_group_has_help_and_plays() {
    let mut driver = Driver::new();
    let mut listed = Vec::new();
    for group in Group::ALL {
        let cards = driver.click("Modes").click(group.name()).app.page().into_iter();
        let names = Vec::from_iter(cards.filter_map(|widget| match widget.kind {
            WidgetKind::Card { label, .. } => Some(label),
            _ => None,
        }));
        driver.press(Key::Escape);
        for name in &names {
            driver.click("Modes").click(group.name()).click(name).click("Play");
            let start = snake_core::Game::new(&preset(name).setup, 19).unwrap();
            assert_eq!(driver.game().to_string(), start.to_string());
            // The picker opens on the mode that was played last.
            assert!(
                driver.press(Key::Escape).click("Main menu").click("Modes").widget(name).focused
            );
            driver.press(Key::Escape);
        }
        listed.push(names.join(" "));
    }
    let classic = "classic arcade pocket mouse feast through ramp teleport bonus";
    assert_eq!(
        listed,
        [classic, "poison twin walls chase zen lantern", "duel arena swarm royale trails", "", ""]
    );
}

#[test]
fn a_mode_tells_how_it_is_played_where_it_starts() {
    for (name, help) in [
        ("classic", "keep off the edges"),
        ("through", "edges wrap"),
        ("twin", "swaps your head and tail"),
        ("maze", "Score 15 in as few moves"),
        ("royale", "Be the last snake alive. A storm"),
        ("trails", "Tails never move"),
    ] {
        let mut driver = Driver::playing(preset(name), 1);
        let facing = driver.expect(&[help]).game().first_snake().facing();
        assert!(!driver.turn(facing).says(help));
    }
}

#[test]
fn a_card_and_the_overview_show_the_best() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.turn(Up).turn(Left).play_out().app.play(preset("arena"), 1);
    driver.turn(Left).wait(300).press(Key::Escape).click("Main menu").click("Modes");
    assert!(
        matches!(driver.widget("classic").kind, WidgetKind::Card { best, .. } if best == "Best 1")
    );
    let items = driver.press(Key::Escape).click("Scores").app.page().into_iter();
    let lines = items.filter_map(|widget| match widget.kind {
        WidgetKind::Item { label, line } => Some(format!("{label}: {line}")),
        _ => None,
    });
    assert_eq!(Vec::from_iter(lines), ["classic: 1 at normal", "arena: medium: won 0 of 1"]);
}

#[test]
fn settings_open_from_a_pause_and_the_game_waits_or_is_saved() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.turn(Up).wait(10).type_in("p").click("Settings").click("Theme").wait(3000);
    assert!(driver.press(Key::Escape).widget("Settings").focused);
    assert_eq!(driver.type_in("p").wait(1610).heads(), [(15, 8)]);
    driver.type_in("p").click("Settings").click("Keys").app.quit();
    assert_eq!(driver.another().click("Continue").heads(), [(15, 8)]);
    assert_eq!(driver.another().app.profile().saved_games().len(), 1);
}

#[test]
fn game_over_names_the_cause_the_score_and_a_record() {
    let mut driver = Driver::new();
    driver.score_three().expect(&["Game over", "You ran into the edge", "Score 3", "Length 4"]);
    driver.expect(&["New high score!", "Play again", "Watch replay", "Main menu", "Quit"]);
    assert_eq!(driver.press(Key::Space).heads(), [(0, 0)]);
    assert!(!driver.turn(Right).play_out().expect(&["Number 2"]).says("New high score!"));
}

#[test]
fn escape_leads_back_to_the_button_that_led_away() {
    let mut driver = Driver::new();
    for screen in ["Modes", "Scores", "Settings"] {
        assert!(driver.click(screen).press(Key::Escape).widget(screen).focused);
    }
    assert!(driver.score_three().press(Key::Escape).widget("Start").focused);
}

#[test]
fn a_mode_that_the_computer_plays_in_shows_no_best_score() {
    assert_eq!(Driver::playing(preset("arena"), 1).bar().best, None);
}

#[test]
fn keys_hit_in_the_crash_do_not_move_the_focus() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.turn(Up).wait(100).turn(Left).press(Key::Enter).play_out();
    assert!(driver.widget("Play again").focused);
}

#[test]
fn each_ending_has_its_screen() {
    let start = Start::body([(0, 0), (0, 1), (1, 1)], Up);
    let full = Setup::new(2, 2).snake(start.clone());
    let owing = Setup::new(2, 2).growth(Growth::NextTick).snake(start.owed(1));
    let facing =
        |x| bare(Setup::new(9, 2)).snake(Start::at((0, 0), Right)).snake(Start::at((x, 0), Left));
    let cases = [
        (full.clone(), 1, ["A perfect game!", "The board is full"]),
        (owing, 1, ["A perfect game!", "Length 4"]),
        (corridor().setup.goal(2), 1, ["You win!", "The goal is reached"]),
        (corridor().setup.tick_limit(2), 1, ["Time is up", "move 2"]),
        (corridor().setup.endless(true), 1, ["Game over", "You ran into the edge"]),
        (corridor().setup.health(2), 1, ["Game over", "You ran out of health"]),
        (facing(4), 2, ["A draw", "Player 2 crashed head-on"]),
        (facing(8).walls([(2, 0)]), 2, ["Player 2 wins!", "Player 1 ran into a wall"]),
    ];
    for (setup, players, words) in cases {
        Driver::playing(Mode::new("test", setup), players).type_in("d").play_out().expect(&words);
    }
}

#[test]
fn pause_does_nothing_on_other_screens() {
    let mut driver = Driver::new();
    let unmoved = |driver: &mut Driver, keys: &[Key]| {
        let before = driver.app.revision();
        for &key in keys {
            driver.press(key);
        }
        driver.app.handle(Input::FocusLost);
        assert_eq!(driver.app.revision(), before, "{:?}", driver.words());
    };
    unmoved(&mut driver, &[Key::Letter('p'), Key::Escape]);
    for screen in ["Modes", "Scores", "Settings"] {
        unmoved(driver.click(screen), &[Key::Letter('p')]);
        driver.press(Key::Escape);
    }
    unmoved(driver.score_three(), &[Key::Letter('p')]);
}

#[test]
fn a_paused_game_is_not_drawn_again() {
    let mut driver = Driver::playing(preset("classic"), 1);
    let mut renderer = Renderer::default();
    let mut draws = |driver: &mut Driver| renderer.draw_if_changed(&driver.app).is_some();
    assert!(
        draws(driver.turn(Up).wait(10)) && draws(driver.wait(10)) && draws(driver.type_in("p"))
    );
    assert!(!draws(driver.wait(1000).point_at((9.0, 9.0)).type_in("x")));
    assert!(draws(driver.resize((800, 600))));
    assert_eq!(renderer.pixels().len(), 800 * 600);
}

#[test]
fn settings_change_by_key_and_click_and_are_kept() {
    let mut driver = Driver::new();
    driver.click("Settings").turn(Right).focus("Music").turn(Left).turn(Left).click("Grid lines");
    let mut next = driver.another();
    let settings = next.app.profile().settings();
    assert_eq!(
        (settings.speed, settings.music_volume, settings.grid_lines),
        (Speed::Fast, 5, true)
    );
    assert!(next.click("Start").app.scene().unwrap().board.grid_lines);

    let arrows = driver.widget("Speed").area.choice_value();
    driver.point_at((arrows.x + 20.0, arrows.centre().1)).app.handle(Input::Click);
    assert_eq!(driver.value("Speed"), "normal");
}

#[test]
fn a_rebound_key_steers_and_a_taken_key_swaps() {
    let mut driver = Driver::new();
    driver.click("Settings").click("Keys").click("up").type_in("z").click("left").type_in("m");
    driver.click("down").press(Key::Escape).expect(&["Keys", "Reset keys"]);
    assert_eq!(driver.app.profile().settings().keys.steering(), "ZMSD");

    let mut next = driver.another();
    assert_eq!(next.click("Start").type_in("w").wait(500).heads(), [(15, 10)]);
    assert_eq!(next.type_in("zm").wait(100).heads(), [(14, 9)]);
    assert!(next.type_in("a").app.profile().settings().muted);
    assert_eq!(driver.click("Reset keys").app.profile().settings().keys.steering(), "WASD");
}

#[test]
fn a_replay_pauses_changes_speed_and_seeks() {
    let mut driver = Driver::new();
    assert_eq!(driver.score_three().click("Watch replay").wait(200).game().tick(), 2);
    assert_eq!(driver.press(Key::Space).wait(500).game().tick(), 2);
    assert_eq!(driver.turn(Right).turn(Right).turn(Left).heads(), [(3, 0)]);
    assert_eq!(driver.press(Key::Home).turn(Up).press(Key::Space).wait(200).game().tick(), 4);
    assert!(driver.press(Key::End).game().is_over());

    let slider = driver
        .app
        .page()
        .into_iter()
        .find(|w| matches!(w.kind, WidgetKind::Slider { .. }))
        .unwrap();
    driver.point_at(slider.area.centre()).app.handle(Input::Click);
    assert_eq!(driver.game().tick(), 4);
    driver.press(Key::Escape).expect(&["New high score!"]);
}

#[test]
fn the_score_screen_lists_a_score_and_plays_its_replay() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.turn(Up).turn(Left).play_out().press(Key::Space).turn(Down).play_out();
    let mut next = driver.another();
    let rows = next.click("Scores").click("classic").app.page().into_iter().filter_map(|widget| {
        match widget.kind {
            WidgetKind::Row(cells, _) => Some(cells.join(" ")),
            _ => None,
        }
    });
    assert_eq!(Vec::from_iter(rows.skip(1)), ["1 1 2 17 just now"]);
    next.click("Watch the best").expect(&["0 / 17"]).press(Key::Escape);
    next.click("Speed").expect(&["No scores yet"]).press(Key::Escape);
    next.click("Watch the last game").expect(&["0 / 10"]);
}

#[test]
fn any_input_on_any_screen_is_survived() {
    let mut rng = fastrand::Rng::with_seed(1);
    let keys = [Key::Enter, Key::Enter, Key::Space, Key::Escape, Key::Tab, Key::Home, Key::End];
    let mut driver = Driver::new();
    let mut renderer = Renderer::default();
    let mut phases = std::collections::HashSet::new();
    for step in 0..8000 {
        let input = match rng.u8(..12) {
            0..3 => Input::Press(rng.choice(keys).unwrap()),
            3..7 => Input::Press(Key::Arrow(rng.choice([Up, Right, Down, Left]).unwrap())),
            7 => Input::Press(Key::Letter(
                rng.choice(['w', 'a', 'p', 'z', '2', '4', 'b', 't', 's']).unwrap(),
            )),
            8 => Input::Point(Some((rng.f32() * 200.0, rng.f32() * 200.0))),
            9 => Input::Resize(rng.u32(..200), rng.u32(..200)),
            _ => rng.choice([Input::Click, Input::Drag, Input::Release, Input::FocusLost]).unwrap(),
        };
        driver.app.handle(input);
        phases.insert(driver.wait(rng.u64(..400)).app.phase().map(|p| std::mem::discriminant(&p)));
        if step % 80 == 0 {
            renderer.draw(&driver.app);
        }
        if driver.app.has_quit() {
            driver = driver.another();
        }
    }
    assert_eq!(phases.len(), 7, "the menus, and every phase of a game");
}

#[test]
fn the_catalog_takes_any_number_of_modes_and_a_level_title_makes_no_maze() {
    let numbered = |number: i32| {
        let mut mode = Mode::new(format!("mode {number}"), corridor().setup.goal(number + 1));
        mode.level_title = Some("A title".into());
        vec![mode]
    };
    let mut driver = Driver::with(MemoryStorage::default(), Catalog::new((0..30).map(numbered)));
    driver.click("Modes");
    for name in (0..30).map(|number| format!("mode {number}")) {
        assert!(!driver.click(&name).says("Ghost"));
        assert!(driver.press(Key::Escape).widget(&name).focused);
    }
    assert_eq!(driver.click("mode 20").click("Play").game().rules().goal, Some(21));
    assert!(driver.press(Key::Escape).click("Main menu").click("Modes").widget("mode 20").focused);
}
