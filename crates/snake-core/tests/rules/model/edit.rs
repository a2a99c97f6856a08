//! Edits between ticks, and starts. Each returns `None`, and changes nothing, if it is refused.

use super::{Model, Snake};
use snake_core::{Cause, Direction, Edit, Pos, Start};

/// A [`Start`] that the model can read.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    /// `None` for a random start.
    pub head: Option<Pos>,
    pub margin: u32,
    pub facing: Direction,
    pub cells: u32,
    pub owed: u32,
    pub score: Option<i32>,
}

impl Arrival {
    pub fn to_start(self) -> Start {
        let start = match self.head {
            Some(head) => Start::at(head, self.facing),
            None => Start::random(self.margin, self.facing),
        };
        self.score.into_iter().fold(start.cells(self.cells).owed(self.owed), Start::score)
    }
}

fn only_if(allowed: bool) -> Option<()> {
    allowed.then_some(())
}

impl Model {
    /// Any edit but an arrival.
    pub fn apply(&mut self, edit: &Edit) -> Option<()> {
        let now = &mut self.now;
        only_if(now.outcome.is_none())?;
        match *edit {
            Edit::PlaceFood { at, kind } => {
                only_if(now.is_empty(at) && kind < now.rules.food_kinds.len())?;
                now.add_food(at, kind);
            }
            Edit::RemoveFood { at } => only_if(now.foods.remove(&at).is_some())?,
            Edit::PlaceWall { at } => only_if(now.is_empty(at) && now.walls.insert(at))?,
            Edit::RemoveWall { at } => only_if(now.walls.remove(&at))?,
            Edit::PlaceHazard { at, damage } => {
                only_if(now.contains(at) && now.rules.health.is_some())?;
                now.hazards.insert(at, damage);
                now.hazards.retain(|_, damage| *damage > 0);
            }
            Edit::RemoveHazard { at } => only_if(now.hazards.remove(&at).is_some())?,
            Edit::Grow { snake, cells } => self.living(snake.index())?.owed += cells,
            Edit::Shrink { snake, cells } => {
                let snake = self.living(snake.index())?;
                for _ in 0..cells {
                    if snake.owed > 0 {
                        snake.owed -= 1;
                    } else if snake.body.len() > 1 {
                        snake.body.pop();
                    }
                }
            }
            Edit::Score { snake, points } => {
                let score = &mut now.snakes.get_mut(snake.index())?.score;
                *score = score.saturating_add(points);
            }
            Edit::Kill { snake } => {
                let was = self.living(snake.index())?.clone();
                self.bury(snake.index(), &was, Cause::Killed, None);
            }
            _ => unreachable!("{edit:?} goes through `arrive`"),
        }
        Some(())
    }

    fn living(&mut self, index: usize) -> Option<&mut Snake> {
        self.now.snakes.get_mut(index).filter(|snake| snake.is_alive())
    }

    /// Revives the snake at `index`, or with `None` adds one.
    pub fn arrive(&mut self, index: Option<usize>, arrival: Arrival) -> Option<()> {
        only_if(self.now.outcome.is_none())?;
        let old_score = match index {
            Some(index) => self.now.snakes.get(index).filter(|snake| !snake.is_alive())?.score,
            None => 0,
        };
        let head = arrival.head.or_else(|| self.draw_head(arrival))?;
        let snake = Snake {
            body: self.body_from(head, arrival)?,
            facing: arrival.facing,
            owed: arrival.owed,
            score: arrival.score.unwrap_or(old_score),
            health: self.now.rules.health.map(i64::from),
        };
        match index {
            Some(index) => self.now.snakes[index] = snake,
            None => self.now.snakes.push(snake),
        }
        Some(())
    }

    /// A body that trails straight behind `head`, if it fits.
    fn body_from(&self, head: Pos, arrival: Arrival) -> Option<Vec<Pos>> {
        let (mut body, mut at) = (Vec::new(), head);
        for _ in 0..arrival.cells {
            only_if(self.now.is_empty(at) && !body.contains(&at))?;
            body.push(at);
            at = self.now.aim(at, arrival.facing.opposite());
        }
        Some(body)
    }

    /// Draws `x`, then `y`, and takes the first place that fits from there, in reading order.
    fn draw_head(&mut self, arrival: Arrival) -> Option<Pos> {
        let margin = arrival.margin as i32;
        let (xs, ys) = (margin..self.now.width - margin, margin..self.now.height - margin);
        let inside = self.now.places().filter(|at| xs.contains(&at.x) && ys.contains(&at.y));
        let fitting: Vec<Pos> =
            inside.filter(|&at| self.body_from(at, arrival).is_some()).collect();
        let first = *fitting.first()?;
        let x = margin + self.dice.below(xs.len()) as i32;
        let y = margin + self.dice.below(ys.len()) as i32;
        Some(fitting.into_iter().find(|at| (at.y, at.x) >= (y, x)).unwrap_or(first))
    }
}
