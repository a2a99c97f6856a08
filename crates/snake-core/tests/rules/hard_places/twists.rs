//! Each twist, and their mixes.

use super::Tally;
use crate::model::{Model, Mover, Position};
use snake_core::{Cause, Direction, Pos};

fn goes_through_a_portal(now: &Position, from: Pos, way: Direction) -> bool {
    now.portals.contains_key(&now.beside(from, way))
}

fn crosses_an_edge(now: &Position, from: Pos, way: Direction) -> bool {
    let (dx, dy) = way.offset();
    !now.contains(Pos::new(from.x + dx, from.y + dy))
}

impl Tally {
    pub(super) fn twists(&self, before: &Position, movers: &[Mover], after: &Model) {
        self.bites(before, movers, after);
        for mover in movers {
            self.meal(before, mover, &after.now);
        }
        self.walls(after);
        self.corpses(after);
        self.flights(after);
        self.storm(before, after);
    }

    fn bites(&self, before: &Position, movers: &[Mover], after: &Model) {
        let bites = &after.trace.bites;
        self.count("bite", !bites.is_empty());
        self.count("bite: two in one tick", bites.len() > 1);
        let own_body = after.dead.iter().any(|dead| dead.cause == Cause::OwnBody);
        self.count("bite: a reversal still kills", own_body && before.rules.bite_cost.is_some());
        for bite in bites {
            let me = movers.iter().find(|mover| mover.index == bite.snake).unwrap();
            let rival_enters = |cells: &[Pos]| {
                movers.iter().any(|rival| rival.index != me.index && cells.contains(&rival.target))
            };
            self.count("bite: a rival enters the bitten cell", rival_enters(&bite.lost[..1]));
            self.count("bite: a rival enters a lost cell", rival_enters(&bite.lost[1..]));
            self.count("bite: a tail that stays", me.was.body.last() == Some(&me.target));
            self.count("bite: growth is still owed", after.now.snakes[me.index].owed > 0);
            let head = me.was.body[0];
            let neck = me.was.body.get(1) == Some(&me.target);
            let by_portal = goes_through_a_portal(before, head, me.facing);
            self.count("bite: the neck, through a portal", neck && by_portal);
            self.count("bite: the neck, across an edge", neck && !by_portal);
            self.count("bite: the head's own cell", me.target == head);
        }
    }

    fn meal(&self, before: &Position, me: &Mover, after: &Position) {
        let snake = &after.snakes[me.index];
        let Some(food) = before.foods.get(&me.target).filter(|_| snake.is_alive()) else { return };
        let kind = before.rules.food_kinds[food.kind];
        self.count("poison", kind.shrink > 0);
        if kind.shrink > 0 {
            let spare = me.was.length() + u64::from(kind.growth) - 1;
            self.count("poison: down to one cell", snake.length() == 1 && me.was.body.len() > 1);
            self.count("poison: more than the snake can lose", u64::from(kind.shrink) > spare);
            self.count("poison: owed growth pays it all", snake.owed > 0);
            self.count("poison: and then a reversal", kind.reverses && snake.body.len() > 1);
        }
        if kind.reverses {
            self.reversal("food", after, me.index);
        }
    }

    pub(super) fn reversal(&self, by: &str, after: &Position, index: usize) {
        let count = |how: &str, reached| self.count(&format!("reversed by {by}: {how}"), reached);
        let snake = &after.snakes[index];
        count("one cell", snake.body.len() == 1);
        let [head, neck, ..] = snake.body[..] else { return };
        let two_ways = after.ways(neck, head).len() > 1;
        let by_portal = goes_through_a_portal(after, neck, snake.facing);
        count("across an edge", crosses_an_edge(after, neck, snake.facing) && !two_ways);
        count("through a portal", by_portal);
        count("on a 2-wide wrapped board", two_ways && after.width.min(after.height) == 2);
    }

    fn walls(&self, after: &Model) {
        let now = &after.now;
        let due = &after.trace.walls;
        let built = || due.iter().flatten();
        self.count("wall: built", built().count() > 0);
        self.count("wall: two in one tick", built().count() > 1);
        self.count("wall: drawn by last resort", built().any(|draw| draw.last_resort));
        self.count("wall: on a board with portals", built().count() > 0 && !now.portals.is_empty());
        self.count("wall: on the last tick", built().count() > 0 && now.outcome.is_some());
        self.count("wall: no cell suits", built().count() < due.len());
    }

    fn corpses(&self, after: &Model) {
        let now = &after.now;
        let trace = &after.trace;
        let left_out = now.outcome.is_some() && now.rules.corpse_food.is_some();
        self.count("corpse: none after the end", left_out && !after.dead.is_empty());
        self.count("corpse: two in one tick", trace.corpses.len() > 1);
        for corpse in &trace.corpses {
            let fed = &corpse.fed;
            let blocked = &corpse.blocked;
            self.count("corpse: several foods", fed.len() > 1);
            self.count("corpse: partly blocked", !fed.is_empty() && !blocked.is_empty());
            let mut moves = trace.flights.iter().filter(|flight| flight.way.is_some());
            let flees = moves.any(|flight| fed.contains(&flight.from));
            self.count("corpse: its food flees at once", flees);
        }
    }

    fn flights(&self, after: &Model) {
        let now = &after.now;
        let flights = &after.trace.flights;
        let has_heads = now.snakes.iter().any(|snake| snake.is_alive());
        self.count("flight: no head to flee", !flights.is_empty() && !has_heads);
        for (turn, me) in flights.iter().enumerate() {
            let earlier = || flights[..turn].iter().filter(|flight| flight.way.is_some());
            let blocked = earlier().any(|flight| me.denied.contains(&flight.to));
            self.count("flight: blocked by one that fled before", blocked);
            self.count("flight: cornered", has_heads && me.way.is_none());
            let Some(way) = me.way else { continue };
            self.count("flight: to a cell just left", earlier().any(|flight| flight.from == me.to));
            self.count("flight: a tie", me.tied);
            self.count("flight: through a portal", goes_through_a_portal(now, me.from, way));
            self.count("flight: across an edge", crosses_an_edge(now, me.from, way));
            self.count("flight: with a life", now.foods[&me.to].until.is_some());
        }
    }

    fn storm(&self, before: &Position, after: &Model) {
        let now = &after.now;
        let ring = after.trace.ring;
        let due =
            now.outcome.is_none() && now.rules.storm.is_some_and(|storm| now.is_due(storm.every));
        self.count("storm: no ring is left", due && ring.is_none());
        let Some(ring) = ring else { return };
        let cells = || now.places().filter(|&at| now.ring(at) == ring);
        let had_hazard = |at| before.hazards.contains_key(&at);
        self.count("storm: a part-hazarded ring", cells().any(had_hazard));
        self.count("storm: under a wall or portal", cells().any(|at| !now.is_floor(at)));
        let is_last = now.places().all(|at| now.ring(at) <= ring);
        self.count("storm: the last of several rings", is_last && ring > 0);
    }
}
