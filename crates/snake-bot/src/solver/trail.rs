//! A body and the route ahead of it: what the snake covers at each step, and whether a step seals
//! free cells off. Its memory follows the body, so it suits a board of any size.

use super::streets::{CROSS, Place, STAY, Streets};
use std::collections::HashMap;

#[derive(Clone)]
pub(super) struct Trail {
    pub streets: Streets,
    /// The body from its tail, and then the route. A *time* is an index into this.
    pub places: Vec<Place>,
    /// Whether any step so far has sealed cells off.
    pub has_sealed: bool,
    /// The cells of the body, once it has all that it is owed.
    length: usize,
    last_on_place: HashMap<Place, usize>,
    last_by_post: HashMap<usize, usize>,
}

impl Trail {
    /// `body` runs from tail to head along the streets.
    pub fn new(streets: Streets, body: &[Place], owed: u32) -> Self {
        let mut trail = Self {
            streets,
            places: Vec::with_capacity(body.len()),
            has_sealed: false,
            length: body.len().saturating_add(owed as usize),
            last_on_place: HashMap::with_capacity(body.len()),
            last_by_post: HashMap::with_capacity(body.len()),
        };
        body.iter().for_each(|&place| trail.push(place));
        trail
    }

    pub fn head(&self) -> Place {
        self.places[self.now()]
    }

    pub fn now(&self) -> usize {
        self.places.len() - 1
    }

    /// The body at the end of the route.
    pub fn body(&self) -> &[Place] {
        &self.places[self.tail_at(self.now())..]
    }

    /// The time at which the head was where the tail is at `time`.
    pub fn tail_at(&self, time: usize) -> usize {
        (time + 1).saturating_sub(self.length)
    }

    /// Whether what has been laid so far still covers a place at `time`.
    pub fn covers(&self, place: Place, time: usize) -> bool {
        self.last_on_place.get(&place).is_some_and(|&last| last >= self.tail_at(time))
    }

    /// Whether a head that enters `place` at `time` may eat there. The tail may then wait, so it
    /// must have left the place's twin already, unless this meal is the last.
    pub fn may_eat(&self, place: Place, time: usize) -> bool {
        !self.covers(place, time - 1) || self.length >= self.streets.area()
    }

    /// The post that a step moves on to, unless the step follows the edge or the body.
    pub fn new_post(&self, from: Place, to: Place, time: usize) -> Option<usize> {
        let partner = self.streets.partner(from)?;
        let side = if self.streets.exits(from).0 == to { STAY } else { CROSS };
        (!self.covers(partner, time)).then(|| self.streets.posts(to)[side])
    }

    /// Whether what has been laid so far is still beside a post at `time`.
    pub fn touches(&self, post: usize, time: usize) -> bool {
        self.last_by_post.get(&post).is_some_and(|&last| last >= self.tail_at(time))
    }

    pub fn push(&mut self, place: Place) {
        let time = self.places.len();
        let post = self.places.last().and_then(|&from| self.new_post(from, place, time));
        self.has_sealed |= post.is_some_and(|post| self.touches(post, time));
        self.places.push(place);
        self.last_on_place.insert(place, time);
        self.last_by_post.extend(self.streets.posts(place).map(|post| (post, time)));
    }

    /// Whether no step of `route` would seal cells off.
    pub fn stays_open(&self, route: &[Place]) -> bool {
        let mut trail = Self { has_sealed: false, ..self.clone() };
        route.iter().for_each(|&place| trail.push(place));
        !trail.has_sealed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::sweep::Sweep;
    use snake_core::Edges;

    /// Checks every body that grows from `body`, and counts those that seal and those that do not.
    fn check_bodies(streets: Streets, body: &mut Vec<Place>, counts: &mut [usize; 2]) {
        let ahead = Sweep::new(streets, body).take_while(|&place| place != body[0]).count();
        let misses_some = body.len() + ahead < streets.area();
        assert_eq!(Trail::new(streets, body, 0).has_sealed, misses_some, "{streets:?} {body:?}");
        counts[usize::from(misses_some)] += 1;

        let (stay, cross) = streets.exits(body[body.len() - 1]);
        for to in [Some(stay), cross].into_iter().flatten() {
            if !body.contains(&to) {
                body.push(to);
                check_bodies(streets, body, counts);
                body.pop();
            }
        }
    }

    #[test]
    fn a_body_seals_exactly_where_a_sweep_misses_cells() {
        for (width, height) in [(6, 4), (6, 5), (7, 5), (6, 6)] {
            for edges in [Edges::Solid, Edges::Wrap] {
                let streets = Streets::layouts(width, height, edges).next().unwrap();
                let mut counts = [0; 2];
                for tail in (0..streets.area()).step_by(streets.area() / 16) {
                    check_bodies(streets, &mut vec![tail], &mut counts);
                }
                assert!(counts[0] > 100 && counts[1] > 100, "{counts:?}");
            }
        }
    }
}
