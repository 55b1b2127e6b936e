//! Strings of bytes of a fixed length, written in lower-case hexadecimal.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::with_json;

#[derive(Debug, thiserror::Error)]
#[error("expected {0} hexadecimal digits")]
pub struct NotHex(usize);

fn digits<'a>(bytes: &[u8], room: &'a mut [u8]) -> &'a str {
    hex::encode_to_slice(bytes, room).expect("there is room for two digits a byte");
    str::from_utf8(room).expect("digits are text")
}

macro_rules! bytes {
    ($($(#[$attribute:meta])* $name:ident $length:literal,)*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS, JsonSchema)]
        pub struct $name(
            #[ts(type = "string")]
            #[schemars(with = "String", pattern(format!("^[0-9a-f]{{{}}}$", 2 * $length)))]
            pub [u8; $length],
        );

        impl FromStr for $name {
            type Err = NotHex;
            fn from_str(text: &str) -> Result<Self, NotHex> {
                let mut bytes = [0; $length];
                hex::decode_to_slice(text, &mut bytes).map_err(|_| NotHex(2 * $length))?;
                Ok(Self(bytes))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(digits(&self.0, &mut [0; 2 * $length]))
            }
        }

        /// Only the first bytes, so that no secret reaches a log through a panic's message.
        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, "{}..", hex::encode(&self.0[..2]))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(digits(&self.0, &mut [0; 2 * $length]))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

bytes! {
    /// Names a battle, and gives no access to it. 16 bytes, in hexadecimal.
    BattleId 16,
    /// Whoever knows it holds the seat. 16 random bytes, in hexadecimal.
    SeatSecret 16,
    /// Can be exchanged once for an empty seat. 16 random bytes, in hexadecimal.
    Invitation 16,
    /// Whoever knows it may watch a battle, and do nothing else. 32 bytes, in hexadecimal.
    Ticket 32,
    /// Lets a page change the server's public address. 16 random bytes, in hexadecimal.
    HostKey 16,
    /// Confirms or stops one address's emails, and does nothing else. 16 bytes, in hexadecimal.
    MailToken 16,
    /// Names a member of the club for good. 16 bytes, in hexadecimal.
    MemberId 16,
    /// Can be exchanged once for an account, or for a new password. 16 random bytes, in hexadecimal.
    ClubToken 16,
    /// Names an invitation to the club, and lets nobody in. 16 bytes, in hexadecimal.
    ClubInvitationId 16,
    /// The server's part in the dice of one opening. 32 random bytes, in hexadecimal.
    Share 32,
    /// A side's part in the dice of one opening. 32 random bytes, in hexadecimal.
    #[derive(Default)]
    Nonce 32,
    /// Keeps an entry of the record from being guessed from its link.
    Salt 16,
    /// SHA-256: 32 bytes, in hexadecimal.
    #[derive(Default)]
    Hash 32,
    /// An Ed25519 public key: 32 bytes, in hexadecimal.
    PublicKey 32,
    /// An Ed25519 signature: 64 bytes, in hexadecimal.
    Signature 64,
}

impl Hash {
    /// The hash of these parts, joined with nothing between them.
    pub fn of(parts: &[&[u8]]) -> Self {
        Self(parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into())
    }

    pub fn of_json(value: &impl Serialize) -> Self {
        with_json(value, |json| Self::of(&[json.as_bytes()]))
    }
}
