//! A real cycle passes, and each way of spoiling it is noticed.

use std::sync::Arc;

use serde_json::{Value, json};
use tinfield_protocol::record::{Chronicle, Header, Page, Play, Scribe};
use tinfield_protocol::rules::{self, Scenario, project};
use tinfield_protocol::{Entropy, Millis, Signer, to_json};

use super::*;
use crate::loadtest::Tactics;

struct Cycle {
    audit: Audit,
    header: Header,
    page: Page,
    next: Option<Opening>,
    orders: Sides<Vec<Order>>,
}

const NONCE: Nonce = Nonce([3; 32]);

fn signer() -> Signer {
    Signer::new([1; 32])
}

impl Cycle {
    /// The first after deployment.
    fn first() -> Self {
        let scenario = Arc::new(Scenario::named("even-field").unwrap());
        let scribe =
            &mut Scribe { signer: &signer(), entropy: Entropy::new([2; 32]), now: Millis(0) };
        let (header, mut chronicle, _) = Chronicle::begin(scenario.clone(), scribe);
        let plays = |orders: &Sides<Vec<Order>>| {
            let play = Play { revision: 1, nonce: NONCE, ..Play::default() };
            Sides::from_fn(|side| vec![Play { orders: orders[side].clone(), ..play.clone() }])
        };
        chronicle.resolve(&header, plays(&Sides::default()), scribe);
        let views = Sides::from_fn(|side| project(&scenario, &chronicle.state, &[], side.into()).0);
        let orders = Sides::from_fn(|side| Tactics::Fight.orders(&scenario, &views[side]));
        let opening = chronicle.opening().unwrap();
        let audit =
            Audit::new(header.battle, header.key, opening, views, Sides::default()).unwrap();
        let page = chronicle.resolve(&header, plays(&orders), scribe).pages.remove(0);
        Self { audit, header, page, next: chronicle.opening(), orders }
    }

    fn report(&self, side: Side) -> Report {
        self.page.report(&self.header, side, 0, &signer())
    }

    /// What is wrong with it, once blue's report has been changed.
    fn fault(&self, spoil: impl Fn(&mut Report)) -> Option<&'static str> {
        let mut reports = Sides::from_fn(|side| self.report(side));
        spoil(&mut reports.blue);
        let rest: Value = json!({ "opening": self.next, "desk": Desk::default() });
        let text =
            |side| format!(r#"{{"report":{},{}"#, to_json(&reports[side]), &to_json(&rest)[1..]);
        let sent = Sides::from_fn(|side| Sent { orders: &self.orders[side], nonce: NONCE });
        match self
            .audit
            .clone()
            .take(Sides { blue: &text(Side::Blue), red: &text(Side::Red) }, &sent)
        {
            Ok(_) => None,
            Err(Fault::Wrong(what)) => Some(what),
            Err(other) => panic!("{other}"),
        }
    }
}

/// As a server would that leaked in good faith.
fn sign_again(report: &mut Report) {
    let (link, digest) =
        (report.link, tinfield_protocol::shown(&report.view, &report.entries, &[]));
    report.receipt =
        signer().receipt(digest, |digest| Statement::Result { link, side: Side::Blue, digest });
}

#[test]
fn each_part_of_a_result_is_checked() {
    let cycle = Cycle::first();
    assert_eq!(cycle.fault(|_| ()), None);
    let spoilt = |spoil: fn(&mut Report)| cycle.fault(spoil).unwrap();
    assert_eq!(spoilt(|it| it.cycle += 1), "it is out of sequence");
    assert_eq!(spoilt(|it| it.link.0[0] ^= 1), "the sides were given different links");
    assert_eq!(spoilt(|it| it.open_share.0[0] ^= 1), "its share is not the one that was pledged");
    assert_eq!(spoilt(|it| it.nonces.red.0[0] ^= 1), "its nonces were not sent");
    assert_eq!(
        spoilt(|it| it.sealed_shares.push(it.open_share)),
        "a sealed share came before the end"
    );
    assert_eq!(spoilt(|it| it.played = None), "the orders played were not those sent");
    assert_eq!(spoilt(|it| it.view.units[0].figures += 1), "its receipt does not hold");
    assert_eq!(spoilt(|it| drop(it.entries.pop())), "its receipt does not hold");
    let other_receipt = |it: &mut Report| it.played.as_mut().unwrap().commit.receipt = it.receipt;
    assert_eq!(spoilt(other_receipt), "the orders' receipt does not hold");
}

#[test]
fn a_secret_is_noticed_though_it_is_signed() {
    // One of red's units that is in plain sight is taken to drop out of it.
    let mut cycle = Cycle::first();
    let units = Arc::make_mut(&mut cycle.page.state).units.iter_mut();
    units.rev().find(|it| it.side == Side::Red && it.shown).unwrap().shown = false;
    assert_eq!(cycle.fault(|_| ()), None);
    let reds = cycle.report(Side::Red).view.units;
    let fault = cycle.fault(|report| {
        report.view.units.extend(reds.clone());
        sign_again(report);
    });
    assert_eq!(fault, Some("a view holds a hidden unit"));

    // Now none had been seen, and blue is told of their moves but not of sighting them.
    cycle.audit.views.red.own.iter_mut().for_each(|unit| unit.shown = false);
    let fault = cycle.fault(|report| {
        report.entries.retain(|it| !matches!(it.event, rules::Event::Sighted { .. }));
        sign_again(report);
    });
    assert_eq!(fault, Some("it tells of an enemy that has not been seen"));
}

#[test]
fn a_fair_report_is_written_as_the_plain_one() {
    let Cycle { header, page, .. } = Cycle::first();
    for side in Side::BOTH {
        let plain = to_json(&page.report(&header, side, 0, &signer()));
        assert_eq!(to_json(&page.fair_report(&header, side, 0, &signer())), plain);
    }
}
