use crate::driver::{Driver, bare, preset};
use snake_app::Key;
use snake_bot::Strength;
use snake_core::{Direction::*, Mode, Setup, Start};

#[test]
fn rounds_are_tallied_and_the_tally_is_saved_with_the_game() {
    // Whoever turns toward the nearer edge loses.
    let mut driver = Driver::playing(preset("duel"), 2);
    driver.type_in("w").play_out().expect(&["Wins after 1 round:  0 – 1"]).click("Next round");
    driver.turn(Down).play_out().press(Key::Space).type_in("w").turn(Down).play_out();
    driver.expect(&["A draw", "Wins after 3 rounds:  1 – 1"]).press(Key::Space);
    driver.type_in("d").wait(1700).app.quit();

    let mut next = driver.another();
    assert!(next.click("Continue").bar().detail.starts_with("round 4"));
    next.type_in("w")
        .play_out()
        .expect(&["Wins after 4 rounds:  1 – 2"])
        .app
        .play(preset("duel"), 2);
    assert_eq!((next.bar().wins.len(), next.app.profile().progress().tables().count()), (0, 0));
}

#[test]
fn games_against_the_computer_are_kept_by_strength() {
    // The computer is boxed in, and dies on the second move. Up kills on the first, and Right on the second.
    let walls = [(2, 0), (4, 0), (4, 1), (5, 2)];
    let setup = bare(Setup::new(6, 4))
        .walls(walls)
        .snake(Start::at((0, 0), Right))
        .snake(Start::at((5, 0), Down));
    let mut driver = Driver::playing(Mode::new("boxed", setup), 1);
    driver
        .turn(Down)
        .play_out()
        .expect(&["You win!", "medium computer: won 1 of 1"])
        .press(Key::Space);
    driver.turn(Up).play_out().press(Key::Space).turn(Right).play_out().expect(&["A draw"]);

    let next = driver.another();
    let progress = next.app.profile().progress();
    let key = progress.tables().next().unwrap().key;
    let easy = progress.record(&key, Strength::Easy);
    let medium = progress.record(&key, Strength::Medium);
    assert_eq!((medium.won, medium.lost, medium.drawn, easy.played()), (1, 1, 1, 0));
}

#[test]
fn a_player_who_is_out_has_lost_once_whether_or_not_they_wait() {
    let mut driver = Driver::playing(preset("arena"), 1);
    driver.turn(Left).wait(300).click("Next round");
    assert!(driver.bar().detail.starts_with("round 2"));
    driver
        .turn(Left)
        .wait(300)
        .turn(Right)
        .turn(Right)
        .turn(Right)
        .play_out()
        .expect(&["2 rounds", "won 0 of 2"]);
}

#[test]
fn a_game_left_before_its_first_move_is_not_saved() {
    let mut driver = Driver::playing(preset("duel"), 2);
    driver.turn(Up).wait(500).app.quit();
    assert!(!driver.another().says("Continue"));
}
