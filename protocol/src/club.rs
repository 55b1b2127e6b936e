//! The club: its members, the links that let them in, and their battles. One server is one club.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ClubInvitationId, ClubToken, MemberId, Millis, SeatId, SeatSecret};

/// Each may do all that those before it may.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum ClubRole {
    Member,
    /// Begins campaigns, and invites members.
    Coordinator,
    Owner,
}

/// The reply to `GET api/club`, which anyone may ask, and to whatever changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Club {
    pub name: Option<String>,
    /// Whether somebody with no account may begin and join battles, save scenarios and bring files.
    pub casual: bool,
    /// Whether it has an owner yet.
    pub founded: bool,
    /// Null unless the asker is signed in.
    pub me: Option<Account>,
}

/// `PUT api/club`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetClub {
    /// A blank one is none.
    pub name: Option<String>,
    pub casual: bool,
}

/// A member, as the club knows him.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Account {
    pub id: MemberId,
    /// What he signs in by.
    pub username: String,
    /// What the others call him.
    pub name: String,
    pub role: ClubRole,
    /// `en` or `ru`.
    pub language: String,
    pub joined: Millis,
}

/// It is never written to a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Password")
    }
}

/// `POST api/sign-in`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SignIn {
    pub username: String,
    pub password: Password,
}

/// `POST api/sign-up`: makes an account by an invitation, and signs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    pub token: ClubToken,
    pub username: String,
    /// If it is blank, the username.
    pub name: String,
    pub password: Password,
    /// `en` or `ru`.
    pub language: String,
}

/// `POST api/sign-out`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SignOut {
    pub everywhere: bool,
}

/// `POST api/reset-password`: signs out everywhere else, and in here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResetPassword {
    pub token: ClubToken,
    pub password: Password,
}

/// `POST api/change-password`: signs out everywhere else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangePassword {
    pub old: Password,
    pub new: Password,
}

/// `PUT api/club/me`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetProfile {
    pub name: String,
    /// `en` or `ru`.
    pub language: String,
}

/// `PUT api/club/members/ID/role`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetRole {
    pub role: ClubRole,
}

/// `POST api/club/invitations`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InviteMember {
    pub role: ClubRole,
    /// Whom it is meant for. Only those who may revoke it read this.
    pub note: Option<String>,
}

/// One that has not been used. Its token is shown only as it is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ClubInvitation {
    pub id: ClubInvitationId,
    pub role: ClubRole,
    pub note: Option<String>,
    /// The name of whoever made it, or null for the command line.
    pub by: Option<String>,
    pub expires: Millis,
}

/// For the link `BASE#/club/join/TOKEN` or `BASE#/club/reset/TOKEN`, which works once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct IssuedLink {
    pub id: ClubInvitationId,
    pub token: ClubToken,
    pub expires: Millis,
}

/// `POST api/club/look`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LookAtLink {
    pub token: ClubToken,
}

/// What a link would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ClubLink {
    Join { role: ClubRole },
    Reset { username: String },
}

/// `POST api/club/battles/ID/seat`
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AskSeat {
    /// The first of his seats in the battle, unless one is named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
}

/// The secret by which this device holds a member's seat, until it signs out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnSeat {
    pub seat: SeatId,
    pub secret: SeatSecret,
}
