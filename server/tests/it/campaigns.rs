//! Campaigns between bots, and their command line.

use std::collections::BTreeMap;

use serde_json::Value;
use tinfield::simulation::Season;
use tinfield::words::{Annalist, Language};
use tinfield_protocol::campaign::{Fought, Unfit};
use tinfield_protocol::record::Reader;
use tinfield_protocol::rules::campaign::*;
use tinfield_protocol::rules::{Bot, Scenario};

use crate::harness::{tinfield, tinfield_on};

#[test]
fn six_bots_play_ten_turns_with_one_dropping_out_and_the_log_verifies() {
    let campaign = Campaign::named("smolensk").unwrap();
    let mut season = Season::begin(campaign.clone(), Bot::Rush, 1);
    let (leaver, mut records) = (campaign.seats().last().unwrap(), Vec::new());
    assert_eq!(campaign.seats().count(), 6);
    for turn in 1..=10 {
        if turn == 6 {
            assert_eq!(season.view(Viewer::Member).commands[5].missed, 2);
            let his = campaign.troop_ids().filter(|&unit| campaign[unit].seat == leaver);
            let handed = his.map(|unit| Act::Correct(Correction::Command { unit, player: 1 }));
            for act in handed.chain([Act::Substitute { seat: leaver, player: Player::Vacant }]) {
                let warrant = Some(Warrant { by: "Ann".into(), reason: "He has left".into() });
                season.write(Deed { act, warrant }, &BTreeMap::new()).unwrap();
            }
        }
        records.extend(season.turn(|seat| turn < 4 || seat != leaver));
    }
    let state = &season.log.state;
    assert_eq!(state.ending, Some(Ending::LastTurn));
    assert!(records.len() >= 3 && state.troops.iter().any(|troop| troop.killed > 0));

    let reader = Reader::new(records[0].1.iter().map(String::as_str)).unwrap();
    assert_eq!(Fought::read(reader, &Scenario::named("maida").unwrap()), Err(Unfit::OtherBattle));
    let verified = tinfield_on(records[0].1.join("\n"), &["verify"]).succeeds();
    assert!(verified.contains(state[records[0].0].verdict().unwrap().source.link().unwrap()));

    let log = season.lines.join("\n");
    let verified = tinfield_on(&log, &["verify"]).succeeds();
    assert!(verified.contains("is sound") && verified.contains("passed: 10 turns"), "{verified}");
    let entry = season.lines.iter().position(|line| line.contains("He has left")).unwrap();
    let changed = log.replacen("He has left", "He cheated", 1);
    tinfield_on(changed, &["verify"]).fails(1, &format!("is not sound: entry {entry} "));

    let (_, entries) = project(&campaign, state, &season.events, Viewer::Coordinator);
    for language in [Language::En, Language::Ru] {
        let annalist = Annalist::new(language, &campaign);
        let alone = entries.iter().map(|entry| annalist.event(&entry.event));
        let passages = annalist.chronicle(&entries).into_iter().flat_map(|it| it.passages);
        assert_eq!(
            passages.map(|it| it.text).chain(alone).find(|it| it.contains("campaign-")),
            None
        );
    }
}

#[test]
fn a_campaign_is_listed_shown_checked_and_simulated() {
    assert!(tinfield(&["campaign", "list"]).succeeds().starts_with("smolensk "));
    tinfield(&["campaign", "show", "smolensc"]).fails(2, "did you mean `smolensk`?");
    let text =
        tinfield(&["campaign", "show", "border-war"]).succeeds().replace("turns = 8", "turns = 3");
    assert!(
        tinfield_on(&text, &["campaign", "check"]).succeeds().starts_with("border-war is sound")
    );
    tinfield_on(text.replace("turns = 3", "turns = 0"), &["campaign", "check"]).fails(2, ":4:9");

    let simulate = |more: &[&str]| {
        tinfield_on(&text, &[&["campaign", "simulate", "--bot", "stand"], more].concat())
    };
    let json = simulate(&["--json"]).succeeds();
    assert_eq!(json, simulate(&["--json"]).succeeds());
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["turns"], 3);
    let (truth, news) = (simulate(&[]).succeeds(), simulate(&["--as", "member"]).succeeds());
    assert!(
        truth.contains("Turn 3") && truth.contains("Standings") && truth.contains("a dummy force"),
        "{truth}"
    );
    assert!(news.contains("Standings") && !news.contains("dummy"), "{news}");
    simulate(&["--as", "king"]).fails(2, "try earl, baron or member");
}
