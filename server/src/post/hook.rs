//! Delivery to a chat channel, by its incoming webhook.

use std::error::Error;
use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode, Url, redirect};
use serde_json::{Value, json};
use tokio_rustls::rustls::crypto::ring;

use super::Undelivered;
use super::tidings::Worded;
use crate::store::Claimed;

/// Discord's flag for a message whose links get no previews.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// For a 429 that does not say how long, and the most that one may ask.
const USUAL_HOLD: Duration = Duration::from_secs(60);
const LONGEST_HOLD: Duration = Duration::from_secs(86_400);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Discord,
    Slack,
}

pub struct Hook {
    client: Client,
    /// It holds the channel's token, so it is never logged.
    url: Url,
    format: Format,
}

impl Hook {
    #[allow(deprecated, reason = "ring is the provider that the program has")]
    pub fn new(url: &str, format: Option<Format>) -> Result<Self, String> {
        let url = url.parse().ok().filter(|url: &Url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or("--webhook expects the https:// address of an incoming webhook")?;
        let is_slack = url.host_str() == Some("hooks.slack.com") || url.path().ends_with("/slack");
        let format = format.unwrap_or(if is_slack { Format::Slack } else { Format::Discord });
        if matches!(format, Format::Discord) && url.query_pairs().all(|(name, _)| name != "wait") {
            // Otherwise Discord answers before it has saved the message.
            url.query_pairs_mut().append_pair("wait", "true");
        }
        // It fails only if this has been done already.
        let _ = ring::default_provider().install_default();
        let mut client = Client::builder()
            .redirect(redirect::Policy::none())
            .no_proxy()
            .user_agent(concat!("Tinfield/", env!("CARGO_PKG_VERSION")));
        if url.scheme() == "http" {
            // So that a system with no certificates can still post to its own network.
            client = client.tls_certs_only([]);
        }
        let client = client.build().map_err(|it| format!("cannot use --webhook: {}", cause(it)))?;
        Ok(Self { client, url, format })
    }

    pub(super) async fn send(&self, letter: &Claimed, base: &str) -> Result<(), Undelivered> {
        let worded = letter.tidings.worded(&letter.subscription.recipient);
        let body = self.format.body(&worded, &format!("{base}{}", letter.tidings.page));
        let request = self.client.post(self.url.clone()).header(CONTENT_TYPE, "application/json");
        let reply = request.body(body.to_string()).send().await;
        let reply = reply.map_err(|error| Undelivered::ForNow(cause(error)))?;
        let status = reply.status();
        Err(match (status, retry_after(&reply)) {
            _ if status.is_success() => return Ok(()),
            (_, Some(hold)) => Undelivered::HoldOff(hold),
            (StatusCode::TOO_MANY_REQUESTS, _) => Undelivered::HoldOff(USUAL_HOLD),
            (StatusCode::BAD_REQUEST, _) => Undelivered::ForGood(status.to_string()),
            // A wrong address is for the operator to mend, and the letter can wait for him.
            _ => Undelivered::ForNow(status.to_string()),
        })
    }
}

impl Format {
    fn body(self, Worded { title, addressee, sentence, .. }: &Worded, link: &str) -> Value {
        let heading = format!("{title} · {addressee}");
        match self {
            Self::Discord => json!({
                "content": format!("**{}**\n{}\n<{link}>", unmarked(&heading), unmarked(sentence)),
                "allowed_mentions": { "parse": [] },
                "flags": SUPPRESS_EMBEDS,
            }),
            // Slack shows the blocks, and the text only in a notification.
            Self::Slack => {
                let text = escaped(&format!("{heading}\n{sentence}"));
                let words = json!({ "type": "plain_text", "text": text, "emoji": false });
                let link = json!({ "type": "mrkdwn", "text": format!("<{}>", escaped(link)) });
                json!({
                    "text": text,
                    "mrkdwn": false,
                    "unfurl_links": false,
                    "blocks": [
                        { "type": "section", "text": words },
                        { "type": "context", "elements": [link] },
                    ],
                })
            }
        }
    }
}

/// Escapes all with which Discord begins markup, a mention, an emoji or a link.
fn unmarked(text: &str) -> String {
    let mut unmarked = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_inside_a_word = characters.peek().is_some_and(|next| next.is_alphabetic());
        if "\\*_~|`<>[]@#/".contains(character) || (is_inside_a_word && ":.".contains(character)) {
            unmarked.push('\\');
        }
        unmarked.push(character);
    }
    unmarked
}

/// Slack writes mentions and links between angle brackets.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The header is in seconds, perhaps with a fraction, or is a date.
fn retry_after(reply: &Response) -> Option<Duration> {
    let text = reply.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    let hold = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok()?,
        Err(_) => {
            let until = DateTimeParser::new().parse_timestamp(text).ok()?;
            until.duration_since(Timestamp::now()).try_into().unwrap_or_default()
        }
    };
    Some(hold.clamp(Duration::from_secs(1), LONGEST_HOLD))
}

fn cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
