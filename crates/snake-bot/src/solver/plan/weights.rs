//! The planner's weights, which `examples/tune` adjusts on games of 30×30.

/// What each thing costs, in steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prices {
    /// Any step. It is above 1 because a step in the open lengthens the free space's border.
    pub step: f32,
    /// The most that comes off a step along the body, which shortens that border.
    pub along_body: f32,
    /// How long that body must last for half the discount, as a share of the board's cells.
    pub lasting: f32,
    /// What comes off a step along the edge of the board.
    pub along_edge: f32,
    /// What is added in the middle of the board, which is best left free.
    pub central: f32,
    /// What is added near the tail, where space is about to open.
    pub near_tail: f32,
    /// Each step of waiting for a pocket to open.
    pub pocket: f32,
    /// The share of the free space at which a pocket has even odds of getting a food.
    pub even_odds: f32,
    /// How many more foods land for each step that a pocket stays sealed.
    pub food_rate: f32,
    /// The blocks that the cost-to-go table takes a pocket to have.
    pub typical_pocket: f32,
    /// Each step of the mean distance to the next food.
    pub next_food: f32,
    /// The share of a pocket's life that sealing it adds to that distance.
    pub toll: f32,
}

/// Each price for a snake that covers 0, ¼, ½, ¾ and all of the board, with straight lines between.
/// The rows are in the order of the fields of [`Prices`].
#[derive(Clone, Debug)]
pub(crate) struct Weights(pub [[f32; 5]; 12]);

impl Weights {
    pub const TUNED: Self = Self([
        [1.6, 1.8, 2.0, 2.2, 2.4],
        [1.0, 1.8, 3.8, 3.8, 3.2],
        [0.1, 0.12, 0.24, 0.24, 0.12],
        [0.5, 1.1, 1.3, 1.1, 1.4],
        [0.1, 0.4, 0.3, 0.0, 0.0],
        [0.1, 0.1, 0.2, 0.2, 0.2],
        [0.6, 0.62, 0.7, 1.8, 1.8],
        [1.3, 1.4, 1.1, 0.9, 0.8],
        [0.03, 0.018, 0.015, 0.006, 0.003],
        [30.0, 20.0, 3.0, 0.2, 0.05],
        [0.8, 0.75, 0.65, 0.7, 1.0],
        [0.22, 0.27, 0.22, 0.22, 0.16],
    ]);

    /// The prices for a snake that covers this share of the board.
    pub(super) fn at(&self, share: f32) -> Prices {
        let quarter = ((share * 4.0) as usize).min(3);
        let into_quarter = share * 4.0 - quarter as f32;
        let between =
            |row: [f32; 5]| row[quarter] * (1.0 - into_quarter) + row[quarter + 1] * into_quarter;
        let prices = self.0.map(between);
        Prices {
            step: prices[0],
            along_body: prices[1],
            lasting: prices[2],
            along_edge: prices[3],
            central: prices[4],
            near_tail: prices[5],
            pocket: prices[6],
            even_odds: prices[7],
            food_rate: prices[8],
            typical_pocket: prices[9],
            next_food: prices[10],
            toll: prices[11],
        }
    }
}
