//! How far the head is from each vertex, which tells how well a body lies for the next food.

use super::map::Map;
use super::outline::{Contact, Outline};

/// Dijkstra's algorithm with a bucket for each distance. It is kept to reuse the memory.
#[derive(Debug, Default)]
pub(super) struct Distances {
    by_vertex: Vec<u16>,
    buckets: Vec<Vec<u16>>,
}

impl Distances {
    /// The mean number of steps from the head to a vertex that is free on step `now`.
    ///
    /// The head waits for vertices that are still covered, and sealing a pocket costs `toll` times
    /// the pocket's life.
    pub fn mean(&mut self, map: &Map, body: &Outline, now: u16, toll: f32) -> f32 {
        let is_free = |vertex: u16| body.free_at(vertex) <= now;
        let free = (0..map.exits.len() as u16).filter(|&vertex| is_free(vertex)).count();
        self.begin(map, body.head);

        let mut found = 0;
        let mut total = 0;
        let mut distance = 0;
        while found < free && usize::from(distance) < self.buckets.len() {
            while let Some(vertex) = self.buckets[usize::from(distance)].pop() {
                let has_shorter_way = self.by_vertex[usize::from(vertex)] < distance;
                if has_shorter_way {
                    continue;
                }
                if is_free(vertex) {
                    found += 1;
                    total += u32::from(distance);
                }
                let time = now + distance + 1;
                for (side, exit) in map.ways_out(vertex) {
                    let wait = body.free_at(exit.to).saturating_sub(time);
                    let delay = match body.surroundings(map, vertex, side).contact(time) {
                        Contact::Meets(opens) if wait == 0 => {
                            let life = f32::from(opens - time);
                            (life * toll) as u16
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

    /// The fewest steps to a free vertex, for a head that may wait anywhere and seal what it likes.
    pub fn least(&mut self, map: &Map, body: &Outline, vertex: u16) -> u16 {
        // Working out the mean leaves each free vertex's distance behind.
        self.mean(map, body, 0, 0.0);
        self.by_vertex[usize::from(vertex)]
    }

    fn begin(&mut self, map: &Map, head: u16) {
        self.by_vertex.clear();
        self.by_vertex.resize(map.exits.len(), u16::MAX);
        for bucket in &mut self.buckets {
            bucket.clear();
        }
        self.reach(head, 0);
    }

    fn reach(&mut self, vertex: u16, distance: u16) {
        if distance < self.by_vertex[usize::from(vertex)] {
            self.by_vertex[usize::from(vertex)] = distance;
            let bucket = usize::from(distance);
            if self.buckets.len() <= bucket {
                self.buckets.resize_with(bucket + 1, Vec::new);
            }
            self.buckets[bucket].push(vertex);
        }
    }
}
