//! Fills the board. The streets keep the snake alive, the sweep always reaches the food, and the
//! two searches find a better route than the sweep nearly every time.

mod course;
mod direct;
mod plan;
mod reach;
mod streets;
mod sweep;
mod trail;

pub(crate) use plan::Weights;
pub use reach::OutOfReach;

use crate::{Player, impatient::Impatient};
use course::Course;
use plan::{Planner, Tail};
use reach::OnStreets;
use snake_core::{AnyGame, Direction, Input, Pos, Snake, SnakeId};
use std::fmt;
use streets::Place;
use sweep::Sweep;
use trail::Trail;

/// A player that fills an open board, and never dies or stalls on the way.
///
/// It needs a snake that is alone, and plain food: [`OutOfReach`] has the whole list. With two odd
/// sides, solid edges and next-tick growth, no player can be sure to fill the board, and it covers
/// all cells but one.
///
/// It notices edits and rewinds, and plans again. For as long as they put the game out of its
/// reach, it plays as the hard [`Opponent`](crate::Opponent).
pub struct Solver {
    course: Option<Course>,
    planner: Option<Planner>,
    pub(crate) weights: Weights,
    fallback: Impatient,
}

impl Solver {
    /// A solver for snake `me` in this game.
    ///
    /// # Errors
    ///
    /// Says why the solver cannot promise to fill this board.
    pub fn new(game: &AnyGame, me: SnakeId) -> Result<Self, OutOfReach> {
        OnStreets::lay(game, reach::check(game, me)?)?;
        Ok(Self {
            course: None,
            planner: None,
            weights: Weights::TUNED,
            fallback: Impatient::new(),
        })
    }

    fn steer(&mut self, game: &AnyGame, me: SnakeId) -> Option<Direction> {
        let snake = reach::check(game, me).ok()?;
        self.course.as_mut().and_then(|course| course.follow(game, snake)).or_else(|| {
            self.course = self.set_course(game, snake);
            self.course.as_mut()?.follow(game, snake)
        })
    }

    fn set_course(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Course> {
        let OnStreets { streets, body, tail } = OnStreets::lay(game, snake).ok()?;
        let food = next_food(game, snake.head()?);
        let goal = food.map(|food| streets.place(food));
        let route = match (goal, tail) {
            (Some(goal), Some(tail)) => {
                self.route(Trail::new(streets, &body, snake.owed()), goal, tail)
            }
            _ => {
                // Sweep while there is no food, or too much growth is owed to plan.
                let steps = (snake.owed() as usize).clamp(1, streets.width + streets.height);
                let route = Vec::from_iter(Sweep::new(streets, &body).take(steps));
                return Some(Course::new(game, snake, streets, &route, None));
            }
        };
        Some(Course::new(game, snake, streets, &route, food))
    }

    fn route(&mut self, trail: Trail, food: Place, tail: Tail) -> Vec<Place> {
        if self.planner.as_ref().is_none_or(|planner| planner.streets() != trail.streets) {
            self.planner = Planner::new(trail.streets);
        }
        let planner = self.planner.as_mut();
        let planned = planner.and_then(|planner| planner.route(&trail, food, tail, &self.weights));
        planned.unwrap_or_else(|| direct::route(trail, food))
    }
}

/// The nearest food, with poison last.
fn next_food(game: &AnyGame, head: Pos) -> Option<Pos> {
    let kinds = &game.rules().food_kinds;
    let steps = |to: Pos| head.x.abs_diff(to.x) + head.y.abs_diff(to.y);
    game.foods()
        .min_by_key(|food| (kinds[food.kind].is_poison(), steps(food.at)))
        .map(|food| food.at)
}

impl Player for Solver {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        self.steer(game, me).map_or_else(|| self.fallback.choose(game, me), Input::Go)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
