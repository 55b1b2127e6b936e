use tinfield_protocol::SaveScenario;

use super::*;

fn start(ford: &Ford, by: &Browser, source: CampaignSource) -> Result<CampaignCard, Cause> {
    by.ask(&ford.server, "POST api/campaigns", StartCampaign { source, pace: None })
}

#[test]
fn members_take_seats_in_the_lobby_and_bots_the_rest() {
    let ford = Ford::in_lobby(Server::start());
    let (walt, erik) = (ford.being(&ford.west), ford.being(&ford.east));
    let take = |who: Campaigner, seat| who.post::<CampaignPage>("/seat", TakeSeat { seat });
    take(walt, Some(seat(1, 1))).unwrap();
    is_refused(take(erik, Some(seat(1, 1))), Denial::SeatTaken);
    is_refused(take(erik, Some(seat(1, 2))), Refusal::NoSuchSeat);
    assert_eq!(take(walt, Some(seat(0, 1))).unwrap().card.free_seats, 2);
    is_refused(ford.desk().give_seat(seat(1, 1), &ford.west), Denial::SeatedElsewhere);
    is_refused(ford.desk().rule(CampaignRuling::Begin, ""), Denial::SeatsFree);
    is_refused(ford.desk().rule(CampaignRuling::End, "Why not"), Denial::NotBegun);

    ford.desk().rule(CampaignRuling::FillWithBots, "").unwrap();
    assert_eq!(ford.desk().get::<CampaignDesk>("/desk").unwrap().chores, [Chore::Begin]);
    ford.desk().rule(CampaignRuling::Begin, "").unwrap();
    is_refused(take(walt, None), Refusal::Begun);
    let delete = format!("DELETE api/campaigns/{}", ford.id);
    is_refused(ford.owner.ask::<()>(&ford.server, &delete, ()), Refusal::Begun);
    let [card] = &ford.west.get::<Vec<CampaignCard>>(&ford.server, "api/campaigns").unwrap()[..]
    else {
        panic!("the club has one campaign")
    };
    assert_eq!(
        (card.stage, card.seat, card.awaited),
        (CampaignStage::Running, Some(seat(0, 1)), true)
    );
    // The bots' orders are always in.
    assert_eq!(walt.commit(&[]).unwrap().view.turn, 1);
}

#[test]
fn a_file_is_refused_by_line_and_its_house_rules_are_shown_before_anyone_sits() {
    let ford = Ford::in_lobby(Server::start());
    let text = |text: String| start(&ford, &ford.owner, CampaignSource::Text(text));
    let Err(Cause::UnsoundScenario { errata }) =
        text(FORD_FILE.replace("\"hill\" },\n]\nu", "\"hil\" },\n]\nu"))
    else {
        panic!("a road leads nowhere")
    };
    assert_eq!((errata[0].line, errata[0].column), (23, 25));

    let id = text(format!("{FORD_FILE}\n[rules]\nterrain.pits = {{ name = \"Pits\", look = \"ditch\", going = \"obstacle\", width = 2 }}")).unwrap().id;
    let stranger = Campaigner { id, ..ford.being(&ford.spare) };
    let setting = stranger.get::<CampaignPage>("").unwrap().setting.unwrap();
    assert_eq!(setting.campaign.units.len(), 3);
    assert!(!setting.house_rules[0].is_empty());
    assert_eq!(ford.desk().get::<CampaignPage>("").unwrap().setting.unwrap().house_rules, [[]]);
    ford.owner.ask::<()>(&ford.server, &format!("DELETE api/campaigns/{id}"), ()).unwrap();
    is_refused(stranger.get::<CampaignPage>(""), Cause::NotFound);

    let shipped: Vec<ShippedCampaign> =
        ford.spare.get(&ford.server, "api/shipped-campaigns").unwrap();
    let card = start(&ford, &ford.owner, CampaignSource::Shipped(shipped[0].name.clone())).unwrap();
    assert_eq!((card.seats, card.last_turn), (6, 10));

    let saved = SaveScenario { text: std::fs::read_to_string(SKIRMISH).unwrap(), revision: 0 };
    let bearer = [("authorization", &*format!("Bearer {}", fresh_secret()))];
    let saved = ford.server.request("PUT api/saved", &bearer, &tinfield_protocol::to_json(&saved));
    let league = |scenario: &str| {
        let (entrants, scenarios) = (vec!["\"A\" \\".into(), "Б".into()], vec![scenario.into()]);
        start(
            &ford,
            &ford.owner,
            CampaignSource::League { title: "=1".into(), entrants, scenarios, legs: 2 },
        )
    };
    let saved: tinfield_protocol::SavedScenario = reply(saved).unwrap();
    assert_eq!(league(&saved.name).unwrap().last_turn, 2);
    assert!(matches!(league("saved-00"), Err(Cause::UnsoundScenario { .. })));
}
