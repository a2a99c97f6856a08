//! A developer's own game, in real time and turn-based.

use crate::driver::Driver;
use snake_app::{
    GameSpec, Input as Shell, Key, Phase,
    catalog::Catalog,
    profile::{MemoryStorage, Speed},
};
use snake_core::{
    Counter, Direction::*, Edit, EditError, Event, Input, Level, Mode, Piece, Pos, Setup, Snake,
    Start, Turn,
};

const EXIT: Piece = Piece::flat('E');
const MINE: Piece = Piece::flat('m');
const ACTIONS: Counter = Counter::new("actions");

/// Reach the exit and keep off the mines. The action key counts itself, and moves nobody.
fn rules(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    if inputs.contains(&Input::Action) {
        return turn.apply(Edit::SetCounter { counter: ACTIONS, value: turn.counter(ACTIONS) + 1 });
    }
    for event in turn.step_all(inputs) {
        let Event::Entered { snake, at, .. } = event else { continue };
        match turn.piece(at) {
            Some(MINE) => turn.apply(Edit::Crash { snake, hit: at })?,
            Some(EXIT) => turn.apply(Edit::Leave { snake })?,
            _ => {}
        }
    }
    Ok(())
}

fn level(name: &str, rows: &str) -> Mode {
    let level: Level = format!("E = flat\nm = flat\n{rows}").parse().unwrap();
    let mut mode = Mode::new(name, level.to_setup());
    mode.description = "Find the exit.".into();
    mode
}

pub fn puzzle() -> GameSpec {
    let levels = [level("Near", ">.E\n.m."), level("Far", ">..E\n....")];
    GameSpec::new("Way Out", levels, rules)
        .levels()
        .turn_based()
        .action("Count")
        .status(|game| format!("{} actions", game.counter(ACTIONS)))
        .ending(|game| if game.remains().count() > 0 { "Boom".into() } else { String::new() })
}

fn open_on(files: MemoryStorage, spec: GameSpec) -> Driver {
    Driver::with(files, Catalog::of_spec(spec).unwrap())
}

pub fn open(spec: GameSpec) -> Driver {
    open_on(MemoryStorage::default(), spec)
}

fn started(spec: GameSpec) -> Driver {
    let mut driver = open(spec);
    driver.click("Start");
    driver
}

#[test]
fn the_menus_are_the_games_own() {
    let mut driver = open(puzzle());
    assert_eq!(driver.words(), ["Way Out", "Start", "Levels", "Scores", "Settings", "Quit"]);
    driver.click("Levels");
    assert!(driver.widget("1. Near").is_control());
    assert!(!driver.widget("2. Far").is_control());
    driver.click("1. Near").expect(&["Find the exit.", "Best: none yet"]);
    assert!(!driver.says("Speed") && !driver.says("Watch the computer"));
}

#[test]
fn a_turn_based_game_waits_and_plays_every_key_once() {
    let mut driver = started(puzzle());
    driver.wait(3000).expect(&["0 actions", "Find the exit."]);
    assert_eq!(driver.game().tick(), 0);
    driver.press(Key::Space).press(Key::Enter).turn(Down).wait(1000).expect(&["2 actions"]);
    assert_eq!(driver.heads(), [(0, 1)]);
    assert_eq!(driver.bar().race.unwrap().moves, 3);
}

#[test]
fn undo_takes_back_a_turn_and_even_a_death() {
    let mut driver = started(puzzle());
    driver.turn(Right).turn(Down).play_out().expect(&["Game over", "Boom"]);
    driver.click("Undo").wait(1000);
    assert_eq!(driver.app.phase(), Some(Phase::Running));
    assert_eq!(driver.heads(), [(1, 0)]);
    driver.type_in("zzz");
    assert_eq!(driver.heads(), [(0, 0)]);
    driver.turn(Down).wait(500).type_in("r");
    assert_eq!(driver.heads(), [(0, 0)]);
}

#[test]
fn a_win_opens_the_next_level_and_the_fewest_moves_are_its_record() {
    let mut driver = started(puzzle());
    driver.press(Key::Space).turn(Right).turn(Right).play_out();
    driver.expect(&["Level complete!", "3 moves", "A new record!"]);
    driver.click("Play again").turn(Right).turn(Down).play_out();
    driver.click("Play again").turn(Right).turn(Right).play_out().expect(&["A new record!"]);
    driver.click("Next level");
    assert_eq!(driver.bar().title, "2. Far");

    let mut next_run = open_on(driver.files.clone(), puzzle());
    next_run.click("Levels").click("1. Near").expect(&["Best: 2 moves"]);
    next_run.press(Key::Escape).press(Key::Escape).click("Scores").click("1. Near");
    next_run.click("Watch the best").wait(2000).expect(&["2 / 2"]);
    let scores = next_run.app.profile().scores();
    let table = scores.tables().next().unwrap();
    assert!(scores.top(&table.key, Speed::Normal).iter().map(|entry| entry.ticks).eq([2, 3]));
}

#[test]
fn a_saved_game_keeps_its_counters_and_can_still_be_undone() {
    let mut driver = started(puzzle());
    driver.turn(Down).press(Key::Space).turn(Right).wait(200).type_in("z");
    driver.press(Key::Space).wait(500);

    // The first run is killed, so this is what it saved by itself.
    let mut next_run = open_on(driver.files.clone(), puzzle());
    next_run.click("Continue");
    assert_eq!(next_run.game().checksum(), driver.game().checksum());
    assert!(next_run.game().counter(ACTIONS) > 0);
    next_run.type_in("zzzz");
    assert_eq!(next_run.heads(), [(0, 0)]);
    assert_eq!(next_run.game().counter(ACTIONS), 0);
}

#[test]
fn a_continued_game_shows_its_status_while_it_waits() {
    let spec = || {
        let modes = [level("Run", ">.......\n........")];
        GameSpec::new("Run", modes, rules).status(|_| "All is well".into())
    };
    let mut driver = started(spec());
    driver.turn(Right).wait(150).press(Key::Escape).wait(100);
    let mut next_run = open_on(driver.files.clone(), spec());
    next_run.click("Continue").expect(&["All is well", "Press an arrow key"]);
}

#[test]
fn in_real_time_the_action_follows_a_turn_and_a_crash_by_edit_ends_the_game_at_once() {
    let mut driver =
        started(GameSpec::new("Run", [level("Run", ">..\n...\n.m.")], rules).action("Count"));
    driver.expect(&["Find the exit. Press an arrow key"]);
    driver.turn(Right).wait(10).press(Key::Space).turn(Down).wait(100);
    assert_eq!(driver.heads(), [(1, 1)]);
    driver.wait(100);
    assert_eq!(driver.game().counter(ACTIONS), 1);
    driver.wait(100);
    assert!(matches!(driver.app.phase(), Some(Phase::Ending(_))));
    driver.press(Key::Space).play_out().expect(&["Game over", "You crashed"]);
}

#[test]
fn snakes_that_are_no_players_may_come_and_score_and_count_for_nothing() {
    let with_guards = |turn: &mut Turn<'_>, inputs: &[Input]| {
        turn.step_all(inputs);
        if turn.tick() == 1 {
            turn.apply(Edit::Spawn { start: Start::at((0, 7), Right).score(50) })?;
        }
        if !turn.first_snake().is_alive() {
            turn.apply(Edit::End { winner: turn.snakes().last().map(Snake::id) })?;
        }
        Ok(())
    };
    let setup = Setup::new(8, 8).endless(true).food((1, 0), 0).snake(Start::at((0, 0), Right));
    let spec = || GameSpec::new("Guards", [Mode::new("Guards", setup.clone())], with_guards);
    let mut driver = started(spec());
    driver.turn(Right).wait(250).press(Key::Escape).click("Main menu");

    let mut next_run = open_on(driver.files.clone(), spec());
    next_run.click("Continue");
    assert_eq!(next_run.bar().names, ["You"]);
    next_run.turn(Right).play_out().expect(&["Game over", "Score 1", "New high score!"]);
    next_run.click("Play again");
    assert_eq!(next_run.stored_scores(), [1]);
}

#[test]
fn two_people_each_have_an_action_key() {
    let credit = |turn: &mut Turn<'_>, inputs: &[Input]| {
        let snake = turn.snakes().find(|snake| inputs[snake.id().index()] == Input::Action);
        turn.apply_all(snake.map(|snake| Edit::Score { snake: snake.id(), points: 1 }))
    };
    let duel = Mode::named("duel").unwrap();
    let mut driver = started(GameSpec::new("Tap", [duel], credit).players(2).action("Tap"));
    driver.turn(Up).wait(1600).press(Key::Enter).wait(100).press(Key::Enter).wait(100);
    driver.press(Key::Space).wait(100);
    assert!(driver.game().snakes().map(Snake::score).eq([1, 2]));
}

#[test]
fn a_refused_turn_pauses_the_game_and_says_why() {
    let faulty =
        |turn: &mut Turn<'_>, _: &[Input]| turn.apply(Edit::RemoveWall { at: Pos::new(1, 1) });
    let mut driver = started(GameSpec::new("Faulty", [Mode::default()], faulty));
    driver.turn(Up).wait(100).expect(&["Paused", "(1, 1) does not hold"]);
}

#[test]
fn a_game_that_cannot_be_played_is_refused_by_name() {
    let refusal = |spec| format!("{:#}", Catalog::of_spec(spec).err().unwrap());
    let crowded = Mode::new("Crowded", Setup::classic().walls([(15, 10)]));
    assert!(
        refusal(GameSpec::new("Mine", [crowded], rules))
            .starts_with("\"Crowded\" cannot be played: a wall and snake 0")
    );
    assert!(refusal(GameSpec::new("Mine", [], rules)).contains("no mode"));
    for title in ["", "../", "two\nlines", &"long".repeat(11)] {
        assert!(refusal(GameSpec::new(title, [Mode::default()], rules)).contains("title"));
    }
}

#[test]
fn each_title_has_a_data_folder_of_its_own_with_a_plain_name() {
    let name = |title| {
        Catalog::of_spec(GameSpec::new(title, [Mode::default()], rules)).unwrap().data_name()
    };
    assert_eq!(name("../Tom's Big Game 2").unwrap(), "snake-game-tom-s-big-game-2");
    assert_eq!(name("Мир").unwrap(), "snake-game-мир");
    assert_eq!(Catalog::built_in().data_name(), None);
}

#[test]
fn a_held_key_goes_on_moving_only_between_turns() {
    let mut driver = started(GameSpec::new("Walk", [Mode::default()], rules).turn_based());
    driver.turn(Right).wait(10);
    for _ in 0..5 {
        driver.app.handle(Shell::Repeat(Key::Arrow(Right)));
    }
    driver.wait(1000).app.handle(Shell::Repeat(Key::Arrow(Right)));
    assert_eq!(driver.wait(1000).heads(), [(17, 10)]);
}

#[test]
fn in_a_browser_it_takes_no_link_and_no_level() {
    let mut driver = started(puzzle());
    driver.world.is_browser.set(true);
    driver.turn(Right).turn(Right).play_out().expect(&["Download"]);
    assert!(!driver.says("Share link"));
    driver.app.open_file("level.txt", b">.\n..");
    driver.expect(&["it is no replay or backup"]);
}
