//! A campaign played by bots, with no server.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use tinfield_protocol::campaign::{Fought, Header, Log};
use tinfield_protocol::record::{Reader, Scribe};
use tinfield_protocol::rules::campaign::*;
use tinfield_protocol::rules::{Bot, Sides};
use tinfield_protocol::{Entropy, Hash, Millis, Nonce, Signer};

use super::Simulation;

/// Its shares, nonces and signing key all come from the seed, and its times are zero.
pub struct Season {
    pub header: Header,
    pub log: Log,
    pub lines: Vec<String>,
    pub events: Vec<Witnessed>,
    /// Who commands both sides on the table.
    bot: Bot,
    signer: Signer,
    entropy: Entropy,
}

impl Season {
    pub fn begin(campaign: Campaign, bot: Bot, seed: u64) -> Self {
        let mut entropy = Entropy::new(Hash::of(&[b"tinfield/season", &seed.to_be_bytes()]).0);
        let signer = Signer::new(entropy.bytes());
        let (header, log, written) =
            Log::begin(Arc::new(campaign), &mut scribe(&signer, &mut entropy));
        Self { header, log, lines: written.lines, events: written.events, bot, signer, entropy }
    }

    pub fn is_over(&self) -> bool {
        self.log.state.ending.is_some()
    }

    pub fn view(&self, viewer: Viewer) -> View {
        project(&self.header.campaign, &self.log.state, &[], viewer).0
    }

    pub fn write(&mut self, deed: Deed, nonces: &BTreeMap<Seat, Nonce>) -> Result<(), Refusal> {
        let scribe = &mut scribe(&self.signer, &mut self.entropy);
        let written = self.log.write(&self.header, deed, nonces, scribe)?;
        self.lines.extend(written.lines);
        self.events.extend(written.events);
        Ok(())
    }

    /// A turn in which each seat that `plays` gives a bot's orders, and then all its battles. Returns
    /// their records.
    pub fn turn(&mut self, plays: impl Fn(Seat) -> bool) -> Vec<(BattleNumber, Vec<String>)> {
        let (campaign, mut nonces) = (self.header.campaign.clone(), BTreeMap::new());
        let play = |seat: Seat| {
            nonces.insert(seat, Nonce(self.entropy.bytes()));
            let whim = u64::from_be_bytes(self.entropy.bytes());
            bot::play(&campaign, &self.view(Viewer::Faction(seat.faction)), seat, whim)
        };
        let plays = campaign.seats().filter(|&seat| plays(seat)).map(play).collect();
        let deed = Deed { act: Act::Resolve { plays, at_deadline: false }, warrant: None };
        self.write(deed, &nonces).expect("a bot's orders are legal");

        let (view, seed) =
            (self.view(Viewer::Coordinator), u64::from_be_bytes(self.entropy.bytes()));
        let bots = Sides::from_fn(|_| self.bot);
        let fight = |battle: &BattleView| {
            let sheet = Sheet::of(&campaign, battle).expect("the coordinator is shown the armies");
            let simulation = Simulation { scenario: Arc::new(sheet.scenario), bots, seed };
            let lines = simulation.record(battle.number.0).lines;
            let reader =
                Reader::trusting(lines.iter().map(String::as_str)).expect("it has a header");
            let fought =
                Fought::read(reader, &simulation.scenario).expect("it was fought to its end");
            (battle.number, fought, lines)
        };
        let fought: Vec<_> =
            view.battles.par_iter().filter(|battle| battle.open).map(fight).collect();
        let settle = |(battle, Fought { report, link }, lines)| {
            let act =
                Act::Settle { battle, report, source: Source::Record { link: link.to_string() } };
            self.write(Deed { act, warrant: None }, &BTreeMap::new())
                .expect("it is this battle's result");
            (battle, lines)
        };
        fought.into_iter().map(settle).collect()
    }
}

fn scribe<'a>(signer: &'a Signer, entropy: &mut Entropy) -> Scribe<'a> {
    Scribe { signer, entropy: Entropy::new(entropy.bytes()), now: Millis(0) }
}
