//! Making a campaign's file ready, and what members read of the campaign.

use serde_json::json;
use tinfield_protocol::campaign::*;
use tinfield_protocol::limits::CHAPTERS_SENT;
use tinfield_protocol::rules::Side;
use tinfield_protocol::rules::campaign::{BattleNumber, Campaign, TroopId};
use tinfield_protocol::{ArmyList, Cause, ClubRole};

use crate::harness::*;
use crate::season::FORD_FILE;

const CORNERS: &str = include_str!("../secrecy/campaign.toml");

fn revise(
    server: &Server,
    owner: &Browser,
    text: &str,
    change: DraftChange,
) -> Result<CampaignDraft, Cause> {
    let asked = AskCampaignDraft { source: DraftSource::Text(text.into()), change: Some(change) };
    owner.ask(server, "POST api/campaign-drafts", asked)
}

fn enlist(server: &Server, book: &str, list: &str, (faction, player): (u32, u8)) -> DraftChange {
    let list: ArmyList =
        reply(server.request(&format!("POST api/rosters?book={book}"), &[], list)).unwrap();
    assert_eq!(list.faults, []);
    let units = [list.units, list.brigadiers].concat();
    DraftChange::Enlist(Enlist { seat: seat(faction, player), at: None, units })
}

#[test]
fn an_army_list_takes_the_place_of_one_players_units() {
    let server = Server::start();
    let owner = server.found_club();
    let templates =
        |book| server.request(&format!("GET api/rosters/{book}/csv"), &[], "").into_body();
    for (name, book) in [("smolensk", "napoleonic"), ("border-war", "medieval")] {
        let (text, before) = (Campaign::source_of(name).unwrap(), Campaign::named(name).unwrap());
        let text = format!("# Our own season\n{text}");
        let change = enlist(&server, book, &templates(book), (0, 1));
        let DraftChange::Enlist(Enlist { units, .. }) = change.clone() else { unreachable!() };
        let CampaignDraft { text, campaign, enlisted, .. } =
            revise(&server, &owner, &text, change).unwrap();
        assert!(text.starts_with("# Our own season\n"));
        assert_eq!(Campaign::from_toml(&text).unwrap(), campaign);

        let names = |campaign: &Campaign, is_his: bool| {
            let units = campaign
                .units
                .iter()
                .filter(|it| is_his == (it.seat == seat(0, 1) && !it.is_dummy()));
            Vec::from_iter(units.map(|it| it.muster.name.en.clone()))
        };
        assert_eq!(names(&campaign, true), Vec::from_iter(units.into_iter().map(|it| it.name)));
        assert_eq!(names(&campaign, false), names(&before, false));
        assert_eq!(campaign.units.last().unwrap().at, before.units[0].at);
        assert_eq!(enlisted.unwrap().replaced as usize, names(&before, true).len());
    }
}

#[test]
fn two_lists_may_have_the_same_names_and_what_is_left_out_is_told() {
    let server = Server::start();
    let owner = server.found_club();
    let list = "name,type,general,order\nNey,general,,attack\n=1+1,line infantry,Ney,";
    let first =
        revise(&server, &owner, CORNERS, enlist(&server, "napoleonic", list, (0, 1))).unwrap();
    assert!(first.enlisted.unwrap().orders_left_out);
    let both =
        revise(&server, &owner, &first.text, enlist(&server, "napoleonic", list, (0, 2))).unwrap();
    let generals = Vec::from_iter(both.campaign.units.iter().filter_map(|it| it.general));
    assert_eq!(generals, [TroopId(6), TroopId(8)]);

    let lent = both.text.replace("general = \"Ney-2\"", "general = \"Ney\"");
    let alone = enlist(&server, "napoleonic", "name,type\nGuards,line infantry", (0, 1));
    let CampaignDraft { campaign, enlisted, .. } = revise(&server, &owner, &lent, alone).unwrap();
    let [unled] = enlisted.unwrap().unled[..] else { panic!("one unit has lost its general") };
    assert_eq!((&*campaign[unled].muster.name.en, campaign[unled].general), ("=1+1", None));

    let generals_only = enlist(&server, "napoleonic", "name,type\nNey,general", (2, 1));
    let refused = revise(&server, &owner, CORNERS, generals_only).unwrap_err();
    assert!(format!("{refused:?}").contains("`north` has no troops"), "{refused:?}");
    let nobody = enlist(&server, "napoleonic", list, (3, 1));
    assert!(matches!(revise(&server, &owner, CORNERS, nobody), Err(Cause::Malformed { .. })));
}

#[test]
fn house_rules_are_shown_before_a_member_takes_a_seat() {
    let server = Server::start();
    let owner = server.found_club();
    let rules = |rules: serde_json::Value| DraftChange::Rules(rules.as_object().unwrap().clone());
    let marsh = json!({ "terrain": { "bog": { "look": "marsh", "going": "difficult" } } });
    let ruled = revise(&server, &owner, CORNERS, rules(marsh.clone())).unwrap();
    assert_eq!(json!(ruled.rules), marsh);
    let misspelt = revise(&server, &owner, CORNERS, rules(json!({ "terain": {} })));
    assert!(format!("{misspelt:?}").contains("nearest: Some(\"terrain\")"), "{misspelt:?}");
    let plain = revise(&server, &owner, &ruled.text, rules(json!({}))).unwrap();
    assert_eq!(plain.text, CORNERS);

    // As Notepad saves it.
    let saved = format!("\u{feff}{}", ruled.text.replace('\n', "\r\n"));
    let read: CampaignDraft =
        reply(owner.request(&server, "POST api/campaign-drafts/read", &saved)).unwrap();
    assert_eq!(read, ruled);

    let member = server.enrol(&owner, "Wes", ClubRole::Member);
    let lobby = Campaigner::start(&server, &owner, CampaignSource::Text(read.text)).being(&member);
    let page: CampaignPage = lobby.get("").unwrap();
    assert_eq!(page.card.seat, None);
    let told = &page.setting.unwrap().house_rules[0];
    assert!(told.iter().any(|it| it.what.contains("bog")), "{told:?}");
}

#[test]
fn members_read_the_chronicle_and_spreadsheets_of_what_they_may_know() {
    let server = Server::start();
    let owner = server.found_club();
    let file = CORNERS.replace("id = \"grenadiers\",", "id = \"grenadiers\", name = \"=1+1\",");
    let desk = Campaigner::start(&server, &owner, CampaignSource::Text(file));
    let members = ["Wes", "Will", "@East", "Nora"].map(|name| {
        let member = server.enrol(&owner, &name.replace('@', ""), ClubRole::Member);
        let profile = json!({ "name": name, "language": "en" });
        member.ask::<serde_json::Value>(&server, "PUT api/club/me", profile).unwrap();
        member
    });
    for (seat, member) in [seat(0, 1), seat(0, 2), seat(1, 1), seat(2, 1)].into_iter().zip(&members)
    {
        desk.give_seat(seat, member).unwrap();
    }
    desk.rule(CampaignRuling::Begin, "").unwrap();
    let [west, _, east, north] = members.each_ref().map(|member| desk.being(member));
    east.commit(&[(2, 5)]).unwrap();
    north.commit(&[(7, 5)]).unwrap();
    desk.rule(CampaignRuling::Resolve { turn: 1 }, "Time is up").unwrap();
    let result = RuledResult::Adjudication { winner: Some(Side::Blue) };
    desk.rule(CampaignRuling::Settle { battle: BattleNumber(0), result }, "No time").unwrap();

    let passages = |reader: Campaigner, path: &str| {
        let chapters: Vec<Chapter> = reader.get(path).unwrap();
        Vec::from_iter(chapters.into_iter().flat_map(|it| it.passages))
    };
    let tells =
        |reader, path, words| passages(reader, path).iter().any(|it| it.text.contains(words));
    let news = passages(west, "/chronicle");
    let result = news.iter().find(|it| it.text.starts_with("Battle 1, at ford: victory for east"));
    assert_eq!(result.unwrap().battle, Some(BattleNumber(0)));
    assert!(
        tells(east, "/chronicle", "Losses of east: =1+1 (2)") && !tells(west, "/chronicle", "=1+1")
    );
    assert!(tells(east, "/chronicle", "A ruling by Owner. The reason: No time"));
    assert!(tells(east, "/chronicle?language=ru", "потери"));
    assert!(tells(east, "/units/2/history", "killed 1, wounded 1, captured 0, left 22"));
    assert_eq!(passages(west, "/units/2/history"), []);

    let csv = |reader: Campaigner, path| reader.request("GET", path, "").into_body();
    let rosters = csv(east, "/rosters.csv");
    assert!(rosters.starts_with("\u{feff}\"Faction\",\"Player\",\"Name\""), "{rosters}");
    assert!(
        rosters
            .contains("\"east\",\"'@East\",\"'=1+1\",\"Line infantry\",\"ford\",22,1,1,0,24,0,2,"),
        "{rosters}"
    );
    assert_eq!([east, west, desk].map(|it| csv(it, "/rosters.csv").lines().count()), [5, 3, 8]);
    let standings = csv(west, "/standings.csv?language=ru");
    assert!(standings.contains("\r\n1;\"east\";\"'@East\";4;1;0;0;1\r\n"), "{standings}");
}

#[test]
fn a_chronicle_is_read_back_a_page_at_a_time() {
    let server = Server::start();
    let owner = server.found_club();
    let file = FORD_FILE.replace("turns = 8", "turns = 30");
    let desk = Campaigner::start(&server, &owner, CampaignSource::Text(file));
    for (faction, name) in (0..).zip(["Walt", "Erik", "Nina"]) {
        desk.give_seat(seat(faction, 1), &server.enrol(&owner, name, ClubRole::Member)).unwrap();
    }
    desk.rule(CampaignRuling::Begin, "").unwrap();
    for turn in 1..=CHAPTERS_SENT + 2 {
        desk.rule(CampaignRuling::Resolve { turn }, "Time is up").unwrap();
    }
    let turns = |query: &str| {
        let chapters: Vec<Chapter> = desk.get(&format!("/chronicle?{query}")).unwrap();
        Vec::from_iter(chapters.iter().map(|chapter| chapter.turn))
    };
    let latest = Vec::from_iter(3..=CHAPTERS_SENT + 2);
    assert_eq!([turns(""), turns("turns=60000")], [latest.clone(), latest]);
    assert_eq!(turns("before=3"), [0, 1, 2]);
    assert_eq!(turns("before=9&turns=2"), [7, 8]);
}
