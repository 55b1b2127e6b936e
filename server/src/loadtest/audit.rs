//! Holds each result to all that its players can check, as docs/record.md lays it out. Having both
//! seats, the test also knows what each side must not have been told.

use memchr::memmem;
use serde::Deserialize;
use tinfield_protocol::rules::{Order, Side, Sides, Unit, UnitId, View};
use tinfield_protocol::{
    BattleId, Closing, Commit, Desk, Hash, Nonce, Opening, PublicKey, Report, Share, Statement,
    to_json,
};

use super::{Deeds, Fault};
use crate::remote::read;

#[derive(Clone)]
pub struct Audit {
    battle: BattleId,
    key: PublicKey,
    /// None once the battle is over.
    pub opening: Option<Opening>,
    /// Those that have been closed while the players were there.
    closed: Vec<Opening>,
    pub views: Sides<View>,
    pub revisions: Sides<u32>,
}

pub struct Sent<'a> {
    pub orders: &'a [Order],
    pub nonce: Nonce,
}

/// A `result`.
#[derive(Deserialize)]
struct Told<'a> {
    #[serde(borrow)]
    report: Report<Entry<'a>>,
    opening: Option<Opening>,
    desk: Desk,
}

/// As much of an entry as says what happened, and to whom.
#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow)]
    event: Event<'a>,
}

#[derive(Deserialize)]
struct Event<'a> {
    event: &'a str,
    unit: Option<UnitId>,
    roll: Option<Roll>,
}

#[derive(Deserialize)]
struct Roll {
    #[serde(default)]
    sealed: bool,
    test: Test,
}

#[derive(Deserialize)]
struct Test {
    unit: UnitId,
}

pub fn require(is_so: bool, otherwise: &'static str) -> Result<(), Fault> {
    is_so.then_some(()).ok_or(Fault::Wrong(otherwise))
}

impl Audit {
    pub fn new(
        battle: BattleId,
        key: PublicKey,
        opening: Opening,
        views: Sides<View>,
        revisions: Sides<u32>,
    ) -> Result<Self, Fault> {
        let both = Sides::from_fn(|side| &views[side]);
        Side::BOTH.into_iter().try_for_each(|side| discreet(both[side], both))?;
        Ok(Self { battle, key, opening: Some(opening), closed: Vec::new(), views, revisions })
    }

    /// Checks both sides' results of one cycle, and gives its link and what was done in it.
    pub fn take(&mut self, texts: Sides<&str>, sent: &Sides<Sent>) -> Result<(Hash, Deeds), Fault> {
        let told: Sides<Told> = Sides { blue: read(texts.blue)?, red: read(texts.red)? };
        let views = Sides::from_fn(|side| &told[side].report.view);
        let opening = self.opening.ok_or(Fault::Wrong("it came after the end"))?;
        self.closed.push(opening);
        self.agree(opening, &told)?;
        let mut deeds = Deeds::default();
        for side in Side::BOTH {
            self.follows(opening, side, &told[side])?;
            self.pledged(opening, &told[side], sent)?;
            self.receipted(opening, side, (&told[side], texts[side]), &sent[side])?;
            discreet(views[side], views)?;
            deeds.add(self.entries(side, &told[side].report)?);
        }
        self.revisions = Sides::from_fn(|side| told[side].desk.revision);
        let Sides { blue, red } = told;
        self.opening = blue.opening;
        self.views = Sides { blue: blue.report.view, red: red.report.view };
        Ok((blue.report.link, deeds))
    }

    /// A spectator's step, once the players' results have been taken.
    pub fn watched(&self, text: &str, link: Hash) -> Result<(), Fault> {
        #[derive(Deserialize)]
        struct Watched {
            step: Step,
        }
        #[derive(Deserialize)]
        struct Step {
            link: Hash,
            view: View,
        }
        let Watched { step } = read(text)?;
        require(step.link == link, "a spectator was given another link")?;
        discreet(&step.view, Sides::from_fn(|side| &self.views[side]))
    }

    fn agree(&self, opening: Opening, Sides { blue, red }: &Sides<Told>) -> Result<(), Fault> {
        let common = |it: &Told| (it.report.link, it.report.signature, it.opening);
        require(common(blue) == common(red), "the sides were given different links")?;
        let (battle, link) = (self.battle, blue.report.link);
        let closes = Statement::Step { battle, opening: opening.number, link };
        require(self.key.signed(closes, blue.report.signature), "its link is not signed")
    }

    fn follows(&self, opening: Opening, side: Side, told: &Told) -> Result<(), Fault> {
        let (report, view, cycle) = (&told.report, &told.report.view, self.views[side].cycle);
        let closes = (report.opening, report.closing, report.cycle, view.viewer.side())
            == (opening, Closing::Resolution, cycle, Some(side));
        let goes_on = match told.opening {
            Some(next) => {
                (next.number, view.cycle, view.outcome) == (opening.number + 1, cycle + 1, None)
            }
            None => view.outcome.is_some(),
        };
        require(closes && goes_on, "it is out of sequence")
    }

    fn pledged(&self, opening: Opening, told: &Told, sent: &Sides<Sent>) -> Result<(), Fault> {
        let Report { open_share, nonces, ref sealed_shares, .. } = told.report;
        let pledge = |number: u32, share: &Share| {
            Hash::of(&[b"tinfield/share", &self.battle.0, &number.to_be_bytes(), &share.0])
        };
        let is_pledged = pledge(opening.number, &open_share) == opening.open_hash;
        require(is_pledged, "its share is not the one that was pledged")?;
        require(nonces == Sides::from_fn(|side| sent[side].nonce), "its nonces were not sent")?;
        if told.opening.is_some() {
            return require(sealed_shares.is_empty(), "a sealed share came before the end");
        }
        let is_revealed = |it: &Opening| {
            let share = sealed_shares.get(it.number as usize);
            share.is_some_and(|share| pledge(it.number, share) == it.sealed_hash)
        };
        require(self.closed.iter().all(is_revealed), "a sealed share is not the one pledged")
    }

    fn receipted(
        &self,
        opening: Opening,
        side: Side,
        (told, text): (&Told, &str),
        sent: &Sent,
    ) -> Result<(), Fault> {
        let Told { report, desk, .. } = told;
        let played = report.played.as_ref().filter(|it| it.orders == sent.orders && !it.late);
        let played = played.ok_or(Fault::Wrong("the orders played were not those sent"))?;
        require(report.allies.is_empty() && desk.orders.is_empty(), "it holds other orders")?;
        let Commit { seat, receipt, .. } = played.commit;
        let orders = Statement::Orders {
            battle: self.battle,
            opening: opening.number,
            side,
            seat,
            revision: self.revisions[side] + 1,
            nonce: sent.nonce,
            digest: Hash::of_json(&sent.orders),
        };
        require(self.key.signed(orders, receipt.signature), "the orders' receipt does not hold")?;
        let digest = shown(text, report).unwrap_or_default();
        let result = Statement::Result { link: report.link, side, digest };
        require(self.key.signed(result, report.receipt.signature), "its receipt does not hold")
    }

    /// Counts a side's own deeds. It may be told of no enemy that it has not seen.
    fn entries(&self, side: Side, report: &Report<Entry>) -> Result<Deeds, Fault> {
        let (mut deeds, enemy) = (Deeds::default(), &self.views[side.enemy()]);
        let mut unseen: Vec<_> = enemy.own.iter().filter(|it| !it.shown).map(|it| it.id).collect();
        let events = report.entries.iter().map(|it| &it.event);
        for event in events.clone().filter(|it| matches!(it.event, "sighted" | "arrived")) {
            unseen.retain(|&unit| Some(unit) != event.unit);
        }
        for &Event { event, unit, ref roll } in events {
            let Some(unit) = unit.or(roll.as_ref().map(|roll| roll.test.unit)) else { continue };
            if report.view.own.iter().any(|own| own.id == unit) {
                deeds.moves += u64::from(event == "moved");
                deeds.shots += u64::from(matches!(event, "fired" | "volley"));
                deeds.charges += u64::from(matches!(event, "charged" | "onset"));
            } else {
                let is_secret =
                    unseen.contains(&unit) || roll.as_ref().is_some_and(|roll| roll.sealed);
                require(!is_secret, "it tells of an enemy that has not been seen")?;
            }
        }
        Ok(deeds)
    }
}

/// The digest of a report's view and entries as they were sent. Finding them by the names around
/// them spares a second reading, and no receipt would hold for bytes that were found wrongly.
fn shown<'a>(text: &'a str, report: &Report<Entry>) -> Option<Hash> {
    let around = |text: &'a str, name: &str| {
        let place = memmem::find(text.as_bytes(), name.as_bytes())?;
        Some((&text[..place], &text[place + name.len()..]))
    };
    let (_, rest) = around(text, r#","entries":"#)?;
    let (entries, rest) = around(rest, r#","view":"#)?;
    let (view, _) = around(rest, r#","open_share":"#)?;
    let notices = match &report.notices[..] {
        [] => String::new(),
        notices => format!(",{}", to_json(&notices)),
    };
    Some(Hash::of(&["[", view, ",", entries, &notices, "]"].map(str::as_bytes)))
}

/// Until the end, a view holds no unit of another's but those that their owner knows to be seen.
fn discreet(view: &View, sides: Sides<&View>) -> Result<(), Fault> {
    let is_own = |side| view.viewer.side() == Some(side);
    let is_seen = |side: Side, id| sides[side].own.iter().any(|it: &Unit| it.id == id && it.shown);
    let may_know = view.own.iter().all(|unit| is_own(unit.side))
        && view.units.iter().all(|unit| is_own(unit.side) || is_seen(unit.side, unit.id));
    require(may_know || view.outcome.is_some(), "a view holds a hidden unit")
}

#[cfg(test)]
mod tests;
