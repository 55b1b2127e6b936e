//! Passwords are hashed with argon2id, a few at a time and off the threads that serve.

use std::sync::{Arc, LazyLock};

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc};
use tinfield_protocol::limits::{PASSWORD_CHARS, PASSWORDS_WAITING};
use tinfield_protocol::{Cause, Password};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use unicode_normalization::UnicodeNormalization;

use super::fold;
use crate::hall::random;

/// Each takes a core and 19 MiB.
const AT_ONCE: usize = 2;
const TRY_AGAIN_MS: u32 = 2000;

/// Stands in for the hash of an account that does not exist, so that refusing it takes as long.
static DECOY: LazyLock<PasswordHash> = LazyLock::new(|| hash(&random::<16>()));

/// In the PHC format, which names its own salt and costs.
#[derive(Clone)]
pub struct PasswordHash(pub String);

pub struct Passwords {
    places: Semaphore,
    hashers: Arc<Semaphore>,
}

impl Default for Passwords {
    fn default() -> Self {
        Self { places: Semaphore::new(PASSWORDS_WAITING), hashers: Semaphore::new(AT_ONCE).into() }
    }
}

impl Passwords {
    /// Refuses one that is not fit to be this account's.
    pub async fn hash(&self, password: &Password, username: &str) -> Result<PasswordHash, Cause> {
        if !PASSWORD_CHARS.contains(&password.0.chars().count())
            || fold(&password.0) == fold(username)
        {
            let (least, most) = (*PASSWORD_CHARS.start() as u32, *PASSWORD_CHARS.end() as u32);
            return Err(Cause::BadPassword { least, most });
        }
        let password = normal(password);
        self.work(move || hash(password.as_bytes())).await
    }

    pub async fn is_right(
        &self,
        password: &Password,
        stored: Option<PasswordHash>,
    ) -> Result<bool, Cause> {
        let password = normal(password);
        self.work(move || {
            // It is made for the first who asks, known or not.
            let decoy = &*DECOY;
            let parsed = phc::PasswordHash::new(&stored.as_ref().unwrap_or(decoy).0);
            parsed
                .is_ok_and(|it| Argon2::default().verify_password(password.as_bytes(), &it).is_ok())
        })
        .await
    }

    /// The hasher stays taken until the work is done, even if whoever asked has hung up.
    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let place = self.places.try_acquire();
        let _place = place.map_err(|_| Cause::RateLimited { retry_after_ms: TRY_AGAIN_MS })?;
        let hasher = self.hashers.clone().acquire_owned().await.map_err(|_| Cause::Fault)?;
        spawn_blocking(move || (work(), hasher).0).await.map_err(|_| Cause::Fault)
    }
}

/// So that it is the same from any keyboard. Composing at most quarters a length, so one that is
/// cut short here is nobody's.
fn normal(Password(text): &Password) -> String {
    text.chars().take(4 * PASSWORD_CHARS.end() + 1).nfkc().collect()
}

fn hash(password: &[u8]) -> PasswordHash {
    let hash = Argon2::default().hash_password(password);
    PasswordHash(hash.expect("the system has a source of random numbers").to_string())
}
