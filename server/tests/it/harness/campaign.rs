//! A campaign on a server, as one member deals with it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::campaign::{BattleNumber, FactionId, Order, PlaceId, Seat, TroopId};
use tinfield_protocol::{BattleId, Cause, to_json};
use ureq::http::Response;

use super::{Browser, Server, reply, watch_for};

pub fn seat(faction: u32, player: u8) -> Seat {
    Seat { faction: FactionId(faction), player }
}

#[derive(Clone, Copy)]
pub struct Campaigner<'a> {
    pub server: &'a Server,
    pub member: &'a Browser,
    pub id: BattleId,
}

impl<'a> Campaigner<'a> {
    /// Its coordinator, in the lobby.
    pub fn start(server: &'a Server, member: &'a Browser, source: CampaignSource) -> Self {
        let body = to_json(&StartCampaign { source, pace: None });
        let card = server.request("POST api/campaigns", &[("cookie", &member.cookie)], &body);
        Self { server, member, id: reply::<CampaignCard>(card).unwrap().id }
    }

    pub fn being(self, member: &'a Browser) -> Self {
        Self { member, ..self }
    }

    /// `path` is under the campaign's own.
    pub fn request(&self, method: &str, path: &str, body: &str) -> Response<String> {
        let route = format!("{method} api/campaigns/{}{path}", self.id);
        self.server.request(&route, &[("cookie", &self.member.cookie)], body)
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Cause> {
        reply(self.request("GET", path, ""))
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, body: impl Serialize) -> Result<T, Cause> {
        reply(self.request("POST", path, &to_json(&body)))
    }

    pub fn page(&self) -> CampaignPage {
        self.get("?brief=true").unwrap()
    }

    /// For what the server does in its own time.
    #[track_caller]
    pub fn page_when(&self, is_so: impl Fn(&CampaignPage) -> bool) -> CampaignPage {
        let mut page = None;
        watch_for(|| is_so(page.insert(self.page())));
        page.unwrap()
    }

    pub fn rule(&self, ruling: CampaignRuling, reason: &str) -> Result<CampaignPage, Cause> {
        let needs_it =
            matches!(ruling, CampaignRuling::Overturn { .. } | CampaignRuling::Correct { .. });
        let version = needs_it.then(|| self.page().view.version);
        self.post("/rulings", MakeRuling { ruling, reason: reason.into(), version })
    }

    pub fn give_seat(&self, seat: Seat, member: &Browser) -> Result<CampaignPage, Cause> {
        let player = Occupant::Member(member.account.id);
        self.rule(CampaignRuling::Substitute { seat, player, informed: false }, "Agreed")
    }

    pub fn order(&self, command: MarchCommand) -> Result<CampaignPage, Cause> {
        let TurnOrders { turn, revision, .. } = self.page().orders.expect("he has orders to give");
        self.post("/orders", GiveOrders { turn, revision, command })
    }

    pub fn commit(&self, marches: &[(u32, u32)]) -> Result<CampaignPage, Cause> {
        self.order(MarchCommand::Commit { orders: orders(marches), nonce: Default::default() })
    }

    /// Once it has been begun.
    pub fn battle(&self, BattleNumber(number): BattleNumber) -> BattleId {
        let id = |page: &CampaignPage| page.battles.get(number as usize)?.battle;
        id(&self.page_when(|page| id(page).is_some())).unwrap()
    }
}

/// Each is a unit and a place, by where they stand in the file.
pub fn orders(marches: &[(u32, u32)]) -> Vec<Order> {
    let order = |&(unit, to)| Order { unit: TroopId(unit), to: PlaceId(to), decline: false };
    marches.iter().map(order).collect()
}
