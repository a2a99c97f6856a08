//! A small alpha-beta bot on the search position, which plays `duel` against the easy opponent.

use snake_bot::{Board, Opponent, Player, Position, Strength};
use snake_core::{AnyGame, Direction, Game, Input, Mode, MoveSet, Outcome, SnakeId};
use std::error::Error;

const DEPTH: u32 = 3;
const WIN: i32 = 1_000_000;

/// Plays one of two snakes. Both move at once, so it assumes the worst: that the rival sees its
/// move before answering.
struct Search {
    me: usize,
    rival: usize,
}

impl Search {
    /// The value of our best move, and that move.
    fn best(&self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> (i32, Direction) {
        let mut best = Direction::Up;
        for ours in options(position, self.me) {
            let value = self.worst_answer(position, ours, depth, alpha, beta);
            if value > alpha {
                (alpha, best) = (value, ours);
            }
            if alpha >= beta {
                break;
            }
        }
        (alpha, best)
    }

    fn worst_answer(
        &self,
        position: &Position,
        ours: Direction,
        depth: u32,
        alpha: i32,
        mut beta: i32,
    ) -> i32 {
        for theirs in options(position, self.rival) {
            let (mut next, mut moves) = (*position, [theirs; 2]);
            moves[self.me] = ours;
            next.step(&moves);
            beta = beta.min(if depth == 1 || next.is_over() {
                self.evaluate(&next, depth)
            } else {
                self.best(&next, depth - 1, alpha, beta).0
            });
            if alpha >= beta {
                break;
            }
        }
        beta
    }

    /// The `depth` that is left makes it win sooner and lose later.
    fn evaluate(&self, position: &Position, depth: u32) -> i32 {
        match (position.is_alive(self.me), position.is_alive(self.rival)) {
            (true, false) => WIN + depth as i32,
            (false, true) => -WIN - depth as i32,
            (false, false) => -WIN / 2,
            (true, true) => {
                let territory = position.voronoi();
                let room = territory[self.me] as i32 - territory[self.rival] as i32;
                let length = position.length(self.me).min(1000) as i32;
                let hunger = position.food_distance(self.me).unwrap_or(0) as i32;
                room + 200 * length - 4 * hunger
            }
        }
    }
}

/// A trapped snake still has to move.
fn options(position: &Position, snake: usize) -> MoveSet {
    let safe = position.safe_move_set(snake);
    if safe.is_empty() { MoveSet::from_iter([Direction::Up]) } else { safe }
}

fn choose(game: &AnyGame, me: SnakeId) -> Result<Input, Box<dyn Error>> {
    let board = Board::new(game)?;
    let search = Search { me: me.index(), rival: 1 - me.index() };
    Ok(search.best(&board.position(), DEPTH, i32::MIN, i32::MAX).1.into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let setup = Mode::named("duel").ok_or("no such mode")?.setup.tick_limit(3000);
    let (games, mut wins) = (4, 0);
    for seed in 0..games {
        let mut game = Game::new(&setup, seed)?;
        let ids = Vec::from_iter(game.snakes().map(|snake| snake.id()));
        let mut opponent = Opponent::new(Strength::Easy);
        while !game.is_over() {
            game.step_all(&[choose(&game, ids[0])?, opponent.choose(&game, ids[1])]);
        }
        wins += u64::from(game.outcome() == Some(Outcome::LastAlive(ids[0])));
    }
    println!("won {wins} of {games} games");
    assert!(wins >= 3);
    Ok(())
}
