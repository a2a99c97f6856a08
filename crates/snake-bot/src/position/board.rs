//! Reads a game into the tables that all of its positions share.

use super::bitboard::{AnyGround, Hazard, with_ground};
use super::exits::{Exit, Exits};
use super::grid::{CellId, Grid, Tile};
use super::layout::Layout;
use super::limits::{MAX_CELLS, MAX_SNAKES};
use super::snake::SnakeState;
use super::unsupported::{self, Unsupported};
use snake_core::{AnyGame, Cell, Direction, Growth, HeadOn, Pos, Reversal, Snake};
use std::fmt;

/// Every game ends by this tick.
const LAST_TICK: u64 = (1 << 53) - 1;

/// A game prepared for search: its rules, walls and hazards, and the
/// [`Position`](crate::Position) that it is in.
///
/// Positions borrow the board, which is what keeps them small. Make a new one for each move that
/// you search.
///
/// ```
/// use snake_bot::{Board, Unsupported};
/// use snake_core::{Game, Setup};
///
/// let game = Game::new(&Setup::classic(), 0)?;
/// let board = Board::new(&game)?;
/// assert_eq!(board.position().head(0), game.first_snake().head());
///
/// let game = Game::new(&Setup::classic().portals((2, 2), (9, 9)), 0)?;
/// assert_eq!(Board::new(&game).unwrap_err(), Unsupported::Portals);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(super) layout: Layout,
    pub(super) rules: Rules,
    pub(super) snake_count: usize,
    /// The cells that are not walls.
    pub(super) floor: u16,
    pub(super) ground: AnyGround,
    /// The cells that had a food, in reading order. No other cell can come to have one.
    pub(super) foods: Vec<CellId>,
    /// For each cell, the growth that its food gives.
    growth: [u32; MAX_CELLS],
    pub(super) exits: Exits,
    /// The most health that any step onto the floor takes.
    pub(super) highest_cost: u16,
    /// For each cell, its `x` and `y`.
    coordinates: [[u8; 2]; MAX_CELLS],
    // The position that the game is in.
    pub(super) grid: Grid<MAX_CELLS>,
    pub(super) snakes: [SnakeState; MAX_SNAKES],
    pub(super) ticks_left: u64,
}

/// The game's settings, in the form that a step asks for them.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// This is `None` with the health rule off.
    pub full_health: Option<u16>,
    pub reversal_is_fatal: bool,
    pub grows_at_once: bool,
    pub longer_wins: bool,
    pub has_tick_limit: bool,
    /// The game ends when fewer snakes than this are alive.
    pub fewest_alive: u16,
}

impl Board {
    /// Reads a game.
    ///
    /// # Errors
    ///
    /// Says what the game has that a position cannot play exactly.
    pub fn new(game: &AnyGame) -> Result<Self, Unsupported> {
        unsupported::check(game)?;
        Ok(Self::read(game))
    }

    /// As [`new`](Self::new), but it also takes twists that leave the next few ticks much as they
    /// are, and plays as if they were off.
    pub(crate) fn for_racing(game: &AnyGame) -> Option<Self> {
        unsupported::is_near_enough(game).then(|| Self::read(game))
    }

    fn read(game: &AnyGame) -> Self {
        let layout = Layout::of(game);
        let rules = Rules::of(game);
        let mut board = Self {
            layout,
            rules,
            snake_count: game.snakes().len(),
            floor: 0,
            ground: AnyGround::new(layout),
            foods: Vec::new(),
            growth: [0; MAX_CELLS],
            exits: Exits::NONE,
            highest_cost: 0,
            coordinates: [[0; 2]; MAX_CELLS],
            grid: Grid::WALLS,
            snakes: [SnakeState::DEAD; MAX_SNAKES],
            ticks_left: ticks_left(game, rules),
        };
        let mut entries = Vec::with_capacity(layout.width * layout.height);
        for (at, holds) in game.cells() {
            entries.push(board.add_cell(game, at, holds));
        }
        board.exits.join(layout, &entries);
        for snake in game.snakes() {
            board.add_snake(snake);
        }
        board
    }

    #[inline]
    pub(super) fn growth(&self, food: CellId) -> u32 {
        self.growth[food.index::<MAX_CELLS>()]
    }

    #[inline]
    pub(super) fn pos(&self, cell: CellId) -> Pos {
        let [x, y] = self.coordinates[cell.index::<MAX_CELLS>()];
        Pos::new(x.into(), y.into())
    }

    /// Enters a cell in the tables, and gives the step onto it.
    fn add_cell(&mut self, game: &AnyGame, at: Pos, holds: Cell) -> Exit {
        let cell = self.layout.cell(at);
        let hazard = game.hazard(at);
        let index = cell.index::<MAX_CELLS>();
        let cost = match self.rules.full_health {
            Some(_) => u16::try_from(hazard).unwrap_or(u16::MAX).saturating_add(1),
            None => 0,
        };
        self.coordinates[index] = [at.x as u8, at.y as u8];
        if matches!(holds, Cell::Wall | Cell::Piece(_)) {
            return Exit { to: cell, cost: Exit::FATAL };
        }
        self.floor += 1;
        self.highest_cost = self.highest_cost.max(cost);
        let hazard = match self.rules.full_health {
            _ if hazard == 0 => Hazard::None,
            Some(full) if cost < full => Hazard::Survivable,
            _ => Hazard::Deadly,
        };
        with_ground!(&mut self.ground, |ground| ground.add(cell, at, hazard));
        if let Cell::Food(food) = holds {
            self.grid[cell] = Tile::FOOD;
            self.foods.push(cell);
            self.growth[index] = game.rules().food_kinds[food.kind].growth;
        } else {
            self.grid[cell] = Tile::EMPTY;
        }
        Exit { to: cell, cost }
    }

    fn add_snake(&mut self, snake: Snake<'_>) {
        let layout = self.layout;
        let mut body = snake.body().map(|at| layout.cell(at));
        let Some(head) = body.next() else { return };
        self.grid[head] = Tile::HEAD;
        let mut tail = head;
        for cell in body {
            // Where two directions lead there, on a wrapped board 2 cells across, either will do.
            let leads_on = |&way: &Direction| self.exits.get::<MAX_CELLS>(cell, way).to == tail;
            let toward_head = Direction::ALL.into_iter().find(leads_on);
            self.grid[cell] = Tile::body(toward_head.expect("a body has no gaps"));
            tail = cell;
        }
        let cells = snake.body().len() as u16;
        if snake.owed() == 0 {
            self.grid[tail].mark_leaving(cells);
        }
        self.snakes[snake.id().index()] = SnakeState {
            head,
            tail,
            health: snake.health().map_or(1, |health| health as u16),
            cells,
            owed: snake.owed(),
            facing: snake.facing(),
        };
    }
}

impl Rules {
    fn of(game: &AnyGame) -> Self {
        let rules = game.rules();
        Self {
            full_health: rules.health.map(|full| full as u16),
            reversal_is_fatal: rules.reversal == Reversal::Fatal,
            grows_at_once: rules.growth == Growth::AtOnce,
            longer_wins: rules.head_on == HeadOn::LongerWins,
            has_tick_limit: rules.tick_limit.is_some(),
            fewest_alive: if rules.endless { 0 } else { game.snakes().len().min(2) as u16 },
        }
    }
}

/// The most ticks that the game can still play.
fn ticks_left(game: &AnyGame, rules: Rules) -> u64 {
    let alive = game.snakes().filter(|snake| snake.is_alive()).count();
    let last_tick = game.rules().tick_limit.unwrap_or(LAST_TICK).min(LAST_TICK);
    if game.is_over() {
        0
    } else if alive < rules.fewest_alive.into() {
        // Only a tick ends a game, so a setup or an edit can leave one that is already decided.
        1
    } else {
        last_tick.saturating_sub(game.tick()).max(1)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("width", &self.layout.width)
            .field("height", &self.layout.height)
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
