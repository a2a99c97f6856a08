//! The sequence of seeds that follows from one seed.

use snake_core::SetupError;

/// The seeds that are tried before a task's random starts are taken never to fit.
pub(crate) const TRIES_FOR_A_TASK: u32 = 1_000;

/// SplitMix64's output for a state. Adding 1 would give each game of a batch its neighbour's last
/// seed. A seeded run is the same in every release, so this never changes.
pub(crate) fn next(seed: u64) -> u64 {
    let word = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// Calls `start` with `seed`, and then with those that follow from it for as long as the random
/// starts leave no room for each other.
#[inline]
pub(crate) fn first_that_fits<T>(
    mut seed: u64,
    tries: u32,
    mut start: impl FnMut(u64) -> Result<T, SetupError>,
) -> Result<T, SetupError> {
    for _ in 0..tries {
        let started = start(seed);
        match started {
            Err(SetupError::NoRoom) => seed = next(seed),
            _ => return started,
        }
    }
    Err(SetupError::NoRoom)
}
