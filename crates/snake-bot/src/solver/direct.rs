//! A short route that seals nothing off. It is cheap at any size of board, and always exists.

use super::streets::{EDGE, Place, STAY};
use super::sweep::Sweep;
use super::trail::Trail;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// The places that a search may visit, for each cell of the body and each step to the food.
const EFFORT: usize = 16;

/// While the search finds no route, the snake sweeps on for longer and longer between tries. So
/// at worst the sweep itself reaches the food.
pub(super) fn route(mut trail: Trail, food: Place) -> Vec<Place> {
    let (start, body) = (trail.places.len(), trail.body().to_vec());
    let mut sweep = None;
    loop {
        if let Some(rest) = search(&trail, food).filter(|rest| trail.stays_open(rest)) {
            return [&trail.places[start..], &rest].concat();
        }
        let sweep = sweep.get_or_insert_with(|| Sweep::new(trail.streets, &body));
        for place in sweep.take(4 + (trail.places.len() - start) / 2) {
            let eats = place == food && trail.may_eat(food, trail.now() + 1);
            trail.push(place);
            if eats {
                return trail.places.split_off(start);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Step {
    place: Place,
    time: usize,
    /// An index into the list of steps.
    previous: usize,
    /// When this route was last beside the edge.
    by_edge: Option<usize>,
}

/// A* with the distance that is left counted twice, so that open ground is crossed, not flooded.
fn search(trail: &Trail, food: Place) -> Option<Vec<Place>> {
    let streets = trail.streets;
    let distance = |place| {
        let ((x, y), (food_x, food_y)) = (streets.coordinates(place), streets.coordinates(food));
        x.abs_diff(food_x) + y.abs_diff(food_y)
    };
    let limit = EFFORT * (distance(trail.head()) + trail.body().len() + EFFORT);
    let mut steps =
        vec![Step { place: trail.head(), time: trail.now(), previous: 0, by_edge: None }];
    let (mut frontier, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    while let Some(Reverse((_, index))) = frontier.pop().filter(|_| steps.len() < limit) {
        let from = steps[index];
        if from.place == food && index > 0 {
            let back = std::iter::successors(Some(index), |&index| Some(steps[index].previous));
            let mut route = Vec::from_iter(back.take_while(|&i| i > 0).map(|i| steps[i].place));
            route.reverse();
            return Some(route);
        }
        let (stay, cross) = streets.exits(from.place);
        for place in [Some(stay), cross].into_iter().flatten() {
            let time = from.time + 1;
            let seals = trail.new_post(from.place, place, time).is_some_and(|post| {
                trail.touches(post, time)
                    || post == EDGE && from.by_edge >= Some(trail.tail_at(time))
            });
            let is_free =
                if place == food { trail.may_eat(place, time) } else { !trail.covers(place, time) };
            if is_free && !seals && seen.insert(place) {
                let on_edge = streets.posts(place)[STAY] == EDGE;
                let by_edge = if on_edge { Some(time) } else { from.by_edge };
                frontier.push(Reverse((time + 2 * distance(place), steps.len())));
                steps.push(Step { place, time, previous: index, by_edge });
            }
        }
    }
    None
}
