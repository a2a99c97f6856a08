//! The first turn of a game on the standard map.

use crate::variant::{USUAL_CHANCE, USUAL_FOOD, Variant};
use snake_core::{Direction, Pos, RandomSource, SeededRng, Setup, Start};
use std::ops::RangeInclusive;

/// The standard map takes the odd sides among these.
const SIDES: RangeInclusive<i32> = 7..=25;
const SNAKES: RangeInclusive<usize> = 1..=8;
/// A snake starts as three copies of one cell.
const OWED: u32 = 2;
/// A board with a shorter side than this has no room for food near more than four snakes.
const ROOMY_SIDE: i32 = 11;

/// Why Battlesnake has no such start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The side is not an odd number from 7 to 25.
    #[error("the board's side is {0}, and must be an odd number from 7 to 25")]
    Side(i32),
    /// There are not 1 to 8 snakes.
    #[error("there are {0} snakes, and a start has 1 to 8")]
    Snakes(usize),
}

/// Battlesnake's standard rules and one of its starts, for 1 to 8 snakes on a square board.
///
/// The snakes start one cell in from the corners, or from the middles of the sides. More than four
/// fill the one set of places, and then the other. There is a food at the centre, and one on the
/// edge two moves from each snake, unless five or more share a board smaller than 11×11.
///
/// Each start is as likely as in the official engine, whose seeds are not ours. The same arguments
/// give the same setup in every release.
///
/// ```
/// use snake_battlesnake::standard_start;
/// use snake_core::Game;
///
/// let seed = 7;
/// let game = Game::new(&standard_start(11, 4, seed)?, seed)?;
/// assert_eq!(game.foods().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the side is not an odd number from 7 to 25, or there are not 1 to 8 snakes.
pub fn standard_start(side: i32, snakes: usize, seed: u64) -> Result<Setup, StartError> {
    if !SIDES.contains(&side) || side % 2 == 0 {
        return Err(StartError::Side(side));
    }
    if !SNAKES.contains(&snakes) {
        return Err(StartError::Snakes(snakes));
    }
    // The seed is inverted, so that a game with the same seed does not draw the same words again.
    let mut rng = SeededRng::new(!seed);
    let variant = Variant::standard(side);
    let mut setup = variant.setup().food_kinds([variant.stocked_food(USUAL_FOOD, USUAL_CHANCE)]);
    let has_room_for_food = snakes <= 4 || side >= ROOMY_SIDE;
    for head in shuffled_places(side, &mut rng).into_iter().take(snakes) {
        // The engine sends a snake up if it gives no first move.
        setup = setup.snake(Start::at(head, Direction::Up).owed(OWED));
        if has_room_for_food {
            let cells = food_cells(side, head);
            setup = setup.food(cells[below(cells.len(), &mut rng)], 0);
        }
    }
    Ok(setup.food((side / 2, side / 2), 0))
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

/// The draws are our own, as the core's are, so that no version of `rand` changes a start.
fn shuffle<T>(items: &mut [T], rng: &mut SeededRng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, rng));
    }
}

fn below(bound: usize, rng: &mut SeededRng) -> usize {
    (rng.next_word() % bound as u64) as usize
}
