use tinfield_protocol::rules::UnitId;
use tinfield_protocol::rules::campaign::Source;
use tinfield_protocol::{Command, Deed};

use super::*;

fn typed(winner: Side, losses: [u16; 2]) -> RuledResult {
    let line = |(unit, lost)| {
        let (toll, baptism, fallen) = Default::default();
        TypedReturn { unit: UnitId(unit), lost: Some(lost), toll, baptism, fallen }
    };
    RuledResult::Table { winner: Some(winner), units: (0..).zip(losses).map(line).collect() }
}

impl Ford {
    pub fn source_of(&self, battle: BattleNumber) -> Source {
        let page = self.desk().page_when(|page| !page.view.battles[battle.index()].open);
        page.view.battles[battle.index()].source.clone().unwrap()
    }

    fn record(&self, by: &Browser, battle: BattleId) -> Option<String> {
        let response = by.request(&self.server, &format!("GET api/reviews/{battle}/record"), "");
        response.status().is_success().then(|| response.into_body())
    }
}

#[test]
fn a_season_has_results_of_every_kind_and_its_rosters_add_up() {
    let (mut ford, online) = Ford::at_battle();
    assert_eq!(ford.west.battles(&ford.server)[0].battle, online);
    let mut erik = ford.east.sit(&ford.server, online);
    erik.command(Command::Resign).unwrap();
    ford.server.restart();
    let source = ford.source_of(FIRST);
    assert!(matches!(source, Source::Record { .. }));
    assert!(ford.record(&ford.east, online).unwrap().contains(source.link().unwrap()));
    assert_eq!(ford.record(&ford.north, online), None);
    assert_eq!((ford.place_of(GRENADIERS), ford.place_of(LEVY)), (FORD, TOWN));
    is_refused(ford.desk().rule(adjudicate(FIRST, Side::Red), "Again"), Refusal::NotOpen);

    // On a real table. East attacks, and so is blue.
    let battle = BattleNumber(1);
    ford.turn(&[], &[(LEVY, FORD)]);
    ford.desk().rule(CampaignRuling::Venue { battle, venue: Venue::Table }, "Club night").unwrap();
    assert_eq!(
        ford.desk().get::<CampaignDesk>("/desk").unwrap().chores,
        [Chore::TypeIn { battle }]
    );
    let sheet: CampaignSheet = ford.being(&ford.east).get("/battles/1/sheet").unwrap();
    assert_eq!(sheet.commanders, [Some("Erik".into()), Some("Walt".into())]);
    assert!(
        sheet.sheet.battle.retreats.blue.is_some() && sheet.sheet.battle.retreats.red.is_none()
    );
    let settle = |losses| CampaignRuling::Settle { battle, result: typed(Side::Red, losses) };
    let too_many = Refusal::TooManyLost { unit: UnitId(0), lost: 21, had: 20 };
    is_refused(ford.desk().rule(settle([21, 0]), "Club night"), too_many);
    ford.desk().rule(settle([5, 2]), "Club night").unwrap();
    let Troop { figures, wounded, killed, .. } = ford.troop(LEVY);
    assert_eq!((figures, wounded, killed), (15, 2, 3));
    assert!(ford.east.battles(&ford.server).iter().all(|it| it.headline.outcome.is_some()));

    ford.server.restart();
    let overturn = CampaignRuling::Overturn { battle, result: typed(Side::Blue, [2, 6]) };
    let preview: RulingPreview = ford.desk().post("/previews", &overturn).unwrap();
    assert_eq!(preview.before, ford.desk().page().view);
    assert_eq!(ford.desk().rule(overturn, "The columns were swapped").unwrap().view, preview.after);
    assert_eq!((ford.troop(LEVY).figures, ford.troop(GRENADIERS).figures), (18, 18));
    assert_eq!((ford.place_of(GRENADIERS), ford.place_of(LEVY)), (MILL, FORD));

    // However often its winner is changed, the losses from the table stand.
    for winner in [None, Some(Side::Blue)] {
        let result = RuledResult::Adjudication { winner };
        ford.desk().rule(CampaignRuling::Overturn { battle, result }, "On reflection").unwrap();
        assert_eq!((ford.troop(LEVY).figures, ford.troop(GRENADIERS).figures), (18, 18));
    }

    // It is late, and the rest move on.
    let battle = BattleNumber(2);
    ford.turn(&[(GRENADIERS, FORD)], &[]);
    assert_eq!(ford.being(&ford.west).page().marches[0].halted, Some(Halt::InBattle));
    ford.turn(&[], &[]);
    assert_eq!(ford.desk().page().view.turn, 3);
    ford.being(&ford.north).order(MarchCommand::TakeBack).unwrap();
    ford.being(&ford.north).commit(&[(2, TOWN)]).unwrap();
    ford.desk().rule(CampaignRuling::Resolve { turn: 4 }, "No waiting").unwrap();
    assert_eq!(ford.place_of(2), TOWN);
    ford.turn(&[], &[]);
    let before = ford.troop(GRENADIERS).figures;
    // Those whom it frees are asked for orders again.
    let page = ford.desk().rule(adjudicate(battle, Side::Red), "Never begun").unwrap();
    assert_eq!(Vec::from_iter(page.seats.iter().map(|it| it.awaited)), [true, true, false]);
    assert_eq!(ford.source_of(battle), Source::Adjudication);
    assert_eq!(ford.troop(GRENADIERS).figures, before - (before + 2) / 4);

    let battle = BattleNumber(3);
    ford.turn(&[(GRENADIERS, FORD)], &[]);
    ford.desk().rule(CampaignRuling::Venue { battle, venue: Venue::Bots }, "A skirmish").unwrap();
    assert!(matches!(ford.source_of(battle), Source::Bots { .. }));
    ford.troop(LEVY);
    let by_bots = ford.desk().battle(battle);
    tinfield_on(ford.record(&ford.west, by_bots).unwrap(), &["verify"]).succeeds();

    let log = end_and_verify(ford.desk());
    assert_eq!(log.matches(r#""act":{"settle""#).count(), 4);
    assert_eq!(ford.being(&ford.spare).request("GET", "/log", "").into_body(), log);
    assert!(ford.record(&ford.spare, online).is_some());
}

#[test]
fn an_adjudication_takes_the_losses_as_they_stand() {
    let (ford, battle) = Ford::at_battle();
    let [mut walt, mut erik] = [&ford.west, &ford.east].map(|it| it.sit(&ford.server, battle));
    (0..2).for_each(|_| pass(&mut walt, &mut erik));
    erik.act(Deed::Flag { about: None, reason: "That die".into() }).unwrap();
    walt.commit(&[]).unwrap();
    let desk: ClubDesk = ford.owner.get(&ford.server, "api/campaign-desk").unwrap();
    let [CampaignDesk { chores, battles, running: 1, disputes: 1, .. }] = &desk.campaigns[..]
    else {
        panic!("{desk:?}")
    };
    assert_eq!(*chores, [Chore::Dispute { battle: FIRST }]);
    let progress = battles[0].battle.progress.as_ref().unwrap();
    assert_eq!(
        (progress.cycle, &*progress.awaited[0].name, progress.awaited.len()),
        (2, "Erik", 1)
    );

    ford.desk().rule(adjudicate(FIRST, Side::Red), "Out of time").unwrap();
    // They stood out of range. One that was never begun would have cost blue a quarter.
    assert_eq!((ford.troop(GRENADIERS).figures, ford.place_of(GRENADIERS)), (24, MILL));
    walt.wait_until(|knows| knows.opening.is_none());
    assert_eq!(
        ford.west.battles(&ford.server)[0].headline.outcome.unwrap().winner,
        Some(Side::Red)
    );
}

#[test]
fn a_substitute_takes_over_the_battle_and_the_old_player_is_cut_off() {
    let (ford, battle) = Ford::at_battle();
    let mut erik = ford.east.sit(&ford.server, battle);
    ford.being(&ford.east).commit(&[]).unwrap();
    ford.desk().give_seat(seat(1, 1), &ford.spare).unwrap();
    assert_eq!(erik.socket.dismissal(), Cause::UnknownSeat);
    is_refused(ford.east.secret(&ford.server, battle), Cause::UnknownSeat);
    let former = ford.being(&ford.east);
    assert!(former.page().view.troops.is_empty());
    is_refused(former.get::<CampaignSheet>("/battles/0/sheet"), Denial::Secret);
    assert!(ford.being(&ford.spare).page().card.awaited);

    ford.spare.sit(&ford.server, battle).command(Command::Resign).unwrap();
    ford.source_of(FIRST);
    assert!(
        ford.record(&ford.spare, battle).is_some() && ford.record(&ford.east, battle).is_none()
    );
    // He knows east's secrets.
    is_refused(ford.desk().give_seat(seat(0, 1), &ford.east), Denial::Informed);
    ford.desk().give_seat(seat(1, 1), &ford.east).unwrap();
    assert!(ford.record(&ford.east, battle).is_some());
}

#[test]
fn a_battle_that_a_crash_kept_from_its_campaign_is_begun_once() {
    let mut ford = Ford::begun();
    // The turn is stored and its battle begun, but the campaign cannot be told so.
    ford.server.database.refuse("campaigns", r#"NEW.office LIKE '%"battle":"%'"#);
    ford.turn(&[(GRENADIERS, FORD)], &[(LEVY, FORD)]);
    assert_eq!(ford.desk().page().battles[0].battle, None);
    ford.server.process.kill();
    ford.server.database.relent("campaigns");
    ford.server.restart();
    let battle = ford.desk().battle(FIRST);
    assert_eq!(ford.server.database.run("SELECT id FROM battles", &[]), [battle.to_string()]);
}
