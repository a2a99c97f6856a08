//! The game as a state machine: input and elapsed time go in, and a page, a scene and sounds come
//! out. It knows no window, no clock and no rule.

mod adjust;
mod editing;
mod games;
mod host;
mod input;
mod keys;
mod navigation;
mod own_games;
mod perform;
mod pointer;
mod sharing;
mod touch;

pub use host::{FixedHost, Host};
pub use input::{Input, Key};
pub use sharing::Request;
pub use touch::Touch;

use crate::{
    catalog::Catalog,
    daily::{self, Date},
    profile::{GameOptions, Profile, Settings, Storage},
    scene::Scene,
    session::{Demo, Origin, Phase},
    sound::{Ambience, Effect, Track},
    ui::{Context, FIRST_SIZE, Question, Screen, Viewport, Widget},
};
use navigation::Focus;
use std::{collections::BTreeMap, time::Duration};
use touch::Finger;

/// Counts that rise whenever the picture may have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// For anything at all.
    pub page: u64,
    /// For motion on the board alone.
    pub board: u64,
}

pub struct App {
    host: Box<dyn Host>,
    catalog: Catalog,
    profile: Profile,
    screen: Screen,
    focus: Focus,
    /// The screens that Back leads to, the nearest last.
    trail: Vec<(Screen, Focus)>,
    /// What lies over the screen, and the focus that the screen had.
    question: Option<(Question, Focus)>,
    /// What came of the last action. The next one clears it.
    message: Option<String>,
    /// A game that starts if the question is answered so.
    waiting_game: Option<(GameOptions, Origin)>,
    demo: Demo,
    size: (u32, u32),
    density: f32,
    /// In the page's units.
    pointer: Option<(f32, f32)>,
    fingers: BTreeMap<i32, Finger>,
    /// Whether the player last used keys, and not a finger.
    has_keys: bool,
    effects: Vec<Effect>,
    requests: Vec<Request>,
    revision: Revision,
    has_quit: bool,
}

impl App {
    pub fn new(
        host: impl Host + 'static,
        storage: impl Storage + 'static,
        catalog: Catalog,
    ) -> Self {
        Self {
            demo: Demo::for_title(&catalog, host.seed()),
            has_keys: host.has_keys(),
            host: Box::new(host),
            catalog,
            profile: Profile::open(storage),
            screen: Screen::Title,
            focus: Focus::default(),
            trail: Vec::new(),
            question: None,
            message: None,
            waiting_game: None,
            size: FIRST_SIZE,
            density: 1.0,
            pointer: None,
            fingers: BTreeMap::new(),
            effects: Vec::new(),
            requests: Vec::new(),
            revision: Revision::default(),
            has_quit: false,
        }
    }

    /// Tells the player something about the game on screen.
    pub fn notify(&mut self, notice: &str) {
        self.profile.notify(notice);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let (before, unix_time) = (self.moment(), self.host.unix_time());
        let moved = match &mut self.screen {
            Screen::Title => {
                self.demo.advance(elapsed);
                if self.demo.is_finished() {
                    self.demo = Demo::for_title(&self.catalog, self.demo_seed());
                }
                true
            }
            Screen::Custom(demo) => {
                demo.advance(elapsed);
                if demo.is_finished() {
                    self.screen = self.custom_screen();
                }
                true
            }
            Screen::Play(play) => {
                let (had_ended, had_verdict) = (play.has_ended(), play.verdict().is_some());
                let moved = play.advance(elapsed, &mut self.effects);
                if !had_verdict {
                    play.record_verdict(&mut self.profile);
                }
                if play.has_ended() && !had_ended {
                    play.record_result(&mut self.profile, unix_time);
                    self.focus = Focus::default();
                }
                play.keep_saved(&mut self.profile);
                moved
            }
            Screen::Replay(viewer) => viewer.advance(elapsed, &mut self.effects),
            _ => false,
        };
        // Waiting for the disk would make a moving game stutter.
        let is_running = matches!(self.phase(), Some(Phase::Running | Phase::Countdown(_)));
        let noticed = !is_running && self.profile.retry(elapsed);
        self.revision.board += u64::from(moved);
        self.revision.page += u64::from(noticed || self.moment() != before);
    }

    /// What the words round a board depend on, of all that time can change.
    fn moment(&self) -> (u64, Option<Phase>) {
        let moment = match &self.screen {
            Screen::Play(play) => play.game().tick(),
            Screen::Replay(viewer) => viewer.playback.position(),
            Screen::Title => self.demo.scene().animation.terrain_id,
            Screen::Custom(demo) => demo.scene().animation.terrain_id,
            _ => 0,
        };
        (moment, self.phase())
    }

    /// Keeps a game in progress for Continue, and a level that is not saved as a copy.
    pub fn quit(&mut self) {
        self.show(Screen::Title);
        self.has_quit = true;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Has the next window open at this one's size.
    pub fn remember_size(&mut self) {
        let size = self.viewport().size;
        self.profile.change_settings(move |settings| settings.window = Some(size));
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.size, self.density)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Where a game stands, if one is on screen.
    pub fn phase(&self) -> Option<Phase> {
        self.screen.phase()
    }

    /// What lies over the backdrop, from the bottom up.
    pub fn page(&self) -> Vec<Widget<'_>> {
        let context = Context {
            catalog: &self.catalog,
            profile: &self.profile,
            unix_time: self.host.unix_time(),
            window: self.viewport().page(),
            has_keys: self.has_keys,
            is_browser: self.host.is_browser(),
            sheet: self.focus.sheet,
            question: self.question.as_ref().map(|(question, _)| question),
            message: self.message.as_deref(),
        };
        let mut widgets = context.page(&self.screen);
        // While keys steer, only the pointer reaches a control.
        let has_focus = matches!(self.phase(), None | Some(Phase::Paused | Phase::Over));
        for (index, control) in widgets.iter_mut().filter(|widget| widget.is_control()).enumerate()
        {
            control.focused = has_focus && index == self.focus.control;
            control.hovered = self.pointer.is_some_and(|pointer| control.area.contains(pointer));
        }
        widgets
    }

    /// The board that moves, if there is one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let settings = self.profile.settings();
        let mut scene = match &self.screen {
            Screen::Title => return Some(self.demo.scene()),
            Screen::Custom(demo) => demo.scene(),
            Screen::Play(play) => {
                Scene { bar: Some(play.bar(&self.profile, self.has_keys)), ..play.board() }
            }
            Screen::Replay(viewer) => viewer.scene(),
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
            Screen::Replay(viewer) => viewer.is_playing().then_some(Track::Music),
            // So that its volume can be set by ear.
            Screen::Settings => Some(Track::Music),
            _ => Some(Track::Hiss),
        };
        let Settings { music_volume, effects_volume, muted, .. } = *self.profile.settings();
        // Squared, because the ear hears equal ratios as equal steps.
        let gain = |volume: u8| {
            (f32::from(volume) / f32::from(Settings::FULL_VOLUME)).powi(2) * f32::from(!muted)
        };
        Ambience { track, music_gain: gain(music_volume), effects_gain: gain(effects_volume) }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn today(&self) -> Date {
        daily::today(self.host.unix_time())
    }

    /// The time varies it, even where the host fixes every seed.
    fn demo_seed(&self) -> u64 {
        self.host.seed() ^ self.host.unix_time()
    }

    fn custom_screen(&self) -> Screen {
        let mode = self.profile.settings().custom.mode();
        Screen::Custom(Box::new(Demo::new(mode, &self.catalog, self.demo_seed())))
    }
}
