//! The limits on wrong passwords.

use std::io::Write;
use std::net::TcpStream;

use tinfield_protocol::limits::{GUESSES_A_SOURCE, GUESSES_AN_ACCOUNT, GUESSES_AN_ADDRESS};

use super::*;

fn behind_a_proxy() -> (Server, Browser, Browser) {
    club_on(Server::with(&["--no-rate-limits", "--trust-proxy", "127.0.0.1"]))
}

/// As from the address that ends with this number.
fn guess(server: &Server, from: u8, username: &str, password: &str) -> Result<(), Cause> {
    let headers = [("x-forwarded-for", &*format!("192.0.2.{from}"))];
    Browser::admitted(server.sign_in_with(&headers, username, password)).map(drop)
}

#[track_caller]
fn is_limited(answer: Result<(), Cause>) {
    assert!(matches!(answer, Err(Cause::RateLimited { .. })), "{answer:?}");
}

#[test]
fn guesses_are_counted_across_servers_and_restarts_whether_or_not_the_name_is_known() {
    let (mut server, ..) = behind_a_proxy();
    let peer = server.peer();
    guess(&server, 1, "Ann", PASSWORD).unwrap();
    for name in ["Ann", "Nobody"] {
        for count in 0..GUESSES_A_SOURCE.most {
            let (server, name) =
                if count % 2 == 0 { (&server, name.into()) } else { (&peer, name.to_uppercase()) };
            assert_eq!(guess(server, 1, &name, "wrong"), Err(Cause::WrongPassword));
        }
    }
    server.restart();
    is_limited(guess(&server, 1, "Ann", PASSWORD));
    is_limited(guess(&server, 1, "Nobody", PASSWORD));
    guess(&server, 2, "Ann", PASSWORD).unwrap();
    server.sql("UPDATE tallies SET ends = 1", &[]);
    guess(&server, 1, "Ann", PASSWORD).unwrap();
}

#[test]
fn strangers_cannot_lock_a_member_out_of_his_own_browser_or_a_reset() {
    let (server, owner, ann) = behind_a_proxy();
    ann.sign_out(&server, true);
    guess(&server, 1, "Ann", "wrong").unwrap_err();
    let use_up = |most: u32| server.sql(&format!("UPDATE tallies SET spent = {most}"), &[]);
    use_up(GUESSES_AN_ACCOUNT.most);
    is_limited(guess(&server, 2, "Ann", PASSWORD));
    guess(&server, 1, "Owner", PASSWORD).unwrap();
    use_up(GUESSES_AN_ADDRESS.most);
    is_limited(guess(&server, 1, "Anybody", PASSWORD));

    let from = |browser: &Browser| {
        let headers = [("x-forwarded-for", "192.0.2.1"), ("cookie", &browser.cookie)];
        Browser::admitted(server.sign_in_with(&headers, "Ann", PASSWORD)).map(drop)
    };
    is_limited(from(&owner));
    from(&ann).unwrap();
    // Her browser's own allowance has its end too.
    use_up(GUESSES_AN_ADDRESS.most);
    is_limited(from(&ann));
    from(&reset(&server, owner.reset_for(&server, &ann), PASSWORD).unwrap()).unwrap();
}

#[test]
fn a_right_password_is_forgiven_though_its_sender_hangs_up() {
    let (server, ..) = behind_a_proxy();
    let body = serde_json::json!({ "username": "Ann", "password": PASSWORD }).to_string();
    let head =
        format!("POST /api/sign-in HTTP/1.1\r\nhost: club\r\ncontent-length: {}", body.len());
    let send = |_| {
        let mut line = TcpStream::connect(&server.process.address).unwrap();
        write!(line, "{head}\r\n\r\n{body}").unwrap();
        line
    };
    // So many that the last are still waiting to be checked when the first have been counted.
    let lines = Vec::from_iter((0..GUESSES_A_SOURCE.most).map(send));
    let spent = "SELECT CAST(spent AS TEXT) FROM tallies WHERE name LIKE 'guesses/%'";
    watch_for(|| !server.database.run(spent, &[]).is_empty());
    drop(lines);
    watch_for(|| server.database.run(spent, &[]).iter().all(|it| it == "0"));
    guess(&server, 1, "Ann", PASSWORD).unwrap();
}
