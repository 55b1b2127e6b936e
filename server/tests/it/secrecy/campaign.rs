//! Two campaigns that differ only in East's and North's secrets tell everybody else the same, by
//! every route that can be read. That includes a coordinator who plays.

use serde_json::{Value, json};
use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::campaign::{BattleNumber, Correction, Toll, TroopId};
use tinfield_protocol::rules::{Side, UnitId};
use tinfield_protocol::{BattleId, ClubRole, to_json};

use super::transcript::Transcript;
use crate::harness::*;

const FILE: &str = include_str!("../../secrecy/campaign.toml");
const UNITS: u32 = 8;
const BATTLE: BattleNumber = BattleNumber(0);

// Units and places, by where they stand in the file.
const GRENADIERS: u32 = 2;
const MUSKETEERS: u32 = 3;
const JAEGERS: u32 = 4;
const PIONEERS: u32 = 5;
const FEINT: u32 = 6;
const GARRISON: u32 = 7;
const INN: u32 = 1;
const HEATH: u32 = 3;
const WOOD: u32 = 4;
const FORD: u32 = 5;

struct Cast {
    /// He plays for West, and his deputy for nobody.
    coordinator: Browser,
    deputy: Browser,
    west: Browser,
    east: Browser,
    north: Browser,
    /// The club's owner.
    onlooker: Browser,
}

/// What each of those who must learn nothing is told, and what the one who holds the secret is.
struct Moment {
    secret: &'static str,
    outsiders: [Transcript; 3],
    east: Transcript,
}

struct World<'a> {
    cast: &'a Cast,
    campaign: Campaigner<'a>,
    routes: Vec<String>,
    battle: Option<BattleId>,
    moments: Vec<Moment>,
}

impl World<'_> {
    fn play(mut self, twin: usize) -> Vec<Moment> {
        let Cast { coordinator, deputy, west, east, north, .. } = self.cast;
        let [coordinator, deputy, west, east, north] =
            [coordinator, deputy, west, east, north].map(|it| self.campaign.being(it));
        let west_stands = || [west, coordinator].map(|it| it.commit(&[]).unwrap());

        for _ in 0..twin * 3 {
            east.order(MarchCommand::Draft { orders: orders(&[(JAEGERS, WOOD)]) }).unwrap();
        }
        self.look("drafts");
        // West will see a force at the inn, and cannot tell which.
        let shown = ([FEINT, PIONEERS][twin], INN);
        east.commit(&[shown, (JAEGERS, [HEATH, WOOD][twin])]).unwrap();
        self.look("committed orders");
        north.commit(&[]).unwrap();
        west_stands();
        west.page_when(|page| page.view.turn == 1 && !page.view.sightings.is_empty());
        self.look("a dummy, and a march out of sight");

        east.commit(&[(GRENADIERS, FORD), (MUSKETEERS, FORD)][..=twin]).unwrap();
        north.commit(&[(GARRISON, FORD)]).unwrap();
        west_stands();
        self.battle = Some(east.battle(BATTLE));
        self.look("the armies of a battle");

        let result = |winner, killed| {
            let toll = Some(Toll { killed, ..Toll::default() });
            let line =
                TypedReturn { unit: UnitId(0), lost: None, toll, baptism: None, fallen: None };
            RuledResult::Table { winner: Some(winner), units: vec![line] }
        };
        let settle =
            CampaignRuling::Settle { battle: BATTLE, result: result(Side::Blue, [2, 11][twin]) };
        deputy.rule(settle, ["Two fell", "Eleven of them fell"][twin]).unwrap();
        self.look("its losses");
        let result = result(Side::Red, [3, 12][twin]);
        deputy.rule(CampaignRuling::Overturn { battle: BATTLE, result }, "Miscounted").unwrap();
        self.look("an overturned result");
        let (unit, experience) = (TroopId([JAEGERS, PIONEERS][twin]), [1, 20][twin]);
        let correction = Correction::Experience { unit, experience };
        deputy.rule(CampaignRuling::Correct { correction }, ["Jaegers", "Pioneers"][twin]).unwrap();
        self.look("a correction");
        self.moments
    }

    fn look(&mut self, secret: &'static str) {
        let Cast { coordinator, west, onlooker, east, .. } = self.cast;
        let outsiders = [coordinator, west, onlooker].map(|member| self.pry(member));
        let mut own = Transcript::default();
        own.add(&to_json(&{
            let CampaignPage { view, orders, .. } = self.campaign.being(east).page();
            (view.troops, orders)
        }));
        self.moments.push(Moment { secret, outsiders, east: own });
    }

    /// Reads all that can be read, and asks what a refusal or a preview might give away.
    fn pry(&self, member: &Browser) -> Transcript {
        let (campaign, mut told) = (self.campaign.being(member), Transcript::default());
        let mut ask = |route: &str, body: Value| {
            let body = if body.is_null() { String::new() } else { body.to_string() };
            let answer = campaign.server.request(route, &[("cookie", &member.cookie)], &body);
            assert!(!answer.status().is_server_error(), "{route}: {answer:?}");
            told.add(&format!("{route} {} {}", answer.status(), answer.body()));
        };
        self.routes.iter().for_each(|route| ask(route, Value::Null));
        let post = |path| format!("POST api/campaigns/{}/{path}", campaign.id);
        let own = campaign.page().orders.map_or((1, 0), |it| (it.turn, it.revision));
        for unit in GRENADIERS..UNITS {
            let command = json!({ "do": "draft", "orders": [{ "unit": unit, "to": HEATH }] });
            ask(&post("orders"), json!({ "turn": own.0, "revision": own.1, "command": command }));
            let correction = json!({ "of": "position", "unit": unit, "to": INN });
            ask(&post("previews"), json!({ "do": "correct", "correction": correction }));
        }
        // The second unit of the battle is East's in one campaign, and North's in the other.
        let units = json!([{ "unit": 1, "lost": 15 }]);
        for result in
            [json!({ "from": "adjudication" }), json!({ "from": "table", "units": units })]
        {
            for act in ["settle", "overturn"] {
                ask(&post("previews"), json!({ "do": act, "battle": 0, "result": result }));
            }
        }
        ask(&post("previews"), json!({ "do": "end" }));
        if let Some(battle) = self.battle {
            ask(&format!("POST api/club/battles/{battle}/seat"), json!({}));
            ask(&format!("GET api/reviews/{battle}"), Value::Null);
            told.blank(&battle.to_string());
        }
        told
    }
}

/// From the OpenAPI document, so that a new route is not left out.
fn readable_routes(server: &Server, id: BattleId) -> Vec<String> {
    let document: Value = reply(server.request("GET api/openapi.json", &[], "")).unwrap();
    let mut routes = vec!["GET api/club/battles".to_owned()];
    for (path, methods) in document["paths"].as_object().unwrap() {
        if path.starts_with("/api/campaign") && methods.get("get").is_some() {
            let route = format!("GET {}", &path[1..]).replace("{id}", &id.to_string());
            let route = route.replace("{number}", "0");
            routes.extend((0..UNITS).map(|unit| route.replace("{unit}", &unit.to_string())));
        }
    }
    routes.dedup();
    assert!(routes.iter().all(|route| !route.contains('{')), "{routes:?}");
    routes
}

#[test]
fn a_campaign_keeps_its_secrets() {
    let first = Server::start();
    let onlooker = first.found_club();
    let enrol = |name, role| first.enrol(&onlooker, name, role);
    let [coordinator, deputy] = ["Ann", "Dan"].map(|name| enrol(name, ClubRole::Coordinator));
    let [west, east, north] = ["Wes", "Esther", "Nora"].map(|name| enrol(name, ClubRole::Member));
    let cast = Cast { coordinator, deputy, west, east, north, onlooker };

    let desk = Campaigner::start(&first, &cast.coordinator, CampaignSource::Text(FILE.into()));
    let seats = [seat(0, 1), seat(0, 2), seat(1, 1), seat(2, 1)];
    for (seat, member) in
        seats.into_iter().zip([&cast.west, &cast.coordinator, &cast.east, &cast.north])
    {
        desk.give_seat(seat, member).unwrap();
    }
    desk.rule(CampaignRuling::Deputy { member: Some(cast.deputy.account.id) }, "").unwrap();
    desk.rule(CampaignRuling::Begin, "").unwrap();

    let routes = readable_routes(&first, desk.id);
    let servers = [first.twin(), first.twin()];
    let [one, other] = [0, 1].map(|twin| {
        let campaign = Campaigner { server: &servers[twin], ..desk };
        World { cast: &cast, campaign, routes: routes.clone(), battle: None, moments: Vec::new() }
            .play(twin)
    });
    for (one, other) in one.iter().zip(&other) {
        let secret = one.secret;
        assert!(one.east.differs_from(&other.east).is_some(), "the two do not differ in {secret}");
        let outsiders = ["a coordinator who plays", "an enemy", "the club's owner"];
        for (who, (one, other)) in outsiders.iter().zip(one.outsiders.iter().zip(&other.outsiders))
        {
            if let Some(difference) = one.differs_from(other) {
                panic!("{who} learns of {secret}: {difference}");
            }
        }
    }
}
