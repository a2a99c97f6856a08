//! The twists, in the order of their table.

use super::{
    Model, Position, Snake,
    position::CLOCKWISE,
    trace::{Bite, Corpse, Flight},
};
use snake_core::{Edges, Pos};
use std::collections::BTreeSet;

impl Snake {
    pub(super) fn shrink(&mut self, cells: u32) {
        for _ in 0..cells {
            if self.owed > 0 {
                self.owed -= 1;
            } else if self.body.len() > 1 {
                self.body.pop();
            }
        }
    }
}

impl Position {
    pub(super) fn reverse(&mut self, index: usize) {
        self.snakes[index].body.reverse();
        let snake = &self.snakes[index];
        self.snakes[index].facing = match snake.body[..] {
            [head, neck, ..] => self.ways(neck, head)[0],
            _ => snake.facing.opposite(),
        };
    }

    fn heads(&self) -> impl Iterator<Item = Pos> {
        self.snakes.iter().filter_map(|snake| snake.body.first().copied())
    }

    pub(super) fn within_three_steps_of_a_head(&self) -> BTreeSet<Pos> {
        let mut near: BTreeSet<Pos> = self.heads().collect();
        for _ in 0..3 {
            for from in near.clone() {
                let steps = CLOCKWISE.map(|way| self.aim(from, way));
                near.extend(steps.into_iter().filter(|&at| self.contains(at)));
            }
        }
        near
    }

    /// It is measured the shorter way round where edges wrap.
    fn gap(&self, one: Pos, other: Pos) -> Gap {
        let columns = (one.x - other.x).abs();
        let rows = (one.y - other.y).abs();
        if self.rules.edges == Edges::Wrap {
            Gap { columns: columns.min(self.width - columns), rows: rows.min(self.height - rows) }
        } else {
            Gap { columns, rows }
        }
    }

    fn touches_a_wall_or_portal(&self, at: Pos) -> bool {
        let mut gaps =
            self.walls.iter().chain(self.portals.keys()).map(|&other| self.gap(at, other));
        gaps.any(|gap| gap.columns <= 1 && gap.rows <= 1)
    }

    /// `None` with no head, and then no cell is further than another.
    fn distance_to_a_head(&self, at: Pos) -> Option<i32> {
        self.heads().map(|head| self.gap(at, head)).map(|gap| gap.columns + gap.rows).min()
    }

    pub fn ring(&self, at: Pos) -> i32 {
        at.x.min(at.y).min(self.width - 1 - at.x).min(self.height - 1 - at.y)
    }

    pub fn is_due(&self, every: u32) -> bool {
        self.tick.is_multiple_of(every.into())
    }
}

/// The columns and the rows between two cells.
struct Gap {
    columns: i32,
    rows: i32,
}

/// A food that a survivor ate.
pub(super) struct Meal {
    pub eater: usize,
    pub kind: usize,
}

impl Model {
    /// Cuts a snake that has moved where its head lies on its body, if it does.
    pub(super) fn bite(&mut self, index: usize) {
        let Some(cost) = self.now.rules.bite_cost else { return };
        let snake = &mut self.now.snakes[index];
        let Some(bitten) = (1..snake.body.len()).find(|&i| snake.body[i] == snake.body[0]) else {
            return;
        };
        let lost = snake.body.split_off(bitten);
        let points = lost.iter().fold(0, |points: i32, _| points.saturating_sub_unsigned(cost));
        snake.score = snake.score.saturating_add(points);
        self.trace.bites.push(Bite { snake: index, lost });
    }

    /// What the foods do beyond points and growth.
    pub(super) fn take_effect(&mut self, meals: &[Meal]) {
        let kinds = self.now.rules.food_kinds.clone();
        for &Meal { eater, kind } in meals {
            self.now.snakes[eater].shrink(kinds[kind].shrink);
            if kinds[kind].reverses {
                self.now.reverse(eater);
            }
        }
        for meal in meals {
            if kinds[meal.kind].builds_wall {
                self.build_wall();
            }
        }
    }

    fn build_wall(&mut self) {
        let near = self.now.within_three_steps_of_a_head();
        let draw =
            self.draw_cell(|now, at| !near.contains(&at) && !now.touches_a_wall_or_portal(at));
        if let Some(draw) = draw {
            self.now.walls.insert(draw.at);
        }
        self.trace.walls.push(draw);
    }

    pub(super) fn leave_corpse_food(&mut self, body: &[Pos]) {
        let Some(kind) = self.now.rules.corpse_food else { return };
        let (fed, blocked): (Vec<Pos>, _) =
            body.iter().step_by(2).partition(|&&at| self.now.is_bare(at));
        for &at in &fed {
            self.now.add_food(at, kind);
        }
        self.trace.corpses.push(Corpse { fed, blocked });
    }

    pub(super) fn flee(&mut self) {
        let now = &self.now;
        let flees = |at: &Pos| {
            let Some(food) = now.foods.get(at) else { return false };
            let every = now.rules.food_kinds[food.kind].flees_every;
            every.is_some_and(|every| now.is_due(every))
        };
        for from in now.places().filter(flees).collect::<Vec<_>>() {
            let flight = self.flight(from);
            let food = self.now.foods.remove(&from).unwrap();
            self.now.foods.insert(flight.to, food);
            self.trace.flights.push(flight);
        }
    }

    fn flight(&self, from: Pos) -> Flight {
        let now = &self.now;
        let distance = |at| now.distance_to_a_head(at);
        let mut flight = Flight { from, to: from, way: None, tied: false, denied: Vec::new() };
        for way in CLOCKWISE {
            let at = now.aim(from, way);
            if !now.is_bare(at) {
                continue;
            }
            if distance(at) > distance(flight.to) {
                flight.to = at;
                flight.way = Some(way);
                flight.tied = false;
            } else if flight.way.is_some() && distance(at) == distance(flight.to) {
                flight.tied = true;
            }
        }
        let better = |&at: &Pos| now.contains(at) && distance(at) > distance(flight.to);
        let steps = CLOCKWISE.map(|way| now.aim(from, way));
        flight.denied = steps.into_iter().filter(better).collect();
        flight
    }

    pub(super) fn storm(&mut self) {
        let now = &mut self.now;
        let Some(storm) = now.rules.storm.filter(|storm| now.is_due(storm.every)) else { return };
        let calm: Vec<Pos> = now.places().filter(|at| !now.hazards.contains_key(at)).collect();
        let outermost = calm.iter().map(|&at| now.ring(at)).min();
        for at in calm {
            if Some(now.ring(at)) == outermost {
                now.hazards.insert(at, storm.damage);
            }
        }
        self.trace.ring = outermost;
    }
}
