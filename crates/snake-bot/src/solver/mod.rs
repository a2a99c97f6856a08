//! Fills the board.
//!
//! Keeping to a directed [`graph`] keeps the snake alive, and a Hamiltonian [`cycle`] of that graph
//! always reaches the food. Two searches, [`plan`] and [`direct`], nearly always find a shorter route.

mod course;
mod cycle;
mod direct;
mod graph;
mod plan;
mod reach;
mod walk;

pub(crate) use plan::Weights;
pub use reach::OutOfReach;

use crate::{Player, impatient::Impatient};
use course::Course;
use cycle::HamiltonianCycle;
use graph::Vertex;
use plan::{Planner, TailWaits};
use reach::OnGraph;
use snake_core::{AnyGame, Direction, Input, Pos, Snake, SnakeId};
use std::fmt;
use walk::Walk;

/// A player that fills an open board, and never dies or stalls on the way.
///
/// It needs a snake that is alone, and plain food: [`OutOfReach`] has the whole list. With two odd
/// sides, solid edges and next-tick growth, no player can be sure to fill the board, and it covers
/// all cells but one.
///
/// It notices edits and rewinds, and plans again. For as long as they put the game out of its
/// reach, it plays as the hard [`Opponent`](crate::Opponent).
#[doc(alias("hamiltonian", "perfect"))]
pub struct Solver {
    course: Option<Course>,
    planner: Option<Planner>,
    pub(crate) weights: Weights,
    fallback: Impatient,
}

/// A copy follows the same route. It leaves out the planner, which is only memory to reuse.
impl Clone for Solver {
    fn clone(&self) -> Self {
        Self {
            course: self.course.clone(),
            planner: None,
            weights: self.weights.clone(),
            fallback: self.fallback.clone(),
        }
    }
}

impl Solver {
    /// A solver for snake `me` in this game.
    ///
    /// # Errors
    ///
    /// Says why the solver cannot promise to fill this board.
    pub fn new(game: &AnyGame, me: SnakeId) -> Result<Self, OutOfReach> {
        let snake = reach::check(game, me)?;
        OnGraph::find(game, snake)?;
        Ok(Self {
            course: None,
            planner: None,
            weights: Weights::TUNED,
            fallback: Impatient::new(),
        })
    }

    /// The next move, unless the game is out of reach.
    fn steer(&mut self, game: &AnyGame, me: SnakeId) -> Option<Direction> {
        let snake = reach::check(game, me).ok()?;
        if let Some(course) = &mut self.course {
            let next_move = course.follow(game, snake);
            if next_move.is_some() {
                return next_move;
            }
        }
        self.course = self.new_course(game, snake);
        self.course.as_mut()?.follow(game, snake)
    }

    fn new_course(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Course> {
        let OnGraph { graph, body, tail } = OnGraph::find(game, snake).ok()?;
        if let Some(food) = next_food(game, snake.head()?)
            && let Some(tail) = tail
        {
            let walk = Walk::new(graph, &body, snake.owed());
            let route = self.route(walk, graph.vertex(food), tail);
            return Some(Course::new(game, snake, graph, &route, Some(food)));
        }
        // With no food, or too much growth owed to plan, the snake follows the cycle for a while.
        let steps = (snake.owed() as usize).clamp(1, graph.width() + graph.height());
        let route: Vec<_> = HamiltonianCycle::new(graph, &body).take(steps).collect();
        Some(Course::new(game, snake, graph, &route, None))
    }

    fn route(&mut self, walk: Walk, food: Vertex, tail: TailWaits) -> Vec<Vertex> {
        if self.planner.as_ref().is_none_or(|planner| planner.graph() != walk.graph) {
            self.planner = Planner::new(walk.graph);
        }
        let planned = match &mut self.planner {
            Some(planner) => planner.route(&walk, food, tail, &self.weights),
            None => None,
        };
        planned.unwrap_or_else(|| direct::route(walk, food))
    }
}

/// The nearest food, with poison last.
fn next_food(game: &AnyGame, head: Pos) -> Option<Pos> {
    let kinds = &game.rules().food_kinds;
    // This is not `AnyGame::distance`, since the graph does not lead across a wrapped edge at will.
    let steps = |to: Pos| head.x.abs_diff(to.x) + head.y.abs_diff(to.y);
    let nearest = game.foods().min_by_key(|food| (kinds[food.kind].is_poison(), steps(food.at)))?;
    Some(nearest.at)
}

impl Player for Solver {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        match self.steer(game, me) {
            Some(direction) => Input::Go(direction),
            None => self.fallback.choose(game, me),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
