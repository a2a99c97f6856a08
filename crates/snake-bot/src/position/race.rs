//! One snake's race against all the others for the board, in which tails make way as time passes.
//!
//! It is a Voronoi partition between two *sides*: the snake, and its rivals together.

use super::bitboard::{Colour, Flood, Ground, Shape, Word, with_ground};
use super::grid::Tile;
use super::limits::MAX_SNAKES;
use super::state::Position;
use super::tail::Tail;
use std::cmp::Ordering;

// The indexes of the two sides.
const OURS: usize = 0;
const THEIRS: usize = 1;

/// What one side reaches first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Share {
    pub cells: u32,
    /// Those of the cells that have a hazard.
    pub hazards: u32,
    /// Those that a body has yet to leave.
    pub covered: u32,
    pub foods: u32,
    /// The steps to the nearest food that it gets to no later than the other side.
    pub food_steps: Option<u32>,
}

pub(crate) struct RaceResult {
    pub ours: Share,
    pub theirs: Share,
    /// What the race takes from the search's budget of work. Changing it changes how far the hard
    /// opponent looks, and so its moves.
    pub work: u64,
}

/// A race under way.
struct Race<W, const WORDS: usize> {
    flood: Flood<W, WORDS, 2>,
    /// The colour of the cells that the sides spread from.
    colour: Colour,
    /// For each side, every bit if it loses ties, and otherwise none.
    loses_ties: [W; 2],
    open: [W; WORDS],
    foods: [W; WORDS],
    /// For each word, how far each side has got. Tied cells count for both.
    reached: [[W; 2]; WORDS],
    food_steps: [Option<u32>; 2],
    ticks: u32,
}

impl<const CELLS: usize> Position<'_, CELLS> {
    /// Races snake `me` against its rivals. `ties` is how `me` fares in a cell that both reach at once.
    #[inline]
    pub(crate) fn race(&self, me: usize, ties: Ordering) -> RaceResult {
        with_ground!(&self.board.ground, |ground| self.race_on(ground, me, ties))
    }

    #[inline(never)]
    fn race_on<S: Shape<WORDS>, const WORDS: usize>(
        &self,
        ground: &Ground<S, WORDS>,
        me: usize,
        ties: Ordering,
    ) -> RaceResult {
        let colour_of = |head| ground.shape.colour(ground.spot::<CELLS>(head));
        let open = ground.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(&self.grid);
        let mut race = Race::new(open, colour_of(self.snakes[me].head), ties);
        for &cell in &self.board.foods {
            if self.grid[cell] == Tile::FOOD {
                let spot = ground.spot::<CELLS>(cell);
                race.foods[spot.word::<WORDS>()].insert(spot.bit);
            }
        }
        let mut tails = [Tail::default(); MAX_SNAKES];
        let mut living = 0;
        for (index, snake) in self.snakes().iter().enumerate() {
            if !snake.is_alive() {
                continue;
            }
            let side = if index == me { OURS } else { THEIRS };
            race.flood.start(side, ground.spot::<CELLS>(snake.head));
            if colour_of(snake.head) != race.colour {
                race.colour = Colour::Mixed;
            }
            tails[living] = Tail::of(snake, self.board.layout);
            living += 1;
        }

        self.run(ground, &mut race, &mut tails[..living]);

        let [ours, theirs] = race.shares(ground);
        // A tick costs more with every four rows, and setting up counts as four ticks.
        let work = (race.ticks + 4) * (self.board.layout.height.div_ceil(4) as u32 + 3) / 3;
        RaceResult { ours, theirs, work: work.into() }
    }

    /// Plays ticks until neither side can go further.
    #[inline(always)]
    fn run<S: Shape<WORDS>, const WORDS: usize>(
        &self,
        ground: &Ground<S, WORDS>,
        race: &mut Race<S::Word, WORDS>,
        tails: &mut [Tail],
    ) {
        loop {
            race.ticks += 1;
            for tail in &mut *tails {
                if tail.moves_on(race.ticks) {
                    let spot = ground.spot::<CELLS>(tail.cell);
                    if !spot.is_deadly {
                        race.flood.open(spot);
                    }
                    let onward = self.grid[tail.cell].toward_head();
                    tail.cell = self.board.exits.get::<CELLS>(tail.cell, onward).to;
                }
            }
            race.advance(&ground.shape);
            if !race.flood.has_advanced() {
                return;
            }
            race.note_first_foods(ground.shape.words());
        }
    }
}

impl<W: Word, const WORDS: usize> Race<W, WORDS> {
    /// A race that has no heads and no foods yet.
    #[inline(always)]
    fn new(open: [W; WORDS], colour: Colour, ties: Ordering) -> Self {
        Self {
            flood: Flood::new(&open),
            colour,
            loses_ties: [W::all_if(ties.is_le()), W::all_if(ties.is_ge())],
            open,
            foods: [W::EMPTY; WORDS],
            reached: [[W::EMPTY; 2]; WORDS],
            food_steps: [None; 2],
            ticks: 0,
        }
    }

    /// Has both sides take a step. Inside a loop, the compiler would not vectorise it.
    #[inline(never)]
    fn advance(&mut self, shape: &impl Shape<WORDS, Word = W>) {
        self.colour = self.colour.after_a_step();
        // Only the newest cells spread, since a snake cannot wait for a tail to pass.
        self.flood.advance(shape, self.colour, |word, side, _, new| {
            self.reached[word][side] = self.reached[word][side] | new;
            new
        });
    }

    /// Notes the tick for a side that has just reached its first food.
    #[inline(always)]
    fn note_first_foods(&mut self, words: usize) {
        for side in [OURS, THEIRS] {
            if self.food_steps[side].is_some() {
                continue;
            }
            let mut meals = W::EMPTY;
            for word in 0..words {
                meals = meals | (self.reached[word][side] & self.foods[word]);
            }
            if meals != W::EMPTY {
                self.food_steps[side] = Some(self.ticks);
            }
        }
    }

    /// For each side, the cells that it has won among those that `among` gives for each word.
    #[inline(always)]
    fn count(&self, words: usize, among: impl Fn(usize) -> W) -> [W; 2] {
        let mut counts = [W::EMPTY; 2];
        for word in 0..words {
            for side in [OURS, THEIRS] {
                let lost = self.reached[word][1 - side] & self.loses_ties[side];
                let won = self.reached[word][side] & !lost;
                counts[side] = counts[side] + (won & among(word)).count();
            }
        }
        counts
    }

    /// The compiler vectorises this well only if it is not inlined, and writes through a reference.
    #[inline(never)]
    fn count_all<S: Shape<WORDS, Word = W>>(
        &self,
        ground: &Ground<S, WORDS>,
        counts: &mut Counts<W>,
    ) {
        let words = ground.shape.words();
        counts.cells = self.count(words, |_| !W::EMPTY);
        counts.covered = self.count(words, |word| !self.open[word]);
        counts.foods = self.count(words, |word| self.foods[word]);
        if let Some(hazards) = &ground.hazards {
            counts.hazards = self.count(words, |word| hazards[word]);
        }
    }

    /// What each side has won.
    #[inline(always)]
    fn shares<S: Shape<WORDS, Word = W>>(&self, ground: &Ground<S, WORDS>) -> [Share; 2] {
        let none = [W::EMPTY; 2];
        let mut counts = Counts { cells: none, covered: none, foods: none, hazards: none };
        self.count_all(ground, &mut counts);
        let share = |side: usize| Share {
            cells: counts.cells[side].total(),
            hazards: counts.hazards[side].total(),
            covered: counts.covered[side].total(),
            foods: counts.foods[side].total(),
            food_steps: self.food_steps[side],
        };
        [share(OURS), share(THEIRS)]
    }
}

/// The counts of a [`Share`], for both sides.
struct Counts<W> {
    cells: [W; 2],
    hazards: [W; 2],
    covered: [W; 2],
    foods: [W; 2],
}
