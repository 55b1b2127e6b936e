//! What came of checking a record, in five checks that pass or fail apart.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Unsound;
use crate::rules::{Outcome, Side};
use crate::{BattleId, Hash, PublicKey};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Verification {
    pub verdict: Soundness,
    /// The first entry that fails, or else the first that is missing.
    pub first: Option<Fault>,
    pub checks: Checks,
    /// These three are the header's word, and null if it cannot be read.
    pub battle: Option<BattleId>,
    pub key: Option<PublicKey>,
    pub fingerprint: Option<String>,
    /// How many entries follow one another in the chain, and the link of the last.
    pub entries: u32,
    pub last_link: Hash,
    /// How the record says that the battle ended, and after how many cycles.
    pub outcome: Option<Outcome>,
    pub cycles: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Soundness {
    /// It is whole, and no check failed. A record of another engine is sound unfought.
    Sound,
    /// No check failed, but it stops before the battle's end.
    Incomplete,
    Unsound,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Checks {
    /// Each entry can be read, is in its place and matches its link. Counts entries.
    pub chain: Check,
    /// Each link is signed with the header's key. Counts entries.
    pub signatures: Check,
    /// The shares revealed are those that were pledged. Counts openings.
    pub commitments: Check,
    /// Each face is that of its key and address. Counts dice.
    pub dice: Check,
    /// The rules make the same of the same orders. Counts steps.
    pub resolution: Check,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Check {
    /// For all that the file holds.
    Passed {
        count: u32,
    },
    Failed {
        fault: Fault,
    },
    NotChecked {
        why: Unchecked,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Unchecked {
    /// It held up to this entry, from which the record cannot be followed.
    Stopped { entry: u32 },
    /// Another revision of the rules fought the battle.
    OtherEngine { engine: u32, ours: u32 },
    /// The file is one side's view of a battle that was still going on.
    SideView { side: Side },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Fault {
    #[serde(flatten)]
    pub unsound: Unsound,
    /// The same in English.
    pub reason: String,
}

impl From<Unsound> for Fault {
    fn from(unsound: Unsound) -> Self {
        Self { reason: unsound.to_string(), unsound }
    }
}

impl Checks {
    /// Each with its name, in the order in which an entry meets them.
    pub fn named(&self) -> [(&'static str, &Check); 5] {
        [
            ("chain", &self.chain),
            ("signatures", &self.signatures),
            ("commitments", &self.commitments),
            ("dice", &self.dice),
            ("resolution", &self.resolution),
        ]
    }

    pub(crate) fn all(check: Check) -> Self {
        let [chain, signatures, commitments, dice, resolution] = [(); 5].map(|()| check.clone());
        Self { chain, signatures, commitments, dice, resolution }
    }

    pub(super) fn first_fault(&self) -> Option<&Fault> {
        let faults = self.named().into_iter().filter_map(|(_, check)| check.fault());
        faults.min_by_key(|fault| fault.unsound.entry)
    }
}

impl Check {
    pub(crate) const BEGUN: Self = Self::Passed { count: 0 };

    pub fn fault(&self) -> Option<&Fault> {
        if let Self::Failed { fault } = self { Some(fault) } else { None }
    }

    /// Goes on with a check that has held so far. `test` says how many more things it passed.
    pub(crate) fn go_on(&mut self, test: impl FnOnce() -> Result<u32, Unsound>) {
        if let Self::Passed { count } = *self {
            *self = match test() {
                Ok(more) => Self::Passed { count: count + more },
                Err(unsound) => Self::Failed { fault: unsound.into() },
            };
        }
    }

    /// A failure that has been found stands.
    pub(super) fn stop(&mut self, entry: u32) {
        if let Self::Passed { .. } = self {
            *self = Self::NotChecked { why: Unchecked::Stopped { entry } };
        }
    }
}
