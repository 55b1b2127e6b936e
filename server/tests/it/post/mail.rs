use tinfield_protocol::limits::{CONFIRMATIONS_A_CLIENT, CONFIRMATIONS_A_MAILBOX, EMAIL_BYTES};

use super::desks::Mail;
use super::*;

pub(super) fn mailing(smtp: &Desk, flags: &[&str]) -> Server {
    let url = format!("smtp://{}", smtp.address);
    serve(&[&["--smtp", &url, "--mail-from", "Club <post@club.example>"], flags].concat())
}

fn subscribe(server: &Server, secret: SeatSecret, address: &str) -> Result<Notices, Cause> {
    ask(
        server,
        secret,
        json!({"do": "email", "address": address, "locale": locale("en", "Nowhere/Land")}),
    )
}

pub(super) fn confirm(server: &Server, mail: &Mail) -> u16 {
    let token = mail.after(&format!("{BASE}#/notices/confirm/"));
    let body = json!({"token": token}).to_string();
    server.request("POST api/notices/confirm", &[], &body).status().as_u16()
}

fn enrol(server: &Server, smtp: &Desk, secret: SeatSecret) {
    subscribe(server, secret, "ann@home.example").unwrap();
    assert_eq!(confirm(server, &smtp.mail()), 204);
}

#[test]
fn a_confirmed_address_is_told_of_a_whole_battle_in_its_language_and_of_no_secret() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &["--notify-after", "0"]);
    let terms = json!({"clock": {"kind": "minutes", "minutes": 1440}});
    let battle = json!({"scenario": "skirmish", "side": "blue", "terms": terms});
    let (created, joiner): (Created, _) =
        (server.post("api/battles", battle).unwrap(), fresh_secret());
    let mut blue = Player::sit(&server, created.secret);
    blue.commit(&[]).unwrap();
    let russian = locale("ru", "Europe/Moscow");
    let wish = json!({"do": "email", "address": " ivan@home.example ", "locale": russian});
    assert!(!ask(&server, blue.secret, wish).unwrap().subscribed[0].confirmed);
    let request = smtp.mail();
    assert_eq!(request.to, "ivan@home.example");
    assert_eq!(request.header("Subject"), "Tinfield: подтвердите адрес");

    // The older letter is passed over for as long as its address is unconfirmed.
    server.join(created.invitation, joiner).unwrap();
    let mut red = Player::sit(&server, joiner);
    subscribe(&server, red.secret, "never@home.example").unwrap();
    assert_eq!(smtp.mail().to, "never@home.example");
    assert_eq!([confirm(&server, &request), confirm(&server, &request)], [204, 204]);

    let page = format!("{BASE}#/battle/{}/blue", created.battle);
    let next = |subject: &str| {
        let mail = smtp.mail();
        assert_eq!(mail.to, "ivan@home.example");
        assert_eq!(mail.header("Subject"), format!("<b>x</b> Гвардия: {subject}"));
        assert_eq!(mail.header("Content-Type"), "text/plain; charset=utf-8");
        // The whole of it is known, so it holds nothing else.
        let token = request.after("#/notices/stop/");
        let end = format!("{page} -- Отключить эти письма: {BASE}#/notices/stop/{token}");
        let words = mail.body.split_whitespace().collect::<Vec<_>>().join(" ");
        words.strip_suffix(&end).unwrap_or_else(|| panic!("{mail:?}")).trim().to_owned()
    };
    assert_eq!(next("противник принял вызов"), "Противник занял своё место.");

    red.commit(&[deploy(JAEGER, (20, 45), 180)]).unwrap();
    let deadline = blue.listen().sitting.timing.deadline.unwrap().0 as i64;
    let time = jiff::Timestamp::from_millisecond(deadline + 3 * 3_600_000).unwrap();
    let time = time.strftime("%d.%m, %H:%M MSK");
    assert_eq!(next("ваш ход"), format!("Пора отдать приказы на цикл 1. Срок: {time}."));
    let reminder = (deadline - 6 * 3_600_000).to_string();
    assert_eq!(queued(&server, "due").last(), Some(&reminder));
    server.sql("UPDATE letters SET due = 0 WHERE matter LIKE '{\"deadline%'", &[]);
    assert!(next("близится срок").starts_with(&format!("Время на цикл 1 истекает {time}.")));

    red.command(Command::OfferDraw).unwrap();
    assert_eq!(next("предложение противника"), "Противник предлагает ничью и ждёт ответа.");
    red.command(Command::Resign).unwrap();
    assert_eq!(next("сражение окончено"), "Победа — Légère d´élite: противник сдался.");
    let log = server.log();
    assert!(!log.contains("home.example") && !log.contains(request.after("/stop/")), "{log}");
}

#[test]
fn the_umpire_is_told_of_a_dispute_and_not_of_its_words() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &[]);
    let (umpire, mut blue, _) = server.umpired("skirmish", Terms::default());
    enrol(&server, &smtp, umpire.secret);
    blue.act(Deed::Flag { about: None, reason: "My dummy in the wood".into() }).unwrap();
    let mail = smtp.mail();
    mail.says("raised a dispute, and awaits your answer")
        .says(&format!("{}/umpire", blue.knows.battle));
    assert!(!mail.body.contains("dummy"));
}

#[test]
fn a_player_at_the_table_is_left_alone_and_a_letter_that_is_no_longer_true_is_withdrawn() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &["--notify-after", "3600"]);
    let (mut blue, mut red) = server.battle("skirmish");
    enrol(&server, &smtp, blue.secret);
    drain(&server);
    pass(&mut blue, &mut red);
    subscribe(&server, red.secret, "later@home.example").unwrap();
    assert_eq!(smtp.mail().to, "later@home.example", "blue's letter is passed over");
    watch_for(|| queued(&server, "id").len() == 1);
    blue.commit(&[]).unwrap();
    assert_eq!(queued(&server, "id"), [""; 0]);

    red.commit(&[]).unwrap();
    server.sql("UPDATE letters SET active_at = active_at - 3600000", &[]);
    smtp.mail().says("Your orders for cycle 2 are awaited.");
}

#[test]
fn an_address_is_forgotten_from_any_mail_from_the_page_and_with_its_seat() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &[]);
    let (_, mut captain) = server.battle_on("skirmish", teams(1, 2));
    let mate = server.recruit(captain.secret, SeatId(3)).secret;
    let addresses = || server.database.run("SELECT recipient FROM subscriptions", &[]).len();

    subscribe(&server, mate, "ann@home.example").unwrap();
    let mail = smtp.mail();
    assert_eq!(mail.header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    let route = mail.header("List-Unsubscribe").trim_matches(['<', '>']).replace(BASE, "POST ");
    for _ in 0..2 {
        assert_eq!(server.request(&route, &[], "List-Unsubscribe=One-Click").status(), 204);
    }
    assert_eq!((addresses(), confirm(&server, &mail)), (0, 404));

    enrol(&server, &smtp, mate);
    assert_eq!(ask(&server, mate, json!({"do": "stop", "by": "email"})).unwrap().subscribed, []);

    enrol(&server, &smtp, mate);
    assert_eq!(addresses(), 1);
    captain.act(Deed::Vacate { seat: SeatId(3) }).unwrap();
    assert_eq!(addresses(), 0);
}

#[test]
fn nobody_can_have_the_server_flood_a_mailbox_or_a_list() {
    let smtp = Desk::open();
    let mut server = mailing(&smtp, &[]);
    let secret = server.create("skirmish").unwrap().secret;
    let long = format!("{}@home.example", "a".repeat(250));
    let lists = ["a@b.example,c@d.example", "a@b.example\r\nBcc: c@d.example", "A <a@b.example>"];
    for address in
        [&["", "ann", "root@localhost", "a@[127.0.0.1]", "a@1.2.3.4", &long], &lists[..]].concat()
    {
        assert_eq!(subscribe(&server, secret, address), Err(Cause::BadEmail), "{address}");
    }
    let allowed = |server: &Server, address: &dyn Fn(u32) -> String| {
        let limited = |number| {
            let secret = server.create("skirmish").unwrap().secret;
            subscribe(server, secret, &address(number)).err().map(|cause| (number, cause))
        };
        let (count, cause) = (0..100).find_map(limited).unwrap();
        assert!(matches!(cause, Cause::RateLimited { retry_after_ms: 3_600_000.. }), "{cause}");
        count
    };
    let alias = |number| format!("A.nn+{number}@Home.example");
    assert_eq!(allowed(&server, &alias), CONFIRMATIONS_A_MAILBOX.most);
    // Its owner's word gives a mailbox its allowance back.
    assert_eq!(confirm(&server, &smtp.mail()), 204);
    assert_eq!(allowed(&server, &alias), CONFIRMATIONS_A_MAILBOX.most);

    server.restart();
    assert_eq!(allowed(&server, &|_| "ann@home.example".into()), 0);
    let left = CONFIRMATIONS_A_CLIENT.most - 2 * CONFIRMATIONS_A_MAILBOX.most;
    assert_eq!(allowed(&server, &|number| format!("{number}@home.example")), left);
}

#[test]
fn a_mail_is_tried_again_after_an_error_and_given_up_for_an_unknown_mailbox() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &[]);
    let secret = server.create("skirmish").unwrap().secret;
    let began = now();
    subscribe(&server, secret, "ann@home.example").unwrap();
    smtp.refuse_mail("451 <ann@home.example> is greylisted");
    hurry(&server, 1, began, 15);
    let began = now();
    smtp.refuse_mail("530 authentication required");
    hurry(&server, 2, began, 30);
    smtp.refuse_mail("550 <ann@home.example> is unknown");
    watch_for(|| server.log().contains("given up"));
    assert!(queued(&server, "id").is_empty() && !server.log().contains("ann@"));
}

#[test]
fn a_mail_server_that_says_nothing_is_given_up_on_for_now() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &["--notify-timeout", "1"]);
    let began = now();
    subscribe(&server, server.create("skirmish").unwrap().secret, "ann@home.example").unwrap();
    watch_for(|| server.log().contains("timed out"));
    let due = queued(&server, "due")[0].parse::<i64>().unwrap();
    assert!(due >= began + 16_000);
}

#[test]
fn a_letter_is_one_servers_until_its_lease_runs_out_and_outlives_them_both() {
    let smtp = Desk::open();
    let mut server = mailing(&smtp, &[]);
    let (blue, red) = server.battle("skirmish");
    subscribe(&server, blue.secret, "first@home.example").unwrap();
    let (_held, first) = smtp.mail_unanswered();

    let peer = server.peer();
    subscribe(&peer, red.secret, "second@home.example").unwrap();
    assert_eq!(smtp.mail().to, "second@home.example", "the first is leased");
    watch_for(|| queued(&server, "id").len() == 1);

    drop(peer);
    server.restart();
    server.sql("UPDATE letters SET due = 0", &[]);
    let again = smtp.mail();
    assert_eq!((again.header("Message-ID"), again.body), (first.header("Message-ID"), first.body));
    drain(&server);
}

#[test]
fn a_result_and_its_letters_are_saved_together_or_not_at_all() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &["--notify-after", "3600"]);
    let (mut blue, mut red) = server.battle("skirmish");
    enrol(&server, &smtp, blue.secret);
    drain(&server);
    blue.commit(&[]).unwrap();
    server.sql("ALTER TABLE letters RENAME TO mislaid", &[]);
    assert_eq!(red.commit(&[]), Err(Cause::Unavailable));
    server.sql("ALTER TABLE mislaid RENAME TO letters", &[]);
    assert_eq!(Player::sit(&server, blue.secret).knows.reports.len(), 1);
    red.commit(&[]).unwrap();
    assert_eq!(queued(&server, "id").len(), 1);
}

#[test]
fn an_address_is_as_long_as_any_may_be_and_one_that_the_mail_server_cannot_take_is_given_up() {
    let smtp = Desk::open();
    let server = mailing(&smtp, &[]);
    let secret = server.create("skirmish").unwrap().secret;
    let domain = format!("{0}.{0}.{0}.example", "b".repeat(60));
    let address = |bytes: usize| format!("{}@{domain}", "a".repeat(bytes - 1 - domain.len()));
    assert_eq!(subscribe(&server, secret, &address(EMAIL_BYTES + 1)), Err(Cause::BadEmail));
    subscribe(&server, secret, &address(EMAIL_BYTES)).unwrap();
    assert_eq!(smtp.mail().to, address(EMAIL_BYTES));

    subscribe(&server, secret, "иван@home.example").unwrap();
    smtp.greet();
    watch_for(|| server.log().contains("was given up"));
}
