//! Edits between ticks. Each returns `None`, and changes nothing, if it is refused.

use super::{Blow, Model, Position, Snake, position::CLOCKWISE};
use snake_core::{Cause, Edit, FoodKind, Outcome};

/// With `?`, refuses the edit unless it is allowed.
pub(super) fn only_if(allowed: bool) -> Option<()> {
    allowed.then_some(())
}

fn is_possible(kind: &FoodKind) -> bool {
    kind.chance_per_million <= 1_000_000 && kind.lifetime != Some(0) && kind.flees_every != Some(0)
}

impl Position {
    fn portals_are_apart(&self) -> bool {
        let mut beside =
            self.portals.keys().flat_map(|&at| CLOCKWISE.map(|way| self.beside(at, way)));
        beside.all(|at| !self.portals.contains_key(&at))
    }

    pub fn is_whole(&self, snake: &Snake) -> bool {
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

    pub(super) fn allows_health(&self, health: u32) -> bool {
        self.rules.health.is_some_and(|full| (1..=full).contains(&health))
    }
}

impl Model {
    /// Makes an edit that holds no start and no counter.
    pub(super) fn apply(&mut self, edit: &Edit) -> Option<()> {
        let now = &mut self.now;
        match *edit {
            Edit::PlaceFood { at, kind } => {
                only_if(now.is_empty(at) && kind < now.rules.food_kinds.len())?;
                now.add_food(at, kind);
            }
            Edit::RemoveFood { at } => {
                now.foods.remove(&at)?;
            }
            Edit::PlaceWall { at } => {
                only_if(now.is_empty(at))?;
                now.walls.insert(at);
            }
            Edit::RemoveWall { at } => {
                now.walls.take(&at)?;
            }
            Edit::PlaceHazard { at, damage } => {
                only_if(now.contains(at) && now.rules.health.is_some())?;
                now.hazards.insert(at, damage);
                now.hazards.retain(|_, damage| *damage > 0);
            }
            Edit::RemoveHazard { at } => {
                now.hazards.remove(&at)?;
            }
            Edit::Grow { snake, cells } => self.living(snake.index())?.owed += cells,
            Edit::Shrink { snake, cells } => self.living(snake.index())?.shrink(cells),
            Edit::Score { snake, points } => {
                let score = &mut now.snakes.get_mut(snake.index())?.score;
                *score = score.saturating_add(points);
            }
            Edit::Kill { snake } => {
                let was = self.living(snake.index())?.clone();
                self.bury(snake.index(), &was, Cause::Killed, Blow::default());
                self.leave_corpse_food(&was.body);
            }
            Edit::Crash { snake, hit } => {
                only_if((-1..=now.width).contains(&hit.x) && (-1..=now.height).contains(&hit.y))?;
                let was = self.living(snake.index())?.clone();
                let direction = self.now.ways(was.body[0], hit).first().copied();
                self.bury(snake.index(), &was, Cause::Crashed, Blow { hit: Some(hit), direction });
                self.leave_corpse_food(&was.body);
            }
            Edit::Leave { snake } => {
                let snake = self.living(snake.index())?;
                *snake = Snake::left(snake.score);
            }
            Edit::PlacePiece { at, piece } => now.place_piece(at, piece)?,
            Edit::PlacePieceAtRandom { piece } => self.place_piece_at_random(piece)?,
            Edit::RemovePiece { at } => now.remove_piece(at)?,
            Edit::MovePiece { from, to } => now.move_piece(from, to)?,
            Edit::Roll { sides } => {
                let value = self.dice.below(sides as usize);
                self.dice.rolls.push(value as u32);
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
                only_if(kind < now.rules.food_kinds.len())?;
                let had_room = self.place_food(kind);
                only_if(had_room)?;
            }
            Edit::PlaceWallAtRandom => {
                let draw = self.draw_cell(|_, _| true)?;
                self.now.walls.insert(draw.at);
            }
            Edit::PlacePortals { ends: [one, other] } => {
                only_if(now.is_empty(one) && now.is_empty(other) && one != other)?;
                now.reroute(|new| new.portals.extend([(one, other), (other, one)]))?;
            }
            Edit::RemovePortals { at } => {
                let other = *now.portals.get(&at)?;
                now.reroute(|new| new.portals.retain(|&end, _| end != at && end != other))?;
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
            _ => unreachable!("{edit:?} is a `Request` of its own"),
        }
        Some(())
    }

    pub(super) fn living(&mut self, index: usize) -> Option<&mut Snake> {
        self.now.snakes.get_mut(index).filter(|snake| snake.is_alive())
    }
}
