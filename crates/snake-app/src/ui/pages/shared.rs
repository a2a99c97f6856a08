//! The game of a link.

use crate::{
    catalog::SharedGame,
    text::counted,
    ui::{
        Action, Tone, WidgetKind,
        page::{Page, button, rows_height},
    },
};

pub fn page<'a>(page: &mut Page<'a>, game: &'a SharedGame) {
    let mut controls = vec![
        button("Watch it", "", Action::WatchShared),
        button("Race its ghost", "", Action::RaceShared),
    ];
    controls.extend(page.ways_to_share());
    // Rules that are not ours can give any score, and can call themselves anything.
    let what = match game.listing.is_built_in || game.listing.date.is_some() {
        true => game.listing.table.title.clone(),
        false => format!(
            "rules of its own, named {}",
            game.mode.name.chars().take(24).collect::<String>()
        ),
    };
    let scores = Vec::from_iter(game.scores.iter().take(9).map(i32::to_string)).join(" : ");
    page.menu("A shared game", |page, body| {
        let (mut picture, form) = page.beside(body, (300.0, rows_height(controls.len(), 46.0)));
        page.show(
            picture.cut_top(36.0),
            WidgetKind::Heading(format!("Verified score {scores}"), Tone::Gold),
        );
        let moves = counted(game.playback.replay().ticks(), "move");
        page.text(picture.cut_bottom(38.0), format!("{moves} of {what}"), Tone::Plain);
        page.show(picture.inset(6.0, 4.0), WidgetKind::Preview(game.scene()));
        page.form(form, controls);
    });
}
