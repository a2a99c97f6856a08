//! The data folder's files in `localStorage`, each in Base64 under its own name.

use super::dom::{describe, is_named, report, window};
use base64::{Engine, prelude::BASE64_STANDARD};
use snake_app::profile::{Job, Storage, Writer};
use std::{cell::Cell, io, sync::Once};
use wasm_bindgen::JsValue;

thread_local! {
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone)]
pub struct LocalStorage {
    /// Every key starts with this, since other pages of the same host share the storage.
    prefix: String,
}

impl LocalStorage {
    /// The storage of a developer's game, or with no name that of Snake.
    pub fn new(data_name: Option<&str>) -> Self {
        Self { prefix: format!("{}/", data_name.unwrap_or("snake")) }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn item(&self, name: &str) -> Option<String> {
        let storage = open().ok()?;
        storage.get_item(&self.key(name)).unwrap_or(None)
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(text) = self.item(name) else { return Ok(None) };
        // Whatever is no Base64 is a damaged file like any other, which can be set aside.
        Ok(Some(BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into_bytes())))
    }

    fn contains(&self, name: &str) -> bool {
        self.item(name).is_some()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(storage) = open() else { return Vec::new() };
        let mut names = Vec::new();
        for index in 0..storage.length().unwrap_or(0) {
            if let Ok(Some(key)) = storage.key(index)
                && let Some(name) = key.strip_prefix(&self.prefix)
                && folder_of(name) == folder
            {
                names.push(name.to_owned());
            }
        }
        names
    }

    /// There is no lock to take. A change reads and writes within one event, in the one tab that is in use.
    fn lock(&self) -> io::Result<Box<dyn Writer + '_>> {
        open()?;
        Ok(Box::new(self.clone()))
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
        let text = BASE64_STANDARD.encode(bytes);
        open()?.set_item(&self.key(name), &text).map_err(to_io_error)?;
        HAS_WRITTEN.set(true);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        open()?.remove_item(&self.key(name)).map_err(to_io_error)
    }
}

fn open() -> io::Result<web_sys::Storage> {
    match window().local_storage() {
        Ok(Some(storage)) => Ok(storage),
        _ => Err(io::Error::other("the browser denies this page its storage")),
    }
}

/// The folder that a file is directly in, which is `""` for the top of the data folder.
fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn to_io_error(error: JsValue) -> io::Error {
    if is_named(&error, "QuotaExceededError") {
        io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")
    } else {
        io::Error::other(describe(&error))
    }
}

/// Asks the browser not to delete the storage by itself, once there is something to keep. It asks only
/// once, and the answer changes nothing here.
pub fn ask_for_persistence() {
    static ASKING: Once = Once::new();
    if HAS_WRITTEN.get() && window().is_secure_context() {
        ASKING.call_once(|| report(window().navigator().storage().persist()));
    }
}
