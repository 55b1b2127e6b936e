//! Checks a record from end to end, trusting nothing in it.

use super::file::numbered;
use super::steps::Steps;
use super::{
    Chain, Check, Checks, Contents, Fault, Flaw, Foreign, Line, Reader, Soundness, Unchecked,
    Unsound, Verification,
};
use crate::rules::Outcome;
use crate::{Hash, PublicKey};

impl Verification {
    /// Each check goes as far as it can, whatever the others find.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone + 'a) -> Result<Self, Foreign> {
        if let Contents::SideView(side) = Contents::of(lines.clone())? {
            let checks = Checks::all(Check::NotChecked { why: Unchecked::SideView { side } });
            return Ok(Self::blank(Soundness::Incomplete, None, checks));
        }
        let mut reader = match Reader::unchecked(lines.clone()) {
            Ok(reader) => reader,
            Err(Unsound { flaw: Flaw::Format(format), .. }) => {
                return Err(Foreign::Format(format));
            }
            Err(hitch) => {
                return Ok(Self::judged(Checks::all(Check::BEGUN), Some(hitch)).headless());
            }
        };
        let (battle, key) = (reader.header.battle, reader.header.key);
        let (chain, signatures, Chain { entries, link }) = follow(lines, key);
        let Steps { commitments, dice, resolution, state, hitch } = Steps::check(&mut reader);
        Ok(Self {
            battle: Some(battle),
            key: Some(key),
            fingerprint: Some(key.fingerprint()),
            entries,
            last_link: link,
            outcome: state.as_ref().and_then(|state| state.outcome),
            cycles: state.map_or(0, |state| match state.outcome {
                Some(_) => state.cycle,
                None => state.cycle.saturating_sub(1),
            }),
            ..Self::judged(Checks { chain, signatures, commitments, dice, resolution }, hitch)
        })
    }

    /// `hitch` is what kept the record from being read to a clean end.
    pub(crate) fn judged(mut checks: Checks, hitch: Option<Unsound>) -> Self {
        let (missing, broken) = match hitch {
            Some(Unsound { flaw: Flaw::Incomplete, .. }) => (hitch, None),
            _ => (None, hitch),
        };
        if let Some(broken) = broken {
            if broken.flaw != Flaw::AfterTheEnd {
                let Checks { commitments, dice, resolution, .. } = &mut checks;
                [commitments, dice, resolution].into_iter().for_each(|it| it.stop(broken.entry));
            }
            let is_first = |fault: &Fault| {
                fault.unsound.entry > broken.entry
                    || fault.unsound.entry == broken.entry && broken.flaw == Flaw::AfterTheEnd
            };
            if checks.chain.fault().is_none_or(is_first) {
                checks.chain = Check::Failed { fault: broken.into() };
            }
        }
        match (checks.first_fault().cloned(), missing) {
            (None, None) => Self::blank(Soundness::Sound, None, checks),
            (None, Some(missing)) => {
                Self::blank(Soundness::Incomplete, Some(missing.into()), checks)
            }
            (first, _) => Self::blank(Soundness::Unsound, first, checks),
        }
    }

    /// With no header there is no key, and nothing has passed.
    pub(crate) fn headless(mut self) -> Self {
        let Checks { chain, signatures, commitments, dice, resolution } = &mut self.checks;
        [chain, signatures, commitments, dice, resolution].into_iter().for_each(|it| it.stop(0));
        self
    }

    fn blank(verdict: Soundness, first: Option<Fault>, checks: Checks) -> Self {
        let (battle, key, fingerprint, entries, last_link, outcome, cycles) = Default::default();
        Self {
            verdict,
            first,
            checks,
            battle,
            key,
            fingerprint,
            entries,
            last_link,
            outcome,
            cycles,
        }
    }
}

/// Checks the links and the signatures, and gives the chain as far as it holds.
pub(crate) fn follow<'a>(
    lines: impl Iterator<Item = &'a str>,
    key: PublicKey,
) -> (Check, Check, Chain) {
    let (mut links, mut signatures, mut chain) = (Check::BEGUN, Check::BEGUN, Chain::default());
    let mut texts = (0..).zip(numbered(lines)).peekable();
    while let Some((entry, (number, text))) = texts.next() {
        let unsound = |flaw| Unsound { entry, line: number, flaw };
        let line = match Line::parse_in_file(text, texts.peek().is_none()) {
            Ok(line) => line,
            Err(Flaw::Incomplete) => break,
            Err(flaw) => {
                links.go_on(|| Err(unsound(flaw)));
                signatures.stop(entry);
                break;
            }
        };
        links.go_on(|| {
            chain = chain.followed_by(&line).map_err(unsound)?;
            Ok(1)
        });
        signatures.go_on(|| line.signed_with(key).map(|()| 1).map_err(unsound));
        // Repeating one signed line would otherwise cost a check for each copy.
        if line.entry != entry {
            signatures.stop(entry);
            break;
        }
    }
    (links, signatures, chain)
}

/// What a sound record came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    pub entries: u32,
    pub last_link: Hash,
    pub openings: u32,
    pub dice: usize,
    pub cycles: u16,
    pub outcome: Outcome,
    /// Only a record of this revision of the rules can be fought again.
    pub refought: bool,
}

/// The same checks in one pass, for a caller that wants only the first flaw.
pub fn verify(mut reader: Reader) -> Result<Verified, Unsound> {
    let Steps { commitments, dice, resolution, state, hitch } = Steps::check(&mut reader);
    let faults = [&commitments, &dice, &resolution].into_iter().filter_map(Check::fault);
    let flaws = faults.map(|fault| fault.unsound.clone()).chain(hitch);
    if let Some(first) = flaws.min_by_key(|unsound| unsound.entry) {
        return Err(first);
    }
    let end = state.and_then(|state| Some((state.cycle, state.outcome?)));
    let (cycles, outcome) = end.ok_or_else(|| reader.blame(Flaw::Incomplete))?;
    let count = |check| if let Check::Passed { count } = check { count } else { 0 };
    let Chain { entries, link: last_link } = reader.so_far();
    let (openings, dice, refought) =
        (count(commitments), count(dice) as usize, count(resolution) > 0);
    Ok(Verified { entries, last_link, openings, dice, cycles, outcome, refought })
}
