//! What a route costs, in steps: its own, and those that its shape will add to later routes.

use super::map::Map;
use super::outline::{Contact, Outline};
use super::weights::Prices;
use crate::solver::graph::{Graph, Point, Vertex};

/// What a pocket costs where there may be none: more than any detour.
const FORBIDDEN: f32 = 10_000.0;
/// About how far the tail moves during a route.
const TYPICAL_STEPS: usize = 40;
const CELLS_A_BLOCK: f32 = 4.0;

// A route may always take the shortest detour, and then a step for every two cells of the body, up
// to the longest. On a crowded board it may take only a step for every two free cells and the slack.
const SHORTEST_DETOUR: u16 = 8;
const LONGEST_FURTHER_DETOUR: usize = 200;
const CROWDED_SLACK: usize = 20;

pub(super) struct Costs {
    prices: Prices,
    /// How many steps longer than the shortest a route may be.
    pub longest_detour: u16,
    /// The cost of a step into each vertex, before what it runs into.
    entering: Vec<f32>,
    area: f32,
    free_blocks: f32,
    pockets_allowed: bool,
}

impl Costs {
    pub fn new(map: &Map, body: &[Vertex], prices: Prices, pockets_allowed: bool) -> Self {
        let graph = map.graph;
        let free = graph.vertex_count() - body.len();
        let further_detour = body.len().min(free + CROWDED_SLACK) / 2;
        // Space opens up about where the tail will be when the route ends.
        let later_tail = graph.point(body[TYPICAL_STEPS.min(body.len() - 1)]);
        let entering = |vertex| cost_of_entering(graph, graph.point(vertex), later_tail, &prices);
        Self {
            entering: (0..graph.vertex_count()).map(entering).collect(),
            prices,
            longest_detour: SHORTEST_DETOUR + further_detour.min(LONGEST_FURTHER_DETOUR) as u16,
            area: graph.vertex_count() as f32,
            free_blocks: free as f32 / CELLS_A_BLOCK,
            pockets_allowed,
        }
    }

    /// The cost of a step, without any pocket that it seals, on a route that ends at `arrival`.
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

    /// The cost of a step with its pocket, where the size of that is not known.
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
        let foods = 1.0 + life * self.prices.food_rate;
        let exposure = blocks * foods;
        self.prices.pocket * life * exposure / (exposure + self.prices.even_odds * self.free_blocks)
    }

    /// The cost on step `now` of all the pockets that a body has sealed.
    pub fn pockets(&self, body: &Outline, now: u16) -> f32 {
        body.pockets.iter().map(|pocket| self.pocket(pocket.blocks.into(), pocket.opens, now)).sum()
    }
}

fn cost_of_entering(graph: Graph, at: Point, tail: Point, prices: &Prices) -> f32 {
    let width = graph.width() as f32;
    let height = graph.height() as f32;
    // This is 0 in the middle of a side, and nearly 1 at its ends.
    let off_centre = |at: usize, side: f32| {
        let offset = (2.0 * at as f32 + 1.0) / side - 1.0;
        offset * offset
    };
    // The two constants make each term average about 0 over the board.
    let central = 2.0 / 3.0 - off_centre(at.x, width) - off_centre(at.y, height);
    let near_tail = 0.6 - 2.0 * at.distance(tail) as f32 / (width + height);
    prices.step + prices.central * central + prices.near_tail * near_tail
}
