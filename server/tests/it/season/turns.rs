use tinfield_protocol::Nonce;
use tinfield_protocol::rules::campaign::Correction;

use super::*;

#[test]
fn orders_count_once_and_a_draft_shows_to_no_enemy() {
    let mut ford = Ford::begun();
    let (walt, erik) = (ford.being(&ford.west), ford.being(&ford.east));
    let timeless = |page| CampaignPage { now: Default::default(), ..page };
    let before = timeless(erik.page());
    let give = |turn, revision, command| GiveOrders { turn, revision, command };
    let send = |given: &GiveOrders| walt.post::<CampaignPage>("/orders", given);
    let draft = |to| MarchCommand::Draft { orders: orders(&[(GRENADIERS, to)]) };
    assert_eq!(walt.page().marches[0].to, [PlaceId(MILL), PlaceId(FORD)]);
    let no_road = Refusal::NoRoad { unit: TroopId(GRENADIERS), to: PlaceId(TOWN) };
    is_refused(send(&give(1, 0, draft(TOWN))), no_road);
    is_refused(walt.commit(&[(LEVY, FORD)]), Refusal::NotYours { unit: TroopId(LEVY) });
    is_refused(send(&give(1, 0, MarchCommand::TakeBack)), Cause::NotCommitted);
    send(&give(1, 0, draft(FORD))).unwrap();
    is_refused(send(&give(1, 0, draft(MILL))), Cause::StaleRevision { revision: 1 });
    assert_eq!(timeless(erik.page()), before);

    walt.commit(&[]).unwrap();
    is_refused(walt.commit(&[]), Cause::AlreadyCommitted);
    assert!(erik.page().seats[0].committed);
    assert!(walt.order(MarchCommand::TakeBack).unwrap().card.awaited);
    erik.commit(&[]).unwrap();
    ford.being(&ford.north).commit(&[]).unwrap();

    // The last commit is sent to two servers at once, and again after a crash.
    let nonce = Nonce([7; 32]);
    let last = give(1, 3, MarchCommand::Commit { orders: orders(&[(GRENADIERS, FORD)]), nonce });
    let peer = ford.server.peer();
    std::thread::scope(|scope| {
        for server in [&ford.server, &peer] {
            let last = &last;
            scope.spawn(move || {
                Campaigner { server, ..walt }.post::<CampaignPage>("/orders", last).unwrap()
            });
        }
    });
    ford.server.restart();
    let walt = ford.being(&ford.west);
    assert_eq!(walt.post::<CampaignPage>("/orders", last).unwrap().view.turn, 1);
    let late = walt.post::<CampaignPage>("/orders", give(1, 4, draft(MILL)));
    is_refused(late, Denial::WrongTurn { turn: 2 });
    assert_eq!(ford.place_of(GRENADIERS), FORD);
    assert!(end_and_verify(ford.desk()).contains(&nonce.to_string()));
}

#[test]
fn a_correction_returns_every_commit_and_strikes_out_what_it_has_made_impossible() {
    let ford = Ford::begun();
    let (erik, nina) = (ford.being(&ford.east), ford.being(&ford.north));
    erik.commit(&[(LEVY, 3)]).unwrap();
    nina.commit(&[(2, TOWN)]).unwrap();
    let correction = Correction::Position { unit: TroopId(LEVY), to: Some(PlaceId(FORD)) };
    let ruling = CampaignRuling::Correct { correction };
    let made = |version| MakeRuling { ruling: ruling.clone(), reason: "A slip".into(), version };
    let make = |version| ford.desk().post::<CampaignPage>("/rulings", made(version));
    is_refused(make(None), Denial::NotPreviewed);
    let preview: RulingPreview = ford.desk().post("/previews", &ruling).unwrap();
    assert_eq!(preview.after.troops[1].troop.at, Some(PlaceId(FORD)));
    assert_eq!(ford.place_of(LEVY), TOWN);
    is_refused(ford.desk().rule(ruling.clone(), " "), Refusal::BadText { most: 500 });
    make(Some(preview.version)).unwrap();
    is_refused(make(Some(preview.version)), Refusal::StalePreview);

    let own = |who: Campaigner| who.page().orders.map(|it| (it.orders, it.commit)).unwrap();
    assert_eq!((own(erik), own(nina)), ((vec![], None), (orders(&[(2, TOWN)]), None)));
    // A turn that the coordinator calls plays the drafts, and counts who had none.
    let page = ford.desk().rule(CampaignRuling::Resolve { turn: 1 }, "Time").unwrap();
    assert_eq!(Vec::from_iter(page.seats.iter().map(|it| it.missed)), [1, 0, 0]);
    assert_eq!(ford.place_of(2), TOWN);
    let again = ford.desk().rule(CampaignRuling::Resolve { turn: 1 }, "Time");
    is_refused(again, Denial::WrongTurn { turn: 2 });
    let chores = ford.desk().get::<CampaignDesk>("/desk").unwrap().chores;
    assert_eq!(chores, [Chore::Absent { seat: seat(0, 1), missed: 1 }]);
}
