//! Stars for a maze level, by the moves in which it was finished.

/// The median of the `Hard` opponent's finishes of each level on seeds 0 to 100, rounded up to ten.
const PARS: [u64; 10] = [260, 250, 200, 210, 200, 300, 190, 230, 220, 290];

/// The most moves that earn three stars.
#[derive(Clone, Copy)]
pub struct Par(u64);

impl Par {
    /// Levels count from 1.
    pub(super) fn of_level(level: usize) -> Option<Self> {
        PARS.get(level - 1).copied().map(Self)
    }

    pub fn three_stars(self) -> u64 {
        self.0
    }

    pub fn two_stars(self) -> u64 {
        self.0 * 13 / 10
    }

    /// Any finish earns one.
    pub fn stars(self, moves: u64) -> usize {
        1 + usize::from(moves <= self.two_stars()) + usize::from(moves <= self.three_stars())
    }
}
