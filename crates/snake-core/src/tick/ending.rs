//! Stage 7: whether the game ends.

use crate::{Outcome, SnakeId, board::SnakeState, state::World};

#[inline]
pub(crate) fn ending(world: &World, snakes: &[SnakeState]) -> Option<Outcome> {
    let rules = &world.config.rules;
    if !rules.endless {
        let mut living = living(snakes);
        let Some(first) = living.next() else { return Some(Outcome::AllDead) };
        let second = living.next();
        if second.is_none() && snakes.len() > 1 {
            return Some(Outcome::LastAlive(first.id));
        }
    }
    if world.covered == world.grid.floor() {
        Some(Outcome::BoardFull(leader(snakes)))
    } else if rules.goal.is_some_and(|goal| living(snakes).any(|snake| snake.score >= goal)) {
        Some(Outcome::GoalReached(leader(snakes)))
    } else if world.tick >= world.config.last_tick {
        Some(Outcome::TickLimit)
    } else {
        None
    }
}

fn living(snakes: &[SnakeState]) -> impl Iterator<Item = &SnakeState> {
    snakes.iter().filter(|snake| snake.is_alive())
}

/// The living snake with the highest score, unless another equals it.
fn leader(snakes: &[SnakeState]) -> Option<SnakeId> {
    let best = living(snakes).max_by_key(|snake| snake.score)?;
    let leaders = living(snakes).filter(|snake| snake.score == best.score).count();
    (leaders == 1).then_some(best.id)
}
