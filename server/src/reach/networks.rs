//! This machine's addresses on private networks.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tinfield_protocol::Network;

/// Bridges to containers and virtual machines, on which no friend sits.
const VIRTUAL: [&str; 5] = ["docker", "br-", "veth", "virbr", "vEthernet"];

/// They are read anew each time, as a laptop goes from one network to another.
pub fn networks(listening: SocketAddr) -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|it| it.is_oper_up());
    choose(up.map(|it| (&*it.name, it.ip())), listening)
}

fn choose<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
    listening: SocketAddr,
) -> Vec<Network> {
    let real = interfaces.filter(|(name, _)| !VIRTUAL.iter().any(|it| name.starts_with(it)));
    let mut addresses: Vec<_> = real
        .filter_map(|(_, address)| match address {
            IpAddr::V4(address) if is_private(address) => Some(address),
            _ => None,
        })
        .collect();
    // Home routers deal out 192.168; the other ranges are as often a VPN's.
    addresses.sort_by_key(|it| (it.octets()[0] != 192, !it.is_private(), *it));
    addresses.dedup();
    let network = |address| Network {
        url: format!("http://{address}:{}/", listening.port()),
        listening: listening.ip().is_unspecified() || listening.ip() == address,
    };
    addresses.into_iter().map(network).collect()
}

/// With 100.64.0.0/10, which private overlay networks use.
fn is_private(address: Ipv4Addr) -> bool {
    address.is_private() || matches!(address.octets(), [100, 64..128, ..])
}

/// Whether a host's name or address is this machine's or a private network's.
pub fn is_near(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse() {
        Ok(IpAddr::V4(address)) => address.is_loopback() || is_private(address),
        Ok(IpAddr::V6(address)) => address.is_loopback(),
        Err(_) => host.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_each_says_if_it_is_listened_on() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("tailscale0", "100.70.0.3"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "192.168.1.5"),
            ("wlan0", "fe80::1"),
            ("eth0", "192.0.2.7"),
        ];
        let chosen = |listening: &str| -> Vec<_> {
            let interfaces = interfaces.iter().map(|(name, it)| (*name, it.parse().unwrap()));
            let networks = choose(interfaces, listening.parse().unwrap());
            networks.into_iter().map(|it| (it.url, it.listening)).collect()
        };
        let expected = |open: [bool; 3]| -> Vec<_> {
            let hosts = ["192.168.1.5", "10.8.0.2", "100.70.0.3"];
            hosts.map(|host| format!("http://{host}:81/")).into_iter().zip(open).collect()
        };
        assert_eq!(chosen("127.0.0.1:81"), expected([false; 3]));
        assert_eq!(chosen("0.0.0.0:81"), expected([true; 3]));
        assert_eq!(chosen("10.8.0.2:81"), expected([false, true, false]));
    }
}
