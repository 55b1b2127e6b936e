//! What people write stays text: it is kept as it was written, or refused where it comes in.

use serde_json::{Value, json};
use tinfield_protocol::campaign::{CampaignRuling, CampaignSource};
use tinfield_protocol::*;

use crate::harness::*;
use crate::season::FORD_FILE;

const PLAIN: &str = "Légère d´élite Гвардия 騎兵 <b>x</b> =1+1";
/// A NUL, a terminal's two escapes, a return, a line separator, and two that turn text round.
const STEERING: [char; 7] = ['\0', '\x1b', '\u{9b}', '\r', '\u{2028}', '\u{202e}', '\u{2067}'];

#[test]
fn every_way_in_keeps_plain_words_and_refuses_those_that_steer() {
    let server = Server::start();
    let owner = server.found_club();
    let (mut umpire, mut blue, _) = server.umpired("standoff", Terms::default());
    let league = |title: &str| {
        let (title, entrants) = (title.into(), vec!["A".into(), "B".into()]);
        CampaignSource::League { title, entrants, scenarios: vec!["standoff".into()], legs: 1 }
    };
    let desk = Campaigner::start(&server, &owner, CampaignSource::Text(FORD_FILE.into()));
    desk.give_seat(seat(0, 1), &owner).unwrap();
    desk.rule(CampaignRuling::FillWithBots, "").unwrap();
    desk.rule(CampaignRuling::Begin, "").unwrap();
    let standoff = std::fs::read_to_string(STANDOFF).unwrap();
    let title = standoff.lines().find(|line| line.starts_with("title")).unwrap();

    for text in STEERING.map(|it| format!("a{it}b")).iter().map(String::as_str).chain([PLAIN]) {
        let ask = |route: &str, body: Value| owner.ask::<Value>(&server, route, body).map(drop);
        let file = standoff.replace(title, &format!("title = {}", to_json(&text)));
        let key = format!("Bearer {}", fresh_secret());
        let saved = json!({"text": file, "revision": 0}).to_string();
        let saved = server.request("PUT api/saved", &[("authorization", &key)], &saved);
        let answers = [
            ask("POST api/battles", json!({"scenario": "standoff", "side": "red", "name": text})),
            blue.act(Deed::Rename { name: Some(text.into()) }),
            blue.say(Channel::Table, text),
            blue.act(Deed::Flag { about: None, reason: text.into() }),
            umpire.decree_because(Decree::RevokeTickets, text),
            umpire.decree(Decree::Lot { options: vec![text.into(), "No".into()] }),
            ask("PUT api/club", json!({"name": text, "casual": true})),
            ask("PUT api/club/me", json!({"name": text, "language": "en"})),
            ask("POST api/club/invitations", json!({"role": "member", "note": text})),
            ask("POST api/campaigns", json!({"source": league(text)})),
            desk.rule(CampaignRuling::Deadline { due: None }, text).map(drop),
            reply::<Value>(saved).map(drop),
        ];
        for (way, answer) in answers.into_iter().enumerate() {
            let is_clear = !matches!(answer, Err(Cause::Fault | Cause::Unavailable));
            assert!(is_clear && answer.is_ok() == (text == PLAIN), "{way}, {text:?}: {answer:?}");
        }
        assert_eq!(server.sign_in(text, text).err(), Some(Cause::WrongPassword));
    }
    let back = Player::sit(&server, blue.secret).knows;
    assert_eq!((back.remarks[0].name.as_deref(), &*back.remarks[0].text), (Some(PLAIN), PLAIN));
    assert!(!server.log().contains(STEERING));
}

#[test]
fn a_cases_words_cannot_steer_the_terminal() {
    let case = |unit: &str| {
        format!(
            r#"[[case]]
            title = "\u001b[2J\u202e"
            rulebook = "napoleonic"
            units = [{{ id = "a", side = "blue", type = "line-infantry", at = [50, 50] }}]
            cycle = [{{ expect = [{{ unit = "{unit}", figures = 1 }}] }}]"#
        )
    };
    for (unit, code) in [("a", 1), ("\u{202e}\\u009b", 2)] {
        let run = tinfield_on(case(unit), &["case"]);
        let printed = format!("{}{}", run.out, run.err);
        assert!(run.code == Some(code) && !printed.contains(STEERING), "{run:?}");
    }
}
