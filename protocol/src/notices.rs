//! Being told by email, or in the club's chat channel, that a battle wants attention.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::MailToken;

/// How a seat is told: the reply to `GET api/notices` and `POST api/notices`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Notices {
    /// The ways that the host has set up.
    pub offered: Vec<Medium>,
    pub subscribed: Vec<Subscribed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Medium {
    Email,
    /// The host's webhook.
    Channel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Subscribed {
    pub by: Medium,
    /// Null for the channel.
    pub address: Option<String>,
    /// Until it is, an address is sent nothing but the request to confirm it.
    pub confirmed: bool,
}

/// `POST api/notices`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Subscribe {
    /// Replaces the seat's address, and asks the new one to confirm.
    Email {
        address: String,
        locale: Locale,
    },
    Channel {
        locale: Locale,
    },
    Stop {
        by: Medium,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Locale {
    /// `en` or `ru`.
    pub language: String,
    /// Such as `Europe/Moscow`. A deadline is given in UTC if the server does not know it.
    pub zone: String,
}

/// `POST api/notices/confirm`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConfirmEmail {
    pub token: MailToken,
}
