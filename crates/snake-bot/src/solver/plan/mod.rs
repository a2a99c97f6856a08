//! Plans the route to one food, weighing its length against how the body then lies.

mod beam;
mod costs;
mod map;
mod outline;
mod outlook;
mod timetable;
mod weights;

use super::streets::{Place, Streets};
use super::sweep::Sweep;
use beam::Beam;
use costs::Costs;
use map::Map;
use outline::Outline;
use outlook::Outlook;
use timetable::Timetable;
use weights::Weights;

/// The largest board that is planned on. It bounds the time and memory of a move.
const LARGEST_AREA: usize = 64 * 64;

/// When the food's growth holds the tail back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tail {
    /// As the head eats. Following the tail is then always safe, so pockets are only slow.
    WaitsAtOnce,
    /// On the step after, which may be the route's first. A run of foods could then drive the head
    /// into the tail, so a route must end with nothing sealed off.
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

    /// A safe route to `food` for a body that runs from tail to head, if the search finds one.
    pub fn route(&mut self, body: &[Place], food: Place, tail: Tail) -> Option<Vec<Place>> {
        let Self { map, timetable, outlook } = self;
        let (food, owed) = (food as u16, tail == Tail::WaitsLater { owed: true });
        let weights = Weights::at(body.len() as f32 / map.streets.area() as f32);
        let costs = Costs::new(map, body, weights, tail == Tail::WaitsAtOnce);
        let outline = Outline::new(map, body, owed.into());
        let last_step = outlook.least_distance(map, &outline, food) + costs.longest_detour;
        timetable.fill(map, &outline, food, last_step, &costs);
        let beam = Beam::search(map, &costs, timetable, outline, food, last_step);

        let mut ranked: Vec<_> = (beam.finalists.iter())
            .map(|(cost, route)| {
                let next = outlook.mean_distance(map, &route.body, route.steps, weights.toll);
                (cost + weights.outlook * next, route)
            })
            .collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, route)| beam.places(route)).find(|route| {
            tail == Tail::WaitsAtOnce || {
                let trail = [body, route].concat();
                Sweep::reaches_all(map.streets, &trail[route.len() - usize::from(owed)..])
            }
        })
    }
}
