//! The page of a game that came in a link.

use super::{
    parts::sharing::{Sharing, notes_of},
    replay::ReplayScreen,
};
use crate::{
    catalog::SharedGame,
    link::Link,
    profile::{FileKind, GameFile},
    screen::{Hooks, Next, Screen},
    seats::Seats,
    services::Services,
    session::Origin,
    text::{clock_time, counted, truncated},
    ui::{BUTTON_HEIGHT, Page, Tone, WidgetKind, button, rows_height},
};
use std::rc::Rc;

/// More scores than this would not fit on a line.
const MOST_SCORES: usize = 9;

pub struct SharedGameScreen {
    pub game: Rc<SharedGame>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Watch,
    Race,
    /// Puts its level or its rules among the player's own.
    Keep,
    Send(Sharing),
}

impl SharedGameScreen {
    pub fn replay(&self, services: &Services) -> ReplayScreen {
        let people = self.game.seats.as_ref().map(Seats::people_count);
        ReplayScreen::new(self.game.playback.clone(), None, people, services)
    }

    fn has_our_rules(&self) -> bool {
        self.game.listing.is_built_in || self.game.listing.date.is_some()
    }

    /// What its sender called its level or its rules.
    fn own_name(&self) -> &str {
        let mode = &self.game.mode;
        mode.level_title.as_ref().unwrap_or(&mode.name)
    }

    /// A rule file holds all that the game was played by, and so it shares its scores.
    fn keep(&self, services: &mut Services) {
        let text = self.game.mode.to_toml().map_err(anyhow::Error::from);
        let file = text.map(|text| GameFile::new(FileKind::Rules, text));
        let name = file.and_then(|file| services.profile.write_own_file(&file, self.own_name()));
        services.tell_where_kept(&name);
    }

    /// Such as `Verified score 3 : 5`.
    fn scores(&self) -> String {
        let snakes = self.game.summary.snakes.iter().take(MOST_SCORES);
        let scores: Vec<String> = snakes.map(|snake| snake.score.to_string()).collect();
        format!("Verified score {}", scores.join(" : "))
    }

    /// Such as `40 moves of duel at slow speed: Computer won`.
    fn description(&self) -> String {
        let SharedGame { listing, summary, stopwatch, seats, .. } = &*self.game;
        // Rules that are not ours can give any score, and can call themselves anything.
        let rules = if self.has_our_rules() {
            listing.table.title.clone()
        } else {
            format!("rules of its own, named {},", truncated(self.own_name(), 24))
        };
        let moves = counted(summary.moves, "move");
        let mut words = format!("{moves} of {rules} at {} speed", self.game.speed().name());
        if summary.snakes.len() == 1 {
            words += &format!(", in {}", clock_time(stopwatch.time()));
        } else if let Some(ending) = summary.ending(seats.as_ref()) {
            // Among several snakes, the scores do not say who won.
            words += &format!(": {ending}");
        }
        words
    }
}

impl Screen for SharedGameScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let mut controls =
            vec![button("Watch it", "", Action::Watch), button("Race its ghost", "", Action::Race)];
        if !self.has_our_rules() {
            controls.push(button("Keep its level", "", Action::Keep));
        }
        controls.extend(Sharing::buttons(services, Action::Send));
        page.menu("A shared game", |page, mut body| {
            let height = rows_height(controls.len(), BUTTON_HEIGHT);
            let form = page.window.cut_controls(&mut body, 300.0, height);
            page.show(body.cut_top(36.0), WidgetKind::Heading(self.scores(), Tone::Gold));
            page.text(body.cut_bottom(57.0), self.description(), Tone::Plain);
            let picture = self.game.end.scene(&self.game.mode);
            page.show(body.inset(6.0, 4.0), WidgetKind::Preview(picture));
            page.form(form, controls);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        let SharedGame { playback, mode, listing, seats, .. } = &*self.game;
        match action {
            Action::Watch => Next::open(self.replay(services)),
            Action::Keep => {
                self.keep(services);
                Next::Stay
            }
            Action::Race => {
                Next::start(services.new_game(mode.clone(), 1, Origin::Link(self.game.clone())))
            }
            Action::Send(sharing) => {
                let link = Link::of_replay(playback.replay());
                sharing.send(&listing.table.title, link, notes_of(seats.as_ref()), services);
                Next::Stay
            }
        }
    }
}

impl Hooks for SharedGameScreen {}
