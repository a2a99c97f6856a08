//! What lies over a game in each of its phases.

use super::{Action, PlayScreen};
use crate::{
    profile::Role,
    screens::parts::board_layout::BoardLayout,
    services::Services,
    session::{COUNTDOWN_STEP, Origin, Phase},
    ui::{Area, BUTTON_HEIGHT, Control, Page, Tone, WidgetKind, Window, button, rows_height},
};
use std::time::Duration;

impl PlayScreen {
    pub(super) fn lay_out(&self, page: &mut Page<Action>, services: &Services) {
        let layout = BoardLayout::show(page, self.play.game(), self.play.seats().count());
        if self.play.phase.takes_steering() {
            self.show_footer(page, &layout, services);
        }
        // A panel of the game's would show round that of the question.
        if page.window.has_question {
            return;
        }
        match self.play.phase {
            Phase::Waiting | Phase::Running | Phase::Ending(_) => {}
            Phase::Countdown(left) => self.show_countdown(page, layout.board, left),
            Phase::Paused => self.show_pause_panel(page, services),
            Phase::Over => self.show_ending(page, services),
        }
    }

    /// The buttons that leave the game. `key` is the note on the first of them.
    pub(super) fn ways_out(&self, window: Window, key: &str) -> Vec<Control<'static, Action>> {
        let label = match self.play.origin {
            Origin::Menu => "Main menu",
            Origin::Editor => "To the editor",
            Origin::Outside | Origin::Link(_) => "Back",
        };
        let mut buttons = vec![button(label, key, Action::Leave)];
        if !window.is_browser && !self.play.origin.is_trial() {
            buttons.push(button("Quit", "", Action::Quit));
        }
        buttons
    }

    /// The number stands in the half of the board that the snake's head is not in.
    fn show_countdown(&self, page: &mut Page<Action>, board: Area, left: Duration) {
        const SIDE: f32 = 80.0;
        let upper_half = Area { h: board.h / 2.0, ..board };
        let is_head_high = self.play.action_depth() <= 0.45;
        let free_half = if is_head_high { upper_half.row(1, 0.0) } else { upper_half };
        let (x, y) = free_half.centre();
        let count = left.div_duration_f32(COUNTDOWN_STEP).ceil() as u32;
        page.show(Area::new(x - SIDE / 2.0, y - SIDE / 2.0, SIDE, SIDE), WidgetKind::Count(count));
    }

    fn show_pause_panel(&self, page: &mut Page<Action>, services: &Services) {
        let window = page.window;
        let keys = format!("{} or Esc", services.profile.settings().keys.of(Role::Pause));
        let mut buttons = vec![
            button("Resume", window.key(&keys), Action::Resume),
            button("Restart", "", Action::PlayAgain),
            button("Settings", "", Action::Settings),
        ];
        buttons.extend(self.ways_out(window, ""));

        page.show(window.area, WidgetKind::Veil);
        let height = rows_height(buttons.len(), BUTTON_HEIGHT) + 80.0;
        let panel = window.content().at_most(320.0, height);
        page.show(panel, WidgetKind::Panel);
        let mut inside = panel.inset(16.0, 14.0);
        page.show(inside.cut_top(44.0), WidgetKind::Heading("Paused".into(), Tone::Plain));
        page.grid(inside, 1, buttons);
    }
}
