//! Telling people by email, or in the club's chat channel, that something wants their attention.
//!
//! Only `battles` and `campaigns` know what those are. Each fills a `Mailbag`, which is queued in the
//! transaction that makes the news true. The rest deals in topics, readers and letters.

pub mod battles;
pub mod campaigns;
mod courier;
mod hook;
mod mail;
mod settings;
mod tidings;

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
pub use settings::Settings;
pub use tidings::Tidings;
use tinfield_protocol::limits::{
    CONFIRMATIONS_A_CLIENT, CONFIRMATIONS_A_MAILBOX, CONFIRMATIONS_IN_ALL,
};
use tinfield_protocol::{Cause, Hash, Locale, MailToken, Medium, Millis, to_json};
use tokio::sync::Notify;

use crate::hall::random;
use crate::store::Store;

/// The matter of the one letter that an address is sent before it is confirmed.
pub const CONFIRMATION: &str = "confirm";
/// How long an address is kept: unconfirmed, after its topic's last news, and after its end.
const KEPT_UNCONFIRMED: Duration = Duration::from_secs(2 * 86_400);
const KEPT_IN_SILENCE: Duration = Duration::from_secs(180 * 86_400);
const KEPT_AFTER_THE_END: Duration = Duration::from_secs(7 * 86_400);

pub struct Post {
    mail: Option<mail::Mail>,
    hook: Option<hook::Hook>,
    /// How long somebody who has just been playing is left alone.
    quiet: Duration,
    timeout: Duration,
    wake: Notify,
}

/// What one write means for those who follow its topic.
pub struct Mailbag {
    pub topic: String,
    /// Readers who are to hear no more.
    pub gone: Vec<String>,
    /// The readers and matters of letters that are no longer true, if they have not gone yet.
    pub withdrawn: Vec<(String, String)>,
    pub posted: Vec<Letter>,
    /// When the topic's subscriptions lapse, if it has no more news.
    pub expires: Millis,
}

impl Mailbag {
    fn new(topic: String, expires: Millis) -> Self {
        Self { topic, gone: Vec::new(), withdrawn: Vec::new(), posted: Vec::new(), expires }
    }

    /// Posts a letter for each of a reader's matters that is new, and withdraws those that have ended.
    fn revise<M: PartialEq + Serialize>(
        &mut self,
        reader: &str,
        before: &[M],
        after: &[M],
        letter: impl Fn(&M) -> Option<Letter>,
    ) {
        let ended = before.iter().filter(|matter| !after.contains(matter));
        self.withdrawn.extend(ended.map(|matter| (reader.into(), to_json(matter))));
        self.posted
            .extend(after.iter().filter(|matter| !before.contains(matter)).filter_map(letter));
    }

    fn unless_empty(self) -> Option<Self> {
        (self.gone.len() + self.withdrawn.len() + self.posted.len() > 0).then_some(self)
    }
}

pub struct Letter {
    pub reader: String,
    pub matter: String,
    pub tidings: Tidings,
    pub due: Millis,
    pub active_at: Millis,
}

pub struct Subscription {
    pub token: MailToken,
    pub topic: String,
    pub reader: String,
    pub medium: Medium,
    pub recipient: Recipient,
}

#[derive(Serialize, Deserialize)]
pub struct Recipient {
    /// None for the channel.
    pub address: Option<String>,
    language: String,
    zone: String,
}

/// Why a letter did not go. The text is for the log, and holds no address.
#[derive(Debug)]
enum Undelivered {
    /// It may go another time.
    ForNow(String),
    /// The other end will take nothing for so long.
    HoldOff(Duration),
    ForGood(String),
}

impl Post {
    pub fn offered(&self) -> Vec<Medium> {
        let email = self.mail.as_ref().map(|_| Medium::Email);
        email.into_iter().chain(self.hook.as_ref().map(|_| Medium::Channel)).collect()
    }

    /// Has a reader told at an email address, once it is confirmed, or with none in the channel.
    /// `pending` are the letters that he would be awaiting had he asked earlier.
    pub async fn subscribe(
        &self,
        store: &Store,
        (topic, reader): (String, String),
        email: Option<(&str, IpAddr)>,
        locale: Locale,
        mut pending: Vec<Letter>,
    ) -> Result<(), Cause> {
        let medium = if email.is_some() { Medium::Email } else { Medium::Channel };
        if !self.offered().contains(&medium) {
            return Err(Cause::NotOffered);
        }
        let (language, zone) = tidings::check(locale)?;
        let (now, mut address, mut kept) = (store.now().await?, None, KEPT_IN_SILENCE);
        if let Some((typed, client)) = email {
            let checked = mail::check(typed)?;
            let allowances = [
                (mailbox(&checked), CONFIRMATIONS_A_MAILBOX),
                (format!("client/{client}"), CONFIRMATIONS_A_CLIENT),
                ("confirmations".into(), CONFIRMATIONS_IN_ALL),
            ];
            if let Err(until) = store.spend(&allowances, now).await? {
                return Err(Cause::RateLimited { retry_after_ms: (until.0 - now.0) as u32 });
            }
            let (reader, matter) = (reader.clone(), CONFIRMATION.into());
            let tidings = Tidings::confirmation();
            pending.push(Letter { reader, matter, tidings, due: now, active_at: Millis(0) });
            (address, kept) = (Some(checked), KEPT_UNCONFIRMED);
        }
        let (token, recipient) = (MailToken(random()), Recipient { address, language, zone });
        let subscription = Subscription { token, topic, reader, medium, recipient };
        store.subscribe(&subscription, now.after(kept), &pending).await?;
        self.wake.notify_waiters();
        Ok(())
    }

    pub async fn confirm(&self, store: &Store, token: MailToken) -> Result<(), Cause> {
        let expires = store.now().await?.after(KEPT_IN_SILENCE);
        let (recipient, is_new) =
            store.confirm(token, expires).await?.ok_or(Cause::UnknownMailToken)?;
        if let Some(address) = recipient.address.filter(|_| is_new) {
            // Whoever owns the mailbox wanted this, and may want it for his other battles.
            store.forgive(&mailbox(&address)).await?;
        }
        self.wake.notify_waiters();
        Ok(())
    }
}

/// The name of a mailbox's allowance, which its usual aliases share.
fn mailbox(address: &str) -> String {
    let (user, domain) = address.rsplit_once('@').unwrap_or_default();
    let user = user.split('+').next().unwrap_or_default().replace('.', "");
    format!("mailbox/{}", Hash::of(&[format!("{user}@{domain}").to_lowercase().as_bytes()]))
}
