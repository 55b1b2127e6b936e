//! A campaign's result, out of a battle's record.

use std::collections::BTreeMap;

use crate::Hash;
use crate::record::{Act, Flaw, Reader, Unsound};
use crate::rules::Scenario;
use crate::rules::campaign::Report;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fought {
    pub report: Report,
    /// The last link of the record, which the campaign's log names.
    pub link: Hash,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it is the record of another battle than this one")]
    OtherBattle,
    #[error(transparent)]
    Unsound(#[from] Unsound),
}

impl Fought {
    /// Follows a finished battle's record, and runs no rule: verify first one that is not the
    /// server's own.
    pub fn read(mut reader: Reader, scenario: &Scenario) -> Result<Self, Unfit> {
        if *reader.header.scenario != *scenario {
            return Err(Unfit::OtherBattle);
        }
        // What had happened as each opening began, since a rewind makes some of it never have been.
        let (mut events, mut as_opened) = (Vec::new(), BTreeMap::new());
        let mut last = None;
        for page in &mut reader {
            let page = page?;
            as_opened.insert(page.opening.number, events.clone());
            if let Act::Rewind { to, .. } = &page.step.act {
                events = as_opened.get(to).cloned().unwrap_or_default();
            }
            let told = page.step.events.iter().map(|it| &it.entry.event);
            events.extend(told.filter(|event| Report::needs(event)).cloned());
            last = Some((page.state, page.link));
        }
        let end = last.and_then(|(state, link)| Some((state.outcome?, state, link)));
        let (outcome, state, link) = end.ok_or_else(|| reader.blame(Flaw::Incomplete))?;
        Ok(Self { report: Report::of(scenario, &state, &events, outcome.winner), link })
    }
}
