//! `tinfield loadtest`

use serde_json::Value;

use crate::harness::*;

#[test]
fn it_plays_real_battles_and_counts_what_was_done() {
    let server = Server::start();
    let url = format!("http://{}", server.process.address);
    let load = ["--battles", "3", "--cycles", "5", "--preview-every", "5", "--spectators", "1"];
    let said = tinfield(&[&["loadtest", &url, "--json"], &load[..]].concat()).succeeds();
    let figures: Value = serde_json::from_str(&said).unwrap();
    let figure = |name: &str| figures[name].as_f64().unwrap();
    assert_eq!(["cycles_total", "previews", "errors"].map(figure), [15.0, 3.0, 0.0]);
    for name in ["moves", "shots", "charges", "cycles_per_s", "p50_ms", "p99_ms"] {
        assert!(figure(name) > 0.0, "{name} in {said}");
    }
    let lines = server.database.run("SELECT line FROM entries", &[]);
    assert_eq!(lines.iter().filter(|it| it.contains(r#""resolution""#)).count(), 3 * (5 + 1));
}

#[test]
fn a_battle_that_ends_is_followed_by_another() {
    let short = std::fs::read_to_string(STANDOFF).unwrap();
    let short = short.replace("standoff", "even-field").replace("cycles = 1000", "cycles = 2");
    let file = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&file, short).unwrap();
    let server = Server::with(&["--no-rate-limits", "--scenario", file.path().to_str().unwrap()]);
    let url = format!("http://{}/", server.process.address);
    let said = tinfield(&["loadtest", &url, "--battles", "2", "--cycles", "5"]).succeeds();
    assert!(said.starts_with("Cycles: 10,") && said.contains("4 fought to the end"), "{said}");
}

#[test]
fn it_says_why_it_cannot_go_on() {
    let server = Server::start();
    let url = format!("http://{}", server.process.address);
    let slow = ["loadtest", &url, "--battles", "1", "--think-ms", "600000", "--time-limit", "1"];
    tinfield(&slow).fails(1, "the time limit was reached");
    tinfield(&["loadtest", &format!("{url}/elsewhere")]).fails(1, "10 of 10 battles failed");
    tinfield(&["loadtest", "club.test"]).fails(2, "not a server's address");
    tinfield(&["loadtest", &url, "--battles", "0"]).fails(2, "--battles");
    tinfield(&["loadtest", &url, "--battles", "9999", "--cycles", "9999"]).fails(2, "in all");
}
