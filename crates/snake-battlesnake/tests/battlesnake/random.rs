//! Random games of the engine, for property tests.

use crate::engine::{Cell, DOWN, Engine, MOVES, UP};
use proptest::{collection::vec, prelude::*, sample::select};

const SIDE: i32 = 7;
const RULESETS: &[&str] =
    &["standard", "solo", "royale", "wrapped", "constrictor", "wrapped_constrictor"];
/// Of the 256 rolls of a die, this many make a snake look for a free cell.
const CAREFUL_ROLLS: u8 = 230;

fn cells(most: usize) -> impl Strategy<Value = Vec<Cell>> {
    vec((0..SIDE, 0..SIDE), 1..=most)
}

prop_compose! {
    /// A start with up to 16 snakes, however close, and its hazards.
    pub fn starts()(
        ruleset in select(RULESETS),
        damage in select(vec![14, 100, 0, -1, -30]),
        mut heads in prop_oneof![cells(4), cells(16)],
        hazards in cells(30),
        health in 1..=100,
    ) -> Engine {
        heads.sort();
        heads.dedup();
        let bodies = Vec::from_iter(heads.iter().map(|&head| [head; 3]));
        let bodies = Vec::from_iter(bodies.iter().map(|body| &body[..]));
        let mut engine = Engine::new(ruleset, SIDE, &bodies);
        engine.damage = damage;
        engine.hazards = hazards;
        if !ruleset.contains("constrictor") {
            engine.snakes[0].health = health;
        }
        engine
    }
}

/// A move for each snake, which is mostly onto a free cell.
pub fn moves(engine: &Engine, dice: &mut impl Iterator<Item = u8>) -> Vec<Cell> {
    let mut moves = Vec::new();
    for snake in 0..engine.snakes.len() {
        let roll = dice.next();
        moves.push(match roll {
            Some(roll) => choose(engine, snake, roll),
            // When the dice run out, the snakes go up and down, which ends the game.
            None if engine.turn.is_multiple_of(2) => UP,
            None => DOWN,
        });
    }
    moves
}

fn choose(engine: &Engine, snake: usize, roll: u8) -> Cell {
    let mut ways = MOVES;
    ways.rotate_left(usize::from(roll) % MOVES.len());
    let free = ways.into_iter().find(|&way| engine.is_free(engine.target(snake, way)));
    match free {
        Some(way) if roll < CAREFUL_ROLLS => way,
        _ => ways[0],
    }
}

/// Now and then adds a food, or moves a hazard.
pub fn change_board(engine: &mut Engine, dice: &mut impl Iterator<Item = u8>) {
    let Some(roll) = dice.next().map(i32::from) else { return };
    let at = (roll % SIDE, roll / SIDE % SIDE);
    if roll < 150 && engine.is_free(at) && !engine.food.contains(&at) {
        engine.food.push(at);
    } else if roll < 200 {
        engine.hazards.remove(0);
        engine.hazards.push(at);
    }
}
