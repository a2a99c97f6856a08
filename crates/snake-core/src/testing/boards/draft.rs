//! A board that is being filled, and knows where there is room.

use super::{Boards, Feature};
use crate::{
    Direction, Piece, Pos, Setup, SetupError, board::Topology, setup::Validator,
    testing::dice::Dice,
};
use alloc::{collections::BTreeSet, vec::Vec};

/// Something that takes one cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Thing {
    Wall,
    Food,
    Hazard,
    Piece(Piece),
}

pub(super) struct Draft {
    pub setup: Setup,
    pub topology: Topology,
    /// The cells that hold something, not counting flat pieces and hazards.
    pub full: BTreeSet<Pos>,
    flat: BTreeSet<Pos>,
    may_cover: bool,
}

impl Draft {
    /// Goes on from a setup whose snakes list all their cells.
    pub fn new(setup: Setup, order: &Boards) -> Result<Self, SetupError> {
        let topology = Validator::topology_of(&setup)?;
        let mut full = BTreeSet::from_iter(setup.walls.iter().copied());
        full.extend(topology.portals.iter().map(|portal| portal.at));
        full.extend(setup.foods.iter().map(|food| food.at));
        full.extend(setup.snakes.iter().flat_map(|start| start.stated_body()));
        let mut flat = BTreeSet::new();
        for placed in &setup.pieces {
            let cells = if placed.piece.is_solid() { &mut full } else { &mut flat };
            cells.insert(placed.at);
        }
        Ok(Self { setup, topology, full, flat, may_cover: order.has(Feature::CoveredPieces) })
    }

    pub fn is_empty(&self, at: Pos) -> bool {
        self.topology.contains(at) && !self.full.contains(&at)
    }

    pub fn has_room_for(&self, thing: Thing, at: Pos) -> bool {
        let is_bare = self.is_empty(at) && !self.flat.contains(&at);
        let is_floor = || !self.setup.walls.contains(&at) && self.topology.portal(at).is_none();
        match thing {
            Thing::Hazard => is_floor() && self.setup.hazards.iter().all(|other| other.at != at),
            _ if is_bare => true,
            _ if !self.may_cover => false,
            Thing::Wall => false,
            Thing::Piece(piece) if !piece.is_solid() => !self.flat.contains(&at) && is_floor(),
            Thing::Piece(_) | Thing::Food => self.is_empty(at),
        }
    }

    /// Puts a thing on a cell that has room for it.
    pub fn put(&mut self, thing: Thing, at: Pos, dice: &mut Dice<'_>) {
        let setup = core::mem::replace(&mut self.setup, Setup::new(0, 0));
        self.setup = match thing {
            Thing::Wall => setup.walls([at]),
            Thing::Piece(piece) => setup.piece(at, piece),
            Thing::Food => with_food(setup, at, dice),
            Thing::Hazard => {
                let full_health = setup.rules.health.unwrap_or(1);
                setup.hazard(at, dice.pick(&[1, 2, full_health.div_ceil(2), full_health]))
            }
        };
        let cells = match thing {
            Thing::Hazard => return,
            Thing::Piece(piece) if !piece.is_solid() => &mut self.flat,
            _ => &mut self.full,
        };
        cells.insert(at);
    }

    /// Puts a thing where it is likely to matter, and says whether any cell had room.
    pub fn scatter(&mut self, thing: Thing, dice: &mut Dice<'_>) -> bool {
        const LIKELY_TRIES: u32 = 4;
        // On a large board the likely cells soon fill, and a guess is quicker than a list of the rest.
        let guesses = self.topology.area() / 64;
        for tried in 0..LIKELY_TRIES + guesses {
            let at = if tried < LIKELY_TRIES {
                self.likely_cell(dice)
            } else {
                any_cell(&self.setup, dice)
            };
            if self.has_room_for(thing, at) {
                self.put(thing, at, dice);
                return true;
            }
        }
        let with_room = self.topology.positions().filter(|&at| self.has_room_for(thing, at));
        let with_room = Vec::from_iter(with_room);
        if with_room.is_empty() {
            return false;
        }
        self.put(thing, dice.pick(&with_room), dice);
        true
    }

    /// A cell a few steps from a head, or one on or beside a piece, or any.
    pub fn likely_cell(&self, dice: &mut Dice<'_>) -> Pos {
        let Setup { snakes, pieces, .. } = &self.setup;
        let heads = Vec::from_iter(snakes.iter().flat_map(|start| start.stated_body().first()));
        match dice.below(5) {
            0 | 1 if !heads.is_empty() => {
                let head = *dice.pick(&heads);
                let steps = dice.count(&(1..=3));
                self.stroll(head, steps, dice)
            }
            2 if !pieces.is_empty() => {
                let piece = pieces[dice.below(pieces.len())].at;
                let steps = dice.pick(&[0, 1, 1]);
                self.stroll(piece, steps, dice)
            }
            _ => any_cell(&self.setup, dice),
        }
    }

    /// Mostly a cell that is a step or two from another snake, if there is one.
    pub fn cell_for_a_head(&self, dice: &mut Dice<'_>) -> Pos {
        let snakes = &self.setup.snakes;
        if snakes.is_empty() || dice.one_in(5) {
            return any_cell(&self.setup, dice);
        }
        let body = snakes[dice.below(snakes.len())].stated_body();
        let near = if dice.one_in(2) { body[0] } else { dice.pick(body) };
        let steps = dice.count(&(1..=2));
        self.stroll(near, steps, dice)
    }

    /// Takes some steps, mostly in a straight line, and stays on the board.
    fn stroll(&self, from: Pos, steps: usize, dice: &mut Dice<'_>) -> Pos {
        let mut at = from;
        let mut way = dice.pick(&Direction::ALL);
        for _ in 0..steps {
            let next = self.topology.step(at, way);
            if self.topology.contains(next) {
                at = next;
            }
            if dice.one_in(3) {
                way = dice.pick(&Direction::ALL);
            }
        }
        at
    }
}

pub(super) fn any_cell(setup: &Setup, dice: &mut Dice<'_>) -> Pos {
    Pos::new(dice.among(&(0..=setup.width - 1)), dice.among(&(0..=setup.height - 1)))
}

/// A food of a kind that expires is close to doing so as often as not.
fn with_food(setup: Setup, at: Pos, dice: &mut Dice<'_>) -> Setup {
    let kind = dice.below(setup.rules.food_kinds.len());
    match setup.rules.food_kinds[kind].lifetime {
        Some(lifetime) => setup.expiring_food(at, kind, dice.pick(&[1, 3, lifetime]).min(lifetime)),
        None => setup.food(at, kind),
    }
}
