//! Bots play a whole campaign on a server.

use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::Bot;
use tinfield_protocol::rules::campaign::{Campaign, Ending, Source};

use crate::harness::*;

#[test]
fn six_bots_play_ten_turns_with_one_dropping_out_and_the_log_verifies() {
    let server = Server::start();
    let owner = server.found_club();
    // Short battles, which are decided on points.
    let text = Campaign::source_of("smolensk").unwrap().replace("cycles = 16", "cycles = 5");
    let desk = Campaigner::start(&server, &owner, CampaignSource::Text(text));
    let pace = Pace { early: false, bot: Bot::Rush, ..Pace::default() };
    desk.rule(CampaignRuling::Pace { pace }, "").unwrap();
    desk.rule(CampaignRuling::FillWithBots, "").unwrap();
    let begun = desk.rule(CampaignRuling::Begin, "").unwrap();
    assert_eq!((begun.seats.len(), begun.card.last_turn), (6, 10));

    let leaver = begun.seats[5].seat;
    for turn in 1..=10 {
        if turn == 4 {
            let player = Occupant::Vacant;
            let leaves = CampaignRuling::Substitute { seat: leaver, player, informed: false };
            desk.rule(leaves, "He has left").unwrap();
        }
        desk.rule(CampaignRuling::Resolve { turn }, "The week is up").unwrap();
        desk.page_when(|page| page.view.battles.iter().all(|battle| !battle.open));
    }

    let CampaignPage { view, seats, battles, .. } = desk.page();
    assert_eq!(view.ending, Some(Ending::LastTurn));
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| seat.missed)), [0, 0, 0, 0, 0, 7]);
    let campaign = Campaign::named("smolensk").unwrap();
    for own in &view.troops {
        let listed = i64::from(campaign[own.unit].muster.figures);
        assert_eq!(own.troop.accounted_for(), listed + own.troop.joined);
    }

    let log = desk.request("GET", "/log", "").into_body();
    let verified = tinfield_on(&log, &["verify"]).succeeds();
    assert!(verified.contains("is sound") && verified.contains("passed: 10 turns"), "{verified}");
    tinfield_on(log.replacen("He has left", "He cheated", 1), &["verify"]).fails(1, "is not sound");

    let link = view.battles[0].source.as_ref().and_then(Source::link).unwrap();
    let route = format!("GET api/reviews/{}/record", battles[0].battle.unwrap());
    let record = server.request(&route, &[("cookie", &owner.cookie)], "").into_body();
    assert!(tinfield_on(record, &["verify"]).succeeds().contains(link));
}
