//! A database that fails, and comes back.

use tinfield_protocol::*;

use super::{UNLIMITED, finish_and_verify, postgres};
use crate::harness::*;

/// Between the two calls, the last commit of a cycle is refused and the server says that it is ill.
fn weather(server: &Server, fail: impl FnOnce(), mend: impl FnOnce()) {
    let (mut blue, mut red) = server.battle("skirmish");
    blue.commit(&[]).unwrap();
    red.listen();
    let health = || tinfield(&["health", "--listen", &server.process.address]);
    let status = || server.request("GET healthz", &[], "").status();
    health().succeeds();

    fail();
    assert_eq!(red.commit(&[]), Err(Cause::Unavailable));
    assert_eq!(server.create("skirmish"), Err(Cause::Unavailable));
    watch_for(|| status() == 503);
    health().fails(1, "cannot write to its database");
    assert!(server.request("GET metrics", &[], "").body().contains("tinfield_database_up 0"));
    assert_eq!(server.request("GET ", &[], "").status(), 200);

    mend();
    watch_for(|| status() == 200);
    for player in [&mut blue, &mut red] {
        player.reconnect(server);
    }
    assert_eq!((red.knows.reports.len(), red.knows.company.enemy_committed), (1, true));
    red.commit(&[]).unwrap();
    assert_eq!(blue.listen().reports.len(), 2);
    finish_and_verify(server, &mut blue);
}

/// The kernel refuses to let the server's files grow, which takes no privilege to arrange.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_writes_until_there_is_room() {
    let server = Server::on(Database::sqlite(), UNLIMITED);
    let limit = |bytes: String| {
        let (limit, process) = (format!("--fsize={bytes}:"), server.process.child.id().to_string());
        let mut prlimit = std::process::Command::new("prlimit");
        Running::start(prlimit.args([&limit, "--pid", &process])).finish().succeeds();
    };
    let journal = server.database.file().with_extension("sqlite-wal");
    let fill = || limit(journal.metadata().unwrap().len().to_string());
    weather(&server, fill, || limit("unlimited".into()));
    assert!(server.log().contains("disk"), "{}", server.log());
}

#[test]
#[ignore = "needs Postgres: run ./test"]
fn a_lost_database_refuses_writes_until_it_is_back() {
    let server = Server::on(postgres(), UNLIMITED);
    weather(&server, || server.database.shut_out(), || server.database.let_in());
}
