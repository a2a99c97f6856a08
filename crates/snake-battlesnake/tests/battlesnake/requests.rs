use crate::engine::{Cell, Engine, MOVE_NAMES, MOVES};
use crate::random::{change_board, moves, starts};
use crate::seeded;
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};
use snake_battlesnake::{MAX_REQUEST_BYTES, RequestError, Turn, answer};
use snake_core::{Direction, Direction::*, Input, Pos};
use std::time::Duration;

/// A snake that faces up, has just turned, and is owed one cell.
const HOOK: &[Cell] = &[(1, 1), (1, 0), (2, 0), (2, 0)];

fn read(request: &Value) -> Turn {
    Turn::from_json(request.to_string()).unwrap()
}

#[test]
fn a_position_is_turned_upright_with_its_tail_owed() {
    let mut engine = Engine::new("standard", 4, &[&[(3, 3); 3], HOOK]);
    engine.turn = 7;
    engine.food = vec![(0, 3)];
    engine.snakes[1].health = 42;
    engine.hazards = vec![(0, 0), (0, 0), (0, 1), (2, 9)];
    let turn = read(&engine.request(1));
    let you = turn.game.snake(turn.you).unwrap();
    assert_eq!(turn.game.to_string(), "*..^\n....\n.^..\n.oo.");
    assert_eq!(turn.you.index(), 1);
    assert_eq!(you.owed(), 1);
    assert_eq!(you.health(), Some(42));
    assert_eq!(turn.game.tick(), 7);
    assert_eq!([(0, 3), (0, 2), (0, 1)].map(|at| turn.game.hazard(at)), [28, 14, 0]);
    assert_eq!(turn.point(you.head().unwrap()).to_string(), "(1, 1)");
    assert_eq!(turn.timeout, Duration::from_secs(20));
    assert_eq!(turn.entrants[1].name, "s1");
    assert_eq!(turn.entrants[1].snake, turn.you);
    assert!(turn.game.first_snake().safe_moves().eq([Down, Left]));
    assert_eq!(Direction::ALL.map(answer), MOVE_NAMES.map(|to| json!({ "move": to }).to_string()));
}

#[test]
fn food_is_stocked_by_the_settings_but_only_from_the_next_tick() {
    let mut request = Engine::new("standard", 5, &[HOOK]).request(0);
    request["game"]["ruleset"]["settings"] = json!({ "minimumFood": 3, "foodSpawnChance": 0 });
    let mut game = read(&request).game;
    assert_eq!(game.foods().len(), 0);
    game.step(Up);
    assert_eq!(game.foods().len(), 3);
}

#[test]
fn old_requests_and_new_fields_are_taken() {
    let mut engine = Engine::new("standard", 5, &[HOOK]);
    engine.hazards = vec![(4, 4)];
    let whole = engine.request(0);
    let expected = read(&whole).game;
    for (pointer, value) in [
        ("/game", json!({ "id": "g" })),
        ("/game", json!(null)),
        ("/game/ruleset", json!({ "name": "squad", "version": "v1", "new": [{}] })),
        ("/board/food", json!(null)),
        ("/board/snakes/0/latency", json!(12)),
        ("/board/snakes/0/shout", json!(null)),
        ("/you", json!({ "id": "id-s0" })),
    ] {
        let mut request = whole.clone();
        *request.pointer_mut(pointer).unwrap() = value;
        assert_eq!(read(&request).game, expected, "{pointer}");
    }
}

#[test]
fn a_dead_you_is_a_dead_snake() {
    let mut engine = Engine::new("standard", 5, &[&[(-1, 0), (0, 0), (0, 0)], HOOK]);
    engine.snakes[0].alive = false;
    let turn = read(&engine.request(0));
    assert_eq!(turn.you.index(), 1);
    assert!(!turn.game.snake(turn.you).unwrap().is_alive());
    assert_eq!(turn.entrants[1].name, "s0");
    assert_eq!(turn.vetted(Left), Left);
}

#[test]
fn an_impossible_position_is_refused_in_the_terms_of_the_request() {
    let mut engine = Engine::new("standard", 5, &[HOOK, &[(4, 4), (4, 3), (4, 2)]]);
    engine.food = vec![(0, 0)];
    let point = |x, y| json!({ "x": x, "y": y });
    for (pointer, value, message) in [
        (
            "/board/width",
            json!(4_000_000_000u64),
            "the board is 4000000000x5, and each side must be 2 to 255",
        ),
        ("/board/height", json!(1), "the board is 5x1, and each side must be 2 to 255"),
        ("/board/snakes/1/id", json!("id-s0"), "board.snakes has the id \"id-s0\" twice"),
        ("/board/snakes/1/health", json!(0), "board.snakes[1].health is 0, and must be 1 to 100"),
        ("/board/snakes/1/body", json!([]), "board.snakes[1].body is empty"),
        (
            "/board/snakes/1/body/0",
            point(4, 5),
            "board.snakes[1].body[0] is (4, 5), which is off the board",
        ),
        (
            "/board/snakes/1/body/2",
            point(3, 2),
            "board.snakes[1].body[2] is (3, 2), which is not one step from (4, 3)",
        ),
        (
            "/board/snakes/1/body/2",
            point(4, 4),
            "board.snakes[1].body[2] is (4, 4), which board.snakes[1] already covers",
        ),
        (
            "/board/food/0",
            point(1, 0),
            "board.food[0] is (1, 0), which board.snakes[0] already covers",
        ),
        (
            "/board/food/0",
            point(0, i32::MIN),
            "board.food[0] is (0, -2147483648), which is off the board",
        ),
        (
            "/board/food/0/x",
            json!("\u{1b}[2J"),
            "board.food[0].x: invalid type: string \"\\\\u{1b}[2J\", expected i32",
        ),
        ("/you", json!({}), "you: missing field `id`"),
    ] {
        let mut request = engine.request(0);
        *request.pointer_mut(pointer).unwrap() = value;
        let error = Turn::from_json(request.to_string()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_in_one_short_line() {
    assert_eq!(
        Turn::from_json(" ".repeat(MAX_REQUEST_BYTES + 1)).unwrap_err(),
        RequestError::TooLong
    );
    let cells = Vec::from_iter((0..256).map(|n| [(n % 20, n / 20)]));
    let crowd = Engine::new("standard", 20, &Vec::from_iter(cells.iter().map(|body| &body[..])));
    assert_eq!(
        Turn::from_json(crowd.request(0).to_string()).unwrap_err(),
        RequestError::Snakes(256)
    );
    let long_value = json!({ "turn": "\n".repeat(9_999) });
    let error = Turn::from_json(long_value.to_string()).unwrap_err().to_string();
    assert!(error.len() < 600, "{error}");
    assert!(!error.contains('\n'), "{error}");
    assert!(error.contains("expected u32"), "{error}");
    assert!(Turn::from_json("[".repeat(100_000)).is_err());
}

#[test]
fn a_move_is_vetted_by_what_the_engine_would_do() {
    let mut engine = Engine::new("standard", 5, &[HOOK]);
    let turn = read(&engine.request(0));
    assert_eq!([Left.into(), Input::KeepGoing].map(|input| turn.vetted(input)), [Left, Up]);
    assert_ne!(turn.vetted(Down), Down);

    // About to starve, beside a cell that heals.
    engine.snakes[0].health = 1;
    engine.damage = -5;
    engine.hazards = vec![(2, 1)];
    let turn = read(&engine.request(0));
    assert_eq!(turn.healing, [(Pos::new(2, 3), 5)]);
    assert_eq!(turn.vetted(Up), Right);

    // Boxed in, but for the body of a rival that is about to starve.
    let rival = &[(2, 1), (1, 1), (0, 1), (0, 2), (0, 3)];
    let mut engine = Engine::new("standard", 5, &[&[(0, 0), (1, 0), (2, 0), (3, 0)], rival]);
    engine.snakes[1].health = 1;
    assert_eq!(read(&engine.request(0)).vetted(Left), Up);
}

/// Plays one turn by both sets of rules, and compares the snakes.
fn check_turn(engine: &mut Engine, moves: &[Cell]) -> Result<(), TestCaseError> {
    let mut turn = read(&engine.request(0));
    let living = engine.living();
    let mut inputs = Vec::new();
    for &snake in &living {
        let index = MOVES.iter().position(|&way| way == moves[snake]).unwrap();
        inputs.push(Input::Go(Direction::ALL[index]));
    }
    turn.game.step_all(&inputs);
    engine.step(moves);

    for (ours, &snake) in turn.game.snakes().zip(&living) {
        let theirs = &engine.snakes[snake];
        prop_assert_eq!(ours.is_alive(), theirs.alive);
        if !theirs.alive {
            continue;
        }
        if !engine.ruleset.contains("constrictor") {
            prop_assert_eq!(ours.length(), theirs.body.len() as u64);
            prop_assert_eq!(ours.health(), Some(theirs.health as u32));
        }
        let mut their_cells = theirs.body.clone();
        their_cells.dedup();
        let our_points = ours.body().map(|at| turn.point(at));
        prop_assert!(our_points.map(|at| (at.x, at.y)).eq(their_cells));
    }
    Ok(())
}

/// Every number anywhere in a JSON value.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

const EDGE_CASES: &[i64] = &[-1, 0, 1, 2, 6, 7, 255, i32::MAX as i64, i32::MIN as i64, i64::MAX];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_next_tick_is_the_next_turn_of_the_engine(
        mut engine in starts(),
        dice in vec(any::<u8>(), 300),
    ) {
        let mut dice = dice.into_iter();
        // A request's game leaves healing out.
        engine.damage = engine.damage.abs();
        while !engine.is_over() {
            let moves = moves(&engine, &mut dice);
            check_turn(&mut engine, &moves)?;
            change_board(&mut engine, &mut dice);
        }
    }

    #[test]
    fn no_number_in_a_request_causes_a_panic(
        engine in starts(),
        changes in vec((any::<prop::sample::Index>(), select(EDGE_CASES)), 1..4),
    ) {
        let mut request = engine.request(0);
        for (place, number) in changes {
            let mut numbers = numbers(&mut request);
            **place.get_mut(&mut numbers) = number.into();
        }
        match Turn::from_json(request.to_string()) {
            Ok(turn) => {
                let safe = turn.game.snake(turn.you).unwrap().safe_move_set();
                if !safe.is_empty() && turn.healing.is_empty() {
                    prop_assert!(safe.contains(turn.vetted(Up)));
                }
            }
            Err(error) => prop_assert!(error.to_string().len() < 300),
        }
    }
}

#[test]
fn a_latency_is_read_in_any_form_and_never_refuses_a_request() {
    let latency_of = |latency| {
        let mut request = Engine::new("standard", 7, &[&[(1, 1); 3]]).request(0);
        request["you"]["latency"] = latency;
        Turn::from_json(request.to_string()).unwrap().latency.map(|time| time.as_millis())
    };
    for latency in [json!("123"), json!(123), json!(123.4), json!(" 123.4")] {
        assert_eq!(latency_of(latency), Some(123));
    }
    for latency in
        [json!(""), json!("0"), json!(0), json!(-5), json!("NaN"), json!(null), json!([])]
    {
        assert_eq!(latency_of(latency), None);
    }
    assert_eq!(latency_of(json!("1e99")), Some(u64::MAX.into()));
}
