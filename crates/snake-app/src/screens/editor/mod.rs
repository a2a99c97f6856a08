//! The level editor's screen: its keys, its pointer and what its controls do.

mod keys;
mod page;
mod pointer;
mod saving;

use super::parts::preference::{edges_name, other_edges};
use crate::{
    editor::{Editor, Home, Review, Sketch, Tool},
    link::{Link, Notes},
    platform::Key,
    profile::GameFile,
    screen::{Hooks, KeyPress, Next, Pointing, Screen, Spot},
    services::Services,
    session::Origin,
    ui::{Page, Question, Step, TextField},
};
use anyhow::Result;
use pointer::Grip;
use snake_core::Mode;

const LONGEST_TITLE: usize = 24;

pub struct EditorScreen {
    editor: Editor,
    home: Home,
    /// What its home held when it was opened or last saved, to notice another program's changes by.
    home_bytes: Option<Vec<u8>>,
    /// The copy that holds its unsaved changes, since the game might have been stopped.
    rescue: Option<GameFile>,
    /// Whether the board's size and rules take the place of the tools.
    shows_options: bool,
    grip: Option<Grip>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Lowers the pen where the cursor is.
    Paint,
    Pick(Tool),
    Zoom,
    Undo,
    Redo,
    ShowOptions,
    ShowTools,
    Width(Step),
    Height(Step),
    SwitchEdges,
    Goal(Step),
    Rename,
    Try,
    Share,
    Save(Then),
    /// Saves, though something else has changed the file.
    Overwrite(Then),
    /// Leaves without saving.
    Discard,
}

/// What follows once the level is saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Stay,
    Leave,
}

impl EditorScreen {
    pub fn new(sketch: Sketch, home: Home, services: &Services) -> Self {
        let mut screen = Self::unread(sketch, home);
        screen.home_bytes = screen.read_home(services);
        screen
    }

    /// An empty level, titled with the first number that none of the player's has.
    pub fn new_level(services: &mut Services) -> Self {
        services.refresh_own_games();
        let own_games = services.own_games.all();
        let is_free = |title: &String| own_games.iter().all(|game| game.title != *title);
        let title = (1..).map(|number| format!("Level {number}")).find(is_free);
        Self::unread(Sketch::new(&title.unwrap_or_default()), Home::Storage(None))
    }

    pub fn of_file(file: &GameFile) -> Result<Self> {
        let mut screen = Self::unread(Sketch::read(&file.bytes)?, Home::Storage(file.name.clone()));
        screen.home_bytes = Some(file.bytes.clone());
        Ok(screen)
    }

    /// A screen that does not know yet what its home holds.
    fn unread(sketch: Sketch, home: Home) -> Self {
        Self {
            editor: Editor::new(sketch),
            home,
            home_bytes: None,
            rescue: None,
            shows_options: false,
            grip: None,
        }
    }

    fn title(&self) -> &str {
        self.editor.sketch().title()
    }

    fn paint(&mut self, services: &mut Services) {
        let has_painted = self.editor.pen_down();
        if !has_painted {
            services.tell("A level has at most ten pairs of portals");
        }
    }

    /// Swaps the tools for the board's options, or back.
    fn show_options(&mut self, shows_options: bool) -> Next<Action> {
        self.shows_options = shows_options;
        Next::Focus(if shows_options { Action::Width(Step::Forward) } else { Action::Paint })
    }

    fn step_goal(&mut self, step: Step) {
        let goal = self.editor.sketch().rules().goal.unwrap_or(0).saturating_add(step.sign());
        let value = if goal > 0 { goal.to_string() } else { "none".into() };
        self.editor.change(|sketch| sketch.set("goal", value));
    }

    fn try_it(&self, services: &mut Services) -> Next<Action> {
        match self.editor.review() {
            Review::Playable { mode, .. } => {
                Next::start(services.new_game(Mode::clone(mode), 1, Origin::Editor))
            }
            Review::Faulty { cause, .. } => {
                services.tell(&format!("It cannot be played yet. {cause}."));
                Next::Stay
            }
        }
    }
}

impl Screen for EditorScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, _: &'a Services) {
        self.lay_out(page);
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        self.editor.pen_up();
        let (width, height) = self.editor.sketch().size();
        match action {
            Action::Paint => self.paint(services),
            Action::Pick(tool) => {
                self.editor.tool = tool;
                return self.show_options(false);
            }
            Action::Zoom => {
                let cursor = self.editor.cursor();
                self.editor.view.step_zoom(cursor, (width, height));
            }
            Action::Undo => self.editor.undo(),
            Action::Redo => self.editor.redo(),
            Action::ShowOptions => return self.show_options(true),
            Action::ShowTools => return self.show_options(false),
            Action::Width(step) => self.editor.resize(width + step.sign(), height),
            Action::Height(step) => self.editor.resize(width, height + step.sign()),
            Action::SwitchEdges => {
                let edges = other_edges(self.editor.sketch().rules().edges);
                self.editor.change(|sketch| sketch.set("edges", edges_name(edges)));
            }
            Action::Goal(step) => self.step_goal(step),
            Action::Rename => {
                return Next::AskText(TextField::new(
                    "The level's name",
                    self.title(),
                    LONGEST_TITLE,
                ));
            }
            Action::Try => return self.try_it(services),
            Action::Share => {
                services.share(self.title(), Ok(Link::Game(self.to_file())), Notes::default());
            }
            Action::Save(then) => return self.save(then, services),
            Action::Overwrite(then) => return self.overwrite(then, services),
            Action::Discard => {
                self.editor.mark_saved();
                return Next::Back;
            }
        }
        Next::Stay
    }

    fn press(&mut self, press: KeyPress, services: &mut Services) -> Option<Next<Action>> {
        self.take_key(press, services)
    }

    fn receive_text(&mut self, title: &str, _: &mut Services) -> Next<Action> {
        if !title.is_empty() {
            self.editor.change(|sketch| sketch.set_title(title));
        }
        Next::Stay
    }

    fn back(&mut self) -> Option<Next<Action>> {
        if !self.editor.has_changes() {
            return Some(Next::Back);
        }
        let question = Question::new("Save this level?", "It has changes that are not saved.")
            .answer("Save it", Action::Save(Then::Leave))
            .answer("Discard them", Action::Discard);
        Some(Next::Ask(question))
    }
}

impl Hooks for EditorScreen {
    fn close(&mut self, services: &mut Services) {
        let is_safe = self.rescue(services);
        if !is_safe {
            services.lost_level = Some(self.editor.sketch().to_string());
        }
    }

    fn keep_safe(&mut self, services: &mut Services) {
        self.rescue(services);
    }

    fn has_unsaved_work(&self) -> bool {
        self.editor.has_changes()
    }

    /// Back first leaves the board's options.
    fn steps_back(&self) -> usize {
        if self.shows_options { 2 } else { 1 }
    }

    fn repeats(&self, press: KeyPress) -> bool {
        matches!(press.key, Key::Arrow(_) | Key::Letter('z' | 'y') | Key::Shortcut('z' | 'y'))
    }

    fn has_shortcut(&self, letter: char) -> bool {
        matches!(letter, 'z' | 'y' | 's')
    }

    fn point(&mut self, pointing: Pointing, spot: Spot, services: &mut Services) -> bool {
        self.take_pointer(pointing, spot, services)
    }

    fn holds_pointer(&self) -> bool {
        self.editor.is_pen_down() || matches!(self.grip, Some(Grip::Moving(_)))
    }

    fn release_pointer(&mut self) {
        self.grip = None;
        self.editor.pen_up();
    }
}
