//! How often a password may be guessed. The count is in the database, so it holds across servers and
//! restarts.
//!
//! Strangers can use up an account's allowance. So a browser in which he has signed in before carries
//! a mark, and has an allowance of its own that they cannot touch.

use std::net::IpAddr;

use tinfield_protocol::limits::{
    Allowance, GUESSES_A_SOURCE, GUESSES_AN_ACCOUNT, GUESSES_AN_ADDRESS,
};
use tinfield_protocol::{Cause, Hash, Salt};

use super::{PasswordHash, fold};
use crate::hall::random;
use crate::store::Store;

/// Where a password comes from.
#[derive(Clone)]
pub struct Source {
    pub address: IpAddr,
    pub mark: Option<String>,
}

/// It is sealed with the stored hash, so it ends when the password is changed.
pub fn mark(password: &PasswordHash) -> String {
    seal(Salt(random()), password)
}

fn seal(salt: Salt, password: &PasswordHash) -> String {
    format!("{salt}.{}", Hash::of(&[b"tinfield/browser", &salt.0, password.0.as_bytes()]))
}

fn is_sealed(mark: &str, password: &PasswordHash) -> bool {
    let salt = mark.split_once('.').and_then(|(salt, _)| salt.parse().ok());
    // Hashes are compared, so that the time taken says nothing of the seal.
    let digest = |text: &str| Hash::of(&[text.as_bytes()]);
    salt.is_some_and(|salt| digest(&seal(salt, password)) == digest(mark))
}

/// It is counted before the password is checked, so that many at once gain nothing.
pub struct Guess(Vec<(String, Allowance)>);

impl Guess {
    pub async fn count(
        store: &Store,
        Source { address, mark }: &Source,
        username: &str,
        stored: Option<&PasswordHash>,
    ) -> Result<Self, Cause> {
        // People type their passwords into the wrong box.
        let name = |what: String| format!("guesses/{}", Hash::of(&[what.as_bytes()]));
        let (account, now) = (fold(username), store.now().await?);
        let known = mark.as_ref().filter(|mark| stored.is_some_and(|it| is_sealed(mark, it)));
        let allowances = match known {
            Some(mark) => vec![(name(format!("browser {mark}")), GUESSES_A_SOURCE)],
            None => vec![
                (name(format!("address {address}")), GUESSES_AN_ADDRESS),
                (name(format!("source {address} {account}")), GUESSES_A_SOURCE),
                (name(format!("account {account}")), GUESSES_AN_ACCOUNT),
            ],
        };
        store.spend(&allowances, now).await?.map_err(|until| Cause::RateLimited {
            retry_after_ms: now.until(until).as_millis() as u32,
        })?;
        Ok(Self(allowances))
    }

    /// For one that was right.
    pub async fn forgive(self, store: &Store) -> Result<(), Cause> {
        for (name, _) in self.0 {
            store.refund(&name).await?;
        }
        Ok(())
    }
}
