//! Online play: finding the server, the WebSocket, and the seat that outlasts a reload.

use super::{
    Shell,
    dom::{Result, listen, report, window},
    links::bare_address,
};
use js_sys::Uint8Array;
use snake_app::{SocketEvent, SocketRequest};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BinaryType, Event, MessageEvent, RequestCache, RequestInit, Response, WebSocket};

impl Shell {
    /// Asks the site's own host whether it has rooms, and tells the app.
    pub fn look_for_server(&self) {
        let shell = self.clone();
        spawn_local(async move {
            // A page that is offline has no server either.
            let is_there = has_server().await.unwrap_or(false);
            let address = bare_address().ok().filter(|_| is_there);
            shell.with_app(|app| app.found_server(address.as_deref()));
        });
    }

    pub fn use_socket(&self, request: SocketRequest) -> Result<()> {
        let socket = self.state().socket.clone();
        match (request, socket) {
            (SocketRequest::Open(address), _) => self.open_socket(&address),
            (SocketRequest::Send(bytes), Some(socket))
                if socket.ready_state() == WebSocket::OPEN =>
            {
                socket.send_with_u8_array(&bytes)
            }
            (SocketRequest::Close, Some(socket)) => {
                self.state().socket = None;
                socket.close()
            }
            (SocketRequest::Send(_) | SocketRequest::Close, _) => Ok(()),
        }
    }

    fn open_socket(&self, address: &str) -> Result<()> {
        let socket = WebSocket::new(address)?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        self.pass_on(&socket, "open", |_| SocketEvent::Opened)?;
        self.pass_on(&socket, "message", |event| {
            let data = event.unchecked_into::<MessageEvent>().data();
            SocketEvent::Received(Uint8Array::new(&data).to_vec())
        })?;
        // This also follows an error, whose cause a browser keeps from the page.
        self.pass_on(&socket, "close", |_| SocketEvent::Closed(None))?;
        self.state().socket = Some(socket);
        Ok(())
    }

    /// Passes an event on to the app, unless the socket has been given up by then.
    fn pass_on(
        &self,
        socket: &WebSocket,
        name: &str,
        read: fn(Event) -> SocketEvent,
    ) -> Result<()> {
        let shell = self.clone();
        let source = socket.clone();
        let listener = move |event| {
            let is_current = shell.state().socket.as_ref() == Some(&source);
            if is_current {
                shell.with_app(|app| app.hear(read(event)));
            }
        };
        listen(socket, name, Box::new(listener))
    }
}

/// `snake-server` answers this path itself. Any other host sends the site's file of that name.
async fn has_server() -> Result<bool> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoStore);
    let response = JsFuture::from(window().fetch_with_str_and_init("health", &options)).await?;
    let text = JsFuture::from(response.unchecked_into::<Response>().text()?).await?;
    Ok(text.as_string().is_some_and(|text| text.contains(r#""protocol":"#)))
}

/// A seat is in `sessionStorage`, so that two tabs are two players.
pub fn kept_seat() -> Option<String> {
    window().session_storage().ok()??.get_item(&seat_key()?).ok()?
}

/// Where storage is denied, a reload only costs the seat.
pub fn keep_seat(seat: Option<&str>) {
    let (Ok(Some(storage)), Some(key)) = (window().session_storage(), seat_key()) else { return };
    report(match seat {
        Some(seat) => storage.set_item(&key, seat),
        None => storage.remove_item(&key),
    });
}

/// Games in other folders of the same host have seats of their own.
fn seat_key() -> Option<String> {
    Some(format!("snake seat {}", window().location().pathname().ok()?))
}
