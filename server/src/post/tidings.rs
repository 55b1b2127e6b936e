//! What a letter says. It is put into words as it is sent, in its reader's language and time.

use clap::ValueEnum;
use fluent_bundle::FluentArgs;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use tinfield_protocol::rules::{BookName, Text};
use tinfield_protocol::{Cause, Locale, Millis};

use super::{CONFIRMATION, Recipient};
use crate::words::{Catalogue, Language};

/// Of a title or a name, so that a subject stays a line and a post within any channel's limit.
const MOST_CHARACTERS: usize = 80;

#[derive(Serialize, Deserialize)]
pub struct Tidings {
    /// The messages are `post-KEY` and `post-KEY-subject`.
    pub key: String,
    pub arguments: Vec<(String, Argument)>,
    /// What it is about.
    pub title: Option<Text>,
    /// Whom it is for, since a channel has many readers.
    pub addressee: Option<Argument>,
    /// Where to go, as the end of a link. It gives no access.
    pub page: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Argument {
    /// For the message to choose by.
    Choice(String),
    Number(u32),
    /// Another message's key.
    Message(String),
    /// Somebody's own words.
    Text(Text),
    Instant(Millis),
}

/// All of it is plain text, on one line each.
pub struct Worded {
    pub title: String,
    pub addressee: String,
    pub subject: String,
    pub sentence: String,
}

impl Tidings {
    /// A stranger may be sent it, so it holds no word that a user wrote.
    pub fn confirmation() -> Self {
        let (key, page) = (CONFIRMATION.into(), String::new());
        Self { key, arguments: Vec::new(), title: None, addressee: None, page }
    }

    pub fn worded(&self, recipient: &Recipient) -> Worded {
        let words = recipient.words();
        let said = |argument: &Argument| match argument {
            Argument::Choice(choice) => choice.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Message(key) => recipient.say(key),
            Argument::Text(text) => one_line(words.language.of(text)),
            Argument::Instant(instant) => recipient.time(*instant),
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Number(number) => arguments.set(name, number),
                argument => arguments.set(name, said(argument)),
            }
        }
        Worded {
            title: self
                .title
                .as_ref()
                .map_or("Tinfield".into(), |it| one_line(words.language.of(it))),
            addressee: self.addressee.as_ref().map(said).unwrap_or_default(),
            subject: words.say(&format!("post-{}-subject", self.key), &arguments),
            sentence: words.say(&format!("post-{}", self.key), &arguments),
        }
    }
}

impl Recipient {
    fn words(&self) -> Catalogue {
        let language = Language::from_str(&self.language, false).unwrap_or_default();
        Catalogue::new(language, BookName::Napoleonic)
    }

    pub fn say(&self, key: &str) -> String {
        self.words().say(key, &FluentArgs::new())
    }

    fn time(&self, instant: Millis) -> String {
        let instant = Timestamp::from_millisecond(instant.0 as i64).unwrap_or_default();
        let zone = TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC);
        instant.to_zoned_datetime(zone).strftime(&self.say("post-time-format")).to_string()
    }
}

/// The language, and a zone that this server knows.
pub fn check(Locale { language, zone }: Locale) -> Result<(String, String), Cause> {
    Language::from_str(&language, false).map_err(|_| Cause::malformed("expected en or ru"))?;
    let zone = TimeZone::get(&zone).unwrap_or(TimeZone::UTC);
    Ok((language, zone.iana_name().unwrap_or("UTC").into()))
}

fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
