//! The beam search's heuristic: a guess at the cost of reaching the food from each vertex on each
//! step, by dynamic programming from the last step back.
//!
//! The guess knows when the present body leaves each vertex, but not where the route itself will lie.

use super::costs::Costs;
use super::map::Map;
use super::outline::{Outline, Surroundings};
use crate::solver::graph::{CROSS, STAY};
use std::ops::Range;

/// The cheapest way on from one vertex at one time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub cost: f32,
    /// The step on which it reaches the food.
    pub arrival: u16,
}

const NO_WAY: Guess = Guess { cost: f32::INFINITY, arrival: 0 };

/// What pricing needs to know about an exit.
#[derive(Clone, Copy)]
struct WayOut {
    to: u16,
    rank: u16,
    surroundings: Surroundings,
}

/// A vertex's ways out, by side.
type WaysOut = [Option<WayOut>; 2];

/// A table with a row of guesses for each step.
///
/// A step's row holds only the vertices of that step's phase, in the order in which they come free,
/// and stops before the first that is still covered.
#[derive(Debug, Default)]
pub(super) struct CostToGo {
    guesses: Vec<Guess>,
    /// For each step, where its row lies in `guesses`.
    rows: Vec<Range<usize>>,
    /// For each vertex, its index in the rows that hold it.
    ranks: Vec<u16>,
}

impl CostToGo {
    /// Prices the routes that reach the food by `last_step`.
    pub fn fill(&mut self, map: &Map, body: &Outline, food: u16, last_step: u16, costs: &Costs) {
        let phases = self.rank_phases(map, body);
        let food_rank = usize::from(self.ranks[usize::from(food)]);
        let mut ways_by_phase: Vec<Vec<WaysOut>> = Vec::new();
        for phase in &phases {
            let ways = phase.iter().map(|&vertex| self.ways_out(map, body, vertex));
            ways_by_phase.push(ways.collect());
        }

        self.guesses.clear();
        self.rows.clear();
        self.rows.resize(usize::from(last_step) + 1, 0..0);
        let mut row = vec![];
        let mut later_row = vec![];
        for time in (1..=last_step).rev() {
            let phase = usize::from(time) % phases.len();
            let free = phases[phase].partition_point(|&vertex| body.free_at(vertex) <= time);
            let ways = &ways_by_phase[phase][..free];
            row.clear();
            row.extend(ways.iter().map(|ways| cheapest(ways, &later_row, time, costs)));
            if phases[phase].get(food_rank) == Some(&food) {
                row[food_rank] = Guess { cost: 0.0, arrival: time };
            }

            let start = self.guesses.len();
            self.rows[usize::from(time)] = start..start + free;
            self.guesses.extend_from_slice(&row);
            std::mem::swap(&mut row, &mut later_row);
        }
    }

    /// The guess for a head that enters `vertex` on step `time`.
    pub fn guess(&self, vertex: u16, time: u16) -> Guess {
        let Some(range) = self.rows.get(usize::from(time)) else { return NO_WAY };
        let row = &self.guesses[range.clone()];
        let rank = self.ranks[usize::from(vertex)];
        row.get(usize::from(rank)).copied().unwrap_or(NO_WAY)
    }

    /// Gives the phases from the head's on, each in the order of its rows, and notes the ranks.
    fn rank_phases(&mut self, map: &Map, body: &Outline) -> Vec<Vec<u16>> {
        let mut phases = map.phases.clone();
        let heads_phase = phases.iter().position(|phase| phase.contains(&body.head));
        phases.rotate_left(heads_phase.unwrap_or_default());
        self.ranks.resize(map.exits.len(), 0);
        for phase in &mut phases {
            phase.sort_by_key(|&vertex| body.free_at(vertex));
            for (rank, &vertex) in phase.iter().enumerate() {
                self.ranks[usize::from(vertex)] = rank as u16;
            }
        }
        phases
    }

    fn ways_out(&self, map: &Map, body: &Outline, vertex: u16) -> WaysOut {
        let way_out = |side: usize| {
            let exit = map.exits[usize::from(vertex)][side]?;
            Some(WayOut {
                to: exit.to,
                rank: self.ranks[usize::from(exit.to)],
                surroundings: body.surroundings(map, vertex, side),
            })
        };
        [way_out(STAY), way_out(CROSS)]
    }
}

/// The better of a vertex's ways out after step `time`, given the row of the step after.
fn cheapest(ways: &WaysOut, later_row: &[Guess], time: u16, costs: &Costs) -> Guess {
    let mut best = NO_WAY;
    for way in ways.iter().flatten() {
        if let Some(&later) = later_row.get(usize::from(way.rank)) {
            let contact = way.surroundings.contact(time + 1);
            let cost = later.cost + costs.guess(way.to, contact, later.arrival);
            let guess = Guess { cost, arrival: later.arrival };
            // The processor cannot predict a branch here, and this is the solver's hottest loop.
            best = std::hint::select_unpredictable(guess.cost < best.cost, guess, best);
        }
    }
    best
}
