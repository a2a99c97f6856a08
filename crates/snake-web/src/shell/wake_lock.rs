//! Keeping the screen awake. `web-sys` has this API only behind a flag, so it is called by name.

use super::dom::{Result, navigator_has, window};
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[derive(Default)]
pub struct WakeLock {
    /// The browser's answer to our request, for as long as the lock is wanted.
    request: Option<Promise>,
}

impl WakeLock {
    /// A browser drops the lock of a hidden page, so it must not be wanted then.
    pub fn set(&mut self, is_wanted: bool) -> Result<()> {
        if is_wanted && self.request.is_none() && navigator_has("wakeLock") {
            let locks = Reflect::get(&window().navigator(), &"wakeLock".into())?;
            let request: Promise =
                call(&locks, "request", &Array::of1(&"screen".into()))?.dyn_into()?;
            self.request = Some(request.clone());
            // A device that is saving its battery refuses, which is no fault.
            spawn_local(async { drop(JsFuture::from(request).await) });
        } else if let Some(request) = self.request.take_if(|_| !is_wanted) {
            spawn_local(async {
                if let Ok(lock) = JsFuture::from(request).await {
                    super::dom::report(call(&lock, "release", &Array::new()));
                }
            });
        }
        Ok(())
    }
}

fn call(object: &JsValue, method: &str, arguments: &Array) -> Result<JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.apply(object, arguments)
}
