//! Stage 7: whether the game ends.

use crate::{Outcome, SnakeId, board::Serpent, game::State};

impl State {
    #[inline]
    pub fn ending(&self) -> Option<Outcome> {
        let (world, rules) = (&self.world, &self.world.fixed.rules);
        if !rules.endless {
            let mut living = self.living();
            match (living.next(), living.next()) {
                (None, _) => return Some(Outcome::AllDead),
                (Some(last), None) if self.snakes.len() > 1 => {
                    return Some(Outcome::LastAlive(last.id));
                }
                _ => {}
            }
        }
        if world.covered == world.grid.floor() {
            Some(Outcome::BoardFull(self.leader()))
        } else if rules.goal.is_some_and(|goal| self.living().any(|snake| snake.score >= goal)) {
            Some(Outcome::GoalReached(self.leader()))
        } else if world.tick >= world.fixed.last_tick {
            Some(Outcome::TickLimit)
        } else {
            None
        }
    }

    fn living(&self) -> impl Iterator<Item = &Serpent> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// The living snake with the highest score, unless another equals it.
    fn leader(&self) -> Option<SnakeId> {
        let best = self.living().max_by_key(|snake| snake.score)?;
        (self.living().filter(|snake| snake.score == best.score).count() == 1).then_some(best.id)
    }
}
