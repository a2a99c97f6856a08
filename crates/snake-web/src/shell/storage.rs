//! The data folder's files in `localStorage`, each in Base64 under its own name.

use super::dom::{describe, window};
use base64::{Engine, prelude::BASE64_STANDARD};
use snake_app::profile::{Job, Storage, Writer};
use std::io;
use wasm_bindgen::{JsCast, JsValue};

/// Other pages of the same host share the storage.
const PREFIX: &str = "snake/";

pub struct LocalStorage;

fn open() -> io::Result<web_sys::Storage> {
    let storage = window().local_storage().ok().flatten();
    storage.ok_or_else(|| io::Error::other("the browser denies this page its storage"))
}

fn item(name: &str) -> Option<String> {
    open().ok()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

fn refusal(error: JsValue) -> io::Error {
    match error.dyn_ref::<js_sys::Error>().map(js_sys::Error::name) {
        Some(name) if name == "QuotaExceededError" => {
            io::Error::other("the browser's storage is full")
        }
        _ => io::Error::other(describe(&error)),
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        item(name).map(|text| BASE64_STANDARD.decode(text).map_err(io::Error::other)).transpose()
    }

    fn contains(&self, name: &str) -> bool {
        item(name).is_some()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(storage) = open() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let names = keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        names.filter(|name| name.starts_with(&format!("{folder}/"))).collect()
    }

    /// There is no lock to take. A change reads and writes within one event, in the one tab that is in use.
    fn lock(&self) -> io::Result<Box<dyn Writer + '_>> {
        open().map(|_| Box::new(Self) as _)
    }

    fn start(&self, job: Job) {
        job(self);
    }

    fn report(&self, notice: &str, _file: Option<&str>) {
        web_sys::console::warn_1(&notice.into());
    }
}

impl Writer for LocalStorage {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        open()?
            .set_item(&format!("{PREFIX}{name}"), &BASE64_STANDARD.encode(bytes))
            .map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        open()?.remove_item(&format!("{PREFIX}{name}")).map_err(refusal)
    }
}
