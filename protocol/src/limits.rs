//! Every limit that a client can meet. docs/protocol.md lists them.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 256 << 10;
pub const REQUEST_BYTES: usize = 1 << 20;
/// How long a request's body has to arrive, unless it is a record. `--header-timeout` may shorten it.
pub const BODY_WITHIN: Duration = Duration::from_secs(20);
/// On Linux, a connection is closed once it has taken none of its reply for so long.
pub const UNREAD_WITHIN: Duration = Duration::from_secs(120);
pub const RECORD_BYTES: usize = 256 << 20;
/// The line feeds and carriage returns in a record. The shortest entries would make a quarter as many.
pub const RECORD_LINE_ENDS: usize = 4_000_000;
/// The length of a message's `id`.
pub const ID_BYTES: usize = 64;
/// The seats that one request may ask about.
pub const SEATS_ASKED: usize = 200;
/// How many of its latest commands a seat can send again and have acknowledged again.
pub const RETRIES_REMEMBERED: usize = 16;
pub const SOCKETS_A_SEAT: usize = 16;
/// How many may watch one battle at once.
pub const SPECTATORS: usize = 100;
/// A battle with more units, figures or points of terrain than these is *heavy*. Heavy battles take
/// turns among themselves, so that they hold up no other.
pub const HEAVY_UNITS: usize = 150;
pub const HEAVY_FIGURES: u32 = 4000;
pub const HEAVY_POINTS: usize = 1000;
/// A socket that falls this many messages behind is dropped, and catches up when it reconnects.
pub const MESSAGES_QUEUED: usize = 64;
/// How many of the latest reports or steps a socket is greeted with.
pub const STEPS_WELCOMED: u32 = 4;
/// How many more it is sent at a time. They stop short with the one that passes these bytes, so that
/// a slow line is soon free for orders.
pub const STEPS_SENT: u32 = 16;
pub const STEPS_SENT_BYTES: usize = 256 << 10;

pub const SEATS_A_SIDE: u8 = 8;
/// The secrets that one seat may have at once.
pub const DEVICES_A_SEAT: usize = 8;
pub const NAME_CHARS: usize = 40;
pub const REMARK_CHARS: usize = 500;
/// The lines of chat from one seat in one battle. A limit for each, so that nobody can feel another's.
pub const REMARKS_A_SEAT: u32 = 2000;
/// How many of a channel's lines are sent at a time.
pub const REMARKS_SENT: u32 = 100;
pub const DISPUTES_A_SIDE: u32 = 20;
/// A side whose time runs out in so many cycles running has abandoned the battle.
pub const MISSES_TO_ABANDON: u32 = 3;

const DAY: u64 = 24 * 60 * 60;
/// The most that a clock may give for a cycle.
pub const CYCLE_WITHIN: Duration = Duration::from_secs(14 * DAY);
/// How far off a deadline or the end of an adjournment may be set.
pub const APPOINT_WITHIN: Duration = Duration::from_secs(90 * DAY);
pub const PAUSE_LASTS: Duration = Duration::from_secs(14 * DAY);
pub const DISPUTE_LASTS: Duration = Duration::from_secs(7 * DAY);
/// With no deadline, how long a side that is in waits before it may claim the battle.
pub const CLAIM_AFTER: Duration = Duration::from_secs(7 * DAY);
/// How long a player who is in waits for his captain before he may take his place.
pub const TAKE_COMMAND_AFTER: Duration = Duration::from_secs(3 * DAY);
/// How long a link that moves a seat works.
pub const TRANSFER_LASTS: Duration = Duration::from_secs(DAY);
/// A deadline that no server has met within this time passed while the service was down.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(60);

/// A battle that has had so many openings takes no more rulings, but for a declared result.
pub const OPENINGS: u32 = 3000;
/// The notes that one opening takes from each side, and from the umpire.
pub const NOTES: usize = 100;
/// The lots of one opening. It is the length of the chain of their shares, so records depend on it.
pub const LOTS: usize = 32;
pub const LOT_OUTCOMES: usize = 36;
pub const OUTCOME_CHARS: usize = 100;

/// One line of a record that is brought to be replayed.
pub const ENTRY_BYTES: usize = 16 << 20;
/// An upload that is not clean UTF-8, and so has to be copied to be read.
pub const RECODED_BYTES: usize = 64 << 20;
/// A file that is no record is known by this much of its start.
pub const HEAD_BYTES: usize = 4 << 20;
/// All the uploads that are arriving, or waiting to be read.
pub const UPLOAD_BYTES_IN_HAND: usize = RECORD_BYTES + (64 << 20);
/// All the records and logs that are on their way out.
pub const DOWNLOAD_BYTES_IN_HAND: usize = RECORD_BYTES + (64 << 20);
/// The records that are kept open for replay, and their size once deflated. One may take half of it.
pub const REVIEWS_KEPT: usize = 256;
pub const REVIEW_BYTES_KEPT: usize = 192 << 20;
/// A reply with the steps of a battle ends with the one that passes this size.
pub const STEPS_BYTES: usize = 2 << 20;
/// How long a file has to arrive.
pub const UPLOAD_WITHIN: Duration = Duration::from_secs(600);
/// How long a record may take to read and check.
pub const READ_WITHIN: Duration = Duration::from_secs(120);
/// How long a question about a record waits for those before it.
pub const WAIT_IN_THE_ARCHIVE: Duration = Duration::from_secs(60);

/// The saved scenarios of one address and of the whole server: how many, and their bytes in all.
pub const SAVED_BY_ONE: (usize, usize) = (200, 8 << 20);
pub const SAVED_IN_ALL: (usize, usize) = (10_000, 256 << 20);
/// How many of a file's defects a refusal lists.
pub const ERRATA: usize = 20;
/// How long a question about a draft waits for those before it.
pub const WAIT_IN_THE_WORKSHOP: Duration = Duration::from_secs(10);
/// A trial of a draft: its battles, its time, and how many take turns on their one core.
pub const TRIAL_BATTLES: u32 = 400;
pub const TRIAL_WITHIN: Duration = Duration::from_secs(120);
pub const TRIALS: usize = 4;

/// How long a new socket has to say hello.
pub const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// How long a socket has to take one message.
pub const SEND_WITHIN: Duration = Duration::from_secs(30);
/// A socket is pinged this often, and dropped if it has been silent since the ping before.
pub const PING_EVERY: Duration = Duration::from_secs(25);

/// The length of the server's public address.
pub const ADDRESS_BYTES: usize = 200;
/// How many former public addresses are still let in and forwarded from, and for how long.
pub const FORMER_ADDRESSES: usize = 8;
pub const FORMER_ADDRESS_LASTS: Duration = Duration::from_secs(30 * 86_400);
pub const EMAIL_BYTES: usize = 254;

/// So many in a period. These are counted in the database, and no flag lifts them.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub most: u32,
    pub within: Duration,
}

const HOUR: Duration = Duration::from_secs(3600);
/// Requests to confirm an email address: to one mailbox since it last confirmed one, from one
/// client's address, and in all.
pub const CONFIRMATIONS_A_MAILBOX: Allowance =
    Allowance { most: 3, within: Duration::from_secs(DAY) };
pub const CONFIRMATIONS_A_CLIENT: Allowance =
    Allowance { most: 20, within: Duration::from_secs(DAY) };
pub const CONFIRMATIONS_IN_ALL: Allowance =
    Allowance { most: 200, within: Duration::from_secs(DAY) };
/// Notices for one seat by one medium, and by the channel in all. The rest wait.
pub const NOTICES_A_SEAT: Allowance = Allowance { most: 12, within: HOUR };
pub const NOTICES_A_CHANNEL: Allowance = Allowance { most: 240, within: HOUR };

pub const MEMBERS: usize = 1000;
pub const CLUB_NAME_CHARS: usize = 80;
pub const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 10..=200;
/// The unused invitations to the club, and how long each works.
pub const CLUB_INVITATIONS: usize = 200;
pub const CLUB_INVITATION_LASTS: Duration = Duration::from_secs(14 * DAY);
pub const RESET_LASTS: Duration = Duration::from_secs(2 * DAY);
/// Past this, the one that was used longest ago ends.
pub const SESSIONS_A_MEMBER: usize = 20;
/// A session ends when it has not been used for the first of these, or after the second.
pub const SESSION_IDLES: Duration = Duration::from_secs(60 * DAY);
pub const SESSION_LASTS: Duration = Duration::from_secs(365 * DAY);
/// How many of a member's battles are listed.
pub const BATTLES_LISTED: usize = 200;
/// How many passwords may wait to be hashed.
pub const PASSWORDS_WAITING: usize = 64;
/// Wrong passwords: for one account from one address or known browser, from one address, and for one
/// account. A browser in which he has signed in before meets only the first.
pub const GUESSES_A_SOURCE: Allowance = Allowance { most: 10, within: Duration::from_secs(900) };
pub const GUESSES_AN_ADDRESS: Allowance = Allowance { most: 100, within: HOUR };
pub const GUESSES_AN_ACCOUNT: Allowance = Allowance { most: 60, within: HOUR };

/// So many at once, and then so many a minute.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub a_minute: u32,
}

/// Requests to the API and new sockets, from one address.
pub const REQUESTS: Rate = Rate { burst: 200, a_minute: 1200 };
/// New battles, from one address.
pub const BATTLES: Rate = Rate { burst: 30, a_minute: 6 };
/// Records brought to be replayed, from one address.
pub const UPLOADS: Rate = Rate { burst: 20, a_minute: 4 };
/// Messages from one device at a seat. Dragging a unit asks for many previews.
pub const MESSAGES: Rate = Rate { burst: 300, a_minute: 3600 };
/// Chat, pings and other acts from one device, which everyone else has to hear.
pub const ACTS: Rate = Rate { burst: 40, a_minute: 120 };

/// The campaigns of a club that are not over, and in all.
pub const CAMPAIGNS_UNDER_WAY: u32 = 50;
pub const CAMPAIGNS: u32 = 1000;
/// How many turns of a chronicle, or of a unit's history, are sent at a time.
pub const CHAPTERS_SENT: u16 = 20;
/// How many of a campaign's open battles its desk lists, those that wait for the reader first.
pub const BATTLES_ON_A_DESK: usize = 200;
