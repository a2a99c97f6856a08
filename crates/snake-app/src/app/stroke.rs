//! A finger's path, and the swipes in it.

use snake_core::Direction::{self, Down, Left, Right, Up};

/// How far a finger moves before it steers, and is no longer a tap. Distances are in the page's units.
const SWIPE: f32 = 18.0;
/// How far a finger moves before it turns a menu's page.
const PAGE_SWIPE: f32 = 48.0;

#[derive(Clone, Copy)]
pub struct Stroke {
    start: (f32, f32),
    /// Where its next swipe is measured from.
    anchor: (f32, f32),
    last_swipe: Option<Direction>,
    /// Whether it has ever been too far from its start to be a tap.
    has_strayed: bool,
}

/// How a finger has moved from one point to another.
struct Movement {
    direction: Direction,
    /// The distance in that direction.
    along: f32,
    /// The distance to its side.
    across: f32,
}

impl Movement {
    fn between((from_x, from_y): (f32, f32), (to_x, to_y): (f32, f32)) -> Self {
        let right = to_x - from_x;
        let down = to_y - from_y;
        if right.abs() > down.abs() {
            let direction = if right > 0.0 { Right } else { Left };
            Self { direction, along: right.abs(), across: down.abs() }
        } else {
            let direction = if down > 0.0 { Down } else { Up };
            Self { direction, along: down.abs(), across: right.abs() }
        }
    }
}

impl Stroke {
    pub fn new(start: (f32, f32)) -> Self {
        Self { start, anchor: start, last_swipe: None, has_strayed: false }
    }

    /// Whether a finger that is now here has always been near enough to its start to be a tap.
    pub fn has_stayed(&self, at: (f32, f32)) -> bool {
        !self.has_strayed && Movement::between(self.start, at).along < SWIPE
    }

    /// Follows the finger, and gives a swipe as soon as one is made. Only a stroke that `steers` can
    /// make more than one.
    pub fn move_to(&mut self, at: (f32, f32), steers: bool) -> Option<Direction> {
        self.has_strayed = !self.has_stayed(at);
        let Movement { direction, along, across } = Movement::between(self.anchor, at);
        // The anchor follows a finger that goes on, so that its next turn is measured from the corner.
        if self.last_swipe == Some(direction) && along > SWIPE / 4.0 {
            self.anchor = at;
        }
        let is_new = match self.last_swipe {
            None => true,
            // A further turn must be a clear one, or a slanting stroke would zigzag.
            Some(last) => steers && direction != last && along > 2.0 * across,
        };
        let least_distance = if steers { SWIPE } else { PAGE_SWIPE };
        if !is_new || along < least_distance {
            return None;
        }
        self.anchor = at;
        self.last_swipe = Some(direction);
        Some(direction)
    }
}
