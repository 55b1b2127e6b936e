//! The club: its accounts, its cookies, and its members' battles.

mod accounts;
mod battles;
mod closed;
mod cookies;
mod guesses;
mod limits;

use tinfield_protocol::*;

use crate::harness::*;

/// A server with an owner, and Ann, who is a member.
fn club_on(server: Server) -> (Server, Browser, Browser) {
    let owner = server.found_club();
    let ann = server.enrol(&owner, "Ann", ClubRole::Member);
    (server, owner, ann)
}

fn club() -> (Server, Browser, Browser) {
    club_on(Server::start())
}

impl Browser {
    fn me(&self, server: &Server) -> Option<Account> {
        self.get::<Club>(server, "api/club").unwrap().me
    }

    fn sign_out(&self, server: &Server, everywhere: bool) {
        self.ask(server, "POST api/sign-out", SignOut { everywhere }).unwrap()
    }

    fn reset_for(&self, server: &Server, member: &Browser) -> ClubToken {
        let route = format!("POST api/club/members/{}/reset", member.account.id);
        self.ask::<IssuedLink>(server, &route, ()).unwrap().token
    }

    fn give_role(&self, server: &Server, to: &Browser, role: ClubRole) -> Result<(), Cause> {
        self.ask(server, &format!("PUT api/club/members/{}/role", to.account.id), SetRole { role })
    }

    fn remove(&self, server: &Server, member: &Browser) -> Result<(), Cause> {
        self.ask(server, &format!("DELETE api/club/members/{}", member.account.id), ())
    }
}

fn reset(server: &Server, token: ClubToken, password: &str) -> Result<Browser, Cause> {
    let form = ResetPassword { token, password: Password(password.into()) };
    Browser::admitted(server.request("POST api/reset-password", &[], &to_json(&form)))
}
