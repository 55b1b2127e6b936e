//! A battle with somebody in every role.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tinfield_protocol::*;
use tungstenite::Message;

use crate::harness::*;

pub const ROLES: &str = "CAEUSFIHWN";

pub struct Company<'a> {
    server: &'a Server,
    given: &'static str,
    battle: BattleId,
    version: Vec<String>,
    /// What each role but nobody can show.
    keys: BTreeMap<char, String>,
    /// What the table's `$WORDS` stand for.
    words: Vec<(&'static str, String)>,
}

impl<'a> Company<'a> {
    pub fn gather(server: &'a Server, host_key: &str, given: &'static str) -> Self {
        let (mut umpire, mut enemy, mut captain) = server.umpired("skirmish", teams(1, 4));
        let mut ally = server.recruit(captain.secret, RED_ALLY);
        let former = server.recruit(captain.secret, SeatId(5)).secret;
        umpire.decree(Decree::Vacate { seat: SeatId(5) }).unwrap();
        for (seat, units) in [(RED, vec![RESERVE, DUMMY]), (RED_ALLY, vec![JAEGER])] {
            captain.act(Deed::Assign { seat, units }).unwrap();
        }
        let invitation = server.invite(captain.secret, SeatId(7)).unwrap();
        let battle = umpire.knows.battle;

        let commit = |players: &mut [&mut Player]| {
            for player in players {
                player.listen();
                player.commit(&[]).unwrap();
            }
        };
        match given {
            "-" => {}
            "fought" => (0..2).for_each(|_| commit(&mut [&mut captain, &mut ally, &mut enemy])),
            "committed" => {
                umpire.decree(Decree::Pause { until: None }).unwrap();
                commit(&mut [&mut captain, &mut ally, &mut enemy]);
            }
            "offered" => enemy.act(Deed::Propose { proposal: Proposal::Draw }).unwrap(),
            "disputed" => ally.act(Deed::Flag { about: None, reason: "That die".into() }).unwrap(),
            "leaderless" => commit(&mut [&mut ally]),
            "abandoned" => commit(&mut [&mut captain, &mut ally]),
            "over" | "rematch" => enemy.command(Command::Resign).unwrap(),
            _ => panic!("nothing is known as {given}"),
        }
        if given == "rematch" {
            agree(&mut captain, &mut enemy, Proposal::Rematch);
        }
        let console = umpire.listen().clone();
        if ["leaderless", "abandoned"].contains(&given) {
            server.pass_time(battle, 8 * DAY);
        }

        let Welcome { server_key, reports, .. } = captain.listen();
        let Report { link, signature, receipt, .. } = &reports[0];
        let results =
            [json!({ "opening": 0, "link": link, "signature": signature, "receipt": receipt })];
        let receipts = json!({
            "receipts_of": "red", "battle": battle, "key": server_key, "orders": [], "results": results,
        });
        let dispute = console.sitting.disputes.first().map(|open| open.dispute);
        let words = vec![
            ("$BATTLE", battle.to_string()),
            ("$OPENING", console.steps.len().to_string()),
            ("$DISPUTE", to_json(&dispute)),
            ("$RULES", to_json(&console.scenario.rules)),
            ("$RECEIPTS", receipts.to_string()),
        ];
        let seats = [captain.secret, ally.secret, enemy.secret, umpire.secret, former];
        let mut keys: BTreeMap<_, _> =
            "CAEUF".chars().zip(seats.map(|it| it.to_string())).collect();
        keys.insert('S', server.ticket(captain.secret).unwrap().to_string());
        keys.insert('I', invitation.to_string());
        keys.insert('H', host_key.into());
        keys.insert('W', fresh_secret().to_string());
        Self { server, given, battle, version: version(server, battle), keys, words }
    }

    /// Whether it stands as it was gathered, and for this purpose.
    pub fn is_as(&self, given: &str) -> bool {
        self.given == given && self.version == version(self.server, self.battle)
    }

    /// A refusal is given as its code.
    pub fn ask(&self, role: char, verb: &str, request: &str) -> Result<(), String> {
        if request.starts_with("/api/saved") {
            self.save();
        }
        let key = self.keys.get(&role).map(String::as_str);
        let request = self.fill(request, key);
        let refusal = match request.strip_prefix('/') {
            Some(request) => self.call(verb, request, key),
            None => self.send(role, verb, serde_json::from_str(&request).unwrap(), key),
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal["code"].as_str().unwrap().into()))
    }

    /// Has the author save his scenario afresh.
    fn save(&self) {
        let (key, text) = (Some(&*self.keys[&'W']), std::fs::read_to_string(SKIRMISH).unwrap());
        let file = json!({ "text": text, "revision": 0 });
        assert_eq!(self.call("DELETE", "api/saved", key), None);
        assert_eq!(self.call("PUT", &format!("api/saved {file}"), key), None);
    }

    fn fill(&self, request: &str, key: Option<&str>) -> String {
        let (toml, fresh) =
            (std::fs::read_to_string(SKIRMISH).unwrap(), fresh_secret().to_string());
        let draft = to_json(&toml.parse::<toml::Table>().unwrap());
        let mut request = request.replace("$KEY", key.unwrap_or(&fresh)).replace("$FRESH", &fresh);
        if request.contains("$RECORD") {
            let record = self.server.export(self.keys[&'C'].parse().unwrap());
            request = request.replace("$RECORD", &record);
        }
        let files = [("$DRAFT", draft), ("$QUOTED", to_json(&toml)), ("$TOML", toml)];
        self.words.iter().chain(&files).fold(request, |it, (word, text)| it.replace(word, text))
    }

    fn call(&self, method: &str, request: &str, key: Option<&str>) -> Option<Value> {
        let (path, body) = request.split_once(' ').unwrap_or((request, ""));
        let bearer = key.map(|key| format!("Bearer {key}"));
        let headers: Vec<_> = bearer.iter().map(|it| ("authorization", &**it)).collect();
        let response = self.server.request(&format!("{method} {path}"), &headers, body);
        (!response.status().is_success()).then(|| serde_json::from_str(response.body()).unwrap())
    }

    /// Comes in as well as the role can, and then sends the message.
    fn send(&self, role: char, verb: &str, mut body: Value, key: Option<&str>) -> Option<Value> {
        let mut socket = Socket::open(self.server);
        let mut exchange = |message: Value| {
            socket.wire.send(Message::text(message.to_string())).unwrap();
            loop {
                let heard: Value = socket.receive_as().unwrap();
                if heard["type"] == "refused" {
                    return Err(heard["refusal"].clone());
                } else if heard["id"] == message["id"] {
                    return Ok(heard);
                }
            }
        };
        let welcome = match (verb, role, key) {
            ("FIRST", ..) => return exchange(body).err(),
            (.., None) => Ok(Value::Null),
            (_, 'S', _) => exchange(json!({ "type": "watch", "ticket": key })),
            _ => exchange(json!({ "type": "hello", "secret": key })),
        };
        let welcome = match welcome {
            Ok(welcome) => welcome,
            Err(refusal) => return Some(refusal),
        };
        let number = |value: &Value| value.as_u64().unwrap_or_default();
        let opening: u32 = self.fill("$OPENING", None).parse().unwrap();
        let revision = number(&welcome["desk"]["revision"]);
        body = match verb {
            "COMMAND" => {
                json!({ "type": "command", "opening": opening, "revision": revision, "command": body })
            }
            "ACT" => json!({ "type": "act", "deed": body }),
            "DECREE" => {
                json!({ "type": "decree", "opening": opening, "reason": REASON, "decree": body })
            }
            _ => body,
        };
        body["id"] = fresh_secret().to_string().into();
        exchange(body).err()
    }
}

fn version(server: &Server, battle: BattleId) -> Vec<String> {
    let query = "SELECT CAST(version AS TEXT) FROM battles WHERE id = $1";
    server.database.run(query, &[&battle.to_string()])
}
