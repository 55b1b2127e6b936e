//! A socket's messages, given to a battle that has an umpire and a team, and then a cycle forced.
//!
//! The first line is the number of a position. Each other is a seat and its message, whose `opening`
//! and `revision` are taken to be right.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use tinfield::battle::{Battle, Change, Decision, Instruction, Pass, Request, Seating, decide};
use tinfield_protocol::record::{Line, Past};
use tinfield_protocol::rules::{self, Bot, Query, Scenario, Side, Sides, UnitId, Viewer};
use tinfield_protocol::{
    Cause, ClientMessage, Command, Decree, Invitation, SeatId, SeatSecret, Terms, to_json,
};

use super::{Target, assert_is_kept, scribe, signer};

const SCENARIOS: [&str; 2] = [
    include_str!("../../../server/tests/secrecy/napoleonic.toml"),
    include_str!("../../../server/tests/secrecy/medieval.toml"),
];
/// It has every kind of message, and the letters of the roles that may send each.
const ROLES: &str = include_str!("../../../server/tests/roles.txt");
const SEATS: [(char, SeatId); 4] =
    [('U', SeatId::UMPIRE), ('C', SeatId(1)), ('A', SeatId(3)), ('E', SeatId(0))];

/// Each battle at deployment, in its first cycle, and with the fronts engaged.
static POSITIONS: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let positions = |text| {
        let mut table = Table::laid(Scenario::from_toml(text).unwrap());
        [(); 3].map(|()| {
            let before = table.clone();
            for seat in [SeatId(0), SeatId(1)] {
                let orders = table.orders(seat, Bot::Rush, 0);
                table.hear(seat, command(Command::Draft { orders }));
            }
            table.force().unwrap();
            before
        })
    };
    SCENARIOS.into_iter().flat_map(positions).collect()
});

pub const TARGET: Target = Target {
    name: "messages",
    seeds: |_| {
        let mut seeds = Vec::new();
        for (position, table) in POSITIONS.iter().enumerate() {
            let listed = ROLES.lines().filter_map(listed).filter(|_| position == 2);
            for (seat, message) in table.samples().into_iter().chain(listed) {
                seeds.push(format!("{position}\n{} {message}\n", seat.0).into());
            }
        }
        seeds
    },
    run,
};

fn run(input: &[u8]) -> Option<()> {
    let mut lines = str::from_utf8(input).ok()?.lines();
    let mut table = POSITIONS[lines.next()?.parse::<usize>().ok()? % POSITIONS.len()].clone();
    let written_before = table.lines.len();
    let heard = lines.filter_map(|line| {
        let (seat, message) = line.split_once(' ')?;
        table.hear(
            SeatId(seat.parse().ok()?),
            tinfield_protocol::from_json(message.as_bytes()).ok()?,
        )
    });
    (heard.count() > 0).then_some(())?;
    let _unless_it_is_over = table.force();
    for line in &table.lines[written_before..] {
        Line::parse(line).unwrap().body().unwrap();
    }
    assert_is_kept(&*table.battle.chronicle.state);
    table.battle.seating.seats.iter().for_each(assert_is_kept);
    Some(())
}

/// The message of a row of the roles, from the first seat that may send it.
fn listed(row: &str) -> Option<(SeatId, Value)> {
    let (head, json) = row.split_at(row.find('{')?);
    let json = json.replace("$OPENING", "0").replace("$DISPUTE", "0");
    let inner: Value = serde_json::from_str(&json).ok()?;
    let mut message = match head.split_whitespace().last()? {
        "SEND" => inner,
        "COMMAND" => json!({"type": "command", "opening": 0, "revision": 0, "command": inner}),
        "ACT" => json!({"type": "act", "deed": inner}),
        "DECREE" => json!({"type": "decree", "opening": 0, "reason": "Why", "decree": inner}),
        _ => return None,
    };
    message["id"] = "a".into();
    let roles = head.split(' ').next()?;
    Some((SEATS.into_iter().find(|&(role, _)| roles.contains(role))?.1, message))
}

fn command(command: Command) -> ClientMessage {
    ClientMessage::Command { id: "a".into(), opening: 0, revision: 0, command }
}

fn secret(seat: SeatId) -> Pass {
    SeatSecret([seat.0; 16]).into()
}

#[derive(Clone)]
struct Table {
    battle: Battle,
    lines: Vec<String>,
}

impl Table {
    fn laid(scenario: Scenario) -> Self {
        let terms = Terms { umpire: true, seats: Sides { blue: 1, red: 2 }, ..Terms::default() };
        let mut seating = Seating::new(&terms).unwrap();
        seating.found(SeatId::UMPIRE, secret(SeatId::UMPIRE), None, None).unwrap();
        let Decision { battle, written, .. } =
            Battle::begin(Arc::new(scenario), seating, &mut scribe(&signer()));
        let mut table = Self { battle, lines: written.lines };
        for &(_, seat) in &SEATS[1..] {
            let (umpire, invitation) = (secret(SeatId::UMPIRE), Invitation([seat.0; 16]).into());
            table.submit(Request::Invite { secret: umpire, seat: Some(seat), invitation }).unwrap();
            table.submit(Request::Join { invitation, secret: secret(seat), name: None }).unwrap();
        }
        table
    }

    fn orders(&self, seat: SeatId, bot: Bot, seed: u64) -> Vec<rules::Order> {
        let view = self.battle.view(seat.viewer());
        let mut orders = bot.orders(self.battle.scenario(), &view, seed);
        orders.retain(|order| self.battle.seating[seat].units.contains(&order.unit));
        orders
    }

    /// Orders of many kinds, the questions that may be asked with them, and rulings.
    fn samples(&self) -> Vec<(SeatId, Value)> {
        let (blue, mut samples) = (SeatId(0), Vec::new());
        let advise = |query| json!({"type": "advise", "id": "a", "opening": 0, "query": query});
        for (bot, seed) in [(Bot::Rush, 0), (Bot::Random, 0), (Bot::Random, 1), (Bot::Random, 2)] {
            let orders = self.orders(blue, bot, seed);
            let both = Sides { blue: orders.clone(), red: self.orders(SeatId(1), bot, seed) };
            let (unit, target) = (UnitId(seed as u16), UnitId(7));
            let messages = [
                json!(command(Command::Draft { orders: orders.clone() })),
                json!(command(Command::Commit {
                    orders: orders.clone(),
                    nonce: Default::default()
                })),
                advise(json!(Query::Odds { unit, target, orders: orders.clone() })),
                advise(json!(Query::Preview { side: Side::Blue, orders })),
                advise(json!(Query::Rehearse { orders: both, seed: 1 })),
            ];
            samples.extend(messages.map(|message| (blue, message)));
        }
        samples.push((blue, advise(json!({"ask": "dead-ground", "from": [40, 25]}))));
        let kind = self.battle.scenario().muster[0].kind;
        let recruit = json!({"side": "red", "name": "Ney", "kind": kind, "figures": 6});
        let rulings = [
            json!({"rule": "move", "unit": 0, "to": [30, 80], "facing": 10}),
            json!({"rule": "alter", "unit": 1, "to": {"figures": 2, "courage": 3, "is": ["fleeing"]}}),
            json!({"rule": "add", "recruit": recruit, "to": [120, 80], "facing": 180}),
            json!({"rule": "reveal", "unit": 5}),
            json!({"rule": "tell", "side": "blue", "message": "Rain"}),
        ];
        samples.extend(rulings.map(|ruling| {
            let decree = json!({"do": "rule", "ruling": ruling});
            let message =
                json!({"type": "decree", "id": "a", "opening": 0, "reason": "Why", "decree": decree});
            (SeatId::UMPIRE, message)
        }));
        samples
    }

    /// As a socket's guest does. Nothing, if the message is refused.
    fn hear(&mut self, seat: SeatId, message: ClientMessage) -> Option<()> {
        let (secret, battle) = (secret(seat), &self.battle);
        let opening = battle.opening().map_or(0, |it| it.number);
        let revision = battle.seating.held_by(secret).ok()?.desk.revision;
        let view = |of: Option<Viewer>| Some(battle.view(battle.may_view(secret, of).ok()?));
        let request = match message {
            ClientMessage::Options { .. } => {
                return view(None).map(|view| drop(rules::all_options(battle.scenario(), &view)));
            }
            ClientMessage::Preview { orders, .. } => {
                return view(None).map(|it| drop(rules::preview(battle.scenario(), &it, &orders)));
            }
            ClientMessage::Advise { query, viewer, .. } => {
                return view(viewer).map(|it| drop(rules::advise(battle.scenario(), &it, &query)));
            }
            ClientMessage::Point { channel, mark, .. } => {
                return battle.may_speak(seat, channel, Some(mark)).ok();
            }
            ClientMessage::Command { id, command, .. } => {
                let instruction = Instruction { id, opening, revision, command };
                Request::Command { secret, instruction }
            }
            ClientMessage::Act { id, deed } => Request::Act { secret, id, deed },
            ClientMessage::Decree { id, reason, decree, .. } => {
                let past = match decree {
                    Decree::Rewind { to } => Some(Past::read(&self.lines, to).ok()?.into()),
                    _ => None,
                };
                Request::Decree { secret, id, opening, reason, decree, past }
            }
            _ => return None,
        };
        self.submit(request).ok()
    }

    fn force(&mut self) -> Result<(), Cause> {
        self.submit(Request::Direct { decree: Decree::Force, reason: "Time".into() })
    }

    fn submit(&mut self, request: Request) -> Result<(), Cause> {
        let (before, signer) = (&self.battle, &signer());
        let Some(decision) = decide(before, &request, &mut scribe(signer))? else { return Ok(()) };
        let Decision { battle: after, written, remarks, .. } = decision;
        let change = Change { before, after: &after, pages: &written.pages, remarks: &remarks };
        to_json(&change.news(SeatId(0), signer));
        self.lines.extend(written.lines);
        self.battle = after;
        Ok(())
    }
}
