//! Checks a campaign's log from end to end, by the same five checks as a battle's record.

use super::log::opens_anew;
use super::{Body, Header, Step};
use crate::record::{
    Check, Checks, FORMAT, Flaw, Foreign, Line, Unchecked, Unsound, Verification, follow, numbered,
};
use crate::rules::campaign::{Act, Event, REVISION, State, Witnessed, decide};
use crate::{Hash, Pledge, excerpt, to_json};

/// A log that is damaged at its start still has a step among this many lines.
const LINES_LOOKED_AT: usize = 16;

/// Whether a file is a campaign's log rather than a battle's record.
pub fn is_log<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    numbered(lines).take(LINES_LOOKED_AT).any(|(_, line)| line.contains(r#""body":{"campaign"#))
}

pub struct Audit {
    /// Its `battle` is the campaign's id, and its `cycles` are turns.
    pub verification: Verification,
    pub header: Option<Header>,
    /// As far as the rules could follow the log.
    pub state: Option<State>,
}

struct Auditor {
    header: Header,
    checks: Checks,
    state: Option<State>,
    /// That of the turn to come, once its opening has been read.
    pledge: Option<Pledge>,
    turns: u16,
    has_ended: bool,
}

impl Audit {
    /// Each check goes as far as it can, whatever the others find.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<Self, Foreign> {
        let mut texts = (0..).zip(numbered(lines.clone())).peekable();
        let (mut auditor, mut hitch, mut next) = (None::<Auditor>, None, (0, 1));
        while let Some((entry, (line, text))) = texts.next() {
            let unsound = |flaw| Unsound { entry, line, flaw };
            let read = Line::parse_in_file(text, texts.peek().is_none()).and_then(|line| {
                if line.entry != entry {
                    return Err(Flaw::OutOfPlace { found: line.entry });
                }
                match &mut auditor {
                    None => auditor = Some(Auditor::new(&line)?),
                    Some(auditor) => {
                        auditor.read(serde_json::from_str(line.body.get())?, unsound)?
                    }
                }
                Ok(())
            });
            match read {
                Ok(()) => next = (entry + 1, line + 1),
                Err(Flaw::Format(format)) => return Err(Foreign::Format(format)),
                Err(flaw) => {
                    hitch = Some(unsound(flaw));
                    break;
                }
            }
        }
        let is_whole = auditor.as_ref().is_some_and(|it| it.has_ended && it.pledge.is_some());
        let missing = Unsound { entry: next.0, line: next.1, flaw: Flaw::Incomplete };
        let hitch = hitch.or((!is_whole).then_some(missing));
        let Some(Auditor { header, checks, state, turns, .. }) = auditor else {
            let verification = Verification::judged(Checks::all(Check::BEGUN), hitch).headless();
            return Ok(Self { verification, header: None, state: None });
        };
        let (chain, signatures, end) = follow(lines, header.key);
        let verification = Verification {
            battle: Some(header.id),
            key: Some(header.key),
            fingerprint: Some(header.key.fingerprint()),
            entries: end.entries,
            last_link: end.link,
            cycles: turns,
            ..Verification::judged(Checks { chain, signatures, ..checks }, hitch)
        };
        Ok(Self { verification, header: Some(header), state })
    }
}

impl Auditor {
    fn new(line: &Line) -> Result<Self, Flaw> {
        // The format comes first, since the rest of another format's header may not parse.
        let body: serde_json::Value = serde_json::from_str(line.body.get())?;
        match body["campaign"]["format"].as_u64() {
            Some(format) if format != u64::from(FORMAT) => return Err(Flaw::Format(format as u32)),
            _ => {}
        }
        let Body::Campaign(header) = serde_json::from_str(line.body.get())? else {
            return Err(Flaw::Expected("the header".into()));
        };
        let (mut checks, mut state) = (Checks::all(Check::BEGUN), None);
        if header.engine == REVISION {
            header.campaign.validate().map_err(|problems| Flaw::Scenario(excerpt(&problems[0])))?;
            state = Some(State::begin(&header.campaign));
        } else {
            let why = Unchecked::OtherEngine { engine: header.engine, ours: REVISION };
            checks.resolution = Check::NotChecked { why };
        }
        Ok(Self { header, checks, state, pledge: None, turns: 0, has_ended: false })
    }

    /// An error is what keeps the log from being followed any further.
    fn read(&mut self, body: Body, unsound: impl Fn(Flaw) -> Unsound) -> Result<(), Flaw> {
        let turn = u32::from(self.turns) + 1;
        match (body, self.pledge) {
            (Body::Opening(pledge), None) if pledge.number == turn => self.pledge = Some(pledge),
            (_, None) => return Err(Flaw::Expected(format!("the opening of turn {turn}"))),
            (Body::CampaignStep(step), Some(pledge)) => self.step(&step, pledge, unsound)?,
            (_, Some(_)) => return Err(Flaw::Expected("an act".into())),
        }
        Ok(())
    }

    fn step(
        &mut self,
        step: &Step,
        pledge: Pledge,
        unsound: impl Fn(Flaw) -> Unsound,
    ) -> Result<(), Flaw> {
        let (Header { id, ref campaign, .. }, checks) = (self.header.clone(), &mut self.checks);
        let seats = matches!(step.deed.act, Act::Resolve { .. }).then(|| campaign.seats().count());
        if step.cast.as_ref().map(|cast| cast.nonces.len()) != seats {
            return Err(Flaw::Expected(
                "a turn with shares and a nonce for each seat, or an act with none".into(),
            ));
        }
        let dice = step.cast.as_ref().map(|cast| cast.dice(id, pledge.number)).unwrap_or_default();
        if let Some(cast) = &step.cast {
            let is_pledged = cast.shares.pledge(id, pledge.number) == pledge;
            checks
                .commitments
                .go_on(|| is_pledged.then_some(1).ok_or_else(|| unsound(Flaw::Shares)));
            self.turns = self.turns.saturating_add(1);
        }
        if opens_anew(&step.deed.act) {
            self.pledge = None;
        }
        for witnessed in &step.events {
            match &witnessed.entry.event {
                Event::Rolled { roll } => checks.dice.go_on(|| match roll.thrown(&dice) {
                    thrown if thrown == roll.faces => Ok(thrown.len() as u32),
                    thrown => Err(unsound(Flaw::Dice {
                        address: roll.address(),
                        shown: roll.faces.clone(),
                        thrown,
                    })),
                }),
                Event::Ended { .. } => self.has_ended = true,
                _ => {}
            }
        }
        if let Some(before) = self.state.take() {
            let after = match decide(campaign, &before, &step.deed, &dice) {
                Err(refusal) => Err(format!("they refuse it, as {refusal}")),
                Ok((_, events)) if events != step.events => Err(difference(&events, &step.events)),
                Ok((after, _)) if Hash::of_json(&after) != step.state => {
                    Err("it leads to another state".into())
                }
                Ok((after, _)) => Ok(after),
            };
            checks.resolution.go_on(|| {
                after.as_ref().map(|_| 1).map_err(|how| unsound(Flaw::Refought(how.clone())))
            });
            self.state = after.ok();
        }
        Ok(())
    }
}

fn difference(ours: &[Witnessed], logged: &[Witnessed]) -> String {
    let same = ours.iter().zip(logged).take_while(|(ours, logged)| ours == logged).count();
    match ours.get(same) {
        Some(ours) => format!("event {same} should be {}", excerpt(&to_json(&ours.entry.event))),
        None => format!("it should have only {same} events"),
    }
}
