//! Where Battlesnake's standard map puts the snakes and the first foods.

use crate::{Direction, Pos, RandomSource, SeededRng, Setup, Start};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// The standard map takes the odd sides among these.
const SIDES: RangeInclusive<i32> = 7..=25;
const SNAKES: RangeInclusive<usize> = 1..=8;
/// A snake starts as three copies of one cell.
const OWED: u32 = 2;
/// A board with a shorter side than this has no room for food near more than four snakes.
const ROOMY_SIDE: i32 = 11;

impl Setup {
    /// Replaces its snakes and foods with those of one of Battlesnake's standard starts, which the
    /// seed picks. The same arguments give the same start in every release.
    ///
    /// It gives `None` unless there are 1 to 8 snakes, and the board is a square with an odd side
    /// from 7 to 25.
    ///
    /// ```
    /// # use snake_core::{Game, Mode};
    /// let duel = Mode::named("arena").unwrap().setup.battlesnake_start(2, 7).unwrap();
    /// assert_eq!(Game::new(&duel, 7)?.foods().len(), 3);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn battlesnake_start(mut self, snakes: usize, seed: u64) -> Option<Self> {
        let side = self.width;
        let is_standard_board = self.height == side && SIDES.contains(&side) && side % 2 == 1;
        if !is_standard_board || !SNAKES.contains(&snakes) {
            return None;
        }
        self.snakes.clear();
        self.foods.clear();
        // The seed is inverted, so that a game with the same seed does not draw the same words again.
        let mut rng = SeededRng::new(!seed);
        let has_room_for_food = snakes <= 4 || side >= ROOMY_SIDE;
        for head in shuffled_places(side, &mut rng).into_iter().take(snakes) {
            // Battlesnake sends a snake up if it gives no first move.
            self = self.snake(Start::at(head, Direction::Up).owed(OWED));
            if has_room_for_food {
                let cells = food_cells(side, head);
                self = self.food(cells[below(cells.len(), &mut rng)], 0);
            }
        }
        Some(self.food((side / 2, side / 2), 0))
    }
}

/// The eight places, in the order in which snakes take them.
fn shuffled_places(side: i32, rng: &mut SeededRng) -> Vec<Pos> {
    let near = 1;
    let middle = side / 2;
    let far = side - 2;
    let corners = [(near, near), (far, near), (near, far), (far, far)];
    let sides = [(middle, near), (near, middle), (far, middle), (middle, far)];
    let mut sets = [corners, sides];
    shuffle(&mut sets, rng);
    for set in &mut sets {
        shuffle(set, rng);
    }
    sets.into_iter().flatten().map(Pos::from).collect()
}

/// The cells diagonally next to a head that are on the edge, but not in a corner. There are two.
fn food_cells(side: i32, head: Pos) -> Vec<Pos> {
    let is_outermost = |coordinate| coordinate == 0 || coordinate == side - 1;
    let diagonals = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
    let cells = diagonals.map(|(right, down)| Pos::new(head.x + right, head.y + down));
    cells.into_iter().filter(|at| is_outermost(at.x) != is_outermost(at.y)).collect()
}

/// The draws are our own, so that no version of `rand` changes a start.
fn shuffle<T>(items: &mut [T], rng: &mut SeededRng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, rng));
    }
}

fn below(bound: usize, rng: &mut SeededRng) -> usize {
    (rng.next_word() % bound as u64) as usize
}
