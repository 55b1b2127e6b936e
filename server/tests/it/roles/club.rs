//! A club with somebody in every role.

use tinfield_protocol::rules::Side;
use tinfield_protocol::*;

use super::rows_of;
use super::society::{Society, try_as_members};
use crate::harness::*;

const STATE: &str = "SELECT id || name || role || COALESCE(password, '') FROM members
    UNION ALL SELECT hash FROM sessions UNION ALL SELECT hash FROM club_links
    UNION ALL SELECT COALESCE(name, '') || casual FROM club
    UNION ALL SELECT id || version FROM battles";

fn gather(given: &str) -> Society {
    let server = Server::start();
    let owner = server.found_club();
    let coordinator = server.enrol(&owner, "Kate", ClubRole::Coordinator);
    let [member, removed] = ["Mark", "Xena"].map(|it| server.enrol(&owner, it, ClubRole::Member));
    let left = owner.elsewhere(&server);
    left.ask::<()>(&server, "POST api/sign-out", SignOut { everywhere: false }).unwrap();
    owner
        .ask::<()>(&server, &format!("DELETE api/club/members/{}", removed.account.id), ())
        .unwrap();

    let scenario = "skirmish".into();
    let battle = CreateBattle { scenario, side: Some(Side::Blue), terms: None, name: None };
    let created: Created = member.ask(&server, "POST api/battles", battle).unwrap();
    let [to_member, to_owner] =
        [ClubRole::Member, ClubRole::Owner].map(|role| owner.invite(&server, role).unwrap());
    let reset = format!("POST api/club/members/{}/reset", member.account.id);
    let reset: IssuedLink = owner.ask(&server, &reset, ()).unwrap();
    let (mut blue, _) = server.battle("skirmish");
    blue.command(Command::Resign).unwrap();
    match given {
        "-" => {}
        "private" => {
            let closed = SetClub { name: None, casual: false };
            owner.ask::<Club>(&server, "PUT api/club", closed).unwrap();
        }
        _ => panic!("nothing is known as {given}"),
    }

    let toml = std::fs::read_to_string(SKIRMISH).unwrap();
    let words = vec![
        ("$BATTLE", created.battle.to_string()),
        ("$INVITATION", created.invitation.to_string()),
        ("$SECRET", created.secret.to_string()),
        ("$FRESH", fresh_secret().to_string()),
        ("$MARK", member.account.id.to_string()),
        ("$OWNER", owner.account.id.to_string()),
        ("$XENA", removed.account.id.to_string()),
        ("$TO_MEMBER", to_member.id.to_string()),
        ("$TO_OWNER", to_owner.id.to_string()),
        ("$JOIN", to_member.token.to_string()),
        ("$RESET", reset.token.to_string()),
        ("$PASSWORD", PASSWORD.into()),
        ("$DRAFT", to_json(&toml.parse::<toml::Table>().unwrap())),
        ("$RECORD", server.export(blue.secret)),
    ];
    let cookies = [owner, coordinator, member, removed, left].map(|browser| browser.cookie);
    let cookies = "OKMXQN".chars().zip(cookies.into_iter().chain([String::new()])).collect();
    Society { server, cookies, words, state: STATE }
}

#[test]
fn each_route_of_the_club_obeys_those_that_it_should_and_no_others() {
    try_as_members(rows_of("club"), gather);
}
