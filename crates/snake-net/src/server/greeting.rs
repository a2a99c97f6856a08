//! What a server says as it starts.

use std::net::{IpAddr, SocketAddr};

/// Says where the server listens and, if that is everywhere, what friends should open.
pub fn greeting(address: SocketAddr) -> String {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    greeting_among(address, interfaces.iter().map(if_addrs::Interface::ip))
}

fn greeting_among(address: SocketAddr, own_addresses: impl Iterator<Item = IpAddr>) -> String {
    let mut greeting = format!("listening on http://{address}");
    if address.ip().is_unspecified() {
        // Nobody wants to type an IPv6 address, and a home network has an IPv4 one too.
        for ip in own_addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()) {
            greeting += &format!("\nyou and your friends can open http://{ip}:{}", address.port());
        }
    }
    greeting
}

#[test]
fn only_a_server_that_others_can_reach_names_the_networks_address() {
    let greet = |address: &str| {
        let own = ["127.0.0.1", "192.168.1.5", "fd00::5"].map(|ip| ip.parse().unwrap());
        greeting_among(address.parse().unwrap(), own.into_iter())
    };
    assert_eq!(greet("127.0.0.1:80"), "listening on http://127.0.0.1:80");
    assert_eq!(
        greet("0.0.0.0:80"),
        "listening on http://0.0.0.0:80\nyou and your friends can open http://192.168.1.5:80"
    );
}
