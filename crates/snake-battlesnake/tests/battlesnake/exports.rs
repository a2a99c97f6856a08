//! Games as the site's engine exports them.

use crate::engine::{Cell, Engine, LEFT, MOVES, RIGHT, Snake, UP, short_game};
use crate::random::{change_board, moves, starts};
use crate::seeded;
use proptest::{collection::vec, prelude::*, sample::Index, sample::select};
use serde_json::{Value, json};
use snake_battlesnake::{Import, Shortfall, import};
use snake_core::{Cause, Playback, Pos};

fn cells(cells: &[Cell]) -> Value {
    cells.iter().map(|(x, y)| json!({ "X": x, "Y": y })).collect()
}

fn frame(engine: &Engine) -> Value {
    let snake = |snake: &Snake| {
        json!({
            "ID": snake.id(),
            "Name": snake.name,
            "Body": cells(&snake.body),
            "Health": snake.health,
            "Death": snake.cause.map(|cause| json!({ "Cause": cause, "EliminatedBy": "" })),
            "Latency": "12",
        })
    };
    json!({
        "Turn": engine.turn,
        "Snakes": Vec::from_iter(engine.snakes.iter().map(snake)),
        "Food": cells(&engine.food),
        "Hazards": cells(&engine.hazards),
    })
}

/// Plays to the end.
fn export(engine: &mut Engine, mut play: impl FnMut(&mut Engine)) -> Value {
    let mut frames = vec![frame(engine)];
    while !engine.is_over() {
        play(engine);
        frames.push(frame(engine));
    }
    let ruleset = json!({ "name": engine.ruleset, "damagePerTurn": engine.damage.to_string() });
    json!({
        "archive_version": 2,
        "game": { "Width": engine.side, "Height": engine.side, "Ruleset": ruleset, "Map": "standard" },
        "frames": frames,
    })
}

/// The same game as `short_game`.
fn short_export() -> Value {
    let mut engine = Engine::new("standard", 7, &[&[(1, 1); 3], &[(5, 3); 3]]);
    engine.food = vec![(2, 1), (0, 6)];
    export(&mut engine, |engine| engine.step(&[RIGHT, UP]))
}

fn imported(export: &Value) -> Import {
    import(&export.to_string()).unwrap()
}

fn last_causes(game: &Import) -> Vec<Cause> {
    game.replay.verify().unwrap().remains().map(|dead| dead.cause).collect()
}

/// As Go does for `omitempty`.
fn drop_empty_values(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_empty_values),
        Value::Object(fields) => {
            fields
                .retain(|_, value| ![json!(0), json!(""), json!([]), json!(null)].contains(value));
            fields.values_mut().for_each(drop_empty_values);
        }
        _ => {}
    }
}

#[test]
fn an_export_in_any_of_its_forms_gives_the_replay_of_the_log() {
    let plain = short_export();
    let mut sparse = plain.clone();
    drop_empty_values(&mut sparse);
    let mut newer = plain.clone();
    newer["game"]["RulesetName"] = json!("standard");
    newer["game"]["Ruleset"] = json!({ "name": "wrapped", "damagePerTurn": 14 });
    let of_the_api = json!({ "Game": plain["game"], "Count": 5, "Frames": plain["frames"] });
    let for_windows = format!("{plain:#}\n").replace('\n', "\r\n");

    let logged = import(&short_game().join("\n")).unwrap();
    let forms = [plain, sparse, newer, of_the_api].map(|form| form.to_string());
    for text in forms.iter().chain([&for_windows]) {
        let game = import(text).unwrap();
        assert_eq!(game.replay, logged.replay);
        assert_eq!(game.names, logged.names);
        assert_eq!(game.shortfall, None);
    }
}

#[test]
fn the_export_that_the_fuzzer_starts_from_is_whole() {
    let game = import(include_str!("../fixtures/exports/three-snakes.json")).unwrap();
    assert_eq!(game.replay.ticks(), 2);
    assert_eq!(game.names, ["a", "b", "c"]);
    assert_eq!(game.shortfall, None);
    assert_eq!(last_causes(&game), [Cause::Edge]);
}

#[test]
fn a_stated_cause_decides_what_a_log_leaves_open() {
    let left = &[(2, 0), (1, 0), (0, 0)];
    let right = &[(4, 0), (5, 0), (6, 0)];
    let mut engine = Engine::new("standard", 7, &[left, right]);
    let mut export = export(&mut engine, |engine| engine.step(&[RIGHT, LEFT]));
    for (stated, cause) in [
        ("head-collision", Cause::HeadOn),
        ("wall-collision", Cause::Edge),
        ("snake-self-collision", Cause::OwnBody),
        ("one-that-we-lack", Cause::HeadOn),
    ] {
        for snake in export["frames"][1]["Snakes"].as_array_mut().unwrap() {
            snake["Death"]["Cause"] = stated.into();
            snake["Body"] = json!([]);
        }
        assert_eq!(last_causes(&imported(&export)), [cause; 2]);
    }
}

#[test]
fn an_export_cut_anywhere_imports_as_far_as_it_goes() {
    let text = include_str!("../fixtures/exports/three-snakes.json");
    // The brace that ends a frame has a line of its own.
    let frame_ends = Vec::from_iter(text.match_indices("\n    }").map(|(at, end)| at + end.len()));
    assert_eq!(frame_ends.len(), 3);
    for end in 0..text.len() {
        let whole_frames = frame_ends.iter().filter(|&&at| at <= end).count() as u64;
        let Ok(game) = import(&text[..end]) else {
            assert_eq!(whole_frames, 0, "{}", &text[..end]);
            continue;
        };
        assert_eq!(game.replay.ticks() + 1, whole_frames);
        assert_eq!(game.shortfall, (whole_frames < 3).then_some(Shortfall::CutShort));
    }
}

#[test]
fn a_damaged_export_is_refused_with_its_cause() {
    for (pointer, value, message) in [
        ("/game", json!({}), "game: missing field `Width`"),
        ("/game/Ruleset/damagePerTurn", json!("x"), "game: Ruleset.damagePerTurn: invalid digit"),
        ("/game/Width", json!(1), "the board is 1x7"),
        ("/frames", json!([]), "the export has no whole frame"),
        ("/frames", json!(3), "expected a list of frames"),
        ("/frames/0/Snakes", json!([]), "frames[0]: Snakes is empty"),
        ("/frames/1/Food/0/X", json!("\n"), r#"frames[1]: Food[0].X: invalid type: string "\\n""#),
        ("/frames/1/Food/0/X", json!(7), "board.food[0] is (7, 6), which is off the board"),
        ("/frames/1/Food", json!(" ".repeat(3 << 20)), "frames[1]: it is longer than"),
        ("/frames/2/Turn", json!(7), "the frame of turn 7 follows that of turn 1"),
        (
            "/frames/2/Snakes/1/Health",
            json!(5),
            "turn 2 differs from our rules: \"s1\" has a health of 5, not 98",
        ),
        (
            "/frames/4/Snakes/1/Death/Cause",
            json!("head-collision"),
            "turn 4 differs from our rules: \"s1\" died as \"head-on\", and no move does that",
        ),
    ] {
        let mut export = short_export();
        *export.pointer_mut(pointer).unwrap() = value;
        let error = import(&export.to_string()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    for (text, message) in [
        (json!({ "Frames": short_export()["frames"] }).to_string(), "but no `game`"),
        (short_export().to_string().repeat(2), "the export is damaged: trailing characters"),
        (format!("{{\"frames\":[{}", "0,".repeat(1_000_002)), "more than 1000000 frames"),
    ] {
        let error = import(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_full_board_ends_the_replay_and_says_so() {
    let mut engine = Engine::new("solo", 2, &[&[(0, 0); 4]]);
    let game = imported(&export(&mut engine, |engine| {
        let clockwise = MOVES[engine.turn as usize % MOVES.len()];
        engine.step(&[clockwise]);
    }));
    assert_eq!(game.replay.ticks(), 3);
    assert_eq!(game.shortfall, Some(Shortfall::BoardFull));
}

fn our_cause(stated: &str) -> Cause {
    match stated {
        "wall-collision" => Cause::Edge,
        "snake-self-collision" => Cause::OwnBody,
        "snake-collision" => Cause::OtherBody,
        "head-collision" => Cause::HeadOn,
        _ => Cause::Starved,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_snake_dies_where_and_as_it_did(mut engine in starts(), dice in vec(any::<u8>(), 0..300)) {
        let mut dice = dice.into_iter();
        let export = export(&mut engine, |engine| {
            engine.step(&moves(engine, &mut dice));
            change_board(engine, &mut dice);
        });
        let game = import(&export.to_string()).map_err(TestCaseError::from)?;
        prop_assert_eq!(game.replay.ticks(), u64::from(engine.turn));
        prop_assert_eq!(game.shortfall, None);

        let mut playback = Playback::new(game.replay).unwrap();
        let mut deaths = 0;
        while playback.step().is_some() {
            for dead in playback.game().remains() {
                let theirs = &engine.snakes[dead.snake.index()];
                let (x, y) = theirs.body[0];
                prop_assert_eq!(dead.cause, our_cause(theirs.cause.unwrap()));
                prop_assert_eq!(dead.hit, Some(Pos::new(x, engine.side - 1 - y)));
                deaths += 1;
            }
        }
        prop_assert_eq!(deaths + engine.living().len(), engine.snakes.len());
    }

    #[test]
    fn an_export_with_other_numbers_is_refused_or_verifies(
        changes in vec((any::<Index>(), select(vec!["0", "1", "2", "3", "-1", "2147483647", "4294967295"])), 1..4),
    ) {
        let mut text = include_str!("../fixtures/exports/three-snakes.json").to_string();
        for (place, number) in changes {
            let digits = Vec::from_iter(text.match_indices(char::is_numeric).map(|(at, _)| at));
            let at = *place.get(&digits);
            text.replace_range(at..=at, number);
        }
        if let Ok(game) = import(&text) {
            prop_assert!(game.replay.verify().is_ok());
        }
    }
}
