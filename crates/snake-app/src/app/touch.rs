//! Fingers: a swipe steers or turns the page, a tap clicks, a drag paints or seeks, and a pinch zooms.

use super::{App, stroke::Stroke};
use crate::{
    platform::Touch,
    screen::Pointing,
    session::{Controller, Phase},
    ui::{Area, Command, Step, WidgetKind},
};
use snake_core::Direction::{Left, Up};

#[derive(Clone, Copy)]
pub enum Finger {
    /// It came down on a surface and is now at this point. Alone, it stands for the pointer with its
    /// button down.
    Dragging((f32, f32)),
    /// It is one of two on a surface, and is now at this point.
    Pinching((f32, f32)),
    /// It came down on the pad, and was last on the button that has this area.
    OnPad(Area),
    /// It will tap or swipe.
    Free {
        stroke: Stroke,
        /// The half of the board on whose side it began.
        half: Controller,
        /// What lifting it would press.
        target: Option<Target>,
    },
}

/// One control, for as long as its page shows the same controls.
#[derive(Clone, Copy, PartialEq)]
pub struct Target {
    area: Area,
    controls_revision: u64,
}

/// Two fingers.
struct Pinch {
    middle: (f32, f32),
    distance: f32,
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
        match self.control_at(at).map(|control| control.command) {
            Some(Command::Surface(_)) => return self.finger_down_on_surface(id, pixel),
            Some(Command::Steer(_)) => return self.slide_on_pad(id, at, None),
            None if self.takes_steering() => {
                let (x, _) = at;
                let (middle, _) = self.viewport().page().centre();
                let (screen, services) = self.screen_and_services();
                let has_steered = screen.tap(x < middle, services);
                if has_steered {
                    return true;
                }
            }
            _ => {}
        }
        let mut target = None;
        if self.is_guarded(at) {
            self.prolong_guard();
        } else {
            target = self.target_at(at);
            self.hold_arrow(at);
        }
        let finger = Finger::Free { stroke: Stroke::new(at), half: self.half_at(at), target };
        self.fingers.insert(id, finger);
        false
    }

    fn finger_down_on_surface(&mut self, id: i32, pixel: (f32, f32)) -> bool {
        let at = self.viewport().to_page(pixel);
        let others: Vec<(i32, Finger)> = self.fingers.clone().into_iter().collect();
        match others[..] {
            [] => {
                self.fingers.insert(id, Finger::Dragging(at));
                self.click_at(pixel)
            }
            [(first_id, Finger::Dragging(first_at) | Finger::Pinching(first_at))] => {
                self.fingers.insert(first_id, Finger::Pinching(first_at));
                self.fingers.insert(id, Finger::Pinching(at));
                self.pointer.at = self.pinch().map(|pinch| pinch.middle);
                self.point_at_surface(Pointing::BeginPinch)
            }
            _ => false,
        }
    }

    fn finger_moved(&mut self, id: i32, pixel: (f32, f32)) -> bool {
        let at = self.viewport().to_page(pixel);
        let steers = self.takes_steering();
        match self.fingers.get_mut(&id) {
            None => false,
            Some(Finger::Dragging(place)) => {
                *place = at;
                let has_pointed = self.point(Some(pixel));
                let has_dragged = self.drag();
                has_pointed || has_dragged
            }
            Some(Finger::Pinching(_)) => self.move_pinch(id, at),
            Some(&mut Finger::OnPad(button)) => self.slide_on_pad(id, at, Some(button)),
            Some(Finger::Free { stroke, half, .. }) => {
                let half = *half;
                let swipe = stroke.move_to(at, steers);
                if !stroke.has_stayed(at) {
                    self.release_arrow();
                }
                let Some(direction) = swipe else { return false };
                if steers {
                    let (screen, services) = self.screen_and_services();
                    screen.swipe(half, direction, services);
                } else if self.lay_out().page_count > 1 {
                    let is_forward = matches!(direction, Left | Up);
                    self.turn_page(if is_forward { Step::Forward } else { Step::Back });
                }
                true
            }
        }
    }

    /// `pixel` is `None` if the platform took the finger, which is then no tap.
    fn finger_lifted(&mut self, id: i32, pixel: Option<(f32, f32)>) -> bool {
        let has_repeated = self.release_arrow();
        let has_changed = match (self.fingers.remove(&id), pixel) {
            (Some(Finger::Dragging(_) | Finger::Pinching(_)), _) => self.release_pointer(),
            (Some(Finger::Free { stroke, target: Some(target), .. }), Some(pixel)) => {
                let at = self.viewport().to_page(pixel);
                let is_tap = stroke.has_stayed(at) && self.target_at(at) == Some(target);
                if is_tap && !has_repeated { self.click_at(pixel) } else { false }
            }
            _ => false,
        };
        // Nothing stays lit under a finger that has gone.
        let has_unlit = self.point(None);
        has_changed || has_unlit
    }

    /// Steers if the finger has come onto another button of the pad than the `last`.
    fn slide_on_pad(&mut self, id: i32, at: (f32, f32), last: Option<Area>) -> bool {
        let Some(control) = self.control_at(at) else { return false };
        if !matches!(control.command, Command::Steer(_)) || last == Some(control.area) {
            return false;
        }
        self.fingers.insert(id, Finger::OnPad(control.area));
        // The button lights up.
        self.pointer.at = Some(at);
        self.activate(&control.command, Step::Forward);
        true
    }

    fn move_pinch(&mut self, id: i32, at: (f32, f32)) -> bool {
        let before = self.pinch();
        self.fingers.insert(id, Finger::Pinching(at));
        let (Some(before), Some(now)) = (before, self.pinch()) else { return false };
        self.pointer.at = Some(now.middle);
        self.point_at_surface(Pointing::Pinch(now.distance / before.distance))
    }

    fn pinch(&self) -> Option<Pinch> {
        let mut points = self.fingers.values().filter_map(|finger| match finger {
            Finger::Pinching(at) => Some(*at),
            _ => None,
        });
        let (x, y) = points.next()?;
        let (other_x, other_y) = points.next()?;
        Some(Pinch {
            middle: (x.midpoint(other_x), y.midpoint(other_y)),
            distance: (x - other_x).hypot(y - other_y).max(1.0),
        })
    }

    /// The half of the board on whose side a point lies. A turned board has its left half on top.
    fn half_at(&self, (x, y): (f32, f32)) -> Controller {
        let page = self.lay_out();
        let board = page.widgets.iter().find(|widget| matches!(widget.kind, WidgetKind::Board));
        let (middle_x, middle_y) = board.map_or(page.window.area, |board| board.area).centre();
        let is_turned = self.scene().is_some_and(|scene| scene.board.is_turned);
        let is_in_first_half = if is_turned { y < middle_y } else { x < middle_x };
        if is_in_first_half { Controller::Left } else { Controller::Right }
    }

    fn takes_steering(&self) -> bool {
        self.question.is_none() && self.phase().is_some_and(Phase::takes_steering)
    }

    fn target_at(&self, at: (f32, f32)) -> Option<Target> {
        let control = self.control_at(at)?;
        Some(Target { area: control.area, controls_revision: self.pointer.controls_revision })
    }

    fn click_at(&mut self, pixel: (f32, f32)) -> bool {
        let has_pointed = self.point(Some(pixel));
        let has_clicked = self.click();
        has_pointed || has_clicked
    }
}
