//! The page, and the loop that gives the [`App`] its time.

mod dom;
mod events;
mod gamepads;
mod history;
mod host;
mod keyboard;
mod labels;
mod requests;
mod speaker;
mod storage;

pub use dom::Result;

use dom::{element, window};
use gamepads::Gamepads;
use labels::Labels;
use snake_app::{App, Input, catalog::Catalog, draw::Renderer};
use speaker::Speaker;
use std::{cell::RefCell, rc::Rc, time::Duration};
use wasm_bindgen::{Clamped, JsCast, closure::Closure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, console};

/// A phone's browser refuses a canvas of much more than this, so a larger one is drawn less densely.
const MOST_PIXELS: f64 = 4096.0 * 4096.0;

struct State {
    app: App,
    renderer: Renderer,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    labels: Labels,
    speaker: Speaker,
    gamepads: Gamepads,
    is_frame_due: bool,
    /// In milliseconds. `None` after a rest, which is no part of any game's time.
    last_frame: Option<f64>,
}

/// Every listener holds one.
#[derive(Clone)]
pub struct Shell(Rc<RefCell<State>>);

pub fn start() -> Result<()> {
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
    let canvas: HtmlCanvasElement = element("game")?;
    let context = canvas.get_context("2d")?.ok_or("the canvas cannot be drawn on")?.dyn_into()?;
    let shell = Shell(Rc::new(RefCell::new(State {
        app: App::new(host::Browser, storage::LocalStorage, Catalog::built_in()),
        renderer: Renderer::default(),
        canvas: canvas.clone(),
        context,
        labels: Labels::default(),
        speaker: Speaker::default(),
        gamepads: Gamepads::default(),
        is_frame_due: false,
        last_frame: None,
    })));
    events::listen_to_all(&shell, &canvas)?;
    shell.0.borrow_mut().fit_canvas();
    requests::open_link(&shell)
}

impl Shell {
    /// Has the app do something, and then sees to all that follows. Requests are carried out at once,
    /// since a browser grants them only during a gesture.
    fn with_app<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        let result = change(&mut self.0.borrow_mut().app);
        let requests = self.0.borrow_mut().app.take_requests();
        for request in requests {
            if let Err(error) = requests::carry_out(self, request) {
                self.tell(&format!("The browser refused: {}", dom::describe(&error)));
            }
        }
        dom::report(history::follow(&self.0.borrow().app));
        self.ask_for_a_frame();
        result
    }

    fn handle(&self, input: Input) {
        self.with_app(|app| app.handle(input));
    }

    fn tell(&self, message: &str) {
        self.with_app(|app| app.tell(message));
    }

    fn ask_for_a_frame(&self) {
        if !std::mem::replace(&mut self.0.borrow_mut().is_frame_due, true) {
            let shell = self.clone();
            let frame = Closure::once_into_js(move |now: f64| dom::report(shell.frame(now)));
            dom::report(window().request_animation_frame(frame.unchecked_ref()).map(drop));
        }
    }

    /// Another follows only while something moves, or a gamepad must be polled.
    fn frame(&self, now: f64) -> Result<()> {
        let presses = {
            let State { gamepads, app, .. } = &mut *self.0.borrow_mut();
            gamepads.poll(now, app.profile().settings().keys)
        };
        presses.into_iter().for_each(|input| self.handle(input));

        let mut state = self.0.borrow_mut();
        state.is_frame_due = false;
        state.fit_canvas();
        let before = state.app.revision();
        let elapsed = state.last_frame.map_or(0.0, |last| (now - last).max(0.0));
        state.app.advance(Duration::from_secs_f64(elapsed / 1000.0));
        let goes_on = state.app.revision() != before || state.gamepads.is_any_connected();
        state.last_frame = goes_on.then_some(now);

        let (ambience, effects) = (state.app.ambience(), state.app.take_effects());
        dom::report(state.speaker.play(ambience, effects));
        state.draw()?;
        drop(state);
        if goes_on {
            self.ask_for_a_frame();
        }
        Ok(())
    }
}

impl State {
    /// A pixel of the picture is one of the screen's.
    fn fit_canvas(&mut self) {
        let bounds = self.canvas.get_bounding_client_rect();
        let density = window()
            .device_pixel_ratio()
            .min((MOST_PIXELS / (bounds.width() * bounds.height())).sqrt());
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| (side * density).round() as u32);
        self.app.handle(Input::Density(density as f32));
        self.app.handle(Input::Resize(width, height));
    }

    fn draw(&mut self) -> Result<()> {
        self.labels.follow(&self.app)?;
        let Some(drawn) = self.renderer.draw_if_changed(&self.app) else { return Ok(()) };
        let image = self.renderer.image();
        if (self.canvas.width(), self.canvas.height()) != (image.width(), image.height()) {
            self.canvas.set_width(image.width());
            self.canvas.set_height(image.height());
        }
        // Only the rows that were drawn, since the browser is given a copy.
        let (top, stride) = (drawn.y as usize, 4 * image.width() as usize);
        let rows = &image.data()[top * stride..][..drawn.h as usize * stride];
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(rows), image.width())?;
        self.context.put_image_data(&pixels, 0.0, top as f64)
    }
}
