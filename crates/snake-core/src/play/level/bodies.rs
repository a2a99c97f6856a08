//! Joining the drawn cells of bodies to their heads.
//!
//! An arrow says which cell it follows, and an `o` does not. So this searches for the ways to lay
//! all the cells out, and accepts the drawing only if there is exactly one.

use super::LevelFault;
use crate::{Direction, Pos, Start, board::Topology};
use alloc::{vec, vec::Vec};

/// The steps that the search may take beyond a few for each cell.
const SPARE_STEPS: usize = 2_000_000;
const STEPS_A_CELL: usize = 16;

/// A cell of a body, as the level draws it.
#[derive(Clone, Copy)]
pub(super) struct DrawnCell {
    pub at: Pos,
    /// The way toward the head, or `None` for an `o`.
    pub arrow: Option<Direction>,
}

/// What is wrong with the bodies, and a cell to show for it.
pub(super) struct BodyFault {
    pub at: Pos,
    pub fault: LevelFault,
}

/// Gives each of `starts`, which are one cell long, its body. `cells` are in reading order.
pub(super) fn join_bodies(
    topology: &Topology,
    cells: &[DrawnCell],
    starts: &mut [Start],
) -> Result<(), BodyFault> {
    let mut search = Search {
        topology,
        cells,
        is_taken: vec![false; cells.len()],
        steps_left: SPARE_STEPS + STEPS_A_CELL * cells.len(),
    };
    // Bodies that do not touch are solved apart, so that their choices do not multiply.
    for tangle in search.tangles(starts)? {
        let heads = Vec::from_iter(tangle.snakes.iter().map(|&snake| Head::of(&starts[snake])));
        let bodies = search
            .only_layout(&heads, tangle.cell_count)
            .map_err(|fault| BodyFault { at: tangle.first_neck, fault })?;
        for (&snake, body) in tangle.snakes.iter().zip(bodies) {
            starts[snake] = Start::body(body, starts[snake].facing);
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Head {
    at: Pos,
    facing: Direction,
}

impl Head {
    fn of(start: &Start) -> Self {
        Self { at: start.stated_body()[0], facing: start.facing }
    }
}

/// Drawn cells that touch each other, with the snakes that may own them.
struct Tangle {
    first_neck: Pos,
    cell_count: usize,
    snakes: Vec<usize>,
}

/// A head or a drawn cell in the layout that is being tried.
struct Link {
    /// Its snake's place among the heads.
    snake: usize,
    at: Pos,
    /// Its place among the drawn cells, or `None` for a head.
    cell: Option<usize>,
    /// Four choices go on to a neighbour, and the fifth ends the snake here.
    choices_tried: usize,
}

struct Search<'a> {
    topology: &'a Topology,
    cells: &'a [DrawnCell],
    is_taken: Vec<bool>,
    steps_left: usize,
}

impl Search<'_> {
    /// The drawn cell that one step in this direction reaches.
    fn cell_beside(&self, from: Pos, direction: Direction) -> Option<usize> {
        let at = self.topology.step(from, direction);
        self.cells.binary_search_by_key(&at, |cell| cell.at).ok()
    }

    /// Floods the drawn cells from the cell behind each head.
    fn tangles(&self, starts: &[Start]) -> Result<Vec<Tangle>, BodyFault> {
        let mut tangles: Vec<Tangle> = Vec::new();
        let mut tangle_of: Vec<Option<u8>> = vec![None; self.cells.len()];
        for (snake, head) in starts.iter().map(Head::of).enumerate() {
            let Some(neck) = self.cell_beside(head.at, head.facing.opposite()) else { continue };
            if let Some(tangle) = tangle_of[neck] {
                tangles[usize::from(tangle)].snakes.push(snake);
                continue;
            }
            let mut cell_count = 0;
            let mut frontier = vec![neck];
            while let Some(cell) = frontier.pop() {
                if tangle_of[cell].is_none() {
                    tangle_of[cell] = Some(tangles.len() as u8);
                    cell_count += 1;
                    let at = self.cells[cell].at;
                    frontier
                        .extend(Direction::ALL.iter().filter_map(|&way| self.cell_beside(at, way)));
                }
            }
            tangles.push(Tangle {
                first_neck: self.cells[neck].at,
                cell_count,
                snakes: vec![snake],
            });
        }
        match tangle_of.iter().position(Option::is_none) {
            Some(loose) => {
                Err(BodyFault { at: self.cells[loose].at, fault: LevelFault::LooseBody })
            }
            None => Ok(tangles),
        }
    }

    /// The body of each head, if just one layout uses all `cell_count` cells of their tangle.
    ///
    /// It is a depth-first search that lays the snakes one after another, each from its head back.
    fn only_layout(
        &mut self,
        heads: &[Head],
        cell_count: usize,
    ) -> Result<Vec<Vec<Pos>>, LevelFault> {
        let head_link =
            |snake: usize| Link { snake, at: heads[snake].at, cell: None, choices_tried: 0 };
        let mut links = vec![head_link(0)];
        let mut found = None;
        while let Some(link) = links.last_mut() {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(LevelFault::UnclearBody)?;
            let choice = link.choices_tried;
            link.choices_tried += 1;
            let snake = link.snake;

            if let Some(&way) = Direction::ALL.get(choice) {
                let may_go_this_way = link.cell.is_some() || way == heads[snake].facing.opposite();
                if let Some(cell) = self.follower(link.at, way).filter(|_| may_go_this_way) {
                    self.is_taken[cell] = true;
                    links.push(Link {
                        snake,
                        at: self.cells[cell].at,
                        cell: Some(cell),
                        choices_tried: 0,
                    });
                }
            } else if choice > Direction::ALL.len() || self.is_pointed_at(link.at) {
                if let Some(cell) = link.cell {
                    self.is_taken[cell] = false;
                }
                links.pop();
            } else if snake + 1 < heads.len() {
                links.push(head_link(snake + 1));
            } else if links.len() == heads.len() + cell_count {
                let layout = to_bodies(&links);
                // On a wrapped board two cells wide, two directions can give the same layout.
                if found.as_ref().is_some_and(|first| *first != layout) {
                    return Err(LevelFault::UnclearBody);
                }
                found = Some(layout);
            }
        }
        found.ok_or(LevelFault::LooseBody)
    }

    /// The free cell in this direction, if it may come behind `ahead`.
    fn follower(&self, ahead: Pos, direction: Direction) -> Option<usize> {
        let cell = self.cell_beside(ahead, direction).filter(|&cell| !self.is_taken[cell])?;
        let DrawnCell { at, arrow } = self.cells[cell];
        arrow.is_none_or(|way| self.topology.step(at, way) == ahead).then_some(cell)
    }

    /// Whether a free arrow points at a cell, so that no snake can end there.
    fn is_pointed_at(&self, at: Pos) -> bool {
        let mut followers = Direction::ALL.into_iter().filter_map(|way| self.follower(at, way));
        followers.any(|cell| self.cells[cell].arrow.is_some())
    }
}

fn to_bodies(links: &[Link]) -> Vec<Vec<Pos>> {
    let snakes = links.chunk_by(|ahead, behind| ahead.snake == behind.snake);
    snakes.map(|body| body.iter().map(|link| link.at).collect()).collect()
}
