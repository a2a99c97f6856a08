use super::Start;
use crate::{
    Counter, Edges, Food, FoodKind, Growth, HeadOn, Piece, Pos, Reversal, Rules,
    board::{CounterValue, PlacedPiece},
};
use alloc::vec::Vec;

/// The rules and the position that a game starts from. [`Game::new`](crate::Game::new) checks it.
///
/// ```
/// use snake_core::{Direction, Edges, Game, Setup, Start};
///
/// let setup = Setup::new(6, 2)
///     .edges(Edges::Wrap)
///     .walls([(5, 0), (5, 1)])
///     .food((4, 0), 0)
///     .snake(Start::at((2, 0), Direction::Right).cells(3));
/// assert_eq!(Game::new(&setup, 0)?.to_string(), "oo>.*#\n.....#");
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias("config", "builder"))]
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) rules: Rules,
    pub(crate) tick: u64,
    pub(crate) snakes: Vec<Start>,
    pub(crate) foods: Vec<Food>,
    pub(crate) walls: Vec<Pos>,
    pub(crate) portals: Vec<PortalPair>,
    pub(crate) hazards: Vec<Hazard>,
    pub(crate) pieces: Vec<PlacedPiece>,
    pub(crate) counters: Vec<CounterValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hazard {
    pub at: Pos,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PortalPair {
    pub ends: [Pos; 2],
    /// Where none is stated, pairs are numbered in reading order.
    pub digit: Option<u8>,
}

impl Setup {
    /// An empty board, with sides of 2 to 4,096 cells and no snake yet.
    ///
    /// Each setting is at its default: solid edges, reversals ignored, growth at once, head-ons
    /// fatal to both, no health, goal, tick limit or twist, and one [`FoodKind::new`].
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let game = Game::new(&Setup::new(8, 6).snake(Start::at((4, 3), Up)), 0)?;
    /// assert_eq!(game.width(), 8);
    /// assert_eq!(game.height(), 6);
    /// assert_eq!(game.foods().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            rules: Rules::default(),
            tick: 0,
            snakes: Vec::new(),
            foods: Vec::new(),
            walls: Vec::new(),
            portals: Vec::new(),
            hazards: Vec::new(),
            pieces: Vec::new(),
            counters: Vec::new(),
        }
    }

    /// Sets what the edges do.
    ///
    /// The default is [`Edges::Solid`]. Wrapping makes a gentler game, in which only bodies kill.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edges, Game, Pos, Setup, Start};
    /// let mut game = Game::new(&Setup::new(5, 5).edges(Edges::Wrap).snake(Start::at((4, 2), Right)), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edges(mut self, edges: Edges) -> Self {
        self.rules.edges = edges;
        self
    }

    /// Sets what turning round does.
    ///
    /// The default is [`Reversal::Ignore`], which forgives a slip of the finger. Battlesnake has
    /// [`Reversal::Fatal`].
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Reversal, Setup};
    /// let mut game = Game::new(&Setup::classic().reversal(Reversal::Fatal), 0)?;
    /// game.step(Left); // A snake of one cell has no neck to hit.
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(14, 10)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reversal(mut self, reversal: Reversal) -> Self {
        self.rules.reversal = reversal;
        self
    }

    /// Sets when a food's growth begins.
    ///
    /// The default is [`Growth::AtOnce`], under which it is always safe to follow one's own tail.
    /// `classic` and Battlesnake have [`Growth::NextTick`].
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Growth, Setup};
    /// let mut game = Game::new(&Setup::classic().growth(Growth::NextTick).food((16, 10), 0), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().body().len(), 1);
    /// assert_eq!(game.first_snake().owed(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn growth(mut self, growth: Growth) -> Self {
        self.rules.growth = growth;
        self
    }

    /// Sets who survives when heads meet.
    ///
    /// The default is [`HeadOn::BothDie`]. [`HeadOn::LongerWins`] gives snakes a reason to eat and
    /// to attack.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, HeadOn, Outcome, Setup, Start};
    /// let setup = Setup::new(5, 2)
    ///     .head_on(HeadOn::LongerWins)
    ///     .snake(Start::at((1, 0), Right).cells(2))
    ///     .snake(Start::at((3, 0), Left));
    /// let mut game = Game::new(&setup, 0)?;
    /// game.step_all(&[]);
    /// assert_eq!(game.outcome(), Some(Outcome::LastAlive(game.first_snake().id())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn head_on(mut self, head_on: HeadOn) -> Self {
        self.rules.head_on = head_on;
        self
    }

    /// Sets full health, or turns the rule off with `None`. A move costs 1, and food restores all.
    ///
    /// It is off by default. It keeps snakes from circling for ever, and hazards need it.
    /// Battlesnake has 100.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic().health(100), 0)?;
    /// game.step(Up);
    /// assert_eq!(game.first_snake().health(), Some(99));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn health(mut self, full: impl Into<Option<u32>>) -> Self {
        self.rules.health = full.into();
        self
    }

    /// Replaces the kinds of food. There must be 1 to 256.
    ///
    /// The default is one [`FoodKind::new`]. For a board with no food, give a kind that keeps 0.
    ///
    /// ```
    /// # use snake_core::{FoodKind, Game, Setup};
    /// let apples = FoodKind::new().keep(3);
    /// let gold = FoodKind::new().points(10).lifetime(30);
    /// let game = Game::new(&Setup::classic().food_kinds([apples, gold]), 0)?;
    /// assert_eq!(game.foods().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn food_kinds(mut self, kinds: impl IntoIterator<Item = FoodKind>) -> Self {
        self.rules.food_kinds = kinds.into_iter().collect();
        self
    }

    /// Sets the score that wins, or none.
    ///
    /// By default there is none. A goal makes a level that can be finished, or a race.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Outcome, Setup};
    /// let mut game = Game::new(&Setup::classic().goal(1).food((16, 10), 0), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.outcome(), Some(Outcome::GoalReached(Some(game.first_snake().id()))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn goal(mut self, score: impl Into<Option<i32>>) -> Self {
        self.rules.goal = score.into();
        self
    }

    /// Sets the tick after which the game ends, or none.
    ///
    /// By default there is none. A limit makes a timed game, or makes sure that bots finish.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Outcome, Setup};
    /// let mut game = Game::new(&Setup::classic().tick_limit(1), 0)?;
    /// game.step(Up);
    /// assert_eq!(game.outcome(), Some(Outcome::TickLimit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick_limit(mut self, ticks: impl Into<Option<u64>>) -> Self {
        self.rules.tick_limit = ticks.into();
        self
    }

    /// Sets whether the game goes on whoever dies, for hosts with lives or drop-in players.
    ///
    /// It is off by default.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let mut game = Game::new(&Setup::new(2, 2).endless(true).snake(Start::at((0, 0), Up)), 0)?;
    /// game.step(Up);
    /// assert!(!game.first_snake().is_alive() && !game.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn endless(mut self, endless: bool) -> Self {
        self.rules.endless = endless;
        self
    }

    /// Sets the number of ticks already played.
    ///
    /// The default is 0. It is for stating a position from the middle of a game.
    pub fn tick(mut self, tick: u64) -> Self {
        self.tick = tick;
        self
    }

    /// Adds a snake. There must be 1 to 255.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let game = Game::new(&Setup::classic().snake(Start::at((3, 3), Down).cells(3)), 0)?;
    /// assert_eq!(game.snakes().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn snake(mut self, start: Start) -> Self {
        self.snakes.push(start);
        self
    }

    /// Takes all snakes away, so that a preset can be given others.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Setup, Start};
    /// let game = Game::new(&Setup::classic().without_snakes().snake(Start::at((0, 0), Down)), 0)?;
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without_snakes(mut self) -> Self {
        self.snakes.clear();
        self
    }

    /// Adds a fresh food, which counts toward its kind's stock.
    ///
    /// ```
    /// # use snake_core::{Game, Pos, Setup};
    /// let game = Game::new(&Setup::classic().food((3, 3), 0), 0)?;
    /// assert!(game.foods().map(|food| food.at).eq([Pos::new(3, 3)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn food(mut self, at: impl Into<Pos>, kind: usize) -> Self {
        self.foods.push(Food { at: at.into(), kind, life: None });
        self
    }

    /// Adds a food that can be eaten in the next `life` ticks, whatever its kind's lifetime.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic().expiring_food((3, 3), 0, 5), 0)?;
    /// game.step(Up);
    /// assert_eq!(game.foods().next().unwrap().life, Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expiring_food(mut self, at: impl Into<Pos>, kind: usize, life: u32) -> Self {
        self.foods.push(Food { at: at.into(), kind, life: Some(life) });
        self
    }

    /// Adds walls. A cell may be named twice.
    ///
    /// ```
    /// # use snake_core::{Cell, Game, Setup};
    /// let game = Game::new(&Setup::classic().walls((0..30).map(|x| (x, 0))), 0)?;
    /// assert_eq!(game.cell((7, 0)), Some(Cell::Wall));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "obstacle")]
    pub fn walls(mut self, cells: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.walls.extend(cells.into_iter().map(Into::into));
        self
    }

    /// Adds a pair of portals. No portal may be beside another, even across a wrapped edge.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Setup};
    /// let mut game = Game::new(&Setup::classic().portals((16, 10), (2, 2)), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(3, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "teleport")]
    pub fn portals(mut self, one: impl Into<Pos>, other: impl Into<Pos>) -> Self {
        self.portals.push(PortalPair { ends: [one.into(), other.into()], digit: None });
        self
    }

    /// Lays a hazard under a cell, in place of any earlier one. It needs [`health`](Self::health).
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic().health(100).hazard((16, 10), 14), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().health(), Some(85));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hazard(mut self, at: impl Into<Pos>, damage: u32) -> Self {
        self.hazards.push(Hazard { at: at.into(), damage });
        self
    }

    /// Puts a [`Piece`] of your own on a cell. A solid one needs a cell that holds nothing else.
    /// There may be up to 65,536.
    pub fn piece(mut self, at: impl Into<Pos>, piece: Piece) -> Self {
        self.pieces.push(PlacedPiece { at: at.into(), piece });
        self
    }

    /// Gives a [`Counter`] of your own its first value, in place of any earlier one.
    pub fn counter(mut self, counter: Counter, value: i32) -> Self {
        self.counters.retain(|earlier| earlier.counter != counter);
        self.counters.push(CounterValue { counter, value });
        self
    }
}
