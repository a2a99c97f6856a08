//! The page, and the loop that gives the [`App`] its time.

mod dom;
mod events;
mod files;
mod gamepads;
mod history;
mod host;
mod keyboard;
mod labels;
mod links;
mod online;
mod screen;
mod speaker;
mod storage;
mod wake_lock;

use dom::{Result, describe, document, element, report, window};
use gamepads::Gamepads;
use history::History;
use labels::Labels;
use screen::Screen;
use snake_app::{App, Input, Phase, Request, catalog::Catalog};
use speaker::Speaker;
use std::{
    cell::{RefCell, RefMut},
    error::Error,
    rc::Rc,
    time::Duration,
};
use wake_lock::WakeLock;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlInputElement, WebSocket, console};

pub fn start(catalog: Catalog) -> std::result::Result<(), Box<dyn Error>> {
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
    open_page(catalog).or_else(|error| fail(describe(&error)))
}

/// Says on the page why the game cannot start, since an error from `main` is shown nowhere.
pub fn fail(reason: String) -> std::result::Result<(), Box<dyn Error>> {
    if let Ok(canvas) = element::<Element>("game") {
        report(canvas.replace_with_with_str_1(&format!("The game cannot start: {reason}")));
    }
    Err(reason.into())
}

fn open_page(catalog: Catalog) -> Result<()> {
    document().set_title(catalog.title());
    let shell = Shell(Rc::new(RefCell::new(State::new(catalog)?)));
    shell.listen_to_all()?;
    if let Some(fragment) = links::fragment()? {
        shell.open_link(&fragment)?;
    }
    shell.look_for_server();
    shell.ask_for_a_frame();
    Ok(())
}

/// A handle on the page's state. Every listener holds one.
#[derive(Clone)]
struct Shell(Rc<RefCell<State>>);

struct State {
    app: App,
    screen: Screen,
    labels: Labels,
    speaker: Speaker,
    gamepads: Gamepads,
    history: History,
    wake_lock: WakeLock,
    socket: Option<WebSocket>,
    is_frame_requested: bool,
    /// When the last frame was, in milliseconds. It is `None` after a rest, which is no part of any
    /// game's time.
    last_frame: Option<f64>,
}

impl Shell {
    fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    /// Has the app do something, and then sees to all that follows. Requests are carried out at once,
    /// since a browser grants them only during a gesture.
    fn with_app(&self, change: impl FnOnce(&mut App)) {
        change(&mut self.state().app);
        let steps_back = self.state().app.steps_back();
        report(self.state().history.add_entries(steps_back));
        self.carry_out_requests();
        self.ask_for_a_frame();
    }

    fn carry_out_requests(&self) {
        let requests = self.state().app.take_requests();
        for request in requests {
            if let Err(error) = self.carry_out(request) {
                self.tell(&format!("The browser refused: {}", describe(&error)));
            }
        }
    }

    fn handle(&self, input: Input) {
        self.with_app(|app| app.handle(input));
    }

    fn tell(&self, message: &str) {
        self.with_app(|app| app.tell(message));
    }

    fn carry_out(&self, request: Request) -> Result<()> {
        match request {
            Request::Share(fragment) => self.share(&fragment)?,
            Request::Download { name, bytes } => files::download(&name, &bytes)?,
            Request::PickFile => element::<HtmlInputElement>("picker")?.click(),
            Request::AskText { label, text } => {
                if let Some(answer) = window().prompt_with_message_and_default(&label, &text)? {
                    self.with_app(|app| app.receive_text(&answer));
                }
            }
            Request::Vibrate(time) => {
                window().navigator().vibrate_with_duration(time.as_millis() as u32);
            }
            Request::Socket(request) => self.use_socket(request)?,
            Request::KeepSeat(seat) => online::keep_seat(seat.as_deref()),
        }
        Ok(())
    }

    fn ask_for_a_frame(&self) {
        if self.state().is_frame_requested {
            return;
        }
        self.state().is_frame_requested = true;
        let shell = self.clone();
        let callback = Closure::once_into_js(move |now: f64| report(shell.frame(now)));
        report(window().request_animation_frame(callback.unchecked_ref()));
    }

    /// Runs one frame. Another follows only while something moves, or a gamepad must be polled.
    fn frame(&self, now: f64) -> Result<()> {
        self.poll_gamepads(now);
        let mut state = self.state();
        state.is_frame_requested = false;
        let needs_another = state.advance(now);
        state.show(now)?;
        drop(state);
        self.carry_out_requests();
        if needs_another {
            self.ask_for_a_frame();
        }
        Ok(())
    }

    fn poll_gamepads(&self, now: f64) {
        let inputs = self.state().gamepads.poll(now);
        for input in inputs {
            if matches!(input, Input::GamepadPress(..)) {
                self.state().history.note_gesture();
                report(self.state().speaker.wake());
            }
            self.handle(input);
        }
    }
}

impl State {
    fn new(catalog: Catalog) -> Result<Self> {
        let storage = storage::LocalStorage::new(catalog.data_name().as_deref());
        let mut app = App::new(host::Browser, storage, catalog);
        let screen = Screen::new()?;
        screen.report_size(&mut app);
        Ok(Self {
            app,
            screen,
            labels: Labels::new()?,
            wake_lock: WakeLock::default(),
            socket: None,
            speaker: Speaker::default(),
            gamepads: Gamepads::default(),
            history: History::new()?,
            is_frame_requested: false,
            last_frame: None,
        })
    }

    /// Gives the app the time since the last frame, and says whether another frame is needed.
    fn advance(&mut self, now: f64) -> bool {
        self.screen.report_size(&mut self.app);
        let revision = self.app.revision();
        let millis = self.last_frame.map_or(0.0, |last| (now - last).max(0.0));
        self.app.advance(Duration::from_secs_f64(millis / 1000.0));
        let needs_another = self.app.revision() != revision
            || self.app.is_waiting_for_time()
            || self.gamepads.is_any_connected();
        self.last_frame = needs_another.then_some(now);
        needs_another
    }

    /// Brings the sound, the history, the words and the picture up to date with the app.
    fn show(&mut self, now: f64) -> Result<()> {
        let stays_awake = self.app.keeps_awake() || self.gamepads.is_in_use(now);
        report(self.wake_lock.set(stays_awake && !document().hidden()));
        let effects = self.app.take_effects();
        report(self.speaker.play(self.app.ambience(), effects));
        report(self.history.follow(self.app.steps_back()));
        // Firefox passes this question on to the player, in a box that would cover a game.
        if matches!(self.app.phase(), None | Some(Phase::Over)) {
            storage::ask_for_persistence();
        }
        self.labels.follow(&self.app)?;
        self.screen.draw(&self.app)
    }
}
