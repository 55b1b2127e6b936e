//! `tinfield bot`

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;

use tinfield_protocol::*;

use crate::harness::*;

fn link(server: &Server, invitation: Invitation) -> String {
    format!("http://{}/#/join/{invitation}", server.process.address)
}

/// Nothing that it prints is as long as a secret or an invitation.
#[track_caller]
fn discreet(run: Run) -> Run {
    let said = format!("{} {}", run.out, run.err);
    assert!(said.split(|it: char| !it.is_ascii_hexdigit()).all(|hex| hex.len() < 16), "{said}");
    run
}

fn bot(link: &str) -> Run {
    discreet(tinfield(&["bot", link, "--bot", "cadet", "--seed", "7"]))
}

#[test]
fn it_fights_the_servers_bot_to_the_end() {
    let server = Server::start();
    let said = bot(&link(&server, server.challenge("skirmish"))).succeeds();
    assert!(said.contains("the cadet plays blue") && said.contains("Cycle 1 committed"), "{said}");
    assert!(said.lines().last().unwrap().starts_with("Result: "), "{said}");
}

#[test]
fn over_https_it_declines_a_draw_and_outlasts_a_crash() {
    let mut server = Server::start();
    let (proxy, created) = (Proxy::before(&server), server.create("standoff").unwrap());
    let link = format!("https://{}/#/join/{}", proxy.address, created.invitation);
    bot(&link).fails(1, "set SSL_CERT_FILE");

    let mut command = program();
    command.args(["bot", &link, "--bot", "cadet"]).env("SSL_CERT_FILE", proxy.certificate.path());
    let running = Running::start(command.env("TINFIELD_LOG", "trace"));
    let mut blue = Player::sit(&server, created.secret);
    blue.stand();
    blue.command(Command::OfferDraw).unwrap();
    blue.wait_until(|knows| knows.company.draw_offered_by.is_none());

    server.restart();
    proxy.follow(&server);
    blue.reconnect(&server);
    blue.stand();
    blue.stand();
    blue.command(Command::Resign).unwrap();

    let run = discreet(running.finish());
    assert!(run.err.contains("Trying again in 250ms"), "{run:#?}");
    let said = run.succeeds();
    assert!(said.ends_with("won by the enemy's resignation, in cycle 2\n"), "{said}");
    tinfield_on(server.export(blue.secret), &["verify"]).succeeds();
}

#[test]
fn a_bad_or_spent_link_is_named_with_its_remedy() {
    let server = Server::start();
    let invitation = server.create("skirmish").unwrap().invitation;
    let good = link(&server, invitation);
    bot(&good[..good.len() - 3]).fails(2, "cut short or mistyped. Copy the whole link");
    bot(&good.replace("/join/", "/battle/")).fails(2, "it has no #/join/");
    bot(&good.replace("http:", "https:")).fails(1, "does not speak https. Check the link");
    bot(&good.replace("/#", "/elsewhere/#")).fails(1, "the part of the link before the #");
    bot(&link(&server, Invitation([0; 16]))).fails(1, "Copy the link again");

    server.join(invitation, fresh_secret()).unwrap();
    bot(&good).fails(1, "already taken that seat. Begin another battle");
}

#[test]
fn an_umpires_link_is_left_as_it_was() {
    let server = Server::start();
    let (mut umpire, ..) = server.umpired("standoff", Terms::default());
    let moving = server.transfer(umpire.secret, Transfer::Move);
    bot(&link(&server, moving)).fails(1, "an umpire's link, and has not been used up");
    umpire.listen();
    server.join(moving, fresh_secret()).unwrap();
}

#[test]
fn an_address_with_no_tinfield_at_it_is_named_with_its_remedy() {
    let answering = |reply: &'static str| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                // The request's body ends in a brace.
                let mut byte = [0];
                while byte != *b"}" && stream.read_exact(&mut byte).is_ok() {}
                stream.write_all(reply.as_bytes()).unwrap();
            }
        });
        bot(&format!("http://{address}/#/join/{}", Invitation([0; 16])))
    };
    answering("").fails(1, "Check that the server is running");
    answering("HTTP/1.1 502 Bad Gateway\r\n\r\n")
        .fails(1, "502 Bad Gateway. Check that the server");
    answering("HTTP/1.1 200 OK\r\n\r\n<p>Hello").fails(1, "does not answer as Tinfield does");

    // A scenario's JSON may be larger than its file, so such a reply is read to its end.
    let large = format!("HTTP/1.1 200 OK\r\n\r\n{}", " ".repeat(2 * limits::REQUEST_BYTES));
    answering(large.leak()).fails(1, "does not answer as Tinfield does");
}
