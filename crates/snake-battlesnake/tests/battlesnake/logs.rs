use crate::engine::{Engine, LEFT, MOVES, RIGHT, short_game};
use crate::random::{change_board, moves, starts};
use crate::seeded;
use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};
use snake_battlesnake::{Import, ImportError, Shortfall, import};
use snake_core::{Cause, Playback};

fn imported(lines: &[String]) -> Import {
    import(&lines.join("\n")).unwrap()
}

fn causes(lines: &[String]) -> Vec<Cause> {
    imported(lines).replay.verify().unwrap().remains().map(|dead| dead.cause).collect()
}

#[test]
fn a_game_has_a_tick_for_each_turn_and_its_winner() {
    let Import { replay, names, shortfall, .. } = imported(&short_game());
    let game = replay.verify().unwrap();
    assert_eq!(replay.ticks(), 4);
    assert_eq!(names, ["s0", "s1"]);
    assert_eq!(shortfall, None);
    assert_eq!(replay.mode().unwrap().level_title.as_deref(), Some("1 s0, 2 s1"));
    assert_eq!(game.outcome().unwrap().winner(), Some(game.first_snake().id()));
    assert_eq!(game.first_snake().length(), 4);
    assert_eq!(causes(&short_game()), [Cause::Edge]);
}

#[test]
fn the_log_that_the_fuzzer_starts_from_is_whole() {
    let game = import(include_str!("../fixtures/logs/two-turns.jsonl")).unwrap();
    assert_eq!(game.replay.ticks(), 2);
    assert_eq!(game.shortfall, None);
}

#[test]
fn the_dead_are_given_their_likeliest_moves() {
    let left = &[(2, 3), (1, 3), (0, 3)];
    let right = &[(4, 3), (5, 3), (6, 3)];
    let log = Engine::new("standard", 7, &[left, right]).log(|engine| engine.step(&[RIGHT, LEFT]));
    assert_eq!(causes(&log), [Cause::HeadOn; 2]);
    // `you` is the second snake on turn 1, and shows that it turned round.
    let log = Engine::new("standard", 7, &[left, right]).log(|engine| engine.step(&[LEFT, RIGHT]));
    assert_eq!(causes(&log), [Cause::OwnBody; 2]);
}

#[test]
fn a_log_cut_anywhere_imports_as_far_as_it_goes() {
    let log = short_game().join("\n");
    for end in (0..log.len()).step_by(37).chain([log.len() - 1]) {
        let whole_lines = log[..=end].matches('\n').count() as u64;
        match import(&log[..end]) {
            Ok(game) => {
                // The header and turn 0 are no ticks.
                assert_eq!(game.replay.ticks(), whole_lines - 2);
                assert_eq!(game.shortfall, Some(Shortfall::CutShort));
            }
            Err(error) => {
                assert_eq!(error, ImportError::NoTurns);
                assert!(whole_lines < 2);
            }
        }
    }
    let from_turn_2 = imported(&short_game()[3..]).replay;
    assert_eq!(from_turn_2.start().tick(), 2);
    assert_eq!(from_turn_2.ticks(), 2);
}

#[test]
fn a_turn_that_differs_is_named() {
    let point = |x, y| json!({ "x": x, "y": y });
    for (pointer, value, difference) in [
        ("/board/snakes/0/health", json!(98), "\"s0\" has a health of 98, not 99"),
        ("/board/snakes/0/body/3", point(1, 2), "\"s0\" covers 4 cells, not 3"),
        ("/board/snakes/1/body/2", point(4, 4), "\"s1\" has body[2] at (4, 4), not (5, 3)"),
        (
            "/board/snakes/1/body",
            json!([point(0, 0)]),
            "\"s1\" has its head at (0, 0), not one step from (5, 4)",
        ),
        (
            "/board/snakes/1/body",
            json!([point(5, 5), point(5, 4)]),
            "\"s1\" has a length of 2, not 3",
        ),
        ("/board/snakes/1/id", json!("new"), "\"s1\" has joined"),
        ("/board/width", json!(9), "the board's size or the ruleset has changed"),
    ] {
        let mut log = short_game();
        let mut turn: Value = serde_json::from_str(&log[3]).unwrap();
        *turn.pointer_mut(pointer).unwrap() = value;
        log[3] = turn.to_string();
        let message = format!("turn 2, on line 4, differs from our rules: {difference}");
        assert_eq!(import(&log.join("\n")).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_damaged_log_is_refused_with_its_line() {
    let changed = |change: &dyn Fn(&mut Vec<String>)| {
        let mut log = short_game();
        change(&mut log);
        import(&log.join("\n")).unwrap_err().to_string()
    };
    assert!(changed(&|log| log[2].truncate(50)).starts_with("line 3: this is not JSON"));
    assert!(
        changed(&|log| drop(log.remove(3))).ends_with("turn 3, but the line before it has turn 1")
    );
    assert!(changed(&|log| drop(log.remove(5))).ends_with("the game is not over"));
    assert!(changed(&|log| log.extend(short_game())).starts_with("line 8: the log goes on"));
    let wrong_winner = changed(&|log| log[6] = log[6].replace("s0", "s1"));
    assert_eq!(wrong_winner, "line 7: the winner is \"s1\", and by our rules \"s0\"");
}

#[test]
fn a_full_board_ends_the_replay_and_says_so() {
    let mut engine = Engine::new("solo", 2, &[&[(0, 0); 4]]);
    let log = engine.log(|engine| {
        let clockwise = MOVES[engine.turn as usize % MOVES.len()];
        engine.step(&[clockwise]);
    });
    let game = imported(&log);
    assert_eq!(game.replay.ticks(), 3);
    assert_eq!(game.shortfall, Some(Shortfall::BoardFull));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_game_of_the_engine_imports(mut engine in starts(), dice in vec(any::<u8>(), 0..300)) {
        let mut dice = dice.into_iter();
        let mut turns = vec![engine.clone()];
        let log = engine.log(|engine| {
            engine.step(&moves(engine, &mut dice));
            change_board(engine, &mut dice);
            turns.push(engine.clone());
        });
        let game = import(&log.join("\r\n")).map_err(TestCaseError::from)?;
        prop_assert_eq!(game.replay.ticks() + 1, turns.len() as u64);
        prop_assert_eq!(game.shortfall, None);

        // An ended game takes no edits, so its last turn may differ.
        turns.pop();
        let mut playback = Playback::new(game.replay).unwrap();
        for (tick, turn) in (0..).zip(&turns) {
            playback.seek(tick);
            prop_assert_eq!(playback.game().foods().len(), turn.food.len());
            // Healing shows a tick early in a replay.
            if turn.damage < 0 {
                continue;
            }
            prop_assert_eq!(playback.game().snakes().len(), turn.snakes.len());
            for (ours, theirs) in playback.game().snakes().zip(&turn.snakes) {
                let health = if theirs.alive { theirs.health as u32 } else { 0 };
                prop_assert_eq!(ours.health(), Some(health));
            }
        }
    }
}
