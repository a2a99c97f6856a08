//! A match sends thousands of requests as fast as it can, so it plays only servers on this machine.

use super::MatchError;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use ureq::http::Uri;

const HTTP_PORT: u16 = 80;

/// It holds an address and no name, so that no lookup can lead anywhere else.
pub(super) struct LoopbackUrl {
    address: SocketAddr,
    /// With no slash at its end.
    path: String,
    /// With its question mark, or empty.
    query: String,
}

impl LoopbackUrl {
    pub fn parse(text: &str) -> Result<Self, MatchError> {
        let malformed = || MatchError::Url(text.into());
        let uri: Uri = text.trim().parse().map_err(|_| malformed())?;
        let (Some(scheme), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
            return Err(malformed());
        };
        let host = authority.host();
        let ip = loopback_address(host).ok_or_else(|| MatchError::NotLoopback(text.into()))?;
        let has_user = authority.as_str().contains('@');
        if scheme != "http" || has_user {
            return Err(malformed());
        }
        // `Uri` gives no port both where there is none and where it is no number.
        let has_port = authority.as_str() != host;
        let port = if has_port { authority.port_u16().ok_or_else(malformed)? } else { HTTP_PORT };
        Ok(Self {
            address: SocketAddr::new(ip, port),
            path: uri.path().trim_end_matches('/').into(),
            query: uri.query().map_or(String::new(), |query| format!("?{query}")),
        })
    }

    /// The engine appends a route to the path, and keeps the query.
    pub fn with_route(&self, route: &str) -> String {
        let Self { address, path, query } = self;
        format!("http://{address}{path}/{route}{query}")
    }
}

fn loopback_address(host: &str) -> Option<IpAddr> {
    if host.eq_ignore_ascii_case("localhost") {
        return Some(Ipv4Addr::LOCALHOST.into());
    }
    let without_brackets = host.trim_start_matches('[').trim_end_matches(']');
    without_brackets.parse().ok().filter(IpAddr::is_loopback)
}
