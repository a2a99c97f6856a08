//! The settings, and the keys.

use super::Context;
use crate::{
    profile::Role,
    ui::{
        Action, FINGER, Setting, Tone, WidgetKind,
        page::{Page, button, choice, rows_height},
    },
};

impl<'a> Context<'a> {
    pub(super) fn settings_page(self, page: &mut Page<'a>) {
        let settings = self.profile.settings();
        let percent = |volume: u8| format!("{}%", volume * 10);
        let controls = vec![
            choice("Speed", settings.speed.name(), Setting::Speed),
            choice("Music", percent(settings.music_volume), Setting::MusicVolume),
            choice("Effects", percent(settings.effects_volume), Setting::EffectsVolume),
            choice("Sound", if settings.muted { "muted" } else { "on" }, Setting::Sound),
            choice("Theme", settings.theme.name(), Setting::Theme),
            choice("Snake", settings.snake_colour.name(), Setting::SnakeColour),
            choice(
                "Grid lines",
                if settings.grid_lines { "always" } else { "some modes" },
                Setting::GridLines,
            ),
            button("Keys", "", Action::OpenKeys),
        ];
        page.menu("Settings", |page, body| {
            let (picture, form) = page.beside(body, (420.0, rows_height(controls.len(), FINGER)));
            let mut sample = self.catalog.entry(self.catalog.named("pocket")).preview();
            sample.grid_lines |= settings.grid_lines;
            page.show(picture.inset(10.0, 10.0), WidgetKind::Preview(sample));
            page.form(form, controls);
        });
    }

    pub(super) fn keys_page(self, page: &mut Page, binding: Option<Role>) {
        let (help, tone) = match binding {
            Some(role) => (format!("Press the new key for {}, or Esc", role.name()), Tone::Gold),
            None => {
                ("Choose a letter key to change it. The arrows always steer.".into(), Tone::Quiet)
            }
        };
        let cap = |role: Role| {
            let key =
                if binding == Some(role) { '?' } else { self.profile.settings().keys.of(role) };
            (
                WidgetKind::KeyCap { label: role.name().into(), key: key.into() },
                Some(Action::Bind(role)),
            )
        };
        page.menu("Keys", |page, body| {
            let rows = if page.is_narrow() { 2 } else { 1 };
            let mut body = body.at_most(560.0, rows_height(rows, 82.0) + 104.0);
            page.text(body.cut_top(40.0), help, tone);
            page.grid(
                body.cut_top(rows_height(rows, 82.0)),
                Role::ALL.len() / rows,
                Role::ALL.map(cap).into(),
            );
            page.place(body.at_most(280.0, body.h), button("Reset keys", "", Action::ResetKeys));
        });
    }
}
