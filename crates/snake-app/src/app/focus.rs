//! Which control has the focus, which page of a list is shown, and using a control.

use super::App;
use crate::{
    screen::AnyAction,
    session::Phase,
    ui::{Command, PlacedControl, Step},
};

impl App {
    /// The controls that can be used now: a question's if one is open, and otherwise the screen's.
    pub(super) fn controls(&self) -> Vec<PlacedControl<AnyAction>> {
        self.lay_out().controls
    }

    pub(super) fn control_at(&self, at: (f32, f32)) -> Option<PlacedControl<AnyAction>> {
        self.controls().into_iter().find(|control| control.area.contains(at))
    }

    /// The index among [`controls`](Self::controls) of the one that has the focus.
    pub(super) fn focus(&self) -> usize {
        self.question.as_ref().map_or(self.top().focus, |question| question.focus)
    }

    pub(super) fn set_focus(&mut self, index: usize) {
        match &mut self.question {
            Some(question) => question.focus = index,
            None => self.top_mut().focus = index,
        }
    }

    /// Whether keys move the focus. While they steer, only the pointer reaches a control.
    pub(super) fn shows_focus(&self) -> bool {
        self.question.is_some() || matches!(self.phase(), None | Some(Phase::Paused | Phase::Over))
    }

    /// The screen shows other controls, and the first of them gets the focus.
    pub(super) fn reset_focus(&mut self) {
        let top = self.top_mut();
        top.focus = 0;
        top.page_index = 0;
        self.note_new_controls();
    }

    /// Gives the focus to a control, and turns to the page that has it.
    pub(super) fn focus_on(&mut self, is_wanted: impl Fn(&Command<AnyAction>) -> bool) {
        let shown_page = self.top().page_index;
        for page_index in [shown_page].into_iter().chain(0..self.lay_out().page_count) {
            self.top_mut().page_index = page_index;
            if let Some(index) =
                self.controls().iter().position(|control| is_wanted(&control.command))
            {
                self.top_mut().focus = index;
                return;
            }
        }
        self.top_mut().page_index = shown_page;
    }

    /// Keeps the focus on the screen after that has lost controls or pages.
    pub(super) fn mend_focus(&mut self) {
        if self.question.is_some() {
            return;
        }
        let page = self.lay_out();
        let last_page = page.page_count - 1;
        let last_control = page.controls.len().saturating_sub(1);
        let top = self.top_mut();
        top.page_index = top.page_index.min(last_page);
        top.focus = top.focus.min(last_control);
    }

    pub(super) fn turn_page(&mut self, step: Step) {
        let page_count = self.lay_out().page_count;
        let top = self.top_mut();
        top.page_index = step.cycle_index(top.page_index, page_count);
        top.screen.turn_page();
        self.focus_on(|command| matches!(command, Command::TurnPage));
    }

    /// Turns to the next page or the one before, but not round the ends. Says whether there is one.
    pub(super) fn scroll(&mut self, step: Step) -> bool {
        let next = self.top().page_index.checked_add_signed(step.sign() as isize);
        let has_page = next.is_some_and(|next| next < self.lay_out().page_count);
        if has_page {
            self.turn_page(step);
        }
        has_page
    }

    /// A screen reader moves to a control. Says whether there is such a one.
    pub(super) fn focus_by_index(&mut self, index: usize) -> bool {
        let is_there = index < self.controls().len();
        if is_there {
            self.set_focus(index);
        }
        is_there
    }

    pub(super) fn use_by_index(&mut self, index: usize) -> bool {
        let Some(control) = self.controls().into_iter().nth(index) else { return false };
        self.set_focus(index);
        self.activate(&control.command, Step::Forward);
        true
    }

    /// Does what a control does. `step` is the arrow that is used, if it has arrows.
    pub(super) fn activate(&mut self, command: &Command<AnyAction>, step: Step) {
        match command {
            Command::Choose { back, .. } if step == Step::Back => self.perform(back),
            Command::Choose { forward: action, .. }
            | Command::Press(action)
            | Command::Steer(action)
            | Command::Surface(Some(action)) => self.perform(action),
            Command::Surface(None) => {}
            Command::Back => {
                self.back();
            }
            Command::TurnPage => self.turn_page(step),
            Command::Answer(index) => self.answer(*index),
        }
    }

    fn perform(&mut self, action: &AnyAction) {
        let (screen, services) = self.screen_and_services();
        let next = screen.perform(action, services);
        self.follow(next);
    }
}
