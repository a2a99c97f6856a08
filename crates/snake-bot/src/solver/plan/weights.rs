//! The planner's weights, smoothed from the results of an evolution strategy on games of 30×30.

/// What each thing costs, in steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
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
    pub shelter: f32,
    /// How many more foods land for each step that a pocket stays sealed.
    pub appetite: f32,
    /// The blocks that the timetable takes a pocket to have.
    pub typical_pocket: f32,
    /// Each step of the mean distance to the next food.
    pub outlook: f32,
    /// The share of a pocket's life that sealing it adds to that distance.
    pub toll: f32,
}

impl Weights {
    /// The weights for a snake that covers this share of the board.
    pub fn at(share: f32) -> Self {
        // Each row gives a weight at 0, ¼, ½, ¾ and all of the board, with straight lines between.
        let quarter = ((share * 4.0) as usize).min(3);
        let past = share * 4.0 - quarter as f32;
        let blend = |row: [f32; 5]| row[quarter] * (1.0 - past) + row[quarter + 1] * past;
        Self {
            step: blend([1.6, 1.8, 2.0, 2.2, 2.4]),
            along_body: blend([1.0, 1.8, 3.8, 3.8, 3.2]),
            lasting: blend([0.1, 0.12, 0.24, 0.24, 0.12]),
            along_edge: blend([0.5, 1.1, 1.3, 1.1, 1.4]),
            central: blend([0.1, 0.4, 0.3, 0.0, 0.0]),
            near_tail: blend([0.1, 0.1, 0.2, 0.2, 0.2]),
            pocket: blend([0.6, 0.62, 0.7, 1.8, 1.8]),
            shelter: blend([1.3, 1.4, 1.1, 0.9, 0.8]),
            appetite: blend([0.03, 0.018, 0.015, 0.006, 0.003]),
            typical_pocket: blend([30.0, 20.0, 3.0, 0.2, 0.05]),
            outlook: blend([0.8, 0.75, 0.65, 0.7, 1.0]),
            toll: blend([0.22, 0.27, 0.22, 0.22, 0.16]),
        }
    }
}
