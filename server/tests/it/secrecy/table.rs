//! A pair of battles with an umpire, in which red is a team. They differ in how red shares out its
//! units, in what it says and disputes in private, in the draft that is left when its time runs out, and
//! in what the umpire rules of units that blue has not seen.

use tinfield_protocol::record::Moment;
use tinfield_protocol::rules::geometry::Point;
use tinfield_protocol::rules::{Alteration, Order, Ruling, Side};
use tinfield_protocol::*;

use super::plot::{Army, Plot, Stratagem};
use super::pry::Pry;
use super::world::Told;
use super::{NAPOLEONIC, rig};
use crate::harness::*;

struct Table<'a> {
    server: &'a Server,
    plot: Plot,
    twin: usize,
    army: Army,
    umpire: Umpire,
    blue: Player,
    red: Player,
    ally: Player,
}

impl Table<'_> {
    fn play(mut self) -> Told {
        let mut spectator = Socket::open(self.server);
        spectator.watch(self.server.ticket(self.blue.secret).unwrap(), 0).unwrap();
        self.deploy();
        self.talk();
        self.rule();
        self.run_out_of_time();

        let Self { server, mut blue, army, .. } = self;
        let mut told = Told::default();
        Pry { server, seeker: &mut blue, enemy: &army, told: &mut told }.everything(&[]);
        blue.socket.heard.iter().for_each(|frame| told.side.add(frame));
        for report in blue.knows.reports.iter().filter(|report| !report.notices.is_empty()) {
            let digest = shown(&report.view, &report.entries, &report.notices);
            told.side.blank(&digest.to_string());
        }
        spectator.send(&ClientMessage::Options { id: "options".into() });
        spectator.dismissal();
        spectator.heard.iter().for_each(|frame| told.spectator.add(frame));
        self.ally.listen();
        told.secrets.entry("red's").or_default().add(&self.ally.socket.heard.concat());
        told
    }

    /// Before each step, so that both battles have the same dice.
    fn rig(&mut self) {
        rig::shares(self.server, self.blue.listen(), self.plot);
        self.blue.reconnect(self.server);
        self.red.listen();
        self.ally.listen();
    }

    fn deploy(&mut self) {
        self.rig();
        let Army { picket, first, ref front, .. } = self.army;
        let all = self.red.knows.view.own.iter().map(|unit| unit.id).collect();
        self.red.act(Deed::Assign { seat: RED, units: all }).unwrap();
        let units = [vec![first], vec![picket, front[0], front[1]]][self.twin].clone();
        self.red.act(Deed::Assign { seat: RED_ALLY, units }).unwrap();

        let orders = Stratagem::new(&self.red.knows.scenario, self.plot, 0).orders(0);
        let own = |player: &mut Player| -> Vec<Order> {
            let units = &player.listen().team.units;
            orders.iter().filter(|order| units.contains(&order.unit)).cloned().collect()
        };
        let mut team = [&mut self.red, &mut self.ally];
        team.rotate_left(self.twin);
        for player in &mut team {
            let orders = own(player);
            player.draft(&orders).unwrap();
        }
        for player in team {
            let orders = own(player);
            player.commit(&orders).unwrap();
        }
        self.blue.commit(&[]).unwrap();
    }

    fn talk(&mut self) {
        let words = "Round the wood. ".repeat(1 + 9 * self.twin);
        let mark = Mark { from: Point::cm(400 + self.twin as i32, 100), to: None };
        for _ in 0..=3 * self.twin {
            self.red.say(Channel::Red, &words).unwrap();
            self.ally.say(Channel::RedUmpire, &words).unwrap();
            let channel = Channel::RedUmpire;
            self.umpire.act(Deed::Say { channel, text: words.clone(), mark: Some(mark) }).unwrap();
            self.red.ask(&ClientMessage::Point { id: "p".into(), channel, mark }).unwrap();
            self.server
                .post_as::<Invite>(
                    self.ally.secret,
                    "api/transfers",
                    TransferSeat { transfer: Transfer::Share },
                )
                .unwrap();
        }
        self.red.say(Channel::Table, "Good luck").unwrap();
        let deed = Deed::Say { channel: Channel::BlueUmpire, text: "And they?".into(), mark: None };
        self.blue.ask(&ClientMessage::Act { id: "say".into(), deed }).unwrap();

        let about =
            Moment { opening: 0, stage: None, tick: None, roll: Some("battle.deploy/12/0".into()) };
        let about = (self.twin == 1).then_some(about);
        self.ally.act(Deed::Flag { about, reason: words.clone() }).unwrap();
        let dispute = self.ally.knows.sitting.disputes[0].dispute;
        self.umpire.decree_because(Decree::Answer { dispute, public: false }, &words).unwrap();
        let units = vec![self.army.dummies[self.twin]];
        self.umpire.decree_because(Decree::Assign { seat: RED_ALLY, units }, &words).unwrap();
    }

    fn rule(&mut self) {
        let (unit, words) = (self.army.second, "Your reserve. ".repeat(1 + 4 * self.twin));
        let to = Alteration { courage: Some(5 + self.twin as i8), ..Alteration::default() };
        let tell = Ruling::Tell { side: Side::Red, message: words.clone() };
        for ruling in [Ruling::Alter { unit, to }, tell] {
            self.rig();
            self.umpire.decree_because(Decree::Rule { ruling }, &words).unwrap();
        }
    }

    /// In one battle the captain has a draft of which nothing can be played, and in the other none.
    fn run_out_of_time(&mut self) {
        self.rig();
        if self.twin == 1 {
            self.red.draft(&[deploy(self.army.second, (450, 150), 180)]).unwrap();
        }
        self.ally.commit(&[]).unwrap();
        self.blue.commit(&[]).unwrap();
        let (due, opening) = (Some(self.umpire.listen().now), self.blue.knows.opening);
        self.umpire.decree(Decree::Deadline { due }).unwrap();
        self.blue.wait_until(|knows| knows.opening != opening);
        assert!(self.blue.knows.reports.last().unwrap().late.red);
    }
}

#[test]
fn teams_talk_time_outs_and_rulings_keep_their_secrets() {
    let (folder, plot) = (tempfile::tempdir().unwrap(), Plot::new(0));
    let file = folder.path().join("secrets.toml");
    std::fs::write(&file, NAPOLEONIC).unwrap();
    let first = Server::with(&["--no-rate-limits", &format!("--scenario={}", file.display())]);
    let (umpire, blue, red) = first.umpired("napoleonic", teams(1, 2));
    let ally = first.recruit(red.secret, RED_ALLY);
    rig::deal(&first, &blue.knows, plot);

    let [one, other] = [0, 1].map(|twin| {
        let server = &first.twin();
        let [blue, red, ally] = [&blue, &red, &ally].map(|it| Player::sit(server, it.secret));
        let (army, umpire) =
            (Army::of(&red.knows.scenario, Side::Red), Umpire::sit(server, umpire.secret));
        Table { server, plot, twin, army, umpire, blue, red, ally }.play()
    });
    let differences =
        [one.side.differs_from(&other.side), one.spectator.differs_from(&other.spectator)];
    assert_eq!(differences, [None, None], "blue, or a spectator, can tell the battles apart");
    assert!(one.secrets["red's"].differs_from(&other.secrets["red's"]).is_some());
}
