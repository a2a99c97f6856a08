//! A room's page: how to join it, who is in it, and what comes next.

use super::{
    during_round::result_of,
    leading::{has_custom_game, label_of},
    room::{Action, RoomScreen},
};
use crate::{
    recipe::CUSTOM,
    services::Services,
    text::counted,
    ui::{Area, Control, FINGER, GAP, Page, Tone, WidgetKind, Window, button, choice, rows_height},
};
use snake_net::Lobby;

const TALLY_GAP: f32 = 3.0;
const TALLY_HEIGHTS: std::ops::RangeInclusive<f32> = 22.0..=34.0;

impl RoomScreen {
    /// A page of one message, for a player who is not in the room yet or any more.
    pub(super) fn show_notice(&self, page: &mut Page<Action>, words: String) {
        page.menu("Play online", |page, body| {
            page.text(body.at_most(480.0, 120.0), words, Tone::Plain);
        });
    }

    pub(super) fn show_room<'a>(
        &'a self,
        page: &mut Page<'a, Action>,
        lobby: &Lobby,
        services: &Services,
    ) {
        let window = page.window;
        let code = self.visit.client.code().map(String::from).unwrap_or_default();
        let mut wide_controls =
            if lobby.you == lobby.leader { self.leaders_controls(services) } else { vec![] };
        let paired_buttons = self.paired_buttons(lobby, window, services);

        page.menu(&format!("Room {code}"), |page, body| {
            let mut body = body.at_most(880.0, if window.is_narrow() { 760.0 } else { 480.0 });
            let mut status = body.cut_top(20.0);
            page.show(status.cut_right(84.0), WidgetKind::Gauge(self.ping()));
            if !window.is_narrow() {
                status.cut_left(84.0);
            }
            page.text(status, self.status(lobby), Tone::Gold);

            // A low window has no room for a row for each choice.
            let wide_count = wide_controls.len().min(if window.is_short() { 1 } else { 3 });
            let mut paired = wide_controls.split_off(wide_count);
            paired.extend(paired_buttons);
            let paired_rows = paired.len().div_ceil(2);
            let controls_height = rows_height((wide_count + paired_rows).max(1), FINGER);
            let mut form = if window.is_narrow() {
                body.cut_bottom(controls_height + 56.0 + GAP)
            } else {
                body.cut_right((body.w / 2.0).min(360.0))
            };

            let about = form.cut_top((form.h - controls_height - GAP).min(96.0));
            page.text(about, self.about_next_round(lobby, services), Tone::Plain);
            for control in wide_controls {
                page.place(form.cut_top(FINGER), control);
            }
            if paired_rows > 0 {
                page.grid(form.cut_top(rows_height(paired_rows, FINGER)), 2, paired);
            }
            self.show_invitation(page, &mut body);
            show_tally(page, body, lobby);
        });
    }

    fn leaders_controls(&self, services: &Services) -> Vec<Control<'static, Action>> {
        let client = &self.visit.client;
        let mut controls = vec![button("Start the round", "", Action::StartRound)];
        if self.mode_count(services) > 1 {
            controls.push(choice("Mode", label_of(client.mode()), Action::Mode));
        }
        controls.push(choice("Computer", client.strength(), Action::Strength));
        controls
    }

    fn paired_buttons(
        &self,
        lobby: &Lobby,
        window: Window,
        services: &Services,
    ) -> Vec<Control<'static, Action>> {
        let mut buttons = Vec::new();
        if lobby.you == lobby.leader && has_custom_game(services) {
            buttons.push(button("Custom game", "", Action::MakeCustomGame));
        }
        if window.is_browser {
            buttons.push(button("Share link", "", Action::ShareLink));
        }
        if self.visit.replay.is_some() {
            buttons.push(button("Watch replay", "", Action::WatchReplay));
            if window.is_browser {
                buttons.push(button("Download", "", Action::DownloadReplay));
            }
        }
        buttons
    }

    /// The last round's result, or else whose move it is.
    fn status(&self, lobby: &Lobby) -> String {
        match &self.visit.round {
            Some(round) => format!("Round {}: {}", round.number, result_of(round)),
            None if lobby.members.len() == 1 => "Waiting for friends".into(),
            None => format!("{} people are here", lobby.members.len()),
        }
    }

    /// Such as `Ada starts the next round: arena. Four snakes and one board. The medium computer
    /// plays 2 snakes.`
    fn about_next_round(&self, lobby: &Lobby, services: &Services) -> String {
        let client = &self.visit.client;
        let mode = client.mode();
        let mut sentences = Vec::new();
        if lobby.you != lobby.leader {
            let leader = &lobby.members[lobby.leader].name;
            sentences.push(format!("{leader} starts the next round: {}.", label_of(mode)));
        }
        let about = match &mode.level_title {
            Some(summary) if mode.name == CUSTOM => summary,
            _ => &mode.description,
        };
        if about.ends_with(['.', '!', '?']) {
            sentences.push(about.clone());
        } else if !about.is_empty() {
            sentences.push(format!("{about}."));
        }

        let seats = mode.setup.snake_count().min(services.catalog.most_players());
        let people = lobby.members.iter().filter(|member| !member.is_away).count();
        if people > seats {
            sentences.push(format!("{seats} of you play at a time."));
        } else if people < seats {
            let snakes = counted((seats - people) as u64, "snake");
            sentences.push(format!("The {} computer plays {snakes}.", client.strength()));
        }
        sentences.join(" ")
    }

    /// Puts the QR code and the link at the top of `room`.
    fn show_invitation<'a>(&'a self, page: &mut Page<'a, Action>, room: &mut Area) {
        let side = (room.h * 0.55).min(room.w * 0.45).min(200.0);
        let mut strip = room.cut_top(side);
        if let Some(code) = &self.qr_code {
            page.show(strip.cut_left(side), WidgetKind::QrCode(code));
        }
        let mut lines = strip.at_most(strip.w, 110.0);
        let server = &self.visit.server;
        let (advice, tone) = if server.is_loopback() {
            ("This address works only on this computer.", Tone::Bad)
        } else {
            ("Friends scan this, or join by the code at", Tone::Quiet)
        };
        page.text(lines.cut_top(lines.h * 0.55), advice, tone);
        page.text(lines, server.to_string(), Tone::Plain);
    }
}

/// Lists everybody with their wins, in as many columns as that takes.
fn show_tally(page: &mut Page<Action>, area: Area, lobby: &Lobby) {
    let mut lines = Vec::new();
    for (place, member) in lobby.members.iter().enumerate() {
        let facts = [
            (place == lobby.you, "you"),
            (place == lobby.leader, "leads"),
            (member.is_away, "away"),
        ];
        let notes =
            Vec::from_iter(facts.into_iter().filter_map(|(holds, note)| holds.then_some(note)));
        let name = member.name.clone();
        lines.push(WidgetKind::Tally { name, note: notes.join(", "), wins: member.wins });
    }
    if lobby.computer_wins > 0 {
        let name = "The computer".into();
        lines.push(WidgetKind::Tally { name, note: String::new(), wins: lobby.computer_wins });
    }

    let most_rows = ((area.h + TALLY_GAP) / (TALLY_HEIGHTS.start() + TALLY_GAP)).max(1.0) as usize;
    let columns = lines.len().div_ceil(most_rows).min(3);
    let rows = lines.len().div_ceil(columns);
    let height = ((area.h + TALLY_GAP) / rows as f32 - TALLY_GAP).min(*TALLY_HEIGHTS.end());
    for (index, line) in lines.into_iter().enumerate() {
        let row = Area { h: height, ..area }.row(index % rows, TALLY_GAP);
        page.show(row.column(index / rows, columns, TALLY_GAP), line);
    }
}
