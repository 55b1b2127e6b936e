//! `tinfield backup` and `tinfield restore`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Write, read_to_string};
use std::os::unix::fs::PermissionsExt;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::NamedTempFile;
use tinfield_protocol::*;

use super::{UNLIMITED, finish_and_verify, postgres};
use crate::harness::*;

struct Backup(NamedTempFile);

impl Backup {
    fn of(database: &Database) -> Self {
        let backup = Self(NamedTempFile::new().unwrap());
        tinfield(&["backup", backup.path(), "--database", &database.url]).succeeds();
        backup
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn restore(&self, database: &Database) -> Run {
        tinfield(&["restore", self.path(), "--database", &database.url])
    }

    fn text(&self) -> String {
        read_to_string(GzDecoder::new(fs::File::open(self.path()).unwrap())).unwrap()
    }

    /// Each table's rows, in order.
    fn tables(&self) -> BTreeMap<String, Vec<String>> {
        let mut tables = Vec::new();
        for line in self.text().lines() {
            match serde_json::from_str::<Value>(line).unwrap()["table"]["name"].as_str() {
                Some(name) => tables.push((name.to_owned(), Vec::new())),
                None if line.starts_with("{\"row\"") => {
                    tables.last_mut().unwrap().1.push(line.into())
                }
                None => {}
            }
        }
        tables.iter_mut().for_each(|(_, rows)| rows.sort());
        tables.into_iter().collect()
    }
}

fn key(server: &Server) -> PublicKey {
    reply::<ServerInfo>(server.request("GET api/server", &[], "")).unwrap().key
}

#[test]
fn every_row_of_every_table_is_taken_and_comes_back() {
    let mut server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let record = finish_and_verify(&server, &mut blue);
    server.request("POST api/reviews", &[], &record);
    server.request("GET healthz", &[], "");
    server.process.kill();

    let (backup, copy) = (Backup::of(&server.database), Database::fresh());
    assert_eq!(fs::metadata(backup.path()).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(backup.restore(&copy).succeeds().contains("1 battle"));
    assert!(Backup::of(&copy).tables() == backup.tables());
    assert_eq!(Server::on(copy, UNLIMITED).export(red.secret), record);

    server.sql("CREATE TABLE to_come (id TEXT PRIMARY KEY); INSERT INTO to_come VALUES ('x')", &[]);
    let mut taken = Backup::of(&server.database).tables();
    for table in server.database.tables().iter().filter(|it| *it != "_sqlx_migrations") {
        let rows = server.database.run(&format!("SELECT 'row' FROM {table}"), &[]).len();
        assert_eq!(taken.remove(table).map(|rows| rows.len()), Some(rows), "{table}");
    }
}

#[test]
fn a_restored_battle_says_so_and_has_new_dice() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let orders = [march(GUARD, (15, 21))];
    blue.commit(&orders).unwrap();
    let (backup, old) = (Backup::of(&server.database), blue.knows.opening.unwrap());

    let copy = Database::fresh();
    assert!(backup.restore(&copy).succeeds().contains("1 unfinished battle"));
    let restored = Server::on(copy, UNLIMITED);
    assert_eq!(key(&restored), key(&server));
    let [mut blue, mut red] = [blue, red].map(|it| Player::sit(&restored, it.secret));
    let new = blue.knows.opening.unwrap();
    assert_eq!(new.number, old.number + 1);
    assert!(new.open_hash != old.open_hash && new.sealed_hash != old.sealed_hash);
    assert_eq!((blue.knows.desk.commit, &blue.knows.desk.orders[..]), (None, &orders[..]));
    pass(&mut blue, &mut red);
    let story = tinfield_on(finish_and_verify(&restored, &mut blue), &["replay"]).succeeds();
    assert!(story.contains("backup"), "{story}");
}

#[test]
fn a_server_finishes_a_restore_that_was_cut_short() {
    let mut server = Server::start();
    let (blue, _) = server.battle("skirmish");
    server.process.kill();
    server.sql("INSERT INTO restoring SELECT id FROM battles", &[]);
    for _ in 0..2 {
        server.restart();
        assert_eq!(Player::sit(&server, blue.secret).opening(), blue.opening() + 1);
    }
}

#[test]
fn nothing_is_overwritten_and_nothing_damaged_is_taken_in() {
    let server = Server::start();
    let (url, empty) = (&*server.database.url, Database::fresh());
    let without_battles = Backup::of(&server.database);
    without_battles.restore(&server.database).fails(1, "overwrites nothing");
    server.create("skirmish").unwrap();
    let backup = Backup::of(&server.database);
    tinfield(&["backup", backup.path(), "--database", url]).succeeds();
    tinfield(&["backup", backup.path(), "--database", &empty.url]).fails(1, "no Tinfield database");
    tinfield_on("Minutes", &["backup", "--database", url]).fails(1, "not an earlier backup");

    let restore = |bytes: &[u8]| tinfield_on(bytes, &["restore", "--database", &empty.url]);
    let gzip = |text: String| {
        let mut encoder = GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    let (bytes, text) = (fs::read(backup.path()).unwrap(), backup.text());
    let mut changed = bytes.clone();
    changed[bytes.len() - 6] ^= 1;
    restore(b"Minutes").fails(2, "not a backup");
    restore(&gzip(text.replacen("\"schema\":", "\"schema\":99", 1))).fails(1, "newer");
    restore(&bytes[..bytes.len() - 20]).fails(2, "damaged or cut short");
    restore(&changed).fails(2, "checksum");
    restore(&gzip(text.replacen("\"pulse\"", "\"pulse; --\"", 1))).fails(2, "is not ours");
    assert!(restore(&bytes).succeeds().contains("1 battle"), "the failures left it empty");
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn under_load_from_sqlite_to_postgres() {
    move_under_load(Database::sqlite(), postgres());
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn under_load_from_postgres_to_sqlite() {
    move_under_load(postgres(), Database::sqlite());
}

/// What each battle's blue has been told so far.
type Told = BTreeMap<BattleId, (SeatSecret, Vec<Report>)>;

fn move_under_load(from: Database, to: Database) {
    let (server, told, enough) =
        (Server::on(from, UNLIMITED), Mutex::new(Told::new()), AtomicBool::new(false));
    let (before, backup) = std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| fight(&server, &told, &enough));
        }
        let taker = scope.spawn(|| {
            watch_for(|| told.lock().unwrap().len() > 4);
            let before = told.lock().unwrap().clone();
            (before, Backup::of(&server.database))
        });
        let taken = taker.join();
        enough.store(true, SeqCst);
        taken.unwrap()
    });

    backup.restore(&to).succeeds();
    let (restored, told) = (Server::on(to, UNLIMITED), told.into_inner().unwrap());
    assert_eq!(key(&restored), key(&server));
    let ids = restored.database.run("SELECT id FROM battles", &[]);
    assert!(before.keys().all(|id| ids.contains(&id.to_string())));
    for id in ids.iter().map(|id| id.parse::<BattleId>().unwrap()) {
        let mut blue = Player::sit(&restored, told[&id].0);
        let acknowledged = before.get(&id).map_or(&[][..], |(_, reports)| reports);
        assert!(blue.knows.reports.starts_with(acknowledged));
        finish_and_verify(&restored, &mut blue);
    }
}

fn fight(server: &Server, told: &Mutex<Told>, enough: &AtomicBool) {
    while !enough.load(SeqCst) {
        let (mut blue, mut red) = server.battle("standoff");
        for cycle in 0..4 {
            match cycle {
                3 => blue.command(Command::Resign).unwrap(),
                _ => pass(&mut blue, &mut red),
            }
            told.lock()
                .unwrap()
                .insert(blue.knows.battle, (blue.secret, blue.knows.reports.clone()));
        }
    }
}
