use crate::{Race, race, support::arena::Arena};
use battlesnake_game_types::{
    compact_representation::StandardCellBoard4Snakes11x11 as Board,
    types::{self, *},
    wire_representation::{self as wire, Position},
};
use serde_json::{Value, json};
use snake_core::{Direction, Game, Input, Pos};
use std::{hint::black_box, time::Duration};

#[derive(Debug)]
struct Silent;

impl SimulatorInstruments for Silent {
    fn observe_simulation(&self, _: Duration) {}
}

/// Its `y` grows upward.
fn flip(at: Pos) -> Position {
    Position::new(at.x, 10 - at.y)
}

fn convert_game(game: &Game) -> Board {
    let describe = |snake: snake_core::Snake<'_>| {
        let (id, body) =
            (snake.id().index().to_string(), snake.body().map(flip).collect::<Vec<_>>());
        json!({ "id": id, "name": id, "head": body[0], "body": body, "health": snake.health() })
    };
    let snakes: Vec<Value> = game.snakes().map(describe).collect();
    let food: Vec<Position> = game.foods().map(|food| flip(food.at)).collect();
    let wire: wire::Game = serde_json::from_value(json!({
        "you": snakes[0],
        "board": { "width": 11, "height": 11, "food": food, "hazards": [], "snakes": snakes },
        "turn": 0,
        "game": { "id": "", "timeout": 0, "ruleset": { "name": "standard", "version": "" } },
    }))
    .expect("a wire game");
    let ids = build_snake_id_map(&wire);
    Board::convert_from_game(wire, &ids).expect("an 11×11 board")
}

fn convert_input(input: &Input) -> Move {
    match input {
        Input::Go(Direction::Up) => Move::Up,
        Input::Go(Direction::Right) => Move::Right,
        Input::Go(Direction::Down) => Move::Down,
        Input::Go(Direction::Left) => Move::Left,
        other => unreachable!("{other:?} is never recorded"),
    }
}

fn play(start: &Board, moves: &[Move], snakes: usize) -> Board {
    moves.chunks_exact(snakes).fold(*start, |board, turn| {
        let choices = (0..).map(types::SnakeId).zip(turn.chunks_exact(1));
        board.simulate_with_moves(&Silent, choices).next().expect("one future").1
    })
}

fn agrees(board: &Board, game: &Game) -> bool {
    let (mut theirs, mut ours) = (
        board.get_all_food_as_positions(),
        game.foods().map(|food| flip(food.at)).collect::<Vec<_>>(),
    );
    theirs.sort();
    ours.sort();
    theirs == ours
        && game.snakes().zip((0..).map(types::SnakeId)).all(|(snake, id)| {
            board.is_alive(&id) == snake.is_alive()
                && snake.head().is_none_or(|head| {
                    board.get_head_as_position(&id) == flip(head)
                        && board.get_length_i64(&id) == snake.length() as i64
                        && Some(board.get_health_i64(&id)) == snake.health().map(i64::from)
                })
        })
}

pub fn compare(snakes: usize) -> Race {
    let arena = Arena::record(snakes);
    let converted: Vec<(Board, Vec<Move>)> = arena
        .games
        .iter()
        .map(|game| (convert_game(&game.start), game.inputs.iter().map(convert_input).collect()))
        .collect();
    for ((start, moves), recorded) in converted.iter().zip(&arena.games) {
        let end = play(start, moves, snakes);
        assert!(agrees(&end, &recorded.end), "the engines disagree:\n{end}\n{:?}", recorded.end);
    }
    let (mut game, turns) = (arena.games[0].start.clone(), arena.turns());
    race(
        &mut || {
            for (start, moves) in &converted {
                black_box(play(start, moves, snakes));
            }
            turns
        },
        &mut || {
            black_box(arena.play_all(&mut game, |_| {}));
            turns
        },
    )
}
