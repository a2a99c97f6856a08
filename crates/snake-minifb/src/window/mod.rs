//! The window, and the loop that gives the [`App`] its input and time.

mod keyboard;
mod x11;

use crate::speaker::Speaker;
use anyhow::{Result, anyhow};
use keyboard::Keyboard;
use minifb::{MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use signal_hook::{consts, flag};
use snake_app::{App, Input, draw::Renderer, ui::PAGE};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// minifb does not tell the display's rate, so this is the commonest.
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// minifb does not tell when a window is uncovered, so a still picture is sent again this often.
const RESEND: Duration = Duration::from_millis(500);

/// A new window may still be moved under a resting pointer, which must not move the focus.
const SETTLING: Duration = Duration::from_millis(400);

pub struct GameWindow {
    window: Window,
    keyboard: Keyboard,
    focused: bool,
    pointer: Option<(f32, f32)>,
    button_down: bool,
    opened: Instant,
}

impl GameWindow {
    pub fn open() -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let scale = x11::screen_size().map_or(1.0, scale_for);
        let [width, height] = [PAGE.w, PAGE.h].map(|side| (side * scale) as usize);
        let mut window = Window::new("Snake", width, height, options).map_err(explain)?;
        x11::set_class(&window);
        // The loop sleeps before it reads keys, not between reading and drawing as minifb would.
        window.set_target_fps(0);
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        set_icon(&mut window);
        window.update();
        Ok(Self {
            window,
            keyboard,
            focused: false,
            pointer: None,
            button_down: false,
            opened: Instant::now(),
        })
    }

    pub fn run(mut self, mut app: App) -> Result<()> {
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [consts::SIGINT, consts::SIGTERM] {
            // The first signal quits as the close button does, and a second one at once.
            flag::register_conditional_default(signal, interrupted.clone())?;
            flag::register(signal, interrupted.clone())?;
        }
        // A terminal that closes can send this twice, or with SIGTERM, so it hurries nothing.
        let hung_up = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        flag::register(consts::SIGHUP, hung_up.clone())?;
        let must_stop = || interrupted.load(Ordering::Relaxed) || hung_up.load(Ordering::Relaxed);
        let result = self.frames(&mut app, must_stop);
        app.quit();
        result
    }

    fn frames(&mut self, app: &mut App, must_stop: impl Fn() -> bool) -> Result<()> {
        let (mut speaker, mut renderer) = (Speaker::open(), Renderer::default());
        let [mut previous, mut due, mut sent] = [Instant::now(); 3];
        while self.window.is_open() && !app.has_quit() && !must_stop() {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            self.window.update();
            self.read_input(app);
            let now = Instant::now();
            app.advance(now - previous);
            (previous, due) = (now, (due + FRAME).max(now));
            speaker.play(app.ambience(), app.take_effects());

            if renderer.draw_if_changed(app) || now - sent >= RESEND {
                let (width, height) = renderer.size();
                self.window
                    .update_with_buffer(renderer.pixels(), width, height)
                    .map_err(|error| anyhow!("cannot draw in the window: {error}"))?;
                sent = now;
                self.read_input(app);
            }
        }
        Ok(())
    }

    fn read_input(&mut self, app: &mut App) {
        let (width, height) = self.window.get_size();
        app.handle(Input::Resize(width as u32, height as u32));
        for input in self.keyboard.take() {
            app.handle(input);
        }

        // minifb's answer is wrong on macOS.
        let focused = cfg!(target_os = "macos") || self.window.is_active();
        if std::mem::replace(&mut self.focused, focused) && !focused {
            self.keyboard.release_all();
            app.handle(Input::FocusLost);
        }

        let pointer = self.window.get_mouse_pos(MouseMode::Discard);
        let down = self.window.get_mouse_down(MouseButton::Left);
        let clicked = down && !self.button_down;
        if pointer != self.pointer && self.opened.elapsed() > SETTLING || clicked {
            app.handle(Input::Point(pointer));
            if down {
                app.handle(if clicked { Input::Click } else { Input::Drag });
            }
        }
        (self.pointer, self.button_down) = (pointer, down);
    }
}

/// As large on a dense screen as it is on one of 1920×1080, in steps of a half.
fn scale_for((width, height): (u32, u32)) -> f32 {
    ((width / 960).min(height / 540) as f32 / 2.0).max(1.0)
}

/// minifb loads X11's libraries as it runs, and only its message tells which was missing.
fn explain(error: minifb::Error) -> anyhow::Error {
    let message = error.to_string();
    let libraries =
        [("load XCursor", "libXcursor", "libxcursor1"), ("load Xlib", "libX11", "libx11-6")];
    match libraries.into_iter().find(|(words, ..)| message.contains(words)) {
        Some((_, library, package)) => {
            anyhow!("cannot open a window: {library} is not installed (on Debian it is {package})")
        }
        None => anyhow!("cannot open a window: is there a display? ({message})"),
    }
}

/// Only X11 takes pixels: Windows wants a file, and minifb panics on macOS. X11 reads the buffer as
/// C longs, so minifb's 64-bit words suit only a 64-bit system.
fn set_icon(_window: &mut Window) {
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    {
        const SIDE: u32 = 128;
        let words: Vec<u64> =
            [SIDE, SIDE].into_iter().chain(snake_app::draw::icon(SIDE)).map(u64::from).collect();
        if let Ok(icon) = minifb::Icon::try_from(&words[..]) {
            _window.set_icon(icon);
        }
    }
}
