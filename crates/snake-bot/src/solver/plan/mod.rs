//! Plans the route to one food, weighing its length against how the body then lies.

mod beam;
mod costs;
mod map;
mod outline;
mod outlook;
mod timetable;
mod weights;

pub(crate) use weights::Weights;

use super::streets::{Place, Streets};
use super::trail::Trail;
use beam::Beam;
use costs::Costs;
use map::Map;
use outline::Outline;
use outlook::Outlook;
use timetable::Timetable;

/// The largest board that is planned on. It bounds the time and memory of a move.
const LARGEST_AREA: usize = 64 * 64;

/// When the food's growth holds the tail back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tail {
    /// As the head eats. Following the tail is then always safe, so pockets are only slow.
    WaitsAtOnce,
    /// On the step after, which may be the route's first. A run of foods could then drive the head
    /// into the tail, so no step may seal cells off.
    WaitsLater { owed: bool },
}

#[derive(Debug)]
pub(super) struct Planner {
    map: Map,
    timetable: Timetable,
    outlook: Outlook,
}

impl Planner {
    pub fn new(streets: Streets) -> Option<Self> {
        (streets.area() <= LARGEST_AREA).then(|| Self {
            map: Map::new(streets),
            timetable: Timetable::default(),
            outlook: Outlook::default(),
        })
    }

    pub fn streets(&self) -> Streets {
        self.map.streets
    }

    /// A safe route to `food`, if the search finds one.
    pub fn route(
        &mut self,
        trail: &Trail,
        food: Place,
        tail: Tail,
        weights: &Weights,
    ) -> Option<Vec<Place>> {
        if trail.covers(food, trail.now()) {
            // The food is on a twin, and the search takes its place to be free.
            return None;
        }
        let (Self { map, timetable, outlook }, body) = (self, trail.body());
        let (food, owed) = (food as u16, tail == Tail::WaitsLater { owed: true });
        let prices = weights.at(body.len() as f32 / map.streets.area() as f32);
        let costs = Costs::new(map, body, prices, tail == Tail::WaitsAtOnce);
        let outline = Outline::new(map, body, owed.into());
        let last_step = outlook.least_distance(map, &outline, food) + costs.longest_detour;
        timetable.fill(map, &outline, food, last_step, &costs);
        let beam = Beam::search(map, &costs, timetable, outline, food, last_step);

        let mut ranked: Vec<_> = (beam.finalists.iter())
            .map(|(cost, route)| {
                let next = outlook.mean_distance(map, &route.body, route.steps, prices.toll);
                (cost + prices.outlook * next, route)
            })
            .collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut routes = ranked.into_iter().map(|(_, route)| beam.places(route));
        routes.find(|route| tail == Tail::WaitsAtOnce || trail.stays_open(route))
    }
}
