//! Subscriptions, the queue of letters, and the allowances that bound both.

use std::time::Duration;

use sqlx::{query, query_as};
use tinfield_protocol::limits::Allowance;
use tinfield_protocol::{MailToken, Medium, Millis, Subscribed, to_json};

use super::{Connection, Result, Store, damaged, parse};
use crate::hall::random;
use crate::post::{CONFIRMATION, Letter, Mailbag, Recipient, Subscription, Tidings};

/// A letter on which this server has a lease.
pub struct Claimed {
    pub id: String,
    pub subscription: Subscription,
    pub tidings: Tidings,
    /// Those that have failed.
    pub attempts: u32,
    lease: Millis,
}

/// Called in the transaction that makes the news true.
pub(super) async fn queue(database: &mut Connection, bag: &Mailbag) -> Result<()> {
    // This also locks them, so that none is stopped between here and its letter.
    let subscriptions: Vec<(String, String)> = query_as(
        "UPDATE subscriptions SET expires = CASE WHEN confirmed = 1 THEN $2 ELSE expires END
         WHERE topic = $1 RETURNING token, reader",
    )
    .bind(&bag.topic)
    .bind(bag.expires.0 as i64)
    .fetch_all(&mut *database)
    .await?;
    for (token, reader) in &subscriptions {
        if bag.gone.contains(reader) {
            let gone = query("DELETE FROM subscriptions WHERE token = $1").bind(token);
            gone.execute(&mut *database).await?;
            continue;
        }
        for (_, matter) in bag.withdrawn.iter().filter(|(whose, _)| whose == reader) {
            let withdrawn = query("DELETE FROM letters WHERE subscription = $1 AND matter = $2");
            withdrawn.bind(token).bind(matter).execute(&mut *database).await?;
        }
        for letter in bag.posted.iter().filter(|letter| letter.reader == *reader) {
            add_letter(database, token, letter).await?;
        }
    }
    Ok(())
}

async fn add_letter(database: &mut Connection, token: &str, letter: &Letter) -> Result<()> {
    query(
        "INSERT INTO letters (id, subscription, matter, tidings, due, active_at, attempts)
         VALUES ($1, $2, $3, $4, $5, $6, 0) ON CONFLICT DO NOTHING",
    )
    .bind(format!("{:032x}", u128::from_be_bytes(random())))
    .bind(token)
    .bind(&letter.matter)
    .bind(to_json(&letter.tidings))
    .bind(letter.due.0 as i64)
    .bind(letter.active_at.0 as i64)
    .execute(database)
    .await?;
    Ok(())
}

impl Store {
    pub async fn subscribed(&self, topic: &str, reader: &str) -> Result<Vec<Subscribed>> {
        let rows: Vec<(String, String, i64)> = query_as(
            "SELECT medium, recipient, confirmed FROM subscriptions
             WHERE topic = $1 AND reader = $2 AND expires > $3 ORDER BY medium DESC",
        )
        .bind(topic)
        .bind(reader)
        .bind(self.now().await?.0 as i64)
        .fetch_all(&self.readers)
        .await?;
        let subscribed = rows.iter().map(|(medium, recipient, confirmed)| {
            let Recipient { address, .. } = parse(recipient)?;
            Ok(Subscribed { by: parse(medium)?, address, confirmed: *confirmed == 1 })
        });
        subscribed.collect()
    }

    /// In the place of the reader's last by that medium. An email address begins unconfirmed.
    pub async fn subscribe(
        &self,
        subscription: &Subscription,
        expires: Millis,
        letters: &[Letter],
    ) -> Result<()> {
        let Subscription { token, topic, reader, medium, recipient } = subscription;
        let (token, mut transaction) = (token.to_string(), self.transaction().await?);
        unsubscribe(&mut transaction, topic, reader, *medium).await?;
        query(
            "INSERT INTO subscriptions (token, topic, reader, medium, recipient, confirmed, expires)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(&token)
        .bind(topic)
        .bind(reader)
        .bind(to_json(medium))
        .bind(to_json(recipient))
        .bind(i64::from(recipient.address.is_none()))
        .bind(expires.0 as i64)
        .execute(&mut *transaction)
        .await?;
        for letter in letters {
            add_letter(&mut transaction, &token, letter).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn unsubscribe(&self, topic: &str, reader: &str, medium: Medium) -> Result<()> {
        unsubscribe(&mut *self.writer.acquire().await?, topic, reader, medium).await
    }

    pub async fn stop_mail(&self, token: MailToken) -> Result<()> {
        let stop = query("DELETE FROM subscriptions WHERE token = $1").bind(token.to_string());
        stop.execute(&self.writer).await?;
        Ok(())
    }

    /// Whose the token is, and whether it had been unconfirmed until now.
    pub async fn confirm(
        &self,
        token: MailToken,
        expires: Millis,
    ) -> Result<Option<(Recipient, bool)>> {
        let (token, now) = (token.to_string(), self.now().await?.0 as i64);
        let confirmed = query(
            "UPDATE subscriptions SET confirmed = 1, expires = $3
             WHERE token = $1 AND expires > $2 AND confirmed = 0",
        );
        let confirmed = confirmed.bind(&token).bind(now).bind(expires.0 as i64);
        let is_new = confirmed.execute(&self.writer).await?.rows_affected() == 1;
        let found =
            query_as("SELECT recipient FROM subscriptions WHERE token = $1 AND expires > $2");
        let found: Option<(String,)> =
            found.bind(&token).bind(now).fetch_optional(&self.readers).await?;
        found.map(|(recipient,)| Ok((parse(&recipient)?, is_new))).transpose()
    }

    /// Takes a lease on the letter that has waited longest, of those that may go now.
    pub async fn claim_letter(
        &self,
        medium: Medium,
        now: Millis,
        quiet: Duration,
        lease: Millis,
    ) -> Result<Option<Claimed>> {
        type Row = (String, i64, i64, String, String, String, String, String);
        let next: Option<Row> = query_as(
            "SELECT id, due, attempts, tidings, token, topic, reader, recipient
             FROM letters JOIN subscriptions ON token = subscription
             WHERE medium = $1 AND due <= $2 AND active_at <= $3 AND expires > $2
                 AND (confirmed = 1 OR matter = $4)
                 AND NOT EXISTS (SELECT name FROM tallies WHERE name = $1 AND ends > $2)
             ORDER BY due, matter LIMIT 1",
        )
        .bind(to_json(&medium))
        .bind(now.0 as i64)
        .bind(now.0 as i64 - quiet.as_millis() as i64)
        .bind(CONFIRMATION)
        .fetch_optional(&self.readers)
        .await?;
        let Some((id, due, attempts, tidings, token, topic, reader, recipient)) = next else {
            return Ok(None);
        };
        let claim = query("UPDATE letters SET due = $3 WHERE id = $1 AND due = $2");
        let claim = claim.bind(&id).bind(due).bind(lease.0 as i64);
        if claim.execute(&self.writer).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let (token, recipient) = (token.parse().map_err(damaged)?, parse(&recipient)?);
        let subscription = Subscription { token, topic, reader, medium, recipient };
        let (tidings, attempts) = (parse(&tidings)?, attempts as u32);
        Ok(Some(Claimed { id, subscription, tidings, attempts, lease }))
    }

    /// Unless the lease has passed to another server.
    pub async fn put_off(&self, letter: &Claimed, until: Millis, attempts: u32) -> Result<()> {
        query("UPDATE letters SET due = $3, attempts = $4 WHERE id = $1 AND due = $2")
            .bind(&letter.id)
            .bind(letter.lease.0 as i64)
            .bind(until.0 as i64)
            .bind(i64::from(attempts))
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn remove_letter(&self, letter: &Claimed) -> Result<()> {
        query("DELETE FROM letters WHERE id = $1").bind(&letter.id).execute(&self.writer).await?;
        Ok(())
    }

    /// No server claims a letter for this medium until then.
    pub async fn hold_off(&self, medium: Medium, until: Millis) -> Result<()> {
        query(
            "INSERT INTO tallies (name, spent, ends) VALUES ($1, 0, $2)
             ON CONFLICT (name) DO UPDATE SET ends = $2",
        )
        .bind(to_json(&medium))
        .bind(until.0 as i64)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Takes one from each of these allowances. If one is used up it takes none, and says until when.
    pub async fn spend(
        &self,
        allowances: &[(String, Allowance)],
        now: Millis,
    ) -> Result<std::result::Result<(), Millis>> {
        let mut transaction = self.transaction().await?;
        for (name, allowance) in allowances {
            let tally: Vec<(i64, i64)> = query_as(
                "INSERT INTO tallies (name, spent, ends) VALUES ($1, 1, $3)
                 ON CONFLICT (name) DO UPDATE SET
                     spent = CASE WHEN tallies.ends > $2 THEN tallies.spent + 1 ELSE 1 END,
                     ends = CASE WHEN tallies.ends > $2 THEN tallies.ends ELSE $3 END
                 RETURNING spent, ends",
            )
            .bind(name)
            .bind(now.0 as i64)
            .bind(now.after(allowance.within).0 as i64)
            .fetch_all(&mut *transaction)
            .await?;
            if let Some(&(_, ends)) = tally.iter().find(|(spent, _)| *spent > allowance.most.into())
            {
                return Ok(Err(Millis(ends as u64)));
            }
        }
        transaction.commit().await?;
        Ok(Ok(()))
    }

    /// Makes an allowance whole again.
    pub async fn forgive(&self, name: &str) -> Result<()> {
        query("DELETE FROM tallies WHERE name = $1").bind(name).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn sweep_post(&self) -> Result<()> {
        let now = self.now().await?.0 as i64;
        let lapsed = [
            "DELETE FROM subscriptions WHERE expires <= $1",
            "DELETE FROM tallies WHERE ends <= $1",
        ];
        for statement in lapsed {
            query(statement).bind(now).execute(&self.writer).await?;
        }
        Ok(())
    }
}

async fn unsubscribe(
    database: &mut Connection,
    topic: &str,
    reader: &str,
    medium: Medium,
) -> Result<()> {
    query("DELETE FROM subscriptions WHERE topic = $1 AND reader = $2 AND medium = $3")
        .bind(topic)
        .bind(reader)
        .bind(to_json(&medium))
        .execute(database)
        .await?;
    Ok(())
}
