//! The page's events, as the app's input.

use super::{
    Shell,
    dom::{Result, document, element, listen, report, window},
    keyboard, labels, links,
};
use snake_app::{Input, Key, Touch};
use wasm_bindgen::JsCast;
use web_sys::{
    DragEvent, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent, WheelEvent,
};

/// About what one notch of a wheel scrolls, in pixels or in lines.
const PIXELS_A_NOTCH: f64 = 100.0;
const LINES_A_NOTCH: f64 = 3.0;

/// The mouse's main button, as `PointerEvent.button` numbers it.
const MAIN_BUTTON: i16 = 0;
/// The value of `PointerEvent.buttons` while the main button alone is down.
const ONLY_MAIN_BUTTON: u16 = 1;

impl Shell {
    pub fn listen_to_all(&self) -> Result<()> {
        let window = window();
        let canvas = self.state().screen.canvas.clone();
        self.on(&window, "keydown", Self::on_key)?;
        self.on(&window, "keyup", Self::on_key_up)?;
        self.on(&canvas, "wheel", Self::on_wheel)?;
        // The labels lie under the canvas, so only a screen reader reaches them.
        let labels: EventTarget = element("labels")?;
        self.on(&labels, "click", Self::on_label_click)?;
        self.on(&labels, "focusin", Self::on_label_focus)?;
        // A press on the canvas would take the focus away from them.
        self.on(&canvas, "mousedown", |_, event| {
            event.prevent_default();
            report(super::dom::window().focus());
        })?;
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            self.on(&canvas, name, Self::on_pointer)?;
        }
        for name in ["keydown", "pointerdown", "pointerup", "touchend"] {
            self.on(&window, name, |shell, _| report(shell.state().speaker.wake()))?;
        }
        for name in ["resize", "gamepadconnected"] {
            self.on(&window, name, |shell, _| shell.ask_for_a_frame())?;
        }
        self.on(&canvas, "contextrestored", |shell, _| shell.redraw())?;

        self.on(&window, "blur", |shell, _| shell.handle(Input::FocusLost))?;
        self.on(&window, "pagehide", |shell, _| shell.handle(Input::Hide))?;
        self.on(&document(), "visibilitychange", |shell, _| shell.on_visibility_change())?;
        self.on(&window, "popstate", |shell, _| report(shell.on_history_move()))?;

        // A page takes a drop only if it cancels this event.
        self.on(&window, "dragover", |_, event| event.prevent_default())?;
        self.on(&window, "drop", Self::on_drop)?;
        let picker: HtmlInputElement = element("picker")?;
        self.on(&picker.clone(), "change", move |shell, _| shell.on_pick(&picker))
    }

    fn on(
        &self,
        target: &EventTarget,
        name: &str,
        listener: impl Fn(&Self, Event) + 'static,
    ) -> Result<()> {
        let shell = self.clone();
        listen(target, name, Box::new(move |event| listener(&shell, event)))
    }

    fn on_key(&self, event: Event) {
        let event: KeyboardEvent = event.unchecked_into();
        let key = keyboard::translate(&event, &self.state().app);
        let Some(key) = key else {
            if let Some(character) = keyboard::character(&event) {
                self.handle(Input::Text(character));
            }
            return;
        };
        event.prevent_default();
        // Chromium counts every key but these as a gesture.
        if !matches!(key, Key::Escape | Key::Shift) {
            self.state().history.note_gesture();
        }
        self.handle(if event.repeat() { Input::Repeat(key) } else { Input::Press(key) });
    }

    fn on_key_up(&self, event: Event) {
        if let Some(key) = keyboard::plain_key(event.unchecked_ref()) {
            self.handle(Input::Lift(key));
        }
    }

    fn on_wheel(&self, event: Event) {
        let event: WheelEvent = event.unchecked_into();
        // With Ctrl, it zooms the browser's page.
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let notch = if is_in_pixels { PIXELS_A_NOTCH } else { LINES_A_NOTCH };
        self.handle(Input::Wheel((event.delta_y() / notch) as f32));
    }

    fn on_label_click(&self, event: Event) {
        if let Some(control) = labels::control_of(&event) {
            self.state().history.note_gesture();
            report(self.state().speaker.wake());
            self.handle(Input::Use(control));
        }
    }

    fn on_label_focus(&self, event: Event) {
        // The labels move the focus themselves during a frame, while the state is borrowed.
        let is_our_own_move = self.0.try_borrow_mut().is_err();
        if let Some(control) = labels::control_of(&event)
            && !is_our_own_move
        {
            self.handle(Input::Focus(control));
        }
    }

    fn on_pointer(&self, event: Event) {
        let event: PointerEvent = event.unchecked_into();
        let pixel = self.state().screen.pixel_under(&event);
        if event.pointer_type() == "mouse" {
            self.on_mouse(&event, pixel);
        } else {
            self.on_finger(&event, pixel);
        }
    }

    fn on_mouse(&self, event: &PointerEvent, pixel: (f32, f32)) {
        match event.type_().as_str() {
            "pointerdown" if event.button() == MAIN_BUTTON => {
                self.state().history.note_gesture();
                self.handle(Input::Point(Some(pixel)));
                self.handle(Input::Click);
            }
            "pointermove" => {
                self.handle(Input::Point(Some(pixel)));
                if event.buttons() == ONLY_MAIN_BUTTON {
                    self.handle(Input::Drag);
                }
            }
            "pointerup" => self.handle(Input::Release),
            "pointerleave" => {
                self.handle(Input::Release);
                self.handle(Input::Point(None));
            }
            _ => {}
        }
    }

    fn on_finger(&self, event: &PointerEvent, pixel: (f32, f32)) {
        let touch = match event.type_().as_str() {
            "pointerdown" => Touch::Down,
            "pointermove" => Touch::Move,
            "pointerup" => Touch::Up,
            "pointercancel" => Touch::Cancel,
            _ => return,
        };
        // A touch counts as a gesture only once the finger lifts.
        if touch == Touch::Up {
            self.state().history.note_gesture();
        }
        self.handle(Input::Touch(event.pointer_id(), touch, pixel));
    }

    fn on_visibility_change(&self) {
        let is_hidden = document().hidden();
        if is_hidden {
            self.handle(Input::Hide);
        } else {
            // A browser may drop a hidden page's canvas, and not all of them say so.
            self.redraw();
        }
        let mut state = self.state();
        state.last_frame = None;
        // The next frame asks for it again.
        report(state.wake_lock.set(false));
        report(state.speaker.set_hidden(is_hidden));
    }

    fn redraw(&self) {
        self.state().screen.may_be_blank = true;
        self.ask_for_a_frame();
    }

    /// The player has pressed Back or Forward or opened a link in this tab, or the shell has moved.
    fn on_history_move(&self) -> Result<()> {
        if let Some(fragment) = links::fragment()? {
            self.state().history.count_new_entry();
            self.open_link(&fragment)?;
        }
        let presses = self.state().history.take_presses_of_back()?;
        for _ in 0..presses {
            self.handle(Input::Back);
        }
        self.ask_for_a_frame();
        let steps_back = self.state().app.steps_back();
        self.state().history.return_unused_presses(presses, steps_back)
    }

    fn on_drop(&self, event: Event) {
        let event: DragEvent = event.unchecked_into();
        event.prevent_default();
        self.open_first_file(event.data_transfer().and_then(|transfer| transfer.files()));
    }

    fn on_pick(&self, picker: &HtmlInputElement) {
        self.open_first_file(picker.files());
        // Picking the same file again is a change only if the picker has been emptied.
        picker.set_value("");
    }
}
