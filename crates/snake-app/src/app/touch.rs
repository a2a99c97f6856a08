//! Fingers: a swipe steers or turns the page, a tap clicks, and a drag paints or seeks.

use super::App;
use crate::{
    platform::Touch,
    session::{Hand, Phase},
    ui::{Area, Step},
};
use snake_core::Direction::{self, Down, Left, Right, Up};

/// How far a finger moves before it steers, and is no longer a tap. Distances are in the page's units.
const SWIPE: f32 = 18.0;
/// How far a finger moves before it turns a menu's page.
const PAGE_SWIPE: f32 = 48.0;

#[derive(Clone, Copy)]
pub enum Finger {
    /// It came down on a surface, and stands for the pointer with its button down.
    Dragging,
    Stroke(Stroke),
}

/// A finger that will tap or swipe.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// The half of the screen on which it began.
    hand: Hand,
    start: (f32, f32),
    /// Where its next swipe is measured from.
    anchor: (f32, f32),
    last_swipe: Option<Direction>,
    /// What lifting it would press. It is `None` once the finger has moved too far to be a tap.
    target: Option<Target>,
}

/// One control, for as long as its page shows the same controls.
#[derive(Clone, Copy, PartialEq)]
struct Target {
    area: Area,
    controls_revision: u64,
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
    /// Follows the finger, and gives a swipe as soon as one is made. Only a stroke that `steers` can
    /// make more than one.
    fn move_to(&mut self, at: (f32, f32), steers: bool) -> Option<Direction> {
        if Movement::between(self.start, at).along >= SWIPE {
            self.target = None;
        }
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

impl App {
    pub(super) fn touch(&mut self, id: i32, touch: Touch, pixel: (f32, f32)) -> bool {
        match touch {
            Touch::Down => self.finger_down(id, pixel),
            Touch::Move => self.finger_moved(id, pixel),
            Touch::Up => self.finger_lifted(id, Some(pixel)),
            Touch::Cancel => self.finger_lifted(id, None),
        }
    }

    fn finger_down(&mut self, id: i32, pixel: (f32, f32)) -> bool {
        let at = self.viewport().to_page(pixel);
        let is_on_surface = self
            .controls()
            .iter()
            .any(|control| control.command.is_surface() && control.area.contains(at));
        if is_on_surface {
            // A second finger would join its stroke to the first's.
            if !self.fingers.is_empty() {
                return false;
            }
            self.fingers.insert(id, Finger::Dragging);
            return self.click_at(pixel);
        }
        let is_guarded = self.is_guarded(at);
        if is_guarded {
            self.prolong_guard();
        }
        let (x, _) = at;
        let (middle, _) = self.viewport().page().centre();
        let stroke = Stroke {
            hand: if x < middle { Hand::Left } else { Hand::Right },
            start: at,
            anchor: at,
            last_swipe: None,
            target: if is_guarded { None } else { self.target_at(at) },
        };
        self.fingers.insert(id, Finger::Stroke(stroke));
        false
    }

    fn finger_moved(&mut self, id: i32, pixel: (f32, f32)) -> bool {
        let at = self.viewport().to_page(pixel);
        let steers = self.phase().is_some_and(Phase::takes_steering);
        match self.fingers.get_mut(&id) {
            None => false,
            Some(Finger::Dragging) => {
                let has_pointed = self.point(Some(pixel));
                let has_dragged = self.drag();
                has_pointed || has_dragged
            }
            Some(Finger::Stroke(stroke)) => {
                let hand = stroke.hand;
                let Some(direction) = stroke.move_to(at, steers) else { return false };
                if steers {
                    self.top_mut().screen.swipe(hand, direction);
                } else if self.lay_out().page_count > 1 {
                    self.turn_page(if matches!(direction, Left | Up) {
                        Step::Forward
                    } else {
                        Step::Back
                    });
                }
                true
            }
        }
    }

    /// `pixel` is `None` if the platform took the finger, which is then no tap.
    fn finger_lifted(&mut self, id: i32, pixel: Option<(f32, f32)>) -> bool {
        let has_changed = match (self.fingers.remove(&id), pixel) {
            (Some(Finger::Dragging), _) => self.release_pointer(),
            (Some(Finger::Stroke(stroke)), Some(pixel)) if self.is_tap(stroke, pixel) => {
                self.click_at(pixel)
            }
            _ => false,
        };
        // Nothing stays lit under a finger that has gone.
        let has_unlit = self.point(None);
        has_changed || has_unlit
    }

    /// Whether a finger that lifts here has stayed on the one control that it came down on.
    fn is_tap(&self, stroke: Stroke, pixel: (f32, f32)) -> bool {
        let at = self.viewport().to_page(pixel);
        let has_stayed = Movement::between(stroke.start, at).along < SWIPE;
        has_stayed && stroke.target.is_some() && stroke.target == self.target_at(at)
    }

    fn target_at(&self, at: (f32, f32)) -> Option<Target> {
        let control = self.controls().into_iter().find(|control| control.area.contains(at))?;
        Some(Target { area: control.area, controls_revision: self.pointer.controls_revision })
    }

    fn click_at(&mut self, pixel: (f32, f32)) -> bool {
        let has_pointed = self.point(Some(pixel));
        let has_clicked = self.click();
        has_pointed || has_clicked
    }
}
