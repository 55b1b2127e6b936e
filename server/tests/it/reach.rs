//! The public address: who may change it, and what survives when he does.

use serde_json::json;
use tinfield_protocol::*;

use crate::harness::*;

/// Its first line.
fn address(server: &Server, arguments: &[&str]) -> String {
    let said = tinfield(&[&["address", "--database", &server.database.url], arguments].concat());
    said.succeeds().lines().next().unwrap().into()
}

fn reach(server: &Server, headers: &[(&str, &str)]) -> Result<Reach, Cause> {
    reply(server.request("GET api/reach", headers, ""))
}

#[test]
fn a_command_changes_the_address_of_running_servers_and_seats_survive_it() {
    let (old, new) = ("https://old.example", "https://new.example");
    let mut server = Server::with(&["--public-url", old]);
    let (peer, (mut blue, mut red)) = (server.peer(), server.battle("skirmish"));
    assert_eq!(reach(&server, &[]).unwrap().forwarding, None);
    assert_eq!(reach(&server, &[("origin", new)]), Err(Cause::ForeignOrigin));

    assert_eq!(address(&server, &["https://NEW.example:443/war"]), "https://new.example/war/");
    pass(&mut blue, &mut red);
    for (server, origin) in [(&server, old), (&server, new), (&peer, new)] {
        let info: ServerInfo =
            reply(server.request("GET api/server", &[("origin", origin)], "")).unwrap();
        let Forwarding { from, to, until, signature } =
            reach(server, &[]).unwrap().forwarding.unwrap();
        assert_eq!((from, Some(&to)), (vec![format!("{old}/")], info.public_url.as_ref()));
        let url = Hash::of(&[b"https://new.example/war/"]);
        assert!(info.key.signed(Statement::Address { url, until }, signature));
    }

    assert_eq!(address(&server, &["--clear"]), "No public address is set.");
    assert_eq!(reach(&server, &[]).unwrap().public_url, None);
    server.restart();
    assert_eq!(address(&server, &[]), "https://old.example/", "the flag is the later word");
    tinfield(&["address", "new.example"]).fails(2, "such as https://");
}

#[test]
fn only_the_hosts_key_changes_it_from_a_page_though_everyone_is_on_loopback() {
    let mut server = Server::start();
    let key_in = |link: String| link.split('/').nth_back(1).unwrap().to_owned();
    let (cancelled, link) = (key_in(address(&server, &["--link"])), address(&server, &["--link"]));
    assert!(link.starts_with("http://127.0.0.1:8080/#/host/"), "{link}");
    let (key, seat) = (key_in(link), server.create("skirmish").unwrap().secret.to_string());
    let set = |key: &str, url: &str| {
        let bearer = [("authorization", &*format!("Bearer {key}"))];
        reply::<Reach>(server.request("POST api/address", &bearer, &to_json(&json!({"url": url}))))
    };
    for other in ["", &seat, &cancelled] {
        assert_eq!(set(other, "https://club.example"), Err(Cause::NotHost));
    }
    let long = format!("https://club.example/{}", "x".repeat(limits::ADDRESS_BYTES));
    let wrong = ["", "javascript:alert(1)", "https://a@b.example", "http://b.example:99999", &long];
    for url in wrong {
        assert_eq!(set(&key, url), Err(Cause::BadAddress), "{url}");
    }
    assert!(set(&key, "https://club.example").unwrap().is_host);
    assert!(!server.database.contents().contains(&key) && !server.log().contains(&key));

    server.restart();
    let told = reach(&server, &[]).unwrap();
    assert_eq!((told.public_url.as_deref(), told.is_host), (Some("https://club.example/"), false));
    assert!(told.networks.iter().all(|network| !network.listening), "it listens on loopback");
    for relayed in [("x-forwarded-for", "192.0.2.1"), ("host", "club.example")] {
        assert_eq!(reach(&server, &[relayed]).unwrap().networks, []);
    }
    let bearer = [("authorization", &*format!("Bearer {key}"))];
    assert!(reach(&server, &bearer).unwrap().is_host);
    server.sql("UPDATE host_keys SET expires = 1", &[]);
    assert!(!reach(&server, &bearer).unwrap().is_host);
}

#[test]
fn a_proxy_that_names_the_host_it_was_asked_for_needs_no_setting() {
    let server = Server::start();
    let from = |origin| reach(&server, &[("origin", origin), ("x-forwarded-host", "club.example")]);
    assert!(from("https://club.example").is_ok());
    assert_eq!(from("https://other.example"), Err(Cause::ForeignOrigin));
}
