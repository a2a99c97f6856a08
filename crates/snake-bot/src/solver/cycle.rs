//! The route that always exists: a Hamiltonian cycle, which passes every vertex once.

use super::graph::{Graph, Vertex};

/// The vertices that the head visits along a Hamiltonian cycle through its body, without end.
///
/// Giving each pair of partners an exit apiece splits the graph into cycles, one of which holds the
/// body. Swapping the exits of two partners on different cycles joins the cycles. The head does so
/// whenever its partner is on another cycle, so within one lap no other cycle is left.
pub(super) struct HamiltonianCycle {
    graph: Graph,
    head: Vertex,
    /// For each vertex, whether it takes its `CROSS` exit.
    crosses: Vec<bool>,
    /// For each vertex, whether it is on the head's cycle yet.
    joined: Vec<bool>,
}

impl HamiltonianCycle {
    /// `body` runs from tail to head along the graph.
    pub fn new(graph: Graph, body: &[Vertex]) -> Self {
        let mut cycle = Self {
            graph,
            head: body[body.len() - 1],
            crosses: vec![false; graph.vertex_count()],
            joined: vec![false; graph.vertex_count()],
        };
        for step in body.windows(2) {
            if cycle.after(step[0]) != step[1] {
                cycle.swap_exits(step[0]);
            }
        }
        cycle.join_cycle_through(cycle.head);
        cycle
    }

    fn after(&self, vertex: Vertex) -> Vertex {
        let exits = self.graph.exits(vertex);
        match exits.cross {
            Some(cross) if self.crosses[vertex] => cross,
            _ => exits.stay,
        }
    }

    fn swap_exits(&mut self, vertex: Vertex) {
        if let Some(partner) = self.graph.partner(vertex) {
            self.crosses[vertex] = !self.crosses[vertex];
            self.crosses[partner] = !self.crosses[partner];
        }
    }

    fn join_cycle_through(&mut self, mut vertex: Vertex) {
        while !self.joined[vertex] {
            self.joined[vertex] = true;
            vertex = self.after(vertex);
        }
    }
}

impl Iterator for HamiltonianCycle {
    type Item = Vertex;

    fn next(&mut self) -> Option<Vertex> {
        if let Some(partner) = self.graph.partner(self.head)
            && !self.joined[partner]
        {
            self.join_cycle_through(partner);
            self.swap_exits(self.head);
        }
        self.head = self.after(self.head);
        Some(self.head)
    }
}

/// The free vertices that the cycle misses before it comes round to the tail.
#[cfg(test)]
pub(super) fn vertices_missed(graph: Graph, body: &[Vertex]) -> usize {
    let ahead = HamiltonianCycle::new(graph, body).take_while(|&vertex| vertex != body[0]).count();
    graph.vertex_count() - body.len() - ahead
}
