//! Plays a campaign onto its log. A server and the simulator both write through this.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::record::{Chain, FORMAT, Scribe};
use crate::rules::campaign::{
    Act, Campaign, Deed, Note, REVISION, Refusal, Seat, State, Witnessed, decide,
};
use crate::rules::{KeyedDice, Sides};
use crate::{BattleId, Hash, Millis, Nonce, Pledge, PublicKey, Salt, Shares};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Campaign(Header),
    /// Of the turn that has its number.
    Opening(Pledge),
    CampaignStep(Step),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    /// The revision of the campaign rules that played it.
    pub engine: u32,
    /// It stands for the battle's id wherever the dice want one.
    pub id: BattleId,
    pub key: PublicKey,
    pub campaign: Arc<Campaign>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub at: Millis,
    pub deed: Deed,
    /// Only a turn has dice.
    pub cast: Option<Cast>,
    pub events: Vec<Witnessed>,
    /// The hash of the state that it led to.
    pub state: Hash,
}

/// What a turn's dice are made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub shares: Shares,
    /// One for every seat, in the order of the factions and their players.
    pub nonces: Vec<Nonce>,
}

impl Cast {
    pub fn dice(&self, id: BattleId, turn: u32) -> KeyedDice {
        self.shares.dice(
            id,
            turn,
            Sides { blue: Nonce::of_side(&self.nonces), red: Nonce::default() },
        )
    }
}

/// The head of a log: with the header, all that is needed to write its next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub state: State,
    pub chain: Chain,
    shares: Shares,
}

/// What has been added to a log.
#[derive(Debug, Default)]
pub struct Written {
    pub lines: Vec<String>,
    pub events: Vec<Witnessed>,
}

/// No share is used twice, and those in a backup may have been used since it was made.
pub(super) fn opens_anew(act: &Act) -> bool {
    matches!(act, Act::Resolve { .. } | Act::Note(Note::Restored))
}

impl Log {
    /// Writes the header and opens the first turn.
    pub fn begin(campaign: Arc<Campaign>, scribe: &mut Scribe) -> (Header, Self, Written) {
        let (id, key) = (BattleId(scribe.entropy.bytes()), scribe.signer.key());
        let (state, shares) = (State::begin(&campaign), Shares::draw(&mut scribe.entropy));
        let header = Header { format: FORMAT, engine: REVISION, id, key, campaign };
        let mut log = Self { state, chain: Chain::default(), shares };
        let bodies = [Body::Campaign(header.clone()), Body::Opening(log.pledge(&header))];
        let lines = bodies.iter().map(|body| log.append(body, scribe)).collect();
        (header, log, Written { lines, events: Vec::new() })
    }

    /// What binds the server to the dice of the next turn.
    pub fn pledge(&self, header: &Header) -> Pledge {
        self.shares.pledge(header.id, u32::from(self.state.turn) + 1)
    }

    /// The seed of a bot's orders for the next turn, which nobody can work out before then.
    pub fn whim(&self, Seat { faction, player }: Seat) -> u64 {
        let seat = [&faction.0.to_be_bytes()[..], &[player]].concat();
        let Hash(hash) = Hash::of(&[b"tinfield/whim", &self.shares.sealed.0, &seat]);
        u64::from_be_bytes(std::array::from_fn(|byte| hash[byte]))
    }

    /// Decides a deed and writes it down. A refusal changes nothing. Only a turn reads the nonces,
    /// and one that is absent is zeros.
    pub fn write(
        &mut self,
        header: &Header,
        mut deed: Deed,
        nonces: &BTreeMap<Seat, Nonce>,
        scribe: &mut Scribe,
    ) -> Result<Written, Refusal> {
        let mut cast = None;
        if let Act::Resolve { plays, .. } = &mut deed.act {
            // Not even the log shows who was first.
            plays.sort_by_key(|play| play.seat);
            let nonce = |seat| nonces.get(&seat).copied().unwrap_or_default();
            cast = Some(Cast {
                shares: self.shares,
                nonces: header.campaign.seats().map(nonce).collect(),
            });
        }
        let dice = cast.as_ref().map(|cast| cast.dice(header.id, u32::from(self.state.turn) + 1));
        let (state, events) =
            decide(&header.campaign, &self.state, &deed, &dice.unwrap_or_default())?;
        let opens_anew = opens_anew(&deed.act);
        let step = Step {
            at: scribe.now,
            deed,
            cast,
            events: events.clone(),
            state: Hash::of_json(&state),
        };
        self.state = state;
        let mut lines = vec![self.append(&Body::CampaignStep(step), scribe)];
        if opens_anew {
            self.shares = Shares::draw(&mut scribe.entropy);
            lines.push(self.append(&Body::Opening(self.pledge(header)), scribe));
        }
        Ok(Written { lines, events })
    }

    fn append(&mut self, body: &Body, scribe: &mut Scribe) -> String {
        self.chain.append(body, Salt(scribe.entropy.bytes()), scribe.signer)
    }
}
