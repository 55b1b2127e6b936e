//! Holds a record to a player's receipts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Receipts, ResultReceipt};
use crate::record::{Header, Page, Reader};
use crate::rules::{ENGINE_REVISION, Side, project};
use crate::{BattleId, Closing, Commit, Hash, Nonce, shown};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ReceiptsCheck {
    pub verdict: Agreement,
    pub side: Side,
    pub battle: BattleId,
    /// Of the key that the receipts name.
    pub fingerprint: String,
    /// One for each receipt, in the order of the battle. None if they are of another battle.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Agree,
    /// The holder of the key signed both this record and receipts that it does not bear out.
    Contradict,
    /// One key signed the receipts and another the record, so one of them is not the server's.
    OtherKey,
    OtherBattle,
    /// A receipt was changed or made up, and the others contradict nothing.
    Forged,
    /// The record plays orders in the place of the last that the player has a receipt for.
    Replaced,
    /// The record is cut off or damaged before some of the receipts.
    Incomplete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Finding {
    pub opening: u32,
    /// The entry of the step that closes the opening; past the last that can be read, the next.
    pub entry: u32,
    pub kind: ReceiptKind,
    pub bearing: Bearing,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum ReceiptKind {
    Orders,
    Result,
}

/// How a record bears on one receipt.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error,
)]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    #[error("the record bears it out")]
    BorneOut,
    #[error("the orders were replaced by later ones, or the opening was closed without them")]
    NotPlayed,
    #[error(
        "the record plays later orders, for which there is no receipt here. Either they came from \
         another browser or an ally, or time ran out on a draft, or the server made them up"
    )]
    Replaced,
    #[error("the record has other orders, or another nonce, than the server signed for")]
    OtherOrders,
    #[error("the record has another link than the server signed for, so it was rewritten")]
    OtherLink,
    #[error("the server showed this side something other than the record holds")]
    OtherView,
    #[error("the record ends the battle before this opening")]
    AfterTheEnd,
    #[error("the record is cut off or damaged before this opening")]
    Unreached,
    #[error("the server did not sign this receipt, so it shows nothing")]
    Forged,
}

impl Bearing {
    pub fn contradicts(self) -> bool {
        matches!(self, Self::OtherOrders | Self::OtherLink | Self::OtherView | Self::AfterTheEnd)
    }

    /// Whether a reviewer need not look at it.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::BorneOut | Self::NotPlayed)
    }
}

/// What a record says of one opening, as far as one side's receipts can speak of it.
struct Told {
    entry: u32,
    link: Hash,
    /// Whether it played any orders at all.
    resolved: bool,
    /// The revision, the nonce and the digest of the orders played, by seat.
    played: BTreeMap<u8, (u32, Nonce, Hash)>,
    /// The digest of what the side was shown. Another engine may have shown it otherwise.
    shown: Option<Hash>,
}

impl Told {
    fn of(header: &Header, page: &Page, side: Side) -> Self {
        let played = page.step.act.plays(side).iter();
        let show = || {
            let (view, entries) =
                project(&header.scenario, &page.state, &page.step.events, side.into());
            shown(&view, &entries, &page.notices(side.into()))
        };
        Self {
            entry: page.entry,
            link: page.link,
            resolved: page.step.act.closing() == Closing::Resolution,
            played: played
                .map(|play| (play.seat, (play.revision, play.nonce, Hash::of_json(&play.orders))))
                .collect(),
            shown: (header.engine == ENGINE_REVISION).then(show),
        }
    }

    fn bears_on_orders(&self, commit: Commit, latest_held: u32) -> Bearing {
        match self.played.get(&commit.seat).copied() {
            // Its units may have been dealt to another seat since.
            None if self.resolved => Bearing::Replaced,
            None => Bearing::NotPlayed,
            Some(play) if play == (commit.revision, commit.nonce, commit.receipt.digest) => {
                Bearing::BorneOut
            }
            Some((revision, ..)) if revision <= commit.revision => Bearing::OtherOrders,
            // A player who changes his orders sends a fresh nonce, if he sends any.
            Some((_, nonce, _)) if nonce == commit.nonce && nonce != Nonce::default() => {
                Bearing::Replaced
            }
            Some(_) if commit.revision < latest_held => Bearing::NotPlayed,
            Some(_) => Bearing::Replaced,
        }
    }

    fn bears_on_result(&self, result: &ResultReceipt) -> Bearing {
        if result.link != self.link {
            Bearing::OtherLink
        } else if self.shown.is_some_and(|shown| shown != result.receipt.digest) {
            Bearing::OtherView
        } else {
            Bearing::BorneOut
        }
    }
}

impl Receipts {
    /// Only entries that are linked and signed count, so a player cannot frame a server by editing
    /// its record.
    pub fn check<'a>(&self, lines: impl Iterator<Item = &'a str> + 'a) -> ReceiptsCheck {
        let (mut told, mut past_them) = (Vec::new(), Bearing::Unreached);
        let mut record_key = self.key;
        if let Ok(reader) = Reader::new(lines) {
            let header = reader.header.clone();
            if header.battle != self.battle {
                return self.judged(Agreement::OtherBattle, Vec::new());
            }
            record_key = header.key;
            for page in reader.map_while(Result::ok) {
                told.push(Told::of(&header, &page, self.receipts_of));
                past_them = page.state.outcome.map_or(past_them, |_| Bearing::AfterTheEnd);
            }
        }
        let findings = self.findings(&told, past_them);
        let any = |is: fn(Bearing) -> bool| findings.iter().any(|finding| is(finding.bearing));
        let verdict = if record_key != self.key && any(|it| it != Bearing::Forged) {
            Agreement::OtherKey
        } else if any(Bearing::contradicts) {
            Agreement::Contradict
        } else if any(|it| it == Bearing::Forged) {
            Agreement::Forged
        } else if any(|it| it == Bearing::Replaced) {
            Agreement::Replaced
        } else if any(|it| it == Bearing::Unreached) {
            Agreement::Incomplete
        } else {
            Agreement::Agree
        };
        self.judged(verdict, findings)
    }

    fn findings(&self, told: &[Told], past_them: Bearing) -> Vec<Finding> {
        let finding = |kind, opening: u32, is_signed: bool, bear: &dyn Fn(&Told) -> Bearing| {
            let bearing = match told.get(opening as usize) {
                _ if !is_signed => Bearing::Forged,
                Some(told) => bear(told),
                None => past_them,
            };
            let beyond = || told.last().map_or(0, |last| last.entry + 1);
            let entry = told.get(opening as usize).map_or_else(beyond, |told| told.entry);
            Finding { opening, entry, kind, bearing }
        };
        let mut latest = BTreeMap::new();
        for orders in &self.orders {
            let revision = latest.entry((orders.opening, orders.commit.seat)).or_insert(0);
            *revision = orders.commit.revision.max(*revision);
        }
        let orders = self.orders.iter().map(|it| {
            let latest = latest[&(it.opening, it.commit.seat)];
            let bear = |told: &Told| told.bears_on_orders(it.commit, latest);
            finding(ReceiptKind::Orders, it.opening, self.signs_orders(it), &bear)
        });
        let results = self.results.iter().map(|it| {
            let bear = |told: &Told| told.bears_on_result(it);
            finding(ReceiptKind::Result, it.opening, self.signs_result(it), &bear)
        });
        let mut findings: Vec<_> = orders.chain(results).collect();
        findings.sort_by_key(|finding| (finding.opening, finding.kind));
        findings
    }

    fn judged(&self, verdict: Agreement, findings: Vec<Finding>) -> ReceiptsCheck {
        let (side, battle, fingerprint) = (self.receipts_of, self.battle, self.key.fingerprint());
        ReceiptsCheck { verdict, side, battle, fingerprint, findings }
    }
}
