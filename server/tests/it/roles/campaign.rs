//! A campaign with somebody in every role.

use tinfield_protocol::ClubRole;
use tinfield_protocol::campaign::CampaignRuling;
use tinfield_protocol::rules::campaign::Campaign;

use super::rows_of;
use super::society::{Society, try_as_members};
use crate::harness::*;
use crate::season::*;

const STATE: &str =
    "SELECT id || version FROM campaigns UNION ALL SELECT id || version FROM battles";

fn gather(given: &str) -> Society {
    let mut ford = Ford::in_lobby(Server::start());
    let coordinator = ford.server.enrol(&ford.owner, "Kate", ClubRole::Coordinator);
    let rule = |ford: &Ford, ruling| ford.being(&coordinator).rule(ruling, "Agreed").unwrap();
    if given != "lobby" {
        ford = ford.begin();
        ford.turn(&[(GRENADIERS, FORD)], &[(LEVY, FORD)]);
    }
    let member = coordinator.account.id;
    ford.desk().rule(CampaignRuling::Coordinator { member }, "Agreed").unwrap();
    let mut page = rule(&ford, CampaignRuling::Deputy { member: Some(ford.west.account.id) });
    match given {
        "lobby" | "-" => {}
        "over" => page = rule(&ford, CampaignRuling::End),
        _ => panic!("nothing is known as {given}"),
    }
    let battle = page.battles.first().and_then(|it| it.battle);
    let words = vec![
        ("$ID", ford.id.to_string()),
        ("$BATTLE", battle.map(|it| it.to_string()).unwrap_or_default()),
        ("$VERSION", page.view.version.to_string()),
        ("$LEAGUE", Campaign::source_of("club-league").unwrap().into()),
        ("$MARK", ford.spare.account.id.to_string()),
    ];
    let Ford { server, owner, west, east, north, spare, .. } = ford;
    let cookies = [owner, coordinator, west, east, north, spare].map(|browser| browser.cookie);
    let cookies = "OKDETMN".chars().zip(cookies.into_iter().chain([String::new()])).collect();
    Society { server, cookies, words, state: STATE }
}

#[test]
fn each_route_of_a_campaign_obeys_those_that_it_should_and_no_others() {
    try_as_members(rows_of("campaign"), gather);
}
