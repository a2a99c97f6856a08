use super::cursor::Cursor;
use crate::Game;
use alloc::vec::Vec;

/// Copies of a recorded game at even distances, so that a rewind plays on from the nearest.
#[derive(Clone, Debug)]
pub(super) struct Bookmarks<R>(Vec<Cursor<R>>);

impl<R: Clone> Bookmarks<R> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Keeps a copy of `cursor` if the last is far enough behind. Call it before each turn.
    #[inline]
    pub fn offer(&mut self, cursor: &Cursor<R>) {
        let last = self.0.last().map_or(0, |last| last.place.changes());
        let distance = cursor.place.changes() - last;
        if distance >= LEAST_SPACING && distance >= size_in_cells(&cursor.game) {
            self.0.push(cursor.clone());
        }
    }

    /// Drops the copies from after this many turns, and gives the last one that is left. Playing on
    /// from it begins by finishing its turn, which may have gained edits since it was taken.
    pub fn rewind(&mut self, turns: u64) -> Option<Cursor<R>> {
        self.0.truncate(self.0.partition_point(|cursor| cursor.place.turns <= turns));
        self.0.last().cloned()
    }
}

/// The fewest ticks and edits between two bookmarks.
const LEAST_SPACING: u64 = 1024;

/// About the memory that a copy takes, in cells of two bytes. Bookmarks are at least this far apart,
/// so on any board they cost a few bytes a tick.
fn size_in_cells<R>(game: &Game<R>) -> u64 {
    const CELLS_AN_ITEM: usize = 16;
    let world = &game.state.world;
    let items = world.foods.unordered().len() + game.pieces().len() + game.counters().len();
    u64::from(world.config.topology.area()) + (CELLS_AN_ITEM * items) as u64
}
