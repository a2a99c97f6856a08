//! A beam search for cheap routes to the food, one step at a time.

use super::costs::Costs;
use super::map::Map;
use super::outline::{Contact, Outline};
use super::timetable::Timetable;
use crate::solver::streets::Place;

/// The most routes that go on from one step to the next.
const WIDEST: usize = 32;
/// The beam narrows so that a long search extends about this many routes in all.
const EXTENSIONS: usize = 16_000;
/// How many finished routes are kept, and how much dearer than the best they may be.
const FINALISTS: usize = 12;
const MARGIN: f32 = 30.0;

/// A route from the head, and the body at its end.
#[derive(Debug, Default)]
pub(super) struct Route {
    pub body: Outline,
    pub steps: u16,
    progress: Progress,
    /// The last step's entry in `Beam::trail`.
    end: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    for_steps: f32,
    /// An estimate, since it depends on when the route will end.
    for_pockets: f32,
}

/// One more step on a route of the beam, priced but not yet taken.
#[derive(Clone, Copy, Debug)]
struct Extension {
    parent: usize,
    side: usize,
    to: u16,
    progress: Progress,
    promise: f32,
}

pub(super) struct Beam<'a> {
    map: &'a Map,
    costs: &'a Costs,
    timetable: &'a Timetable,
    /// Every step taken, as a place and the entry before it.
    trail: Vec<(u16, Option<usize>)>,
    /// Routes that reach the food, each with its cost, cheapest first.
    pub finalists: Vec<(f32, Route)>,
    /// Dropped routes, whose memory is reused.
    spare: Vec<Route>,
}

impl<'a> Beam<'a> {
    pub fn search(
        map: &'a Map,
        costs: &'a Costs,
        timetable: &'a Timetable,
        body: Outline,
        food: u16,
        last_step: u16,
    ) -> Self {
        let mut beam =
            Self { map, costs, timetable, trail: vec![], finalists: vec![], spare: vec![] };
        let width = (EXTENSIONS / usize::from(last_step)).clamp(WIDEST / 4, WIDEST);
        // Pockets that are there already cost every route the same, less what it sits out.
        let sunk = costs.pockets(&body, 0);
        let mut routes = vec![Route { body, ..Route::default() }];
        let mut best_at = vec![usize::MAX; map.exits.len()];
        let mut extensions = vec![];
        while !routes.is_empty() {
            beam.list_extensions(&routes, &mut extensions, &mut best_at);
            if extensions.len() > width {
                // The order is total, so the choice does not depend on how `std` selects.
                extensions.select_nth_unstable_by(width, |a, b| {
                    a.promise.total_cmp(&b.promise).then(a.to.cmp(&b.to))
                });
                extensions.truncate(width);
            }
            beam.extend(&mut routes, &extensions);
            if let Some(at) = routes.iter().position(|route| route.body.head == food) {
                let route = routes.remove(at);
                let cost = route.progress.for_steps + costs.pockets(&route.body, route.steps);
                beam.finish(cost - sunk, route);
            }
        }
        beam
    }

    /// The places along a route, in order.
    pub fn places(&self, route: &Route) -> Vec<Place> {
        let entries = std::iter::successors(route.end, |&entry| self.trail[entry].1);
        let mut places: Vec<_> = entries.map(|entry| self.trail[entry].0.into()).collect();
        places.reverse();
        places
    }

    fn cutoff(&self) -> f32 {
        self.finalists.first().map_or(f32::INFINITY, |(best, _)| best + MARGIN)
    }

    /// Lists the best way into each place. Keeping only one spreads the beam over the board.
    fn list_extensions(&self, routes: &[Route], list: &mut Vec<Extension>, best_at: &mut [usize]) {
        list.clear();
        for (parent, route) in routes.iter().enumerate() {
            let (body, time) = (&route.body, route.steps + 1);
            for (side, exit) in self.map.ways_out(body.head) {
                if body.free_at(exit.to) > time {
                    continue;
                }
                let mut progress = route.progress;
                let guess = self.timetable.guess(exit.to, time);
                let contact = body.surroundings(self.map, body.head, side).contact(time);
                progress.for_steps += self.costs.step(exit.to, contact, guess.arrival);
                if let Contact::Meets(opens) = contact {
                    let blocks = body.blocks_sealed(self.map, side, exit);
                    progress.for_pockets += self.costs.pocket(blocks.into(), opens, guess.arrival);
                }
                let promise = progress.for_steps + progress.for_pockets + guess.cost;
                if promise >= self.cutoff() {
                    continue;
                }
                let extension = Extension { parent, side, to: exit.to, progress, promise };
                let slot = &mut best_at[usize::from(exit.to)];
                match list.get_mut(*slot).filter(|rival| rival.to == exit.to) {
                    Some(rival) if promise < rival.promise => *rival = extension,
                    Some(_) => {}
                    None => {
                        *slot = list.len();
                        list.push(extension);
                    }
                }
            }
        }
    }

    /// Takes the steps. A route is copied only where it forks.
    fn extend(&mut self, routes: &mut Vec<Route>, extensions: &[Extension]) {
        let mut chosen = [[None; 2]; WIDEST];
        for extension in extensions {
            chosen[extension.parent][extension.side] = Some(extension);
        }
        let parents = std::mem::replace(routes, Vec::with_capacity(WIDEST));
        for (route, chosen) in parents.into_iter().zip(chosen) {
            match chosen {
                [None, None] => self.spare.push(route),
                [Some(only), None] | [None, Some(only)] => routes.push(self.step(route, only)),
                [Some(first), Some(second)] => {
                    let mut fork = self.spare.pop().unwrap_or_default();
                    fork.body.copy(&route.body);
                    (fork.steps, fork.end) = (route.steps, route.end);
                    routes.push(self.step(fork, first));
                    routes.push(self.step(route, second));
                }
            }
        }
    }

    fn step(&mut self, mut route: Route, extension: &Extension) -> Route {
        route.steps += 1;
        route.progress = extension.progress;
        route.body.advance(self.map, extension.side, route.steps);
        self.trail.push((route.body.head, route.end));
        route.end = Some(self.trail.len() - 1);
        route
    }

    fn finish(&mut self, cost: f32, route: Route) {
        let rank = self.finalists.partition_point(|(other, _)| *other <= cost);
        self.finalists.insert(rank, (cost, route));
        let cutoff = self.cutoff();
        let kept = self.finalists.partition_point(|(other, _)| *other <= cutoff).min(FINALISTS);
        self.spare.extend(self.finalists.drain(kept..).map(|(_, route)| route));
    }
}
