//! An invitation link: `BASE#/join/INVITATION`.

use std::str::FromStr;

use hyper::Uri;
use tinfield_protocol::Invitation;

#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Address,
    pub invitation: Invitation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub is_secure: bool,
    /// The host, and the port if the link gives one.
    pub authority: String,
    pub host: String,
    pub port: u16,
    /// The folder that the game is served from, with no slash at its end.
    folder: String,
}

impl Address {
    pub fn path_of(&self, route: &str) -> String {
        format!("{}/api/{route}", self.folder)
    }

    /// Unlike a link, it may be shown.
    pub fn base(&self) -> String {
        let scheme = if self.is_secure { "https" } else { "http" };
        format!("{scheme}://{}{}/", self.authority, self.folder)
    }
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (base, invitation) = text.trim().split_once("#/join/").ok_or("it has no #/join/")?;
        // A link that is copied from a message often brings the sentence's punctuation along.
        let invitation = invitation.trim_end_matches(|it: char| it.is_ascii_punctuation());
        let invitation = invitation.parse().map_err(|_| "its end is cut short or mistyped")?;
        Ok(Self { server: base.parse()?, invitation })
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(base: &str) -> Result<Self, Self::Err> {
        const NO_ADDRESS: &str = "it does not begin with an http:// or https:// address";
        let uri: Uri = base.parse().map_err(|_| NO_ADDRESS)?;
        let (is_secure, usual_port) = match uri.scheme_str() {
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            _ => return Err(NO_ADDRESS),
        };
        let authority = uri.authority().ok_or(NO_ADDRESS)?;
        let port = match authority.as_str().strip_prefix(authority.host()) {
            Some("") => usual_port,
            Some(_) => authority.port_u16().ok_or("its port is not a number below 65536")?,
            None => return Err("it has a user's name or a password in it"),
        };
        Ok(Self {
            is_secure,
            authority: authority.to_string(),
            host: authority.host().trim_matches(['[', ']']).into(),
            port,
            // As in a browser, routes are relative to the page's folder.
            folder: uri.path().rsplit_once('/').map_or("", |(folder, _)| folder).into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(base: &str) -> Result<Address, &'static str> {
        format!("{base}#/join/{}.", Invitation([7; 16])).parse().map(|link: Link| link.server)
    }

    #[test]
    fn a_link_gives_the_host_the_port_and_the_folder() {
        let read = |base| link(base).map(|it| (it.path_of("join"), it.host, it.port)).unwrap();
        assert_eq!(
            read("https://club.test/war/"),
            ("/war/api/join".into(), "club.test".into(), 443)
        );
        assert_eq!(read("http://club.test"), ("/api/join".into(), "club.test".into(), 80));
        assert_eq!(read("http://[::1]:81/index.html?a=b"), ("/api/join".into(), "::1".into(), 81));
    }

    #[test]
    fn an_address_that_could_be_misread_is_refused() {
        for base in ["club.test/", "ftp://club.test/", "http://a:b@club.test/", "http://a:99999/"] {
            assert!(link(base).is_err(), "{base}");
        }
    }
}
