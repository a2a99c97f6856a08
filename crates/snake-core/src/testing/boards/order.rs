//! Holding boards to their order: refusing one that cannot be met, and limiting how they shrink.

use super::{Boards, Feature, Source};
use crate::{
    Counter, Edges, Piece, Setup, Start,
    setup::MAX_SNAKES,
    testing::verdict::{Verdict, ensure},
};
use alloc::string::ToString;
use core::{fmt::Debug, ops::RangeInclusive};

/// The longest side of a drawn board. Each turn is played on a copy, and checked cell by cell.
const LONGEST_SIDE: i32 = 256;

impl Boards {
    /// Refuses an order that is wrong on its face, before anything is drawn.
    pub(super) fn check_order(&self) -> Verdict {
        check_range("the width", &self.widths, 2..=LONGEST_SIDE)?;
        check_range("the height", &self.heights, 2..=LONGEST_SIDE)?;
        check_range("the density", &self.density, 0..=100)?;
        check_range("the number of snakes", &self.snakes, 1..=MAX_SNAKES)?;
        check_range("a snake's length", &self.lengths, 1..=usize::MAX)?;

        // The engine judges the settings, the letters and the names.
        let is_drawn = matches!(self.source, Source::Drawn);
        let mut sample = Setup::new(2, 2).snake(Start::dead());
        if is_drawn {
            sample = self.with_settings(sample);
        }
        for ordered in &self.counters {
            let is_empty = ordered.values.is_empty();
            ensure!(!is_empty, "counter {} has no value in {:?}", ordered.counter, ordered.values);
            sample = sample.counter(ordered.counter, 1);
        }
        sample.width = self.pieces.len().max(2) as i32;
        for (column, ordered) in (0..).zip(&self.pieces) {
            if let Some(count) = &ordered.count {
                ensure!(!count.is_empty(), "{:?} has no count in {count:?}", ordered.piece);
            }
            sample = sample.piece((column, 0), ordered.piece);
        }
        sample.check().map_err(|fault| fault.error().to_string())?;
        if is_drawn {
            self.check_room()?;
            ensure!(
                !self.has(Feature::Hazards) || sample.rules.health.is_some(),
                "hazards need health: add `.settings(|setup| setup.health(10))`"
            );
        }
        Ok(())
    }

    fn check_room(&self) -> Verdict {
        let area = (self.widths.end() * self.heights.end()) as usize;
        let solids = self.pieces.iter().filter(|ordered| ordered.piece.is_solid());
        let fewest_solids = solids.map(|ordered| self.fewest(ordered.piece));
        let snake_cells = self.snakes.start().saturating_mul(*self.lengths.start());
        let needed = fewest_solids.fold(snake_cells, usize::saturating_add);
        ensure!(
            needed <= area,
            "its snakes and solid pieces need {needed} cells, and its largest board has {area}"
        );
        Ok(())
    }

    /// Gives a board the rules, the tick and the counters that the order asks for.
    pub(super) fn with_settings(&self, board: Setup) -> Setup {
        let Setup { mut rules, tick, counters, .. } = (self.settings)(board.clone());
        if !self.has(Feature::Food) {
            rules.stop_drawing();
        }
        Setup { rules, tick, counters, ..board }
    }

    fn fewest(&self, piece: Piece) -> usize {
        let ordered = self.pieces.iter().find(|ordered| ordered.piece == piece);
        ordered.and_then(|ordered| ordered.count.as_ref()).map_or(0, |count| *count.start())
    }

    /// Whether a failure may shrink from one setup to another. Play can take a game below what was
    /// ordered, as when a piece is used up, but shrinking may not.
    pub(super) fn lets_shrink(&self, from: &Setup, to: &Setup) -> bool {
        let shortest = |setup: &Setup| {
            let living = setup.snakes.iter().filter(|start| !start.is_absent());
            living.map(|start| start.cells as usize).min().unwrap_or(0)
        };
        let keeps_pieces = self.pieces.iter().all(|ordered| {
            let floor = self.fewest(ordered.piece).min(count(from, ordered.piece));
            count(to, ordered.piece) >= floor
        });
        let keeps_counters = self.counters.iter().all(|ordered| {
            let value = value_in(to, ordered.counter);
            ordered.values.contains(&value) || value == value_in(from, ordered.counter)
        });
        keeps_pieces
            && keeps_counters
            && to.width >= from.width.min(*self.widths.start())
            && to.height >= from.height.min(*self.heights.start())
            && to.snakes.len() >= from.snakes.len().min(*self.snakes.start())
            && shortest(to) >= shortest(from).min(*self.lengths.start())
            && self.keeps_settings(from, to)
    }

    /// Whether the tick, the edges and the counters that the settings fix are left alone.
    fn keeps_settings(&self, from: &Setup, to: &Setup) -> bool {
        let fixed = self.with_settings(Setup::new(to.width, to.height));
        let may_be_solid = self.has(Feature::Wrap) && fixed.rules.edges == Edges::Solid;
        let keeps_counters = fixed.counters.iter().all(|entry| {
            let is_ordered = self.counters.iter().any(|ordered| ordered.counter == entry.counter);
            is_ordered || value_in(to, entry.counter) == value_in(from, entry.counter)
        });
        keeps_counters
            && to.tick >= from.tick.min(fixed.tick)
            && (may_be_solid || to.rules.edges == from.rules.edges)
    }
}

fn value_in(setup: &Setup, counter: Counter) -> i32 {
    let last = setup.counters.iter().rfind(|entry| entry.counter == counter);
    last.map_or(0, |entry| entry.value)
}

pub(super) fn count(setup: &Setup, piece: Piece) -> usize {
    setup.pieces.iter().filter(|placed| placed.piece == piece).count()
}

fn check_range<T: Ord + Debug>(
    what: &str,
    range: &RangeInclusive<T>,
    limits: RangeInclusive<T>,
) -> Verdict {
    ensure!(!range.is_empty(), "{what} is {range:?}, which is empty");
    let least = limits.start();
    let most = limits.end();
    ensure!(range.start() >= least, "{what} is {range:?}, and must be at least {least:?}");
    ensure!(range.end() <= most, "{what} is {range:?}, and must be at most {most:?}");
    Ok(())
}
