//! What a player types or follows to get into an online room: an address, a link and a name.

use anyhow::{Result, bail, ensure};
use snake_net::{Client, Code};
use std::{fmt, str::FromStr};

/// In characters, with any code.
pub const LONGEST_ADDRESS: usize = 200;
/// A link to a room is its server's address, a `#`, this, and its code.
const ROOM_PREFIX: &str = "room-";

/// The folder at which a server has its site, such as `http://192.168.1.5:8080/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_secure: bool,
    /// With any port.
    host: String,
    /// It is empty, or ends in a slash.
    folder: String,
}

impl ServerAddress {
    /// The address of the WebSocket that is at this path under the server.
    pub fn socket(&self, path: &str) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        format!("{scheme}://{}/{}{path}", self.host, self.folder)
    }

    pub fn link_to(&self, code: Code) -> String {
        format!("{self}#{}", fragment_of(code))
    }

    /// Whether it leads every computer to itself, so that a link is of no use on another.
    pub fn is_loopback(&self) -> bool {
        ["localhost", "127.", "0.0.0.0", "[::1]"].iter().any(|start| self.host.starts_with(start))
    }
}

/// It reads an address as people type it or copy it from a browser, and ignores any fragment.
impl FromStr for ServerAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= LONGEST_ADDRESS,
            "an address has {LONGEST_ADDRESS} characters at most"
        );
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let is_secure = match scheme.to_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => bail!("a server's address begins with http:// or https://"),
        };

        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_of_a_host =
            |symbol: char| symbol.is_ascii_alphanumeric() || "-_.:[]".contains(symbol);
        let is_plain = host.chars().all(is_of_a_host) && path.chars().all(|c| c.is_ascii_graphic());
        ensure!(is_plain && !host.is_empty(), "a server's address is like 192.168.1.5:8080");

        let is_folder = |part: &&str| !part.is_empty() && *part != "index.html";
        let folder = path.split('/').filter(is_folder).map(|part| format!("{part}/")).collect();
        Ok(Self { is_secure, host: host.to_lowercase(), folder })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}/{}", self.host, self.folder)
    }
}

/// A server's address or a link to one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub code: Option<Code>,
}

impl FromStr for Invitation {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let code = match text.split_once('#') {
            None => None,
            Some((_, fragment)) => match code_in(fragment) {
                Some(code) => Some(code?),
                None => bail!("that is no link to a room"),
            },
        };
        Ok(Self { server: text.parse()?, code })
    }
}

/// What follows the `#` in a link to a room.
pub fn fragment_of(code: Code) -> String {
    format!("{ROOM_PREFIX}{code}")
}

/// The code in a link's fragment, or `None` if the link is of another kind. Whatever follows the
/// letters was added on the link's way, such as a full stop.
pub fn code_in(fragment: &str) -> Option<Result<Code>> {
    let rest = fragment.strip_prefix(ROOM_PREFIX)?;
    let letters = rest.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    Some(letters.parse().map_err(anyhow::Error::from))
}

/// The name, if a room would take it.
pub fn checked_name(name: &str) -> Result<String> {
    Client::check_name(name)?;
    Ok(name.into())
}
