//! What one pass of a search tells the next: a transposition table, and the history heuristic.

use snake_core::{Direction, Pos};

const NODES_AN_ENTRY: u64 = 4;
const MOST_ENTRIES: u64 = 1 << 18;
/// Cells this many columns or rows apart share their history.
const HISTORY_SIDE: usize = 32;

/// The memory that searches reuse.
#[derive(Default)]
pub(crate) struct Tables {
    pub(super) transpositions: TranspositionTable,
    pub(super) our_history: History,
    pub(super) rivals_history: History,
}

impl Tables {
    /// Forgets everything, and makes room for a search of so many nodes.
    pub(super) fn reset(&mut self, nodes: u64) {
        self.transpositions.reset(nodes);
        self.our_history.reset();
        self.rivals_history.reset();
    }
}

/// One rival's move, while the others make their usual ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reply {
    rival: u8,
    pub turn: Direction,
}

impl Reply {
    /// A game has at most 255 snakes.
    #[inline]
    pub fn new(rival: usize, turn: Direction) -> Self {
        Self { rival: rival as u8, turn }
    }

    #[inline]
    pub fn rival(self) -> usize {
        self.rival.into()
    }

    /// Packs it into a byte that is never 0: a set bit, five bits of the rival's index and two of
    /// its move. Rival 3 going down is `0b1_00011_10`.
    ///
    /// The byte only orders replies, so it does no harm that snakes 32 apart share one.
    #[inline]
    fn packed(self) -> u8 {
        0b1000_0000 | ((self.rival % 32) << 2) | self.turn as u8
    }

    #[inline]
    fn unpack(byte: u8) -> Option<Self> {
        let turn = Direction::ALL[usize::from(byte % 4)];
        (byte != 0).then_some(Self { rival: (byte >> 2) % 32, turn })
    }
}

/// How an entry's value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

/// What is known of one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The low half of the key. The high half chose the slot.
    check: u32,
    pub value: i32,
    /// For each move of ours, the worst reply, packed.
    worst_replies: [u8; 4],
    pub bound: Bound,
    /// The ticks that it was searched to, which is 0 in a blank entry.
    pub depth: u8,
    pub best: Option<Direction>,
    /// Which search it belongs to.
    generation: u8,
}

const _: () = assert!(size_of::<Entry>() == 16);

impl Entry {
    #[inline]
    pub fn worst(&self, ours: Direction) -> Option<Reply> {
        Reply::unpack(self.worst_replies[ours as usize])
    }

    #[inline]
    pub fn set_worst(&mut self, ours: Direction, reply: Reply) {
        self.worst_replies[ours as usize] = reply.packed();
    }
}

#[derive(Default)]
pub(super) struct TranspositionTable {
    entries: Vec<Entry>,
    /// Only entries of this generation count, so that a reset need not clear them.
    generation: u8,
}

impl TranspositionTable {
    fn reset(&mut self, nodes: u64) {
        let size = (nodes / NODES_AN_ENTRY).clamp(1, MOST_ENTRIES) as usize;
        if self.entries.len() != size || self.generation == u8::MAX {
            self.entries = vec![Entry::default(); size];
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// Takes the key's high half as a fraction of the table, which is quicker than a remainder.
    /// So a high half of `0x4000_0000` is a quarter of the way in.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let high_half = key >> 32;
        ((high_half * self.entries.len() as u64) >> 32) as usize
    }

    /// The entry for a position, which is blank if it is not known.
    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        let entry = self.entries[self.slot(key)];
        let check = key as u32;
        if entry.generation == self.generation && entry.check == check {
            entry
        } else {
            Entry { check, generation: self.generation, ..Entry::default() }
        }
    }

    /// Stores an entry, unless its slot holds a deeper search of another position.
    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        let old = &mut self.entries[slot];
        let is_stale = old.generation != entry.generation;
        if is_stale || old.check == entry.check || old.depth <= entry.depth {
            *old = entry;
        }
    }
}

/// How often each move from each cell has been the best, with deep searches counting for more.
#[derive(Default)]
pub(super) struct History(Vec<[u32; 4]>);

impl History {
    fn reset(&mut self) {
        self.0.clear();
        self.0.resize(HISTORY_SIDE * HISTORY_SIDE, [0; 4]);
    }

    #[inline]
    fn slot(from: Pos) -> usize {
        let column = from.x as usize % HISTORY_SIDE;
        let row = from.y as usize % HISTORY_SIDE;
        row * HISTORY_SIDE + column
    }

    #[inline]
    pub fn score(&self, from: Pos, turn: Direction) -> u32 {
        self.0[Self::slot(from)][turn as usize]
    }

    #[inline]
    pub fn credit(&mut self, from: Pos, turn: Direction, depth: u32) {
        let score = &mut self.0[Self::slot(from)][turn as usize];
        *score = score.saturating_add(depth * depth);
    }
}
