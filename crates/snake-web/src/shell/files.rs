//! Files that the player opens or downloads.

use super::{
    Shell,
    dom::{Result, describe, document, report, window},
};
use js_sys::{Array, Uint8Array};
use snake_core::{FileError, MAX_FILE_BYTES};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};

/// Nothing tells a page when the browser has read a download, so it is kept for this long.
const DOWNLOAD_LIFETIME_MILLIS: i32 = 60_000;

impl Shell {
    pub fn open_first_file(&self, files: Option<FileList>) {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            spawn_local(self.clone().open_file(file));
        }
    }

    async fn open_file(self, file: File) {
        let name = file.name();
        if file.size() > MAX_FILE_BYTES as f64 {
            let error = FileError::TooLarge(MAX_FILE_BYTES);
            self.tell(&format!("{name} cannot be opened: {error}"));
            return;
        }
        match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => {
                let bytes = Uint8Array::new(&buffer).to_vec();
                self.with_app(|app| app.open_file(&name, &bytes));
            }
            Err(error) => self.tell(&format!("{name} cannot be read: {}", describe(&error))),
        }
    }
}

pub fn download(name: &str, bytes: &[u8]) -> Result<()> {
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence(&parts)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();

    let release = Closure::once_into_js(move || report(Url::revoke_object_url(&url)));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(
        release.unchecked_ref(),
        DOWNLOAD_LIFETIME_MILLIS,
    )?;
    Ok(())
}
