//! A record that has been read once and checked, and is kept so that any step is to hand.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tinfield_protocol::limits::{ENTRY_BYTES, OPENINGS, RECODED_BYTES, REVIEW_BYTES_KEPT};
use tinfield_protocol::record::{Contents, Reader, SideView, Verification, lines};
use tinfield_protocol::rules::{Scenario, View, Viewer, limits};
use tinfield_protocol::{BattleId, Cause, PublicKey, Review, Telling, to_json};

use super::leaf::Leaf;
use super::shelf::Label;
use crate::packed::Packed;
use crate::text::has_too_many_lines;

/// After the last ruling that a battle may have, room for every cycle and as many restores.
const MOST_STEPS: usize = OPENINGS as usize + 2 * limits::CYCLES as usize;

const MOST_BYTES: usize = REVIEW_BYTES_KEPT / 2;

/// Each byte that is not text is read as three, so a file may not have more than these.
const MOST_STRAY_BYTES: usize = 256 << 10;

pub struct Dossier {
    pub review: Review,
    /// Whether the rules may be run on it: its scenario is sound, and its units are that scenario's.
    pub(super) playable: bool,
    pub(super) leaves: Vec<Packed>,
    /// Only a whole record is kept as it came.
    pub(super) text: Option<Vec<Packed>>,
}

/// What a file says of itself, and its steps as far as they can be read.
struct Opened<'a> {
    battle: BattleId,
    key: PublicKey,
    scenario: Arc<Scenario>,
    leaves: Box<dyn Iterator<Item = Leaf> + 'a>,
}

/// Comes before decoding, which is slow on what is not text, and copies what is not clean.
pub fn check_text(bytes: &[u8]) -> Result<(), Cause> {
    let is_utf_16 = bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]);
    let mut strays = bytes.utf8_chunks().flat_map(|chunk| chunk.invalid());
    if !is_utf_16 && strays.nth(MOST_STRAY_BYTES).is_some() {
        Err(Cause::NotARecord)
    } else if bytes.len() > RECODED_BYTES && str::from_utf8(bytes).is_err() {
        Err(Cause::TooHeavy)
    } else {
        Ok(())
    }
}

impl Dossier {
    pub fn read(
        label: Label,
        text: &str,
        our_key: PublicKey,
        within: Duration,
    ) -> Result<Self, Cause> {
        if has_too_many_lines(text) || lines(text).any(|line| line.len() > ENTRY_BYTES) {
            return Err(Cause::TooHeavy);
        }
        let deadline = Instant::now() + within;
        let in_time = || lines(text).take_while(move |_| Instant::now() < deadline);
        let contents = Contents::of(lines(text))?;
        let viewers = match contents {
            Contents::Record => vec![Viewer::Umpire, Viewer::Blue, Viewer::Red],
            Contents::SideView(side) => vec![side.into()],
        };
        let review = Review {
            id: label.id(),
            uploaded: matches!(label, Label::File(_)),
            our_key: false,
            battle: None,
            scenario: None,
            viewers,
            steps: 0,
            verification: None,
            campaign: None,
        };
        let mut dossier = Self { review, playable: false, leaves: Vec::new(), text: None };
        if let Some(opened) = open(contents, in_time()) {
            dossier.review.our_key = opened.key == our_key;
            dossier.fill(opened)?;
        }
        if !matches!(label, Label::Seat(..)) {
            match Verification::of(in_time()) {
                Err(_) if Instant::now() >= deadline => return Err(Cause::TooHeavy),
                verification => dossier.review.verification = Some(verification?),
            }
        }
        if contents == Contents::Record {
            let room = MOST_BYTES.saturating_sub(dossier.bytes());
            dossier.text = Some(Packed::in_pieces(text, room).ok_or(Cause::TooHeavy)?);
        }
        let is_light = Instant::now() < deadline && dossier.bytes() <= MOST_BYTES;
        if is_light { Ok(dossier) } else { Err(Cause::TooHeavy) }
    }

    fn fill(&mut self, Opened { battle, scenario, leaves, .. }: Opened) -> Result<(), Cause> {
        let (mut bytes, mut checked) = (0, Vec::new());
        self.playable = scenario.validate().is_ok();
        for leaf in leaves.take(MOST_STEPS) {
            let told = leaf.tell(&scenario, self.review.viewers[0]);
            let View { own, units, markers, amendments, .. } = &told.view;
            let amended = scenario.amended(amendments);
            if self.playable && amendments.muster != checked {
                self.playable = amended.validate_as_amended().is_ok();
                checked.clone_from(&amendments.muster);
            }
            self.playable &= own.len().max(units.len()) <= amended.muster.len()
                && markers.len() <= 2 * limits::UNITS_A_SIDE
                && own.iter().all(|unit| amended.musters(unit))
                && has_all_named(&amended, &told);
            let json = to_json(&leaf);
            let packed = Packed::of(&json);
            bytes += packed.0.len();
            if json.len() > 2 * ENTRY_BYTES || bytes > MOST_BYTES {
                return Err(Cause::TooHeavy);
            }
            self.leaves.push(packed);
        }
        (self.review.battle, self.review.scenario) = (Some(battle), Some(scenario));
        self.review.steps = self.leaves.len() as u32;
        Ok(())
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let packed = self.leaves.iter().chain(self.text.iter().flatten()).map(|it| it.0.len());
        packed.sum::<usize>() + 4 * to_json(&self.review).len()
    }
}

/// Whether the scenario has every unit and feature that a step sees, orders or tells of.
fn has_all_named(scenario: &Scenario, Telling { view, entries, received, .. }: &Telling) -> bool {
    let (units, features) = (scenario.muster.len(), scenario.terrain.len());
    let found = entries.iter().filter_map(|entry| entry.event.sighting());
    let mut seen = (view.units.iter().chain(found))
        .flat_map(|it| [it.id].into_iter().chain(it.attached).chain(it.fighting.iter().copied()));
    // Every order and event names them by these fields, which the narrator relies on too.
    let json = to_json(&(entries, received));
    let is_within = |(field, count): (&str, usize)| {
        let number = |rest: &str| rest.split([',', '}']).next()?.parse::<usize>().ok();
        json.split(&format!(r#""{field}":"#)).skip(1).filter_map(number).all(|it| it < count)
    };
    let fields = [("unit", units), ("target", units), ("other", units), ("feature", features)];
    seen.all(|unit| unit.index() < units) && fields.into_iter().all(is_within)
}

/// A record's links and signatures are left to the verification, so that a changed entry can still be
/// looked at. A side's view has no verification, and ends at the first report that is not as signed.
fn open<'a>(
    contents: Contents,
    lines: impl Iterator<Item = &'a str> + Clone + 'a,
) -> Option<Opened<'a>> {
    let Contents::SideView(side) = contents else {
        let reader = Reader::unchecked(lines).ok()?;
        let header = reader.header.clone();
        let leaves = Box::new(reader.map_while(Result::ok).map(|page| Leaf::Whole(page.into())));
        return Some(Opened {
            battle: header.battle,
            key: header.key,
            scenario: header.scenario,
            leaves,
        });
    };
    let first = lines.clone().find(|line| !line.trim().is_empty())?;
    let view: SideView = serde_json::from_str(first).ok()?;
    let SideView { battle, key, scenario, .. } = view.clone();
    let reports = view.reports(lines).map_while(Result::ok);
    let leaves = Box::new(reports.map(move |report| Leaf::Seen(side, Box::new(report))));
    Some(Opened { battle, key, scenario, leaves })
}
