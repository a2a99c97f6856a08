//! Stage 7: whether the game ends.

use crate::{Outcome, SnakeId, board::SnakeState, state::World};

#[inline(always)]
pub(crate) fn ending(world: &World, snakes: &[SnakeState]) -> Option<Outcome> {
    let rules = &world.config.rules;
    if !rules.endless {
        let mut living = living(snakes);
        let Some(first) = living.next() else { return Some(empty_board(snakes)) };
        let second = living.next();
        if second.is_none() && snakes.iter().any(SnakeState::has_died) {
            return Some(Outcome::LastAlive(first.id));
        }
    }
    if world.covered == world.grid.floor() {
        Some(Outcome::BoardFull(leader(living(snakes))))
    } else if rules.goal.is_some_and(|goal| living(snakes).any(|snake| snake.score >= goal)) {
        Some(Outcome::GoalReached(leader(living(snakes))))
    } else if world.tick >= world.config.last_tick {
        Some(Outcome::TickLimit)
    } else {
        None
    }
}

fn living(snakes: &[SnakeState]) -> impl Iterator<Item = &SnakeState> + Clone {
    snakes.iter().filter(|snake| snake.is_alive())
}

/// How a game ends once no snake is on the board.
fn empty_board(snakes: &[SnakeState]) -> Outcome {
    if snakes.iter().all(SnakeState::has_died) {
        Outcome::AllDead
    } else {
        Outcome::Left(leader(snakes.iter().filter(|snake| snake.has_left)))
    }
}

/// The one of these snakes with the highest score, unless another equals it.
fn leader<'a>(snakes: impl Iterator<Item = &'a SnakeState> + Clone) -> Option<SnakeId> {
    let best = snakes.clone().max_by_key(|snake| snake.score)?;
    let leaders = snakes.filter(|snake| snake.score == best.score).count();
    (leaders == 1).then_some(best.id)
}
