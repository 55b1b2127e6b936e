//! Chat, marks on the map, names and presence.

use tinfield_protocol::limits::{
    ACTS, NAME_CHARS, REMARK_CHARS, REMARKS_A_SEAT, REMARKS_SENT, RETRIES_REMEMBERED,
};
use tinfield_protocol::rules::geometry::Point;

use super::*;

fn texts(remarks: &[Remark]) -> Vec<&str> {
    let mut texts: Vec<_> = remarks.iter().map(|remark| &*remark.text).collect();
    texts.sort();
    texts
}

#[test]
fn each_hears_his_own_channels_and_catches_up_after_a_restart() {
    let mut server = Server::start();
    let (mut umpire, mut blue, mut red) = server.umpired("skirmish", teams(1, 2));
    let mut ally = server.recruit(red.secret, RED_ALLY);
    let say = |channel, text: &str| Deed::Say { channel, text: text.into(), mark: None };
    red.say(Channel::Red, "1 <b>騎兵</b>\n=1+1").unwrap();
    ally.say(Channel::RedUmpire, "2").unwrap();
    umpire.act(say(Channel::BlueUmpire, "3")).unwrap();
    let once = ClientMessage::Act { id: "once".into(), deed: say(Channel::Table, " 4 ") };
    blue.ask(&once).unwrap();
    (0..RETRIES_REMEMBERED).for_each(|_| blue.draft(&[]).unwrap());
    blue.ask(&once).unwrap();
    assert_eq!(blue.say(Channel::Red, "Hello?"), Err(Cause::NotYours));
    assert_eq!(umpire.act(say(Channel::Blue, "Hello?")), Err(Cause::NotYours));

    for is_restarted in [false, true] {
        if is_restarted {
            server.restart();
            blue.reconnect(&server);
            ally.reconnect(&server);
            umpire = Umpire::sit(&server, umpire.secret);
        }
        assert_eq!(texts(&ally.listen().remarks), ["1 <b>騎兵</b>\n=1+1", "2", "4"]);
        assert_eq!(texts(&blue.listen().remarks), ["3", "4"]);
        assert_eq!(texts(&umpire.listen().remarks), ["2", "3", "4"]);
        assert!(blue.knows.remarks.iter().all(|remark| remark.number == 0));
    }
    blue.command(Command::Resign).unwrap();
    blue.say(Channel::Table, "Well fought").unwrap();
    assert!(!server.export(blue.secret).contains("Well fought"));
}

#[test]
fn chat_is_bounded_and_read_back_a_page_at_a_time() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    for text in [" ", "a\0b", &"я".repeat(REMARK_CHARS + 1)] {
        let refusal = Cause::BadText { most: REMARK_CHARS as u32 };
        assert_eq!(blue.say(Channel::Table, text), Err(refusal));
    }
    for _ in 0..REMARKS_SENT + 3 {
        blue.say(Channel::Table, &"я".repeat(REMARK_CHARS)).unwrap();
    }
    red.reconnect(&server);
    assert!(red.knows.remarks.iter().map(|remark| remark.number).eq(3..REMARKS_SENT + 3));
    let earlier = ClientMessage::Remarks { id: "r".into(), channel: Channel::Table, before: 3 };
    let remarks = blue.knows.remarks[..3].to_vec();
    assert_eq!(red.ask(&earlier), Ok(ServerMessage::Remarks { id: "r".into(), remarks }));

    let [said, all] = [REMARKS_SENT + 3, REMARKS_A_SEAT].map(|it| format!(r#""remarks":{it}"#));
    server.sql("UPDATE seats SET seat = replace(seat, $1, $2)", &[&said, &all]);
    server.pass_time(blue.knows.battle, 0);
    assert_eq!(blue.say(Channel::Blue, "More"), Err(Cause::UsedUp { most: REMARKS_A_SEAT }));
    red.say(Channel::Table, "Peace at last").unwrap();
}

#[test]
fn a_mark_reaches_its_channel_and_is_not_kept() {
    let server = Server::with(&[]);
    let (mut blue, mut red) = server.battle_on("skirmish", teams(1, 2));
    let mut ally = server.recruit(red.secret, RED_ALLY);
    let arrow = Mark { from: Point::cm(10, 10), to: Some(Point::cm(100, 60)) };
    let point = |channel, mark| ClientMessage::Point { id: "p".into(), channel, mark };
    red.ask(&point(Channel::Red, arrow)).unwrap();
    ally.ask(&point(Channel::Table, arrow)).unwrap();
    assert_eq!(ally.marks, [(RED, Channel::Red, arrow), (RED_ALLY, Channel::Table, arrow)]);
    blue.listen();
    assert_eq!(blue.marks, ally.marks[1..]);
    assert_eq!(Player::sit(&server, blue.secret).knows.remarks, []);

    assert_eq!(blue.ask(&point(Channel::Red, arrow)), Err(Cause::NotYours));
    let astray = Mark { to: Some(Point::cm(101, 0)), ..arrow };
    assert!(matches!(blue.ask(&point(Channel::Blue, astray)), Err(Cause::Malformed { .. })));
    let flood = (0..10 * ACTS.burst).find_map(|_| blue.ask(&point(Channel::Blue, arrow)).err());
    assert!(matches!(flood, Some(Cause::RateLimited { .. })));
    blue.commit(&[]).unwrap();
}

#[test]
fn names_are_shown_to_everyone_and_to_whoever_is_invited() {
    let server = Server::start();
    let create = |name: &str| {
        let (scenario, name) = ("skirmish".into(), Some(name.into()));
        let request = CreateBattle { scenario, side: Some(Side::Blue), terms: None, name };
        server.post::<Created>("api/battles", request)
    };
    let too_long = Cause::BadText { most: NAME_CHARS as u32 };
    assert_eq!(create(&"x".repeat(NAME_CHARS + 1)), Err(too_long.clone()));
    let Created { secret, invitation, .. } = create(" Légère d´élite ").unwrap();
    let names = |seats: &[Seated]| seats.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
    let first = Some("Légère d´élite".to_owned());
    assert_eq!(names(&server.look(invitation).unwrap().seats), [first.clone(), None]);

    let join = |name: &str| {
        let join = Join { invitation, secret: fresh_secret(), name: Some(name.into()) };
        server.post::<Joined>("api/join", join)
    };
    assert_eq!(join("\u{1b}[2J"), Err(too_long));
    join("<b>x</b>").unwrap();
    let mut blue = Player::sit(&server, secret);
    assert_eq!(names(&blue.knows.sitting.seats), [first, Some("<b>x</b>".into())]);
    blue.act(Deed::Rename { name: Some("".into()) }).unwrap();
    assert_eq!(blue.knows.sitting.seats[0].name, None);
}

#[test]
fn a_seat_is_present_while_any_of_its_sockets_is_open() {
    let server = Server::start();
    let (umpire, mut blue, red) = server.umpired("skirmish", Terms::default());
    blue.socket.wait_for_presence(&[BLUE, RED, UMPIRE]);
    let mut other_tab = Player::sit(&server, red.secret);
    other_tab.socket.wait_for_presence(&[BLUE, RED, UMPIRE]);
    drop((red, umpire));
    blue.socket.wait_for_presence(&[BLUE, RED]);
    drop(other_tab);
    blue.socket.wait_for_presence(&[BLUE]);
}
