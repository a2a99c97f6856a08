//! The window, and the loop that gives the [`App`] its input and time.

mod keyboard;
mod signals;
mod x11;

use crate::{socket::Socket, speaker::Speaker, terminal};
use anyhow::{Result, anyhow, bail};
use keyboard::Keyboard;
use minifb::{MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use signals::StopSignals;
use snake_app::{App, Input, draw::Renderer, ui::FIRST_SIZE};
use std::time::{Duration, Instant};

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
    pub fn open(title: &str, last_size: Option<(u32, u32)>) -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let screen = x11::screen_size();
        let density = screen.map_or(1.0, density_of);
        let (most_width, most_height) = screen.unwrap_or(LARGEST);
        let (width, height) = last_size.unwrap_or(first_size(density));
        let width = width.min(most_width).max(SMALLEST) as usize;
        let height = height.min(most_height).max(SMALLEST) as usize;
        let mut window = Window::new(title, width, height, options).map_err(explain)?;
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
        let signals = StopSignals::listen()?;
        app.handle(Input::Density(self.density));
        let mut socket = Socket::default();
        let result = self.frames(&mut app, &mut socket, &signals);
        if self.window.get_size() != self.first_size {
            app.remember_size();
        }
        app.quit();
        // A room is told that its player has gone.
        socket.send(&mut app);
        if let Some(level) = app.lost_level() {
            terminal::quote(level);
            bail!("the level could not be saved, so its text is printed above");
        }
        result
    }

    fn frames(&mut self, app: &mut App, socket: &mut Socket, signals: &StopSignals) -> Result<()> {
        let mut speaker = Speaker::open();
        let mut renderer = Renderer::default();
        let mut last_frame = Instant::now();
        let mut next_frame = last_frame;
        let mut last_sent = last_frame;
        while self.window.is_open() && !app.has_quit() && !signals.has_one_come() {
            std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
            self.window.update();
            self.read_input(app);
            socket.receive(app);
            let now = Instant::now();
            app.advance(now - last_frame);
            socket.send(app);
            last_frame = now;
            next_frame = (next_frame + FRAME).max(now);
            speaker.play(app.ambience(), app.take_effects());

            let drawn = renderer.draw_if_changed(app);
            if drawn.is_some() || now - last_sent >= RESEND {
                let (width, height) = renderer.size();
                self.window
                    .update_with_buffer(renderer.pixels(), width, height)
                    .map_err(|error| anyhow!("cannot draw in the window: {error}"))?;
                last_sent = now;
                self.read_input(app);
                socket.send(app);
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
        self.read_focus(app);
        self.read_pointer(app);
    }

    fn read_focus(&mut self, app: &mut App) {
        // minifb's answer is wrong on macOS.
        let focused = cfg!(target_os = "macos") || self.window.is_active();
        if self.focused && !focused {
            self.keyboard.release_all();
            app.handle(Input::FocusLost);
        }
        self.focused = focused;
    }

    fn read_pointer(&mut self, app: &mut App) {
        let pointer = self.window.get_mouse_pos(MouseMode::Discard);
        let down = self.window.get_mouse_down(MouseButton::Left);
        let clicked = down && !self.button_down;
        let moved = pointer != self.pointer && self.opened.elapsed() > SETTLING;
        if moved || clicked {
            app.handle(Input::Point(pointer));
            if down {
                app.handle(if clicked { Input::Click } else { Input::Drag });
            }
        }
        if self.button_down && !down {
            app.handle(Input::Release);
        }
        if let Some((_, up)) = self.window.get_scroll_wheel() {
            // Each system has a scale of its own, so only the direction is taken.
            app.handle(Input::Wheel(if up == 0.0 { 0.0 } else { -up.signum() }));
        }
        self.pointer = pointer;
        self.button_down = down;
    }
}

/// The size of a window that has none stored.
fn first_size(density: f32) -> (u32, u32) {
    let (width, height) = FIRST_SIZE;
    let scaled = |side| (side as f32 * density) as u32;
    (scaled(width), scaled(height))
}

/// The scale, in steps of a half, that makes the game look as large as on a screen of 1920×1080.
fn density_of((width, height): (u32, u32)) -> f32 {
    ((width / 960).min(height / 540) as f32 / 2.0).max(1.0)
}

/// minifb loads X11's libraries as it runs, and only its message tells which was missing.
fn explain(error: minifb::Error) -> anyhow::Error {
    let message = error.to_string();
    let missing = |library, package| {
        anyhow!("cannot open a window: {library} is not installed (on Debian it is {package})")
    };
    if message.contains("load XCursor") {
        missing("libXcursor", "libxcursor1")
    } else if message.contains("load Xlib") {
        missing("libX11", "libx11-6")
    } else {
        anyhow!("cannot open a window: is there a display? ({message})")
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
