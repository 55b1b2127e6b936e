//! Sessions, and the pages from which they count.

use super::*;

const PUBLIC: &str = "https://club.example";

#[test]
fn a_cookie_is_secure_wherever_its_page_is_and_takes_its_path_from_the_route() {
    let (server, ..) = club_on(Server::with(&["--public-url", &format!("{PUBLIC}/tin/")]));
    let home = format!("http://{}", server.process.address);
    for (origin, is_secure) in [(Some(PUBLIC), true), (None, true), (Some(&*home), false)] {
        let headers = Vec::from_iter(origin.map(|origin| ("origin", origin)));
        let response = server.sign_in_with(&headers, "Ann", PASSWORD);
        let cookies = Vec::from_iter(response.headers().get_all("set-cookie"));
        assert_eq!(cookies.len(), 2);
        for cookie in cookies {
            let secure = if is_secure { "Secure; " } else { "" };
            let (_, attributes) = cookie.to_str().unwrap().split_once("; ").unwrap();
            assert_eq!(attributes, format!("HttpOnly; SameSite=Strict; {secure}Max-Age=31536000"));
        }
    }
}

#[test]
fn only_the_clubs_own_page_can_act_as_a_member() {
    let (server, _, ann) = club_on(Server::with(&["--public-url", "https://old.example"]));
    tinfield(&["address", PUBLIC, "--database", &server.database.url]).succeeds();
    let rename = |headers: &[(&str, &str)]| {
        let headers = [headers, &[("cookie", &*ann.cookie)]].concat();
        let body = r#"{"name": "Anne", "language": "en"}"#;
        reply::<Club>(server.request("PUT api/club/me", &headers, body)).map(drop)
    };
    assert_eq!(rename(&[("origin", "https://other.example")]), Err(Cause::ForeignOrigin));
    assert_eq!(rename(&[("origin", "null")]), Err(Cause::ForeignOrigin));
    assert_eq!(rename(&[("origin", "https://old.example")]), Err(Cause::SignedOut));
    assert_eq!(rename(&[("sec-fetch-site", "same-site")]), Err(Cause::SignedOut));
    assert_eq!(ann.me(&server).unwrap().name, "Ann");
    assert_eq!(rename(&[("origin", PUBLIC)]), Ok(()));
    let still_served = [("origin", "https://old.example"), ("sec-fetch-site", "same-origin")];
    assert_eq!(rename(&still_served), Ok(()));
}

#[test]
fn a_session_lasts_while_it_is_used_and_no_more_than_a_year() {
    let (server, owner, ann) = club();
    let pass = |days: u64| {
        let time = days * DAY;
        let update =
            format!("UPDATE sessions SET began = began - {time}, expires = expires - {time}");
        server.sql(&update, &[]);
    };
    for _ in 0..6 {
        pass(59);
        assert!(ann.me(&server).is_some());
    }
    assert_eq!(owner.me(&server), None);
    pass(12);
    assert_eq!(ann.me(&server), None);
}

#[test]
fn signing_out_ends_one_session_or_all() {
    let (server, owner, ann) = club();
    let [phone, tablet] = [(); 2].map(|()| ann.elsewhere(&server));
    let response = ann.request(&server, "POST api/sign-out", r#"{"everywhere": false}"#);
    assert!(ann.cookie.ends_with(&format!("; {}", keep_cookies(&ann.cookie, &response))));
    assert!(ann.me(&server).is_none() && phone.me(&server).is_some());
    phone.sign_out(&server, true);
    assert!(tablet.me(&server).is_none() && owner.me(&server).is_some());

    // Somebody else signs in on the owner's browser.
    assert_eq!(server.sign_in_with(&[("cookie", &owner.cookie)], "Ann", PASSWORD).status(), 200);
    assert_eq!(owner.me(&server), None);
}
