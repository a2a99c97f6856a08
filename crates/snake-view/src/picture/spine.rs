//! A snake's [`Line`] with its corners rounded. Distances along the two are the same.
//!
//! It *jumps* where its next cell is elsewhere on the board: over a wrapped edge or through a portal.

use crate::{
    Line,
    points::{Xy, centre, is_plain_step, moved, vector},
};
use snake_core::{AnyGame, Direction, Pos};
use std::f32::consts::FRAC_PI_2;

/// The spine's way through one cell: straight, or a quarter circle.
#[derive(Clone, Copy)]
struct Bend {
    at: Pos,
    entry: Direction,
    exit: Direction,
}

/// A point of the spine, and the way that the spine runs there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Xy,
    /// A vector of length 1.
    pub heading: Xy,
}

impl Pose {
    pub fn ahead(self, distance: f32) -> Self {
        Self { at: moved(self.at, self.heading, distance), ..self }
    }

    /// The point at this distance to the right.
    pub fn beside(self, distance: f32) -> Xy {
        let (dx, dy) = self.heading;
        moved(self.at, (-dy, dx), distance)
    }
}

/// Where a point of the spine appears on the other side of a jump.
pub struct Echo {
    pub pose: Pose,
    /// How far it lies beyond the last cell on that side.
    pub depth: f32,
}

pub struct Spine {
    /// One for each cell, from the tail on.
    bends: Vec<Bend>,
}

impl Spine {
    /// A cell has four ways in and four ways out.
    pub const SHAPES: usize = 16;

    /// A spine along a line, and on into the cell that `next` leads to.
    pub fn new(game: &AnyGame, line: &Line, next: Direction) -> Self {
        let mut bends = Vec::with_capacity(line.links.len() + 1);
        for (index, link) in line.links.iter().enumerate() {
            bends.push(Bend { at: link.at, entry: line.way_in(index), exit: line.way_out(index) });
        }
        if let Some(head) = bends.last_mut() {
            head.exit = next;
        }
        // A snake of one cell can turn right round. No quarter circle does that, so it goes straight.
        for bend in &mut bends {
            if bend.entry == bend.exit.opposite() {
                bend.entry = bend.exit;
            }
        }
        if let Some(head) = line.links.last()
            && let Some(beyond) = game.neighbour(head.at, next)
        {
            bends.push(Bend { at: beyond, entry: next, exit: next });
        }
        Self { bends }
    }

    pub fn cell_at(&self, distance: f32) -> usize {
        ((distance + 0.5) as usize).min(self.bends.len() - 1)
    }

    pub fn centre(&self, cell: usize) -> Xy {
        centre(self.bends[cell].at)
    }

    pub fn pose(&self, distance: f32) -> Pose {
        self.pose_in(self.cell_at(distance), distance)
    }

    /// The pose at a distance, as if the spine ran straight on past the sides of `cell`.
    pub fn pose_in(&self, cell: usize, distance: f32) -> Pose {
        let middle = self.centre(cell);
        let entry = vector(self.bends[cell].entry);
        let exit = vector(self.bends[cell].exit);
        let from_middle = distance - cell as f32;
        if !self.is_curved(cell) {
            return Pose { at: middle, heading: exit }.ahead(from_middle);
        }
        // The quarter circle has a radius of half a cell, and joins the middles of two sides.
        let on_curve = from_middle.clamp(-0.5, 0.5);
        let (sin, cos) = ((on_curve + 0.5) * FRAC_PI_2).sin_cos();
        let along_entry = moved(middle, entry, (sin - 1.0) / 2.0);
        let at = moved(along_entry, exit, (1.0 - cos) / 2.0);
        let (entry_x, entry_y) = entry;
        let heading = moved((entry_x * cos, entry_y * cos), exit, sin);
        Pose { at, heading }.ahead(from_middle - on_curve)
    }

    pub fn is_curved(&self, cell: usize) -> bool {
        self.bends[cell].entry != self.bends[cell].exit
    }

    /// A number below [`Self::SHAPES`] that is the same for cells of the same shape.
    pub fn shape(&self, cell: usize) -> usize {
        let Bend { entry, exit, .. } = self.bends[cell];
        entry as usize * 4 + exit as usize
    }

    pub fn jumps_before(&self, cell: usize) -> bool {
        cell > 0 && self.jumps_after(cell - 1)
    }

    pub fn jumps_after(&self, cell: usize) -> bool {
        let [from, to, ..] = self.bends[cell..] else { return false };
        !is_plain_step(from.at, from.exit, to.at)
    }

    /// Where else a point appears, if its cell is next to a jump.
    pub fn echoes_across_jumps(&self, distance: f32) -> Vec<Echo> {
        let echo_in = |other: usize| Echo {
            pose: self.pose_in(other, distance),
            depth: (distance - other as f32).abs() - 0.5,
        };
        let cell = self.cell_at(distance);
        let mut echoes = Vec::new();
        if self.jumps_before(cell) {
            echoes.push(echo_in(cell - 1));
        }
        if self.jumps_after(cell) {
            echoes.push(echo_in(cell + 1));
        }
        echoes
    }
}
