//! The public flood fills. They run on whichever shape of bitboard suits the board.

use super::bitboard::{AnyGround, Colour, Flood, Ground, Shape, Word, with_ground};
use super::grid::{CellId, Tile};
use super::limits::MAX_SNAKES;
use super::snake::SnakeState;
use super::state::Position;
use std::{fmt::Debug, ops::Deref};

/// What [`Position::voronoi`] gives: a count of cells for each snake, which reads as a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Territories {
    by_snake: [u32; MAX_SNAKES],
    snakes: usize,
}

impl Deref for Territories {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.by_snake[..self.snakes]
    }
}

impl Debug for Territories {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.deref().fmt(f)
    }
}

impl<const CELLS: usize> Position<'_, CELLS> {
    /// The number of cells that a snake's head has a path to. A dead snake has 0.
    ///
    /// A path goes through *open* cells: those that are empty, a food, or a tail that is about to
    /// leave. Bodies are taken to stay where they are. A hazard closes its cell only if it would
    /// kill a snake at full health. A head is never open.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, Game, Setup, Start};
    ///
    /// let setup = Setup::new(5, 2).walls([(3, 0), (3, 1)]).snake(Start::at((0, 0), Right));
    /// let board = Board::new(&Game::new(&setup, 0)?)?;
    /// assert_eq!(board.position().flood_fill(0), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "reachable")]
    pub fn flood_fill(&self, snake: usize) -> u32 {
        let Some(&snake) = self.living(snake) else { return 0 };
        self.territories_on_any_ground(&[snake])[0]
    }

    /// Each snake's territory, by index: the open cells that its head has a shorter path to than
    /// any other head.
    ///
    /// Paths are those of [`flood_fill`](Self::flood_fill). A tied cell is nobody's, whatever the
    /// snakes' lengths.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, Game, Setup, Start};
    ///
    /// // .>.<...   The third column is tied.
    /// // .......
    /// let setup = Setup::new(7, 2).snake(Start::at((1, 0), Right)).snake(Start::at((3, 0), Left));
    /// let board = Board::new(&Game::new(&setup, 0)?)?;
    /// assert_eq!(*board.position().voronoi(), [3, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("territory", "area_control"))]
    #[inline(always)]
    pub fn voronoi(&self) -> Territories {
        let snakes = self.snake_count();
        let by_snake = match snakes {
            ..=2 => self.voronoi_of_first::<2>(),
            3..=4 => self.voronoi_of_first::<4>(),
            _ => self.voronoi_of_first::<8>(),
        };
        Territories { by_snake, snakes }
    }

    /// The steps from a snake's head to the nearest food, by the paths of
    /// [`flood_fill`](Self::flood_fill). `None` if there is no such path, or the snake is dead.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, Game, Setup, Start};
    ///
    /// let setup = Setup::new(3, 2).walls([(1, 0)]).food((2, 0), 0).snake(Start::at((0, 0), Down));
    /// let board = Board::new(&Game::new(&setup, 0)?)?;
    /// assert_eq!(board.position().food_distance(0), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn food_distance(&self, snake: usize) -> Option<u32> {
        let head = self.living(snake)?.head;
        with_ground!(&self.board.ground, |ground| self.food_distance_on(ground, head))
    }

    /// The territories of the first `N` snakes, of which spare ones are dead. With a fixed number,
    /// the compiler unrolls the loops.
    #[inline(always)]
    fn voronoi_of_first<const N: usize>(&self) -> [u32; MAX_SNAKES] {
        let snakes = self.snakes.first_chunk::<N>().expect("N is at most MAX_SNAKES");
        let won = match &self.board.ground {
            AnyGround::Small(ground) if N <= 4 => self.territories(ground, snakes),
            _ => self.territories_on_any_ground(snakes),
        };
        let mut counts = [0; MAX_SNAKES];
        counts[..N].copy_from_slice(&won);
        counts
    }

    /// This holds the code for every shape, so it is never inlined. Only small solid boards, whose
    /// flood is so short that a call would show, go round it.
    #[inline(never)]
    fn territories_on_any_ground<const N: usize>(&self, snakes: &[SnakeState; N]) -> [u32; N] {
        with_ground!(&self.board.ground, |ground| self.territories(ground, snakes))
    }

    #[inline(never)]
    fn food_distance_on<S: Shape<WORDS>, const WORDS: usize>(
        &self,
        ground: &Ground<S, WORDS>,
        head: CellId,
    ) -> Option<u32> {
        let foods = ground.cells_with::<{ Tile::FOOD_FLAG }, CELLS>(&self.grid);
        let open = ground.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(&self.grid);
        let mut flood = Flood::new(&open);
        let start = ground.spot::<CELLS>(head);
        flood.start(0, start);
        steps_to(&foods, &ground.shape, &mut flood, ground.shape.colour(start))
    }
}

/// The steps in which a flood from cells of this `colour` reaches any of the `goals`.
#[inline(never)]
fn steps_to<S: Shape<WORDS>, const WORDS: usize>(
    goals: &[S::Word; WORDS],
    shape: &S,
    flood: &mut Flood<S::Word, WORDS, 1>,
    mut colour: Colour,
) -> Option<u32> {
    let mut steps = 0;
    loop {
        colour = colour.after_a_step();
        steps += 1;
        let mut reached_goals = S::Word::EMPTY;
        flood.advance(shape, colour, |word, _, _, new| {
            reached_goals = reached_goals | (new & goals[word]);
            new
        });
        if reached_goals != Word::EMPTY {
            return Some(steps);
        }
        if !flood.has_advanced() {
            return None;
        }
    }
}
