//! A short route that seals nothing off. It is cheap at any size of board, and always exists.

use super::cycle::HamiltonianCycle;
use super::graph::{EDGE, STAY, Vertex};
use super::walk::Walk;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// The vertices that a search may visit, for each cell of the body and each step to the food.
const EFFORT: usize = 16;
/// The fewest steps along the cycle between two searches.
const SHORTEST_WAIT: usize = 4;

/// The route from the end of `walk` to `food`.
///
/// While the search finds none, the snake follows the Hamiltonian cycle for longer and longer between
/// tries. So at worst the cycle itself reaches the food.
pub(super) fn route(mut walk: Walk, food: Vertex) -> Vec<Vertex> {
    if let Some(route) = search(&walk, food) {
        return route;
    }
    let start = walk.vertices.len();
    let mut cycle = HamiltonianCycle::new(walk.graph, walk.body());
    loop {
        let steps_so_far = walk.vertices.len() - start;
        for vertex in cycle.by_ref().take(SHORTEST_WAIT + steps_so_far / 2) {
            let eats = vertex == food && walk.may_eat(food, walk.now() + 1);
            walk.push(vertex);
            if eats {
                return walk.vertices.split_off(start);
            }
        }
        if let Some(rest) = search(&walk, food) {
            return [&walk.vertices[start..], &rest].concat();
        }
    }
}

#[derive(Clone, Copy)]
struct Step {
    vertex: Vertex,
    time: usize,
    /// The index of the step before. The first, at index 0, is where the head is now.
    previous: usize,
    /// When this route was last beside the edge.
    last_by_edge: Option<usize>,
}

/// A step that waits to be extended. The most promising compares least, and then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    estimate: usize,
    step: usize,
}

/// Weighted A*: the distance that is left counts twice, so that the search heads across open ground
/// and does not flood it.
fn search(walk: &Walk, food: Vertex) -> Option<Vec<Vertex>> {
    let graph = walk.graph;
    let distance_left = |vertex| graph.point(vertex).distance(graph.point(food));
    let most_steps = EFFORT * (distance_left(walk.head()) + walk.body().len() + EFFORT);

    let start = Step { vertex: walk.head(), time: walk.now(), previous: 0, last_by_edge: None };
    let mut steps = vec![start];
    let mut frontier = BinaryHeap::from([Reverse(Candidate { estimate: 0, step: 0 })]);
    let mut seen = HashSet::new();
    while steps.len() < most_steps {
        let Reverse(Candidate { step: index, .. }) = frontier.pop()?;
        let from = steps[index];
        if from.vertex == food && index > 0 {
            // The search does not see a route seal cells off against itself.
            return Some(route_to(&steps, index)).filter(|route| walk.stays_open(route));
        }
        for vertex in graph.exits(from.vertex).iter() {
            let time = from.time + 1;
            let is_free = if vertex == food {
                walk.may_eat(vertex, time)
            } else {
                !walk.covers(vertex, time)
            };
            if !is_free || seen.contains(&vertex) || seals(walk, from, vertex) {
                continue;
            }
            seen.insert(vertex);
            let is_by_edge = graph.posts(vertex)[STAY] == EDGE;
            let last_by_edge = if is_by_edge { Some(time) } else { from.last_by_edge };
            let estimate = time + 2 * distance_left(vertex);
            frontier.push(Reverse(Candidate { estimate, step: steps.len() }));
            steps.push(Step { vertex, time, previous: index, last_by_edge });
        }
    }
    None
}

/// Whether a step seals cells off: against the body, or by coming back to the edge.
fn seals(walk: &Walk, from: Step, to: Vertex) -> bool {
    let time = from.time + 1;
    let Some(post) = walk.new_post(from.vertex, to, time) else { return false };
    let route_is_by_edge = from.last_by_edge.is_some_and(|last| last >= walk.tail_at(time));
    walk.touches(post, time) || (post == EDGE && route_is_by_edge)
}

/// The vertices from the first step to the one at `index`, without the head's own.
fn route_to(steps: &[Step], mut index: usize) -> Vec<Vertex> {
    let mut route = Vec::new();
    while index > 0 {
        route.push(steps[index].vertex);
        index = steps[index].previous;
    }
    route.reverse();
    route
}
