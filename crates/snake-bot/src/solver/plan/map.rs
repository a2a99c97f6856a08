//! The graph as a table, with what it takes to measure the cells that a body seals off.
//!
//! The measure is the shoelace formula: a polygon's area is the sum, over its sides, of `x` times
//! the change in `y`. Here the polygon joins the posts that the body passes on one side.

use crate::solver::cycle::HamiltonianCycle;
use crate::solver::graph::{CROSS, Graph, Point, STAY, Vertex};

#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub to: u16,
    /// The post that this exit moves on to.
    pub post: u16,
    /// This step's term of the shoelace formula, in blocks, modulo all the blocks.
    pub area: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Map {
    pub graph: Graph,
    /// For each vertex, `STAY` and then `CROSS`.
    pub exits: Vec<[Option<Exit>; 2]>,
    /// For each vertex, its corner and then its centre.
    pub posts: Vec<[u16; 2]>,
    pub blocks: u16,
    /// The vertices in groups, such that every step leads from one group to the next.
    pub phases: Vec<Vec<u16>>,
}

impl Map {
    pub fn new(graph: Graph) -> Self {
        let vertices = 0..graph.vertex_count();
        Self {
            graph,
            exits: vertices.clone().map(|vertex| exits(graph, vertex)).collect(),
            posts: vertices.map(|vertex| graph.posts(vertex).map(|post| post as u16)).collect(),
            blocks: block_count(graph) as u16,
            phases: phases(graph),
        }
    }

    /// The exits of a vertex, each after its side.
    pub fn ways_out(&self, vertex: u16) -> impl Iterator<Item = (usize, Exit)> {
        let exits = &self.exits[usize::from(vertex)];
        [STAY, CROSS].into_iter().filter_map(|side| Some((side, exits[side]?)))
    }
}

fn block_count(graph: Graph) -> usize {
    graph.blocks_across() * graph.blocks_down()
}

fn exits(graph: Graph, from: Vertex) -> [Option<Exit>; 2] {
    let exit = |side: usize, to: Vertex, area: isize| Exit {
        to: to as u16,
        post: graph.posts(to)[side] as u16,
        area: area.rem_euclid(block_count(graph) as isize) as u16,
    };
    let exits = graph.exits(from);
    let stay = exit(STAY, exits.stay, area_by_corners(graph, from, exits.stay));
    let cross = exits.cross.map(|to| exit(CROSS, to, area_by_centres(graph, from, to)));
    [Some(stay), cross]
}

fn shoelace_term(from: Point, to: Point) -> isize {
    from.x as isize * (to.y as isize - from.y as isize)
}

fn area_by_centres(graph: Graph, from: Vertex, to: Vertex) -> isize {
    shoelace_term(graph.block(from), graph.block(to))
}

/// A loop on the side of the corners runs the other way round, so its terms are negated.
fn area_by_corners(graph: Graph, from: Vertex, to: Vertex) -> isize {
    let from = graph.corner_beside(from);
    let to = graph.corner_beside(to);
    // A loop through the edge closes along it, and only the right-hand side adds to the sum.
    let along_edge = |Point { x, y }| if x == graph.blocks_across() { (x * y) as isize } else { 0 };
    along_edge(to) - along_edge(from) - shoelace_term(from, to)
}

/// Deals the vertices out to the phases in turn, along a Hamiltonian cycle.
fn phases(graph: Graph) -> Vec<Vec<u16>> {
    let mut phases = vec![vec![]; graph.period()];
    let lap = HamiltonianCycle::new(graph, &[0]).take(graph.vertex_count());
    for (step, vertex) in lap.enumerate() {
        phases[step % graph.period()].push(vertex as u16);
    }
    phases
}
