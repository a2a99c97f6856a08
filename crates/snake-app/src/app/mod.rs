//! The game as a state machine: input and elapsed time go in, and a page, a scene and sounds come
//! out. It knows no window, no clock and no rule.

mod games;
mod input;
mod perform;

pub use input::{Input, Key};

use crate::{
    catalog::Catalog,
    profile::{GameOptions, Profile, Settings, Storage},
    scene::Scene,
    session::{Demo, Phase, Viewer},
    sound::{Ambience, Effect, Track},
    ui::{Context, PAGE, Question, Screen, Widget},
};
use snake_core::{Mode, Playback};
use std::time::Duration;

/// What the game asks of the platform, beside storage.
pub trait Host {
    /// The seed of the next game.
    fn seed(&self) -> u64;

    /// The seconds since 1970 began in UTC.
    fn unix_time(&self) -> u64;
}

/// A host for tests and pictures: every game has this seed, and the clock stands still.
pub struct FixedHost(pub u64);

impl Host for FixedHost {
    fn seed(&self) -> u64 {
        self.0
    }

    fn unix_time(&self) -> u64 {
        0
    }
}

pub struct App {
    host: Box<dyn Host>,
    catalog: Catalog,
    profile: Profile,
    screen: Screen,
    /// What lies over the screen, and the focus that the screen had.
    question: Option<(Question, usize)>,
    /// A game that starts if the question is answered so.
    waiting_game: Option<GameOptions>,
    demo: Demo,
    size: (u32, u32),
    /// In the page's units.
    pointer: Option<(f32, f32)>,
    /// The index of the focused control, among the page's controls only.
    focus: usize,
    effects: Vec<Effect>,
    revision: u64,
    has_quit: bool,
}

impl App {
    pub fn new(
        host: impl Host + 'static,
        storage: impl Storage + 'static,
        catalog: Catalog,
    ) -> Self {
        Self {
            demo: Demo::new(&catalog, host.seed()),
            host: Box::new(host),
            catalog,
            profile: Profile::open(storage),
            screen: Screen::Title,
            question: None,
            waiting_game: None,
            size: (PAGE.w as u32, PAGE.h as u32),
            pointer: None,
            focus: 0,
            effects: Vec::new(),
            revision: 0,
            has_quit: false,
        }
    }

    /// Goes straight to a game of a mode that has been checked.
    pub fn play(&mut self, mode: Mode, players: usize) {
        let Settings { speed, strength, .. } = *self.profile.settings();
        self.start(GameOptions { mode, speed, players, strength });
    }

    /// Tells the player something about the game on screen.
    pub fn notify(&mut self, notice: &str) {
        self.profile.notify(notice);
    }

    /// Moves a mode with levels on to the first that is not finished.
    pub fn at_open_level(&self, mode: Mode) -> Mode {
        let level =
            self.catalog.find(&mode).map(|id| self.catalog.current_level(id, &self.profile));
        level.map_or(mode, |id| self.catalog.entry(id).mode.clone())
    }

    pub fn watch(&mut self, playback: Playback) {
        let back = Box::new(std::mem::replace(&mut self.screen, Screen::Title));
        self.show(Screen::Replay { viewer: Box::new(Viewer::new(playback, &self.catalog)), back });
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let moved = match &mut self.screen {
            Screen::Title => {
                if self.demo.is_finished() {
                    // The time varies it, even where the host fixes every seed.
                    self.demo = Demo::new(&self.catalog, self.host.seed() ^ self.host.unix_time());
                }
                self.demo.advance(elapsed)
            }
            Screen::Play(play) => {
                let had_ended = play.has_ended();
                let moved = play.advance(elapsed, &mut self.effects);
                if play.has_ended() && !had_ended {
                    play.record_result(&mut self.profile, self.host.unix_time());
                    self.focus = 0;
                }
                play.keep_saved(&mut self.profile);
                moved
            }
            Screen::Replay { viewer, .. } => viewer.advance(elapsed, &mut self.effects),
            _ => false,
        };
        // Waiting for the disk would make a moving game stutter.
        let is_running = matches!(self.phase(), Some(Phase::Running | Phase::Countdown(_)));
        let noticed = !is_running && self.profile.retry(elapsed);
        self.revision += u64::from(moved || noticed);
    }

    /// Keeps a game in progress for Continue.
    pub fn quit(&mut self) {
        self.show(Screen::Title);
        self.has_quit = true;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Changes whenever the picture may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Where a game stands, if one is on screen.
    pub fn phase(&self) -> Option<Phase> {
        self.screen.phase()
    }

    /// What lies over the backdrop and the board, from the bottom up.
    pub fn page(&self) -> Vec<Widget<'_>> {
        let question = self.question.as_ref().map(|(question, _)| question);
        let mut widgets = self.context().page(&self.screen, question);
        // While keys steer, only the pointer reaches a control.
        let has_focus = matches!(self.phase(), None | Some(Phase::Paused | Phase::Over));
        for (index, control) in
            widgets.iter_mut().filter(|widget| widget.action.is_some()).enumerate()
        {
            control.focused = has_focus && index == self.focus;
            control.hovered = self.pointer.is_some_and(|pointer| control.area.contains(pointer));
        }
        widgets
    }

    /// The board that fills the window, if there is one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let settings = self.profile.settings();
        let mut scene = match &self.screen {
            Screen::Title => return Some(self.demo.scene()),
            Screen::Play(play) => Scene { bar: Some(play.bar(&self.profile)), ..play.board() },
            Screen::Replay { viewer, .. } => viewer.scene(),
            _ => return None,
        };
        scene.grid_lines |= settings.grid_lines;
        if let Some(bar) = scene.bar.as_mut().filter(|_| settings.muted && self.phase().is_none()) {
            bar.detail += " · muted";
        }
        Some(scene)
    }

    pub fn ambience(&self) -> Ambience {
        let track = match &self.screen {
            Screen::Play(play) => play.has_music().then_some(Track::Music),
            Screen::Replay { viewer, .. } => viewer.is_playing().then_some(Track::Music),
            _ => Some(Track::Hiss),
        };
        let Settings { volume, muted, .. } = *self.profile.settings();
        // Squared, because the ear hears equal ratios as equal steps.
        let gain = (f32::from(volume) / f32::from(Settings::FULL_VOLUME)).powi(2);
        Ambience { track, gain: if muted { 0.0 } else { gain } }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn show(&mut self, screen: Screen) {
        self.leave_game();
        (self.screen, self.question) = (screen, None);
        self.profile.refresh();
        if matches!(self.screen, Screen::Title | Screen::SavedGames) {
            self.profile.refresh_saved_games();
        }
        self.focus = 0;
        self.revision += 1;
    }

    fn context(&self) -> Context<'_> {
        Context { catalog: &self.catalog, profile: &self.profile, unix_time: self.host.unix_time() }
    }
}
