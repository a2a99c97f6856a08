//! A server's address and a room's link, as people type and send them.

use snake_app::address::Invitation;

fn read(text: &str) -> Result<(String, Option<String>), String> {
    let Invitation { server, code } = text.parse().map_err(|error| format!("{error}"))?;
    Ok((server.socket("rooms/new"), code.map(String::from)))
}

#[test]
fn an_address_is_read_however_it_is_written() {
    for (text, socket) in [
        ("192.168.1.5:8080", "ws://192.168.1.5:8080/rooms/new"),
        (" HTTP://Den.local:8080/ ", "ws://den.local:8080/rooms/new"),
        ("[::1]:8080", "ws://[::1]:8080/rooms/new"),
        ("https://example.com/games/Snake", "wss://example.com/games/Snake/rooms/new"),
        ("wss://example.com/snake/index.html?from=chat", "wss://example.com/snake/rooms/new"),
    ] {
        assert_eq!(read(text), Ok((socket.into(), None)));
    }
}

#[test]
fn a_link_keeps_its_code_whatever_was_added_on_its_way() {
    for end in ["KTRBMX", "ktrbmx", "KTRBMX.", "KTRBMX%20", "KTRBMX?utm_source=x"] {
        let (_, code) = read(&format!("http://den:8080/#room-{end}")).unwrap();
        assert_eq!(code.as_deref(), Some("KTRBMX"));
    }
}

#[test]
fn what_is_no_address_is_refused_with_the_reason() {
    for (text, reason) in [
        ("", "is like 192"),
        ("my computer", "is like 192"),
        ("http://ada@den/", "is like 192"),
        ("http://den/a\r\nb", "is like 192"),
        ("ftp://den", "begins with http"),
        ("den#replay-abc", "no link to a room"),
        ("den#room-KTRB", "six letters"),
        (&"a".repeat(201), "200 characters"),
    ] {
        assert!(read(text).unwrap_err().contains(reason), "{text:?}");
    }
}
