//! The addresses at which the server can be reached.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Millis, Signature};

/// The reply to `GET api/reach` and `POST api/address`. Every address ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Reach {
    /// Where invitations should point, if the host has said.
    pub public_url: Option<String>,
    /// The machine's addresses on private networks, the likeliest first. They are told only to the
    /// host, and to those who ask at such an address or on the machine itself.
    pub networks: Vec<Network>,
    /// Whether the request bore the host's key.
    pub is_host: bool,
    /// Null unless the public address has lately been another.
    pub forwarding: Option<Forwarding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Network {
    pub url: String,
    /// Whether the server takes connections there.
    pub listening: bool,
}

/// The server's word that it has moved. A page at a former address hands its seats over on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Forwarding {
    /// The former addresses, the latest first.
    pub from: Vec<String>,
    pub to: String,
    pub until: Millis,
    /// Of `tinfield/address`, the SHA-256 of `to`, and `until` in eight bytes.
    pub signature: Signature,
}

/// `POST api/address`, with the host's key for a Bearer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetAddress {
    /// Null for none.
    pub url: Option<String>,
}
