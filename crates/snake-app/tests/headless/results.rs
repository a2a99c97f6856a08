//! Every panel, question and link tells the same, true result.

use crate::{
    driver::{Driver, bare, corridor, preset},
    sharing::link_to,
};
use snake_app::Key;
use snake_core::{Direction::*, Game, Input, Mode, Playback, Recorder, Setup, Start};

/// The link of a game in which every snake is told the same on each tick, until it ends.
fn link_of(name: &str, inputs: &[Input]) -> String {
    let mode = preset(name);
    let start = Game::new(&mode.setup, 1).unwrap();
    link_to(mode, start, |recorder| {
        while !recorder.game().is_over() {
            recorder.step_all(inputs);
        }
    })
}

/// The second snake starts just before four foods, and the first has none near it.
fn uneven_duel() -> Mode {
    let mut setup =
        bare(Setup::new(30, 4)).snake(Start::at((0, 0), Right)).snake(Start::at((1, 3), Right));
    for x in 2..6 {
        setup = setup.food((x, 3), 0);
    }
    Mode::new("uneven", setup)
}

#[test]
fn a_ghost_that_won_is_not_beaten_by_losing() {
    let mut driver = Driver::new();
    driver.open_link(&link_of("duel", &[Right.into(), Down.into()]));
    driver.expect(&["Verified score 0 : 0", "6 moves of duel at normal speed: snake 1 won"]);
    driver.click("Race its ghost").turn(Up).turn(Left).play_out();
    driver.expect(&[
        "Computer wins!",
        "The ghost beat you",
        "It won its own game with 0 in 6 moves",
    ]);
    assert!(!driver.says("You beat"));
}

#[test]
fn crashing_sooner_beats_no_ghost() {
    let mut driver = Driver::new();
    driver.open_link(&link_of("classic", &[Right.into()])).expect(&["Verified score 0"]);
    driver.click("Race its ghost").turn(Down).play_out();
    driver.expect(&["Score 0", "You tied with the ghost", "It scored 0 in 15 moves"]);
}

#[test]
fn of_two_finishes_the_shorter_wins_the_race() {
    let setup = bare(Setup::new(5, 3)).food((2, 0), 0).goal(1).snake(Start::at((0, 0), Right));
    let link =
        link_to(Mode::new("goal", setup.clone()), Game::new(&setup, 1).unwrap(), |recorder| {
            for turn in [Down, Right, Up, Right] {
                recorder.step(turn);
            }
        });
    let mut driver = Driver::new();
    driver.open_link(&link).click("Race its ghost").turn(Right).play_out();
    driver.expect(&["You beat the ghost!"]);
}

#[test]
fn the_link_of_a_game_with_no_scores_says_who_won() {
    let into_the_edge = [Up.into(), Input::KeepGoing, Input::KeepGoing, Input::KeepGoing];
    let link = link_of("trails", &into_the_edge);
    let mut driver = Driver::new();
    let winner = driver.open_link(&link).click("Watch it").press(Key::End).game().outcome();
    let words = match winner.unwrap().winner() {
        Some(snake) => format!("of trails at normal speed: snake {} won", snake.index() + 1),
        None => "of trails at normal speed: a draw".into(),
    };
    driver.press(Key::Escape).expect(&[&words]);
    driver
        .open_link(&link_of("duel", &[Up.into(), Down.into()]))
        .expect(&["of duel at normal speed: a draw"]);
}

#[test]
fn restart_does_not_ask_about_the_computers_score() {
    let mut driver = Driver::playing(uneven_duel(), 1);
    driver.turn(Right).wait(510).press(Key::Escape);
    assert_eq!(driver.game().snakes().last().unwrap().score(), 4);
    assert_eq!(driver.click("Restart").game().tick(), 0);
}

#[test]
fn ending_a_game_against_the_computer_promises_no_score() {
    let setup = corridor().setup.snake(Start::at((0, 3), Right));
    let mut driver = Driver::playing(Mode::new("two", setup), 1);
    driver.turn(Right).wait(10).press(Key::Escape).click("Restart").expect(&["Your score is 1"]);
    driver.click("Save it").leave_after(2).click("Saved games").click("End");
    driver.expect(&["two, score 1. A game against the computer sets no score."]).click("End it");
    assert_eq!(driver.stored_scores(), [0; 0]);
    driver.click("End").expect(&["corridor, score 2. Its score still counts."]).click("End it");
    assert_eq!(driver.stored_scores(), [2]);
}

#[test]
fn a_saved_game_of_two_players_shows_the_score_that_would_count() {
    let mut driver = Driver::playing(uneven_duel(), 2);
    driver.turn(Right).wait(1610).app.quit();
    driver.another().click("Saved games").expect(&["uneven, score 1"]);
}

#[test]
fn a_seek_finds_the_last_length_of_a_snake_that_died_earlier() {
    let setup = bare(Setup::new(9, 5))
        .snake(Start::at((7, 0), Right).cells(3))
        .snake(Start::at((4, 2), Right).cells(2))
        .snake(Start::at((0, 4), Right));
    let mut recorder = Recorder::new(Game::new(&setup, 1).unwrap());
    while !recorder.game().is_over() {
        recorder.step_all(&[]);
    }
    let mut driver = Driver::new();
    driver.app.watch(Playback::new(recorder.to_replay()).unwrap());
    let bar = driver.press(Key::End).bar();
    assert_eq!(bar.lengths, [3, 2, 1]);
    assert_eq!(bar.detail, "replay · snake 3 won");
    assert_eq!(driver.press(Key::Home).bar().detail, "replay");

    let bar = driver.score_three().click("Watch replay").press(Key::End).bar();
    assert_eq!(bar.lengths, [4]);
    assert_eq!(bar.detail, "replay · the snake ran into the edge");
}

#[test]
fn a_continued_game_remembers_who_died_before_it_was_saved() {
    let setup = bare(Setup::new(9, 5))
        .snake(Start::at((0, 0), Right))
        .snake(Start::at((8, 2), Right).cells(3))
        .snake(Start::at((0, 4), Right));
    let mut driver = Driver::playing(Mode::new("three", setup), 2);
    driver.type_in("d").wait(1910).app.quit();
    assert_eq!(driver.another().click("Continue").bar().lengths[1], 3);
}
