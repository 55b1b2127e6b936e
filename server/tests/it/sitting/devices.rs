//! Taking a seat to another device.

use tinfield_protocol::limits::DEVICES_A_SEAT;

use super::*;

#[test]
fn a_seat_is_shared_with_one_device_and_moved_to_another() {
    let server = Server::start();
    let (mut laptop, mut red) = server.battle("skirmish");
    let sitting = red.listen().sitting.clone();
    let share = server.transfer(laptop.secret, Transfer::Share);
    assert_eq!(server.look(share).unwrap().transfer, Some(Transfer::Share));
    let mut phone = server.accept(share);
    assert_eq!(
        server.join(share, phone.secret).unwrap().seat,
        BLUE,
        "the reply may have been lost"
    );
    assert_eq!(server.join(share, fresh_secret()), Err(Cause::SeatTaken));
    let orders = [deploy(GUARD, (20, 15), 0)];
    phone.draft(&orders).unwrap();
    assert_eq!(laptop.listen().desk.orders, orders);

    let moving = server.transfer(phone.secret, Transfer::Move);
    laptop.commit(&orders).unwrap();
    let mut tablet = server.accept(moving);
    assert_eq!(tablet.knows.desk, laptop.knows.desk);
    for old in [&mut laptop, &mut phone] {
        assert_eq!(old.socket.dismissal(), Cause::UnknownSeat);
        assert_eq!(server.as_seat("GET api/record", old.secret).status(), 403);
    }
    assert_eq!(red.listen().sitting, sitting);
    red.commit(&[]).unwrap();
    assert_eq!(tablet.listen().reports.len(), 2);
}

#[test]
fn a_link_lapses_or_is_replaced_and_a_lost_device_is_signed_out() {
    let server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    let [replaced, lapsed] = [(); 2].map(|()| server.transfer(blue.secret, Transfer::Move));
    assert_eq!(server.join(replaced, fresh_secret()), Err(Cause::UnknownInvitation));
    server.pass_time(blue.knows.battle, DAY);
    assert_eq!(server.look(lapsed), Err(Cause::UnknownInvitation));
    assert_eq!(server.join(lapsed, fresh_secret()), Err(Cause::UnknownInvitation));

    let share = || server.transfer(blue.secret, Transfer::Share);
    let mut others: Vec<_> = (1..DEVICES_A_SEAT).map(|_| server.accept(share())).collect();
    let unused = share();
    let too_many = Cause::TooMany { most: DEVICES_A_SEAT as u32 };
    assert_eq!(server.join(unused, fresh_secret()), Err(too_many));
    blue.act(Deed::SignOutOthers).unwrap();
    assert!(others.iter_mut().all(|other| other.socket.dismissal() == Cause::UnknownSeat));
    assert_eq!(server.join(unused, fresh_secret()), Err(Cause::UnknownInvitation));
    blue.commit(&[]).unwrap();
}
