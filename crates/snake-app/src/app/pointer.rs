//! The pointer, and the guard against clicks on a control that the player cannot yet have seen.

use super::App;
use crate::{
    screen::{AnyAction, Pointing, Spot},
    ui::{PlacedControl, Step},
};
use std::time::Duration;

/// How long new controls ignore clicks. It is the usual limit of a double click.
const GUARD_TIME: Duration = Duration::from_millis(500);
/// A finger that comes down again within this time is still steering.
const FLICK_INTERVAL: Duration = Duration::from_millis(250);
/// How far a double click's second press can lie from its first, in the page's units.
const DOUBLE_CLICK_REACH: f32 = 24.0;
/// A wheel or a touchpad goes on sending for a while, and turns only one page in this time.
const WHEEL_INTERVAL: Duration = Duration::from_millis(300);
/// How many times one notch of the wheel zooms.
const WHEEL_ZOOM: f32 = 1.25;

#[derive(Default)]
pub struct Pointer {
    /// In the page's units.
    pub at: Option<(f32, f32)>,
    /// Rises whenever other controls come under the pointer, as with a new screen or a question.
    pub controls_revision: u64,
    guard: Option<Guard>,
    /// By the host's uptime.
    wheel_rests_until: Duration,
}

/// For a moment after controls appear, clicks on them are ignored.
struct Guard {
    /// By the host's uptime.
    until: Duration,
    /// If a click brought the controls up, only a second click on this same place is ignored.
    near: Option<(f32, f32)>,
}

/// A control under the pointer.
struct Hovered {
    index: usize,
    control: PlacedControl<AnyAction>,
}

impl App {
    pub(super) fn note_new_controls(&mut self) {
        self.release_arrow();
        self.pointer.controls_revision += 1;
        self.revision.page += 1;
    }

    /// Controls have appeared by themselves, under a hand that may still be steering.
    pub(super) fn guard_against_stray_clicks(&mut self) {
        self.guard(None);
    }

    /// A finger has come down under the guard. If it is still steering, the guard lasts until it rests.
    pub(super) fn prolong_guard(&mut self) {
        let now = self.services.host.uptime();
        if let Some(guard @ Guard { near: None, .. }) = &mut self.pointer.guard {
            guard.until = guard.until.max(now + FLICK_INTERVAL);
        }
    }

    /// Whether a press at this place comes too soon after the controls did.
    pub(super) fn is_guarded(&self, (x, y): (f32, f32)) -> bool {
        let Some(guard) = &self.pointer.guard else { return false };
        let is_near =
            |(near_x, near_y): (f32, f32)| (x - near_x).hypot(y - near_y) < DOUBLE_CLICK_REACH;
        self.services.host.uptime() < guard.until && guard.near.is_none_or(is_near)
    }

    pub(super) fn point(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let index_before = self.hovered().map(|hovered| hovered.index);
        self.pointer.at = pixel.map(|pixel| self.viewport().to_page(pixel));
        self.follow_held_arrow(self.pointer.at);
        if self.screen().holds_pointer() {
            return false;
        }
        let Some(hovered) = self.hovered() else { return index_before.is_some() };
        let has_entered = index_before != Some(hovered.index);
        if has_entered {
            self.set_focus(hovered.index);
        }
        let mut has_surface_changed = false;
        if hovered.control.command.is_surface() {
            has_surface_changed = self.point_at_surface(Pointing::Hover);
        }
        has_entered || has_surface_changed
    }

    pub(super) fn click(&mut self) -> bool {
        let has_ended_a_stroke = self.release_pointer();
        let (Some(hovered), Some(at)) = (self.hovered(), self.pointer.at) else {
            return has_ended_a_stroke;
        };
        if self.is_guarded(at) {
            return has_ended_a_stroke;
        }
        self.set_focus(hovered.index);
        let revision_before = self.pointer.controls_revision;
        if hovered.control.command.is_surface() {
            self.point_at_surface(Pointing::Press);
        } else {
            self.hold_arrow(at);
            self.activate(&hovered.control.command, hovered.control.area.choice_step(at));
        }
        if self.pointer.controls_revision != revision_before {
            self.guard(Some(at));
        }
        true
    }

    /// The wheel zooms a surface that it is over, and otherwise turns the page.
    pub(super) fn turn_wheel(&mut self, notches: f32) -> bool {
        if self.hovered().is_some_and(|hovered| hovered.control.command.is_surface()) {
            return self.point_at_surface(Pointing::Zoom(WHEEL_ZOOM.powf(-notches)));
        }
        let now = self.services.host.uptime();
        if notches == 0.0 || now < self.pointer.wheel_rests_until {
            return false;
        }
        self.pointer.wheel_rests_until = now + WHEEL_INTERVAL;
        self.scroll(if notches > 0.0 { Step::Forward } else { Step::Back })
    }

    pub(super) fn drag(&mut self) -> bool {
        self.point_at_surface(Pointing::Drag)
    }

    /// Ends any stroke on the page's surface. Says whether there was one.
    pub(super) fn release_pointer(&mut self) -> bool {
        self.release_arrow();
        let was_held = self.screen().holds_pointer();
        self.top_mut().screen.release_pointer();
        was_held
    }

    fn guard(&mut self, near: Option<(f32, f32)>) {
        let until = self.services.host.uptime() + GUARD_TIME;
        self.pointer.guard = Some(Guard { until, near });
    }

    fn hovered(&self) -> Option<Hovered> {
        let at = self.pointer.at?;
        let mut controls = self.controls().into_iter().enumerate();
        let (index, control) = controls.find(|(_, control)| control.area.contains(at))?;
        Some(Hovered { index, control })
    }

    /// Passes the pointer on to the screen, if its page has a surface.
    pub(super) fn point_at_surface(&mut self, pointing: Pointing) -> bool {
        let surface = self.controls().into_iter().find(|control| control.command.is_surface());
        let (Some(surface), Some(pointer)) = (surface, self.pointer.at) else { return false };
        let spot = Spot { pointer, surface: surface.area, viewport: self.viewport() };
        let (screen, services) = self.screen_and_services();
        screen.point(pointing, spot, services)
    }
}
