//! The stack of screens, and the services that they share. Input and elapsed time go in, and a page, a
//! scene and sounds come out. It knows no window, no clock and no rule.

mod entrances;
mod focus;
mod held_arrow;
mod input;
mod keys;
mod navigation;
mod online;
mod page;
mod pointer;
mod questions;
mod stroke;
mod touch;
mod typing;

use crate::{
    catalog::Catalog,
    daily::Date,
    platform::{Host, Request},
    profile::{Profile, Settings, Storage},
    scene::Scene,
    screen::{AnyScreen, Change},
    screens::title::Title,
    services::Services,
    session::Phase,
    sound::{Ambience, Effect},
    ui::{FIRST_SIZE, TextField, Viewport},
};
use held_arrow::HeldArrow;
use navigation::OpenScreen;
use online::ServerSearch;
use pointer::Pointer;
use questions::OpenQuestion;
use std::{collections::BTreeMap, time::Duration};
use touch::Finger;

const STORAGE_INTERVAL: Duration = Duration::from_secs(2);

/// Counts that rise whenever the picture may have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// For anything at all.
    pub page: u64,
    /// For motion on the board alone.
    pub board: u64,
}

pub struct App {
    services: Services,
    /// The title is always first, and the screen on show is last.
    stack: Vec<OpenScreen>,
    /// What lies over the screen on show.
    question: Option<OpenQuestion>,
    /// The field that the browser has been asked to fill.
    field_in_browser: Option<TextField>,
    /// The window's, in pixels.
    size: (u32, u32),
    density: f32,
    pointer: Pointer,
    held_arrow: Option<HeldArrow>,
    /// By the number that the shell gives each.
    fingers: BTreeMap<i32, Finger>,
    revision: Revision,
    since_storage_look: Duration,
    server_search: ServerSearch,
    has_quit: bool,
}

impl App {
    pub fn new(
        host: impl Host + 'static,
        storage: impl Storage + 'static,
        catalog: Catalog,
    ) -> Self {
        let profile = Profile::open(storage).scoring_only(catalog.most_players());
        let mut services = Services::new(Box::new(host), profile, catalog);
        if services.profile.has_rescued_level() {
            services.tell("A level that you had not saved is kept under Modes, in Yours");
        }
        Self {
            stack: vec![OpenScreen::new(Box::new(Title::new(&services)))],
            services,
            question: None,
            field_in_browser: None,
            held_arrow: None,
            size: FIRST_SIZE,
            density: 1.0,
            pointer: Pointer::default(),
            fingers: BTreeMap::new(),
            revision: Revision::default(),
            since_storage_look: Duration::ZERO,
            server_search: ServerSearch::default(),
            has_quit: false,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.repeat_held_arrow(elapsed);
        self.advance_covered_room(elapsed);
        let (screen, services) = self.screen_and_services();
        match screen.advance(elapsed, services) {
            Change::Nothing => {}
            Change::Board => self.revision.board += 1,
            Change::Page => self.revision.page += 1,
            Change::Controls => {
                self.reset_focus();
                self.guard_against_stray_clicks();
            }
        }
        // Waiting for the disk would make a moving game stutter.
        if !self.is_in_motion() {
            self.look_at_storage(elapsed);
        }
    }

    /// Ends at once, with no question. A game in progress is kept for Continue, and a level that is not
    /// saved is kept as a copy.
    pub fn quit(&mut self) {
        self.finish_typing();
        self.go_to_title();
        self.has_quit = true;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The text of a level that [`quit`](Self::quit) could not keep, for the shell's last resort.
    pub fn lost_level(&self) -> Option<&str> {
        self.services.lost_level.as_deref()
    }

    /// Shows a line until the player's next action.
    pub fn tell(&mut self, message: &str) {
        self.services.tell(message);
        self.pause();
        self.revision.page += 1;
    }

    /// Tells the player something about the game on screen, for as long as that game lasts.
    pub fn notify(&mut self, notice: &str) {
        self.services.profile.notify(notice);
    }

    /// Has the next window open at this one's size.
    pub fn remember_size(&mut self) {
        let size = self.viewport().size;
        self.services.profile.set(|settings| &mut settings.window, Some(size));
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.size, self.density)
    }

    pub fn profile(&self) -> &Profile {
        &self.services.profile
    }

    pub fn today(&self) -> Date {
        self.services.today()
    }

    /// Where a game stands, if one is on screen.
    pub fn phase(&self) -> Option<Phase> {
        self.screen().phase()
    }

    /// Whether a game or a replay goes on by itself, so that the device must not fall asleep.
    pub fn keeps_awake(&self) -> bool {
        self.screen().keeps_awake()
    }

    /// The board that moves, if there is one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        self.screen().scene(&self.services)
    }

    pub fn ambience(&self) -> Ambience {
        let settings = self.profile().settings();
        let gain = |volume: u8| {
            let part = f32::from(volume) / f32::from(Settings::FULL_VOLUME);
            // It is squared, because the ear hears equal ratios as equal steps.
            if settings.muted { 0.0 } else { part.powi(2) }
        };
        Ambience {
            track: self.screen().track(),
            music_gain: gain(settings.music_volume),
            effects_gain: gain(settings.effects_volume),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.services.effects)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.services.requests)
    }

    /// Every few seconds, writes whatever is waiting, and notices what other running copies have done.
    fn look_at_storage(&mut self, elapsed: Duration) {
        self.since_storage_look += elapsed;
        if self.since_storage_look < STORAGE_INTERVAL {
            return;
        }
        self.since_storage_look = Duration::ZERO;
        let have_notices_changed = self.services.profile.retry();
        if have_notices_changed {
            self.revision.page += 1;
        }
        self.close_if_taken_over();
    }

    fn is_in_motion(&self) -> bool {
        self.phase().is_some_and(Phase::is_in_motion)
    }

    fn top(&self) -> &OpenScreen {
        self.stack.last().expect("the title never closes")
    }

    fn top_mut(&mut self) -> &mut OpenScreen {
        self.stack.last_mut().expect("the title never closes")
    }

    /// The screen on show.
    fn screen(&self) -> &dyn AnyScreen {
        &*self.top().screen
    }

    /// The screen on show, with the services that it acts on.
    fn screen_and_services(&mut self) -> (&mut dyn AnyScreen, &mut Services) {
        let top = self.stack.last_mut().expect("the title never closes");
        (&mut *top.screen, &mut self.services)
    }
}
