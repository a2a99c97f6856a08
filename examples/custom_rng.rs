//! Three ways to give a game its random numbers: a generator of `rand` 0.10, any other through a
//! closure, and a type of your own.

use rand::{Rng, SeedableRng, rngs::StdRng};
use snake_core::{Game, Pos, RandomFn, RandomSource, Setup, SetupError};

/// A generator that always gives the same number. Even with this, placing a food never loops for ever.
struct Constant(u64);

impl RandomSource for Constant {
    fn next_word(&mut self) -> u64 {
        self.0
    }
}

/// Where a new game of `classic` puts its food.
fn first_food(rng: impl RandomSource) -> Result<Pos, SetupError> {
    let game = Game::with_rng(&Setup::classic(), rng)?;
    Ok(game.foods().next().expect("classic keeps one food").at)
}

fn main() -> Result<(), SetupError> {
    let at = first_food(StdRng::seed_from_u64(1))?;
    println!("StdRng puts the food at {at}");
    assert_eq!(first_food(StdRng::seed_from_u64(1))?, at);

    // This line suits every version of `rand`, and any other crate.
    let mut rng = StdRng::seed_from_u64(1);
    assert_eq!(first_food(RandomFn(|| rng.next_u64()))?, at);

    // The lowest number picks the first cell in reading order, and the highest picks the last.
    assert_eq!(first_food(Constant(0))?, Pos::new(0, 0));
    assert_eq!(first_food(Constant(u64::MAX))?, Pos::new(29, 19));
    println!("a constant puts it in a corner");
    Ok(())
}
