//! Everything that a side or a spectator can ask, about what they see and what they do not.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tinfield_protocol::rules::{Action, Gait, Manner, Order, Sides, UnitId};
use tinfield_protocol::*;
use tungstenite::Message;

use super::plot::Army;
use super::world::Told;
use crate::harness::*;

/// `Player` and `World` send these in the course of the battle.
const PLAYED: [&str; 5] = ["hello", "watch", "command", "act", "decree"];

pub struct Pry<'a> {
    pub server: &'a Server,
    pub seeker: &'a mut Player,
    pub enemy: &'a Army,
    pub told: &'a mut Told,
}

impl Pry<'_> {
    /// What a page asks when it is opened.
    pub fn at_a_glance(&mut self) {
        let Self { server, seeker: Player { secret, .. }, .. } = self;
        self.told.side.add(&Player::sit(server, *secret).socket.heard.concat());
        let mut spectator = Socket::open(server);
        spectator.watch(server.ticket(*secret).unwrap(), 0).unwrap();
        spectator.earlier::<Value>(u32::MAX);
        self.told.spectator.add(&spectator.heard.concat());
        let mine = json!({ "secrets": [secret] });
        assert_eq!(self.fetch("POST api/my-battles", &mine), 200);
    }

    /// `orders` are the seeker's own, and legal.
    pub fn everything(&mut self, orders: &[Order]) {
        self.at_a_glance();
        let queries = self.queries(orders);
        self.over_the_socket(orders, &queries);
        self.over_http(&queries);
    }

    fn own(&self) -> Army {
        Army::of(&self.seeker.knows.scenario, self.seeker.knows.side)
    }

    /// The enemy's units that may be anywhere or nowhere.
    fn unseen(&self) -> Vec<UnitId> {
        let Army { first, second, leader, ref dummies, .. } = *self.enemy;
        [first, second, dummies[0], dummies[1]].into_iter().chain(leader).collect()
    }

    /// Its reserves are sent through the wood, to where the enemy's stand.
    fn raid(&self) -> Vec<Order> {
        let gait = if self.enemy.leader.is_some() { Gait::Fast } else { Gait::Run };
        let (Army { first, second, .. }, place) = (self.own(), |x| self.enemy.place(x, 30));
        let raid =
            |unit, x| Order::new(unit, vec![Action::Move { to: place(x), gait, pace: None }]);
        vec![raid(first, 435), raid(second, 460)]
    }

    /// Orders that are refused, because they name a unit that is not seen.
    fn stabs_in_the_dark(&self) -> impl Iterator<Item = Vec<Order>> + use<> {
        let Army { front, .. } = self.own();
        self.unseen().into_iter().map(move |target| {
            let aimed = [
                Action::Attack { target, gait: Gait::Walk },
                Action::Charge { target, manner: Manner::Proper },
                Action::Fire { target, ammunition: None },
            ];
            let orders = front.iter().zip(aimed).map(|(&unit, it)| Order::new(unit, vec![it]));
            orders.chain([march(target, (50, 50))]).collect()
        })
    }

    fn queries(&self, orders: &[Order]) -> Vec<Value> {
        let (Army { side, front, .. }, enemy) = (self.own(), self.enemy);
        let ours = [orders, &self.raid()].concat();
        let guesses: Vec<_> =
            self.unseen().into_iter().map(|unit| march(unit, (450, 80))).collect();
        let both = Sides::from_fn(|it| if it == side { &ours } else { &guesses });
        let odds =
            |target| json!({ "ask": "odds", "unit": front[2], "target": target, "orders": ours });
        let mut queries = vec![
            json!({ "ask": "options" }),
            json!({ "ask": "preview", "side": side, "orders": ours }),
            json!({ "ask": "preview", "side": enemy.side, "orders": guesses }),
            json!({ "ask": "rehearse", "orders": both, "seed": 1 }),
            json!({ "ask": "dead-ground", "from": enemy.place(470, 50) }),
            json!({ "ask": "powers" }),
        ];
        queries.extend([enemy.front[0], enemy.first, enemy.dummies[0]].map(odds));
        queries
    }

    fn over_the_socket(&mut self, orders: &[Order], queries: &[Value]) {
        let opening = self.seeker.opening();
        let previews = [orders.to_vec(), self.raid()].into_iter().chain(self.stabs_in_the_dark());
        let preview = |orders| json!({ "type": "preview", "opening": opening, "orders": orders });
        let advise = |query| json!({ "type": "advise", "opening": opening, "query": query });
        let mut questions =
            vec![json!({ "type": "options" }), json!({ "type": "alerts", "opening": opening })];
        let (channels, mark) = (Channel::of(self.seeker.knows.seat), json!({ "from": [10, 10] }));
        questions.extend([
            json!({ "type": "ping" }),
            json!({ "type": "steps", "viewer": self.seeker.knows.side, "from": 0 }),
            json!({ "type": "earlier", "before": opening }),
            json!({ "type": "point", "channel": channels[1], "mark": mark }),
        ]);
        let remarks = |channel| json!({ "type": "remarks", "channel": channel, "before": 1000 });
        questions.extend(channels.map(remarks));
        questions.extend(previews.map(preview).chain(queries.iter().map(advise)));
        for question in &questions {
            self.ask(question).unwrap();
        }
        for viewer in [self.enemy.side.name(), "spectator", "umpire"] {
            let options = json!({ "ask": "options" });
            for question in [
                json!({ "type": "steps", "viewer": viewer, "from": 0 }),
                json!({ "type": "advise", "opening": opening, "query": options, "viewer": viewer }),
            ] {
                assert_eq!(self.ask(&question), Err(Cause::NotYourView));
            }
        }
        for &channel in &Channel::of(SeatId::new(self.enemy.side, 0))[1..] {
            assert_eq!(self.ask(&remarks(channel)), Err(Cause::NotYours));
        }
        for orders in self.stabs_in_the_dark() {
            self.seeker.commit(&orders).unwrap_err();
            self.seeker.draft(&orders).unwrap_err();
        }

        // The server names all that it knows, so a new kind of question cannot be left out here.
        for (field, asked, unknown) in [
            ("type", &questions[..], json!({ "type": "?" })),
            ("ask", queries, advise(&json!({ "ask": "?" }))),
        ] {
            let Err(Cause::Malformed { detail }) = self.ask(&unknown) else { panic!("accepted") };
            let known = detail.split('`').skip(3).step_by(2).filter(|it| !PLAYED.contains(it));
            let asked = asked.iter().filter_map(|question| question[field].as_str());
            assert_eq!(BTreeSet::from_iter(known), BTreeSet::from_iter(asked));
        }
    }

    fn ask(&mut self, question: &Value) -> Result<ServerMessage, Cause> {
        let mut question = question.clone();
        question["id"] = "pry".into();
        self.seeker.socket.wire.send(Message::text(question.to_string())).unwrap();
        self.seeker.answer()
    }

    fn over_http(&mut self, queries: &[Value]) {
        let Army { side, front, first, .. } = self.own();
        let review = format!("api/reviews/{}", self.seeker.knows.battle);
        let opening = self.seeker.opening() - 1;
        let mut answered = vec![
            ("GET api/record".into(), Value::Null),
            ("POST api/tickets".into(), Value::Null),
            ("GET api/rulebook".into(), Value::Null),
            (format!("GET {review}"), Value::Null),
            (format!("GET {review}/steps?viewer={}", side.name()), Value::Null),
        ];
        let Welcome { battle, server_key, ref reports, .. } = self.seeker.knows;
        let receipts = record::Receipts::of(side, battle, server_key, reports);
        let mut others = vec![
            (format!("POST {review}/receipts"), json!(receipts)),
            (format!("GET {review}/rulebook"), Value::Null),
            ("POST api/invitations".into(), Value::Null),
            ("POST api/bots".into(), json!({ "bot": "cadet" })),
            (format!("GET {review}/case?opening={opening}"), Value::Null),
            (format!("GET {review}/record"), Value::Null),
        ];
        let why = |viewer: &str, subject: Value| {
            let question = json!({ "viewer": viewer, "opening": opening, "subject": subject });
            (format!("POST {review}/why"), question)
        };
        let what_if = |viewer: &str, query: &Value| {
            let question = json!({ "viewer": viewer, "opening": opening, "query": query });
            (format!("POST {review}/advice"), question)
        };
        let seen = [front[0], front[2], first, self.enemy.front[0], self.enemy.picket];
        let about_units = |units: &[UnitId]| -> Vec<_> {
            units.iter().map(|unit| why(side.name(), json!({ "unit": unit }))).collect()
        };
        // The deal has no step before it to ask about.
        let asked = if opening > 1 { &mut answered } else { &mut others };
        asked.extend(about_units(&seen));
        asked.extend(queries[..4].iter().map(|query| what_if(side.name(), query)));
        others.extend(about_units(&self.unseen()));
        others.extend((1..=4).map(|marker| why(side.name(), json!({ "marker": marker }))));
        for viewer in [side.enemy().name(), "spectator", "umpire"] {
            others.push((format!("GET {review}/steps?viewer={viewer}"), Value::Null));
            others.push(why(viewer, json!({ "unit": self.enemy.first })));
            others.push(what_if(viewer, &queries[0]));
        }
        for (route, body) in answered {
            assert_eq!(self.fetch(&route, &body), 200, "{route} {body}");
        }
        for (route, body) in others {
            self.fetch(&route, &body);
        }
    }

    /// Asks as the seeker and as a spectator, who holds no seat. Gives the seeker's status.
    fn fetch(&mut self, route: &str, body: &Value) -> u16 {
        let bearer = format!("Bearer {}", self.seeker.secret);
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let mut audiences = vec![(&mut self.told.side, vec![("authorization", &*bearer)])];
        if route.contains("api/reviews") {
            audiences.push((&mut self.told.spectator, Vec::new()));
        }
        let fetch = |(transcript, headers): (&mut super::Transcript, Vec<_>)| {
            let (mut head, text) = self.server.request(route, &headers, &body).into_parts();
            assert!(head.status != 400 && head.status != 500, "{route} {body}: {text}");
            head.headers.remove("date");
            transcript.add(&format!("{route} {} {:?} {text}", head.status, head.headers));
            head.status.as_u16()
        };
        audiences.into_iter().map(fetch).collect::<Vec<_>>()[0]
    }
}
