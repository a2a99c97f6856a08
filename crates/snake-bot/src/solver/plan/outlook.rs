//! How well a body lies for the next food.

use super::map::Map;
use super::outline::{Contact, Outline};

/// Dijkstra's algorithm with a bucket for each distance, kept to reuse the memory.
#[derive(Debug, Default)]
pub(super) struct Outlook {
    distances: Vec<u16>,
    buckets: Vec<Vec<u16>>,
}

impl Outlook {
    /// The mean number of steps from the head to a cell that is free on step `now`. The head waits
    /// for cells that are still covered, and sealing a pocket costs `toll` times the pocket's life.
    pub fn mean_distance(&mut self, map: &Map, body: &Outline, now: u16, toll: f32) -> f32 {
        let places = map.exits.len();
        let free = (0..places as u16).filter(|&place| body.free_at(place) <= now).count();
        self.distances.clear();
        self.distances.resize(places, u16::MAX);
        self.buckets.iter_mut().for_each(Vec::clear);
        self.reach(body.head, 0);

        let (mut found, mut total, mut distance) = (0, 0, 0);
        while found < free && usize::from(distance) < self.buckets.len() {
            while let Some(place) = self.buckets[usize::from(distance)].pop() {
                if self.distances[usize::from(place)] < distance {
                    continue;
                }
                if body.free_at(place) <= now {
                    found += 1;
                    total += u32::from(distance);
                }
                let time = now + distance + 1;
                for (side, exit) in map.ways_out(place) {
                    let wait = body.free_at(exit.to).saturating_sub(time);
                    let delay = match body.surroundings(map, place, side).contact(time) {
                        Contact::Meets(until) if wait == 0 => {
                            (f32::from(until - time) * toll) as u16
                        }
                        _ => wait,
                    };
                    self.reach(exit.to, distance + 1 + delay);
                }
            }
            distance += 1;
        }
        total as f32 / free.max(1) as f32
    }

    /// The fewest steps to a free cell, for a head that may wait anywhere and seal what it likes.
    pub fn least_distance(&mut self, map: &Map, body: &Outline, place: u16) -> u16 {
        self.mean_distance(map, body, 0, 0.0);
        self.distances[usize::from(place)]
    }

    fn reach(&mut self, place: u16, distance: u16) {
        if distance < self.distances[usize::from(place)] {
            self.distances[usize::from(place)] = distance;
            let bucket = usize::from(distance);
            if self.buckets.len() <= bucket {
                self.buckets.resize_with(bucket + 1, Vec::new);
            }
            self.buckets[bucket].push(place);
        }
    }
}
