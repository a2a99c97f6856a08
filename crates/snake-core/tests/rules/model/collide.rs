//! Stage 5, which is judged on the board after the move.

use super::{Model, Mover};
use snake_core::{Cause, HeadOn, Pos};

fn has_moved(index: usize, movers: &[Mover]) -> bool {
    movers.iter().any(|mover| mover.index == index)
}

impl Model {
    pub(super) fn collision(&self, me: &Mover, movers: &[Mover]) -> Option<Cause> {
        let snakes = &self.now.snakes;
        let is_fair = self.now.rules.fair_head_ons;
        let swapped = movers.iter().find(|rival| me.swaps_with(rival)).map(|rival| rival.index);
        let blocks = |index: usize| {
            // A head that enters a cell makes a head-on, and is no body.
            let first_blocking = if self.enters_a_cell(index, movers) { 1 } else { 0 };
            if swapped == Some(index) {
                !is_fair
            } else {
                snakes[index].body[first_blocking..].contains(&me.target)
            }
        };
        let loses_the_swap = swapped.is_some_and(|rival| !self.beats(me.index, rival));
        // A third head that hits the neck of the swap's loser is in no head-on.
        let is_shielded = swapped.is_some_and(|rival| snakes[rival].body.len() > 1);
        let loses_its_cell = !is_shielded && self.loses_at(me.target, me.index, movers);
        if me.reversed {
            Some(Cause::OwnBody)
        } else if blocks(me.index) {
            self.now.rules.bite_cost.is_none().then_some(Cause::OwnBody)
        } else if (0..snakes.len()).any(blocks) {
            Some(Cause::OtherBody)
        } else if loses_the_swap || loses_its_cell {
            Some(Cause::HeadOn)
        } else {
            None
        }
    }

    /// The held snakes that lose a head-on on their own cell.
    pub(super) fn held_losers(&self, movers: &[Mover]) -> Vec<usize> {
        (0..self.now.snakes.len())
            .filter(|&index| self.enters_a_cell(index, movers) && !has_moved(index, movers))
            .filter(|&index| self.loses_at(self.now.snakes[index].body[0], index, movers))
            .collect()
    }

    /// Under `fair_head_ons`, a held head counts as entering its own cell.
    fn enters_a_cell(&self, index: usize, movers: &[Mover]) -> bool {
        let is_alive = self.now.snakes[index].is_alive();
        has_moved(index, movers) || (is_alive && self.now.rules.fair_head_ons)
    }

    /// Whether another head enters this cell, and is not beaten.
    fn loses_at(&self, at: Pos, me: usize, movers: &[Mover]) -> bool {
        (0..self.now.snakes.len())
            .filter(|&rival| rival != me && self.enters_a_cell(rival, movers))
            .any(|rival| self.now.snakes[rival].body[0] == at && !self.beats(me, rival))
    }

    fn beats(&self, me: usize, rival: usize) -> bool {
        let snakes = &self.now.snakes;
        self.now.rules.head_on == HeadOn::LongerWins && snakes[me].length() > snakes[rival].length()
    }
}
