//! Saves a small club in today's formats.

use flate2::Compression;
use flate2::read::GzEncoder;
use tinfield_protocol::record::Receipts;
use tinfield_protocol::{Channel, to_json};

use super::*;
use crate::season::{FIRST, FORD_FILE};

/// `SAVE_FORMAT=2 cargo test --test it formats::save::` keeps it as a new folder.
#[test]
fn a_club_that_is_saved_today_is_played_on() {
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::var("SAVE_FORMAT").map(|name| Path::new(FOLDER).join(name));
    let folder = kept.unwrap_or(scratch.path().join("today"));
    fs::create_dir(&folder).expect("a saved format is never written again");
    save(&folder);
    play_on(&folder, unzipped(&folder), true);
}

fn save(folder: &Path) {
    let write = |name, contents: &str| fs::write(folder.join(name), contents).unwrap();
    let ford = Ford::in_lobby(Server::on(Database::sqlite(), &["--no-rate-limits"])).begin();
    let server = &ford.server;
    let secrets = |blue: Player, red: Player| [blue.secret, red.secret];

    let ((mut blue, mut red), [committed, drafted]) = (server.battle("skirmish"), half_entered());
    pass(&mut blue, &mut red);
    blue.commit(&committed).unwrap();
    red.draft(&drafted).unwrap();
    blue.say(Channel::Table, REMARK).unwrap();
    let skirmish = secrets(blue, red);

    let (mut blue, mut red) = server.battle("standoff");
    (0..=CYCLES_STOOD).for_each(|_| pass(&mut blue, &mut red));
    let standoff = secrets(blue, red);

    let (mut blue, mut red) = server.battle("lake-peipus");
    while blue.knows.view.units.iter().all(|unit| unit.fighting.is_empty()) {
        rush(&mut blue, &mut red);
    }
    let medieval = secrets(blue, red);

    ford.turn(&[(GRENADIERS, FORD)], &[(LEVY, FORD)]);
    ford.east.sit(server, ford.desk().battle(FIRST)).command(Command::Resign).unwrap();
    ford.source_of(FIRST);
    ford.turn(&[], &[(LEVY, FORD)]);
    let battle = ford.desk().battle(BattleNumber(1));
    pass(&mut ford.west.sit(server, battle), &mut ford.east.sit(server, battle));

    let figures = [GRENADIERS, LEVY].map(|unit| ford.troop(unit).figures);
    let memory = Memory { skirmish, standoff, medieval, campaign: ford.id, figures };
    write("memory.json", &to_json(&memory));
    let database = server.database.copy();
    let mut zipped = GzEncoder::new(File::open(database.file()).unwrap(), Compression::best());
    copy(&mut zipped, &mut File::create(folder.join("club.sqlite.gz")).unwrap()).unwrap();
    let backup = folder.join("backup.gz");
    tinfield(&["backup", backup.to_str().unwrap(), "--database", &database.url]).succeeds();

    let [mut blue, mut red] = skirmish.map(|secret| Player::sit(server, secret));
    red.commit(&drafted).unwrap();
    write("view.jsonl", &server.export(blue.secret));
    write("battle.jsonl", &resign_and_verify(server, &mut red));
    let knows = blue.listen();
    let receipts = Receipts::of(knows.side, knows.battle, knows.server_key, &knows.reports);
    write("receipts.json", &to_json(&receipts));
    write("medieval.jsonl", &resign_and_verify(server, &mut Player::sit(server, medieval[0])));
    write("campaign.jsonl", &end_and_verify(ford.desk()));
    write("campaign.toml", FORD_FILE);
    for (name, shipped) in [("napoleonic.toml", "saltanovka"), ("medieval.toml", "crecy")] {
        write(name, &tinfield(&["scenario", "show", shipped]).succeeds());
    }
}
