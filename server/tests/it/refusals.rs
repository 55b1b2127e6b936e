//! A bad message or request gets a code and a reason, and changes nothing.

use serde_json::{Value, json};
use tinfield_protocol::rules::geometry::{Angle, Length, Point};
use tinfield_protocol::rules::{Action, Gait, MOST_ACTIONS, Manner, Order, Reason, UnitId};
use tinfield_protocol::*;
use tungstenite::Message;

use crate::harness::*;

fn command(command: Value) -> Message {
    let message =
        json!({"type": "command", "id": "a", "opening": 1, "revision": 0, "command": command});
    Message::text(message.to_string())
}

#[test]
fn a_malformed_message_is_refused_and_the_socket_goes_on() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let order = |order| command(json!({"do": "draft", "orders": [order]}));
    let far = json!({"do": "deploy", "to": [1e30, 0], "facing": 0});
    let messages = [
        (Message::text(""), None),
        (Message::text("{"), None),
        (Message::text("[".repeat(100_000)), None),
        (Message::binary(&b"{}"[..]), None),
        (Message::text(json!({"type": "options", "id": "a".repeat(65)}).to_string()), None),
        (Message::text(json!({"type": "dance", "id": "a"}).to_string()), Some("a")),
        (command(json!({"do": "commit"})), Some("a")),
        (command(json!({"do": "commit", "orders": [], "nonce": "12"})), Some("a")),
        (command(json!({"do": "commit", "orders": [], "side": "red"})), Some("a")),
        (command(json!({"do": 3})), Some("a")),
        (command(json!(["resign"])), Some("a")),
        (command(json!({"do": "withdraw", "to": [10, 10]})), Some("a")),
        (order(json!([0, []])), Some("a")),
        (order(json!({"unit": 0, "standing": {"when_charged": {"evade": null}}})), Some("a")),
        (order(json!({"unit": -1})), Some("a")),
        (order(json!({"unit": 0, "actions": [{"do": "fly"}]})), Some("a")),
        (order(json!({"unit": 0, "actions": [far]})), Some("a")),
    ];
    for (message, expected) in messages {
        blue.socket.wire.send(message.clone()).unwrap();
        let answer = blue.socket.receive().unwrap();
        let ServerMessage::Refused { id, refusal } = answer else { panic!("{message}") };
        assert_eq!(id.as_deref(), expected, "{message}");
        assert!(matches!(cause(refusal), Cause::Malformed { .. }), "{message}");
    }
    assert_eq!(Player::sit(&server, blue.secret).knows, blue.knows);
    blue.commit(&[]).unwrap();
}

#[test]
fn a_request_is_read_no_more_loosely_than_its_schema() {
    let server = Server::start();
    let create =
        |body: Value| reply::<Created>(server.request("POST api/battles", &[], &body.to_string()));
    let timed = |clock| json!({"side": "red", "scenario": "skirmish", "terms": {"clock": clock}});
    create(timed(json!({"kind": "none"}))).unwrap();
    for (body, detail) in [
        (json!(["skirmish", "red"]), "expected an object"),
        (json!({"scenario": "skirmish", "side": {"red": null}}), "expected a string in `side`"),
        (timed(json!({"kind": "none", "minutes": 5})), "unknown field `minutes`"),
    ] {
        assert_eq!(create(body), Err(Cause::malformed(detail)));
    }
}

#[test]
fn a_route_refuses_a_request_that_lacks_what_its_description_requires() {
    let server = Server::start();
    let api: Value = reply(server.request("GET api/openapi.json", &[], "")).unwrap();
    let seat = format!("Bearer {}", server.battle("skirmish").0.secret);
    let mut tried = [0, 0];
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, route) in methods.as_object().unwrap() {
            let request = format!("{} {}", method.to_uppercase(), &path[1..]);
            let request = request.replace("{id}", &"0".repeat(32)).replace(['{', '}'], "");
            let status = |headers| server.request(&request, headers, "").status().as_u16();
            if ["seat", "host", "author"].iter().any(|it| route["security"] == json!([{*it: []}])) {
                assert_eq!(status(&[]), 401, "{request}");
                tried[0] += 1;
            }
            if route["requestBody"]["required"] == true {
                assert!(status(&[("Authorization", &seat)]) >= 400, "{request}");
                tried[1] += 1;
            }
        }
    }
    assert!(tried.iter().all(|&count| count > 5), "{tried:?}");
    assert_eq!(api["paths"]["/api/invitations"]["post"]["requestBody"]["required"], false);
}

#[test]
fn a_socket_must_begin_with_a_known_secret() {
    let server = Server::start();
    let mut stranger = Socket::open(&server);
    assert_eq!(stranger.hello(fresh_secret(), 0), Err(Cause::UnknownSeat));
    assert_eq!(stranger.receive(), Err(POLICY_VIOLATION));

    let mut hasty = Socket::open(&server);
    hasty.send(&ClientMessage::Options { id: "a".into() });
    let refusal = Cause::HelloFirst.into();
    assert_eq!(hasty.receive(), Ok(ServerMessage::Refused { id: None, refusal }));
    assert_eq!(hasty.receive(), Err(POLICY_VIOLATION));
}

#[test]
fn orders_for_another_opening_are_refused() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    for opening in [0, 1, 3, u32::MAX] {
        let (id, command) = (String::from("late"), blue.commitment(&[]));
        let commit = ClientMessage::Command { id: id.clone(), opening, revision: 1, command };
        for message in [commit, ClientMessage::Preview { id, opening, orders: vec![] }] {
            assert_eq!(blue.ask(&message), Err(Cause::WrongOpening { opening: 2 }));
        }
    }
    assert!(!red.listen().company.enemy_committed);
    assert_eq!(Player::sit(&server, blue.secret).knows, blue.knows);
}

#[track_caller]
fn reason(refused: Result<(), Cause>) -> Reason {
    let Err(Cause::IllegalOrders { objections }) = refused else { panic!("{refused:?}") };
    objections[0].bar.reason
}

#[test]
fn illegal_orders_are_refused_with_the_rules_reason() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let astray = [deploy(GUARD, (15, 30), 0)];
    blue.draft(&astray).expect("a draft need not be legal yet");
    assert_eq!(reason(blue.commit(&astray)), Reason::OutsideDeploymentZone);
    assert_eq!(reason(blue.commit(&[march(GUARD, (15, 19))])), Reason::NotAtDeployment);

    let never = [
        (vec![deploy(JAEGER, (15, 10), 0)], Reason::NotYourUnit),
        (vec![deploy(UnitId(u16::MAX), (15, 10), 0)], Reason::NotYourUnit),
        (vec![deploy(GUARD, (15, 10), 0); 2], Reason::OrderedTwice),
        (
            vec![Order::new(GUARD, vec![Action::FaceAbout; MOST_ACTIONS + 1])],
            Reason::TooManyActions { most: MOST_ACTIONS as u16 },
        ),
    ];
    for (orders, expected) in never {
        assert_eq!(reason(blue.draft(&orders)), expected);
        assert_eq!(reason(blue.commit(&orders)), expected);
    }
    let kept = Desk { revision: 1, orders: astray.into(), commit: None };
    assert_eq!(Player::sit(&server, blue.secret).knows.desk, kept);
}

/// Every number at the end of its range, and every target where there is none.
fn absurd_actions() -> Vec<Action> {
    let mut actions = Vec::new();
    for number in [i32::MIN, -100_000_000, -1, 0, 1_000_000, 100_000_000, i32::MAX] {
        let (to, facing) = (Point::new(Length(number), Length(number)), Angle(number));
        let gait = Gait::Fast;
        actions.extend([Action::Move { to, gait, pace: None }, Action::Retreat { to, gait }]);
        actions.extend([Action::Withdraw { to }, Action::Deploy { to, facing }]);
        actions.push(Action::Deploy { to: Point::cm(50, 50), facing });
        actions.extend([Action::Turn { facing }, Action::Wheel { facing }]);
    }
    for target in [GUARD, JAEGER, RESERVE, DUMMY, UnitId(4), UnitId(u16::MAX)] {
        actions.push(Action::Charge { target, manner: Manner::Proper });
        actions.extend([Action::Fire { target, ammunition: None }, Action::Attach { target }]);
        actions.extend([Action::Split { target }, Action::Imitate { target }]);
    }
    actions
}

#[test]
fn absurd_orders_are_never_a_fault() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    for _deployment_and_a_cycle in 0..2 {
        for action in absurd_actions() {
            for unit in [JAEGER, RESERVE, DUMMY] {
                let orders = [Order::new(unit, vec![action])];
                assert_ne!(red.preview(&orders).err(), Some(Cause::Fault), "{orders:?}");
                let committed = red.commit(&orders).and_then(|()| red.command(Command::TakeBack));
                assert_ne!(committed, Err(Cause::Fault), "{orders:?}");
            }
        }
        pass(&mut blue, &mut red);
    }
}

#[test]
fn a_bad_request_is_answered_with_a_status_and_a_refusal() {
    let server = Server::start();
    let unknown = format!("Bearer {}", fresh_secret());
    let stranger = [("authorization", unknown.as_str())];
    let requests: [(_, &[_], _, _, _); 10] = [
        ("POST api/battles", &[], "", 400, "malformed"),
        ("POST api/battles", &[], r#"{"scenario":"maida","side":"green"}"#, 400, "malformed"),
        ("POST api/join", &[], r#"{"invitation":"abc","secret":"abc"}"#, 400, "malformed"),
        ("GET api/socket", &[], "", 400, "malformed"),
        ("GET api/record", &[], "", 401, "malformed"),
        ("GET api/record", &stranger, "", 403, "unknown-seat"),
        ("POST api/invitations", &stranger, "", 403, "unknown-seat"),
        ("GET api/nothing", &[], "", 404, "not-found"),
        ("DELETE api/battles", &[], "", 405, "not-found"),
        ("GET assets/../../Cargo.toml", &[], "", 404, "not-found"),
    ];
    for (route, headers, body, status, code) in requests {
        let response = server.request(route, headers, body);
        let refusal: Value = serde_json::from_str(response.body()).expect(route);
        assert_eq!(
            (response.status().as_u16(), &refusal["code"]),
            (status, &json!(code)),
            "{route}"
        );
        assert!(refusal["reason"].is_string());
    }
    assert_eq!(server.request("DELETE api/battles", &[], "").headers()["allow"], "POST");
    assert_eq!(server.request("GET api/record", &[], "").headers()["www-authenticate"], "Bearer");
}

#[test]
fn only_the_servers_own_pages_may_call_it() {
    let server = Server::with(&["--public-url", "https://Club.example:443/games"]);
    let from =
        |route, origin: &str| reply::<ServerInfo>(server.request(route, &[("origin", origin)], ""));
    for origin in [&format!("http://{}", server.process.address), "https://club.example"] {
        let public_url = from("GET api/server", origin).unwrap().public_url;
        assert_eq!(public_url.as_deref(), Some("https://club.example/games/"));
    }
    for origin in ["https://other.example", "https://club.example.org", "http://127.0.0.1", "null"]
    {
        for route in ["GET api/socket", "POST api/battles"] {
            assert_eq!(from(route, origin), Err(Cause::ForeignOrigin), "{origin}");
        }
    }
}
