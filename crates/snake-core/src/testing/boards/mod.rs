//! Boards to order: what may be on them, how they are drawn, and how they shrink.

mod cuts;
mod draft;
mod draw;
mod order;
mod strategy;
mod vary;

pub(super) use cuts::{Cut, mend_bodies, without};

use crate::{Counter, Input, Piece, Setup};
use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};
use core::{fmt, ops::RangeInclusive};
use proptest::strategy::{BoxedStrategy, Strategy};

/// A description of the boards that a [`Check`](super::Check) generates and plays on.
///
/// It is also a proptest strategy for valid [`Setup`]s. They are small and crowded, with most
/// things near a head, since that is where rules meet. If no board can fit the description, the
/// test fails with the reason.
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::testing::{Boards, Feature};
/// use snake_core::{Game, Piece};
///
/// const BOX: Piece = Piece::solid('B');
/// const EXIT: Piece = Piece::flat('E');
///
/// let boards = Boards::new().piece(BOX).pieces(EXIT, 1..=1).without(Feature::Food);
/// proptest!(|(setup in boards)| {
///     let game = Game::new(&setup, 0)?;
///     prop_assert_eq!(game.pieces().filter(|&(_, piece)| piece == EXIT).count(), 1);
///     prop_assert_eq!(game.foods().len(), 0);
/// });
/// ```
#[doc(alias("generator", "arbitrary"))]
#[derive(Clone)]
#[must_use]
pub struct Boards {
    pub(super) source: Source,
    widths: RangeInclusive<i32>,
    heights: RangeInclusive<i32>,
    density: RangeInclusive<usize>,
    snakes: RangeInclusive<usize>,
    lengths: RangeInclusive<usize>,
    pieces: Vec<OrderedPiece>,
    counters: Vec<OrderedCounter>,
    features: Vec<Feature>,
    settings: Rc<dyn Fn(Setup) -> Setup>,
}

/// Something of the engine's own that [`Boards`] and their turns may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Walls. It is on by default.
    Walls,
    /// Food, of every kind in the settings. It is on by default. Without it none is stocked either.
    Food,
    /// Flat pieces that begin under a snake, a food or a solid piece. It is on by default.
    CoveredPieces,
    /// [`Input::KeepGoing`], beside the four directions. It is on by default.
    KeepGoing,
    /// Pairs of portals.
    Portals,
    /// Hazards, which need health in the settings.
    Hazards,
    /// Edges that wrap, on half of the boards. For all of them, set the edges in the settings.
    Wrap,
    /// [`Input::Action`].
    Action,
    /// [`Input::Hold`].
    Hold,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Drawn,
    Around { levels: BoxedStrategy<Setup>, changes: usize },
    Exactly(Box<Case>),
}

/// All that decides a game of a mechanic.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub setup: Setup,
    pub seed: u64,
    pub turns: Vec<Vec<Input>>,
}

#[derive(Clone, Debug)]
struct OrderedPiece {
    piece: Piece,
    /// With `None`, the density decides.
    count: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Debug)]
struct OrderedCounter {
    counter: Counter,
    values: RangeInclusive<i32>,
}

impl Boards {
    /// Boards with one snake, walls and food, under the default settings.
    pub fn new() -> Self {
        Self {
            source: Source::Drawn,
            widths: 2..=7,
            heights: 2..=7,
            density: 10..=60,
            snakes: 1..=1,
            lengths: 1..=7,
            pieces: Vec::new(),
            counters: Vec::new(),
            features: vec![
                Feature::Walls,
                Feature::Food,
                Feature::CoveredPieces,
                Feature::KeepGoing,
            ],
            settings: Rc::new(|setup| setup),
        }
    }

    /// Your own levels, each with up to `changes` cells changed, mostly near a head.
    ///
    /// Pass `Just(setup)` for one level, or `select(setups)` for several. A changed cell is cleared,
    /// or is given one of the level's own pieces or something that the other methods allow. The level keeps
    /// its size, its snakes and its settings, so the ranges for those only limit how a failure shrinks.
    ///
    /// ```
    /// use proptest::prelude::*;
    /// use snake_core::{Level, testing::Boards};
    ///
    /// let level: Level = ">.B.\n..#.\nB = solid".parse()?;
    /// proptest!(|(setup in Boards::around(Just(level.to_setup()), 2))| {
    ///     prop_assert_eq!(setup.width(), 4);
    /// });
    /// # Ok::<(), snake_core::LevelError>(())
    /// ```
    pub fn around(levels: impl Strategy<Value = Setup> + 'static, changes: usize) -> Self {
        Self { source: Source::Around { levels: levels.boxed(), changes }, ..Self::new() }
    }

    /// One game and no other: a setup, the seed of its generator, and the inputs of each turn.
    ///
    /// A failure prints this, so that you can keep it as a test. All other methods are ignored,
    /// and so is what the check [must see](super::Check::must_see).
    pub fn exactly(setup: Setup, seed: u64, turns: &[&[Input]]) -> Self {
        let turns = turns.iter().map(|inputs| inputs.to_vec()).collect();
        Self { source: Source::Exactly(Box::new(Case { setup, seed, turns })), ..Self::new() }
    }

    /// Sets the columns and the rows. Both are `2..=7` by default. Larger boards find fewer bugs
    /// in the same time.
    pub fn size(self, widths: RangeInclusive<i32>, heights: RangeInclusive<i32>) -> Self {
        Self { widths, heights, ..self }
    }

    /// Sets how many walls, foods, hazards and pieces are laid, as a percentage of the cells that
    /// the snakes leave free. The default is `10..=60`. Shrinking may go below it.
    pub fn density(self, percent: RangeInclusive<usize>) -> Self {
        Self { density: percent, ..self }
    }

    /// Sets the number of snakes. The default is `1..=1`.
    pub fn snakes(self, count: RangeInclusive<usize>) -> Self {
        Self { snakes: count, ..self }
    }

    /// Sets the cells of each snake. The default is `1..=7`.
    pub fn length(self, cells: RangeInclusive<usize>) -> Self {
        Self { lengths: cells, ..self }
    }

    /// Lets the boards hold any number of this piece.
    pub fn piece(mut self, piece: Piece) -> Self {
        self.pieces.retain(|earlier| earlier.piece != piece);
        self.pieces.push(OrderedPiece { piece, count: None });
        self
    }

    /// Gives every board a number of this piece, such as `1..=1` for an exit, whatever the density.
    pub fn pieces(mut self, piece: Piece, count: RangeInclusive<usize>) -> Self {
        self.pieces.retain(|earlier| earlier.piece != piece);
        self.pieces.push(OrderedPiece { piece, count: Some(count) });
        self
    }

    /// Starts a counter at one of these values. The two ends of the range are the likeliest.
    pub fn counter(mut self, counter: Counter, values: RangeInclusive<i32>) -> Self {
        self.counters.retain(|earlier| earlier.counter != counter);
        self.counters.push(OrderedCounter { counter, values });
        self
    }

    /// Lets a feature appear.
    pub fn with(mut self, feature: Feature) -> Self {
        self.features.push(feature);
        self
    }

    /// Keeps a feature out.
    pub fn without(mut self, feature: Feature) -> Self {
        self.features.retain(|&other| other != feature);
        self
    }

    /// Plays under your own settings, as in `.settings(|setup| setup.health(5).endless(true))`.
    ///
    /// The function is given each board before it is filled. The rules, the tick and the counters
    /// of what it returns are used.
    pub fn settings(self, settings: impl Fn(Setup) -> Setup + 'static) -> Self {
        Self { settings: Rc::new(settings), ..self }
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

impl Default for Boards {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Boards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards")
            .field("source", &self.source)
            .field("widths", &self.widths)
            .field("heights", &self.heights)
            .field("density", &self.density)
            .field("snakes", &self.snakes)
            .field("lengths", &self.lengths)
            .field("pieces", &self.pieces)
            .field("counters", &self.counters)
            .field("features", &self.features)
            .finish_non_exhaustive()
    }
}
