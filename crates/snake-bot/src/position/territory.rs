//! Shares the open cells out among the snakes: each gets those that it is strictly the nearest to.
//!
//! Where words have colours, a step fills only the light cells or only the dark ones, and light comes
//! first. So snakes on dark cells start a step early. If one of them gets to a cell together with a
//! snake from a light cell, its path was a step longer, and the cell is the other's.

#![allow(clippy::needless_range_loop, reason = "a snake's index names it in several arrays")]

use super::bitboard::{Colour, Flood, Ground, Shape, Word};
use super::grid::Tile;
use super::snake::SnakeState;
use super::state::Position;

impl<const CELLS: usize> Position<'_, CELLS> {
    /// The cells that each of `snakes` wins.
    #[inline(always)]
    pub(super) fn territories<S: Shape<WORDS>, const WORDS: usize, const N: usize>(
        &self,
        ground: &Ground<S, WORDS>,
        snakes: &[SnakeState; N],
    ) -> [u32; N] {
        let open = ground.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(&self.grid);
        let mut flood = Flood::new(&open);
        for (index, snake) in snakes.iter().enumerate() {
            if snake.is_alive() {
                flood.start(index, ground.spot::<CELLS>(snake.head));
            }
        }
        let mut wins = [S::Word::EMPTY; N];
        fill_and_count(&ground.shape, &mut flood, &mut wins);
        // A living snake has won its own head.
        wins.map(|cells| cells.total().saturating_sub(1))
    }
}

/// Floods until no snake can go further, and writes the count of each one's cells into `wins`.
///
/// The compiler vectorises this well only if it is not inlined, and writes through a reference.
#[inline(never)]
fn fill_and_count<S: Shape<WORDS>, const WORDS: usize, const N: usize>(
    shape: &S,
    flood: &mut Flood<S::Word, WORDS, N>,
    wins: &mut [S::Word; N],
) {
    let starts_early = if S::HAS_COLOURS { on_dark(&flood.sets) } else { [Word::EMPTY; N] };
    loop {
        if S::HAS_COLOURS {
            step(shape, flood, Colour::Light);
            step(shape, flood, Colour::Dark);
        } else {
            step(shape, flood, Colour::Mixed);
        }
        if !flood.has_advanced() {
            break;
        }
    }
    *wins = count_wins(&flood.sets[..shape.words()], &starts_early);
}

/// For each snake, every bit if its head is in a dark word, and otherwise none.
#[inline(always)]
fn on_dark<W: Word, const WORDS: usize, const N: usize>(heads: &[[W; N]; WORDS]) -> [W; N] {
    let mut dark_heads = [W::EMPTY; N];
    let (light_and_dark, _) = heads.as_chunks::<2>();
    for [_, dark] in light_and_dark {
        for snake in 0..N {
            dark_heads[snake] = dark_heads[snake] | dark[snake];
        }
    }
    dark_heads.map(|head| W::all_if(head != W::EMPTY))
}

/// A step is inlined unless the compiler would then fail to vectorise it.
#[inline(always)]
fn step<S: Shape<WORDS>, const WORDS: usize, const N: usize>(
    shape: &S,
    flood: &mut Flood<S::Word, WORDS, N>,
    colour: Colour,
) {
    if S::HAS_LONG_STEP && N > 1 {
        step_by_a_call(shape, flood, colour);
    } else {
        flood.advance(shape, colour, keep_all);
    }
}

#[inline(never)]
fn step_by_a_call<S: Shape<WORDS>, const WORDS: usize, const N: usize>(
    shape: &S,
    flood: &mut Flood<S::Word, WORDS, N>,
    colour: Colour,
) {
    flood.advance(shape, colour, keep_all);
}

/// A snake spreads from every cell that it has reached.
#[inline(always)]
fn keep_all<W: Word>(_word: usize, _snake: usize, own: W, new: W) -> W {
    own | new
}

/// Counts the cells that each snake reached, but for the ties that it does not win.
#[inline(always)]
fn count_wins<W: Word, const N: usize>(reached: &[[W; N]], starts_early: &[W; N]) -> [W; N] {
    let mut counts = [W::EMPTY; N];
    for reached in reached {
        let tied = ties::<W, N>(|snake| reached[snake]);
        let tied_on_time = ties::<W, N>(|snake| reached[snake] & !starts_early[snake]);
        for snake in 0..N {
            // A snake that started early loses every tie. One that started on time loses only its
            // ties with others that did.
            let lost = (tied[snake % 2] & starts_early[snake]) | tied_on_time[snake % 2];
            counts[snake] = counts[snake] + (reached[snake] & !lost).count();
        }
    }
    counts
}

/// The cells on which a snake would be tied if it has them too, for snakes of even and odd index.
///
/// For snake 0 or 2, those are the `cells` that both of them have, and those that snake 1 or 3 has.
/// Keeping even and odd apart lets a vector register work on two snakes.
#[inline(always)]
fn ties<W: Word, const N: usize>(cells: impl Fn(usize) -> W) -> [W; 2] {
    let mut once = [W::EMPTY; 2];
    let mut twice = [W::EMPTY; 2];
    for snake in 0..N {
        let parity = snake % 2;
        twice[parity] = twice[parity] | (once[parity] & cells(snake));
        once[parity] = once[parity] | cells(snake);
    }
    [twice[0] | once[1], twice[1] | once[0]]
}
