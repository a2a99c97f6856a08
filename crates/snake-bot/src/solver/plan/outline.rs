//! A body on the graph, now or at the end of a planned route: what it covers and seals off, and
//! until when. Times count steps from the start of the plan.

use super::map::{Exit, Map};
use crate::solver::graph::{CROSS, STAY, Vertex};

/// What a step runs into.
#[derive(Clone, Copy, Debug)]
pub(super) enum Contact {
    /// It touches nothing, so the border of the free space gets longer.
    None,
    /// It follows the edge of the board.
    Edge,
    /// It follows a stretch of body that lasts until this time.
    Alongside(u16),
    /// It meets a stretch of body that lasts until this time, and so seals a pocket.
    Meets(u16),
}

/// What lies beside a step, from which its [`Contact`] follows at any time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surroundings {
    /// When the vertex's other exit comes free. Beside the edge it has no other.
    other_exit_free_at: Option<u16>,
    /// When the body leaves the post that the step moves on to.
    post_until: u16,
}

impl Surroundings {
    /// What the step runs into if it is step number `time`.
    pub fn contact(self, time: u16) -> Contact {
        match self.other_exit_free_at {
            None => Contact::Edge,
            Some(free_at) if free_at > time => Contact::Alongside(self.post_until),
            Some(_) if self.post_until > time => Contact::Meets(self.post_until),
            Some(_) => Contact::None,
        }
    }
}

/// Free cells that the head cannot reach until the tail has passed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pocket {
    /// Its size.
    pub blocks: u16,
    /// The step on which the head can get in.
    pub opens: u16,
    side: usize,
    /// When the tail leaves the cell that sealed it, which orders pockets along the body.
    sealed_until: u16,
}

/// The body's latest visit to a post.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// When the tail leaves the post.
    until: u16,
    /// The running shoelace sum when the head was there.
    area: u16,
}

#[derive(Debug, Default)]
pub(super) struct Outline {
    pub head: u16,
    pub pockets: Vec<Pocket>,
    /// For each vertex, the first step on which the head may enter it.
    free_at: Vec<u16>,
    /// For each post, the latest visit.
    visits: Vec<Visit>,
    /// The running shoelace sum on each side. Between two visits to a post it grows by the area of
    /// the loop, so a pocket is measured without a flood fill.
    area: [u16; 2],
}

impl Outline {
    /// `body` runs from tail to head, and the tail waits for `owed` steps.
    pub fn new(map: &Map, body: &[Vertex], owed: u16) -> Self {
        let mut outline = Self {
            free_at: vec![0; map.exits.len()],
            visits: vec![Visit::default(); 2 * usize::from(map.blocks)],
            ..Self::default()
        };
        outline.cover(map, body[0] as u16, owed + 1);
        for step in body.windows(2) {
            let stays =
                map.exits[step[0]][STAY].is_some_and(|exit| usize::from(exit.to) == step[1]);
            let side = if stays { STAY } else { CROSS };
            outline.advance(map, side, 1);
        }
        outline
    }

    /// Becomes a copy of `other` without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.head = other.head;
        self.area = other.area;
        self.pockets.clone_from(&other.pockets);
        self.free_at.clone_from(&other.free_at);
        self.visits.clone_from(&other.visits);
    }

    pub fn free_at(&self, vertex: u16) -> u16 {
        self.free_at[usize::from(vertex)]
    }

    /// What lies beside the step out of `vertex` by `side`.
    #[inline]
    pub fn surroundings(&self, map: &Map, vertex: u16, side: usize) -> Surroundings {
        let exits = &map.exits[usize::from(vertex)];
        Surroundings {
            other_exit_free_at: exits[1 - side].map(|other| self.free_at(other.to)),
            post_until: exits[side].map_or(0, |exit| self.visits[usize::from(exit.post)].until),
        }
    }

    /// The size of the pocket that the head seals where `exit` meets the body.
    pub fn blocks_sealed(&self, map: &Map, side: usize, exit: Exit) -> u16 {
        let visit = self.visits[usize::from(exit.post)];
        let enclosed = i32::from(self.area[side] + exit.area) - i32::from(visit.area);

        // The loop may hold smaller pockets, which were counted when they were sealed.
        let newest_first = self.pockets.iter().rev();
        let since_visit = newest_first.take_while(|pocket| pocket.sealed_until > visit.until);
        let inside =
            since_visit.filter(|pocket| pocket.side == side && pocket.opens >= visit.until);
        let counted_before: i32 = inside.map(|pocket| i32::from(pocket.blocks)).sum();
        (enclosed - counted_before).rem_euclid(map.blocks.into()) as u16
    }

    /// Moves the head out by `side` on step `time`.
    pub fn advance(&mut self, map: &Map, side: usize, time: u16) {
        let Some(exit) = map.exits[usize::from(self.head)][side] else { return };
        let until = self.free_at(self.head) + 1;
        if let Contact::Meets(opens) = self.surroundings(map, self.head, side).contact(time) {
            let blocks = self.blocks_sealed(map, side, exit);
            self.pockets.push(Pocket { blocks, opens, side, sealed_until: until });
        }
        self.area[side] = (self.area[side] + exit.area) % map.blocks;
        self.cover(map, exit.to, until);
    }

    /// Puts the head on a vertex, which the body then covers until step `until`.
    fn cover(&mut self, map: &Map, vertex: u16, until: u16) {
        self.head = vertex;
        self.free_at[usize::from(vertex)] = until;
        for (post, area) in map.posts[usize::from(vertex)].into_iter().zip(self.area) {
            self.visits[usize::from(post)] = Visit { until, area };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{cycle::vertices_missed, graph::Graph};
    use snake_core::Edges;

    /// Checks every body that grows from `body` without coming back to its tail.
    fn count_bodies_with_pockets(map: &Map, body: &mut Vec<Vertex>) -> usize {
        let exits: Vec<_> = map.ways_out(body[body.len() - 1] as u16).collect();
        if exits.iter().any(|(_, exit)| usize::from(exit.to) == body[0]) {
            return 0;
        }
        let sealed: u16 =
            Outline::new(map, body, 1).pockets.iter().map(|pocket| pocket.blocks).sum();
        assert_eq!(4 * usize::from(sealed), vertices_missed(map.graph, body), "{body:?}");

        let mut count = if sealed > 0 { 1 } else { 0 };
        for (_, exit) in exits {
            if !body.contains(&exit.to.into()) {
                body.push(exit.to.into());
                count += count_bodies_with_pockets(map, body);
                body.pop();
            }
        }
        count
    }

    #[test]
    fn pockets_add_up_to_the_cells_that_the_cycle_misses() {
        let map = Map::new(Graph::layouts(8, 6, Edges::Solid).next().unwrap());
        for tail in [0, 19, 28] {
            assert!(count_bodies_with_pockets(&map, &mut vec![tail]) > 100);
        }
    }
}
