//! The window, and the loop that gives the [`App`] its input and time.

mod keyboard;
mod x11;

use crate::speaker::Speaker;
use anyhow::{Result, anyhow};
use keyboard::Keyboard;
use minifb::{MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use signal_hook::{consts, flag};
use snake_app::{App, Input, draw::Renderer, ui::FIRST_SIZE};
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

/// In pixels, for a size that was stored. The largest is for where the screen's size is not known.
const SMALLEST: u32 = 200;
const LARGEST: (u32, u32) = (7680, 4320);

pub struct GameWindow {
    first_size: (usize, usize),
    density: f32,
    window: Window,
    keyboard: Keyboard,
    focused: bool,
    pointer: Option<(f32, f32)>,
    button_down: bool,
    opened: Instant,
}

impl GameWindow {
    /// `last_size` is kept to what the screen can show.
    pub fn open(last_size: Option<(u32, u32)>) -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let screen = x11::screen_size();
        let (density, most) = (screen.map_or(1.0, density_of), screen.unwrap_or(LARGEST));
        let scaled = |side| (side as f32 * density) as u32;
        let size = last_size.unwrap_or((scaled(FIRST_SIZE.0), scaled(FIRST_SIZE.1)));
        let [width, height] =
            [size.0.min(most.0), size.1.min(most.1)].map(|side| side.max(SMALLEST) as usize);
        let mut window = Window::new("Snake", width, height, options).map_err(explain)?;
        x11::set_class(&window);
        // The loop sleeps before it reads keys, not between reading and drawing as minifb would.
        window.set_target_fps(0);
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        set_icon(&mut window);
        window.update();
        Ok(Self {
            first_size: (width, height),
            density,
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
        app.handle(Input::Density(self.density));
        let result = self.frames(&mut app, must_stop);
        if self.window.get_size() != self.first_size {
            app.remember_size();
        }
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

            if renderer.draw_if_changed(app).is_some() || now - sent >= RESEND {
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
        if self.button_down && !down {
            app.handle(Input::Release);
        }
        (self.pointer, self.button_down) = (pointer, down);
    }
}

/// As large on a dense screen as it is on one of 1920×1080, in steps of a half.
fn density_of((width, height): (u32, u32)) -> f32 {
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
