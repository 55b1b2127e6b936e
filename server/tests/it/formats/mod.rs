//! What users saved with each version of the formats still opens, and is played on.
//! Each folder of `server/tests/formats` was written once, by `save.rs`, and never changes.

mod save;

use std::fs::{self, File};
use std::io::copy;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde::{Deserialize, Serialize};
use tinfield_protocol::rules::campaign::{BattleNumber, Source};
use tinfield_protocol::rules::{Bot, Order};
use tinfield_protocol::{BattleId, Command, Hash, SeatSecret};

use crate::harness::*;
use crate::season::{FORD, Ford, GRENADIERS, LEVY, end_and_verify};

/// Each folder, with the hash of its files.
const FORMATS: [(&str, &str); 1] =
    [("1", "4f1280aa4b9da9f5460e7ea9e81fbb978cf670f12d486e831c466bf2067875bb")];
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/server/tests/formats");
/// Past a bookmark.
const CYCLES_STOOD: usize = 17;
const REMARK: &str = "За Родину! <b>Légère</b>";

/// What the people of a saved club remember.
#[derive(Serialize, Deserialize)]
struct Memory {
    /// Blue's and red's. In the skirmish, blue has committed and red has a draft.
    skirmish: [SeatSecret; 2],
    standoff: [SeatSecret; 2],
    /// The knights are in the thick of it.
    medieval: [SeatSecret; 2],
    /// Its first battle is over and its second has been deployed for.
    campaign: BattleId,
    /// Of the grenadiers and the levy.
    figures: [u16; 2],
}

fn half_entered() -> [[Order; 1]; 2] {
    [[march(GUARD, (15, 21))], [march(JAEGER, (15, 40))]]
}

fn folders() -> impl Iterator<Item = PathBuf> {
    FORMATS.into_iter().map(|(name, _)| Path::new(FOLDER).join(name))
}

fn listed(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    paths
}

fn unzipped(folder: &Path) -> Database {
    let database = Database::sqlite();
    let mut saved = GzDecoder::new(File::open(folder.join("club.sqlite.gz")).unwrap());
    copy(&mut saved, &mut File::create(database.file()).unwrap()).unwrap();
    database
}

#[test]
fn no_saved_format_has_been_changed() {
    assert_eq!(listed(FOLDER), Vec::from_iter(folders()), "list the new one in FORMATS");
    for (folder, (name, hash)) in folders().zip(FORMATS) {
        let files = listed(folder).into_iter().flat_map(|file| fs::read(file).unwrap());
        let found = Hash::of(&[&Vec::from_iter(files)]).to_string();
        assert_eq!(found, hash, "leave format {name} as it is, and add another");
    }
}

#[test]
fn saved_files_are_still_read() {
    for folder in folders() {
        let file = |name: &str| folder.join(name).display().to_string();
        let (record, receipts) = (file("battle.jsonl"), file("receipts.json"));
        tinfield(&["verify", &record, "--receipts", &receipts]).succeeds();
        assert!(tinfield(&["replay", &record]).succeeds().contains("騎兵"));
        assert!(tinfield(&["replay", &file("view.jsonl")]).succeeds().contains("Cycle 1"));
        tinfield(&["verify", &file("medieval.jsonl")]).succeeds();
        tinfield(&["verify", &file("campaign.jsonl")]).succeeds();
        for scenario in ["napoleonic.toml", "medieval.toml"] {
            tinfield(&["scenario", "check", &file(scenario)]).succeeds();
        }
        tinfield(&["campaign", "check", &file("campaign.toml")]).succeeds();
    }
}

#[test]
fn a_saved_database_is_played_on() {
    for folder in folders() {
        play_on(&folder, unzipped(&folder), true);
    }
}

#[test]
fn a_saved_backup_is_restored_and_played_on() {
    for folder in folders() {
        let (database, backup) = (Database::fresh(), folder.join("backup.gz"));
        tinfield(&["restore", backup.to_str().unwrap(), "--database", &database.url]).succeeds();
        play_on(&folder, database, false);
    }
}

/// A restore makes commits drafts again.
fn play_on(folder: &Path, database: Database, keeps_commits: bool) {
    let memory = fs::read(folder.join("memory.json")).unwrap();
    let memory: Memory = serde_json::from_slice(&memory).unwrap();
    let server = Server::on(database, &["--no-rate-limits"]);
    let sit = |secrets: [SeatSecret; 2]| secrets.map(|secret| Player::sit(&server, secret));

    let ([mut blue, mut red], [committed, drafted]) = (sit(memory.skirmish), half_entered());
    assert_eq!((&*blue.knows.desk.orders, &*red.knows.desk.orders), (&committed[..], &drafted[..]));
    assert_eq!(blue.knows.desk.commit.is_some(), keeps_commits);
    assert_eq!(red.knows.remarks[0].text, REMARK);
    if !keeps_commits {
        blue.commit(&committed).unwrap();
    }
    red.commit(&drafted).unwrap();
    assert_eq!(blue.listen().reports.last().unwrap().played.as_ref().unwrap().orders, committed);
    resign_and_verify(&server, &mut red);

    let [mut blue, mut red] = sit(memory.standoff);
    assert_eq!(usize::from(blue.knows.view.cycle), CYCLES_STOOD + 1);
    pass(&mut blue, &mut red);
    resign_and_verify(&server, &mut red);

    let [mut blue, mut red] = sit(memory.medieval);
    rush(&mut blue, &mut red);
    resign_and_verify(&server, &mut red);

    let [owner, west, east, north, spare] =
        ["Owner", "Walt", "Erik", "Nina", "Sam"].map(|it| server.sign_in(it, PASSWORD).unwrap());
    let ford = Ford { server, id: memory.campaign, owner, west, east, north, spare };
    assert_eq!([GRENADIERS, LEVY].map(|unit| ford.troop(unit).figures), memory.figures);
    let (second, battle) = (BattleNumber(1), ford.desk().battle(BattleNumber(1)));
    let [mut walt, mut erik] = [&ford.west, &ford.east].map(|it| it.sit(&ford.server, battle));
    pass(&mut walt, &mut erik);
    walt.command(Command::Resign).unwrap();
    assert!(matches!(ford.source_of(second), Source::Record { .. }));
    assert_eq!(ford.place_of(LEVY), FORD);
    let turn = ford.desk().page().view.turn;
    ford.turn(&[], &[]);
    assert_eq!(ford.desk().page().view.turn, turn + 1);
    end_and_verify(ford.desk());
}

fn rush(blue: &mut Player, red: &mut Player) {
    for player in [&mut *blue, &mut *red] {
        let knows = player.listen();
        let orders = Bot::Rush.orders(&knows.scenario, &knows.view, 0);
        player.commit(&orders).unwrap();
    }
    blue.listen();
}

fn resign_and_verify(server: &Server, player: &mut Player) -> String {
    player.command(Command::Resign).unwrap();
    let record = server.export(player.secret);
    tinfield_on(&record, &["verify"]).succeeds();
    record
}
