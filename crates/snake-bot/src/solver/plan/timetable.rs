//! A guess at the cost of reaching the food from each place on each step. The guess knows when the
//! present body leaves each cell, but not where the route itself will lie.

use super::costs::Costs;
use super::map::Map;
use super::outline::{Outline, Surroundings};

/// The cheapest way on from one place at one time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub cost: f32,
    /// The step on which it reaches the food.
    pub arrival: u16,
}

const NO_WAY: Guess = Guess { cost: f32::INFINITY, arrival: 0 };

/// What pricing needs to know about an exit.
#[derive(Clone, Copy)]
struct Way {
    to: u16,
    rank: u16,
    surroundings: Surroundings,
}

/// A step's row holds only the places of that step's phase, in the order in which they come free,
/// and stops before the first that is still covered.
#[derive(Debug, Default)]
pub(super) struct Timetable {
    guesses: Vec<Guess>,
    rows: Vec<std::ops::Range<usize>>,
    /// Each place's position in the rows that hold it.
    ranks: Vec<u16>,
}

impl Timetable {
    /// Prices the routes that reach the food by `last_step`.
    pub fn fill(&mut self, map: &Map, body: &Outline, food: u16, last_step: u16, costs: &Costs) {
        let mut phases = map.phases.clone();
        let now = phases.iter().position(|places| places.contains(&body.head));
        phases.rotate_left(now.unwrap_or_default());
        self.ranks.resize(map.exits.len(), 0);
        for places in &mut phases {
            places.sort_by_key(|&place| body.free_at(place));
            for (rank, &place) in places.iter().enumerate() {
                self.ranks[usize::from(place)] = rank as u16;
            }
        }
        let ways: Vec<Vec<_>> = (phases.iter())
            .map(|places| places.iter().map(|&place| self.ways(map, body, place)).collect())
            .collect();

        self.guesses.clear();
        self.rows.clear();
        self.rows.resize(usize::from(last_step) + 1, 0..0);
        let (mut row, mut later) = (vec![], vec![]);
        for time in (1..=last_step).rev() {
            let phase = usize::from(time) % phases.len();
            let free = phases[phase].partition_point(|&place| body.free_at(place) <= time);
            row.clear();
            row.extend(ways[phase][..free].iter().map(|ways| cheapest(ways, &later, time, costs)));
            let food_rank = usize::from(self.ranks[usize::from(food)]);
            if phases[phase].get(food_rank) == Some(&food) {
                row[food_rank] = Guess { cost: 0.0, arrival: time };
            }
            self.rows[usize::from(time)] = self.guesses.len()..self.guesses.len() + free;
            self.guesses.extend_from_slice(&row);
            std::mem::swap(&mut row, &mut later);
        }
    }

    /// The guess for a head that enters `place` on step `time`.
    pub fn guess(&self, place: u16, time: u16) -> Guess {
        let row =
            self.rows.get(usize::from(time)).map_or(&[][..], |row| &self.guesses[row.clone()]);
        *row.get(usize::from(self.ranks[usize::from(place)])).unwrap_or(&NO_WAY)
    }

    fn ways(&self, map: &Map, body: &Outline, place: u16) -> [Option<Way>; 2] {
        [0, 1].map(|side| {
            map.exits[usize::from(place)][side].map(|exit| Way {
                to: exit.to,
                rank: self.ranks[usize::from(exit.to)],
                surroundings: body.surroundings(map, place, side),
            })
        })
    }
}

/// The better of a place's ways out after step `time`, given the row of the step after.
fn cheapest(ways: &[Option<Way>; 2], later: &[Guess], time: u16, costs: &Costs) -> Guess {
    let mut best = NO_WAY;
    for way in ways.iter().flatten() {
        if let Some(&Guess { cost, arrival }) = later.get(usize::from(way.rank)) {
            let cost = cost + costs.guess(way.to, way.surroundings.contact(time + 1), arrival);
            // A branch here is a coin toss, and this is the solver's hottest loop.
            best = std::hint::select_unpredictable(cost < best.cost, Guess { cost, arrival }, best);
        }
    }
    best
}
