//! Two servers on one Postgres.

use serde_json::{Value, json};
use tinfield_protocol::*;

use super::{UNLIMITED, finish_and_verify, postgres};
use crate::faults::{Fleet, setting, weather};
use crate::harness::*;

struct Federation {
    servers: [Server; 2],
    postgres: Postgres,
    strikes: u64,
}

impl Fleet for Federation {
    fn addresses(&self) -> Vec<String> {
        self.servers.iter().map(|server| server.process.address.clone()).collect()
    }

    /// In turn, so that even a short run strikes each.
    fn strike(&mut self, _: u64) {
        self.strikes += 1;
        match self.servers.get_mut(self.strikes as usize % 3) {
            Some(server) => server.restart(),
            None => self.postgres.restart(),
        }
    }
}

/// `TINFIELD_KILLS` and `TINFIELD_SEED` make it longer, or different.
#[test]
#[ignore = "needs Postgres: run ./test"]
fn battles_outlast_either_server_and_postgres() {
    let postgres = Postgres::start();
    let first = Server::on(postgres.database(), UNLIMITED);
    let mut federation = Federation { servers: [first.peer(), first], postgres, strikes: 0 };
    weather(&mut federation, setting("TINFIELD_SEED", 1), setting("TINFIELD_KILLS", 6));
}

/// Blue is at the first server and red at the second, and each has heard that the other is there.
fn apart([one, two]: &[Server; 2], terms: Value) -> (Player, Player) {
    let create = json!({"scenario": "standoff", "side": "blue", "terms": terms});
    let (created, red): (Created, _) = (one.post("api/battles", create).unwrap(), fresh_secret());
    two.join(created.invitation, red).unwrap();
    let (mut blue, mut red) = (Player::sit(one, created.secret), Player::sit(two, red));
    let both = [blue.knows.seat, red.knows.seat];
    blue.socket.wait_for_presence(&both);
    red.socket.wait_for_presence(&both);
    (blue, red)
}

fn pair() -> [Server; 2] {
    let one = Server::on(postgres(), UNLIMITED);
    [one.peer(), one]
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn players_at_different_servers_hear_each_other() {
    let servers = pair();
    let (mut blue, mut red) = apart(&servers, json!({}));
    red.say(Channel::Table, "Добрый день").unwrap();
    blue.wait_until(|knows| knows.remarks.len() == 1);
    blue.commit(&[]).unwrap();
    red.wait_until(|knows| knows.company.enemy_committed);
    red.commit(&[]).unwrap();
    blue.wait_until(|knows| knows.reports.len() == 2);
    assert_eq!(blue.knows, Player::sit(&servers[1], blue.secret).knows);

    // Neither server is listening as this is written.
    let listeners = "SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity
                     WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    assert_eq!(servers[0].database.run(listeners, &[]).len(), 2);
    blue.commit(&[]).unwrap();
    red.wait_until(|knows| knows.company.enemy_committed);

    drop(blue);
    red.socket.wait_for_presence(&[red.knows.seat]);
    finish_and_verify(&servers[1], &mut red);
}

/// SQLite carries no signal at all.
#[test]
fn a_write_is_heard_of_though_no_signal_comes() {
    let one = Server::on(Database::sqlite(), UNLIMITED);
    let (two, (mut blue, red)) = (one.peer(), one.battle("standoff"));
    Player::sit(&two, red.secret).commit(&[]).unwrap();
    blue.wait_until(|knows| knows.company.enemy_committed);
}

/// Brings a battle's deadline forward to this moment.
fn run_out(server: &Server, player: &Player) {
    let deadline = player.knows.sitting.timing.deadline.unwrap().0.to_string();
    server.sql(
        "UPDATE battles
         SET due = now, seating = replace(seating, $2, CAST(now AS TEXT)), version = version + 1
         FROM CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT) AS now WHERE id = $1",
        &[&player.knows.battle.to_string(), &deadline],
    );
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn each_deadline_is_met_once_and_by_the_other_server_if_one_dies() {
    let mut servers = pair();
    let terms = json!({"clock": {"kind": "minutes", "minutes": 60}});
    let mut battles: Vec<_> = (0..6).map(|_| apart(&servers, terms.clone())).collect();
    battles.iter().for_each(|(_, red)| run_out(&servers[0], red));
    for (blue, red) in &mut battles {
        blue.wait_until(|knows| knows.reports.len() == 2);
        red.wait_until(|knows| knows.reports.len() == 2);
        let (logs, id) = (servers[0].log() + &servers[1].log(), red.knows.battle.to_string());
        let results = || logs.lines().filter(|line| line.contains(&id) && line.contains("result"));
        assert_eq!(results().count(), 1, "{logs}");
    }

    servers[0].process.kill();
    battles.iter().for_each(|(_, red)| run_out(&servers[1], red));
    for (_, red) in &mut battles {
        red.wait_until(|knows| knows.reports.len() == 3);
        assert_eq!(Player::sit(&servers[1], red.secret).knows.reports.len(), 3);
    }
    finish_and_verify(&servers[1], &mut battles[0].1);
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn a_bots_move_is_taken_over_from_a_server_that_dies() {
    let [mut one, two] = pair();
    let (invitation, secret) = (one.challenge("standoff"), fresh_secret());
    one.join(invitation, secret).unwrap();
    let mut blue = Player::sit(&one, secret);
    blue.wait_until(|knows| knows.company.enemy_committed);
    one.database.refuse("seats", BOT_AFTER_DEPLOYMENT);
    blue.stand();
    blue.commit(&[]).unwrap();
    one.process.kill();
    one.database.relent("seats");

    // Nobody opens the battle at the other server, which must find it by itself.
    watch_for(|| two.summaries(&[secret]).unwrap().remove(0).unwrap().headline.cycle == 2);
    finish_and_verify(&two, &mut Player::sit(&two, secret));
}
