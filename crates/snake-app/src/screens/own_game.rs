//! The page of a level or a rule file: one of the player's own, or one that came from outside.

use super::{
    editor::EditorScreen,
    parts::{
        game_panel::{self, CONTROLS_WIDTH, GamePanel},
        sharing::Sharing,
    },
};
use crate::{
    catalog::OwnGame,
    link::{Link, Notes},
    profile::{FileKind, GameFile},
    screen::{Hooks, Next, Screen},
    services::Services,
    session::Origin,
    ui::{BUTTON_HEIGHT, Control, Page, Question, Tone, button, rows_height},
};
use std::rc::Rc;

pub struct OwnGameScreen {
    game: Rc<OwnGame>,
    /// Or why the game cannot be played.
    panel: Result<GamePanel, String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Game(game_panel::Action),
    Edit,
    Send(Sharing),
    /// Puts a game that came from outside among the player's own.
    Keep,
    AskToDelete,
    Delete,
}

impl OwnGameScreen {
    pub fn new(game: Rc<OwnGame>, services: &mut Services) -> Self {
        if let Some(notice) = &game.notice {
            services.tell(notice);
        }
        let is_kept = game.file.name.is_some();
        let origin = if is_kept { Origin::Menu } else { Origin::Outside };
        let panel = game.entry.clone().map(|entry| GamePanel::new(entry, origin));
        Self { game, panel }
    }

    /// The controls that act on the file, which need no game that can be played.
    fn file_controls(&self, services: &Services) -> Vec<Control<'static, Action>> {
        let mut controls = Vec::new();
        if self.game.file.kind == FileKind::Level {
            controls.push(button("Edit", "", Action::Edit));
        }
        controls.extend(Sharing::buttons(services, Action::Send));
        controls.push(match self.game.file.name {
            Some(_) => button("Delete", "", Action::AskToDelete),
            None => button("Keep", "", Action::Keep),
        });
        controls
    }
}

impl Screen for OwnGameScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let file_controls = self.file_controls(services);
        page.menu(&self.game.title, |page, mut body| match &self.panel {
            Ok(panel) => {
                let mut controls = panel.controls(services, Action::Game);
                controls.extend(file_controls);
                panel.lay_out(page, body, controls, services);
            }
            Err(fault) => {
                let height = rows_height(file_controls.len(), BUTTON_HEIGHT);
                let form = page.window.cut_controls(&mut body, CONTROLS_WIDTH, height);
                page.text(body, fault, Tone::Bad);
                page.form(form, file_controls);
            }
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        let OwnGame { file, title, .. } = &*self.game;
        match action {
            Action::Game(action) => {
                if let Ok(panel) = &self.panel {
                    return panel.perform(action, services);
                }
            }
            // The editor takes this page's place, since its changes would outdate the page.
            Action::Edit => match EditorScreen::of_file(file) {
                Ok(editor) => return Next::replace(editor),
                Err(error) => services.tell(&format!("The editor cannot open it: {error:#}")),
            },
            Action::Send(sharing) => {
                sharing.send(title, Ok(Link::Game(file.clone())), Notes::default(), services);
            }
            Action::Keep => {
                let name = services.profile.write_own_file(file, title);
                if let Ok(name) = &name {
                    // From now on the page is that of the kept file, which Edit then changes.
                    let kept = GameFile { name: Some(name.clone()), ..file.clone() };
                    let file_name = kept.file_name().to_owned();
                    let game = OwnGame::new(kept, &file_name, &services.catalog);
                    *self = Self::new(Rc::new(game), services);
                }
                services.tell_where_kept(&name);
                // Delete takes the place of Keep, under a finger that may tap twice.
                return Next::NewControls;
            }
            Action::AskToDelete => {
                let detail = format!("The file of {title} goes for good. Its scores stay.");
                let question = Question::new("Delete it?", detail).refusal("Keep it");
                return Next::Ask(question.answer("Delete it", Action::Delete));
            }
            Action::Delete => match services.profile.remove_own_file(file) {
                Ok(()) => return Next::Back,
                Err(error) => services.tell(&format!("It is not deleted: {error:#}")),
            },
        }
        Next::Stay
    }
}

impl Hooks for OwnGameScreen {}
