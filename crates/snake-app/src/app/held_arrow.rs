//! An arrow of a choice that acts again and again while the pointer or a finger rests on it.

use super::App;
use crate::ui::{Area, Command, Step};
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(400);
const PERIOD: Duration = Duration::from_millis(80);

pub struct HeldArrow {
    /// The choice's.
    area: Area,
    step: Step,
    until_next: Duration,
    has_acted: bool,
}

impl App {
    /// Whether time must go on passing, though nothing moves.
    pub fn is_waiting_for_time(&self) -> bool {
        self.held_arrow.is_some() || self.index_of_room().is_some()
    }

    /// Begins to hold whatever arrow that repeats is at this point.
    pub(super) fn hold_arrow(&mut self, at: (f32, f32)) {
        let control = self.control_at(at);
        let repeating = control
            .filter(|control| matches!(control.command, Command::Choose { repeats: true, .. }));
        self.held_arrow = repeating.map(|control| HeldArrow {
            area: control.area,
            step: control.area.choice_step(at),
            until_next: DELAY,
            has_acted: false,
        });
    }

    /// Lets the arrow go if the hand has left it.
    pub(super) fn follow_held_arrow(&mut self, at: Option<(f32, f32)>) {
        self.held_arrow.take_if(|held| {
            !at.is_some_and(|at| held.area.contains(at) && held.area.choice_step(at) == held.step)
        });
    }

    /// Says whether the arrow has acted while it was held.
    pub(super) fn release_arrow(&mut self) -> bool {
        self.held_arrow.take().is_some_and(|held| held.has_acted)
    }

    pub(super) fn repeat_held_arrow(&mut self, elapsed: Duration) {
        let Some(held) = &mut self.held_arrow else { return };
        held.until_next = held.until_next.saturating_sub(elapsed);
        if !held.until_next.is_zero() {
            return;
        }
        held.until_next = PERIOD;
        held.has_acted = true;
        let HeldArrow { area, step, .. } = *held;
        // The control is found anew, since its actions may follow from its value.
        if let Some(control) = self.control_at(area.centre()) {
            self.activate(&control.command, step);
            self.revision.page += 1;
        }
    }
}
