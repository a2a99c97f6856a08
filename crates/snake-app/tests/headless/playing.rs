use crate::driver::{Driver, bare, corridor, preset};
use snake_app::{Input, Key, Phase, profile::Speed, scene::RaceToGoal, ui::WidgetKind};
use snake_core::{Direction::*, Mode, Pace, Setup, Start};
use std::time::Duration;

fn classic() -> Driver {
    Driver::playing(preset("classic"), 1)
}

#[test]
fn the_snake_waits_for_a_direction_and_then_moves_in_that_frame() {
    let mut driver = classic();
    assert_eq!(driver.press(Key::Space).wait(3000).heads(), [(15, 10)]);
    assert_eq!(driver.type_in("s").wait(10).heads(), [(15, 11)]);
}

#[test]
fn the_first_key_is_the_way_that_the_snake_goes() {
    let mut driver = classic();
    assert_eq!(driver.app.scene().unwrap().board.arrows, [driver.game().first_snake().id()]);
    assert_eq!(driver.turn(Left).wait(10).heads(), [(14, 10)]);
    assert_eq!(
        (driver.turn(Right).wait(100).heads(), driver.app.scene().unwrap().board.arrows),
        (vec![(13, 10)], vec![])
    );
    driver.play_out().click("Watch replay").wait(100);
    assert_eq!(driver.heads(), [(14, 10)]);

    // A snake with a neck cannot go that way, so it waits for another.
    assert_eq!(Driver::playing(preset("arcade"), 1).turn(Left).app.phase(), Some(Phase::Waiting));
}

#[test]
fn a_replay_keeps_its_speed_and_names_its_level() {
    let mut driver = Driver::new();
    driver.click("Settings").click("Speed").click("Speed").score_three().click("Watch replay");
    assert_eq!(driver.wait(200).game().tick(), 4);

    let level = Mode::maze_levels().nth(2).unwrap();
    driver.app.play(level.clone(), 1);
    let facing = driver.game().first_snake().facing();
    let bar = driver.turn(facing).play_out().click("Watch replay").bar();
    let detail = format!("replay · {} · frantic speed", level.level_title.unwrap());
    assert_eq!((bar.title.as_str(), bar.detail), ("maze, level 3", detail));
}

#[test]
fn a_goal_reached_in_fewer_moves_is_a_new_record() {
    let setup = bare(Setup::new(5, 3)).food((2, 0), 0).goal(1).snake(Start::at((0, 0), Right));
    let mut driver = Driver::playing(Mode::new("goal", setup), 1);
    driver.turn(Down).turn(Right).turn(Up).wait(210).turn(Right).play_out().expect(&["4 moves"]);
    assert_eq!(
        driver.press(Key::Space).bar().race,
        Some(RaceToGoal { moves: 0, fewest_moves: Some(4) })
    );
    driver.turn(Right).play_out().expect(&["2 moves", "New high score!"]);
}

#[test]
fn the_pointer_can_pause_and_mute() {
    let mut driver = Driver::playing(corridor(), 1);
    assert!(!driver.turn(Right).click("Mute").widget("Unmute").focused);
    assert_eq!(driver.click("Pause").app.phase(), Some(Phase::Paused));
}

#[test]
fn two_quick_turns_are_obeyed_on_successive_ticks() {
    let mut driver = classic();
    assert_eq!(driver.turn(Right).wait(10).turn(Up).turn(Left).wait(100).heads(), [(16, 9)]);
    assert_eq!(driver.wait(100).heads(), [(15, 9)]);
}

#[test]
fn speed_follows_neither_the_frame_rate_nor_held_keys() {
    for frame in [1, 8, 50, 250] {
        let mut driver = classic();
        driver.turn(Right);
        for _ in 0..1000 / frame {
            driver.turn(Right).app.handle(Input::Repeat(Key::Arrow(Up)));
            driver.app.advance(Duration::from_millis(frame));
        }
        assert_eq!(driver.heads(), [(26, 10)], "{frame} ms");
    }
}

#[test]
fn a_stall_is_one_tick_and_an_absurd_pace_is_bounded() {
    let mut driver = classic();
    driver.turn(Right).wait(10).app.advance(Duration::from_secs(30));
    assert_eq!(driver.game().tick(), 2);

    let mut mode = preset("through");
    mode.pace = Pace::per_second(u32::MAX);
    assert_eq!(Driver::playing(mode, 1).turn(Right).wait(20).game().tick(), 128);
}

#[test]
fn the_speed_setting_scales_the_pace() {
    for (clicks, ticks) in [(0, 9), (1, 12), (2, 17), (3, 6)] {
        let mut driver = Driver::new();
        driver.click("Settings");
        for _ in 0..clicks {
            driver.press(Key::Enter);
        }
        driver.app.play(preset("through"), 1);
        assert_eq!(driver.turn(Right).wait(1010).game().tick(), ticks);
    }
}

#[test]
fn a_pause_drops_keys_and_ends_in_a_countdown() {
    for pause in [Input::Press(Key::Letter('p')), Input::Press(Key::Escape), Input::FocusLost] {
        let mut driver = classic();
        driver.turn(Right).wait(10).turn(Down).app.handle(pause);
        driver.app.handle(Input::Repeat(Key::Letter('p')));
        assert_eq!(driver.wait(5000).turn(Up).app.phase(), Some(Phase::Paused));
        assert_eq!(driver.type_in("p").wait(1490).heads(), [(16, 10)]);
        assert_eq!(driver.wait(110).heads(), [(17, 10)]);
    }
}

#[test]
fn two_players_each_have_half_of_the_keyboard() {
    let mut driver = Driver::playing(preset("duel"), 2);
    assert_eq!(driver.turn(Up).wait(1400).type_in("s").heads(), [(5, 5), (24, 14)]);
    assert_eq!(driver.wait(210).heads(), [(5, 6), (24, 13)]);
    let names = driver.bar().names;
    assert_eq!(names, ["Player 1 (WASD)", "Player 2 (arrows)"]);

    let swapped = bare(Setup::new(9, 4)).snake(Start::at((7, 1), Up)).snake(Start::at((1, 1), Up));
    let mut driver = Driver::playing(Mode::new("swapped", swapped), 2);
    assert_eq!(driver.turn(Left).type_in("d").wait(1610).heads(), [(6, 1), (2, 1)]);
}

#[test]
fn the_computer_duels_at_the_chosen_strength() {
    let mut driver = Driver::new();
    driver
        .click("Modes")
        .click("Versus")
        .click("duel")
        .click("Players")
        .focus("Computer")
        .turn(Right);
    assert_eq!([driver.value("Players"), driver.value("Computer")], ["1", "hard"]);
    driver
        .click("Play")
        .type_in("w")
        .play_out()
        .expect(&["Computer wins!", "You ran into the edge"]);
    assert_eq!(driver.app.profile().settings().strength, snake_bot::Strength::Hard);
}

#[test]
fn a_player_who_is_out_of_the_arena_can_start_again() {
    let mut driver = Driver::playing(preset("arena"), 1);
    driver.turn(Left).wait(300).expect(&["You are out: you ran into the edge"]);
    assert_eq!(driver.press(Key::Space).heads().len(), 4);
}

#[test]
fn a_watched_game_fast_forwards_and_leaves_no_score_progress_or_save() {
    let mut driver = Driver::new();
    driver.click("Modes").click("Mazes").click("1. Garden").click("Watch the computer");
    assert_eq!(driver.wait(1000).game().tick(), 10);
    assert_eq!(driver.turn(Right).turn(Right).turn(Right).wait(1010).game().tick(), 82);
    assert!(!driver.play_out().expect(&["Level complete!"]).says("high score"));
    driver.click("Next level").wait(500).app.quit();

    let next = driver.another();
    let profile = next.app.profile();
    assert_eq!(profile.scores().tables().count() + profile.progress().maze_levels_finished, 0);
    assert!(profile.saved_games().len() == 0);
}

#[test]
fn a_finished_level_opens_the_next_for_good() {
    let mut driver = Driver::new();
    assert!(!driver.click("Modes").click("Mazes").widget("2. Orchard").is_control());
    driver.click("1. Garden").click("Play").play_well(|_| false);
    driver.play_out().expect(&["Level complete!", "New high score!"]).press(Key::Enter);
    assert_eq!(driver.bar().title, "maze, level 2");

    let mut next = driver.another();
    assert_eq!(next.app.at_open_level(preset("maze")), Mode::maze_levels().nth(1).unwrap());
    assert_eq!(next.app.profile().scores().best("maze-1", Speed::Normal), 15);
    next.click("Modes");
    let stars =
        ["1. Garden", "2. Orchard", "3. Shortcut"].map(|level| match next.widget(level).kind {
            WidgetKind::Tile { stars, .. } => stars.map(|stars| stars.min(1)),
            _ => panic!("no tile"),
        });
    assert!(stars == [Some(1), Some(0), None] && next.widget("2. Orchard").focused);
}

#[test]
fn a_changed_preset_does_not_share_its_scores() {
    let mut slower = preset("classic");
    slower.pace = Pace::per_second(5);
    let mut driver = Driver::playing(slower, 1);
    driver.turn(Up).turn(Left).play_out().expect(&["New high score!"]);
    assert_eq!(driver.app.profile().scores().best("classic", Speed::Normal), 0);
}

#[test]
fn a_game_left_at_quit_goes_on_exactly_and_is_then_forgotten() {
    let mut whole = classic();
    whole.turn(Up).turn(Left).play_out();

    let mut first = classic();
    first.turn(Up).turn(Left).wait(800).app.quit();
    let mut second = first.another();
    assert_eq!(second.click("Continue").wait(1000).heads(), [(7, 9)]);
    second.app.quit();
    let mut third = first.another();
    third.click("Continue").turn(Left).play_out();

    assert_eq!(third.game().checksum(), whole.game().checksum());
    assert_eq!(first.another().app.profile().scores().best("classic", Speed::Normal), 1);
    assert!(!first.another().says("Continue"));
}

#[test]
fn every_built_in_game_continues_as_itself() {
    let title = |driver: &Driver| driver.bar().title;
    for mode in Mode::presets().chain(Mode::maze_levels()) {
        let mut driver = Driver::playing(mode.clone(), 1);
        let facing = driver.game().first_snake().facing();
        let before = (title(driver.turn(facing).wait(10)), driver.game().checksum());
        driver.app.quit();
        let mut next = driver.another();
        assert_eq!(next.app.profile().saved_games().next().unwrap().options.mode, mode);
        assert_eq!((title(next.click("Continue")), next.game().checksum()), before);
    }
}

#[test]
fn a_game_that_never_began_or_has_ended_leaves_the_saved_one_alone() {
    let mut driver = classic();
    driver.turn(Up).wait(10).press(Key::Escape).click("Main menu").click("Start").app.quit();
    driver.another().score_three().app.quit();
    assert_eq!(driver.another().click("Continue").heads(), [(15, 9)]);
}
