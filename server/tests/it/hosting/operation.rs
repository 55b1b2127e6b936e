//! What an operator sees, and what he sets.

use std::io::Write;
use std::net::TcpStream;

use serde_json::Value;
use tinfield_protocol::limits::UPLOADS;
use tinfield_protocol::*;

use crate::harness::*;

fn metrics(server: &Server) -> String {
    server.request("GET metrics", &[], "").into_body()
}

#[test]
fn the_metrics_show_nothing_of_what_a_side_does_in_secret() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    server.create("skirmish").unwrap();
    pass(&mut blue, &mut red);
    let before = metrics(&server);
    for line in [
        "tinfield_database_up 1",
        "tinfield_battles{stage=\"waiting\"} 1",
        "tinfield_battles{stage=\"live\"} 1",
        "tinfield_battles{stage=\"over\"} 0",
        "tinfield_sockets 2",
        "tinfield_results_total 1",
        "tinfield_errors_total 0",
    ] {
        assert!(before.lines().any(|it| it == line), "{line}: {before}");
    }
    assert!(!before.contains(&blue.knows.battle.to_string()) && !before.contains("skirmish"));

    red.draft(&[march(JAEGER, (15, 40))]).unwrap();
    red.preview(&[march(RESERVE, (15, 40))]).unwrap();
    red.commit(&[march(GUARD, (15, 21))]).unwrap_err();
    server.export(red.secret);
    let sorted =
        |text: String| text.lines().map(String::from).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(metrics(&server)), sorted(before));
}

#[test]
fn the_log_can_be_json_and_names_the_battle() {
    let server = Server::with(&["--log-format=json", "--log=trace"]);
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let log = server.log();
    let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let lines: Vec<Value> = whole.map(|line| serde_json::from_str(line).unwrap()).collect();
    let result = lines.iter().find(|line| line["message"] == "result").unwrap();
    assert_eq!(result["battle"], blue.knows.battle.to_string());
    assert!(!log.contains(&blue.secret.to_string()), "not even at the most talkative level");
}

#[test]
fn no_error_repeats_the_password() {
    let folder = tempfile::TempDir::new().unwrap();
    let nowhere = folder.path().to_str().unwrap().replace('/', "%2F");
    let absent = format!("postgres://club:hunter2@{nowhere}/battles");
    for (url, code) in
        [(&*absent, 1), ("postgres://club:hunter2/x@/", 2), ("mysql://a:hunter2@b", 2)]
    {
        let run = tinfield(&["serve", "--listen", "127.0.0.1:0", "--database", url]);
        assert!(!run.err.contains("hunter2"), "{run:?}");
        run.fails(code, "postgres://");
    }
}

#[test]
fn a_proxy_is_believed_only_when_it_is_trusted() {
    let is_limited = |server: &Server, client: &str| {
        server.request("POST api/reviews", &[("x-forwarded-for", client)], "").status() == 429
    };
    let pretend = |server: &Server, list: &str| {
        (0..UPLOADS.burst * 2).any(|it| is_limited(server, &format!("192.0.2.{it}{list}")))
    };
    assert!(pretend(&Server::with(&[]), ""));
    assert!(pretend(&Server::with(&["--trust-proxy=10.0.0.0/8"]), ""));
    let behind = Server::with(&["--trust-proxy=10.0.0.0/8,127.0.0.1"]);
    assert!(pretend(&behind, ", 198.51.100.1"), "what a client adds is not believed");
    assert!(!pretend(&behind, ""), "one client's rate is not another's");
}

#[test]
fn a_connection_that_never_finishes_its_request_is_closed() {
    let server = Server::with(&["--header-timeout=2"]);
    let (mut blue, _red) = server.battle("skirmish");
    let begin = |request: &str| {
        let mut slow = TcpStream::connect(&server.process.address).unwrap();
        slow.set_read_timeout(Some(PATIENCE)).unwrap();
        slow.write_all(request.as_bytes()).unwrap();
        slow
    };
    let post = |route: &str| {
        let bearer = format!("authorization: Bearer {}", blue.secret);
        begin(&format!("POST /api/{route} HTTP/1.0\r\n{bearer}\r\ncontent-length: 9\r\n\r\n{{"))
    };
    let headers = begin("GET / HTTP/1.1\r\nhost: cl");
    for body in ["join", "invitations", "rosters", "drafts/read"].map(post) {
        let reply = std::io::read_to_string(body).unwrap();
        assert!(reply.contains(" 408 ") && reply.contains("too-slow"), "{reply}");
    }
    assert_eq!(std::io::read_to_string(headers).unwrap(), "");
    blue.commit(&[]).expect("a websocket that has been quiet for as long is left alone");
}

#[test]
fn only_battles_that_never_began_are_cleaned_up() {
    let mut server = Server::start();
    let stale = server.create("skirmish").unwrap();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    let (joined, _) = server.battle("skirmish");
    server.sql("UPDATE battles SET touched = touched - 31 * CAST(86400000 AS BIGINT)", &[]);
    let fresh = server.create("skirmish").unwrap();
    server.restart();

    watch_for(|| server.log().contains("never began"));
    let secrets = [stale.secret, blue.secret, joined.secret, fresh.secret];
    let kept: Vec<_> = server.summaries(&secrets).unwrap().iter().map(Option::is_some).collect();
    assert_eq!(kept, [false, true, true, true]);
    assert_eq!(server.join(stale.invitation, fresh_secret()), Err(Cause::UnknownInvitation));
    let entries = "SELECT line FROM entries WHERE battle = $1";
    assert!(server.database.run(entries, &[&stale.battle.to_string()]).is_empty());
}

#[test]
fn a_file_brought_to_one_server_opens_on_another_until_it_is_forgotten() {
    let (one, record) = (Server::start(), simulated(&[SKIRMISH, "--blue=stand", "--red=stand"]));
    let brought: Review = reply(one.request("POST api/reviews", &[], &record)).unwrap();
    let open = |it: &Server| reply(it.request(&format!("GET api/reviews/{}", brought.id), &[], ""));
    let mut other = one.peer();
    assert_eq!(open(&other), Ok(brought.clone()));

    one.sql("UPDATE uploads SET brought = brought - 8 * 86400000", &[]);
    other.restart();
    watch_for(|| one.database.run("SELECT id FROM uploads", &[]).is_empty());
    assert_eq!(open(&other), Err(Cause::UnknownReview));
}
