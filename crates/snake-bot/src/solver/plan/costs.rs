//! What a route costs, in steps: its own, and those that its shape will add to later routes.

use super::map::Map;
use super::outline::{Contact, Outline};
use super::weights::Prices;
use crate::solver::streets::Place;

/// What a pocket costs where there may be none: more than any detour.
const FORBIDDEN: f32 = 10_000.0;

pub(super) struct Costs {
    pub prices: Prices,
    /// How many steps longer than the shortest a route may be.
    pub longest_detour: u16,
    /// The cost of a step into each place, before what it runs into.
    entering: Vec<f32>,
    area: f32,
    free_blocks: f32,
    pockets_allowed: bool,
}

impl Costs {
    pub fn new(map: &Map, body: &[Place], prices: Prices, pockets_allowed: bool) -> Self {
        let streets = &map.streets;
        let free = streets.area() - body.len();
        let (width, height) = (streets.width as f32, streets.height as f32);
        // About where the tail will be when the route ends, and so where space opens up.
        let (tail_x, tail_y) = streets.coordinates(body[(body.len() - 1).min(40)]);
        let off_centre = |at: usize, side: f32| {
            let offset = (2.0 * at as f32 + 1.0) / side - 1.0;
            offset * offset
        };
        // Both terms average about nothing over the board.
        let entering = (0..streets.area()).map(|place| {
            let (x, y) = streets.coordinates(place);
            let central = 2.0 / 3.0 - off_centre(x, width) - off_centre(y, height);
            let near_tail =
                0.6 - 2.0 * (x.abs_diff(tail_x) + y.abs_diff(tail_y)) as f32 / (width + height);
            prices.step + prices.central * central + prices.near_tail * near_tail
        });
        Self {
            entering: entering.collect(),
            prices,
            longest_detour: (body.len().min(free + 20) / 2).min(200) as u16 + 8,
            area: streets.area() as f32,
            free_blocks: free as f32 / 4.0,
            pockets_allowed,
        }
    }

    /// A step, without the pocket that it may seal, on a route that ends at `arrival`.
    pub fn step(&self, to: u16, contact: Contact, arrival: u16) -> f32 {
        let discount = match contact {
            Contact::None | Contact::Meets(_) => 0.0,
            Contact::Edge => self.prices.along_edge,
            Contact::Alongside(until) => {
                let life = f32::from(until.saturating_sub(arrival));
                self.prices.along_body * life / (life + self.prices.lasting * self.area)
            }
        };
        self.entering[usize::from(to)] - discount
    }

    /// A step with its pocket, where the size of that is not known.
    pub fn guess(&self, to: u16, contact: Contact, arrival: u16) -> f32 {
        let pocket = match contact {
            Contact::Meets(opens) => self.pocket(self.prices.typical_pocket, opens, arrival),
            _ => 0.0,
        };
        self.step(to, contact, arrival) + pocket
    }

    /// The wait for a pocket to open, times the odds that some food lands in it before it does.
    pub fn pocket(&self, blocks: f32, opens: u16, arrival: u16) -> f32 {
        if !self.pockets_allowed {
            return FORBIDDEN;
        }
        let life = f32::from(opens.saturating_sub(arrival));
        let foods = 1.0 + life * self.prices.appetite;
        let exposure = blocks * foods;
        self.prices.pocket * life * exposure / (exposure + self.prices.shelter * self.free_blocks)
    }

    pub fn pockets(&self, body: &Outline, now: u16) -> f32 {
        body.pockets.iter().map(|pocket| self.pocket(pocket.blocks.into(), pocket.opens, now)).sum()
    }
}
