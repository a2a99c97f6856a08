//! Fingers: a swipe steers or turns the page, a tap clicks, and a drag paints or seeks.

use super::App;
use crate::{
    session::{Hand, Phase},
    ui::{Action, EditorAction, Screen, Setting},
};
use snake_core::Direction::{self, Down, Left, Right, Up};

/// In the page's units: how far a finger moves before it is a swipe.
const SWIPE: f32 = 18.0;
/// A tap on a menu may slip, so turning its page takes more.
const PAGE_SWIPE: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The platform has taken the finger for a gesture of its own.
    Cancel,
}

#[derive(Clone, Copy)]
pub enum Finger {
    /// It stands for the pointer, with its button down.
    Dragging,
    Stroke {
        /// Of two players, the one on whose side it began.
        hand: Hand,
        /// Where its next swipe is measured from.
        anchor: (f32, f32),
        swiped: Option<Direction>,
        /// The control that it came down on.
        target: Option<Action>,
    },
}

impl App {
    pub(super) fn touch(&mut self, id: i32, touch: Touch, pixel: (f32, f32)) -> bool {
        let (at, had_keys) =
            (self.viewport().to_page(pixel), std::mem::replace(&mut self.has_keys, false));
        let under = self
            .controls()
            .into_iter()
            .find(|(area, _)| area.contains(at))
            .map(|(_, action)| action);
        let changed = match (touch, self.fingers.get(&id).copied()) {
            (Touch::Down, _)
                if matches!(under, Some(Action::Seek | Action::Edit(EditorAction::Paint))) =>
            {
                // A second finger would join its strokes to the first's.
                let is_first = self.fingers.is_empty();
                self.fingers.extend(is_first.then_some((id, Finger::Dragging)));
                is_first && self.point(Some(pixel)) | self.click()
            }
            (Touch::Down, _) => {
                let hand = if at.0 < self.viewport().page().centre().0 {
                    Hand::Letters
                } else {
                    Hand::Arrows
                };
                self.fingers
                    .insert(id, Finger::Stroke { hand, anchor: at, swiped: None, target: under });
                false
            }
            (Touch::Move, Some(Finger::Dragging)) => self.point(Some(pixel)) | self.drag(),
            (Touch::Move, _) => self.swipe(id, at),
            (Touch::Up, Some(Finger::Stroke { swiped: None, target, .. })) if target == under => {
                self.point(Some(pixel)) | self.click()
            }
            (_, Some(Finger::Dragging)) => self.lift_pen(),
            _ => false,
        };
        if matches!(touch, Touch::Up | Touch::Cancel) {
            self.fingers.remove(&id);
            self.pointer = None;
        }
        changed || had_keys
    }

    fn swipe(&mut self, id: i32, at: (f32, f32)) -> bool {
        let steers =
            matches!(self.phase(), Some(Phase::Waiting | Phase::Running | Phase::Countdown(_)));
        let sheets = if steers { 1 } else { self.sheets() };
        let Some(Finger::Stroke { hand, anchor, swiped, .. }) = self.fingers.get_mut(&id) else {
            return false;
        };
        let (right, down) = (at.0 - anchor.0, at.1 - anchor.1);
        let (along, across) = (right.abs().max(down.abs()), right.abs().min(down.abs()));
        let way = match right.abs() > down.abs() {
            true if right > 0.0 => Right,
            true => Left,
            false if down > 0.0 => Down,
            false => Up,
        };
        // The anchor follows a finger that goes on, so that its next turn is measured from the corner.
        if *swiped == Some(way) && along > SWIPE / 4.0 {
            *anchor = at;
        }
        // A further turn must be a clear one, or a slanting stroke would zigzag.
        let is_new = swiped.is_none_or(|last| steers && way != last && along > 2.0 * across);
        if !is_new || along < if steers { SWIPE } else { PAGE_SWIPE } {
            return false;
        }
        (*anchor, *swiped) = (at, Some(way));
        match &mut self.screen {
            Screen::Play(play) if steers && !play.is_spectating() => play.steer(*hand, way),
            _ if sheets > 1 => {
                self.adjust(Setting::Sheet(sheets), if matches!(way, Left | Up) { 1 } else { -1 });
            }
            _ => return false,
        }
        true
    }
}
