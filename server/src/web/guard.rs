//! What stands before every request, and is added to every reply.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, COOKIE, HOST, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tinfield_protocol::Cause;

use super::Site;
use super::reply::Refused;
use super::request::Shared;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub async fn admit(
    State(site): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    site.rates.request(peer.ip())?;
    let is_present_page = check_origin(&site, request.headers()).await?;
    if !may_use_cookies(&request, is_present_page) {
        request.headers_mut().remove(COOKIE);
    }
    Ok(next.run(request).await)
}

/// Refuses another site's page, and says whether this one is at an address that the server still has.
/// A program that is not a browser sends no origin, and is let in.
async fn check_origin(site: &Site, headers: &HeaderMap) -> Result<bool, Cause> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(true) };
    let origin = origin.to_str().unwrap_or_default();
    let (_, authority) = origin.split_once("://").ok_or(Cause::ForeignOrigin)?;
    // Another site's page can write neither header, so no proxy need be trusted for this.
    let hosts = [headers.get(HOST), headers.get("x-forwarded-host")];
    if hosts
        .into_iter()
        .flatten()
        .any(|host| host.as_bytes().eq_ignore_ascii_case(authority.as_bytes()))
    {
        return Ok(true);
    }
    let store = &site.hall.store;
    let addresses = store.addresses().await?;
    if !addresses.has_origin(origin, store.now().await?) {
        return Err(Cause::ForeignOrigin);
    }
    Ok(addresses.public.is_some_and(|url| url.origin() == origin))
}

/// A former address may have passed to somebody else, and `SameSite` lets in a neighbour's subdomain or
/// port. Neither may act as a member. Over plain HTTP a browser sends only the origin.
fn may_use_cookies(request: &Request, is_present_page: bool) -> bool {
    match request.headers().get("sec-fetch-site") {
        Some(site) if site == "same-origin" => true,
        Some(_) => is_present_page && request.method().is_safe(),
        None => is_present_page,
    }
}

pub async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
