//! Every joint safe move of many positions, played by the `battlesnake-game-types` crate and by us.

use crate::support::arena::Arena;
use crate::support::timing::{Comparison, time_in_turns};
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

/// Converts a cell. That crate's `y` grows upward.
fn flip(at: Pos) -> Position {
    Position::new(at.x, 10 - at.y)
}

fn convert_game(game: &Game) -> Board {
    let describe = |snake: snake_core::Snake<'_>| {
        let id = snake.id().index().to_string();
        // It keeps owed growth as cells that are stacked on the tail.
        let tail = snake.tail().expect("a living snake");
        let stacked = std::iter::repeat_n(tail, snake.owed() as usize);
        let body = Vec::from_iter(snake.body().chain(stacked).map(flip));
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

fn convert_move(direction: Direction) -> Move {
    match direction {
        Direction::Up => Move::Up,
        Direction::Right => Move::Right,
        Direction::Down => Move::Down,
        Direction::Left => Move::Left,
    }
}

/// A position, and each snake's safe moves, in the types of both engines.
struct Node {
    game: Game,
    /// For each child, an input for each snake.
    joint_moves: Vec<Vec<Input>>,
    board: Board,
    moves: Vec<(types::SnakeId, Vec<Move>)>,
}

impl Node {
    /// Gives `None` if a snake has no safe move.
    fn of(game: &Game) -> Option<Self> {
        let mut joint_moves = vec![Vec::new()];
        for snake in game.snakes() {
            let mut longer = Vec::new();
            for earlier in &joint_moves {
                for way in snake.safe_moves() {
                    let mut inputs: Vec<Input> = Vec::clone(earlier);
                    inputs.push(way.into());
                    longer.push(inputs);
                }
            }
            joint_moves = longer;
        }
        let moves = game.snakes().map(|snake| snake.safe_moves().map(convert_move).collect());
        let moves = (0..).map(types::SnakeId).zip(moves).collect();
        let node = Self { game: game.clone(), joint_moves, board: convert_game(game), moves };
        (!node.joint_moves.is_empty()).then_some(node)
    }

    /// Makes all the children in one call, as that crate's users do.
    fn their_children(&self) -> impl Iterator<Item = Board> {
        let moves = self.moves.iter().map(|(snake, moves)| (*snake, &moves[..]));
        self.board.simulate_with_moves(&Silent, moves).map(|(_, child)| child)
    }

    fn visit_our_children(&self, child: &mut Game, mut visit: impl FnMut(&Game)) {
        for inputs in &self.joint_moves {
            child.clone_from(&self.game);
            child.step_quietly(inputs);
            visit(child);
        }
    }
}

fn agrees(board: &Board, game: &Game) -> bool {
    let mut their_foods = board.get_all_food_as_positions();
    their_foods.sort();
    let mut our_foods: Vec<_> = game.foods().map(|food| flip(food.at)).collect();
    our_foods.sort();
    their_foods == our_foods && game.snakes().all(|snake| snake_agrees(board, snake))
}

fn snake_agrees(board: &Board, snake: snake_core::Snake<'_>) -> bool {
    let id = types::SnakeId(snake.id().index() as u8);
    let Some(head) = snake.head() else { return !board.is_alive(&id) };
    board.is_alive(&id)
        && board.get_head_as_position(&id) == flip(head)
        && board.get_length_i64(&id) == snake.length() as i64
        && Some(board.get_health_i64(&id)) == snake.health().map(i64::from)
}

/// Expands every position of the first 50 recorded games.
pub fn compare(snakes: usize) -> Comparison {
    let mut nodes = Vec::new();
    for recorded in &Arena::record(snakes).games[..50] {
        let mut game = recorded.start.clone();
        for inputs in recorded.inputs.chunks_exact(snakes) {
            if let Some(node) = Node::of(&game) {
                nodes.push(node);
            }
            game.step_all(inputs);
        }
    }
    let mut child = nodes[0].game.clone();
    for node in &nodes {
        let mut theirs = node.their_children();
        node.visit_our_children(&mut child, |ours| {
            let theirs = theirs.next().expect("as many children");
            assert!(agrees(&theirs, ours), "the engines disagree:\n{theirs}\n{ours:?}");
        });
        assert!(theirs.next().is_none());
    }
    let children = nodes.iter().map(|node| node.joint_moves.len() as u64).sum();
    let mut theirs = || {
        for child in nodes.iter().flat_map(Node::their_children) {
            black_box(&child);
        }
        children
    };
    let mut ours = || {
        for node in &nodes {
            node.visit_our_children(&mut child, |child| {
                black_box(child);
            });
        }
        children
    };
    time_in_turns(&mut theirs, &mut ours)
}
