//! Full disks, kills and lost files. A run that is dropped without `quit` is one that was killed.

use crate::driver::{Driver, bare, preset};
use snake_app::{
    Key, Phase,
    profile::{self, Speed, Storage, Writer},
};
use snake_core::{Direction::*, Mode, Setup, Start};

/// Right scores 2 and dies, and Down scores 1 and dies.
fn two_scores() -> Mode {
    let setup = bare(Setup::new(4, 3)).snake(Start::at((0, 0), Right));
    Mode::new("two", [(1, 0), (2, 0), (0, 1)].into_iter().fold(setup, |s, at| s.food(at, 0)))
}

/// The only table's scores, and the score of its best replay.
fn scores_and_best_replay(driver: &Driver) -> (Vec<i32>, i32) {
    let profile = driver.app.profile();
    let key = profile.scores().tables().next().unwrap().key;
    let best = profile.open_replay(&profile::best_replay(&key, Speed::Normal)).unwrap();
    let scores = profile.scores().top(&key, Speed::Normal).iter().map(|entry| entry.score);
    (scores.collect(), best.replay().verify().unwrap().first_snake().score())
}

#[test]
fn what_is_done_while_the_disk_is_full_is_written_once_it_is_not() {
    let mut driver = Driver::playing(two_scores(), 1);
    driver.turn(Down).play_out().press(Key::Space).allow_writes(0);
    driver.turn(Right).play_out().type_in("m").expect(&["New high score!", "Storage is full"]);
    driver.press(Key::Space).allow_writes(usize::MAX).turn(Down).play_out();
    assert_eq!(driver.app.profile().notices(), [""; 0]);

    let next = driver.another();
    assert_eq!(scores_and_best_replay(&next), (vec![2, 1, 1], 2));
    assert!(next.app.profile().settings().muted);
}

#[test]
fn a_score_is_written_soon_after_there_is_room_even_if_no_key_is_pressed() {
    let mut driver = Driver::playing(two_scores(), 1);
    driver.allow_writes(0).turn(Right).play_out().allow_writes(usize::MAX);
    assert!(!driver.wait(2000).says("not being saved"));
    assert_eq!(scores_and_best_replay(&driver.another()), (vec![2], 2));
}

#[test]
fn a_game_left_while_the_disk_is_full_is_written_later() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.allow_writes(0).turn(Up).wait(10).press(Key::Escape).wait(10).click("Main menu");
    assert!(!driver.another().says("Continue"));
    driver.allow_writes(usize::MAX).app.quit();
    assert_eq!(driver.another().click("Continue").heads(), [(15, 9)]);
}

#[test]
fn a_kill_between_any_two_writes_leaves_the_best_score_with_its_replay() {
    for (writes, scores) in [(0, vec![1]), (1, vec![2, 1]), (2, vec![2, 1]), (3, vec![2, 1])] {
        let mut driver = Driver::playing(two_scores(), 1);
        driver.turn(Down).play_out().press(Key::Space).allow_writes(writes).turn(Right).play_out();
        let mut next = driver.another();
        next.app.play(two_scores(), 1);
        assert_eq!(scores_and_best_replay(&next), (scores.clone(), scores[0]), "{writes} writes");
    }
}

#[test]
fn a_worse_game_never_replaces_the_best_replay() {
    let mut driver = Driver::playing(two_scores(), 1);
    driver.turn(Right).play_out().files.remove("scores.json").unwrap();
    let mut next = driver.another();
    next.app.play(two_scores(), 1);
    next.turn(Down).play_out().expect(&["Number 2"]);
    assert_eq!(scores_and_best_replay(&next), (vec![2, 1], 2));
}

#[test]
fn a_replay_that_is_not_the_best_game_is_not_offered_as_it() {
    let mut driver = Driver::playing(preset("classic"), 1);
    let scores = driver.turn(Up).turn(Left).play_out().file("scores.json");
    assert!(driver.another().click("Scores").click("classic").says("Watch the best"));
    let better = String::from_utf8(scores).unwrap().replace("\"score\": 1", "\"score\": 9");
    driver.files.replace("scores.json", better.as_bytes()).unwrap();
    assert!(!driver.another().click("Scores").click("classic").says("Watch the best"));
}

#[test]
fn a_kill_loses_two_seconds_at_most_and_nothing_after_a_pause() {
    let mut driver = Driver::playing(preset("through"), 1);
    assert_eq!(driver.turn(Right).wait(3900).game().tick(), 32);
    assert_eq!(driver.another().click("Continue").game().tick(), 17);
    driver.type_in("p").wait(10);
    assert_eq!(driver.another().click("Continue").game().tick(), 32);
}

#[test]
fn a_game_that_saves_itself_spares_the_one_saved_before() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.turn(Up).wait(10).press(Key::Escape).click("Main menu");
    let earlier = driver.file("saves/0.save");
    for ending in ["Restart", "Resume"] {
        driver.app.play(preset("arcade"), 1);
        driver.turn(Down).wait(2500).press(Key::Escape).wait(10);
        assert_eq!(driver.another().click("Continue").game().width(), 50);
        if driver.click(ending).says("Start again?") {
            driver.click("End it");
        }
        if driver.app.phase() != Some(Phase::Waiting) {
            driver.play_out();
        }
        assert_eq!(driver.file("saves/0.save"), earlier);
        assert_eq!(driver.files.list("saves").len(), 1);
    }
}

#[test]
fn a_kill_before_or_after_a_second_game_saves_itself_loses_neither() {
    for writes in 0..2 {
        let mut driver = Driver::playing(preset("classic"), 1);
        driver.turn(Up).wait(10).press(Key::Escape).click("Main menu").allow_writes(writes);
        driver.app.play(preset("arcade"), 1);
        driver.turn(Down).wait(2500);
        let mut next = driver.another();
        if writes == 1 {
            next.click("Continue").turn(Down).play_out().click("Main menu");
        }
        assert_eq!(next.click("Continue").heads(), [(15, 9)], "{writes} writes");
        assert!(!next.turn(Up).play_out().click("Main menu").says("Continue"));
    }
}

#[test]
fn a_player_who_is_out_leaves_nothing_to_continue() {
    let mut driver = Driver::playing(preset("arena"), 1);
    driver.turn(Left).wait(10).type_in("p").wait(10);
    assert!(driver.another().says("Continue"));
    driver.type_in("p").wait(2000).expect(&["You are out"]);
    assert!(!driver.another().says("Continue"));
}

#[test]
fn a_game_too_large_to_save_says_so_before_it_starts() {
    let mut mode = preset("classic");
    mode.description = "x".repeat(snake_core::MAX_FILE_BYTES);
    let mut driver = Driver::playing(preset("duel"), 2);
    driver.turn(Up).wait(1610).press(Key::Escape).click("Main menu").app.play(mode, 1);
    driver.expect(&["too large to save", "32 MiB"]).turn(Up).wait(10).app.quit();
    assert_eq!(driver.another().click("Continue").heads().len(), 2);
}

#[test]
fn a_game_that_passes_through_the_position_of_a_saved_one_leaves_it_alone() {
    let mut driver = Driver::playing(preset("classic"), 1);
    driver.turn(Up).wait(300).press(Key::Escape).click("Main menu");
    driver.world.unix_time.set(5);
    driver.app.play(preset("classic"), 1);
    driver.turn(Up).wait(300).press(Key::Escape).wait(10).press(Key::Escape).play_out();
    assert_eq!(driver.another().app.profile().saved_games().len(), 1);
}
