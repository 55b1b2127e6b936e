use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Erratum;
use crate::record::Foreign;
use crate::rules::{Improper, Objection, is_control};

/// Why a request or a message was turned down. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Refusal {
    #[serde(flatten)]
    pub cause: Cause,
    /// The same in English, for a client that does not know the code.
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    #[error("This could not be read: {detail}.")]
    Malformed { detail: String },
    #[error("This is larger than the limit of {most_bytes} bytes.")]
    TooLarge { most_bytes: u32 },
    #[error("There are more than {most} of these at once.")]
    TooMany { most: u32 },
    #[error("Too much has been asked too quickly. Try again in {retry_after_ms} ms.")]
    RateLimited { retry_after_ms: u32 },
    #[error("There is nothing at this address, or not for this method.")]
    NotFound,
    #[error("This came from a page of another site. Behind a proxy, set --public-url.")]
    ForeignOrigin,
    #[error("The first message on a socket, and no other, must be hello.")]
    HelloFirst,

    #[error("This server has no scenario of that name.")]
    UnknownScenario,
    #[error("No seat on this server has that secret.")]
    UnknownSeat,
    #[error("This invitation is not known. It may be cut short, or replaced by a newer one.")]
    UnknownInvitation,
    #[error("Somebody has already taken that seat.")]
    SeatTaken,
    #[error("That secret already holds a seat. Draw a new one.")]
    SecretInUse,

    #[error("The battle is over.")]
    BattleOver,
    #[error("This answers another opening. The battle is at opening {opening}.")]
    WrongOpening { opening: u32 },
    #[error("This seat's orders were changed elsewhere, and are at revision {revision}.")]
    StaleRevision { revision: u32 },
    #[error("The orders are committed. Take them back first.")]
    AlreadyCommitted,
    #[error("There are no committed orders to take back.")]
    NotCommitted,
    #[error("The rules do not allow these orders.")]
    IllegalOrders { objections: Vec<Objection> },
    #[error("There is no offer of a draw to answer.")]
    NoDrawOffer,
    #[error("{why}")]
    Improper { why: Improper },

    #[error("Only a player may do that.")]
    NotAPlayer,
    #[error("Only the side's captain may do that.")]
    NotCaptain,
    #[error("Only the umpire may do that.")]
    NotUmpire,
    #[error("That seat or channel is not yours to use, or the battle has none such.")]
    NotYours,
    #[error("Nobody has that seat.")]
    SeatEmpty,
    #[error("A side's last player cannot leave his seat. Hand it on by a link, or resign.")]
    LastPlayer,
    #[error("A battle begins with an umpire only if he creates it, and he then takes no side.")]
    UmpireOrPlayer,
    #[error("There is no such proposal to answer.")]
    NoSuchProposal,
    #[error("There is no such dispute to answer.")]
    NoSuchDispute,
    #[error("The side already has a dispute that awaits an answer.")]
    AlreadyDisputed,
    #[error("The battle is not paused.")]
    NotPaused,
    #[error("The battle is not over.")]
    NotOver,
    #[error("He has not been away for long enough.")]
    NotAbandoned,
    #[error("No time zone has that name. Use one such as Europe/London.")]
    UnknownZone,
    #[error("That time must be in the future, and within {most_days} days.")]
    BadTime { most_days: u32 },
    #[error("This must be from 1 to {most} characters, with no control characters.")]
    BadText { most: u32 },
    #[error("A battle allows {most} of these, and they are used up.")]
    UsedUp { most: u32 },

    #[error("No finished battle has this link, and no file that was brought lately.")]
    UnknownReview,
    #[error("That view of the battle is not released until it ends.")]
    NotYourView,
    #[error("No orders were resolved at that opening.")]
    NoSuchStep,
    #[error("This is not a battle's record. Download one when a battle is over.")]
    NotARecord,
    #[error("These are a player's receipts. Open the battle's record first.")]
    IsReceipts,
    #[error("This is in record format {format}, which this version of Tinfield does not read.")]
    RecordFormat { format: u32 },
    #[error("These are not a player's receipts: {detail}.")]
    NotReceipts { detail: String },
    #[error("This record takes more time or memory than is given to one. Use `tinfield verify`.")]
    TooHeavy,
    #[error("The file took too long to arrive.")]
    TooSlow,
    #[error("The rules cannot be run on this record, whose units or scenario are not sound.")]
    Unfit,
    #[error("The server is reading other records. Try again shortly.")]
    Busy,

    #[error("Only the host may do that. `tinfield address --link` gives his page a key.")]
    NotHost,
    #[error("Expected an address such as https://example.org/tinfield/")]
    BadAddress,
    #[error("That is not an email address.")]
    BadEmail,
    #[error("The host has not set up that way of being told.")]
    NotOffered,
    #[error("This link has lapsed, or its emails were stopped. Ask again from the battle.")]
    UnknownMailToken,

    #[error("Sign in first.")]
    SignedOut,
    #[error("This server is for the members of its club. Sign in first.")]
    MembersOnly,
    #[error("Your role in the club does not allow that.")]
    NotYourRole,
    #[error("The username or the password is wrong.")]
    WrongPassword,
    #[error("A password has from {least} to {most} characters, and is not the username.")]
    BadPassword { least: u32, most: u32 },
    #[error("A username has from 1 to {most} letters, digits and the signs . _ - @")]
    BadUsername { most: u32 },
    #[error("Another member has that username.")]
    UsernameTaken,
    #[error("Another member has that name.")]
    NameTaken,
    #[error("This link has been used, has lapsed or was revoked. Ask for another.")]
    UnknownLink,
    #[error("The club has no such member.")]
    UnknownMember,
    #[error("The club must have an owner. Make somebody else one first.")]
    LastOwner,
    #[error("This battle belongs to a campaign, which alone lets people in.")]
    ClosedBattle,

    #[error("This scenario has faults. Open it in the editor, or run `tinfield scenario check`.")]
    UnsoundScenario { errata: Vec<Erratum> },
    #[error("This scenario was saved elsewhere meanwhile, and is at revision {revision}.")]
    SavedElsewhere { revision: u32 },
    #[error("No more scenarios can be saved here. Delete one, or keep this one as a file.")]
    ShelfFull,
    #[error("The server is busy with other people's scenarios. Try again shortly.")]
    WorkshopBusy,

    #[error("The campaign does not allow this: {why}.")]
    Campaign { why: crate::campaign::Denial },

    #[error(
        "The server cannot use its database, which is out of reach or out of room. Try again shortly."
    )]
    Unavailable,
    #[error("The server met a fault of its own, and has logged it. Nothing was changed.")]
    Fault,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { reason: cause.to_string(), cause }
    }
}

impl From<Improper> for Cause {
    fn from(why: Improper) -> Self {
        if why == Improper::BattleOver { Self::BattleOver } else { Self::Improper { why } }
    }
}

impl From<Foreign> for Cause {
    fn from(foreign: Foreign) -> Self {
        match foreign {
            Foreign::NotARecord => Self::NotARecord,
            Foreign::Receipts => Self::IsReceipts,
            Foreign::Format(format) => Self::RecordFormat { format },
        }
    }
}

impl Cause {
    pub fn not_receipts(error: impl ToString) -> Self {
        Self::NotReceipts { detail: excerpt(&error) }
    }

    pub fn malformed(error: impl ToString) -> Self {
        Self::Malformed { detail: excerpt(&error) }
    }
}

/// A parser's error quotes its input, which may be long or hold control characters.
pub(crate) fn excerpt(error: &impl ToString) -> String {
    const MOST_CHARACTERS: usize = 300;
    error.to_string().chars().filter(|&c| !is_control(c)).take(MOST_CHARACTERS).collect()
}
