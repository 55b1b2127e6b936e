//! A campaign's result, out of a battle's record.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Hash;
use crate::record::{Act, Flaw, Reader, Unsound};
use crate::rules::campaign::Report;
use crate::rules::{Event, Scenario, Side, State};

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

type Last = (Arc<State>, Hash);

impl Fought {
    /// Follows a finished battle's record, and runs no rule: verify first one that is not the
    /// server's own.
    pub fn read(mut reader: Reader, scenario: &Scenario) -> Result<Self, Unfit> {
        if *reader.header.scenario != *scenario {
            return Err(Unfit::OtherBattle);
        }
        let (events, last) = Self::follow(&mut reader)?;
        let end = last.and_then(|(state, link)| Some((state.outcome?, state, link)));
        let (outcome, state, link) = end.ok_or_else(|| reader.blame(Flaw::Incomplete))?;
        Ok(Self { report: Report::of(scenario, &state, &events, outcome.winner), link })
    }

    /// The losses of a battle as it stands. Nothing, if no cycle of it has been fought.
    pub fn so_far(mut reader: Reader, winner: Option<Side>) -> Result<Option<Report>, Unsound> {
        let (events, last) = Self::follow(&mut reader)?;
        let state = last.map(|(state, _)| state).filter(|state| state.cycle > 1);
        Ok(state.map(|state| Report::of(&reader.header.scenario, &state, &events, winner)))
    }

    /// The events that a report needs, and the last state and link, as far as the record goes.
    fn follow(reader: &mut Reader) -> Result<(Vec<Event>, Option<Last>), Unsound> {
        // What had happened as each opening began, since a rewind makes some of it never have been.
        let (mut events, mut as_opened) = (Vec::new(), BTreeMap::new());
        let mut last = None;
        for page in reader {
            let page = match page {
                Err(Unsound { flaw: Flaw::Incomplete, .. }) => break,
                page => page?,
            };
            as_opened.insert(page.opening.number, events.clone());
            if let Act::Rewind { to, .. } = &page.step.act {
                events = as_opened.get(to).cloned().unwrap_or_default();
            }
            let told = page.step.events.iter().map(|it| &it.entry.event);
            events.extend(told.filter(|event| Report::needs(event)).cloned());
            last = Some((page.state, page.link));
        }
        Ok((events, last))
    }
}
