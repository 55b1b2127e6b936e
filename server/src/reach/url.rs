use std::fmt;
use std::str::FromStr;

use axum::http::Uri;
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::ADDRESS_BYTES;

/// The address at which players reach the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicUrl {
    origin: String,
    path: String,
}

impl PublicUrl {
    /// As a browser writes it.
    pub fn origin(&self) -> &str {
        &self.origin
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://example.org/tinfield/";
        if text.len() > ADDRESS_BYTES || !text.is_ascii() || text.contains(['?', '#', '@', '|']) {
            return Err(EXPECTED);
        }
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let authority = uri.authority().filter(|it| !it.host().is_empty()).ok_or(EXPECTED)?;
        let mut origin = format!("{scheme}://{}", authority.host().to_lowercase());
        if authority.as_str() != authority.host() {
            let port = authority.port_u16().ok_or(EXPECTED)?;
            origin.extend((port != usual_port).then(|| format!(":{port}")));
        }
        Ok(Self { origin, path: uri.path().trim_end_matches('/').into() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}/", self.origin, self.path)
    }
}
