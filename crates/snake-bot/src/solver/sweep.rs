//! The route that always exists: one lap of a cycle that takes in the whole board.

use super::streets::{Place, Streets};

/// The cells that the head visits, without end.
///
/// Giving each pair of partners an exit apiece splits the board into loops, one of which holds the
/// body. Swapping the exits of two partners on different loops joins the loops. The head does so
/// whenever its partner is on another loop, so within one lap no other loop is left.
pub(super) struct Sweep {
    streets: Streets,
    head: Place,
    crosses: Vec<bool>,
    joined: Vec<bool>,
}

impl Sweep {
    /// `body` runs from tail to head along the streets.
    pub fn new(streets: Streets, body: &[Place]) -> Self {
        let mut sweep = Self {
            streets,
            head: body[body.len() - 1],
            crosses: vec![false; streets.area()],
            joined: vec![false; streets.area()],
        };
        for step in body.windows(2) {
            if sweep.after(step[0]) != step[1] {
                sweep.swap_exits(step[0]);
            }
        }
        sweep.join_loop_through(sweep.head);
        sweep
    }

    fn after(&self, place: Place) -> Place {
        match self.streets.exits(place) {
            (_, Some(cross)) if self.crosses[place] => cross,
            (stay, _) => stay,
        }
    }

    fn swap_exits(&mut self, place: Place) {
        if let Some(partner) = self.streets.partner(place) {
            self.crosses[place] ^= true;
            self.crosses[partner] ^= true;
        }
    }

    fn join_loop_through(&mut self, mut place: Place) {
        while !self.joined[place] {
            self.joined[place] = true;
            place = self.after(place);
        }
    }
}

impl Iterator for Sweep {
    type Item = Place;

    fn next(&mut self) -> Option<Place> {
        if let Some(partner) = self.streets.partner(self.head).filter(|&at| !self.joined[at]) {
            self.join_loop_through(partner);
            self.swap_exits(self.head);
        }
        self.head = self.after(self.head);
        Some(self.head)
    }
}
