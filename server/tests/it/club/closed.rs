//! A campaign's battle lets nobody in but by the campaign.

use tinfield_protocol::campaign::CampaignRuling;
use tinfield_protocol::rules::Bot;

use super::*;
use crate::season::Ford;

/// Who is given this part of its review.
fn readers<'a>(ford: &'a Ford, battle: BattleId, part: &str) -> Vec<&'a str> {
    let Ford { server, owner, west, east, north, spare, .. } = ford;
    let members = [owner, west, east, north, spare].map(|it| (&*it.account.name, &*it.cookie));
    let reads = |(_, cookie): &(&str, &str)| {
        let route = format!("GET api/reviews/{battle}{part}");
        let response = server.request(&route, &[("cookie", cookie)], "");
        response.status().is_success() || {
            assert_eq!(reply::<()>(response), Err(Cause::UnknownReview));
            false
        }
    };
    members.into_iter().chain([("stranger", "")]).filter(reads).map(|(name, _)| name).collect()
}

#[test]
fn nobody_in_it_can_let_another_in_or_put_one_out() {
    let (ford, battle) = Ford::at_battle();
    let server = &ford.server;
    let (mut west, mut east) = (ford.west.sit(server, battle), ford.east.sit(server, battle));
    let mut umpire = Umpire::sit(server, ford.owner.secret(server, battle).unwrap());
    assert_eq!(west.knows.sitting.campaign, Some(ford.id));
    for outsider in [&ford.north, &ford.spare] {
        assert_eq!(outsider.secret(server, battle), Err(Cause::UnknownSeat));
        let claim = MyBattles { secrets: vec![west.secret] };
        assert_eq!(outsider.ask(server, "POST api/club/claims", claim), Ok([false]));
    }

    let closed = Some(Cause::ClosedBattle);
    for secret in [west.secret, umpire.secret] {
        assert_eq!(server.invite(secret, RED).err(), closed);
        assert_eq!(server.seat_bot(secret, Bot::Stand).err(), closed);
        assert_eq!(server.ticket(secret).err(), closed);
        let share = TransferSeat { transfer: Transfer::Share };
        assert_eq!(server.post_as::<Invite>(secret, "api/transfers", share).err(), closed);
    }
    assert_eq!(umpire.decree(Decree::Vacate { seat: RED }).err(), closed);
    assert_eq!(west.act(Deed::Propose { proposal: Proposal::Umpire }).err(), closed);
    umpire.decree(Decree::Clock { clock: Clock::None }).unwrap();
    west.listen();
    west.commit(&[]).unwrap();
    assert_eq!(west.knows.company.claim_from, None);
    assert_eq!(west.act(Deed::Claim).err(), closed);
    east.command(Command::Resign).unwrap();
    assert_eq!(west.act(Deed::Propose { proposal: Proposal::Rematch }).err(), closed);
}

#[test]
fn its_record_is_for_those_who_fought_it_until_the_campaign_ends() {
    let (ford, battle) = Ford::at_battle();
    let server = &ford.server;
    let mut east = ford.east.sit(server, battle);
    east.draft(&[]).unwrap();
    ford.desk().give_seat(seat(1, 1), &ford.spare).unwrap();
    assert_eq!(east.socket.dismissal(), Cause::UnknownSeat);
    assert_eq!(ford.east.battles(server), []);

    let mut substitute = ford.spare.sit(server, battle);
    assert_eq!(substitute.knows.sitting.seats[1].name.as_deref(), Some("Sam"));
    assert_eq!(readers(&ford, battle, "/record"), [""; 0]);
    substitute.command(Command::Resign).unwrap();
    for part in ["", "/record", "/steps?viewer=umpire"] {
        assert_eq!(readers(&ford, battle, part), ["Owner", "Walt", "Sam"]);
    }
    let route = format!("GET api/reviews/{battle}");
    let review = |secret| reply::<Review>(server.as_seat(&route, secret)).map(|it| it.campaign);
    assert_eq!(review(substitute.secret), Ok(Some(ford.id)));
    assert_eq!(review(east.secret), Err(Cause::UnknownReview));
    tinfield_on(server.export(substitute.secret), &["verify"]).succeeds();

    ford.desk().page_when(|page| !page.view.battles[0].open);
    ford.desk().rule(CampaignRuling::End, "Summer").unwrap();
    watch_for(|| readers(&ford, battle, "/record") == ["Owner", "Walt", "Erik", "Nina", "Sam"]);
}
