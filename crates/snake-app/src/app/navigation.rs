//! The way from screen to screen, and back.

use super::App;
use crate::{
    catalog::Group,
    ui::{Action, Area, Question, Screen, Setting},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Focus {
    /// Among the page's controls only.
    pub control: usize,
    /// Which part of a long list is shown.
    pub sheet: usize,
}

impl App {
    /// Leaves every open screen, and keeps what would be lost with them.
    pub(super) fn show(&mut self, screen: Screen) {
        self.leave_game();
        self.rescue_level();
        self.trail.clear();
        self.enter(screen, Focus::default());
    }

    /// Back leads from it to this screen, as it is now.
    pub(super) fn open(&mut self, screen: Screen) {
        self.trail.push((std::mem::replace(&mut self.screen, Screen::Title), self.focus));
        self.enter(screen, Focus::default());
    }

    pub(super) fn back(&mut self) {
        let (screen, focus) = self.trail.pop().unwrap_or((Screen::Title, Focus::default()));
        self.enter(screen, focus);
    }

    /// Takes the place of this screen.
    pub(super) fn enter(&mut self, screen: Screen, focus: Focus) {
        (self.screen, self.focus, self.question) = (screen, focus, None);
        self.profile.refresh();
        match self.screen {
            Screen::Title | Screen::SavedGames => self.profile.refresh_saved_games(),
            Screen::Modes(Group::Own) => self.catalog.read_own_games(&self.profile),
            _ => {}
        }
        self.mend_focus();
        self.revision.page += 1;
    }

    /// From the one on show back to the first.
    pub(super) fn open_screens<'a>(
        screen: &'a mut Screen,
        trail: &'a mut [(Screen, Focus)],
    ) -> impl Iterator<Item = &'a mut Screen> {
        [screen].into_iter().chain(trail.iter_mut().rev().map(|(screen, _)| screen))
    }

    pub(super) fn ask(&mut self, question: Question) {
        let (before, focus) = (self.question.take(), self.focus);
        self.question = Some((question, before.map_or(focus, |(_, focus)| focus)));
        self.focus.control = 0;
        self.revision.page += 1;
    }

    pub(super) fn controls(&self) -> Vec<(Area, Action)> {
        self.page().into_iter().filter_map(|widget| Some((widget.area, widget.action?))).collect()
    }

    /// Turns to the sheet that has it, if any does.
    pub(super) fn focus_on(&mut self, action: Action) {
        let before = self.focus;
        for sheet in [before.sheet].into_iter().chain(0..self.sheets()) {
            self.focus.sheet = sheet;
            if let Some(control) = self.controls().iter().position(|&(_, other)| other == action) {
                self.focus.control = control;
                return;
            }
        }
        self.focus = before;
    }

    /// After the page has lost controls or sheets.
    pub(super) fn mend_focus(&mut self) {
        if self.focus != Focus::default() && self.question.is_none() {
            self.focus.sheet = self.focus.sheet.min(self.sheets() - 1);
            self.focus.control = self.focus.control.min(self.controls().len().saturating_sub(1));
        }
    }

    pub(super) fn sheets(&self) -> usize {
        let sheets = self.controls().into_iter().find_map(|(_, action)| match action {
            Action::Adjust(Setting::Sheet(sheets), _) => Some(sheets),
            _ => None,
        });
        sheets.unwrap_or(1)
    }
}
