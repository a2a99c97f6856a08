//! What one pass of a search tells the next: a transposition table, and which moves have paid.

use snake_core::{Direction, Pos};

const MOST_ENTRIES: u64 = 1 << 18;
/// Cells this far apart share their history.
const TILE: usize = 32;

/// One rival's move, while the others make their usual ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reply {
    pub rival: u8,
    pub turn: Direction,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The half of the key that the index leaves out.
    check: u32,
    pub value: i32,
    /// By our move: the worst reply, packed.
    replies: [u8; 4],
    pub bound: Bound,
    /// 0 until it has been searched.
    pub depth: u8,
    pub best: Option<Direction>,
    /// Which search it belongs to.
    round: u8,
}

const _: () = assert!(size_of::<Entry>() == 16);

impl Entry {
    /// It only orders the replies, so snakes 32 apart may share a number.
    fn pack(reply: Reply) -> u8 {
        0x80 | (reply.rival % 32) << 2 | reply.turn as u8
    }

    pub fn was_worst(&self, ours: Direction, reply: Reply) -> bool {
        self.replies[ours as usize] == Self::pack(reply)
    }

    pub fn set_worst(&mut self, ours: Direction, reply: Reply) {
        self.replies[ours as usize] = Self::pack(reply);
    }
}

#[derive(Default)]
pub(crate) struct Memory {
    table: Vec<Entry>,
    round: u8,
    /// By cell, for us and for the rivals: how often each move from it was best.
    history: Vec<[[u32; 4]; 2]>,
}

impl Memory {
    /// Forgets everything, and makes room for a search of so many nodes.
    pub(super) fn reset(&mut self, nodes: u64) {
        let entries = (nodes / 4).clamp(1, MOST_ENTRIES) as usize;
        if self.table.len() != entries || self.round == u8::MAX {
            (self.table, self.round) = (vec![Entry::default(); entries], 0);
        }
        self.round += 1;
        self.history.clear();
        self.history.resize(TILE * TILE, [[0; 4]; 2]);
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.table.len() as u64) >> 32) as usize
    }

    /// The entry for a position, which is blank if it is not known.
    pub(super) fn get(&self, key: u64) -> Entry {
        let (entry, check) = (self.table[self.index(key)], key as u32);
        let is_known = entry.round == self.round && entry.check == check;
        if is_known { entry } else { Entry { check, round: self.round, ..Entry::default() } }
    }

    /// A deeper search of another position keeps its place.
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let old = &mut self.table[index];
        if old.round != entry.round || old.check == entry.check || old.depth <= entry.depth {
            *old = entry;
        }
    }

    pub(super) fn history(&mut self, is_rival: bool, from: Pos) -> &mut [u32; 4] {
        let cell = from.y as usize % TILE * TILE + from.x as usize % TILE;
        &mut self.history[cell][usize::from(is_rival)]
    }
}
