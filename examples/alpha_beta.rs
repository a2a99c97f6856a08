//! A small alpha-beta bot on the search position, which plays `duel` against the easy opponent.

use snake_bot::{Board, Opponent, Player, Position, Strength};
use snake_core::{AnyGame, Direction, Game, Input, Mode, MoveSet, Outcome, SnakeId};
use std::error::Error;

/// The ticks that it looks ahead.
const DEPTH: u32 = 3;
const GAMES: u64 = 4;

// What a position is worth, in cells of territory.
const WIN: i32 = 1_000_000;
const DRAW: i32 = -WIN / 2;
const A_CELL_OF_LENGTH: i32 = 200;
const A_STEP_FROM_FOOD: i32 = -4;
/// A longer snake is worth no more, so that length never outweighs a win.
const LONGEST_COUNTED: u64 = 1_000;

/// Plays one of two snakes. Both move at once, so it assumes the worst: that the rival sees its
/// move before answering.
///
/// As usual, `alpha` is the value that we are already sure of, and `beta` the value that the rival
/// can already hold us to. Once they meet, no other move can change the choice.
struct Search {
    me: usize,
    rival: usize,
}

struct Choice {
    direction: Direction,
    value: i32,
}

impl Search {
    fn best_move(&self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> Choice {
        let mut direction = Direction::Up;
        for ours in moves_of(position, self.me) {
            let value = self.worst_answer(position, ours, depth, alpha, beta);
            if value > alpha {
                alpha = value;
                direction = ours;
            }
            if alpha >= beta {
                break;
            }
        }
        Choice { direction, value: alpha }
    }

    /// The value of our move, if the rival answers it as well as it can.
    fn worst_answer(
        &self,
        position: &Position,
        ours: Direction,
        depth: u32,
        alpha: i32,
        mut beta: i32,
    ) -> i32 {
        for theirs in moves_of(position, self.rival) {
            let mut moves = [Direction::Up; 2];
            moves[self.me] = ours;
            moves[self.rival] = theirs;
            // A position is `Copy`, so there is no move to undo.
            let mut next = *position;
            next.step(&moves);

            let value = if depth == 1 || next.is_over() {
                self.evaluate(&next, depth)
            } else {
                self.best_move(&next, depth - 1, alpha, beta).value
            };
            beta = beta.min(value);
            if alpha >= beta {
                break;
            }
        }
        beta
    }

    fn evaluate(&self, position: &Position, depth_left: u32) -> i32 {
        // Counting the depth that is left makes it win sooner and lose later.
        let win = WIN + depth_left as i32;
        match (position.is_alive(self.me), position.is_alive(self.rival)) {
            (true, false) => win,
            (false, true) => -win,
            (false, false) => DRAW,
            (true, true) => self.estimate(position),
        }
    }

    /// The value of a position in which both snakes live.
    fn estimate(&self, position: &Position) -> i32 {
        // A snake's territory is the cells that it can reach before the other does.
        let territory = position.voronoi();
        let lead = territory[self.me] as i32 - territory[self.rival] as i32;
        let length = position.length(self.me).min(LONGEST_COUNTED) as i32;
        let steps_to_food = position.food_distance(self.me).unwrap_or(0) as i32;
        lead + A_CELL_OF_LENGTH * length + A_STEP_FROM_FOOD * steps_to_food
    }
}

/// A snake's safe moves. One that has none still has to move.
fn moves_of(position: &Position, snake: usize) -> MoveSet {
    let safe = position.safe_move_set(snake);
    if safe.is_empty() { MoveSet::from_iter([Direction::Up]) } else { safe }
}

fn choose(game: &AnyGame, me: SnakeId, rival: SnakeId) -> Result<Input, Box<dyn Error>> {
    let board = Board::new(game)?;
    let search = Search { me: me.index(), rival: rival.index() };
    let choice = search.best_move(&board.position(), DEPTH, i32::MIN, i32::MAX);
    Ok(choice.direction.into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let duel = Mode::named("duel").ok_or("no such mode")?;
    let setup = duel.setup.tick_limit(3000);
    let mut opponent = Opponent::new(Strength::Easy);
    let mut wins = 0;
    for seed in 0..GAMES {
        let mut game = Game::new(&setup, seed)?;
        let me = game.first_snake().id();
        let rival = game.snakes().nth(1).ok_or("a duel has two snakes")?.id();
        while !game.is_over() {
            let ours = choose(&game, me, rival)?;
            let theirs = opponent.choose(&game, rival);
            game.step_all(&[ours, theirs]);
        }
        if game.outcome() == Some(Outcome::LastAlive(me)) {
            wins += 1;
        }
    }
    println!("won {wins} of {GAMES} games");
    assert!(wins >= 3);
    Ok(())
}
