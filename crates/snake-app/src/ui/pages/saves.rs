//! The list of saved games, and the questions that guard them.

use super::{Context, Page};
use crate::ui::{Action, Area, PAGE, Question, Tone, WidgetKind};

impl Context<'_> {
    pub(super) fn saved_games_page(self, page: &mut Page) {
        page.heading("Saved games");
        for (index, game) in self.profile.saved_games().enumerate() {
            let row = Area::centred(84.0, 640.0, 44.0).row(index, 8.0);
            let (ticks, speed) = (game.recorder.game().tick(), game.options.speed.name());
            let note = format!("move {ticks}, {speed} speed");
            page.button(Area { w: 520.0, ..row }, &game.summary(), &note, Action::Continue(index));
            let end = Area { x: row.x + 530.0, w: 110.0, ..row };
            page.button(end, "End", "", Action::AskToEndSavedGame(index));
        }
        page.button(Area::centred(560.0, 200.0, 44.0), "Back", "Esc", Action::Back);
    }
}

/// Lies over the page, and takes the place of its controls.
pub(super) fn question(page: &mut Page, question: &Question) {
    page.0.retain(|widget| widget.action.is_none() && !matches!(widget.kind, WidgetKind::Veil));
    page.show(PAGE, WidgetKind::Veil);
    page.show(Area::centred(220.0, 680.0, 190.0), WidgetKind::Panel);
    let heading = WidgetKind::Heading(question.heading.into(), Tone::Plain);
    page.show(Area::centred(240.0, 640.0, 42.0), heading);
    page.text(Area::centred(292.0, 640.0, 24.0), &question.detail, Tone::Quiet);
    let note = |action| if action == Action::Dismiss { "Esc" } else { "" };
    let answers = question.answers.iter().map(|&(label, action)| (label, note(action), action));
    page.buttons(Area::centred(342.0, 640.0, 46.0), &Vec::from_iter(answers));
}
