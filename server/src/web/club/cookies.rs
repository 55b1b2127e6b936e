//! The cookies by which a member and his browser are known.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::header::{COOKIE, ORIGIN, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use axum::response::AppendHeaders;
use cookie::{Cookie, SameSite};
use tinfield_protocol::Cause;
use tinfield_protocol::limits::SESSION_LASTS;

use crate::club::{Admitted, Session, Source};
use crate::web::Site;
use crate::web::rates::household;
use crate::web::reply::Refused;

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

impl Site {
    /// Browsers do not keep cookies apart by port, so each club's have a name of their own.
    pub fn cookie_name(&self) -> String {
        format!("tinfield-{}", &self.hall.key().to_string()[..8])
    }

    fn mark_name(&self) -> String {
        self.cookie_name() + "-browser"
    }
}

fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on this host may have set one that is not ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().into())
}

/// Whoever asks, signed in or not.
pub struct Asker(pub Option<Session>);

impl FromRequestParts<Arc<Site>> for Asker {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        Ok(Self(match read(&parts.headers, &site.cookie_name()).map(|key| key.parse()) {
            Some(Ok(key)) => Session::resume(&site.hall.store, key).await?,
            _ => None,
        }))
    }
}

/// Somebody who is signed in.
pub struct Member(pub Session);

impl FromRequestParts<Arc<Site>> for Member {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        Ok(Self(Asker::from_request_parts(parts, site).await?.0.ok_or(Cause::SignedOut)?))
    }
}

/// Somebody who may have the server keep or work out something new: a member, or anyone while the
/// club allows casual battles.
pub struct Visitor(pub Option<Session>);

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        let Asker(session) = Asker::from_request_parts(parts, site).await?;
        if session.is_none() && !site.hall.store.club().await?.casual {
            return Err(Cause::MembersOnly.into());
        }
        Ok(Self(session))
    }
}

/// A browser that is about to be given cookies.
pub struct Browser {
    site: Arc<Site>,
    pub source: Source,
    is_secure: bool,
}

impl FromRequestParts<Arc<Site>> for Browser {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(Cause::Fault)?;
        let source =
            Source { address: household(peer.ip()), mark: read(&parts.headers, &site.mark_name()) };
        // The page's own scheme comes first, since a server with a public address may also be reached
        // over plain HTTP at home.
        let is_secure = match parts.headers.get(ORIGIN) {
            Some(origin) => origin.as_bytes().starts_with(b"https:"),
            None => {
                let public = site.hall.store.addresses().await?.public;
                public.is_some_and(|url| url.origin().starts_with("https:"))
            }
        };
        Ok(Self { site: site.clone(), source, is_secure })
    }
}

impl Browser {
    pub fn admit(&self, Admitted { session, mark }: &Admitted) -> SetCookies {
        AppendHeaders(vec![
            self.set(self.site.cookie_name(), &session.key.to_string(), SESSION_LASTS),
            self.set(self.site.mark_name(), mark, SESSION_LASTS),
        ])
    }

    /// It keeps its mark.
    pub fn dismiss(&self) -> SetCookies {
        AppendHeaders(vec![self.set(self.site.cookie_name(), "", Duration::ZERO)])
    }

    /// It names no path, so a browser takes the folder of the route. That is `api`, under whatever
    /// prefix a proxy has put before it.
    fn set(&self, name: String, value: &str, lasts: Duration) -> (HeaderName, String) {
        let cookie = Cookie::build((name, value))
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.is_secure)
            .max_age(cookie::time::Duration::seconds(lasts.as_secs() as i64));
        (SET_COOKIE, cookie.to_string())
    }
}
