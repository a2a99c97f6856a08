//! The streets as a table, with what it takes to measure the cells that a body seals off.

use crate::solver::streets::{Place, Streets};
use crate::solver::sweep::Sweep;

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
    pub streets: Streets,
    /// For each place, `STAY` and then `CROSS`.
    pub exits: Vec<[Option<Exit>; 2]>,
    /// For each place, its corner and then its centre.
    pub posts: Vec<[u16; 2]>,
    pub blocks: u16,
    /// The places in groups, such that every step leads from one group to the next.
    pub phases: Vec<Vec<u16>>,
}

impl Map {
    pub fn new(streets: Streets) -> Self {
        let (across, down) = streets.blocks();
        let blocks = across * down;
        let (corner, centre) = (|place| streets.corner_beside(place), |place| streets.block(place));
        let posts: Vec<_> =
            (0..streets.area()).map(|place| streets.posts(place).map(|post| post as u16)).collect();

        let shoelace = |(x, from): (usize, usize), (_, to): (usize, usize)| {
            x as isize * (to as isize - from as isize)
        };
        // A loop through the edge closes along it, and only the right-hand side adds to the sum.
        let along_edge = |(x, y)| if x == across { (x * y) as isize } else { 0 };
        let exit = |side: usize, to: Place, area: isize| Exit {
            to: to as u16,
            post: posts[to][side],
            area: area.rem_euclid(blocks as isize) as u16,
        };
        let exits = (0..streets.area())
            .map(|place| {
                let (stay, cross) = streets.exits(place);
                let (from, to) = (corner(place), corner(stay));
                [
                    Some(exit(0, stay, along_edge(to) - along_edge(from) - shoelace(from, to))),
                    cross.map(|to| exit(1, to, shoelace(centre(place), centre(to)))),
                ]
            })
            .collect();

        let mut phases = vec![vec![]; streets.period()];
        for (place, phase) in
            Sweep::new(streets, &[0]).take(streets.area()).zip((0..phases.len()).cycle())
        {
            phases[phase].push(place as u16);
        }
        Self { streets, exits, posts, blocks: blocks as u16, phases }
    }

    /// The exits of a place, each with its side.
    pub fn ways_out(&self, place: u16) -> impl Iterator<Item = (usize, Exit)> {
        let exits = &self.exits[usize::from(place)];
        (0..2).filter_map(|side| Some((side, exits[side]?)))
    }
}
