//! The ways to make a board simpler. Each takes something away, so shrinking always ends.

use super::Boards;
use crate::{
    Counter, Edges, Piece, Pos, Setup, Start,
    setup::{Placement, Validator},
};
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug)]
pub(in crate::testing) enum Cut {
    Column(i32),
    Row(i32),
    Snake(usize),
    AllWalls,
    AllFoods,
    AllHazards,
    AllOf(Piece),
    /// All that one cell holds, but for a snake or a portal.
    Cell(Pos),
    Piece(usize),
    Portals(usize),
    Wrap,
    /// The last cell of a snake.
    Tail(usize),
    /// A snake's score, hunger and owed growth.
    History(usize),
    Tick(u64),
    Counter(Counter, i32),
}

impl Cut {
    /// Every cut that this setup offers, the largest first.
    pub fn all(setup: &Setup) -> Vec<Self> {
        let mut cuts = Vec::new();
        cuts.extend((0..setup.width).rev().map(Self::Column));
        cuts.extend((0..setup.height).rev().map(Self::Row));
        cuts.extend((0..setup.snakes.len()).rev().map(Self::Snake));
        cuts.extend([Self::AllWalls, Self::AllFoods, Self::AllHazards, Self::Wrap]);
        let mut kinds = Vec::from_iter(setup.pieces.iter().map(|placed| placed.piece));
        kinds.sort_unstable();
        kinds.dedup();
        cuts.extend(kinds.into_iter().map(Self::AllOf));
        cuts.extend((0..setup.portals.len()).map(Self::Portals));
        cuts.extend(setup.walls.iter().copied().map(Self::Cell));
        cuts.extend(setup.foods.iter().map(|food| Self::Cell(food.at)));
        cuts.extend(setup.hazards.iter().map(|hazard| Self::Cell(hazard.at)));
        cuts.extend((0..setup.pieces.len()).map(Self::Piece));
        cuts.extend((0..setup.snakes.len()).map(Self::Tail));
        cuts.extend((0..setup.snakes.len()).map(Self::History));
        cuts.extend([0, setup.tick / 2].map(Self::Tick));
        for entry in &setup.counters {
            let nearer_zero = [0, entry.value / 2, entry.value - entry.value.signum()];
            cuts.extend(nearer_zero.map(|value| Self::Counter(entry.counter, value)));
        }
        cuts
    }

    /// The simpler setup, if it differs, is valid, and is one that the order allows.
    pub fn apply(self, setup: &Setup, order: &Boards) -> Option<Setup> {
        let mut simpler = setup.clone();
        self.make(&mut simpler)?;
        mend_bodies(&mut simpler)?;
        simpler.counters.retain(|entry| entry.value != 0);
        let is_allowed = simpler != *setup && order.lets_shrink(setup, &simpler);
        (is_allowed && simpler.check().is_ok()).then_some(simpler)
    }

    fn make(self, setup: &mut Setup) -> Option<()> {
        match self {
            Self::Column(x) => {
                setup.width -= 1;
                move_cells(setup, |at| Some(Pos::new(close_gap(at.x, x)?, at.y)))?;
            }
            Self::Row(y) => {
                setup.height -= 1;
                move_cells(setup, |at| Some(Pos::new(at.x, close_gap(at.y, y)?)))?;
            }
            Self::Snake(index) => setup.snakes = without(&setup.snakes, index),
            Self::AllWalls => setup.walls.clear(),
            Self::AllFoods => setup.foods.clear(),
            Self::AllHazards => setup.hazards.clear(),
            Self::AllOf(piece) => setup.pieces.retain(|placed| placed.piece != piece),
            Self::Cell(at) => clear_cell(setup, at),
            Self::Piece(index) => setup.pieces = without(&setup.pieces, index),
            Self::Portals(index) => setup.portals = without(&setup.portals, index),
            Self::Wrap => setup.rules.edges = Edges::Solid,
            Self::Tail(index) => {
                let start = &mut setup.snakes[index];
                let (_, rest) = start.stated_body().split_last()?;
                *start = with_body(start, rest.to_vec());
            }
            Self::History(index) => {
                let start = &mut setup.snakes[index];
                *start = Start::new(start.placement.clone(), start.facing);
            }
            Self::Tick(tick) => setup.tick = tick,
            Self::Counter(counter, value) => {
                setup.counters.iter_mut().find(|entry| entry.counter == counter)?.value = value;
            }
        }
        Some(())
    }
}

/// Takes away all that a cell holds, but for a snake or a portal.
pub(super) fn clear_cell(setup: &mut Setup, at: Pos) {
    setup.walls.retain(|&wall| wall != at);
    setup.foods.retain(|food| food.at != at);
    setup.hazards.retain(|hazard| hazard.at != at);
    setup.pieces.retain(|placed| placed.at != at);
}

/// Ends each body at its first gap. It gives `None` if the board itself is not valid.
pub(in crate::testing) fn mend_bodies(setup: &mut Setup) -> Option<()> {
    let topology = Validator::topology_of(setup).ok()?;
    for start in &mut setup.snakes {
        let body = start.stated_body();
        let is_joined = |index: usize| match index {
            1 => topology.step(body[1], start.facing) == body[0],
            _ => topology.direction(body[index], body[index - 1]).is_some(),
        };
        if let Some(gap) = (1..body.len()).find(|&index| !is_joined(index)) {
            *start = with_body(start, body[..gap].to_vec());
        }
    }
    Some(())
}

/// Where a column or a row lies once another has been taken out.
fn close_gap(line: i32, removed: i32) -> Option<i32> {
    (line != removed).then_some(if line > removed { line - 1 } else { line })
}

/// Moves everything to its new cell, and drops what has none. It gives `None` if a head has none.
fn move_cells(setup: &mut Setup, new_cell: impl Fn(Pos) -> Option<Pos>) -> Option<()> {
    let relocate = |at: &mut Pos| {
        let Some(new) = new_cell(*at) else { return false };
        *at = new;
        true
    };
    setup.walls.retain_mut(relocate);
    setup.foods.retain_mut(|food| relocate(&mut food.at));
    setup.hazards.retain_mut(|hazard| relocate(&mut hazard.at));
    setup.pieces.retain_mut(|placed| relocate(&mut placed.at));
    setup.portals.retain_mut(|pair| pair.ends.iter_mut().all(relocate));
    for start in &mut setup.snakes {
        let Some(&head) = start.stated_body().first() else { continue };
        new_cell(head)?;
        let body = start.stated_body().iter().filter_map(|&at| new_cell(at)).collect();
        *start = with_body(start, body);
    }
    Some(())
}

fn with_body(start: &Start, body: Vec<Pos>) -> Start {
    Start { cells: body.len() as u32, placement: Placement::Listed(body), ..start.clone() }
}

/// The list with one item left out.
pub(in crate::testing) fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}
