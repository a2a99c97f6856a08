//! Plans the route to one food, weighing its length against how the body then lies.
//!
//! A plan's tables are small, so here a vertex, a post and a time are each a `u16`.

mod beam;
mod cost_to_go;
mod costs;
mod distances;
mod map;
mod outline;
mod weights;

pub(crate) use weights::Weights;

use super::graph::{Graph, Vertex};
use super::walk::Walk;
use beam::{Beam, Route};
use cost_to_go::CostToGo;
use costs::Costs;
use distances::Distances;
use map::Map;
use outline::Outline;

/// The largest graph that is planned on. It bounds the time and memory of a move.
const MOST_VERTICES: usize = 64 * 64;

/// When a food's growth holds the tail back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TailWaits {
    /// As the head eats. Following the tail is then always safe, so pockets are only slow.
    AtOnce,
    /// On the step after. A run of foods could then drive the head into the tail, so no step may
    /// seal cells off. With a cell `owed`, the tail waits on the route's first step.
    NextTick { owed: bool },
}

#[derive(Debug)]
pub(super) struct Planner {
    map: Map,
    cost_to_go: CostToGo,
    distances: Distances,
}

/// A route to the food, whose cost includes the way to the next one.
struct Ranked<'a> {
    cost: f32,
    route: &'a Route,
}

impl Planner {
    /// Gives `None` for a graph that is too large.
    pub fn new(graph: Graph) -> Option<Self> {
        (graph.vertex_count() <= MOST_VERTICES).then(|| Self {
            map: Map::new(graph),
            cost_to_go: CostToGo::default(),
            distances: Distances::default(),
        })
    }

    pub fn graph(&self) -> Graph {
        self.map.graph
    }

    /// A safe route to `food`, if the search finds one.
    pub fn route(
        &mut self,
        walk: &Walk,
        food: Vertex,
        tail: TailWaits,
        weights: &Weights,
    ) -> Option<Vec<Vertex>> {
        if walk.covers(food, walk.now()) {
            // The food is on the shared vertex with the body, and the search takes it to be free.
            return None;
        }
        let map = &self.map;
        let body = walk.body();
        let food = food as u16;
        let pockets_are_safe = tail == TailWaits::AtOnce;
        let owed = if tail == (TailWaits::NextTick { owed: true }) { 1 } else { 0 };

        let prices = weights.at(body.len() as f32 / map.graph.vertex_count() as f32);
        let costs = Costs::new(map, body, prices, pockets_are_safe);
        let outline = Outline::new(map, body, owed);
        let last_step = self.distances.least(map, &outline, food) + costs.longest_detour;
        self.cost_to_go.fill(map, &outline, food, last_step, &costs);
        let beam = Beam::search(map, &costs, &self.cost_to_go, outline, food, last_step);

        let mut ranking = Vec::new();
        for finalist in &beam.finalists {
            let route = &finalist.route;
            let to_next_food = self.distances.mean(map, &route.body, route.steps, prices.toll);
            ranking.push(Ranked { cost: finalist.cost + prices.next_food * to_next_food, route });
        }
        ranking.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let mut routes = ranking.iter().map(|ranked| beam.vertices(ranked.route));
        routes.find(|route| pockets_are_safe || walk.stays_open(route))
    }
}
