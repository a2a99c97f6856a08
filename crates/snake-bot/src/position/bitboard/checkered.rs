//! A bitboard for a small board with solid edges. Every step changes colour on a checkerboard, so a
//! flood's frontier is all of one colour, and fits in one word. Snakes are flooded two at a time.
//!
//! Counting through the rows, cell `2n` is bit `n` of the light word, and cell `2n + 1` is bit `n`
//! of the dark word. With rows of 5 cells, the light (L) and dark (D) bits lie like this:
//!
//! ```text
//! L0 D0 L1 D1 L2
//! D2 L3 D3 L4 D4
//! L5 D5 L6 D6 L7
//! ```
//!
//! `flood` and `count_wins` are never inlined, since the compiler vectorises them well only on
//! their own. Count the instructions after any change to them.

use super::pair::Pair;
use crate::position::grid::{BLOCK, CellId, Grid, Tile};
use crate::position::{layout::Layout, limits::MAX_SNAKES, snake::SnakeState};
use snake_core::Pos;

const LIGHT: usize = 0;
const DARK: usize = 1;

/// A set of cells, as a word for each colour.
type Cells = [u64; 2];

/// A set of cells for each of two snakes, by colour.
type CellPairs = [Pair; 2];

#[derive(Clone)]
pub(in crate::position) struct Checkered {
    ground: Cells,
    /// The cells that are not in the first column.
    has_left: CellPairs,
    /// The cells that are not in the last column.
    has_right: CellPairs,
    /// Half the length of a row, rounded down.
    half_row: u64,
}

/// Where a snake starts.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Start {
    head: Cells,
    /// Every bit if the head is on a light cell, and otherwise none.
    on_light: u64,
}

const NOWHERE: Start = Start { head: [0; 2], on_light: 0 };

/// The start of a snake whose head is on each cell.
static STARTS: [Start; BLOCK] = {
    let mut starts = [NOWHERE; BLOCK];
    let mut bit = 0;
    while bit < 64 {
        let light_cell = CellId::from_bit(bit);
        let dark_cell = CellId::from_bit(64 + bit);
        starts[light_cell.0 as usize] = Start { head: [1 << bit, 0], on_light: !0 };
        starts[dark_cell.0 as usize] = Start { head: [0, 1 << bit], on_light: 0 };
        bit += 1;
    }
    starts
};

/// What two snakes have reached so far.
struct Claims {
    reached: CellPairs,
    /// For each snake, every bit if it started on a light cell, and otherwise none.
    on_light: Pair,
}

impl Claims {
    const NONE: Self = Self { reached: [Pair::ZERO; 2], on_light: Pair::ZERO };

    /// Starts the pair's first or second snake.
    #[inline(always)]
    fn start(&mut self, side: usize, start: &Start) {
        self.reached[LIGHT].0[side] = start.head[LIGHT];
        self.reached[DARK].0[side] = start.head[DARK];
        self.on_light.0[side] = start.on_light;
    }
}

/// The set of one cell.
#[inline(always)]
fn only(cell: CellId) -> Cells {
    STARTS[cell.index::<BLOCK>()].head
}

#[inline(always)]
fn without(cells: Cells, others: Cells) -> Cells {
    [cells[LIGHT] & !others[LIGHT], cells[DARK] & !others[DARK]]
}

/// The same cells for both snakes of a pair.
#[inline(always)]
fn for_both(cells: Cells) -> CellPairs {
    [Pair::splat(cells[LIGHT]), Pair::splat(cells[DARK])]
}

impl Checkered {
    pub fn new(layout: Layout) -> Self {
        let all_but_column = |x: usize| {
            let column = (0..layout.height).map(|y| layout.cell(Pos::new(x as i32, y as i32)));
            for_both(column.map(only).fold([!0; 2], without))
        };
        Self {
            ground: [0; 2],
            has_left: all_but_column(0),
            has_right: all_but_column(layout.width - 1),
            half_row: layout.odd_width() as u64 / 2,
        }
    }

    pub fn add(&mut self, cell: CellId) {
        let added = only(cell);
        self.ground[LIGHT] |= added[LIGHT];
        self.ground[DARK] |= added[DARK];
    }

    /// For each of at most `2 * PAIRS` snakes, the open cells that it is strictly the nearest to.
    #[inline(always)]
    pub fn territories<const PAIRS: usize, const CELLS: usize>(
        &self,
        grid: &Grid<CELLS>,
        snakes: &[SnakeState],
    ) -> [u32; MAX_SNAKES] {
        let open = self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(grid);
        let mut claims = [Claims::NONE; PAIRS];
        for (index, snake) in snakes.iter().enumerate() {
            let start =
                if snake.is_alive() { &STARTS[snake.head.index::<BLOCK>()] } else { &NOWHERE };
            claims[index / 2].start(index % 2, start);
        }
        self.flood(&mut claims, &for_both(open));
        let mut wins = [[0; 2]; PAIRS];
        count_wins(&claims, &mut wins);
        let mut counts = [0; MAX_SNAKES];
        for (count, &cells) in counts.iter_mut().zip(wins.as_flattened()) {
            // A living snake has won its own head.
            *count = (cells as u32).saturating_sub(1);
        }
        counts
    }

    /// The steps from `head` to the nearest food, through open cells.
    pub fn food_distance<const CELLS: usize>(
        &self,
        grid: &Grid<CELLS>,
        head: CellId,
    ) -> Option<u32> {
        let foods = self.cells_with::<{ Tile::FOOD_FLAG }, CELLS>(grid);
        let mut unreached = for_both(self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(grid));
        let mut claims = [Claims::NONE];
        claims[0].start(0, &STARTS[head.index::<BLOCK>()]);
        // A head on a light cell makes its first step in the second half of the loop.
        let starts_on_dark = only(head)[DARK] != 0;
        let mut distance = if starts_on_dark { 1 } else { 0 };
        loop {
            self.advance::<LIGHT, 1>(&mut claims, &mut unreached);
            if claims[0].reached[LIGHT].0[0] & foods[LIGHT] != 0 {
                return Some(distance);
            }
            let took_any = self.advance::<DARK, 1>(&mut claims, &mut unreached);
            if !took_any {
                return None;
            }
            if claims[0].reached[DARK].0[0] & foods[DARK] != 0 {
                return Some(distance + 1);
            }
            distance += 2;
        }
    }

    /// The cells of the ground whose tiles have `FLAG`.
    #[inline(always)]
    fn cells_with<const FLAG: u8, const CELLS: usize>(&self, grid: &Grid<CELLS>) -> Cells {
        let cells = grid.pack::<FLAG>(1).next().unwrap_or_default();
        [cells[LIGHT] & self.ground[LIGHT], cells[DARK] & self.ground[DARK]]
    }

    /// Floods `open` from every start.
    ///
    /// Snakes on dark cells start a step early, so that all frontiers have one colour. A snake on
    /// a light cell that then ties with one of them is in truth a step nearer.
    #[inline(never)]
    fn flood<const PAIRS: usize>(&self, claims: &mut [Claims; PAIRS], open: &CellPairs) {
        let mut unreached = *open;
        loop {
            self.advance::<LIGHT, PAIRS>(claims, &mut unreached);
            let took_any = self.advance::<DARK, PAIRS>(claims, &mut unreached);
            if !took_any {
                return;
            }
        }
    }

    /// Has each snake take the cells of colour `TO` beside its own, and says whether any did.
    #[inline(always)]
    fn advance<const TO: usize, const PAIRS: usize>(
        &self,
        claims: &mut [Claims; PAIRS],
        unreached: &mut CellPairs,
    ) -> bool {
        let mut taken = Pair::ZERO;
        for Claims { reached, .. } in claims {
            let new = self.spread::<TO>(reached[1 - TO]) & unreached[TO];
            reached[TO] = reached[TO] | new;
            taken = taken | new;
        }
        // What either snake of a pair took is lost to both. Keeping `unreached` as one word would
        // say that more simply, but the compiler would then not vectorise the loop.
        unreached[TO] = (unreached[TO] ^ taken) & !taken.swapped();
        taken != Pair::ZERO
    }

    /// The cells of colour `TO` that are beside any of `from`, and perhaps bits off the board.
    ///
    /// In the picture above, half a row is 2. Left of L3 is D2 (a shift down by 1), and right of it
    /// is D3 (no shift). Above it is D0 (down by 2 + 1), and below it is D5 (up by 2).
    #[inline(always)]
    fn spread<const TO: usize>(&self, from: Pair) -> Pair {
        let going_left = from & self.has_left[1 - TO];
        let going_right = from & self.has_right[1 - TO];
        let one = Pair::splat(1);
        // The remainder changes nothing, and tells the compiler that the shifts are in range.
        let half = Pair::splat(self.half_row % 32);
        match TO {
            DARK => (going_left >> one) | going_right | (from >> (half + one)) | (from << half),
            _ => going_left | (going_right << one) | (from >> half) | (from << (half + one)),
        }
    }
}

/// Counts the cells that each snake reached, but for the ties that it does not win.
#[inline(never)]
fn count_wins<const PAIRS: usize>(claims: &[Claims; PAIRS], wins: &mut [[u64; 2]; PAIRS]) {
    let mut counts = [Pair::ZERO; PAIRS];
    for colour in [LIGHT, DARK] {
        let tied = ties(claims, |pair| pair.reached[colour]);
        let tied_by_light = ties(claims, |pair| pair.reached[colour] & pair.on_light);
        for (count, pair) in counts.iter_mut().zip(claims) {
            // A snake that started on a dark cell loses every tie. One that started on a light cell
            // loses only those with its own kind.
            let lost = (tied & !pair.on_light) | tied_by_light;
            *count = *count + (pair.reached[colour] & !lost).count_ones();
        }
    }
    for (wins, count) in wins.iter_mut().zip(counts) {
        *wins = count.0;
    }
}

/// The cells on which a snake would be tied, if it has them too.
///
/// The first word serves the first snake of every pair. It has the `cells` that two first snakes
/// have, and those that any second snake has. The second word is the other way round.
#[inline(always)]
fn ties(claims: &[Claims], cells: impl Fn(&Claims) -> Pair) -> Pair {
    let mut once = Pair::ZERO;
    let mut twice = Pair::ZERO;
    for pair in claims {
        twice = twice | (once & cells(pair));
        once = once | cells(pair);
    }
    twice | once.swapped()
}
