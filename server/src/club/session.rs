//! A member who is signed in.

use tinfield_protocol::{Account, Cause, ClubRole, Hash, Salt, SeatSecret};

use crate::battle::SessionId;
use crate::store::{Grant, Store};

pub struct Session {
    pub account: Account,
    /// What his cookie holds. It is stored nowhere else.
    pub key: Hash,
}

impl Session {
    pub async fn resume(store: &Store, key: Hash) -> Result<Option<Self>, Cause> {
        Ok(store.signed_in(id_of(key)).await?.map(|account| Self { account, key }))
    }

    pub fn id(&self) -> SessionId {
        id_of(self.key)
    }

    /// Whether he has this role, or one above it.
    pub fn may(&self, role: ClubRole) -> Result<(), Cause> {
        if self.account.role >= role { Ok(()) } else { Err(Cause::NotYourRole) }
    }

    /// Owners give any role, and coordinators that of a member.
    pub fn may_invite(&self, role: ClubRole) -> Result<(), Cause> {
        self.may(Grant::Join(role).needs())
    }

    /// The database has the salt and not the key, so a copy of it opens no seat.
    pub fn seat_secret(&self, salt: Salt) -> SeatSecret {
        let Hash(digest) = Hash::of(&[b"tinfield/device", &self.key.0, &salt.0]);
        SeatSecret(std::array::from_fn(|byte| digest[byte]))
    }
}

pub(super) fn id_of(key: Hash) -> SessionId {
    SessionId(Hash::of(&[b"tinfield/session", &key.0]))
}
