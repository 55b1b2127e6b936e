use tinfield_protocol::campaign::{CampaignRuling, Occupant, Pace};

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
    until(|| queued(&ford.server, "id").len() == 2);
    ford.server.sql("UPDATE letters SET due = 0 WHERE matter LIKE '%deadline%'", &[]);
    assert!(heard(1).contains("Time for turn 2 runs out"));

    let (seat, player) = (seat(0, 1), Occupant::Bot);
    ford.desk().rule(CampaignRuling::Substitute { seat, player, informed: false }, "Gone").unwrap();
    assert_eq!(queued(&ford.server, "id"), [""; 0]);
}
