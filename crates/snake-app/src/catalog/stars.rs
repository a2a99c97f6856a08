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

    /// Two stars allow 30% more moves than three.
    pub fn two_stars(self) -> u64 {
        self.0 * 13 / 10
    }

    /// Any finish earns one star.
    pub fn stars(self, moves: u64) -> usize {
        if moves <= self.three_stars() {
            3
        } else if moves <= self.two_stars() {
            2
        } else {
            1
        }
    }
}
