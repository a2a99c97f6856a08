//! The list of saved games.

use super::Context;
use crate::ui::{
    Action, Area, WidgetKind,
    page::{Page, button},
};

impl Context<'_> {
    pub(super) fn saved_games_page(self, page: &mut Page) {
        let games = self.profile.saved_games().enumerate().map(|(index, game)| {
            let (ticks, speed) = (game.recorder.game().tick(), game.options.speed.name());
            let line = format!("move {ticks}, {speed} speed");
            (WidgetKind::Item { label: game.summary(), line }, Some(Action::Continue(index)))
        });
        page.menu("Saved games", |page, body| {
            let (mut body, first) = (body.at_most(640.0, body.h), page.widgets.len());
            let ends = body.cut_right(84.0);
            page.list(body, body.w, [52.0, 58.0], games.collect());
            for row in first..page.widgets.len() {
                let (area, action) = (page.widgets[row].area, page.widgets[row].action);
                if let Some(Action::Continue(index)) = action {
                    let end = button("End", "", Action::AskToEndSavedGame(index));
                    page.place(Area { x: ends.x, w: ends.w, ..area }, end);
                }
            }
        });
    }
}
