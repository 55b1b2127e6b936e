//! Bots fight a draft, to show its author the balance.

use std::sync::Arc;
use std::time::Instant;

use tinfield_protocol::limits::{TRIAL_BATTLES, TRIAL_WITHIN};
use tinfield_protocol::rules::{Side, Sides};
use tinfield_protocol::{AskTrial, Balance, Cause, Proportion, TrialEnd};
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;

use super::Workshop;
use crate::simulation::{Fought, Mean, Rate, Simulation};

impl Workshop {
    /// Starts a trial, which stops within a cycle of its last listener's going.
    pub async fn try_out(&self, asked: AskTrial) -> Result<watch::Receiver<Balance>, Cause> {
        let AskTrial { draft, bot, battles, seed } = asked;
        if battles > TRIAL_BATTLES {
            return Err(Cause::TooMany { most: TRIAL_BATTLES });
        }
        let place = self.trials.clone().try_acquire_owned().map_err(|_| Cause::WorkshopBusy)?;
        let scenario = Arc::new(self.answer(move || super::scenario(&draft.to_toml())).await?);
        let simulation = Simulation { scenario, bots: Sides::from_fn(|_| bot), seed: seed.into() };
        let (news, listener) = watch::channel(balance(&[]));
        let (field, deadline) = (self.field.clone(), Instant::now() + TRIAL_WITHIN);
        spawn_blocking(move || {
            let _place = place;
            run(&simulation, battles, &field, deadline, &news);
        });
        Ok(listener)
    }
}

fn run(
    simulation: &Simulation,
    battles: u32,
    field: &Semaphore,
    deadline: Instant,
    news: &watch::Sender<Balance>,
) {
    let queue = || Handle::current().block_on(field.acquire());
    let (mut turn, mut fought) = (Some(queue()), Vec::new());
    for number in 0..battles {
        let battle = simulation.watch_while(number, |resolved| {
            news.send_modify(|balance| balance.cycle = resolved.after.cycle);
            // To the back of the queue, so that trials take a cycle each in turn.
            drop(turn.take());
            turn = Some(queue());
            !news.is_closed() && Instant::now() < deadline
        });
        let Some(battle) = battle else { break };
        fought.push(battle);
        news.send_replace(balance(&fought));
    }
    let end = if fought.len() < battles as usize { TrialEnd::OutOfTime } else { TrialEnd::Done };
    news.send_modify(|balance| balance.end = Some(end));
}

fn balance(fought: &[Fought]) -> Balance {
    let won_by = |winner| fought.iter().filter(|battle| battle.winner == winner).count();
    let proportion = |winner| {
        let Rate { low, high, .. } = Rate::of(won_by(winner), fought.len());
        Proportion { count: won_by(winner) as u32, low, high }
    };
    let decided = fought.len() - won_by(None);
    let is_favoured = |&side: &Side| Rate::of(won_by(Some(side)), decided).low > 0.5;
    let mean =
        |of: &dyn Fn(&Fought) -> u32| Mean::of(fought.iter().map(of)).map_or(0.0, |it| it.mean);
    Balance {
        battles: fought.len() as u32,
        cycle: 0,
        wins: Sides::from_fn(|side| proportion(Some(side))),
        draws: proportion(None),
        favoured: Side::BOTH.into_iter().find(is_favoured),
        mean_cycles: mean(&|battle| battle.cycles.into()),
        mean_losses: Sides::from_fn(|side| mean(&|battle| battle.losses[side])),
        end: None,
    }
}

#[cfg(test)]
mod tests {
    use tinfield_protocol::rules::draft::Draft;
    use tinfield_protocol::rules::{Bot, Scenario};

    use super::*;

    const SKIRMISH: &str = include_str!("../../tests/skirmish.toml");

    fn asked(battles: u32) -> AskTrial {
        AskTrial { draft: Draft::from_toml(SKIRMISH).unwrap(), bot: Bot::Stand, battles, seed: 1 }
    }

    #[test]
    fn a_side_is_favoured_only_beyond_chance_and_draws_do_not_count() {
        let favoured = |blue, red, draws| {
            let results = [(Some(Side::Blue), blue), (Some(Side::Red), red), (None, draws)];
            let won = |(winner, count)| vec![Fought { winner, ..Fought::default() }; count];
            balance(&results.map(won).concat()).favoured
        };
        assert_eq!(favoured(0, 0, 0), None);
        assert_eq!(favoured(14, 6, 0), None);
        assert_eq!(favoured(15, 5, 80), Some(Side::Blue));
        assert_eq!(favoured(5, 15, 0), Some(Side::Red));
    }

    #[tokio::test]
    async fn only_so_many_trials_run_and_each_stops_when_nobody_listens() {
        let workshop = Workshop::default();
        let field = workshop.field.acquire().await.unwrap();
        let mut listeners = Vec::new();
        while workshop.trials.available_permits() > 0 {
            listeners.push(workshop.try_out(asked(TRIAL_BATTLES)).await.unwrap());
        }
        assert_eq!(workshop.try_out(asked(1)).await.err(), Some(Cause::WorkshopBusy));
        // Questions have a queue of their own.
        assert_eq!(workshop.answer(|| Ok(7)).await, Ok(7));
        let places = listeners.len() as u32;
        drop((listeners, field));
        drop(workshop.trials.acquire_many(places).await.unwrap());
    }

    #[tokio::test]
    async fn a_trial_ends_after_one_cycle_if_it_is_late_or_unheard() {
        for is_late in [true, false] {
            let (news, listener) = watch::channel(balance(&[]));
            let _listener = is_late.then_some(listener);
            let deadline = Instant::now() + if is_late { Default::default() } else { TRIAL_WITHIN };
            let scenario = Arc::new(Scenario::from_toml(SKIRMISH).unwrap());
            let simulation = Simulation { scenario, bots: Sides::from_fn(|_| Bot::Stand), seed: 1 };
            let last = spawn_blocking(move || {
                run(&simulation, 5, &Semaphore::new(1), deadline, &news);
                news.borrow().clone()
            });
            let Balance { battles, cycle, end, .. } = last.await.unwrap();
            assert_eq!((battles, cycle, end), (0, 1, Some(TrialEnd::OutOfTime)));
        }
    }
}
