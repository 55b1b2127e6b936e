//! How quickly one address or one seat may ask for things.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use tinfield_protocol::Cause;
use tinfield_protocol::limits::{self, Rate};

use crate::battle::Pass;

const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub struct Rates {
    requests: Limiter<IpAddr>,
    battles: Limiter<IpAddr>,
    uploads: Limiter<IpAddr>,
    messages: Limiter<Pass>,
    acts: Limiter<Pass>,
}

impl Rates {
    pub fn new(limited: bool) -> Self {
        Self {
            requests: Limiter::new(limited, limits::REQUESTS),
            battles: Limiter::new(limited, limits::BATTLES),
            uploads: Limiter::new(limited, limits::UPLOADS),
            messages: Limiter::new(limited, limits::MESSAGES),
            acts: Limiter::new(limited, limits::ACTS),
        }
    }

    pub fn request(&self, address: IpAddr) -> Result<(), Cause> {
        self.requests.check(&household(address))
    }

    pub fn battle(&self, address: IpAddr) -> Result<(), Cause> {
        self.battles.check(&household(address))
    }

    pub fn upload(&self, address: IpAddr) -> Result<(), Cause> {
        self.uploads.check(&household(address))
    }

    pub fn message(&self, secret: Pass) -> Result<(), Cause> {
        self.messages.check(&secret)
    }

    pub fn act(&self, secret: Pass) -> Result<(), Cause> {
        self.acts.check(&secret)
    }

    /// Forgets, for as long as it runs, those who have been quiet.
    pub async fn sweep(&self) {
        loop {
            tokio::time::sleep(SWEEP_EVERY).await;
            self.requests.sweep();
            self.battles.sweep();
            self.uploads.sweep();
            self.messages.sweep();
            self.acts.sweep();
        }
    }
}

/// One subscriber has a whole /64 of IPv6 addresses.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

struct Limiter<K: Clone + Eq + Hash>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Clone + Eq + Hash> Limiter<K> {
    fn new(limited: bool, rate: Rate) -> Self {
        let some = |count| NonZeroU32::new(count).expect("a rate allows something");
        let quota = Quota::per_minute(some(rate.a_minute)).allow_burst(some(rate.burst));
        Self(limited.then(|| DefaultKeyedRateLimiter::keyed(quota)))
    }

    fn check(&self, key: &K) -> Result<(), Cause> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(key).map_err(|not_until| {
            let wait = not_until.wait_time_from(limiter.clock().now());
            Cause::RateLimited { retry_after_ms: wait.as_millis() as u32 + 1 }
        })
    }

    fn sweep(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
