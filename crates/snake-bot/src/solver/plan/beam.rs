//! A beam search for cheap routes to the food, one step at a time.

use super::cost_to_go::CostToGo;
use super::costs::Costs;
use super::map::{Exit, Map};
use super::outline::{Contact, Outline};
use crate::solver::graph::Vertex;

/// The most routes that go on from one step to the next.
const WIDEST: usize = 32;
const NARROWEST: usize = 8;
/// The beam narrows so that a long search extends about this many routes in all.
const EXTENSIONS: usize = 16_000;
/// The most finished routes that are kept.
const FINALISTS: usize = 12;
/// How much dearer than the best a route may be, and still be kept.
const MARGIN: f32 = 30.0;

/// A route from the head, and the body at its end.
#[derive(Debug, Default)]
pub(super) struct Route {
    pub body: Outline,
    pub steps: u16,
    spent: Spent,
    /// The index of its last step in `Beam::steps`.
    last_step: Option<usize>,
}

/// A route that reaches the food.
pub(super) struct Finalist {
    pub cost: f32,
    pub route: Route,
}

/// What a route has cost so far.
#[derive(Clone, Copy, Debug, Default)]
struct Spent {
    on_steps: f32,
    /// This is an estimate, since it depends on when the route will end.
    on_pockets: f32,
}

/// A step that some route has taken.
struct Step {
    vertex: u16,
    /// The index of the step before.
    previous: Option<usize>,
}

/// One more step on a route of the beam, priced but not yet taken.
#[derive(Clone, Copy, Debug)]
struct Extension {
    /// The index of the route.
    parent: usize,
    side: usize,
    to: u16,
    spent: Spent,
    /// The cost of the whole route to the food, as far as it can be guessed.
    estimate: f32,
}

/// The best extension into each vertex. Keeping only one spreads the beam over the board.
struct Extensions {
    list: Vec<Extension>,
    /// For each vertex, its index in the list. That is stale unless the extension there leads to it.
    indexes: Vec<usize>,
}

impl Extensions {
    fn offer(&mut self, extension: Extension) {
        let index = &mut self.indexes[usize::from(extension.to)];
        match self.list.get_mut(*index) {
            Some(earlier) if earlier.to == extension.to => {
                if extension.estimate < earlier.estimate {
                    *earlier = extension;
                }
            }
            _ => {
                *index = self.list.len();
                self.list.push(extension);
            }
        }
    }

    fn keep_best(&mut self, count: usize) {
        if self.list.len() > count {
            // The order is total, so the choice does not depend on how `std` selects.
            self.list.select_nth_unstable_by(count, |one, other| {
                one.estimate.total_cmp(&other.estimate).then(one.to.cmp(&other.to))
            });
            self.list.truncate(count);
        }
    }
}

pub(super) struct Beam<'a> {
    map: &'a Map,
    costs: &'a Costs,
    cost_to_go: &'a CostToGo,
    /// Every step of every route.
    steps: Vec<Step>,
    /// The cheapest comes first.
    pub finalists: Vec<Finalist>,
    /// Dropped routes, whose memory is reused.
    spare: Vec<Route>,
}

impl<'a> Beam<'a> {
    /// Searches for routes that reach `food` by `last_step`.
    pub fn search(
        map: &'a Map,
        costs: &'a Costs,
        cost_to_go: &'a CostToGo,
        body: Outline,
        food: u16,
        last_step: u16,
    ) -> Self {
        let mut beam =
            Self { map, costs, cost_to_go, steps: vec![], finalists: vec![], spare: vec![] };
        let width = (EXTENSIONS / usize::from(last_step)).clamp(NARROWEST, WIDEST);
        // No route is to blame for the pockets that are there already.
        let sunk_cost = costs.pockets(&body, 0);
        let mut routes = vec![Route { body, ..Route::default() }];
        let mut extensions =
            Extensions { list: vec![], indexes: vec![usize::MAX; map.exits.len()] };
        while !routes.is_empty() {
            beam.list_extensions(&routes, &mut extensions);
            extensions.keep_best(width);
            routes = beam.extend(routes, &extensions.list);
            if let Some(index) = routes.iter().position(|route| route.body.head == food) {
                let route = routes.remove(index);
                let cost = route.spent.on_steps + costs.pockets(&route.body, route.steps);
                beam.add_finalist(Finalist { cost: cost - sunk_cost, route });
            }
        }
        beam
    }

    /// The vertices along a route, in order.
    pub fn vertices(&self, route: &Route) -> Vec<Vertex> {
        let mut vertices = Vec::new();
        let mut next = route.last_step;
        while let Some(index) = next {
            vertices.push(self.steps[index].vertex.into());
            next = self.steps[index].previous;
        }
        vertices.reverse();
        vertices
    }

    /// The cost beyond which a route is of no interest.
    fn cutoff(&self) -> f32 {
        self.finalists.first().map_or(f32::INFINITY, |best| best.cost + MARGIN)
    }

    fn list_extensions(&self, routes: &[Route], extensions: &mut Extensions) {
        extensions.list.clear();
        for (parent, route) in routes.iter().enumerate() {
            for (side, exit) in self.map.ways_out(route.body.head) {
                if route.body.free_at(exit.to) > route.steps + 1 {
                    continue;
                }
                let extension = self.price(parent, route, side, exit);
                if extension.estimate >= self.cutoff() {
                    continue;
                }
                extensions.offer(extension);
            }
        }
    }

    fn price(&self, parent: usize, route: &Route, side: usize, exit: Exit) -> Extension {
        let body = &route.body;
        let time = route.steps + 1;
        let guess = self.cost_to_go.guess(exit.to, time);
        let contact = body.surroundings(self.map, body.head, side).contact(time);

        let mut spent = route.spent;
        spent.on_steps += self.costs.step(exit.to, contact, guess.arrival);
        if let Contact::Meets(opens) = contact {
            let blocks = body.blocks_sealed(self.map, side, exit);
            spent.on_pockets += self.costs.pocket(blocks.into(), opens, guess.arrival);
        }
        let estimate = spent.on_steps + spent.on_pockets + guess.cost;
        Extension { parent, side, to: exit.to, spent, estimate }
    }

    /// Takes the steps, and gives the longer routes. A route is copied only where it forks.
    fn extend(&mut self, parents: Vec<Route>, extensions: &[Extension]) -> Vec<Route> {
        let mut by_parent_and_side = [[None; 2]; WIDEST];
        for extension in extensions {
            by_parent_and_side[extension.parent][extension.side] = Some(extension);
        }
        let mut routes = Vec::with_capacity(WIDEST);
        for (route, chosen) in parents.into_iter().zip(by_parent_and_side) {
            match chosen {
                [None, None] => self.spare.push(route),
                [Some(only), None] | [None, Some(only)] => routes.push(self.step(route, only)),
                [Some(first), Some(second)] => {
                    let fork = self.copy_of(&route);
                    routes.push(self.step(fork, first));
                    routes.push(self.step(route, second));
                }
            }
        }
        routes
    }

    fn copy_of(&mut self, route: &Route) -> Route {
        let mut body = self.spare.pop().unwrap_or_default().body;
        body.copy_from(&route.body);
        Route { body, ..*route }
    }

    fn step(&mut self, mut route: Route, extension: &Extension) -> Route {
        route.steps += 1;
        route.spent = extension.spent;
        route.body.advance(self.map, extension.side, route.steps);
        self.steps.push(Step { vertex: route.body.head, previous: route.last_step });
        route.last_step = Some(self.steps.len() - 1);
        route
    }

    fn add_finalist(&mut self, finalist: Finalist) {
        let rank = self.finalists.partition_point(|other| other.cost <= finalist.cost);
        self.finalists.insert(rank, finalist);

        let cutoff = self.cutoff();
        let cheap_enough = self.finalists.partition_point(|other| other.cost <= cutoff);
        let dropped = self.finalists.drain(cheap_enough.min(FINALISTS)..);
        self.spare.extend(dropped.map(|finalist| finalist.route));
    }
}
