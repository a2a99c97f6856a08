//! Changing a few cells of a level.

use super::{
    Boards, Feature,
    cuts::clear_cell,
    draft::{Draft, Thing, any_cell},
    order::count,
};
use crate::{Game, Setup, SetupError, testing::dice::Dice};
use alloc::{vec, vec::Vec};

impl Boards {
    /// The level, and then the level after each of up to `changes` changes.
    pub(super) fn vary(
        &self,
        level: Setup,
        changes: usize,
        dice: &mut Dice<'_>,
    ) -> Result<Vec<Setup>, SetupError> {
        let level = self.with_counters(self.with_settings(level), dice);
        // Starting a game settles where random starts and trailing bodies lie.
        let mut setup = Game::new(&level, dice.below(1000) as u64)?.to_setup();
        let things = self.things_around(&setup);
        let mut versions = vec![setup.clone()];
        let area = (setup.width * setup.height) as usize;
        for _ in 0..dice.count(&(0..=changes.min(area))) {
            let changed = self.change_a_cell(&setup, &things, dice)?;
            if self.keeps_counts(&setup, &changed) {
                setup = changed;
                versions.push(setup.clone());
            }
        }
        Ok(versions)
    }

    fn things_around(&self, level: &Setup) -> Vec<Thing> {
        let mut things = self.things(&level.rules);
        let own = level.pieces.iter().map(|placed| placed.piece);
        for piece in own.chain(self.pieces.iter().map(|ordered| ordered.piece)) {
            if !things.contains(&Thing::Piece(piece)) {
                things.push(Thing::Piece(piece));
            }
        }
        things
    }

    fn change_a_cell(
        &self,
        setup: &Setup,
        things: &[Thing],
        dice: &mut Dice<'_>,
    ) -> Result<Setup, SetupError> {
        let at = Draft::new(setup.clone(), self)?.likely_cell(dice);
        let mut cleared = setup.clone();
        clear_cell(&mut cleared, at);
        if self.has(Feature::Portals) && dice.one_in(things.len() + 1) {
            let with_pair = cleared.clone().portals(at, any_cell(setup, dice));
            return Ok(if with_pair.check().is_ok() { with_pair } else { cleared });
        }
        // One more choice than there are things, which leaves the cell clear.
        let Some(&thing) = things.get(dice.below(things.len() + 1)) else { return Ok(cleared) };
        let mut draft = Draft::new(cleared, self)?;
        if draft.has_room_for(thing, at) {
            draft.put(thing, at, dice);
        }
        Ok(draft.setup)
    }

    /// Whether a change leaves each counted piece as it was, or within its count.
    fn keeps_counts(&self, from: &Setup, to: &Setup) -> bool {
        self.pieces.iter().all(|ordered| {
            let now = count(to, ordered.piece);
            let is_within = ordered.count.as_ref().is_none_or(|wanted| wanted.contains(&now));
            is_within || now == count(from, ordered.piece)
        })
    }
}
