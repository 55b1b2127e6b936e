//! The checks of what a record says happened: its shares, its dice and its results.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::{Act, Check, Flaw, Header, Page, Reader, Unchecked, Unsound};
use crate::Opening;
use crate::rules::{
    self, Dice, ENGINE_REVISION, Event, KeyedDice, Scenario, Side, Sides, State, Witnessed,
};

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
        let hitch = loop {
            let page = match reader.next().transpose() {
                Ok(Some(page)) => page,
                ended => break ended.err(),
            };
            let (unsound, step) = (|flaw| reader.blame(flaw), &page.step);
            let mut keyed = step.shares.dice(header.battle, page.opening.number, step.act.nonces());
            commitments.go_on(|| pledged(&header, &page).map_err(unsound));
            dice.go_on(|| throw_again(&step.events, &mut keyed).map_err(unsound));
            resolution.go_on(|| {
                let fight = || fight_again(&header.scenario, state.as_deref(), &page, &mut keyed);
                warily(fight).map_err(unsound)
            });
            state = Some(page.state);
        };
        Self { commitments, dice, resolution, state, hitch }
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
    page: &Page,
    dice: &mut KeyedDice,
) -> Result<u32, Flaw> {
    let (state, events) = match (&page.step.act, before) {
        (Act::Resolution { plays, .. }, Some(before)) => {
            let orders = Sides::from_fn(|side| plays[side].orders.clone());
            for side in Side::BOTH {
                let (view, _) = rules::project(scenario, before, &[], side.into());
                rules::check(scenario, &view, &orders[side])
                    .map_err(|_| Flaw::IllegalOrders(side))?;
            }
            rules::resolve(scenario, before, &orders, dice)
        }
        (Act::Conclusion { outcome, .. }, Some(before)) => rules::conclude(before, *outcome),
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
