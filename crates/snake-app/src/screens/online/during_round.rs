//! A room's page while a round is played: the board, its bar and the footer.

use super::{
    leading::label_of,
    room::{Action, RoomScreen},
};
use crate::{
    catalog,
    profile::SteeringStyle,
    scene::{Bar, Scene, with_looks},
    screens::parts::{
        board_layout::{BoardLayout, Contents, LEAST_HINT_HEIGHT, PadRoom},
        preference::mute_button,
        steering::show_pad,
    },
    seats::Seat,
    services::Services,
    session::{OnlineRound, Phase},
    summary::your_death_words,
    ui::{Command, Control, Page, WidgetKind, button},
};
use snake_net::Status;
use snake_view::Scene as Board;

impl RoomScreen {
    pub(super) fn show_round(
        &self,
        page: &mut Page<Action>,
        round: &OnlineRound,
        services: &Services,
    ) {
        let window = page.window;
        let settings = services.profile.settings();
        let board = board_of(round, services);
        let has_pad = settings.steering != SteeringStyle::FourWays && round.you.is_some();
        let contents = Contents {
            size: board.size(),
            players: round.seats.count().max(2),
            pad: if has_pad { PadRoom::BesideFooter } else { PadRoom::None },
            has_coordinates: false,
        };
        let layout = BoardLayout::new(window, contents);
        layout.show(page);
        if let Some(pad) = layout.pad {
            show_pad(page, pad, settings.steering, Action::Steer);
        }

        let mut room = layout.footer_beside_pad();
        let buttons = vec![
            Control::button("Leave", window.key("Esc"), Command::Back),
            mute_button(settings, window, Action::Mute),
        ];
        page.grid(layout.cut_from_footer(&mut room, 224.0), 2, buttons);
        let action = services.catalog.spec().and_then(|spec| spec.action.as_ref());
        if let Some(label) = action.filter(|_| round.you.is_some()) {
            let place = layout.cut_from_footer(&mut room, 124.0);
            page.place(place, button(label, window.key("Space"), Action::Act));
        }
        if let Some(hint) = self.hint(round, services).filter(|_| room.h > LEAST_HINT_HEIGHT) {
            page.show(room.at_most(room.w, 96.0), WidgetKind::Hint(hint));
        }

        if let Some(count) = self.count() {
            let head = round.you.and_then(|you| round.game.snake(you)?.head());
            let is_low = head.is_some_and(|at| layout.is_low(layout.area_of(at, board.is_turned)));
            layout.show_count(page, count, is_low);
        }
    }

    pub(super) fn scene_of<'a>(&'a self, round: &'a OnlineRound, services: &Services) -> Scene<'a> {
        let board = with_looks(board_of(round, services), self.spec.as_deref());
        let board = services.with_grid_lines(board);
        let name_of = |snake: usize| match round.you {
            Some(you) if you.index() == snake => "You".into(),
            _ => round.seats.name(snake),
        };
        let bar = Bar {
            title: label_of(&round.mode).into(),
            detail: format!("round {} · {}", round.number, self.ping()),
            names: (0..round.seats.count()).map(name_of).collect(),
            lengths: round.lengths.clone(),
            wins: self.wins_of_people(round),
            ..Bar::default()
        };
        Scene::new(board, Some(bar))
    }

    /// People have the first snakes. The computer's wins belong to none of its snakes.
    fn wins_of_people(&self, round: &OnlineRound) -> Vec<u32> {
        let Some(lobby) = self.visit.client.lobby().filter(|_| round.number > 1) else {
            return Vec::new();
        };
        let wins_of = |snake| {
            let name = round.seats.name(snake);
            lobby.members.iter().find(|member| member.name == name).map_or(0, |member| member.wins)
        };
        round.seats.people().map(wins_of).collect()
    }

    fn hint(&self, round: &OnlineRound, services: &Services) -> Option<String> {
        let spec = services.catalog.spec();
        if self.visit.client.status() == Status::Connecting {
            Some("The connection is lost. The computer steers for you until it is back.".into())
        } else if round.phase.has_ended() {
            let own_words = spec.and_then(|spec| spec.ending_of(&round.game));
            Some(match own_words {
                Some(words) => format!("{}. {words}", result_of(round)),
                None => result_of(round),
            })
        } else if round.you.is_none() {
            Some("You are watching. Those who have waited longest play the next round.".into())
        } else if matches!(round.phase, Phase::Countdown(_)) {
            let help = match spec {
                Some(_) => round.mode.description.clone(),
                None => catalog::help(&round.mode, &round.game),
            };
            Some(format!("Your snake has the arrow. {help}"))
        } else if round.is_playing() {
            spec?.status_of(&round.game)
        } else {
            Some(match round.your_death {
                Some(cause) => format!("You are out: you {}", your_death_words(cause)),
                None => "You are out".into(),
            })
        }
    }
}

/// The round's board, turned on its side if it fits the window better that way.
fn board_of<'a>(round: &'a OnlineRound, services: &Services) -> Board<'a> {
    let mut board = round.board();
    board.is_turned = services.turns_board(&round.game);
    board
}

/// Such as `Ada won`, for a round that has ended.
pub(super) fn result_of(round: &OnlineRound) -> String {
    match round.winner() {
        None => "Nobody won".into(),
        Some(winner) if Some(winner) == round.you => "You won".into(),
        Some(winner) if round.seats.of(winner.index()) == Seat::Person => {
            format!("{} won", round.seats.name(winner.index()))
        }
        Some(_) => "The computer won".into(),
    }
}
