//! A member's battles follow him.

use tinfield_protocol::limits::DEVICES_A_SEAT;
use tinfield_protocol::rules::Side;

use super::*;

fn begin(server: &Server, member: &Browser) -> Created {
    let scenario = "skirmish".into();
    let battle = CreateBattle { scenario, side: Some(Side::Blue), terms: None, name: None };
    member.ask(server, "POST api/battles", battle).unwrap()
}

fn join(server: &Server, member: &Browser, invitation: Invitation) -> SeatSecret {
    let secret = fresh_secret();
    member.ask::<Joined>(server, "POST api/join", Join { invitation, secret, name: None }).unwrap();
    secret
}

fn work<const N: usize>(server: &Server, secrets: [SeatSecret; N]) -> [bool; N] {
    let summaries = server.summaries(&secrets).unwrap();
    std::array::from_fn(|place| summaries[place].is_some())
}

#[test]
fn a_battle_that_he_begins_or_joins_is_on_all_his_devices() {
    let (server, owner, ann) = club();
    let (over, created) = (begin(&server, &ann), begin(&server, &ann));
    Player::sit(&server, over.secret).command(Command::Resign).unwrap();
    join(&server, &owner, created.invitation);

    let phone = ann.elsewhere(&server);
    let mut blue = phone.sit(&server, created.battle);
    assert_eq!(phone.secret(&server, created.battle), Ok(blue.secret));
    let names = blue.knows.sitting.seats.iter().map(|seat| seat.name.as_deref().unwrap());
    assert_eq!(Vec::from_iter(names), ["Ann", "Owner"]);
    blue.commit(&[]).unwrap();
    let list = |member: &Browser| -> Vec<_> {
        member.battles(&server).iter().map(|it| (it.battle, it.seat, it.awaited)).collect()
    };
    assert_eq!(list(&ann), [(created.battle, BLUE, false), (over.battle, BLUE, false)]);
    assert_eq!(list(&owner), [(created.battle, RED, true)]);
    assert!(!server.database.contents().contains(&blue.secret.to_string()));
}

#[test]
fn he_claims_a_seat_by_its_secret_unless_it_is_another_members() {
    let (server, owner, ann) = club();
    let (casual, owners) = (server.create("skirmish").unwrap(), begin(&server, &owner));
    let secrets = vec![casual.secret, owners.secret, fresh_secret(), casual.secret];
    let claimed = ann.ask(&server, "POST api/club/claims", MyBattles { secrets });
    assert_eq!(claimed, Ok([true, false, false, true]));
    assert_eq!(ann.elsewhere(&server).sit(&server, casual.battle).knows.seat, BLUE);
    assert_eq!(ann.secret(&server, owners.battle), Err(Cause::UnknownSeat));
}

#[test]
fn a_seat_that_is_reassigned_or_handed_on_stops_being_his() {
    let (server, owner, ann) = club();
    let (mut umpire, blue, mut red) = server.umpired("skirmish", Terms::default());
    let (battle, secrets) = (blue.knows.battle, vec![blue.secret]);
    ann.ask::<[bool; 1]>(&server, "POST api/club/claims", MyBattles { secrets }).unwrap();
    let mut lent = ann.sit(&server, battle);
    umpire.decree(Decree::Vacate { seat: BLUE }).unwrap();
    assert_eq!(lent.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(
        (ann.battles(&server), ann.secret(&server, battle)),
        (vec![], Err(Cause::UnknownSeat))
    );

    // One with whom a seat was shared cannot outstay its holder's wish by claiming it.
    join(&server, &ann, server.transfer(red.secret, Transfer::Share));
    assert_eq!(ann.battles(&server)[0].seat, RED);
    red.act(Deed::SignOutOthers).unwrap();
    assert_eq!(ann.battles(&server), []);

    let created = begin(&server, &ann);
    join(&server, &owner, server.transfer(created.secret, Transfer::Move));
    assert_eq!((ann.battles(&server).len(), owner.battles(&server).len()), (0, 1));
}

#[test]
fn a_devices_secrets_end_with_its_session_and_the_seat_stays_his() {
    let (server, _, ann) = club();
    let (created, phone) = (begin(&server, &ann), ann.elsewhere(&server));
    let (mut red, mut on_phone) =
        (server.accept(created.invitation), phone.sit(&server, created.battle));
    let shared = server.accept(server.transfer(created.secret, Transfer::Share)).secret;
    let unused = server.transfer(created.secret, Transfer::Share);

    phone.sign_out(&server, false);
    assert_eq!(on_phone.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(work(&server, [created.secret, shared]), [true, true]);
    ann.sign_out(&server, true);
    assert_eq!(work(&server, [created.secret, shared]), [false, false]);
    assert_eq!(server.look(unused), Err(Cause::UnknownInvitation));

    assert!(red.listen().company.enemy_joined);
    assert_eq!(server.invite(red.secret, BLUE), Err(Cause::SeatTaken));
    pass(&mut ann.elsewhere(&server).sit(&server, created.battle), &mut red);
}

#[test]
fn a_secret_whose_session_ended_while_no_server_ran_is_recalled() {
    let (mut server, _, ann) = club();
    let secret = begin(&server, &ann).secret;
    server.process.kill();
    server.sql("UPDATE sessions SET expires = 1", &[]);
    server.restart();
    watch_for(|| work(&server, [secret]) == [false]);
}

#[test]
fn a_reset_and_a_removal_end_his_secrets_and_the_battle_keeps_his_name() {
    let (server, owner, ann) = club();
    let created = begin(&server, &ann);
    let mut red = server.accept(created.invitation);
    let ann = reset(&server, owner.reset_for(&server, &ann), PASSWORD).unwrap();
    assert_eq!(work(&server, [created.secret]), [false]);

    let mut blue = ann.sit(&server, created.battle);
    owner.remove(&server, &ann).unwrap();
    assert_eq!(blue.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(ann.secret(&server, created.battle), Err(Cause::SignedOut));
    assert_eq!(red.listen().sitting.seats[0].name.as_deref(), Some("Ann"));
    assert_eq!(owner.get(&server, "api/club/members"), Ok(vec![owner.account.clone()]));
    assert_eq!(server.enrol(&owner, "Ann", ClubRole::Member).battles(&server), []);
}

#[test]
fn a_device_too_many_takes_the_place_of_the_first() {
    let (server, _, ann) = club();
    let created = begin(&server, &ann);
    let lent =
        [(); DEVICES_A_SEAT].map(|()| ann.elsewhere(&server).secret(&server, created.battle));
    assert_eq!(work(&server, lent.map(Result::unwrap)), [true; DEVICES_A_SEAT]);
    assert_eq!(work(&server, [created.secret]), [false]);
}

#[test]
fn with_casual_battles_off_those_under_way_go_on_and_strangers_keep_nothing_new() {
    let (server, owner, _) = club();
    let (mut blue, mut red) = server.battle("skirmish");
    owner.ask::<Club>(&server, "PUT api/club", SetClub { name: None, casual: false }).unwrap();
    pass(&mut blue, &mut red);
    blue.command(Command::Resign).unwrap();
    agree(&mut blue, &mut red, Proposal::Rematch);
    let scenario =
        serde_json::json!({ "text": std::fs::read_to_string(SKIRMISH).unwrap(), "revision": 0 });
    let bearer = format!("Bearer {}", blue.secret);
    for route in ["POST api/rematch", "PUT api/saved"] {
        let ask = |cookie: &str| {
            let headers = [("authorization", &*bearer), ("cookie", cookie)];
            reply::<serde_json::Value>(server.request(route, &headers, &scenario.to_string())).err()
        };
        assert_eq!([ask(""), ask(&owner.cookie)], [Some(Cause::MembersOnly), None], "{route}");
    }
}
