//! The checks of what a record says happened: its shares, its dice and its results.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::{Act, Check, Flaw, Header, Matter, Page, Play, Reader, Unchecked, Unsound};
use crate::rules::{
    self, Change, Dice, ENGINE_REVISION, Event, Improper, KeyedDice, Scenario, Side, Sides, State,
    Witnessed,
};
use crate::{Hash, Opening};

pub(super) struct Steps {
    pub commitments: Check,
    pub dice: Check,
    pub resolution: Check,
    /// The last state that could be read.
    pub state: Option<Arc<State>>,
    /// What kept the reader from a clean end.
    pub hitch: Option<Unsound>,
}

impl Steps {
    pub fn check(reader: &mut Reader) -> Self {
        let header = reader.header.clone();
        let (mut commitments, mut dice) = (Check::BEGUN, Check::BEGUN);
        let mut resolution = match header.engine {
            ENGINE_REVISION => Check::BEGUN,
            engine => {
                Check::NotChecked { why: Unchecked::OtherEngine { engine, ours: ENGINE_REVISION } }
            }
        };
        resolution.go_on(|| playable(&header.scenario).map_err(|flaw| reader.blame(flaw)));
        let mut state = None::<Arc<State>>;
        let mut history = History::default();
        let hitch = loop {
            let page = match reader.next().transpose() {
                Ok(Some(page)) => page,
                ended => break ended.err(),
            };
            let (unsound, step) = (|flaw| reader.blame(flaw), &page.step);
            let mut keyed = step.shares.dice(header.battle, page.opening.number, step.act.nonces());
            let in_note = |(place, flaw)| reader.blame_note(&page, place, flaw);
            commitments.go_on(|| lots_pledged(&page).map_err(in_note));
            commitments.go_on(|| pledged(&header, &page).map_err(unsound));
            dice.go_on(|| draw_again(&header, &page).map_err(in_note));
            dice.go_on(|| throw_again(&step.events, &mut keyed).map_err(unsound));
            resolution.go_on(|| {
                let (scenario, before) = (&header.scenario, state.as_deref());
                warily(|| fight_again(scenario, before, &history, &page, &mut keyed))
                    .map_err(unsound)
            });
            history.add(&page);
            state = Some(page.state);
        };
        Self { commitments, dice, resolution, state, hitch }
    }
}

/// Enough to make any earlier state again, in less room than the record takes.
#[derive(Default)]
struct History {
    dealt: Option<Arc<State>>,
    changes: Vec<Option<Change>>,
}

impl History {
    fn add(&mut self, page: &Page) {
        self.dealt.get_or_insert_with(|| page.state.clone());
        self.changes.push(page.step.act.change().cloned());
    }

    fn as_found_by(&self, opening: u32) -> Option<State> {
        let dealt = self.dealt.as_deref().filter(|_| opening > 0)?.clone();
        let mut changes = self.changes.get(..opening as usize)?.iter().flatten();
        changes.try_fold(dealt, |state, change| state.changed(change))
    }
}

/// Anyone can sign anything, and a record that breaks the rules' code is not sound.
fn warily(check: impl FnOnce() -> Result<u32, Flaw>) -> Result<u32, Flaw> {
    catch_unwind(AssertUnwindSafe(check))
        .unwrap_or_else(|_| Err(Flaw::Refought("they cannot run on it at all".into())))
}

fn playable(scenario: &Scenario) -> Result<u32, Flaw> {
    warily(|| match scenario.validate().err().iter().flatten().next() {
        Some(problem) => Err(Flaw::Scenario(crate::excerpt(problem))),
        None => Ok(0),
    })
}

fn pledged(header: &Header, Page { opening, step, .. }: &Page) -> Result<u32, Flaw> {
    let revealed = Opening::new(step.shares.pledge(header.battle, opening.number), opening.link);
    (revealed == *opening).then_some(1).ok_or(Flaw::Shares)
}

/// Each lot's share gives the one before it, and the first gives the hash in the opening.
fn lots_pledged(page: &Page) -> Result<u32, (usize, Flaw)> {
    let mut before = page.opening.lots_hash;
    for (place, noted) in page.notes.iter().enumerate() {
        if let Matter::Drawn { share, .. } = noted.note.matter {
            (share.lot_before() == before).then_some(()).ok_or((place, Flaw::LotShare))?;
            before = Hash(share.0);
        }
    }
    Ok(0)
}

/// A question is drawn by the next entry, so that no lot is passed over for a better one.
fn draw_again(header: &Header, page: &Page) -> Result<u32, (usize, Flaw)> {
    let mut count = 0;
    let mut matters = page.notes.iter().map(|noted| &noted.note.matter).enumerate();
    while let Some((place, matter)) = matters.next() {
        let expected = |what: &str| (place, Flaw::Expected(what.into()));
        let outcomes = match matter {
            Matter::Lot { outcomes } if outcomes.len() > 1 => outcomes.len() as u32,
            Matter::Lot { .. } => return Err(expected("a lot with two outcomes or more")),
            Matter::Drawn { .. } => return Err(expected("a lot's question")),
            _ => continue,
        };
        let Some((place, &Matter::Drawn { share, outcome })) = matters.next() else {
            return Err(expected("followed by the drawing of its lot"));
        };
        if share.draw(header.battle, page.opening.number, outcomes) != outcome {
            return Err((place, Flaw::LotOutcome));
        }
        count += 1;
    }
    Ok(count)
}

fn throw_again(events: &[Witnessed], dice: &mut KeyedDice) -> Result<u32, Flaw> {
    const MOST_FACES_QUOTED: usize = 8;
    let mut count = 0;
    for witnessed in events {
        let Event::Rolled { roll } = &witnessed.entry.event else { continue };
        let mut thrown = vec![0; roll.test.throw.dice()];
        dice.throw(roll.address(), &mut thrown);
        if thrown != roll.faces {
            let address = format!("{}/{}/{}", roll.test.rule.name(), roll.test.unit.0, roll.index);
            let shown = roll.faces.iter().copied().take(MOST_FACES_QUOTED).collect();
            return Err(Flaw::Dice { address, shown, thrown });
        }
        count += thrown.len() as u32;
    }
    Ok(count)
}

fn fight_again(
    scenario: &Scenario,
    before: Option<&State>,
    history: &History,
    page: &Page,
    dice: &mut KeyedDice,
) -> Result<u32, Flaw> {
    let (state, events) = match (&page.step.act, before) {
        (Act::Resolution { plays, .. }, Some(before)) => {
            let orders = Sides::from_fn(|side| Play::orders_of(&plays[side]));
            for side in Side::BOTH {
                let (view, _) = rules::project(scenario, before, &[], side.into());
                rules::check(scenario, &view, &orders[side])
                    .map_err(|_| Flaw::IllegalOrders(side))?;
                if !plays[side].is_sorted_by(|one, next| one.seat < next.seat) {
                    return Err(Flaw::IllegalOrders(side));
                }
            }
            rules::resolve(scenario, before, &orders, dice)
        }
        (Act::Conclusion { outcome, .. }, Some(before)) => rules::conclude(before, *outcome),
        (Act::Ruling { ruling, reason, .. }, Some(before)) => {
            rules::rule(scenario, before, ruling, reason, dice).map_err(Flaw::Improper)?
        }
        (Act::Rewind { to, reason, .. }, Some(before)) => {
            let earlier = history.as_found_by(*to).ok_or(Improper::NoSuchOpening);
            earlier
                .and_then(|it| rules::rewind(before, (*to, &it), reason))
                .map_err(Flaw::Improper)?
        }
        (Act::Restore {}, Some(before)) => rules::restore(before),
        // The reader lets a deal stand first, and nothing else.
        _ => rules::begin(scenario, dice),
    };
    if events != page.step.events {
        let alike = events.iter().zip(&page.step.events).take_while(|(ours, its)| ours == its);
        return Err(Flaw::Refought(format!("event {} differs", alike.count())));
    }
    if state != *page.state {
        return Err(Flaw::Refought("the state afterwards differs".into()));
    }
    Ok(1)
}
