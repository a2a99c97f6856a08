//! The page of a game that came in a link.

use super::{parts::sharing::Sharing, replay::ReplayScreen};
use crate::{
    catalog::SharedGame,
    link::Link,
    screen::{Hooks, Next, Screen},
    services::Services,
    session::Origin,
    text::{counted, truncated},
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
    Send(Sharing),
}

impl SharedGameScreen {
    /// Such as `Verified score 3 : 5`.
    fn scores(&self) -> String {
        let snakes = self.game.summary.snakes.iter().take(MOST_SCORES);
        let scores: Vec<String> = snakes.map(|snake| snake.score.to_string()).collect();
        format!("Verified score {}", scores.join(" : "))
    }

    /// Such as `40 moves of duel: snake 2 won`.
    fn description(&self) -> String {
        let SharedGame { mode, listing, summary, .. } = &*self.game;
        let has_our_rules = listing.is_built_in || listing.date.is_some();
        // Rules that are not ours can give any score, and can call themselves anything.
        let rules = if has_our_rules {
            listing.table.title.clone()
        } else {
            format!("rules of its own, named {}", truncated(&mode.name, 24))
        };
        let mut words = format!("{} of {rules}", counted(summary.moves, "move"));
        // Among several snakes, the scores do not say who won.
        if let Some(ending) = summary.ending()
            && summary.snakes.len() > 1
        {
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
        controls.extend(Sharing::buttons(services, Action::Send));
        page.menu("A shared game", |page, mut body| {
            let height = rows_height(controls.len(), BUTTON_HEIGHT);
            let form = page.window.cut_controls(&mut body, 300.0, height);
            page.show(body.cut_top(36.0), WidgetKind::Heading(self.scores(), Tone::Gold));
            page.text(body.cut_bottom(38.0), self.description(), Tone::Plain);
            let picture = self.game.end.scene(&self.game.mode);
            page.show(body.inset(6.0, 4.0), WidgetKind::Preview(picture));
            page.form(form, controls);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        let SharedGame { playback, mode, listing, .. } = &*self.game;
        match action {
            Action::Watch => Next::open(ReplayScreen::new(playback.clone(), None, services)),
            Action::Race => {
                Next::start(services.new_game(mode.clone(), 1, Origin::Link(self.game.clone())))
            }
            Action::Send(sharing) => {
                sharing.send(&listing.table.title, Link::of_replay(playback.replay()), services);
                Next::Stay
            }
        }
    }
}

impl Hooks for SharedGameScreen {}
