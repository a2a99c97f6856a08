use super::{Game, Snake};
use crate::{
    Direction, Event, Food, Outcome, Piece, Pos, Remains, Rules, SnakeId,
    board::{PackedPos, Tile, Topology},
};
use alloc::vec::Vec;

/// What a cell holds. A hazard or a flat piece lies under it: see [`Game::hazard`] and
/// [`Game::piece`].
#[doc(alias("tile", "square"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// One of a pair of portals.
    #[non_exhaustive]
    Portal {
        /// The other end of the pair.
        twin: Pos,
        /// What the pair prints as, 0 to 9.
        digit: u8,
    },
    /// A food.
    Food(Food),
    /// A living snake's head.
    Head(SnakeId),
    /// Any other part of a living snake.
    Body(SnakeId),
    /// A solid piece of the host's own.
    Piece(Piece),
}

impl<R: ?Sized> Game<R> {
    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.topology().width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> i32 {
        self.topology().height
    }

    /// The number of cells that hold no wall, portal or solid piece. Snakes that cover them fill
    /// the board.
    ///
    /// ```
    /// # use snake_core::{Game, Setup};
    /// let game = Game::new(&Setup::classic().walls([(0, 0)]).portals((3, 3), (20, 8)), 0)?;
    /// assert_eq!(game.floor_cells(), 597);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn floor_cells(&self) -> usize {
        self.state.world.grid.floor() as usize
    }

    /// The settings.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.world.config.rules
    }

    /// The number of ticks played.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.state.world.tick
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Outcome, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// while !game.is_over() {
    ///     game.step(Right);
    /// }
    /// assert_eq!(game.outcome(), Some(Outcome::AllDead));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// What the latest step, edit or turn returned, lent again so that the game can be read meanwhile.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Event, Game, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.step(Up);
    /// for event in game.events() {
    ///     if let Event::Entered { at, .. } = *event {
    ///         assert_eq!(game.first_snake().head(), Some(at));
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.state.world.events
    }

    /// The snakes that died in the latest tick or in the edits since, for drawing. After a
    /// [mechanic's turn](Self::play), they are all that died in that turn.
    ///
    /// They stay after the end of the game. Like events, they are no part of a snapshot. Should
    /// edits kill 4,096 cells more than the board has between two ticks, the earlier ones go.
    ///
    /// ```
    /// # use snake_core::{Cause, Direction::*, Game, Pos, Setup, Start};
    /// let mut game = Game::new(&Setup::new(3, 2).snake(Start::at((2, 0), Right).cells(2)), 0)?;
    /// game.step(Right);
    /// let dead = game.remains().next().unwrap();
    /// assert_eq!(dead.cause, Cause::Edge);
    /// assert_eq!(dead.body, &[Pos::new(2, 0), Pos::new(1, 0)][..]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remains(&self) -> impl Iterator<Item = Remains<'_>> {
        self.state.world.deaths.of_tick(self.tick())
    }

    /// Every snake that the game has had, alive or dead, in the order in which they joined.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Mode};
    /// let game = Game::new(&Mode::named("duel").unwrap().setup, 0)?;
    /// assert!(game.snakes().map(|snake| snake.facing()).eq([Right, Left]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn snakes(&self) -> impl DoubleEndedIterator<Item = Snake<'_>> + ExactSizeIterator + Clone {
        let state = &self.state;
        state.snakes.iter().map(move |record| Snake { state, record })
    }

    /// The snake with this id, unless the id is from a game with more snakes.
    ///
    /// ```
    /// # use snake_core::{Game, Mode, Setup};
    /// let game = Game::new(&Mode::named("duel").unwrap().setup, 0)?;
    /// let second = game.snakes().last().unwrap().id();
    /// assert_eq!(game.snake(second).map(|snake| snake.length()), Some(3));
    /// assert!(Game::new(&Setup::classic(), 0)?.snake(second).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn snake(&self, id: SnakeId) -> Option<Snake<'_>> {
        self.state.snakes.get(id.index()).map(|record| Snake { state: &self.state, record })
    }

    /// The snake that [`step`](Self::step) steers. Every game has one.
    #[inline]
    pub fn first_snake(&self) -> Snake<'_> {
        Snake { state: &self.state, record: &self.state.snakes[0] }
    }

    /// The foods in reading order. This sorts a copy of them; [`cell`](Self::cell) finds one.
    ///
    /// ```
    /// # use snake_core::{Game, Pos, Setup};
    /// let game = Game::new(&Setup::classic().food((9, 1), 0).food((2, 0), 0), 0)?;
    /// assert!(game.foods().map(|food| food.at).eq([Pos::new(2, 0), Pos::new(9, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foods(
        &self,
    ) -> impl DoubleEndedIterator<Item = Food> + ExactSizeIterator + Clone + use<R> {
        let unordered = self.state.world.foods.unordered().iter();
        let mut foods: Vec<Food> = unordered.map(|food| food.to_food(self.tick())).collect();
        foods.sort_unstable_by_key(|food| food.at);
        foods.into_iter()
    }

    /// What a cell holds, or `None` off the board.
    ///
    /// ```
    /// # use snake_core::{Cell, Game, Setup};
    /// let game = Game::new(&Setup::classic(), 0)?;
    /// assert_eq!(game.cell((15, 10)), Some(Cell::Head(game.first_snake().id())));
    /// assert_eq!(game.cell((30, 0)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cell(&self, at: impl Into<Pos>) -> Option<Cell> {
        let world = &self.state.world;
        let cell = self.pack(at.into())?;
        let tile = world.grid[cell];
        if let Some(owner) = tile.owner() {
            return Some(if tile.is_head() { Cell::Head(owner) } else { Cell::Body(owner) });
        }
        Some(match tile {
            Tile::EMPTY => Cell::Empty,
            Tile::WALL => Cell::Wall,
            Tile::PIECE => Cell::Piece(world.host.solid_piece(cell.pos())?),
            Tile::PORTAL => {
                let portal = self.topology().portal(cell.pos())?;
                Cell::Portal { twin: portal.other_end, digit: portal.digit }
            }
            _ => Cell::Food(world.foods.get(&world.grid, cell)?.to_food(world.tick)),
        })
    }

    /// Every cell with its place, in reading order.
    ///
    /// ```
    /// # use snake_core::{Cell, Game, Setup};
    /// let game = Game::new(&Setup::classic(), 0)?;
    /// assert_eq!(game.cells().filter(|&(_, cell)| cell == Cell::Empty).count(), 598);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.topology().positions().filter_map(|at| Some((at, self.cell(at)?)))
    }

    /// The damage of the hazard under a cell, or 0 for none.
    #[inline]
    pub fn hazard(&self, at: impl Into<Pos>) -> u32 {
        self.pack(at.into()).map_or(0, |cell| self.state.world.grid.hazard(cell))
    }

    /// Where a step from a cell lands, through wrap and portals, or `None` off the board.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Setup};
    /// let game = Game::new(&Setup::classic().portals((3, 3), (20, 8)), 0)?;
    /// assert_eq!(game.neighbour((2, 3), Right), Some(Pos::new(21, 8)));
    /// assert_eq!(game.neighbour((0, 0), Up), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("neighbor", "adjacent"))]
    #[inline]
    pub fn neighbour(&self, from: impl Into<Pos>, direction: Direction) -> Option<Pos> {
        let grid = &self.state.world.grid;
        let from = self.pack(from.into())?;
        let (cell, _) = grid.step(self.topology(), from, direction);
        (grid[cell] != Tile::BORDER).then(|| cell.pos())
    }

    /// The Manhattan distance between two cells: columns plus rows, each the shorter way round if
    /// the edges wrap. Portals and whatever lies between do not count.
    ///
    /// A place off the board is wrapped if the edges wrap, and is otherwise taken as it is. The
    /// sum saturates.
    ///
    /// ```
    /// # use snake_core::{Edges, Game, Setup};
    /// let solid = Game::new(&Setup::classic(), 0)?;
    /// assert_eq!(solid.distance((0, 0), (29, 2)), 31);
    /// let wrapped = Game::new(&Setup::classic().edges(Edges::Wrap), 0)?;
    /// assert_eq!(wrapped.distance((0, 0), (29, 2)), 3);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[doc(alias = "manhattan")]
    #[inline]
    pub fn distance(&self, from: impl Into<Pos>, to: impl Into<Pos>) -> u32 {
        self.topology().distance(from.into(), to.into())
    }

    #[inline]
    pub(super) fn topology(&self) -> &Topology {
        &self.state.world.config.topology
    }

    #[inline]
    pub(super) fn pack(&self, at: Pos) -> Option<PackedPos> {
        self.topology().contains(at).then(|| self.state.world.grid.pack(at))
    }
}
