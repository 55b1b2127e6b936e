//! Delivery by SMTP.

use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use reqwest::Url;
use tinfield_protocol::Cause;
use tinfield_protocol::limits::EMAIL_BYTES;

use super::{CONFIRMATION, Subscription, Undelivered};
use crate::store::Claimed;

pub struct Mail {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Mail {
    pub fn new(url: &str, from: &str) -> Result<Self, String> {
        const EXPECTED: &str = "--smtp expects smtps://USER:PASSWORD@HOST or smtp://HOST:PORT, with \
            any @, / or # in the name or the password written as %40, %2F or %23";
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(
            guarded(url.parse().map_err(|_| EXPECTED)?).as_str(),
        );
        let from = from.parse().map_err(|_| "--mail-from expects an email address")?;
        Ok(Self { transport: transport.map_err(|_| EXPECTED)?.timeout(None).build(), from })
    }

    pub(super) async fn send(&self, letter: &Claimed, base: &str) -> Result<(), Undelivered> {
        let message = self.compose(letter, base).ok_or(Undelivered::ForGood("unfit".into()))?;
        let is_ascii = message.envelope().to().iter().all(|to| to.to_string().is_ascii());
        let Err(error) = self.transport.send(message).await else { return Ok(()) };
        // The server's own words would repeat the address. Of the refusals that are final, all but
        // these are for the operator to mend, and the letter can wait for him.
        Err(match error.status().map(u16::from) {
            Some(code @ (550 | 551 | 553)) => Undelivered::ForGood(format!("SMTP {code}")),
            Some(code) => Undelivered::ForNow(format!("SMTP {code}")),
            // The mail server does not take addresses in other alphabets.
            None if error.is_client() && !is_ascii => Undelivered::ForGood(error.to_string()),
            None => Undelivered::ForNow(error.to_string()),
        })
    }

    fn compose(&self, letter: &Claimed, base: &str) -> Option<Message> {
        let Subscription { token, recipient, .. } = &letter.subscription;
        let worded = letter.tidings.worded(recipient);
        let page = match &*letter.tidings.key {
            CONFIRMATION => format!("#/notices/confirm/{token}"),
            _ => letter.tidings.page.clone(),
        };
        let (sentence, stop) = (worded.sentence, recipient.say("post-stop"));
        let body =
            format!("{sentence}\n\n{base}{page}\n\n-- \n{stop}\n{base}#/notices/stop/{token}\n");
        let header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.into())
        };
        Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, recipient.address.as_ref()?.parse().ok()?))
            // The library would pass `=?` on, and a mail program would decode what follows it.
            .subject(format!("{}: {}", worded.title, worded.subject).replace("=?", "= ?"))
            // The same at every attempt, so that a mailbox can tell a letter that came twice.
            .message_id(Some(format!("<{}@{}>", letter.id, self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("Auto-Submitted", "auto-generated"))
            .raw_header(header("List-Unsubscribe", &format!("<{base}api/notices/stop/{token}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"))
            .body(body)
            .ok()
    }
}

/// A password goes only over TLS, unless the operator's own `tls=` says otherwise.
fn guarded(mut url: Url) -> Url {
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let says_how = url.query_pairs().any(|(name, _)| name == "tls");
    if url.scheme() == "smtp" && url.password().is_some() && !says_how && !is_local {
        url.query_pairs_mut().append_pair("tls", "required");
    }
    url
}

/// One plain mailbox at a named domain: no list, no display name, no route and no host's number.
pub fn check(typed: &str) -> Result<String, Cause> {
    let text = typed.trim();
    let is_plain = |it: char| it.is_alphanumeric() || "@.+-_'=".contains(it);
    let is_named = |address: &Address| {
        let last = address.domain().rsplit_once('.').map(|(_, last)| last);
        last.is_some_and(|last| last.starts_with(char::is_alphabetic))
    };
    let address = (text.len() <= EMAIL_BYTES && text.chars().all(is_plain)).then(|| text.parse());
    address.and_then(Result::ok).filter(is_named).map(|it| it.to_string()).ok_or(Cause::BadEmail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_never_leaves_the_machine_in_the_clear_by_default() {
        let query = |url: &str| guarded(url.parse().unwrap()).query().map(String::from);
        assert_eq!(query("smtp://me:pw@mail.example:587").as_deref(), Some("tls=required"));
        let misspelt = query("smtp://me:pw@mail.example?ssl=1");
        assert_eq!(misspelt.as_deref(), Some("ssl=1&tls=required"));
        for url in ["smtps://me:pw@mail.example", "smtp://mail.example", "smtp://a:b@localhost"] {
            assert_eq!(query(url), None, "{url}");
        }
    }
}
