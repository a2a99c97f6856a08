//! Links and files.

use super::{
    Shell,
    dom::{self, Result, describe, document, element, window},
};
use js_sys::{Array, Reflect, Uint8Array};
use snake_app::Request;
use snake_core::{FileError, MAX_FILE_BYTES};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, FileList, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

pub fn carry_out(shell: &Shell, request: Request) -> Result<()> {
    match request {
        Request::Share(fragment) => share(shell, format!("{}#{fragment}", address()?))?,
        Request::Download { name, bytes } => download(&name, &bytes)?,
        Request::PickFile => element::<HtmlInputElement>("picker")?.click(),
        Request::AskTitle(old) => {
            let title = window().prompt_with_message_and_default("The level's name", &old)?;
            title.inspect(|title| shell.with_app(|app| app.rename_level(title)));
        }
    }
    Ok(())
}

/// The page's own, with no fragment.
fn address() -> Result<String> {
    let location = window().location();
    Ok(location.origin()? + &location.pathname()?)
}

/// Opens the address's fragment, if it has one, and takes it off, so that a reload finds the game as it is.
pub fn open_link(shell: &Shell) -> Result<()> {
    let hash = window().location().hash()?;
    if let Some(fragment) = hash.strip_prefix('#') {
        window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address()?))?;
        shell.with_app(|app| app.open_link(fragment));
    }
    shell.ask_for_a_frame();
    Ok(())
}

/// The first of them.
pub fn open_file(shell: &Shell, files: Option<FileList>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let (shell, name) = (shell.clone(), file.name());
    if file.size() > MAX_FILE_BYTES as f64 {
        return shell
            .tell(&format!("{name} cannot be opened: {}", FileError::TooLarge(MAX_FILE_BYTES)));
    }
    spawn_local(async move {
        match JsFuture::from(file.array_buffer()).await {
            Ok(bytes) => {
                shell.with_app(|app| app.open_file(&name, &Uint8Array::new(&bytes).to_vec()))
            }
            Err(error) => shell.tell(&format!("{name} cannot be read: {}", describe(&error))),
        }
    });
}

/// A phone has a sheet for it, and others a clipboard. A page that is not served securely has neither.
fn share(shell: &Shell, link: String) -> Result<()> {
    let (shell, navigator) = (shell.clone(), window().navigator());
    if dom::is_touch_screen() && Reflect::has(&navigator, &"share".into())? {
        let data = ShareData::new();
        data.set_url(&link);
        // It fails when the player closes the sheet.
        let sheet = JsFuture::from(navigator.share_with_data(&data));
        spawn_local(async { _ = sheet.await });
        return Ok(());
    }
    let copying = window()
        .is_secure_context()
        .then(|| JsFuture::from(navigator.clipboard().write_text(&link)));
    spawn_local(async move {
        if let Some(copying) = copying
            && copying.await.is_ok()
        {
            return shell.tell("The link is copied");
        }
        dom::report(window().prompt_with_message_and_default("Copy this link", &link).map(drop));
    });
    Ok(())
}

fn download(name: &str, bytes: &[u8]) -> Result<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let (anchor, url): (HtmlAnchorElement, _) =
        (document().create_element("a")?.dyn_into()?, Url::create_object_url_with_blob(&blob)?);
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Nothing tells when the browser has read it.
    let release = Closure::once_into_js(move || dom::report(Url::revoke_object_url(&url)));
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 60_000)
        .map(drop)
}
