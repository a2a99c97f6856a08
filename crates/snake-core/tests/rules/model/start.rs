//! The edits that lay a snake out from a start. One that is refused returns `None`.

use super::{Model, Snake, edit::only_if, id};
use snake_core::{Direction, Edit, Pos, Start};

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
    pub health: Option<u32>,
}

impl Arrival {
    pub fn to_start(self) -> Start {
        let start = match self.head {
            Some(head) => Start::at(head, self.facing),
            None => Start::random(self.margin, self.facing),
        };
        let mut start = start.cells(self.cells).owed(self.owed);
        if let Some(score) = self.score {
            start = start.score(score);
        }
        if let Some(health) = self.health {
            start = start.health(health);
        }
        start
    }
}

/// Which edit takes an [`Arrival`], and for which snake.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Spawn,
    Revive(usize),
    Join,
    Move(usize),
}

impl Role {
    pub fn to_edit(self, start: Start) -> Edit {
        match self {
            Self::Spawn => Edit::Spawn { start },
            Self::Revive(index) => Edit::Revive { snake: id(index), start },
            Self::Join => Edit::Join { start },
            Self::Move(index) => Edit::MoveSnake { snake: id(index), start },
        }
    }
}

impl Model {
    pub fn arrive(&mut self, role: Role, arrival: Arrival) -> Option<()> {
        only_if(self.now.outcome.is_none())?;
        let snakes = &self.now.snakes;
        let fresh = Snake { health: self.now.rules.health.map(i64::from), ..Snake::dead(0) };
        let index = match role {
            Role::Spawn => snakes.len(),
            Role::Join => snakes.iter().take_while(|snake| snake.is_alive()).count(),
            Role::Revive(index) | Role::Move(index) => index,
        };
        let was = match role {
            Role::Spawn | Role::Join => fresh,
            Role::Revive(index) => {
                let score = snakes.get(index).filter(|snake| !snake.is_alive())?.score;
                Snake { score, ..fresh }
            }
            Role::Move(index) => self.living(index)?.clone(),
        };
        only_if(index < 255)?;
        only_if(arrival.health.is_none_or(|health| self.now.allows_health(health)))?;
        let head = match arrival.head {
            Some(head) => head,
            None => self.draw_head(arrival, &was.body)?,
        };
        let shortfall = was.length().saturating_sub(arrival.cells.into());
        let snake = Snake {
            body: self.body_from(head, arrival, &was.body)?,
            facing: arrival.facing,
            owed: arrival.owed.max(shortfall.try_into().unwrap_or(u32::MAX)),
            score: arrival.score.unwrap_or(was.score),
            health: arrival.health.map(i64::from).or(was.health),
        };
        match self.now.snakes.get_mut(index) {
            Some(place) => *place = snake,
            None => self.now.snakes.push(snake),
        }
        Some(())
    }

    /// A body that trails straight behind `head`, if it fits on cells that are empty or its `own`.
    fn body_from(&self, head: Pos, arrival: Arrival, own: &[Pos]) -> Option<Vec<Pos>> {
        let mut body = Vec::new();
        let mut at = head;
        for _ in 0..arrival.cells {
            only_if((self.now.is_empty(at) || own.contains(&at)) && !body.contains(&at))?;
            body.push(at);
            at = self.now.aim(at, arrival.facing.opposite());
        }
        Some(body)
    }

    /// Draws `x`, then `y`, and takes the first place that fits from there, in reading order.
    fn draw_head(&mut self, arrival: Arrival, own: &[Pos]) -> Option<Pos> {
        let margin = arrival.margin as i32;
        let xs = margin..self.now.width - margin;
        let ys = margin..self.now.height - margin;
        let inside = self.now.places().filter(|at| xs.contains(&at.x) && ys.contains(&at.y));
        let fitting: Vec<Pos> =
            inside.filter(|&at| self.body_from(at, arrival, own).is_some()).collect();
        let first = *fitting.first()?;
        let x = margin + self.dice.below(xs.len()) as i32;
        let y = margin + self.dice.below(ys.len()) as i32;
        Some(fitting.into_iter().find(|at| (at.y, at.x) >= (y, x)).unwrap_or(first))
    }
}
