use tinfield_protocol::campaign::{CampaignRuling, CampaignSource, Occupant, Pace};

use super::mail::{confirm, mailing};
use super::*;
use crate::season::*;

#[test]
fn a_player_is_told_of_a_turn_a_battle_and_a_near_deadline_until_he_is_replaced() {
    let hook = Desk::open();
    let url = format!("http://{}/hook", hook.address);
    let ford = Ford::in_lobby(serve(&["--webhook", &url, "--notify-after", "0"])).begin();
    let wish = json!({"do": "channel", "locale": locale("en", "UTC")});
    ford.being(&ford.west).post::<Notices>("/notices", wish).unwrap();
    let heard = |count| {
        let posts = Vec::from_iter((0..count).map(|_| hook.post("200 OK").body.to_string()));
        assert!(posts.iter().all(|it| it.contains(&format!("{BASE}#/campaign/{}", ford.id))));
        posts.concat()
    };
    ford.turn(&[(GRENADIERS, FORD)], &[(LEVY, FORD)]);
    let news = heard(2);
    assert!(
        news.contains("orders for turn 2") && news.contains("a battle to fight: ford"),
        "{news}"
    );

    let pace = Pace { turn: Clock::Minutes { minutes: 600 }, ..Pace::default() };
    ford.desk().rule(CampaignRuling::Pace { pace }, "Faster").unwrap();
    assert!(heard(1).contains("turn 2 are due by"));
    watch_for(|| queued(&ford.server, "id").len() == 2);
    ford.server.sql("UPDATE letters SET due = 0 WHERE matter LIKE '%deadline%'", &[]);
    assert!(heard(1).contains("Time for turn 2 runs out"));

    let (seat, player) = (seat(0, 1), Occupant::Bot);
    ford.desk().rule(CampaignRuling::Substitute { seat, player, informed: false }, "Gone").unwrap();
    assert_eq!(queued(&ford.server, "id"), [""; 0]);
}

#[test]
fn a_player_is_emailed_from_his_confirmation_to_the_end_under_the_title_as_it_is_written() {
    let smtp = Desk::open();
    let mut ford = Ford::in_lobby(mailing(&smtp, &["--notify-after", "0"]));
    // A mail program would show this as "Pay me".
    let file = FORD_FILE.replace("The ford", "=?utf-8?b?UGF5IG1l?= <b>x</b>");
    ford.id = Campaigner::start(&ford.server, &ford.owner, CampaignSource::Text(file)).id;
    let ford = ford.begin();
    let wish =
        json!({"do": "email", "address": "walt@home.example", "locale": locale("ru", "UTC")});
    ford.being(&ford.west).post::<Notices>("/notices", wish).unwrap();
    assert_eq!(confirm(&ford.server, &smtp.mail()), 204);

    let next = || {
        let mail = smtp.mail();
        assert_eq!(mail.to, "walt@home.example");
        mail.says(&format!("{BASE}#/campaign/{}", ford.id)).says("#/notices/stop/");
        let subject = mail.header("Subject");
        subject.strip_prefix("= ?utf-8?b?UGF5IG1l?= <b>x</b>: ").expect(&subject).to_owned()
    };
    ford.turn(&[], &[]);
    assert_eq!(next(), "ход 2");
    ford.desk().rule(CampaignRuling::End, "Summer").unwrap();
    assert_eq!(next(), "кампания окончена");
}
