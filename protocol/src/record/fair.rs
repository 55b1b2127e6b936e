//! A step goes to the record and to each side, and is hashed on the way. So that this costs one
//! writing of each event and one signing of each statement, its page keeps them.

use std::ops::Range;
use std::sync::OnceLock;

use serde::Serialize;

use super::{Act, Step};
use crate::json::write_json;
use crate::rules::{Audience, Side, Witnessed};
use crate::{Commit, Json, Signature};

const USUAL_ENTRY_BYTES: usize = 384;

/// A page's fair copy. All of it follows from the page, and is made when it is missing.
#[derive(Clone, Debug, Default)]
pub struct Fair {
    /// One after another, and where each lies.
    entries: OnceLock<(String, Vec<Range<usize>>)>,
    pub(super) signature: OnceLock<Signature>,
    /// The receipts that were given for the step's plays.
    pub commits: Vec<(Side, Commit)>,
}

impl PartialEq for Fair {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Fair {}

impl Fair {
    pub(super) fn events<'a>(&'a self, events: &[Witnessed]) -> impl Iterator<Item = Told<'a>> {
        let (json, places) = self.entries.get_or_init(|| {
            let mut json = Vec::with_capacity(USUAL_ENTRY_BYTES * events.len());
            let places = events.iter().map(|event| {
                let start = json.len();
                write_json(&mut json, &event.entry);
                start..json.len()
            });
            let places = places.collect();
            (String::from_utf8(json).expect("JSON is text"), places)
        });
        let entries = places.iter().map(|place| Json(json[place.clone()].into()));
        events.iter().zip(entries).map(|(it, entry)| Told { audience: it.audience, entry })
    }

    /// It is written as `Body::Step` is.
    pub(super) fn body<'a>(&'a self, step: &'a Step) -> impl Serialize {
        #[derive(Serialize)]
        struct Body<'a> {
            step: Step<&'a Act, Told<'a>>,
        }
        let Step { at, shares, ref act, ref events } = *step;
        Body { step: Step { at, shares, act, events: self.events(events).collect() } }
    }
}

/// A [`Witnessed`] whose entry has been written.
#[derive(Serialize)]
pub(super) struct Told<'a> {
    pub audience: Audience,
    pub entry: Json<'a>,
}
