//! Fills the board. The streets keep the snake alive, the sweep always reaches the food, and the
//! planner finds a better route than the sweep nearly every time.

mod course;
mod plan;
mod reach;
mod streets;
mod sweep;

pub use reach::OutOfReach;

use crate::{Opponent, Player, Strength};
use course::Course;
use plan::Planner;
use reach::Position;
use snake_core::{AnyGame, Direction, Input, Snake, SnakeId};
use std::fmt;
use streets::Place;
use sweep::Sweep;

/// A player that fills an open board, and never dies or stalls on the way.
///
/// It needs solid edges, an even side and a snake that is alone: [`OutOfReach`] has the whole list.
/// It notices edits and rewinds, and plans again. For as long as they put the game out of its
/// reach, it plays as the hard [`Opponent`].
pub struct Solver {
    course: Option<Course>,
    planner: Option<Planner>,
    fallback: Opponent,
}

impl Solver {
    /// A solver for snake `me` in this game.
    ///
    /// # Errors
    ///
    /// Says why the solver cannot promise to fill this board.
    pub fn new(game: &AnyGame, me: SnakeId) -> Result<Self, OutOfReach> {
        Position::read(game, me)?;
        Ok(Self { course: None, planner: None, fallback: Opponent::new(Strength::Hard) })
    }

    fn steer(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Direction> {
        self.course.as_mut().and_then(|course| course.follow(game, snake)).or_else(|| {
            self.course = self.set_course(game, snake);
            self.course.as_mut()?.follow(game, snake)
        })
    }

    fn set_course(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Course> {
        let position = Position::read(game, snake.id()).ok()?;
        let food = crate::nearest_food(game, snake.head()?);
        let route = match food {
            Some(food) => self.route(&position, position.streets.place(food)),
            None => Sweep::new(position.streets, &position.body).take(1).collect(),
        };
        Some(Course::new(position, &route, snake.length(), food))
    }

    fn route(&mut self, position: &Position, food: Place) -> Vec<Place> {
        let Position { streets, body, tail } = position;
        if self.planner.as_ref().is_none_or(|planner| planner.streets() != *streets) {
            self.planner = Planner::new(*streets);
        }
        let planned = self.planner.as_mut().and_then(|planner| planner.route(body, food, (*tail)?));
        planned.unwrap_or_else(|| {
            Sweep::new(*streets, body).take_while(|&place| place != food).chain([food]).collect()
        })
    }
}

impl Player for Solver {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        let direction = game.snake(me).and_then(|snake| self.steer(game, snake));
        direction.map_or_else(|| self.fallback.choose(game, me), Input::Go)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
