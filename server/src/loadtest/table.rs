//! Two players and their spectators, who fight one battle after another.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Instant;

use futures_util::future::{try_join, try_join_all};
use serde::Deserialize;
use serde_json::value::RawValue;
use tinfield_protocol::rules::{Order, Preview, Scenario, Side, Sides, View};
use tinfield_protocol::{
    Admission, ClientMessage, Command, CreateBattle, Created, Desk, Hash, Join, Joined, Nonce,
    Opening, PublicKey, SeatSecret,
};
use tungstenite::Utf8Bytes;

use super::audit::{Audit, Sent, require};
use super::line::Line;
use super::{Address, Fault, Plan, Tally};
use crate::hall::random;
use crate::remote::{Caller, Trouble, read};

pub struct Table {
    plan: Arc<Plan>,
    pub number: u32,
    /// In all its battles.
    cycles: u32,
    game: Game,
}

struct Game {
    scenario: Arc<Scenario>,
    secret: SeatSecret,
    lines: Sides<Line>,
    spectators: Vec<Line>,
    audit: Audit,
}

/// What is needed of a `Welcome`.
#[derive(Deserialize)]
struct Welcome<'a> {
    server_key: PublicKey,
    #[serde(borrow)]
    scenario: &'a RawValue,
    view: View,
    opening: Opening,
    desk: Desk,
}

impl Table {
    pub async fn open(plan: Arc<Plan>, number: u32) -> Result<Self, Fault> {
        let (fewest, most) = plan.warm_up;
        let mut table = Self { game: Game::begin(&plan).await?, plan, number, cycles: 0 };
        for _ in 0..fewest + number % (most - fewest + 1) {
            table.play(&mut Tally::default()).await?;
        }
        Ok(table)
    }

    pub fn secret(&self) -> SeatSecret {
        self.game.secret
    }

    /// Keeps the sockets alive meanwhile.
    pub async fn idle(&mut self, until: impl Future) -> Result<(), Fault> {
        let Game { lines: Sides { blue, red }, spectators, .. } = &mut self.game;
        let lines = try_join_all([blue, red].into_iter().chain(spectators).map(Line::idle));
        // It is always awaited, since others may be waiting with it.
        let mut until = std::pin::pin!(until);
        tokio::select! {
            biased;
            _ = &mut until => Ok(()),
            Err(trouble) = lines => {
                until.await;
                Err(trouble.into())
            }
        }
    }

    /// One cycle, of a new battle if the last is over.
    pub async fn play(&mut self, tally: &mut Tally) -> Result<(), Fault> {
        if self.game.audit.opening.is_none() {
            self.game = Game::begin(&self.plan).await?;
        }
        let game = &mut self.game;
        let orders = Sides::from_fn(|side| {
            self.plan.tactics.orders(&game.scenario, &game.audit.views[side])
        });
        self.cycles += 1;
        if self.plan.preview_every.is_some_and(|it| (self.number + self.cycles).is_multiple_of(it))
        {
            let side = Side::BOTH[self.number as usize % 2];
            game.preview(side, &orders[side], tally).await?;
        }
        game.resolve(orders, tally).await
    }
}

impl Game {
    async fn begin(plan: &Plan) -> Result<Self, Fault> {
        let (first, last) = (&plan.servers[0], &plan.servers[plan.servers.len() - 1]);
        let (mut caller, scenario) = (Caller::dial(first).await?, plan.scenario.clone());
        let create = CreateBattle { scenario, side: Some(Side::Blue), terms: None, name: None };
        let Created { battle, secret, invitation, .. } =
            caller.post("battles", None, &create).await?;
        let (blue, blues) = sit(first, secret).await?;
        let join = Join { invitation, secret: SeatSecret(random()), name: None };
        caller.post::<Joined>("join", None, &join).await?;
        let (red, reds) = sit(last, join.secret).await?;

        let (blues, reds): (Welcome, Welcome) = (read(&blues)?, read(&reds)?);
        let is_alike = (blues.server_key, blues.opening) == (reds.server_key, reds.opening);
        require(is_alike, "the sides were welcomed to different battles")?;
        let scenario = shared(blues.scenario.get())?;
        let views = Sides { blue: blues.view, red: reds.view };
        let revisions = Sides { blue: blues.desk.revision, red: reds.desk.revision };
        let audit = Audit::new(battle, blues.server_key, blues.opening, views, revisions)?;

        let mut spectators = Vec::new();
        if plan.spectators > 0 {
            let Admission { ticket } = caller.post("tickets", Some(secret), &()).await?;
            for _ in 0..plan.spectators {
                let watch = ClientMessage::Watch { ticket, have: blues.opening.number };
                let mut line = Line::open(first, &watch).await?;
                line.hear(&["watching"]).await?;
                spectators.push(line);
            }
        }
        let mut game = Self { scenario, secret, lines: Sides { blue, red }, spectators, audit };
        game.resolve(Sides::default(), &mut Tally::default()).await?;
        Ok(game)
    }

    fn opening(&self) -> Result<u32, Fault> {
        self.audit.opening.map(|it| it.number).ok_or(Fault::Wrong("the battle ended at once"))
    }

    async fn preview(
        &mut self,
        side: Side,
        orders: &[Order],
        tally: &mut Tally,
    ) -> Result<(), Fault> {
        #[derive(Deserialize)]
        struct Answer {
            opening: u32,
            preview: Preview,
        }
        let (opening, line) = (self.opening()?, &mut self.lines[side]);
        let question = ClientMessage::Preview { id: "p".into(), opening, orders: orders.into() };
        let asked = Instant::now();
        line.say(&question).await?;
        let (_, text) = line.hear(&["preview"]).await?;
        tally.previews.0.push(asked.elapsed());
        line.bytes -= text.len() as u64;

        let Answer { opening: answered, preview } = read(&text)?;
        let is_forecast = |order: &Order| preview.forecasts.iter().any(|it| it.unit == order.unit);
        let is_whole = preview.objections.is_empty() && orders.iter().all(is_forecast);
        require(answered == opening && is_whole, "a preview was not of the orders")
    }

    async fn resolve(&mut self, orders: Sides<Vec<Order>>, tally: &mut Tally) -> Result<(), Fault> {
        let opening = self.opening()?;
        let sent = Sides::from_fn(|side| Sent { orders: &orders[side], nonce: Nonce(random()) });
        let commits = Sides::from_fn(|side| ClientMessage::Command {
            // With the opening, it is unlike any other.
            id: "c".into(),
            opening,
            revision: self.audit.revisions[side],
            command: Command::Commit { orders: orders[side].clone(), nonce: sent[side].nonce },
        });
        let Sides { blue, red } = &mut self.lines;
        blue.say(&commits.blue).await?;
        let committed = Instant::now();
        red.say(&commits.red).await?;
        let (blues, reds) = try_join(result(blue), result(red)).await?;
        tally.bytes += std::mem::take(&mut blue.bytes) + std::mem::take(&mut red.bytes);

        let (link, deeds) = self.audit.take(Sides { blue: &blues.0, red: &reds.0 }, &sent)?;
        for spectator in &mut self.spectators {
            let (_, step) = spectator.hear(&["step"]).await?;
            self.audit.watched(&step, link)?;
        }
        tally.cycles.0.push(blues.1.max(reds.1) - committed);
        tally.deeds.add(deeds);
        tally.battles_ended += u64::from(self.audit.opening.is_none());
        Ok(())
    }
}

/// As a browser does, it asks for every report.
async fn sit(server: &Address, secret: SeatSecret) -> Result<(Line, Utf8Bytes), Trouble> {
    let mut line = Line::open(server, &ClientMessage::Hello { secret, have: 0 }).await?;
    let (_, welcome) = line.hear(&["welcome"]).await?;
    Ok((line, welcome))
}

/// The result and when it came, once the commit has been acknowledged too.
async fn result(line: &mut Line) -> Result<(Utf8Bytes, Instant), Trouble> {
    let (place, text) = line.hear(&["result", "accepted"]).await?;
    if place == 1 {
        return Ok((line.hear(&["result"]).await?.1, Instant::now()));
    }
    let came = Instant::now();
    line.hear(&["accepted"]).await?;
    Ok((text, came))
}

/// Every battle of a test has the same scenario, so it is read once.
fn shared(json: &str) -> Result<Arc<Scenario>, Trouble> {
    static READ: LazyLock<Mutex<HashMap<Hash, Arc<Scenario>>>> = LazyLock::new(Mutex::default);
    let hash = Hash::of(&[json.as_bytes()]);
    let mut known = READ.lock().unwrap_or_else(PoisonError::into_inner);
    let scenario = known.get(&hash).cloned().map_or_else(|| read(json), Ok)?;
    Ok(known.entry(hash).or_insert(scenario).clone())
}
