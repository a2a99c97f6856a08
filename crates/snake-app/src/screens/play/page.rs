//! What lies over a game in each of its phases.

use super::{Action, PlayScreen};
use crate::{
    profile::Role,
    screens::parts::board_layout::{BoardLayout, Contents},
    services::Services,
    session::{COUNTDOWN_STEP, Origin, Phase},
    ui::{Area, BUTTON_HEIGHT, Control, GAP, Page, Tone, WidgetKind, Window, button, rows_height},
};
use snake_core::Pos;

/// The height of the line about storage, wherever a game shows that.
pub(super) const NOTICE_HEIGHT: f32 = 42.0;

impl PlayScreen {
    pub(super) fn lay_out(&self, page: &mut Page<Action>, services: &Services) {
        let mut board = self.play.board();
        board.is_turned = self.is_board_turned(services);
        let contents = Contents {
            size: board.size(),
            players: self.play.seats().count(),
            pad: self.pad_room(services),
            has_coordinates: false,
        };
        let layout = BoardLayout::new(page.window, contents);
        // A panel of the game's would show round that of a question.
        let has_panel = !page.window.has_question;
        if self.play.phase == Phase::Over && has_panel {
            return self.show_ending(page, layout, services);
        }
        layout.show(page);
        if self.play.phase.takes_steering() {
            self.show_footer(page, &layout, services);
        }
        match self.play.phase {
            Phase::Countdown(left) => {
                let count = left.div_duration_f32(COUNTDOWN_STEP).ceil() as u32;
                layout.show_count(page, count, self.is_action_low(&layout, services));
            }
            Phase::Paused if has_panel => self.show_pause_panel(page, services),
            _ => {}
        }
    }

    /// Where the crashes or the head lie on the page, each with a margin.
    pub(super) fn areas_to_show(&self, layout: &BoardLayout, services: &Services) -> Vec<Area> {
        let with_margin = |at: Pos| {
            let cell = self.area_of(at, layout, services);
            let margin = cell.w.clamp(8.0, 24.0);
            cell.inset(-margin, -margin)
        };
        self.play.cells_to_show().into_iter().map(with_margin).collect()
    }

    /// A strip of this height under the board. With no room there, it is a strip of the board that
    /// is clear of the head, and hides the fewest foods.
    pub(super) fn free_strip(
        &self,
        height: f32,
        layout: &BoardLayout,
        services: &Services,
    ) -> Area {
        let board = layout.board;
        let under_board =
            Area { y: board.y + board.h + GAP, h: height, ..board.at_most(420.0, 0.0) };
        if under_board.y + height <= layout.footer.y {
            return under_board;
        }

        // More foods than this are everywhere, and not worth a look.
        const MOST_FOODS: usize = 50;
        let heads = self.areas_to_show(layout, services);
        let foods = self.play.game().foods().take(MOST_FOODS);
        let foods: Vec<Area> = foods.map(|food| self.area_of(food.at, layout, services)).collect();
        let strip_at = |depth: f32| Area {
            y: board.y + (board.h - height) * depth,
            h: height,
            ..board.at_most(420.0, board.h)
        };
        let hidden = |strip: &Area, areas: &[Area]| {
            areas.iter().filter(|area| area.overlaps(*strip)).count()
        };
        let strips = [0.95, 0.05, 0.7, 0.3].map(strip_at);
        let best =
            strips.into_iter().min_by_key(|strip| (hidden(strip, &heads), hidden(strip, &foods)));
        best.unwrap_or(board)
    }

    fn area_of(&self, at: Pos, layout: &BoardLayout, services: &Services) -> Area {
        layout.area_of(at, self.is_board_turned(services))
    }

    /// Whether the first crash, or else the head, is in the lower half of the board.
    pub(super) fn is_action_low(&self, layout: &BoardLayout, services: &Services) -> bool {
        self.areas_to_show(layout, services).first().is_some_and(|&area| layout.is_low(area))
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
        let trouble = services.profile.trouble();
        let trouble_height = if trouble.is_some() { NOTICE_HEIGHT + GAP } else { 0.0 };
        let columns = if window.is_short() && trouble.is_some() { 2 } else { 1 };
        let buttons_height = rows_height(buttons.len().div_ceil(columns), BUTTON_HEIGHT);
        let width = 320.0 + 120.0 * (columns - 1) as f32;
        let panel = window.content().at_most(width, buttons_height + trouble_height + 80.0);
        page.show(panel, WidgetKind::Panel);
        let mut inside = panel.inset(16.0, 14.0);
        page.show(inside.cut_top(44.0), WidgetKind::Heading("Paused".into(), Tone::Plain));
        if let Some(trouble) = trouble {
            page.show(inside.cut_top(NOTICE_HEIGHT), WidgetKind::Notice(trouble));
        }
        page.grid(inside, columns, buttons);
    }
}
