//! Campaigns, played through their log.

mod armies;
mod files;
mod forgeries;
mod map;
mod random;
mod records;

use std::collections::BTreeMap;
use std::sync::Arc;

use tinfield_protocol::campaign::{Header, Log};
use tinfield_protocol::record::Scribe;
use tinfield_protocol::rules::campaign::*;
use tinfield_protocol::rules::{Side, UnitId};
use tinfield_protocol::{Entropy, Millis, Signer};

/// West, north and south lead to the cross; a lane goes round from the west to the south, and the
/// moor lies behind the north.
const MAP: &str = r#"
name = "test"
title = "A test"
turns = 6
table = { width = 120, depth = 80 }
cycles = 4
terms = { promotion = 2, escape = 1 }
places = [
  { id = "west", at = [0, 1], points = 1, replacements = 1, held = "a" },
  { id = "cross", at = [1, 1], points = 5 },
  { id = "north", at = [1, 2], points = 1, held = "b" },
  { id = "south", at = [1, 0] },
  { id = "moor", at = [1, 3] },
  { id = "lane", at = [0, 0] },
]
roads = [
  { from = "west", to = "cross" },
  { from = "cross", to = "north" },
  { from = "cross", to = "south" },
  { from = "north", to = "moor" },
  { from = "west", to = "lane" },
  { from = "lane", to = "south" },
]
"#;

const FACTIONS: [&str; 3] = [
    r#"{ id = "a", home = "west", players = 2 }"#,
    r#"{ id = "b", home = "north" }"#,
    r#"{ id = "c", home = "south" }"#,
];

const UNITS: &str = r#"
rulebook = "napoleonic"
units = [
  { id = "a-chief", faction = "a", type = "general", rank = "chief" },
  { id = "a-general", faction = "a", type = "general", general = "a-chief" },
  { id = "a1", faction = "a", type = "line-infantry", general = "a-general", baptism = "none" },
  { id = "a2", faction = "a", type = "line-infantry", player = 2 },
  { id = "a-dummy", faction = "a", type = "dummy" },
  { id = "b1", faction = "b", type = "line-infantry" },
  { id = "b2", faction = "b", type = "light-cavalry", figures = 6 },
  { id = "b-dummy", faction = "b", type = "dummy" },
  { id = "c1", faction = "c", type = "line-infantry" },
]
"#;

fn source(factions: &[&str]) -> String {
    format!("{MAP}factions = [{}]{UNITS}", factions.join(", "))
}

fn read(text: &str) -> Campaign {
    Campaign::from_toml(text).unwrap_or_else(|problems| panic!("{problems:?}"))
}

fn warrant() -> Option<Warrant> {
    Some(Warrant { by: "Ann".into(), reason: "It was agreed".into() })
}

#[derive(Clone)]
struct Game {
    header: Header,
    log: Log,
    lines: Vec<String>,
    events: Vec<Witnessed>,
    seed: u8,
}

impl Game {
    fn new() -> Self {
        Self::of(read(&source(&FACTIONS)), 1)
    }

    fn of(campaign: Campaign, seed: u8) -> Self {
        let mut scribe =
            Scribe { signer: &signer(), entropy: Entropy::new([seed; 32]), now: Millis(0) };
        let (header, log, written) = Log::begin(Arc::new(campaign), &mut scribe);
        Self { header, log, lines: written.lines, events: Vec::new(), seed }
    }

    fn campaign(&self) -> &Campaign {
        &self.header.campaign
    }

    fn write(&mut self, deed: Deed) -> Result<(), Refusal> {
        let mut seed = [self.seed; 32];
        seed[0] = 100 + self.log.state.turn as u8;
        let mut scribe = Scribe { signer: &signer(), entropy: Entropy::new(seed), now: Millis(0) };
        let written = self.log.write(&self.header, deed, &BTreeMap::new(), &mut scribe)?;
        self.lines.extend(written.lines);
        self.events.extend(written.events);
        Ok(())
    }

    fn rule(&mut self, act: Act) -> Result<(), Refusal> {
        self.write(Deed { act, warrant: warrant() })
    }

    /// Orders such as `a1 cross, b1 north!`, in which `!` declines battle.
    fn plays(&self, orders: &str) -> Act {
        let mut plays: Vec<_> =
            self.campaign().seats().map(|seat| Play { seat, orders: Vec::new() }).collect();
        for (unit, to) in orders.split(", ").filter_map(|order| order.split_once(' ')) {
            let order = Order {
                unit: self.id(unit),
                to: self.place(to.trim_end_matches('!')),
                decline: to.ends_with('!'),
            };
            let seat = self.campaign()[order.unit].seat;
            plays.iter_mut().find(|play| play.seat == seat).unwrap().orders.push(order);
        }
        Act::Resolve { plays, at_deadline: false }
    }

    #[track_caller]
    fn turn(&mut self, orders: &str) {
        self.write(Deed { act: self.plays(orders), warrant: None }).unwrap();
    }

    /// A result with these units' killed and wounded.
    fn report(&self, battle: u32, winner: Option<&str>, losses: &[(&str, u16, u16)]) -> Report {
        let muster = self.sheet(battle).scenario.muster;
        let find = |key: &str| muster.iter().position(|unit| unit.key == key).unwrap();
        let line = |&(unit, killed, wounded): &(&str, u16, u16)| {
            Return::new(UnitId(find(unit) as u16), Toll { killed, wounded, captured: 0 })
        };
        Report {
            winner: winner.map(|unit| muster[find(unit)].side),
            units: losses.iter().map(line).collect(),
        }
    }

    #[track_caller]
    fn settle(&mut self, battle: u32, winner: Option<&str>, losses: &[(&str, u16, u16)]) {
        let report = self.report(battle, winner, losses);
        self.rule(Act::Settle { battle: BattleNumber(battle), report, source: Source::Table })
            .unwrap();
    }

    fn overturning(&self, battle: u32, report: Report) -> Act {
        let (battle, previewed) = (BattleNumber(battle), self.log.state.version);
        Act::Overturn { battle, report, source: Source::Adjudication, previewed }
    }

    fn sheet(&self, battle: u32) -> Sheet {
        Sheet::of(self.campaign(), &self.told(Viewer::Coordinator).0.battles[battle as usize])
            .unwrap()
    }

    fn told(&self, viewer: Viewer) -> (View, Vec<Entry>) {
        project(self.campaign(), &self.log.state, &self.events, viewer)
    }

    fn id(&self, key: &str) -> TroopId {
        self.campaign().troop_ids().find(|&it| self.campaign()[it].muster.key == key).unwrap()
    }

    fn place(&self, key: &str) -> PlaceId {
        self.campaign().place_ids().find(|&it| self.campaign()[it].key == key).unwrap()
    }

    fn faction(&self, key: &str) -> FactionId {
        self.campaign().faction_ids().find(|&it| self.campaign()[it].key == key).unwrap()
    }

    fn troop(&self, key: &str) -> &Troop {
        &self.log.state[self.id(key)]
    }

    fn at(&self, key: &str) -> &str {
        self.troop(key).at.map_or("nowhere", |at| &self.campaign()[at].key)
    }

    fn holder(&self, place: &str) -> &str {
        self.log.state.holders[self.place(place).index()]
            .map_or("nobody", |it| &self.campaign()[it].key)
    }

    fn standing(&self, key: &str) -> Standing {
        let standings = self.log.state.standings(self.campaign());
        standings.into_iter().find(|it| it.faction == self.faction(key)).unwrap()
    }

    /// The ids of the units on one side of a battle.
    fn army(&self, battle: u32, side: Side) -> Vec<String> {
        self.sheet(battle)
            .scenario
            .muster
            .into_iter()
            .filter(|it| it.side == side)
            .map(|it| it.key)
            .collect()
    }
}

fn signer() -> Signer {
    Signer::new([7; 32])
}
