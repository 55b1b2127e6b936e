use tinfield_protocol::limits::NOTICES_A_SEAT;

use super::*;

/// All that a chat might take for a mention, markup or a link.
const TITLE: &str = "@everyone <!here> **x** [a](https://b.example) &";

/// A battle whose blue has asked to be told in the channel.
fn posting(hook: &Desk, flags: &[&str]) -> (Server, Player, Player) {
    let url = format!("http://{}/hook/TOKEN", hook.address);
    let server = serve(&[&["--webhook", &url, "--notify-after", "0"], flags].concat());
    let (blue, red) = server.battle("skirmish");
    let wish = json!({"do": "channel", "locale": locale("en", "UTC")});
    let subscribed = Subscribed { by: Medium::Channel, address: None, confirmed: true };
    assert_eq!(ask(&server, blue.secret, wish).unwrap().subscribed, [subscribed]);
    (server, blue, red)
}

/// The post that ends a battle of that title, and the battle's link.
fn post_in(format: &str) -> (desks::Post, String) {
    let (hook, file) = (Desk::open(), tempfile::Builder::new().suffix(".toml").tempfile().unwrap());
    let skirmish = std::fs::read_to_string(SKIRMISH).unwrap();
    std::fs::write(&file, skirmish.replace("<b>x</b> Гвардия", TITLE)).unwrap();
    let flags = ["--webhook-format", format, "--scenario", file.path().to_str().unwrap()];
    let (server, mut blue, _) = posting(&hook, &flags);
    blue.command(Command::Withdraw).unwrap();
    let post = hook.post("204 No Content");
    drain(&server);
    (post, format!("{BASE}#/battle/{}/blue", blue.knows.battle))
}

#[test]
fn discord_is_sent_users_words_as_plain_text() {
    let (post, link) = post_in("discord");
    assert_eq!(post.line, "POST /hook/TOKEN?wait=true HTTP/1.1");
    let heading = r"\@everyone \<!here\> \*\*x\*\* \[a\](https:\/\/b\.example) & · Légère d´élite";
    let content = format!("**{heading}**\nVictory: =1+1, by the enemy's withdrawal.\n<{link}>");
    assert_eq!(
        post.body,
        json!({"content": content, "allowed_mentions": {"parse": []}, "flags": 4})
    );
}

#[test]
fn slack_is_sent_users_words_as_plain_text() {
    let (post, link) = post_in("slack");
    assert_eq!(post.line, "POST /hook/TOKEN HTTP/1.1");
    let text = "@everyone &lt;!here&gt; **x** [a](https://b.example) &amp; · Légère d´élite\n\
        Victory: =1+1, by the enemy's withdrawal.";
    let blocks = json!([
        {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": false}},
        {"type": "context", "elements": [{"type": "mrkdwn", "text": format!("<{link}>")}]},
    ]);
    let body = json!({"text": text, "mrkdwn": false, "unfurl_links": false, "blocks": blocks});
    assert_eq!(post.body, body);
}

#[test]
fn a_post_outlasts_errors_a_redirect_a_429_and_a_restart() {
    let (hook, elsewhere) = (Desk::open(), Desk::open());
    let (mut server, mut blue, mut red) = posting(&hook, &[]);
    let began = now();
    pass(&mut blue, &mut red);
    let first = hook.post("500 Oops");
    hurry(&server, 1, began, 15);

    let (began, redirect) =
        (now(), format!("307 Moved\r\nlocation: http://{}/", elsewhere.address));
    hook.post(&redirect);
    hurry(&server, 2, began, 30);
    assert!(!elsewhere.was_called());

    let began = now();
    hook.post("429 Slow Down\r\nretry-after: 3600.0");
    hurry(&server, 3, began, 3600);
    let (began, date) = (now(), "Fri, 01 Jan 2100 00:00:00 GMT");
    server.sql("UPDATE tallies SET ends = 0 WHERE spent = 0", &[]);
    hook.post(&format!("503 Later\r\nretry-after: {date}"));
    hurry(&server, 4, began, 86_400);
    // The whole channel is held, by whichever server, though the letter itself is now due.
    server.restart();
    let held = server.database.run("SELECT CAST(ends AS TEXT) FROM tallies WHERE spent = 0", &[]);
    assert!(held[0].parse::<i64>().unwrap() >= began + 86_400_000);
    assert_eq!(queued(&server, "due"), ["0"]);
    server.sql("UPDATE tallies SET ends = 0 WHERE spent = 0", &[]);
    assert_eq!(hook.post("200 OK"), first);
    drain(&server);

    red.reconnect(&server);
    red.command(Command::Resign).unwrap();
    hook.post("400 Bad Request");
    drain(&server);
    assert!(!server.log().contains("TOKEN"), "{}", server.log());
}

#[test]
fn a_webhook_that_does_not_answer_is_tried_again() {
    let hook = Desk::open();
    let (server, mut blue, _) = posting(&hook, &["--notify-timeout", "1"]);
    blue.command(Command::Resign).unwrap();
    watch_for(|| server.log().contains("timed out"));
    server.sql("UPDATE letters SET due = 0", &[]);
    watch_for(|| server.log().matches("timed out").count() > 1);
    assert_eq!(queued(&server, "id").len(), 1);
}

#[test]
fn an_enemy_who_pesters_uses_up_an_allowance_and_the_rest_waits() {
    let hook = Desk::open();
    let (server, _, mut red) = posting(&hook, &[]);
    for _ in 0..NOTICES_A_SEAT.most {
        red.command(Command::OfferDraw).unwrap();
        // Any subscription wakes the couriers, which spares the test their rounds.
        ask(&server, red.secret, json!({"do": "channel", "locale": locale("en", "UTC")})).unwrap();
        hook.post("200 OK");
        red.command(Command::DeclineDraw).unwrap();
    }
    red.command(Command::OfferDraw).unwrap();
    watch_for(|| server.log().contains("waits for its allowance"));
    assert!(!hook.was_called() && queued(&server, "id").len() == 1);
}
