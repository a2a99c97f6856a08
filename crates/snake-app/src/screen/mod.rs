//! What a screen is. Each one is a module of [`crate::screens`], with its own state, actions and page.

mod any_action;
mod input;

pub use any_action::AnyAction;
pub use input::{KeyPress, Pointing, Spot};

use crate::{
    platform::{Key, SocketEvent},
    scene::Scene,
    services::Services,
    session::{Controller, NewGame, Phase},
    sound::Track,
    ui::{Page, Question, TextField, Window},
};
use snake_core::Direction;
use std::time::Duration;

/// A screen's controls, and what they do. Only `page` and `perform` are needed.
pub trait Screen: Hooks + 'static {
    /// All that this screen's controls and questions can ask for.
    type Action: Copy + PartialEq + 'static;

    /// Lays out the screen. It is called whenever the page is needed, and changes nothing.
    fn page<'a>(&'a self, page: &mut Page<'a, Self::Action>, services: &'a Services);

    fn perform(&mut self, action: Self::Action, services: &mut Services) -> Next<Self::Action>;

    /// Has the first say on a key. With `None`, the key mutes, goes back or moves the focus.
    fn press(&mut self, _key: KeyPress, _services: &mut Services) -> Option<Next<Self::Action>> {
        None
    }

    /// What Esc and the Back button do. With `None`, they do nothing.
    fn back(&mut self) -> Option<Next<Self::Action>> {
        Some(Next::Back)
    }

    /// The player has typed the line that [`Next::AskText`] asked for. It is trimmed, and may be empty.
    fn receive_text(&mut self, _text: &str, _services: &mut Services) -> Next<Self::Action> {
        Next::Stay
    }

    /// The control that has the focus when the screen opens, if it is not the first.
    fn first_focus(&self) -> Option<Self::Action> {
        None
    }
}

/// What a screen can do beside its controls. Most need none of it: `impl Hooks for Scores {}`.
pub trait Hooks {
    /// It has opened, or the screen over it has closed. Stored things may have changed meanwhile.
    fn refresh(&mut self, _services: &mut Services) {}

    /// It has left the stack. It must now keep whatever would be lost with it.
    fn close(&mut self, _services: &mut Services) {}

    /// The program may be stopped without another word. The screen stays open.
    fn keep_safe(&mut self, _services: &mut Services) {}

    /// Whether closing it needs a question, which [`Screen::back`] then asks.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Whether another running copy has taken over what it shows, so that it must close.
    fn is_taken_over(&mut self, _services: &mut Services) -> bool {
        false
    }

    /// How many times the browser's Back must come before it closes.
    fn steps_back(&self) -> usize {
        1
    }

    /// Another page of its list is about to be shown.
    fn turn_page(&mut self) {}

    fn advance(&mut self, _elapsed: Duration, _services: &mut Services) -> Change {
        Change::Nothing
    }

    /// Whether it is in an online room. It then advances under other screens too, and they close
    /// when its round begins.
    fn is_online(&self) -> bool {
        false
    }

    /// The socket of its room has done something.
    fn hear(&mut self, _event: SocketEvent, _services: &mut Services) {}

    /// The board that moves, if it has one.
    fn scene(&self, _services: &Services) -> Option<Scene<'_>> {
        None
    }

    /// What is heard behind it.
    fn track(&self) -> Option<Track> {
        Some(Track::Hiss)
    }

    /// Whether a notice about storage takes room from the top of its page.
    fn shows_notices(&self) -> bool {
        true
    }

    /// Where its game stands, if it plays one.
    fn phase(&self) -> Option<Phase> {
        None
    }

    /// Stops a game that is in motion.
    fn pause(&mut self) {}

    /// A finger has swiped while a game is under way.
    fn swipe(&mut self, _half: Controller, _direction: Direction, _services: &Services) {}

    /// A finger has come down beside every control while a game is under way. Says whether that has
    /// steered, so that the finger makes no swipe.
    fn tap(&mut self, _is_on_left: bool, _services: &Services) -> bool {
        false
    }

    /// A key has gone up.
    fn lift(&mut self, _key: Key) {}

    /// A character has been typed, after the press of its key if the game knows that. Says whether
    /// anything changed.
    fn type_character(&mut self, _character: char, _services: &mut Services) -> bool {
        false
    }

    /// Whether it shows something that goes on by itself, so that the device must not fall asleep.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether a key that is held acts again.
    fn repeats(&self, key: KeyPress) -> bool {
        key.direction().is_some()
    }

    /// Whether Ctrl or Cmd with this letter means anything here.
    fn has_shortcut(&self, _letter: char) -> bool {
        false
    }

    /// The pointer acts on the page's surface. Says whether anything changed.
    fn point(&mut self, _pointing: Pointing, _spot: Spot, _services: &mut Services) -> bool {
        false
    }

    /// Whether a stroke is under way on the surface, which then keeps the pointer wherever it goes.
    fn holds_pointer(&self) -> bool {
        false
    }

    /// Ends any stroke.
    fn release_pointer(&mut self) {}
}

/// What time has changed on a screen. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Nothing,
    /// Something has moved on the board.
    Board,
    /// Words or figures have changed too.
    Page,
    /// Other controls have appeared.
    Controls,
}

/// What the app does once a screen has acted. `A` is that screen's action type.
pub enum Next<A> {
    Stay,
    /// The screen now shows other controls, and the focus goes to the first.
    NewControls,
    /// The focus goes to the control that has this action.
    Focus(A),
    /// A question lies over the screen, which gets the answer's action.
    Ask(Question<A>),
    /// The player types a line, which goes to [`Screen::receive_text`] unless they give up.
    AskText(TextField),
    /// Back leads from the new screen to this one.
    Open(Box<dyn AnyScreen>),
    /// The new screen takes this one's place.
    Replace(Box<dyn AnyScreen>),
    /// Every screen but the title closes, and then the new one opens.
    OpenFromTitle(Box<dyn AnyScreen>),
    /// This screen closes.
    Back,
    /// A game starts, after a question if there is no room to save it.
    Start(Box<NewGame>),
    /// The program ends, after a question if anything would be lost.
    Quit,
}

impl<A> Next<A> {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn start(game: NewGame) -> Self {
        Self::Start(Box::new(game))
    }
}

/// A [`Screen`] with its action type hidden, so that different screens can share one stack. Every
/// screen is one, with no code of its own.
pub trait AnyScreen: Hooks {
    fn page<'a>(&'a self, window: Window, services: &'a Services) -> Page<'a, AnyAction>;

    fn perform(&mut self, action: &AnyAction, services: &mut Services) -> Next<AnyAction>;

    fn press(&mut self, key: KeyPress, services: &mut Services) -> Option<Next<AnyAction>>;

    fn back(&mut self) -> Option<Next<AnyAction>>;

    fn receive_text(&mut self, text: &str, services: &mut Services) -> Next<AnyAction>;

    fn first_focus(&self) -> Option<AnyAction>;
}

impl<S: Screen> AnyScreen for S {
    fn page<'a>(&'a self, window: Window, services: &'a Services) -> Page<'a, AnyAction> {
        let mut page = Page::new(window);
        Screen::page(self, &mut page, services);
        page.map(AnyAction::new)
    }

    fn perform(&mut self, action: &AnyAction, services: &mut Services) -> Next<AnyAction> {
        let action = action.get().expect("a screen is given only the actions of its own page");
        hide_type(Screen::perform(self, action, services))
    }

    fn press(&mut self, key: KeyPress, services: &mut Services) -> Option<Next<AnyAction>> {
        Screen::press(self, key, services).map(hide_type)
    }

    fn back(&mut self) -> Option<Next<AnyAction>> {
        Screen::back(self).map(hide_type)
    }

    fn receive_text(&mut self, text: &str, services: &mut Services) -> Next<AnyAction> {
        hide_type(Screen::receive_text(self, text, services))
    }

    fn first_focus(&self) -> Option<AnyAction> {
        Screen::first_focus(self).map(AnyAction::new)
    }
}

fn hide_type<A: PartialEq + 'static>(next: Next<A>) -> Next<AnyAction> {
    match next {
        Next::Stay => Next::Stay,
        Next::NewControls => Next::NewControls,
        Next::Focus(action) => Next::Focus(AnyAction::new(action)),
        Next::Ask(question) => Next::Ask(question.map(AnyAction::new)),
        Next::AskText(field) => Next::AskText(field),
        Next::Open(screen) => Next::Open(screen),
        Next::Replace(screen) => Next::Replace(screen),
        Next::OpenFromTitle(screen) => Next::OpenFromTitle(screen),
        Next::Back => Next::Back,
        Next::Start(game) => Next::Start(game),
        Next::Quit => Next::Quit,
    }
}
