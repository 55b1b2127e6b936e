//! Members of the club, each in a browser that keeps his cookies.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tinfield_protocol::*;
use ureq::http::Response;

use super::{Player, Server, cause, tinfield};

pub const PASSWORD: &str = "correct horse battery";

/// A session of a member's. It works on any server of the same database.
#[derive(Clone, Debug)]
pub struct Browser {
    pub account: Account,
    /// As its `Cookie` header.
    pub cookie: String,
}

impl Browser {
    /// From the reply to signing in.
    pub fn admitted(response: Response<String>) -> Result<Self, Cause> {
        let cookie = keep_cookies("", &response);
        Ok(Self { account: answer::<Club>(response)?.me.unwrap(), cookie })
    }

    pub fn request(&self, server: &Server, route: &str, body: &str) -> Response<String> {
        server.request(route, &[("cookie", &self.cookie)], body)
    }

    /// The route is a method and a path. A reply with no body is `()`.
    pub fn ask<T: DeserializeOwned>(
        &self,
        server: &Server,
        route: &str,
        body: impl Serialize,
    ) -> Result<T, Cause> {
        answer(self.request(server, route, &to_json(&body)))
    }

    pub fn get<T: DeserializeOwned>(&self, server: &Server, path: &str) -> Result<T, Cause> {
        answer(self.request(server, &format!("GET {path}"), ""))
    }

    pub fn battles(&self, server: &Server) -> Vec<Summary> {
        self.get(server, "api/club/battles").unwrap()
    }

    pub fn secret(&self, server: &Server, battle: BattleId) -> Result<SeatSecret, Cause> {
        let route = format!("POST api/club/battles/{battle}/seat");
        self.ask(server, &route, AskSeat::default()).map(|OwnSeat { secret, .. }| secret)
    }

    pub fn sit(&self, server: &Server, battle: BattleId) -> Player {
        Player::sit(server, self.secret(server, battle).unwrap())
    }

    pub fn invite(&self, server: &Server, role: ClubRole) -> Result<IssuedLink, Cause> {
        self.ask(server, "POST api/club/invitations", InviteMember { role, note: None })
    }

    /// The same member, on another device.
    pub fn elsewhere(&self, server: &Server) -> Self {
        server.sign_in(&self.account.username, PASSWORD).unwrap()
    }
}

impl Server {
    /// Its owner, who is called Owner.
    pub fn found_club(&self) -> Browser {
        let link =
            tinfield(&["member", "invite", "--role=owner", "--database", &self.database.url]);
        self.sign_up(token_in(&link.succeeds()), "Owner").unwrap()
    }

    pub fn enrol(&self, by: &Browser, name: &str, role: ClubRole) -> Browser {
        self.sign_up(by.invite(self, role).unwrap().token, name).unwrap()
    }

    /// His username is his name.
    pub fn sign_up(&self, token: ClubToken, name: &str) -> Result<Browser, Cause> {
        let (username, password) = (name.into(), Password(PASSWORD.into()));
        let form = SignUp { token, username, name: name.into(), password, language: "en".into() };
        Browser::admitted(self.request("POST api/sign-up", &[], &to_json(&form)))
    }

    pub fn sign_in(&self, username: &str, password: &str) -> Result<Browser, Cause> {
        Browser::admitted(self.sign_in_with(&[], username, password))
    }

    pub fn sign_in_with(
        &self,
        headers: &[(&str, &str)],
        username: &str,
        password: &str,
    ) -> Response<String> {
        let form = SignIn { username: username.into(), password: Password(password.into()) };
        self.request("POST api/sign-in", headers, &to_json(&form))
    }
}

/// Of a text that ends with a link.
pub fn token_in(text: &str) -> ClubToken {
    text.trim().rsplit('/').next().unwrap().parse().unwrap()
}

/// The `Cookie` header that a browser sends after this reply.
pub fn keep_cookies(before: &str, response: &Response<String>) -> String {
    let set = response.headers().get_all("set-cookie").iter();
    let set = set.map(|it| it.to_str().unwrap().split(';').next().unwrap());
    let pairs = before.split("; ").chain(set).filter_map(|pair| pair.split_once('='));
    let kept = pairs.collect::<BTreeMap<_, _>>().into_iter().filter(|(_, it)| !it.is_empty());
    kept.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
}

fn answer<T: DeserializeOwned>(response: Response<String>) -> Result<T, Cause> {
    match (response.status().is_success(), response.body().as_str()) {
        (true, "") => Ok(serde_json::from_str("null").unwrap()),
        (true, body) => Ok(serde_json::from_str(body).unwrap()),
        (false, body) => Err(cause(serde_json::from_str(body).unwrap())),
    }
}
