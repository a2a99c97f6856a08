//! The edits that lay a snake out from a start. One that is refused returns `None`.

use super::{Model, Position, Snake, edit::only_if, id};
use snake_core::{Direction, Edit, Pos, Start};

/// A [`Start`] that the model can read.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub place: Place,
    pub facing: Direction,
    /// The least number of cells.
    pub cells: u32,
    pub owed: u32,
    pub score: Option<i32>,
    pub health: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// Head first.
    Stated(Vec<Pos>),
    Random {
        margin: u32,
        safe: bool,
    },
    Dead,
    Left,
}

impl Arrival {
    pub fn new(place: Place, facing: Direction) -> Self {
        Self { place, facing, cells: 1, owed: 0, score: None, health: None }
    }

    pub fn to_start(&self) -> Start {
        let start = match self.place {
            Place::Stated(ref body) => Start::body(body.clone(), self.facing),
            Place::Random { margin, safe: false } => Start::random(margin, self.facing),
            Place::Random { margin, safe: true } => Start::random_safe(margin, self.facing),
            Place::Dead => Start::dead(),
            Place::Left => Start::left(),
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

    pub fn is_absent(&self) -> bool {
        matches!(self.place, Place::Dead | Place::Left)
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

impl Position {
    /// The `listed` cells and those that trail behind them, if they are joined and empty.
    fn body_from(&self, listed: &[Pos], arrival: &Arrival) -> Option<Vec<Pos>> {
        let mut body = listed.to_vec();
        let mut last = *listed.last()?;
        while body.len() < arrival.cells as usize {
            last = self.aim(last, arrival.facing.opposite());
            body.push(last);
        }
        for (index, &at) in body.iter().enumerate() {
            only_if(self.is_empty(at) && !body[..index].contains(&at))?;
        }
        let snake = Snake { body, facing: arrival.facing, ..Snake::dead(0) };
        self.is_whole(&snake).then_some(snake.body)
    }

    fn is_safe(&self, body: &[Pos], facing: Direction) -> bool {
        let mut taken = body.to_vec();
        let mut ahead = body[0];
        for _ in 0..3 {
            ahead = self.aim(ahead, facing);
            if !self.is_bare(ahead) || taken.contains(&ahead) {
                return false;
            }
            taken.push(ahead);
        }
        let near = self.within_three_steps_of_a_head();
        body.iter().all(|at| !near.contains(at))
    }
}

impl Model {
    pub fn arrive(&mut self, role: Role, arrival: &Arrival) -> Option<()> {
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
        only_if(!arrival.is_absent() || matches!(role, Role::Spawn | Role::Revive(_)))?;

        // The snake's own cells count as empty, and its own head is not another's.
        let mut board = self.now.clone();
        if index == board.snakes.len() {
            board.snakes.push(Snake::dead(0));
        }
        board.snakes[index] = Snake::dead(0);
        board.snakes[index] = self.lay_out(&board, &was, arrival)?;
        self.now = board;
        Some(())
    }

    /// All of them are lifted off the board, and then each is laid out.
    pub(super) fn move_snakes(&mut self, moves: &[(usize, Arrival)]) -> Option<()> {
        let mut board = self.now.clone();
        for (index, arrival) in moves {
            only_if(matches!(arrival.place, Place::Stated(_)))?;
            // One that is listed twice is no longer on the board the second time.
            only_if(board.snakes.get(*index)?.is_alive())?;
            board.snakes[*index] = Snake::dead(0);
        }
        for (index, arrival) in moves {
            let was = self.now.snakes[*index].clone();
            board.snakes[*index] = self.lay_out(&board, &was, arrival)?;
        }
        self.now = board;
        Some(())
    }

    /// What the snake that `was` becomes, on a `board` that it is not on.
    fn lay_out(&mut self, board: &Position, was: &Snake, arrival: &Arrival) -> Option<Snake> {
        only_if(arrival.health.is_none_or(|health| board.allows_health(health)))?;
        let score = arrival.score.unwrap_or(was.score);
        let body = match arrival.place {
            Place::Stated(ref listed) => board.body_from(listed, arrival)?,
            Place::Random { margin, safe } => self.draw_body(board, arrival, margin, safe)?,
            Place::Dead | Place::Left => {
                only_if(arrival.cells == 0 && arrival.owed == 0 && arrival.health.is_none())?;
                return Some(Snake {
                    has_left: arrival.place == Place::Left,
                    ..Snake::dead(score)
                });
            }
        };
        let shortfall = was.length().saturating_sub(body.len() as u64);
        Some(Snake {
            body,
            facing: arrival.facing,
            owed: arrival.owed.max(shortfall.try_into().unwrap_or(u32::MAX)),
            score,
            health: arrival.health.map(i64::from).or(was.health),
            has_left: false,
        })
    }

    /// Draws `x`, then `y`, and takes the first place that fits from there, in reading order.
    fn draw_body(
        &mut self,
        board: &Position,
        arrival: &Arrival,
        margin: u32,
        safe: bool,
    ) -> Option<Vec<Pos>> {
        only_if((1..=16).contains(&arrival.cells))?;
        let margin = margin as i32;
        let xs = margin..board.width - margin;
        let ys = margin..board.height - margin;
        let fitting: Vec<Vec<Pos>> = board
            .places()
            .filter(|at| xs.contains(&at.x) && ys.contains(&at.y))
            .filter_map(|head| board.body_from(&[head], arrival))
            .filter(|body| body.iter().all(|&at| board.is_bare(at)))
            .filter(|body| !safe || board.is_safe(body, arrival.facing))
            .collect();
        let first = fitting.first()?;
        let x = margin + self.dice.below(xs.len()) as i32;
        let y = margin + self.dice.below(ys.len()) as i32;
        let next = fitting.iter().find(|body| (body[0].y, body[0].x) >= (y, x));
        Some(next.unwrap_or(first).clone())
    }
}
