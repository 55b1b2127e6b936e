//! Whose word is taken for a client's address.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address of a proxy that is trusted, or the network that it is in.
#[derive(Clone, Debug)]
pub struct Proxy(IpNet);

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network
            .map(Self)
            .map_err(|_| "expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

/// Each proxy adds the address that it heard from to the end of `X-Forwarded-For`. The list is read
/// from there for as long as its writers are trusted: the rest is whatever the client chose to say.
pub fn client(trusted: &[Proxy], peer: SocketAddr, headers: &HeaderMap) -> SocketAddr {
    let is_trusted =
        |it: SocketAddr| trusted.iter().any(|net| net.0.contains(&it.ip().to_canonical()));
    let lists = headers.get_all("x-forwarded-for").iter().rev();
    let mut said = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer;
    while is_trusted(client)
        && let Some(before) = said.next().and_then(address)
    {
        client = before;
    }
    client
}

/// Some proxies give the port too.
fn address(bytes: &[u8]) -> Option<SocketAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, 0))).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn found(peer: &str, lists: &[&str]) -> String {
        let trusted = ["127.0.0.1", "10.0.0.0/8"].map(|it| it.parse().unwrap());
        let mut headers = HeaderMap::new();
        for list in lists {
            headers.append("x-forwarded-for", HeaderValue::from_bytes(list.as_bytes()).unwrap());
        }
        client(&trusted, SocketAddr::new(peer.parse().unwrap(), 1), &headers).ip().to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(found("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(found("127.0.0.1", &[]), "127.0.0.1");
        assert_eq!(found("127.0.0.1", &["192.0.2.9, 192.0.2.1"]), "192.0.2.1");
        assert_eq!(found("127.0.0.1", &["ложь, 192.0.2.1"]), "192.0.2.1");
        assert_eq!(found("127.0.0.1", &["192.0.2.9", "192.0.2.1:80,10.1.2.3"]), "192.0.2.1");
        assert_eq!(found("::ffff:127.0.0.1", &["[2001:db8::1]:80"]), "2001:db8::1");
        assert_eq!(found("127.0.0.1", &["192.0.2.9, unknown"]), "127.0.0.1");
    }
}
