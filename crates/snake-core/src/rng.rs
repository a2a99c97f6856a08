use core::fmt;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Where a game gets its randomness. Every generator of `rand` 0.10 is one, and
/// [`RandomFn`] makes one of any other.
///
/// The game takes whole words and reduces them to a range itself, so that no version or feature
/// of `rand` can change a result.
pub trait RandomSource {
    /// The next 64 random bits.
    fn next_word(&mut self) -> u64;
}

impl<R: Rng + ?Sized> RandomSource for R {
    #[inline]
    fn next_word(&mut self) -> u64 {
        self.next_u64()
    }
}

/// Takes random words from a closure, so that any generator plugs in, from any version of `rand`.
///
/// ```
/// use snake_core::{Game, RandomFn, Setup};
/// # use rand::{Rng, SeedableRng};
/// # let mut rng = rand::rngs::StdRng::seed_from_u64(1);
///
/// let game = Game::with_rng(&Setup::classic(), RandomFn(move || rng.next_u64()))?;
/// assert_eq!(game.foods().len(), 1);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[derive(Clone)]
pub struct RandomFn<F>(pub F);

impl<F: FnMut() -> u64> RandomSource for RandomFn<F> {
    #[inline]
    fn next_word(&mut self) -> u64 {
        (self.0)()
    }
}

/// The default generator: ChaCha8. A seed gives the same words in every release.
#[doc(alias("seed", "chacha"))]
pub struct SeededRng {
    seed: u64,
    drawn: u64,
    /// The latest block of the stream's words. Keeping ChaCha's own state would take over twice
    /// the memory, and a batch of games is quicker the smaller each game is.
    block: [u64; BLOCK],
}

const BLOCK: usize = 16;

impl SeededRng {
    /// The generator for a seed. Every number is a seed, 0 included.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: 0, block: [0; BLOCK] }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of words drawn since it was seeded.
    #[cfg(feature = "serde")]
    pub(crate) fn drawn(&self) -> u64 {
        self.drawn
    }

    #[cfg(feature = "serde")]
    pub(crate) fn resume(seed: u64, drawn: u64) -> Self {
        let mut rng = Self { drawn, ..Self::new(seed) };
        rng.fill_block();
        rng
    }

    #[inline(never)]
    fn fill_block(&mut self) {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        let first_of_block = self.drawn - self.drawn % BLOCK as u64;
        // ChaCha counts 32-bit words.
        stream.set_word_pos(u128::from(first_of_block) * 2);
        self.block.fill_with(|| stream.next_u64());
    }
}

impl Clone for SeededRng {
    fn clone(&self) -> Self {
        Self { ..*self }
    }

    /// Copies nothing if the two are equal, as they usually are in a search.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self != source {
            *self = source.clone();
        }
    }
}

impl From<u64> for SeededRng {
    #[inline]
    fn from(seed: u64) -> Self {
        Self::new(seed)
    }
}

impl RandomSource for SeededRng {
    #[inline]
    fn next_word(&mut self) -> u64 {
        let index = (self.drawn % BLOCK as u64) as usize;
        if index == 0 {
            self.fill_block();
        }
        self.drawn = self.drawn.wrapping_add(1);
        self.block[index]
    }
}

impl PartialEq for SeededRng {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed && self.drawn == other.drawn
    }
}

impl Eq for SeededRng {}

impl fmt::Debug for SeededRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeededRng").field("seed", &self.seed).field("drawn", &self.drawn).finish()
    }
}

/// A generator, and the game's count of the words drawn from it.
pub(crate) struct Dice<'a> {
    pub rng: &'a mut dyn RandomSource,
    pub drawn: &'a mut u64,
}

impl Dice<'_> {
    /// ⌊word × `bound` / 2⁶⁴⌋. It never rejects a word, so it ends with any generator.
    pub fn below(&mut self, bound: u32) -> u32 {
        *self.drawn = self.drawn.wrapping_add(1);
        let word = self.rng.next_word();
        ((u128::from(word) * u128::from(bound)) >> 64) as u32
    }
}
