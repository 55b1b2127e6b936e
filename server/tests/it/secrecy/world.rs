//! One battle of a pair, played through a real server.

use std::collections::BTreeMap;

use tinfield_protocol::rules::{Bot, Event, Order, Place, Side, Sides};
use tinfield_protocol::*;

use super::plot::{Army, CYCLES, Plot, Stratagem};
use super::pry::Pry;
use super::rig;
use super::transcript::Transcript;
use crate::harness::*;

/// The orders of the two fronts, cycle by cycle. The first battle writes it and the second follows.
pub type Script = Vec<Sides<Vec<Order>>>;

#[derive(Default)]
pub struct Told {
    pub side: Transcript,
    pub spectator: Transcript,
    /// What the server told the hider alone, by the kind of secret.
    pub secrets: BTreeMap<&'static str, Transcript>,
    /// What the other side saw happen.
    pub events: Vec<Event>,
}

pub struct World<'a> {
    server: &'a Server,
    plot: Plot,
    stratagem: Stratagem,
    hider: Player,
    seeker: Player,
    told: Told,
}

impl<'a> World<'a> {
    pub fn new(server: &'a Server, seats: [SeatSecret; 2], plot: Plot, twin: usize) -> Self {
        let [hider, seeker] = [plot.hider(), plot.hider().enemy()]
            .map(|side| Player::sit(server, seats[side as usize]));
        let stratagem = Stratagem::new(&hider.knows.scenario, plot, twin);
        Self { server, plot, stratagem, hider, seeker, told: Told::default() }
    }

    pub fn play(mut self, script: &mut Script) -> Told {
        for cycle in 0..=CYCLES {
            if script.len() == cycle as usize {
                script.push(Sides::from_fn(|side| self.front_orders(side, cycle)));
            }
            self.cycle(cycle, &script[cycle as usize]);
        }
        assert_eq!(self.seeker.knows.view.outcome, None, "the end reveals everything");
        self.pry().everything(&[]);
        self.seeker.socket.heard.iter().for_each(|frame| self.told.side.add(frame));
        let entries = self.seeker.knows.reports.iter().flat_map(|report| &report.entries);
        Told { events: entries.map(|entry| entry.event.clone()).collect(), ..self.told }
    }

    fn front_orders(&self, side: Side, cycle: u32) -> Vec<Order> {
        let Welcome { scenario, view, .. } =
            if side == self.plot.hider() { &self.hider.knows } else { &self.seeker.knows };
        let whim = self.plot.below(u8::MAX, ("bot", side, cycle));
        let bot = [Bot::Rush, Bot::Cadet, Bot::Random][usize::from(whim) % 3];
        let (front, mut orders) =
            (Army::of(scenario, side).front, bot.orders(scenario, view, whim.into()));
        orders.retain(|order| cycle > 0 && front.contains(&order.unit));
        orders
    }

    fn cycle(&mut self, cycle: u32, fronts: &Sides<Vec<Order>>) {
        rig::shares(self.server, &self.seeker.knows, self.plot);
        self.seeker.reconnect(self.server);
        self.hider.reconnect(self.server);
        let (mut spectator, side) = (Socket::open(self.server), self.seeker.knows.side);
        spectator.watch(self.server.ticket(self.seeker.secret).unwrap(), cycle).unwrap();

        for draft in self.stratagem.drafts(cycle) {
            self.hider.preview(&draft).unwrap();
            self.hider.commit(&[draft.clone(), draft.clone()].concat()).unwrap_err();
            self.hider.draft(&draft).unwrap();
        }
        self.pry().at_a_glance();
        let orders = [self.stratagem.orders(cycle), fronts[side.enemy()].clone()].concat();
        // Whoever commits second sets off the result.
        let hider_first = self.plot.below(3, ("first", cycle)) > 0;
        if hider_first {
            self.hider.commit(&orders).unwrap();
        }
        if self.plot.pries_in(cycle) {
            self.pry().everything(&fronts[side]);
        }
        self.seeker.commit(&fronts[side]).unwrap();
        if !hider_first {
            self.hider.commit(&orders).unwrap();
        }
        self.seeker.listen();
        self.note_secrets();

        // A spectator who speaks is sent all that is due to him, and then shown out.
        spectator.send(&ClientMessage::Options { id: "options".into() });
        while spectator.receive_as::<SpectatorMessage>().is_ok() {}
        spectator.heard.iter().for_each(|frame| self.told.spectator.add(frame));
    }

    fn note_secrets(&mut self) {
        let Welcome { view, desk, .. } = self.hider.listen();
        let Army { picket, leader, first, .. } = self.stratagem.army;
        let own = |id| view.own.iter().find(|unit| unit.id == id).unwrap();
        let mut rear: Vec<_> = view.own.iter().filter(|it| it.on_table() && !it.shown).collect();
        rear.sort_by_key(|unit| unit.pose.at);
        let secrets = [
            Some(("a dummy", to_json(&Vec::from_iter(rear.iter().map(|unit| unit.is_real()))))),
            Some(("an order", to_json(&own(picket).actions))),
            Some(("a draft", desk.revision.to_string())),
            leader.map(|_| ("a flank march", to_json(&(own(first).place == Place::Waiting)))),
        ];
        for (kind, secret) in secrets.into_iter().flatten() {
            self.told.secrets.entry(kind).or_default().add(&secret);
        }
    }

    fn pry(&mut self) -> Pry<'_> {
        let Self { server, stratagem, seeker, told, .. } = self;
        Pry { server, seeker, enemy: &stratagem.army, told }
    }
}
