//! The page's events, as the app's input.

use super::{
    Shell,
    dom::{Result, document, element, listen, report, window},
    history, keyboard, requests,
};
use snake_app::{Input, Touch};
use web_sys::{DragEvent, Event, HtmlCanvasElement, HtmlInputElement, KeyboardEvent, PointerEvent};

pub fn listen_to_all(shell: &Shell, canvas: &HtmlCanvasElement) -> Result<()> {
    let (window, picker) = (window(), element::<HtmlInputElement>("picker")?);
    shell.on(&window, "keydown", key)?;
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        let target = canvas.clone();
        shell.on(canvas, name, move |shell, event| pointer(shell, &target, &event))?;
    }
    for name in ["keydown", "pointerdown", "pointerup", "touchend"] {
        shell.on(&window, name, |shell, _: Event| report(shell.0.borrow_mut().speaker.wake()))?;
    }
    for name in ["resize", "gamepadconnected"] {
        shell.on(&window, name, |shell, _: Event| shell.ask_for_a_frame())?;
    }
    shell.on(&window, "blur", |shell, _: Event| shell.handle(Input::FocusLost))?;
    shell.on(&window, "pagehide", |shell, _: Event| shell.handle(Input::Hide))?;
    shell.on(&document(), "visibilitychange", |shell, _: Event| {
        if document().hidden() {
            shell.handle(Input::Hide);
        }
        let state = &mut shell.0.borrow_mut();
        state.last_frame = None;
        report(state.speaker.set_hidden(document().hidden()));
    })?;

    shell.on(&window, "hashchange", |shell, _: Event| report(requests::open_link(shell)))?;
    shell.on(&window, "popstate", |shell, _: Event| report(history::went_back(shell)))?;
    shell.on(&window, "dragover", |_, event: Event| event.prevent_default())?;
    shell.on(&window, "drop", |shell, event: DragEvent| {
        event.prevent_default();
        requests::open_file(shell, event.data_transfer().and_then(|transfer| transfer.files()));
    })?;
    shell.on(&picker.clone(), "change", move |shell, _: Event| {
        requests::open_file(shell, picker.files());
        // Or the same file could not be picked again.
        picker.set_value("");
    })
}

impl Shell {
    fn on<E: wasm_bindgen::JsCast>(
        &self,
        target: &web_sys::EventTarget,
        name: &str,
        listener: impl Fn(&Self, E) + 'static,
    ) -> Result<()> {
        let shell = self.clone();
        listen(target, name, move |event| listener(&shell, event))
    }
}

fn key(shell: &Shell, event: KeyboardEvent) {
    let key = keyboard::translate(&event, &shell.0.borrow().app);
    if let Some(key) = key {
        event.prevent_default();
        shell.handle(if event.repeat() { Input::Repeat(key) } else { Input::Press(key) });
    }
}

fn pointer(shell: &Shell, canvas: &HtmlCanvasElement, event: &PointerEvent) {
    let density = f64::from(canvas.width()) / f64::from(canvas.client_width().max(1));
    let [x, y] = [event.client_x(), event.client_y()].map(|n| (f64::from(n) * density) as f32);
    let (at, touch) =
        (Input::Point(Some((x, y))), |touch| Input::Touch(event.pointer_id(), touch, (x, y)));
    let inputs: &[Input] = match (event.type_().as_str(), event.pointer_type() == "mouse") {
        ("pointerdown", false) => &[touch(Touch::Down)],
        ("pointermove", false) => &[touch(Touch::Move)],
        ("pointerup", false) => &[touch(Touch::Up)],
        ("pointercancel", false) => &[touch(Touch::Cancel)],
        ("pointerdown", true) if event.button() == 0 => &[at, Input::Click],
        ("pointermove", true) if event.buttons() == 1 => &[at, Input::Drag],
        ("pointermove", true) => &[at],
        ("pointerup", true) => &[Input::Release],
        ("pointerleave", true) => &[Input::Release, Input::Point(None)],
        _ => &[],
    };
    inputs.iter().for_each(|&input| shell.handle(input));
}
