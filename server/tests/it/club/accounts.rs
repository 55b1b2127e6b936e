//! Coming into the club, roles, and passwords.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use super::*;

const NEW: &str = "un autre, très long";

fn look(server: &Server, token: ClubToken) -> Result<ClubLink, Cause> {
    server.post("api/club/look", LookAtLink { token })
}

#[test]
fn each_start_prints_a_link_for_the_owner_until_there_is_one() {
    let mut server = Server::start();
    let first = token_in(&server.process.greeting);
    let link = format!("owner, open http://{}/#/club/join/{first}\n", server.process.address);
    assert!(server.process.greeting.ends_with(&link));
    server.restart();
    let second = token_in(&server.process.greeting);
    let club = |server: &Server| reply::<Club>(server.request("GET api/club", &[], "")).unwrap();
    assert_eq!(club(&server), Club { name: None, casual: true, founded: false, me: None });

    let owner = server.sign_up(first, "Кутузов").unwrap();
    assert_eq!(owner.account.role, ClubRole::Owner);
    for token in [first, second] {
        assert_eq!(server.sign_up(token, "Usurper").err(), Some(Cause::UnknownLink));
    }
    let named = SetClub { name: Some(" <b>Клуб</b> ".into()), casual: false };
    owner.ask::<Club>(&server, "PUT api/club", named).unwrap();
    server.restart();
    assert!(!server.process.greeting.contains("#/club"));
    let name = Some("<b>Клуб</b>".into());
    assert_eq!(club(&server), Club { name, casual: false, founded: true, me: None });
    assert_eq!(owner.me(&server).as_ref(), Some(&owner.account));

    let unused = owner.invite(&server, ClubRole::Member).unwrap().token.to_string();
    let session = owner.cookie.split(['=', ';']).nth(1).unwrap();
    let kept = server.database.contents() + &server.log();
    assert!(kept.contains("$argon2id$"));
    for secret in [&first.to_string(), &second.to_string(), &unused, session, PASSWORD] {
        assert!(!kept.contains(secret), "{secret}");
    }
}

#[test]
fn an_invitation_works_once_until_it_lapses_or_is_revoked() {
    let (server, owner, _) = club();
    let [used, revoked, lapsed] =
        [(); 3].map(|()| owner.invite(&server, ClubRole::Coordinator).unwrap());
    assert_eq!(look(&server, used.token), Ok(ClubLink::Join { role: ClubRole::Coordinator }));
    owner.ask::<()>(&server, &format!("DELETE api/club/invitations/{}", revoked.id), ()).unwrap();
    server.sql("UPDATE club_links SET expires = 1 WHERE id = $1", &[&lapsed.id.to_string()]);
    let open: Vec<ClubInvitation> = owner.get(&server, "api/club/invitations").unwrap();
    let open: Vec<_> = open.iter().map(|it| (it.id, it.by.as_deref())).collect();
    assert_eq!(open, [(used.id, Some("Owner"))]);

    let joined = thread::scope(|scope| {
        let server = &server;
        let join = |name| scope.spawn(move || server.sign_up(used.token, name));
        ["Bob", "Cy", "Di"].map(join).map(|it| it.join().unwrap().map(|it| it.account.role))
    });
    assert_eq!(Vec::from_iter(joined.into_iter().flatten()), [ClubRole::Coordinator]);
    for link in [used, revoked, lapsed] {
        assert_eq!(server.sign_up(link.token, "Eve").err(), Some(Cause::UnknownLink));
    }
}

#[test]
fn a_refused_form_names_its_fault_and_leaves_the_invitation_unused() {
    let (server, owner, ann) = club();
    server.enrol(&owner, "Légère", ClubRole::Member);
    let token = owner.invite(&server, ClubRole::Member).unwrap().token;
    let weak = Cause::BadPassword { least: 10, most: 200 };
    for (username, name, password, cause) in [
        ("LE\u{301}GE\u{300}RE", "Bob", PASSWORD, Cause::UsernameTaken),
        ("bob", "ＡＮＮ", PASSWORD, Cause::NameTaken),
        ("bob smith", "Bob", PASSWORD, Cause::BadUsername { most: 40 }),
        ("bob", "B\0b", PASSWORD, Cause::BadText { most: 40 }),
        ("bob", "Bob", "too short", weak.clone()),
        ("bob.the.bold", "Bob", "Bob.the.Bold", weak),
    ] {
        let (username, name, password) = (username.into(), name.into(), Password(password.into()));
        let form = SignUp { token, username, name, password, language: "en".into() };
        assert_eq!(server.post::<Club>("api/sign-up", form), Err(cause));
    }
    server.sign_up(token, "Bob").unwrap();
    assert_eq!(server.sign_in(" légèrE", PASSWORD).unwrap().account.username, "Légère");

    let rename = |name: &str, language: &str| {
        let profile = SetProfile { name: name.into(), language: language.into() };
        ann.ask::<Club>(&server, "PUT api/club/me", profile).map(|club| club.me)
    };
    assert_eq!(rename("BOB", "en"), Err(Cause::NameTaken));
    assert!(matches!(rename("Ann", "tlh"), Err(Cause::Malformed { .. })));
    let renamed = Account { name: "ANN".into(), language: "ru".into(), ..ann.account.clone() };
    assert_eq!(rename("ANN", "ru"), Ok(Some(renamed.clone())));
    assert_eq!(ann.me(&server), Some(renamed));
}

#[test]
fn the_club_is_never_left_without_an_owner() {
    let (server, first, second) = club();
    assert_eq!(first.give_role(&server, &first, ClubRole::Member), Err(Cause::LastOwner));
    first.give_role(&server, &second, ClubRole::Owner).unwrap();
    let ways_back = [&first, &second].map(|it| it.invite(&server, ClubRole::Owner).unwrap().token);
    let peer = server.peer();
    let stepped_down = thread::scope(|scope| {
        let other = scope.spawn(|| second.give_role(&peer, &second, ClubRole::Member));
        [first.give_role(&server, &first, ClubRole::Member), other.join().unwrap()]
    });
    assert!(stepped_down.contains(&Ok(())) && stepped_down.contains(&Err(Cause::LastOwner)));
    let still_work = ways_back.map(|token| look(&server, token).is_ok());
    assert_eq!(still_work, stepped_down.map(|it| it.is_err()));
}

#[test]
fn a_new_password_ends_the_old_one_and_the_other_sessions() {
    let (server, owner, ann) = club();
    let (phone, pending) = (ann.elsewhere(&server), owner.reset_for(&server, &ann));
    let change = |old: &str| {
        let form = ChangePassword { old: Password(old.into()), new: Password(NEW.into()) };
        ann.ask::<()>(&server, "POST api/change-password", form)
    };
    assert_eq!(change(NEW), Err(Cause::WrongPassword));
    change(PASSWORD).unwrap();
    assert!(ann.me(&server).is_some() && phone.me(&server).is_none());
    assert_eq!(look(&server, pending), Err(Cause::UnknownLink));
    assert_eq!(server.sign_in("Ann", PASSWORD).err(), Some(Cause::WrongPassword));
    server.sign_in("Ann", &NEW.replace('è', "e\u{300}")).unwrap();

    let [replaced, token] = [(); 2].map(|()| owner.reset_for(&server, &ann));
    assert_eq!(look(&server, token), Ok(ClubLink::Reset { username: "Ann".into() }));
    assert!(ann.me(&server).is_some());
    let again = reset(&server, token, PASSWORD).unwrap();
    assert!(again.me(&server).is_some() && ann.me(&server).is_none());
    for token in [replaced, token] {
        assert_eq!(reset(&server, token, NEW).err(), Some(Cause::UnknownLink));
    }
}

#[test]
fn the_command_line_lists_invites_and_resets() {
    let server = Server::with(&["--public-url", "https://club.example/tin"]);
    let member = |arguments: &[&str]| {
        tinfield(&[&["member"], arguments, &["--database", &server.database.url]].concat())
    };
    member(&["invite"]).fails(1, "has no owner yet");
    let owner = server.found_club();
    let link = member(&["invite", "--role", "coordinator"]).succeeds();
    assert!(link.starts_with("https://club.example/tin/#/club/join/"), "{link}");
    server.sign_up(token_in(&link), "Ann").unwrap();
    let list = member(&["list"]).succeeds();
    let words = Vec::from_iter(list.split_whitespace());
    assert_eq!(words, ["Ann", "coordinator", "Ann", "Owner", "owner", "Owner"]);

    member(&["reset", "nobody"]).fails(1, "nobody of that username");
    let link = member(&["reset", "OWNER"]).succeeds();
    assert_eq!(reset(&server, token_in(&link), NEW).unwrap().account, owner.account);
    assert_eq!(owner.me(&server), None);
}

#[test]
fn an_owner_who_is_demoted_while_his_request_arrives_is_refused() {
    let (server, owner, ann) = club();
    owner.give_role(&server, &ann, ClubRole::Owner).unwrap();
    let body = r#"{"role": "owner"}"#;
    let routes = [
        format!("PUT /api/club/members/{}/role", ann.account.id),
        "POST /api/club/invitations".into(),
    ];
    let begun = routes.map(|route| {
        let mut line = BufReader::new(TcpStream::connect(&server.process.address).unwrap());
        let head = format!(
            "{route} HTTP/1.1\r\nhost: club\r\ncookie: {}\r\ncontent-length: {}\r\n\
             expect: 100-continue\r\nconnection: close\r\n\r\n",
            ann.cookie,
            body.len()
        );
        line.get_mut().write_all(head.as_bytes()).unwrap();
        // The server asks for the body once it knows who she is.
        let mut status = String::new();
        line.read_line(&mut status).unwrap();
        assert!(status.contains("100"), "{status}");
        line
    });
    owner.give_role(&server, &ann, ClubRole::Member).unwrap();
    for mut line in begun {
        line.get_mut().write_all(body.as_bytes()).unwrap();
        let mut answer = String::new();
        line.read_to_string(&mut answer).unwrap();
        assert!(answer.contains("not-your-role"), "{answer}");
    }
}

#[test]
fn one_who_is_removed_is_sent_no_more_notices() {
    let hook = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = Server::with(&["--webhook", &format!("http://{}/", hook.local_addr().unwrap())]);
    let ford = crate::season::Ford::in_lobby(server).begin();
    let (server, locale) = (&ford.server, Locale { language: "en".into(), zone: "UTC".into() });
    let wish = Subscribe::Channel { locale };
    let battle = serde_json::json!({ "scenario": "skirmish", "side": "blue" });
    for member in [&ford.west, &ford.east] {
        ford.being(member).post::<Notices>("/notices", &wish).unwrap();
        let Created { secret, .. } = member.ask(server, "POST api/battles", &battle).unwrap();
        server.post_as::<Notices>(secret, "api/notices", &wish).unwrap();
    }
    ford.owner.remove(server, &ford.west).unwrap();
    let readers = server
        .database
        .run("SELECT reader FROM subscriptions ORDER BY topic LIKE 'campaign%'", &[]);
    assert_eq!(readers, ["0/1".into(), ford.east.account.id.to_string()]);
}
