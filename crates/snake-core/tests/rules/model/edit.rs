//! Edits between ticks, and starts. Each returns `None`, and changes nothing, if it is refused.

use super::{Model, Position, Snake, id, twists::CLOCKWISE};
use snake_core::{Cause, Direction, Edit, FoodKind, Outcome, Pos, Start};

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
        let start = start.cells(self.cells).owed(self.owed);
        let start = self.score.into_iter().fold(start, Start::score);
        self.health.into_iter().fold(start, Start::health)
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

fn only_if(allowed: bool) -> Option<()> {
    allowed.then_some(())
}

fn is_possible(kind: &FoodKind) -> bool {
    kind.chance_per_million <= 1_000_000 && kind.lifetime != Some(0) && kind.flees_every != Some(0)
}

impl Position {
    fn portals_are_apart(&self) -> bool {
        let mut beside =
            self.portals.keys().flat_map(|&at| CLOCKWISE.map(|it| self.beside(at, it)));
        beside.all(|at| !self.portals.contains_key(&at))
    }

    fn is_whole(&self, snake: &Snake) -> bool {
        let [head, neck, ..] = snake.body[..] else { return true };
        self.aim(neck, snake.facing) == head
            && snake.body.windows(2).all(|pair| !self.ways(pair[1], pair[0]).is_empty())
    }

    /// Changes where steps lead, unless a body would break or a portal be beside another.
    fn reroute(&mut self, change: impl FnOnce(&mut Self)) -> Option<()> {
        let mut new = self.clone();
        change(&mut new);
        only_if(new.portals_are_apart() && new.snakes.iter().all(|snake| new.is_whole(snake)))?;
        *self = new;
        Some(())
    }

    fn allows_health(&self, health: u32) -> bool {
        self.rules.health.is_some_and(|full| (1..=full).contains(&health))
    }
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
            Edit::Shrink { snake, cells } => self.living(snake.index())?.shrink(cells),
            Edit::Score { snake, points } => {
                let score = &mut now.snakes.get_mut(snake.index())?.score;
                *score = score.saturating_add(points);
            }
            Edit::Kill { snake } => {
                let was = self.living(snake.index())?.clone();
                self.bury(snake.index(), &was, Cause::Killed, None);
                self.leave_corpse_food(&was.body);
            }
            Edit::Reverse { snake } => {
                self.living(snake.index())?;
                self.now.reverse(snake.index());
            }
            Edit::SetHealth { snake, health } => {
                only_if(now.allows_health(health))?;
                self.living(snake.index())?.health = Some(health.into());
            }
            Edit::MoveFood { from, to } => {
                only_if(now.is_empty(to))?;
                let food = now.foods.remove(&from)?;
                now.foods.insert(to, food);
            }
            Edit::PlaceFoodAtRandom { kind } => {
                only_if(kind < now.rules.food_kinds.len() && self.place_food(kind))?;
            }
            Edit::PlaceWallAtRandom => {
                let draw = self.draw_cell(|_, _| true)?;
                self.now.walls.insert(draw.at);
            }
            Edit::PlacePortals { ends: [one, twin] } => {
                only_if(now.is_empty(one) && now.is_empty(twin) && one != twin)?;
                now.reroute(|new| new.portals.extend([(one, twin), (twin, one)]))?;
            }
            Edit::RemovePortals { at } => {
                let twin = *now.portals.get(&at)?;
                now.reroute(|new| new.portals.retain(|&end, _| end != at && end != twin))?;
            }
            Edit::SetEdges { edges } => now.reroute(|new| new.rules.edges = edges)?,
            Edit::SetFoodKind { kind, to } => {
                let mut kinds = now.rules.food_kinds.clone();
                *kinds.get_mut(kind)? = to;
                let kept: u64 = kinds.iter().map(|kind| u64::from(kind.keep)).sum();
                let on_the_board = kept.min(now.places().count() as u64);
                only_if(is_possible(&to) && on_the_board <= 1_048_576)?;
                now.rules.food_kinds = kinds;
                let fresh = to.lifetime.map(|ticks| now.tick + u64::from(ticks));
                for food in now.foods.values_mut().filter(|food| food.kind == kind) {
                    food.until = food.until.or(fresh);
                }
            }
            Edit::End { winner } => {
                only_if(winner.is_none_or(|winner| winner.index() < now.snakes.len()))?;
                now.outcome = Some(Outcome::Declared(winner));
            }
            _ => unreachable!("{edit:?} goes through `arrive`"),
        }
        Some(())
    }

    fn living(&mut self, index: usize) -> Option<&mut Snake> {
        self.now.snakes.get_mut(index).filter(|snake| snake.is_alive())
    }

    pub fn arrive(&mut self, role: Role, arrival: Arrival) -> Option<()> {
        only_if(self.now.outcome.is_none())?;
        let snakes = &self.now.snakes;
        let fresh = Snake { health: self.now.rules.health.map(i64::from), ..Snake::dead(0) };
        let (index, was) = match role {
            Role::Spawn => (snakes.len(), fresh),
            Role::Join => (snakes.iter().take_while(|snake| snake.is_alive()).count(), fresh),
            Role::Revive(index) => {
                let score = snakes.get(index).filter(|snake| !snake.is_alive())?.score;
                (index, Snake { score, ..fresh })
            }
            Role::Move(index) => (index, self.living(index)?.clone()),
        };
        only_if(index < 255 && arrival.health.is_none_or(|it| self.now.allows_health(it)))?;
        let head = arrival.head.or_else(|| self.draw_head(arrival, &was.body))?;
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
        let (mut body, mut at) = (Vec::new(), head);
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
        let (xs, ys) = (margin..self.now.width - margin, margin..self.now.height - margin);
        let inside = self.now.places().filter(|at| xs.contains(&at.x) && ys.contains(&at.y));
        let fitting: Vec<Pos> =
            inside.filter(|&at| self.body_from(at, arrival, own).is_some()).collect();
        let first = *fitting.first()?;
        let x = margin + self.dice.below(xs.len()) as i32;
        let y = margin + self.dice.below(ys.len()) as i32;
        Some(fitting.into_iter().find(|at| (at.y, at.x) >= (y, x)).unwrap_or(first))
    }
}
