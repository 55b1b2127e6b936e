//! A record that has been read once and checked, and is kept so that any step is to hand.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tinfield_protocol::limits::{ENTRY_BYTES, OPENINGS, REVIEW_BYTES_KEPT};
use tinfield_protocol::record::{Contents, Reader, SideView, Verification, lines};
use tinfield_protocol::rules::{Scenario, View, Viewer, limits};
use tinfield_protocol::{BattleId, Cause, PublicKey, Review, to_json};

use super::leaf::Leaf;
use super::shelf::Label;
use crate::packed::Packed;

/// After the last ruling that a battle may have, room for every cycle and as many restores.
const MOST_STEPS: usize = OPENINGS as usize + 2 * limits::CYCLES as usize;

/// Each byte that is not text is read as three, so a file may not have more than these.
const MOST_STRAY_BYTES: usize = 256 << 10;

pub struct Dossier {
    pub review: Review,
    /// Whether the rules may be run on it: its scenario is sound, and its units are that scenario's.
    pub(super) playable: bool,
    pub(super) leaves: Vec<Packed>,
    /// Only a whole record is kept as it came.
    pub(super) text: Option<Packed>,
}

/// What a file says of itself, and its steps as far as they can be read.
struct Opened<'a> {
    battle: BattleId,
    key: PublicKey,
    scenario: Arc<Scenario>,
    leaves: Box<dyn Iterator<Item = Leaf> + 'a>,
}

/// Comes before decoding, which is slow on what is not text.
pub fn check_text(bytes: &[u8]) -> Result<(), Cause> {
    let is_utf_16 = bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]);
    let mut strays = bytes.utf8_chunks().flat_map(|chunk| chunk.invalid());
    if is_utf_16 || strays.nth(MOST_STRAY_BYTES).is_none() {
        Ok(())
    } else {
        Err(Cause::NotARecord)
    }
}

impl Dossier {
    pub fn read(
        label: Label,
        text: &str,
        our_key: PublicKey,
        within: Duration,
    ) -> Result<Self, Cause> {
        if lines(text).any(|line| line.len() > ENTRY_BYTES) {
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
        dossier.text = (contents == Contents::Record).then(|| Packed::of(text));
        let is_light = Instant::now() < deadline && dossier.bytes() <= REVIEW_BYTES_KEPT / 2;
        if is_light { Ok(dossier) } else { Err(Cause::TooHeavy) }
    }

    fn fill(&mut self, Opened { battle, scenario, leaves, .. }: Opened) -> Result<(), Cause> {
        let (mut bytes, mut checked) = (0, Vec::new());
        self.playable = scenario.validate().is_ok();
        for leaf in leaves.take(MOST_STEPS) {
            // Anyone can sign a state that does not fit its scenario.
            let told = AssertUnwindSafe(|| leaf.tell(&scenario, self.review.viewers[0]));
            let Ok(told) = catch_unwind(told) else { break };
            let View { own, units, markers, amendments, .. } = &told.view;
            let amended = scenario.amended(amendments);
            if self.playable && amendments.muster != checked {
                self.playable = amended.validate_as_amended().is_ok();
                checked.clone_from(&amendments.muster);
            }
            self.playable &= own.len().max(units.len()) <= amended.muster.len()
                && markers.len() <= 2 * limits::UNITS_A_SIDE
                && own.iter().all(|unit| amended.musters(unit));
            let json = to_json(&leaf);
            let packed = Packed::of(&json);
            bytes += packed.0.len();
            if json.len() > 2 * ENTRY_BYTES || bytes > REVIEW_BYTES_KEPT / 2 {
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
        let packed = self.leaves.iter().chain(&self.text).map(|it| it.0.len());
        packed.sum::<usize>() + 4 * to_json(&self.review).len()
    }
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
