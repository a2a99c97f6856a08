//! Drawing a board from nothing.

use super::{
    Boards, Feature,
    draft::{Draft, Thing, any_cell},
};
use crate::{
    Direction, Edges, Growth, Pos, Rules, Setup, Start,
    setup::Validator,
    testing::{dice::Dice, verdict::ensure},
};
use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::RangeInclusive;

impl Boards {
    /// One try at a board. It gives the reason if what it drew did not fit.
    pub(super) fn draw_board(&self, dice: &mut Dice<'_>) -> Result<Setup, String> {
        let mut board = Setup::new(draw_side(&self.widths, dice), draw_side(&self.heights, dice));
        if self.has(Feature::Wrap) && dice.one_in(2) {
            board = board.edges(Edges::Wrap);
        }
        board = self.with_counters(self.with_settings(board), dice);
        if self.has(Feature::Portals) {
            for _ in 0..dice.below(3) {
                board = with_portals(board, dice);
            }
        }

        let mut draft = Draft::new(board, self).map_err(|error| error.to_string())?;
        // The larger of two draws, since more can happen between more snakes.
        for _ in 0..dice.count(&self.snakes).max(dice.count(&self.snakes)) {
            self.lay_snake(&mut draft, dice)?;
        }
        let free_cells = draft.topology.area() as usize - draft.full.len();
        for ordered in &self.pieces {
            let Some(count) = &ordered.count else { continue };
            for laid in 0..dice.count(count) {
                if !draft.scatter(Thing::Piece(ordered.piece), dice) {
                    ensure!(count.contains(&laid), "there was no room for {:?}", ordered.piece);
                    break;
                }
            }
        }

        let things = self.things(&draft.setup.rules);
        let weights = draw_weights(&things, dice);
        if !things.is_empty() {
            for _ in 0..(free_cells * dice.count(&self.density)).div_ceil(100) {
                draft.scatter(things[dice.weighted(&weights)], dice);
            }
        }
        Ok(draft.setup)
    }

    /// What may be laid in any number.
    pub(super) fn things(&self, rules: &Rules) -> Vec<Thing> {
        let uncounted = self.pieces.iter().filter(|ordered| ordered.count.is_none());
        let mut things = Vec::from_iter(uncounted.map(|ordered| Thing::Piece(ordered.piece)));
        if self.has(Feature::Walls) {
            things.push(Thing::Wall);
        }
        if self.has(Feature::Food) {
            things.push(Thing::Food);
        }
        if self.has(Feature::Hazards) && rules.health.is_some() {
            things.push(Thing::Hazard);
        }
        things
    }

    pub(super) fn with_counters(&self, mut board: Setup, dice: &mut Dice<'_>) -> Setup {
        for ordered in &self.counters {
            let values = &ordered.values;
            let any = dice.among(values);
            let value = dice.pick(&[*values.start(), *values.end(), any, any, any, any]);
            board = board.counter(ordered.counter, value);
        }
        board
    }

    fn lay_snake(&self, draft: &mut Draft, dice: &mut Dice<'_>) -> Result<(), String> {
        const TRIES: usize = 20;
        for _ in 0..TRIES {
            let head = draft.cell_for_a_head(dice);
            let facing = dice.pick(&Direction::ALL);
            let cells = dice.count(&self.lengths);
            let body = draw_body(draft, head, facing, cells, dice);
            if self.lengths.contains(&body.len()) {
                draft.full.extend(&body);
                let start = with_history(Start::body(body, facing), &draft.setup.rules, dice);
                draft.setup.snakes.push(start);
                return Ok(());
            }
        }
        Err(alloc::format!("there was no room for a snake of {:?} cells", self.lengths))
    }
}

/// The longer of two draws, since little can happen on the very smallest boards.
fn draw_side(sides: &RangeInclusive<i32>, dice: &mut Dice<'_>) -> i32 {
    dice.among(sides).max(dice.among(sides))
}

/// Each board has a mix of its own, so that some are full of one thing and some nearly lack it.
fn draw_weights(things: &[Thing], dice: &mut Dice<'_>) -> Vec<usize> {
    let weight = |thing: &Thing| {
        let share = dice.pick(&[1, 4, 4, 10]);
        if matches!(thing, Thing::Piece(_)) { 2 * share } else { share }
    };
    things.iter().map(weight).collect()
}

/// Adds a pair of portals, unless the cells that it draws cannot have one.
fn with_portals(board: Setup, dice: &mut Dice<'_>) -> Setup {
    let with_pair = board.clone().portals(any_cell(&board, dice), any_cell(&board, dice));
    if Validator::topology_of(&with_pair).is_ok() { with_pair } else { board }
}

/// A body of up to `cells` cells. It is shorter if it runs out of room.
fn draw_body(
    draft: &Draft,
    head: Pos,
    facing: Direction,
    cells: usize,
    dice: &mut Dice<'_>,
) -> Vec<Pos> {
    let mut body = Vec::new();
    let mut choices = vec![head];
    while body.len() < cells {
        choices.retain(|&at| draft.is_empty(at) && !body.contains(&at));
        if choices.is_empty() {
            break;
        }
        let at = dice.pick(&choices);
        let ways = if body.is_empty() { &[facing.opposite()][..] } else { &Direction::ALL };
        choices = ways.iter().map(|&way| draft.topology.step(at, way)).collect();
        body.push(at);
    }
    body
}

/// Gives a snake the hunger, the growth to come and the score that play under these rules could.
fn with_history(mut start: Start, rules: &Rules, dice: &mut Dice<'_>) -> Start {
    if let Some(full) = rules.health {
        start = start.health(dice.pick(&[1, 2, 4, full, full, full]).min(full));
    }
    let paid_at_once = u32::from(rules.growth == Growth::AtOnce);
    let most_growth = rules.food_kinds.iter().map(|kind| kind.growth).max().unwrap_or(0);
    if most_growth > paid_at_once && dice.one_in(3) {
        start = start.owed(dice.pick(&[1, most_growth - paid_at_once]));
    }
    if let Some(goal @ 1..) = rules.goal
        && dice.one_in(3)
    {
        start = start.score(goal - 1);
    }
    start
}
