use tinfield_protocol::Command;

use super::*;

#[test]
fn a_league_opens_each_round_as_the_last_is_done() {
    let server = Server::start();
    let owner = server.found_club();
    let ann = server.enrol(&owner, "Ann", ClubRole::Member);
    let entrants = ["Ann", "One bot", "Another"].map(String::from).into();
    let scenarios = vec!["skirmish".into()];
    let league = CampaignSource::League { title: "Winter".into(), entrants, scenarios, legs: 1 };
    let desk = Campaigner::start(&server, &owner, league);
    desk.give_seat(seat(0, 1), &ann).unwrap();
    let pace = Pace { bot: Bot::Stand, ..Pace::default() };
    for ruling in
        [CampaignRuling::Pace { pace }, CampaignRuling::FillWithBots, CampaignRuling::Begin]
    {
        desk.rule(ruling, "").unwrap();
    }
    let given = GiveOrders { turn: 2, revision: 0, command: MarchCommand::TakeBack };
    is_refused(desk.being(&ann).post::<CampaignPage>("/orders", given), Denial::NoOrders);

    // She resigns both her matches, and the bots play theirs by themselves.
    let mut fought = Vec::new();
    for _ in 0..2 {
        let next = |page: &CampaignPage| {
            let own = page.battles.iter().filter(|it| it.seat.is_some());
            own.filter_map(|it| it.battle).find(|it| !fought.contains(it))
        };
        let battle = next(&desk.being(&ann).page_when(|page| next(page).is_some())).unwrap();
        ann.sit(&server, battle).command(Command::Resign).unwrap();
        fought.push(battle);
    }
    let page = desk.page_when(|page| page.card.stage == CampaignStage::Over);
    let last = page.view.standings[2];
    assert_eq!((page.view.battles.len(), last.faction.0, last.lost, last.points), (3, 0, 2, 0));
    assert!(!page.winners.is_empty());
    end_and_verify(desk);
}
