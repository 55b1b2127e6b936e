//! The operator's options. Nobody else has any say in which hosts the server talks to.

use std::time::Duration;

use super::Post;
use super::hook::{Format, Hook};
use super::mail::Mail;

#[derive(clap::Args)]
#[group(id = "post")]
#[command(next_help_heading = "Notices")]
pub struct Settings {
    /// Let players ask for email, sent through smtps://USER:PASSWORD@HOST or
    /// smtp://USER:PASSWORD@HOST:587
    #[arg(long, value_name = "URL", env = "TINFIELD_SMTP", hide_env_values = true)]
    smtp: Option<String>,
    /// Whom the email is from, such as "Tinfield <tinfield@example.org>"
    #[arg(long, value_name = "ADDRESS", env = "TINFIELD_MAIL_FROM")]
    mail_from: Option<String>,
    /// Let players ask to be told in the chat channel that has this incoming webhook
    #[arg(long, value_name = "URL", env = "TINFIELD_WEBHOOK", hide_env_values = true)]
    webhook: Option<String>,
    /// What the webhook accepts [default: slack at hooks.slack.com, otherwise discord]
    #[arg(long, value_name = "FORMAT", env = "TINFIELD_WEBHOOK_FORMAT")]
    webhook_format: Option<Format>,
    /// How long after his last commit a player is taken to be still at the table
    #[arg(long, value_name = "SECONDS", env = "TINFIELD_NOTIFY_AFTER", default_value_t = 300)]
    notify_after: u32,
    /// How long the mail server or the webhook has to take a notice
    #[arg(long, value_name = "SECONDS", env = "TINFIELD_NOTIFY_TIMEOUT", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=600))]
    notify_timeout: u32,
}

impl Settings {
    /// Not left to clap, whose error would repeat a URL and the password or token in it.
    pub fn post(&self) -> Result<Post, String> {
        let mail = self.smtp.as_deref().filter(|url| !url.is_empty()).map(|url| {
            let from = self.mail_from.as_deref().filter(|from| !from.is_empty());
            Mail::new(url, from.ok_or("--smtp needs --mail-from, the sender's address")?)
        });
        let hook = self.webhook.as_deref().filter(|url| !url.is_empty());
        Ok(Post {
            mail: mail.transpose()?,
            hook: hook.map(|url| Hook::new(url, self.webhook_format)).transpose()?,
            quiet: Duration::from_secs(self.notify_after.into()),
            timeout: Duration::from_secs(self.notify_timeout.into()),
            wake: Default::default(),
        })
    }
}
