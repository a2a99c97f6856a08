//! Reading back what a setup states.

use super::{Placement, Setup, Start};
use crate::{Direction, Food, Pos, Rules};

impl Setup {
    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The settings so far.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of snakes so far, dead ones included.
    pub fn snake_count(&self) -> usize {
        self.snakes.len()
    }

    /// The snakes' starts, in the order in which they were added.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Pos, Setup};
    /// let setup = Setup::classic().walls([(1, 2)]).food((3, 4), 0);
    /// assert_eq!(setup.starts()[0].stated_body(), [Pos::new(15, 10)]);
    /// assert_eq!(setup.starts()[0].facing(), Right);
    /// assert_eq!(setup.stated_walls(), [Pos::new(1, 2)]);
    /// assert_eq!(setup.stated_foods()[0].at, Pos::new(3, 4));
    /// ```
    pub fn starts(&self) -> &[Start] {
        &self.snakes
    }

    /// The walls, as they were added.
    pub fn stated_walls(&self) -> &[Pos] {
        &self.walls
    }

    /// The foods that were added. A game stocks any others when it starts.
    pub fn stated_foods(&self) -> &[Food] {
        &self.foods
    }
}

impl Start {
    /// The cells that it lists, head first. A random start and an absent snake list none, and
    /// those that [`cells`](Self::cells) adds are not listed.
    pub fn stated_body(&self) -> &[Pos] {
        match &self.placement {
            Placement::Listed(body) => body,
            Placement::Random { .. } | Placement::Dead | Placement::Left => &[],
        }
    }

    /// The way that the snake faces.
    pub fn facing(&self) -> Direction {
        self.facing
    }
}
