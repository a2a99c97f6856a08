//! A body and the route ahead of it: what the snake covers at each step, and whether a step seals
//! free cells off. Its memory follows the body, so it suits a board of any size.

use super::graph::{CROSS, Graph, STAY, Vertex};
use std::collections::HashMap;

#[derive(Clone)]
pub(super) struct Walk {
    pub graph: Graph,
    /// The body from its tail, and then the route. A *time* is an index into this.
    pub vertices: Vec<Vertex>,
    /// Whether any step so far has sealed cells off.
    pub has_sealed: bool,
    /// The cells of the body, once it has all that it is owed.
    length: usize,
    last_time_on_vertex: HashMap<Vertex, usize>,
    last_time_by_post: HashMap<usize, usize>,
}

impl Walk {
    /// `body` runs from tail to head along the graph.
    pub fn new(graph: Graph, body: &[Vertex], owed: u32) -> Self {
        let mut walk = Self {
            graph,
            vertices: Vec::with_capacity(body.len()),
            has_sealed: false,
            length: body.len().saturating_add(owed as usize),
            last_time_on_vertex: HashMap::with_capacity(body.len()),
            last_time_by_post: HashMap::with_capacity(body.len()),
        };
        walk.extend(body);
        walk
    }

    pub fn head(&self) -> Vertex {
        self.vertices[self.now()]
    }

    pub fn now(&self) -> usize {
        self.vertices.len() - 1
    }

    /// The body at the end of the route.
    pub fn body(&self) -> &[Vertex] {
        &self.vertices[self.tail_at(self.now())..]
    }

    /// The time at which the head was where the tail is at `time`.
    pub fn tail_at(&self, time: usize) -> usize {
        (time + 1).saturating_sub(self.length)
    }

    /// Whether the walk so far still covers a vertex at `time`.
    pub fn covers(&self, vertex: Vertex, time: usize) -> bool {
        self.last_time_on_vertex.get(&vertex).is_some_and(|&last| last >= self.tail_at(time))
    }

    /// Whether a head that enters `vertex` at `time` may eat there.
    ///
    /// Only the shared vertex can hold both a food and the tail. A meal may make the tail wait, so
    /// the tail must have left already, unless this meal is the last.
    pub fn may_eat(&self, vertex: Vertex, time: usize) -> bool {
        !self.covers(vertex, time - 1) || self.length >= self.graph.vertex_count()
    }

    /// The post that a step moves on to, unless the step follows the edge or the body.
    pub fn new_post(&self, from: Vertex, to: Vertex, time: usize) -> Option<usize> {
        let partner = self.graph.partner(from)?;
        if self.covers(partner, time) {
            return None;
        }
        let side = if self.graph.exits(from).stay == to { STAY } else { CROSS };
        Some(self.graph.posts(to)[side])
    }

    /// Whether the walk so far is still beside a post at `time`.
    pub fn touches(&self, post: usize, time: usize) -> bool {
        self.last_time_by_post.get(&post).is_some_and(|&last| last >= self.tail_at(time))
    }

    pub fn push(&mut self, vertex: Vertex) {
        let time = self.vertices.len();
        let new_post = self.vertices.last().and_then(|&from| self.new_post(from, vertex, time));
        if new_post.is_some_and(|post| self.touches(post, time)) {
            self.has_sealed = true;
        }
        self.vertices.push(vertex);
        self.last_time_on_vertex.insert(vertex, time);
        for post in self.graph.posts(vertex) {
            self.last_time_by_post.insert(post, time);
        }
    }

    fn extend(&mut self, vertices: &[Vertex]) {
        for &vertex in vertices {
            self.push(vertex);
        }
    }

    /// Whether no step of `route` would seal cells off.
    pub fn stays_open(&self, route: &[Vertex]) -> bool {
        let mut walk = Self { has_sealed: false, ..self.clone() };
        walk.extend(route);
        !walk.has_sealed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::cycle::vertices_missed;
    use snake_core::Edges;

    #[derive(Debug, Default)]
    struct Counts {
        sealing: usize,
        open: usize,
    }

    /// Checks and counts every body that grows from `body`.
    fn check_bodies(graph: Graph, body: &mut Vec<Vertex>, counts: &mut Counts) {
        let misses_some = vertices_missed(graph, body) > 0;
        assert_eq!(Walk::new(graph, body, 0).has_sealed, misses_some, "{graph:?} {body:?}");
        if misses_some {
            counts.sealing += 1;
        } else {
            counts.open += 1;
        }

        for to in graph.exits(body[body.len() - 1]).iter() {
            if !body.contains(&to) {
                body.push(to);
                check_bodies(graph, body, counts);
                body.pop();
            }
        }
    }

    #[test]
    fn a_body_seals_exactly_where_the_cycle_misses_cells() {
        for (width, height) in [(6, 4), (6, 5), (7, 5), (6, 6)] {
            for edges in [Edges::Solid, Edges::Wrap] {
                let graph = Graph::layouts(width, height, edges).next().unwrap();
                let mut counts = Counts::default();
                for tail in (0..graph.vertex_count()).step_by(graph.vertex_count() / 16) {
                    check_bodies(graph, &mut vec![tail], &mut counts);
                }
                assert!(counts.sealing > 100 && counts.open > 100, "{counts:?}");
            }
        }
    }
}
