//! The campaigns, between the web and the database. What is due is found in the database, so it
//! outlives any server.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use serde::Deserialize;
use tinfield_protocol::campaign::{Body, Pace};
use tinfield_protocol::rules::campaign::{Campaign, Entry};
use tinfield_protocol::{Account, BattleId, Cause, MemberId};
use tokio::sync::{Mutex as Turn, Notify};
use tokio::time::timeout;

use super::{Business, Reader, Season};
use crate::battle::{LEASE, check_clock};
use crate::hall::{Hall, fault, finish};
use crate::store::StoreError;

/// How often the database is asked what is due, and which battles have ended.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const CAMPAIGNS_AT_ONCE: usize = 8;
/// How many are kept in memory. Each is checked against the database's version before it is used.
const KEPT: usize = 64;
/// Campaigns share so many locks, by their ids.
const LOCKS: usize = 32;

pub struct Seasons {
    pub(super) hall: Arc<Hall>,
    kept: Mutex<HashMap<BattleId, Arc<Season>>>,
    /// These only save work. The version check is what keeps two writers apart.
    writing: [Turn<()>; LOCKS],
    arranging: [Turn<()>; LOCKS],
    reading: Arc<Turn<()>>,
    alarm: Notify,
}

fn lock_of(id: BattleId) -> usize {
    usize::from(id.0[0]) % LOCKS
}

impl Seasons {
    pub fn new(hall: Arc<Hall>) -> Arc<Self> {
        let (kept, writing, arranging, reading, alarm) = Default::default();
        Arc::new(Self { hall, kept, writing, arranging, reading, alarm })
    }

    pub async fn start(
        &self,
        campaign: Campaign,
        by: MemberId,
        pace: Pace,
    ) -> Result<Arc<Season>, Cause> {
        check_clock(&pace.turn).and(check_clock(&pace.cycle))?;
        let begun =
            self.hall.write(move |scribe| Season::start(campaign, by, pace, scribe)).await?;
        self.hall.store.start_campaign(&begun).await??;
        tracing::info!(campaign = %begun.season.id(), "started");
        Ok(self.keep(begun.season))
    }

    pub async fn load(&self, id: BattleId) -> Result<Arc<Season>, Cause> {
        let version = self.hall.store.campaign_version(id).await?.ok_or(Cause::NotFound)?;
        let kept = self.kept().get(&id).cloned();
        match kept.filter(|season| season.version == version) {
            Some(season) => Ok(season),
            None => Ok(self.keep(self.hall.store.campaign(id).await?.ok_or(Cause::NotFound)?)),
        }
    }

    /// Answers from the lines of its log, with all its secrets. They are not fetched until its turn
    /// has come, so that a queue of readers does not hold a copy each.
    pub async fn consult<T: Send + 'static>(
        &self,
        season: Arc<Season>,
        work: impl FnOnce(&Season, Vec<String>) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        let turn = self.reading.clone().lock_owned().await;
        let lines = self.hall.store.campaign_lines(&season).await?;
        self.hall.answer(move |_| (work(&season, lines), turn).0).await
    }

    /// Answers from all that a member may know to have happened.
    pub async fn recount<T: Send + 'static>(
        &self,
        season: Arc<Season>,
        member: MemberId,
        work: impl FnOnce(&Campaign, &[Entry]) -> T + Send + 'static,
    ) -> Result<T, Cause> {
        #[derive(Deserialize)]
        struct Line {
            body: Body,
        }
        let recount = move |season: &Season, lines: Vec<String>| {
            let mut events = Vec::new();
            for line in lines.iter().skip(1) {
                if let Line { body: Body::CampaignStep(step) } =
                    serde_json::from_str(line).map_err(fault)?
                {
                    events.extend(step.events);
                }
            }
            Ok(work(season.campaign(), &season.project(member, &events).1))
        };
        self.consult(season, recount).await?
    }

    /// For a member who asks about these campaigns.
    pub async fn reader(&self, account: Account, of: &[Arc<Season>]) -> Result<Reader, Cause> {
        let followed: Vec<_> = of.iter().flat_map(|it| it.followed_by(account.id)).collect();
        let standings = self.hall.store.standings(&followed).await?;
        if standings.iter().any(|standing| standing.headline.outcome.is_some()) {
            self.alarm.notify_one();
        }
        let standings = standings.into_iter().map(|it| (it.battle, it)).collect();
        let names = self.hall.store.member_names().await?;
        Ok(Reader { account, names, standings, now: self.hall.now() })
    }

    /// Stores a change, and then carries it to the battles. It is seen through even if its caller
    /// hangs up.
    pub async fn change(
        self: &Arc<Self>,
        id: BattleId,
        work: impl Fn(&mut Business) -> Result<(), Cause> + Send + Sync + 'static,
    ) -> Result<Arc<Season>, Cause> {
        let seasons = self.clone();
        finish(async move {
            let mut season = seasons.write(id, work).await?;
            if season.office.has_errands() {
                // The change stands whatever comes of this, and its errands are due until they are run.
                season = seasons.arrange(id).await.unwrap_or(season);
            }
            let now = seasons.hall.now();
            if season.due(now).is_some_and(|due| due.0 <= now.0) {
                seasons.alarm.notify_one();
            }
            Ok(season)
        })
        .await
    }

    /// If another server writes first, the work is done again on what that one wrote.
    pub(super) async fn write(
        &self,
        id: BattleId,
        work: impl Fn(&mut Business) -> Result<(), Cause> + Send + Sync + 'static,
    ) -> Result<Arc<Season>, Cause> {
        let (_turn, work) = (self.writing[lock_of(id)].lock().await, Arc::new(work));
        loop {
            let (before, names) = (self.load(id).await?, self.hall.store.member_names().await?);
            let (season, work) = (before.clone(), work.clone());
            let decided = self.hall.write(move |scribe| season.decide(&names, scribe, &*work));
            let Some(decision) = decided.await?? else { return Ok(before) };
            match self.hall.store.save_campaign(&before, &decision).await {
                Ok(()) => return Ok(self.keep(decision.season)),
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    async fn arrange(&self, id: BattleId) -> Result<Arc<Season>, Cause> {
        let _turn = self.arranging[lock_of(id)].lock().await;
        let arranged = self.run_errands(self.load(id).await?).await;
        arranged
            .inspect_err(|cause| tracing::warn!(campaign = %id, %cause, "its battles must wait"))
    }

    /// Gives each campaign that has come from a backup new dice. It comes before serving.
    pub async fn note_restore(&self) -> Result<(), Cause> {
        for id in self.hall.store.restoring_campaigns().await? {
            match self.write(id, |business| business.restored()).await {
                // One that is damaged must not keep the rest from being served.
                Err(Cause::Fault) => {
                    tracing::error!(campaign = %id, "a restore could not be noted")
                }
                other => drop(other?),
            }
        }
        Ok(())
    }

    /// Does what falls due, for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) -> Infallible {
        // The leases may be this server's own, from before it stopped. Working twice does no harm.
        if let Err(error) = self.hall.store.end_campaign_leases(self.hall.now()).await {
            tracing::warn!(%error, "campaigns will wait out their leases");
        }
        loop {
            let was_busy = self.do_what_is_due().await.unwrap_or_else(|error| {
                tracing::debug!(%error, "cannot see which campaigns are due");
                false
            });
            if !was_busy {
                let _rang_or_not = timeout(LOOK_EVERY, self.alarm.notified()).await;
            }
        }
    }

    /// Whether there was anything.
    async fn do_what_is_due(&self) -> Result<bool, StoreError> {
        let (store, now) = (&self.hall.store, self.hall.now());
        let claimed = store.claim_campaigns(now, now.after(LEASE), CAMPAIGNS_AT_ONCE).await?;
        let attending = claimed.iter().map(async |&id| {
            // One that fails comes up again when its lease is out.
            if let Err(cause) = self.attend_to(id).await {
                tracing::warn!(campaign = %id, %cause, "what is due could not be done");
            }
        });
        join_all(attending).await;
        Ok(!claimed.is_empty())
    }

    /// Results come first, so that a turn does not go on without a battle that is over.
    async fn attend_to(&self, id: BattleId) -> Result<(), Cause> {
        let collected = self.collect(id).await;
        let serving_since = self.hall.serving_since();
        let season = self.write(id, move |business| business.tick(serving_since)).await?;
        if season.office.has_errands() {
            self.arrange(id).await?;
        }
        collected?;
        Ok(self.hall.store.end_campaign_lease(id, self.hall.now()).await?)
    }

    fn keep(&self, season: Season) -> Arc<Season> {
        let (mut kept, season) = (self.kept(), Arc::new(season));
        if kept.len() >= KEPT && !kept.contains_key(&season.id()) {
            let finished = kept.values().max_by_key(|it| it.is_over()).map(|it| it.id());
            kept.retain(|&id, _| Some(id) != finished);
        }
        kept.insert(season.id(), season.clone());
        season
    }

    fn kept(&self) -> MutexGuard<'_, HashMap<BattleId, Arc<Season>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hall::tests::{abandon, hall_in};

    #[tokio::test]
    async fn one_log_is_read_at_a_time_though_its_reader_hangs_up() {
        let folder = tempfile::tempdir().unwrap();
        let seasons = Seasons::new(hall_in(&folder).await);
        let ford = Campaign::from_toml(include_str!("../../tests/ford.toml")).unwrap();
        let season = seasons.start(ford, MemberId([0; 16]), Pace::default()).await.unwrap();
        let work = abandon(|work| seasons.consult(season.clone(), |_, _| work())).await;
        assert!(seasons.reading.try_lock().is_err());
        drop(work);
        assert_eq!(seasons.consult(season, |_, lines| lines.len()).await, Ok(2));
    }
}
