//! Battles on other terms than the usual: with a clock, teams or an umpire.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tinfield_protocol::rules::{Side, Sides};
use tinfield_protocol::*;

use super::{Player, Server, Umpire, fresh_secret, reply};

pub const BLUE: SeatId = SeatId(0);
pub const RED: SeatId = SeatId(1);
pub const BLUE_ALLY: SeatId = SeatId(2);
pub const RED_ALLY: SeatId = SeatId(3);
pub const UMPIRE: SeatId = SeatId::UMPIRE;

pub const HOUR: u64 = 60 * 60 * 1000;
pub const DAY: u64 = 24 * HOUR;

/// Long enough for no deadline to come unless a test brings it on.
pub fn an_hour_a_cycle() -> Terms {
    Terms { clock: Clock::Minutes { minutes: 60 }, ..Terms::default() }
}

pub fn teams(blue: u8, red: u8) -> Terms {
    Terms { seats: Sides { blue, red }, ..Terms::default() }
}

impl Server {
    pub fn post_as<T: DeserializeOwned>(
        &self,
        secret: SeatSecret,
        path: &str,
        body: impl Serialize,
    ) -> Result<T, Cause> {
        let bearer = [("authorization", &*format!("Bearer {secret}"))];
        reply(self.request(&format!("POST {path}"), &bearer, &to_json(&body)))
    }

    pub fn create_on(
        &self,
        scenario: &str,
        side: Option<Side>,
        terms: Terms,
    ) -> Result<Created, Cause> {
        let scenario = scenario.into();
        self.post("api/battles", CreateBattle { scenario, side, terms: Some(terms), name: None })
    }

    pub fn transfer(&self, secret: SeatSecret, transfer: Transfer) -> Invitation {
        let link = self.post_as::<Invite>(secret, "api/transfers", TransferSeat { transfer });
        link.unwrap().invitation
    }

    pub fn look(&self, invitation: Invitation) -> Result<Vacancy, Cause> {
        self.post("api/invitations/look", Invite { invitation })
    }

    pub fn invite(&self, secret: SeatSecret, seat: SeatId) -> Result<Invitation, Cause> {
        let invite = self.post_as(secret, "api/invitations", InviteTo { seat: Some(seat) });
        invite.map(|Invite { invitation }| invitation)
    }

    /// Somebody new, who has joined by this invitation.
    pub fn accept(&self, invitation: Invitation) -> Player {
        let secret = fresh_secret();
        self.join(invitation, secret).unwrap();
        Player::sit(self, secret)
    }

    pub fn recruit(&self, by: SeatSecret, seat: SeatId) -> Player {
        self.accept(self.invite(by, seat).unwrap())
    }

    /// The two captains.
    pub fn battle_on(&self, scenario: &str, terms: Terms) -> (Player, Player) {
        let created = self.create_on(scenario, Some(Side::Blue), terms).unwrap();
        let red = self.accept(created.invitation);
        (Player::sit(self, created.secret), red)
    }

    pub fn umpired(&self, scenario: &str, terms: Terms) -> (Umpire, Player, Player) {
        let created = self.create_on(scenario, None, Terms { umpire: true, ..terms }).unwrap();
        let (mut blue, red) = (self.accept(created.invitation), self.recruit(created.secret, RED));
        blue.listen();
        (Umpire::sit(self, created.secret), blue, red)
    }

    /// Lets time pass for one battle, by moving back every instant that is stored of it. The server has
    /// no flag, route or variable that could.
    pub fn pass_time(&self, battle: BattleId, milliseconds: u64) {
        let id = &*battle.to_string();
        let earlier = |json: &str| {
            let mut value = serde_json::from_str(json).unwrap();
            move_back(&mut value, milliseconds);
            value.to_string()
        };
        let seats = "SELECT seat FROM seats WHERE battle = $1";
        for seat in self.database.run(seats, &[id]) {
            let update = "UPDATE seats SET seat = $3 WHERE battle = $1 AND seat = $2";
            self.sql(update, &[id, &seat, &earlier(&seat)]);
        }
        let seating = &self.database.run("SELECT seating FROM battles WHERE id = $1", &[id])[0];
        self.sql(
            "UPDATE battles SET seating = $2, version = version + 1, due = 0 WHERE id = $1",
            &[id, &earlier(seating)],
        );
    }
}

/// No other number that is stored is as large as a time.
fn move_back(value: &mut serde_json::Value, milliseconds: u64) {
    use serde_json::Value::{Array, Object};
    match (value.as_u64(), value) {
        (Some(time @ 1_000_000_000_000..), value) => *value = (time - milliseconds).into(),
        (_, Array(items)) => items.iter_mut().for_each(|it| move_back(it, milliseconds)),
        (_, Object(fields)) => fields.values_mut().for_each(|it| move_back(it, milliseconds)),
        _ => {}
    }
}

impl Player {
    pub fn now(&mut self) -> Millis {
        match self.ask(&ClientMessage::Ping { id: "now".into() }) {
            Ok(ServerMessage::Pong { now, .. }) => now,
            other => panic!("not a pong: {other:?}"),
        }
    }

    /// Brings on the deadline, and hears the result.
    pub fn wait_out_the_clock(&mut self, server: &Server) {
        let (now, opening) = (self.now(), self.knows.opening);
        server.pass_time(self.knows.battle, self.knows.sitting.timing.deadline.unwrap().0 - now.0);
        // A hello has the server look at the battle now, and not at its next look round.
        Player::sit(server, self.secret);
        self.wait_until(|knows| knows.opening != opening);
    }
}
