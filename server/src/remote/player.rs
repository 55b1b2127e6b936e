//! Takes a seat and plays it. All that it knows comes from the last welcome and the news since, so
//! after a break it need not remember what it had sent.

use std::time::Duration;

use tinfield_protocol::rules::{Bot, Outcome};
use tinfield_protocol::{
    Cause, ClientMessage, Command, Hash, Nonce, SeatSecret, ServerMessage, Team, Welcome,
};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::line::{self, Socket};
use super::{Link, Trouble};
use crate::battle::{Duty, fit_in};
use crate::hall::random;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A link that leads nowhere should say so soon, but a reply that is lost must not lose the seat.
const REQUESTS_REPEATED: usize = 2;

/// What there is to tell whoever runs the bot.
pub enum Progress<'a> {
    /// The first time, and after each break.
    Seated(&'a Welcome),
    Committed {
        cycle: u16,
    },
    Interrupted {
        trouble: Trouble,
        pause: Duration,
    },
}

pub struct Player<'a> {
    link: &'a Link,
    bot: Bot,
    seed: u64,
    secret: SeatSecret,
    /// Before the next try. It doubles with each, until the line is seen to work.
    pause: Duration,
}

impl<'a> Player<'a> {
    pub async fn join(link: &'a Link, bot: Bot, seed: u64) -> Result<Self, Trouble> {
        let mut player = Self { link, bot, seed, secret: SeatSecret(random()), pause: FIRST_PAUSE };
        // An umpire's link would be used up, and with it perhaps his only way to his seat.
        if player.insist(|| line::look(link)).await?.side.is_none() {
            return Err(Trouble::Refused(Cause::NotAPlayer.into()));
        }
        let secret = player.secret;
        player.insist(|| line::join(link, secret)).await?;
        Ok(player)
    }

    async fn insist<T, Reply: Future<Output = Result<T, Trouble>>>(
        &mut self,
        ask: impl Fn() -> Reply,
    ) -> Result<T, Trouble> {
        let mut repeats = 0..REQUESTS_REPEATED;
        loop {
            match ask().await {
                Err(trouble) if trouble.may_pass() && repeats.next().is_some() => {}
                reply => return reply,
            }
            self.back_off().await;
        }
    }

    /// Plays to the end. Nobody else has the seat's secret, so it waits for a server that has gone
    /// for as long as it takes.
    pub async fn play(
        mut self,
        tell: &mut impl FnMut(Progress),
    ) -> Result<(Outcome, Welcome), Trouble> {
        loop {
            match self.sit(tell).await {
                Err(trouble) if trouble.may_pass() => {
                    tell(Progress::Interrupted { trouble, pause: self.pause });
                    self.back_off().await;
                }
                end => return end,
            }
        }
    }

    async fn back_off(&mut self) {
        sleep(self.pause).await;
        self.pause = LONGEST_PAUSE.min(2 * self.pause);
    }

    /// Plays for as long as one socket lasts.
    async fn sit(
        &mut self,
        tell: &mut impl FnMut(Progress),
    ) -> Result<(Outcome, Welcome), Trouble> {
        let mut socket = Socket::open(&self.link.server).await?;
        // A bot plays from the view, and wants no reports.
        socket.say(&ClientMessage::Hello { secret: self.secret, have: u32::MAX }).await?;
        let mut knows = loop {
            match socket.hear().await? {
                Some(ServerMessage::Welcome(welcome)) => break *welcome,
                Some(ServerMessage::Refused { refusal, .. }) => {
                    return Err(Trouble::Refused(refusal));
                }
                _ => {}
            }
        };
        tell(Progress::Seated(&knows));

        loop {
            if let Some(outcome) = knows.view.outcome {
                return Ok((outcome, knows));
            }
            let team = knows.team.clone();
            let duty = Duty::of(knows.seat, &knows.sitting, team.awaited);
            let Some((duty, opening)) = duty.zip(knows.opening) else {
                self.hear(&mut socket, &mut knows, &team).await?;
                continue;
            };
            let (id, cycle) = (Hash(random()).to_string(), knows.view.cycle);
            let message = match duty.clone() {
                Duty::Answer(deed) => ClientMessage::Act { id, deed },
                Duty::GiveOrders => {
                    let (opening, revision) = (opening.number, knows.desk.revision);
                    let command = self.commit(opening, &knows).await?;
                    ClientMessage::Command { id, opening, revision, command }
                }
            };
            socket.say(&message).await?;
            let is_accepted = loop {
                if let Some(answer) = self.hear(&mut socket, &mut knows, &team).await? {
                    break answer == Answer::Accepted;
                }
            };
            if is_accepted && duty == Duty::GiveOrders {
                tell(Progress::Committed { cycle });
            }
        }
    }

    async fn commit(&self, opening: u32, knows: &Welcome) -> Result<Command, Trouble> {
        let Hash(hash) = Hash::of_json(&(self.seed, opening));
        let whim = u64::from_be_bytes(std::array::from_fn(|index| hash[index]));
        let (bot, scenario, view) = (self.bot, knows.scenario.clone(), knows.view.clone());
        let team = knows.team.clone();
        let think = move || fit_in(&scenario, &view, &team, bot.orders(&scenario, &view, whim));
        let orders = spawn_blocking(think).await;
        // The nonce owes nothing to the seed, or whoever knew that could steer the dice.
        Ok(Command::Commit { orders: orders.map_err(|_| Trouble::Fault)?, nonce: Nonce(random()) })
    }

    /// Takes in one message, and returns it if it answers a command, which was given in this `team`.
    async fn hear(
        &mut self,
        socket: &mut Socket,
        knows: &mut Welcome,
        team: &Team,
    ) -> Result<Option<Answer>, Trouble> {
        let answer = match socket.hear().await? {
            Some(ServerMessage::Accepted { .. }) => Some(Answer::Accepted),
            Some(ServerMessage::Refused { refusal, .. }) => match refusal.cause {
                Cause::BattleOver | Cause::WrongOpening { .. } => Some(Answer::Overtaken),
                Cause::NoSuchProposal | Cause::NotCaptain => Some(Answer::Overtaken),
                // An ally has committed, or the units have been dealt anew, while it was thinking.
                Cause::IllegalOrders { .. } if knows.team != *team => Some(Answer::Overtaken),
                // A command from before a break has counted since the welcome.
                Cause::StaleRevision { .. } => Some(Answer::Overtaken),
                _ => return Err(Trouble::Refused(refusal)),
            },
            news => {
                news.into_iter().for_each(|news| take_in(news, knows));
                None
            }
        };
        self.pause = FIRST_PAUSE;
        Ok(answer)
    }
}

#[derive(PartialEq, Eq)]
enum Answer {
    Accepted,
    /// The battle moved on first, and the news of that has come.
    Overtaken,
}

fn take_in(news: ServerMessage, knows: &mut Welcome) {
    match news {
        ServerMessage::Result { report, opening, desk, company } => {
            (knows.view, knows.opening) = (report.view, opening);
            (knows.desk, knows.company) = (desk, company);
        }
        ServerMessage::Desk { desk } => knows.desk = desk,
        ServerMessage::Sitting { sitting, .. } => knows.sitting = *sitting,
        ServerMessage::Team { team } => knows.team = team,
        _ => {}
    }
}
