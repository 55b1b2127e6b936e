//! The addresses at which the server can be reached, and the key with which they are changed.

mod networks;
mod url;

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

pub use networks::{is_near, networks};
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{FORMER_ADDRESS_LASTS, FORMER_ADDRESSES};
use tinfield_protocol::{Forwarding, Hash, HostKey, Millis, Signer, Statement};
pub use url::PublicUrl;

use crate::hall::random;
use crate::store::{Store, StoreError};

const HOST_KEY_LASTS: Duration = Duration::from_secs(7 * 86_400);
/// A tunnel's address passes to somebody else in time, so the word that sends seats there lapses.
const FORWARDING_LASTS: Duration = Duration::from_secs(3600);

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Addresses {
    pub public: Option<PublicUrl>,
    /// Each with when it was left, the latest first.
    former: Vec<(PublicUrl, Millis)>,
}

impl Addresses {
    pub fn change(&mut self, to: Option<PublicUrl>, now: Millis) {
        if let Some(left) = std::mem::replace(&mut self.public, to) {
            self.former.insert(0, (left, now));
        }
        self.former.retain(|(url, _)| Some(url) != self.public.as_ref());
        self.former.truncate(FORMER_ADDRESSES);
    }

    fn former(&self, now: Millis) -> impl Iterator<Item = &PublicUrl> {
        let lasts = FORMER_ADDRESS_LASTS.as_millis() as u64;
        self.former.iter().filter(move |(_, left)| now.0 < left.0 + lasts).map(|(url, _)| url)
    }

    /// A player's seat is stored under the origin at which he joined, so former ones count.
    pub fn has_origin(&self, origin: &str, now: Millis) -> bool {
        self.public.iter().chain(self.former(now)).any(|url| url.origin() == origin)
    }

    pub fn forwarding(&self, signer: &Signer, now: Millis) -> Option<Forwarding> {
        let public = self.public.as_ref()?;
        let from = self.former(now).filter(|url| url.origin() != public.origin());
        let (from, to): (Vec<_>, _) = (from.map(ToString::to_string).collect(), public.to_string());
        let until = Millis(now.0 + FORWARDING_LASTS.as_millis() as u64);
        let statement = Statement::Address { url: Hash::of(&[to.as_bytes()]), until };
        (!from.is_empty()).then(|| Forwarding {
            from,
            to,
            until,
            signature: signer.sign(statement),
        })
    }

    /// For links in letters. A request's `Host` is never used, since anyone may write it.
    pub fn base(&self, mut listening: SocketAddr) -> String {
        let network = || networks(listening).into_iter().find(|it| it.listening).map(|it| it.url);
        self.public.as_ref().map(ToString::to_string).or_else(network).unwrap_or_else(|| {
            if listening.ip().is_unspecified() {
                listening.set_ip(Ipv4Addr::LOCALHOST.into());
            }
            format!("http://{listening}/")
        })
    }
}

/// A link that makes a browser the host's. Behind a tunnel everyone comes from loopback, so only
/// somebody who can write to the database gets one.
pub async fn host_link(store: &Store, base: &str) -> Result<String, StoreError> {
    let key = HostKey(random());
    store.add_host_key(key, HOST_KEY_LASTS).await?;
    Ok(format!("{base}#/host/{key}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn former_addresses_are_few_and_lapse() {
        let origin = |number| format!("https://{number}.example");
        let mut addresses = Addresses::default();
        for number in (0..=FORMER_ADDRESSES + 1).chain([5, 5]) {
            addresses.change(origin(number).parse().ok(), Millis(0));
        }
        let known = |now| -> Vec<_> {
            (0..20).filter(|&number| addresses.has_origin(&origin(number), Millis(now))).collect()
        };
        assert_eq!(known(1), Vec::from_iter(1..=FORMER_ADDRESSES + 1));
        assert_eq!(known(FORMER_ADDRESS_LASTS.as_millis() as u64), [5]);
    }
}
