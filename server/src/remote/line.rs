//! Connections to the server of a link. The request and the socket are dialled alike.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use futures_util::{SinkExt, StreamExt};
use hyper::Request;
use hyper::client::conn::http1;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HOST};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tinfield_protocol::limits::{ENTRY_BYTES, PING_EVERY};
use tinfield_protocol::{
    ClientMessage, Invite, Join, Joined, SeatSecret, ServerMessage, Vacancy, to_json,
};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, ClientConfig, RootCertStore};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tokio_util::either::Either;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, Utf8Bytes};

use super::{Address, Link, Trouble};

const ANSWER_WITHIN: Duration = Duration::from_secs(15);
/// The library's own 128 KB is too much for a load test's thousands of sockets.
const READ_BUFFER_BYTES: usize = 32 << 10;

type Stream = Either<TcpStream, TlsStream<TcpStream>>;

/// Uses nothing up.
pub async fn look(link: &Link) -> Result<Vacancy, Trouble> {
    let invite = Invite { invitation: link.invitation };
    Caller::dial(&link.server).await?.post("invitations/look", None, &invite).await
}

/// Swaps the link's invitation for the seat. Asked again with the same secret, it changes nothing.
pub async fn join(link: &Link, secret: SeatSecret) -> Result<Joined, Trouble> {
    let join = Join { invitation: link.invitation, secret, name: None };
    Caller::dial(&link.server).await?.post("join", None, &join).await
}

/// One connection, for requests in turn.
pub struct Caller<'a>(&'a Address, http1::SendRequest<String>);

impl<'a> Caller<'a> {
    pub async fn dial(server: &'a Address) -> Result<Self, Trouble> {
        within(ANSWER_WITHIN, async {
            let stream = TokioIo::new(dial(server).await?);
            let (sender, connection) =
                http1::handshake(stream).await.map_err(Trouble::unreachable)?;
            tokio::spawn(connection);
            Ok(Self(server, sender))
        })
        .await
    }

    pub async fn post<Reply: DeserializeOwned>(
        &mut self,
        route: &str,
        seat: Option<SeatSecret>,
        body: &impl Serialize,
    ) -> Result<Reply, Trouble> {
        let Self(server, sender) = self;
        let mut request = Request::post(server.path_of(route))
            .header(HOST, &server.authority)
            .header(CONTENT_TYPE, "application/json");
        if let Some(secret) = seat {
            request = request.header(AUTHORIZATION, format!("Bearer {secret}"));
        }
        let request = request.body(to_json(body)).map_err(Trouble::unreachable)?;
        within(ANSWER_WITHIN, async {
            sender.ready().await.map_err(Trouble::unreachable)?;
            let reply = sender.send_request(request).await.map_err(Trouble::unreachable)?;
            let status = reply.status();
            // A reply may hold a whole scenario, as the first line of a record does.
            let body = to_bytes(Body::new(reply.into_body()), ENTRY_BYTES).await;
            let body = body.map_err(Trouble::unreachable)?;
            match (serde_json::from_slice(&body), serde_json::from_slice(&body)) {
                (Ok(reply), _) => Ok(reply),
                (_, Ok(refusal)) => Err(Trouble::Refused(refusal)),
                // A proxy says so when the server behind it is down.
                _ if status.is_server_error() => Err(Trouble::unreachable(status)),
                _ => Err(Trouble::Foreign(format!("its reply was {status}"))),
            }
        })
        .await
    }
}

pub struct Socket(WebSocketStream<Stream>);

impl Socket {
    pub async fn open(server: &Address) -> Result<Self, Trouble> {
        let scheme = if server.is_secure { "wss" } else { "ws" };
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let url = format!("{scheme}://{}{}", server.authority, server.path_of("socket"));
        within(ANSWER_WITHIN, async {
            let opened = client_async_with_config(url, dial(server).await?, Some(config)).await;
            Ok(Self(opened.map_err(Trouble::unreachable)?.0))
        })
        .await
    }

    pub async fn say(&mut self, message: &ClientMessage) -> Result<(), Trouble> {
        let sent = self.0.send(Message::text(to_json(message)));
        within(ANSWER_WITHIN, async { sent.await.map_err(Trouble::unreachable) }).await
    }

    /// The next message; nothing for a ping. A line that misses two pings is dead.
    pub async fn hear(&mut self) -> Result<Option<ServerMessage>, Trouble> {
        self.hear_text().await?.map(|text| read(&text)).transpose()
    }

    pub async fn hear_text(&mut self) -> Result<Option<Utf8Bytes>, Trouble> {
        within(2 * PING_EVERY + ANSWER_WITHIN, async {
            match self.0.next().await.transpose().map_err(Trouble::unreachable)? {
                Some(Message::Text(text)) => Ok(Some(text)),
                Some(Message::Close(_)) | None => Err(Trouble::unreachable("it hung up")),
                Some(_) => Ok(None),
            }
        })
        .await
    }
}

pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Trouble> {
    serde_json::from_str(text)
        .map_err(|_| Trouble::Foreign("it sent a message that this version cannot read".into()))
}

async fn dial(server: &Address) -> Result<Stream, Trouble> {
    let stream = TcpStream::connect((&*server.host, server.port)).await;
    let stream = stream.map_err(Trouble::unreachable)?;
    stream.set_nodelay(true).map_err(Trouble::unreachable)?;
    if !server.is_secure {
        return Ok(Either::Left(stream));
    }

    let name = ServerName::try_from(server.host.clone()).map_err(Trouble::unreachable)?;
    let secured = connector().connect(name, stream).await;
    secured.map(Either::Right).map_err(|error| {
        match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(flaw)) => Trouble::Untrusted(flaw.to_string()),
            Some(rustls::Error::InvalidMessage(_)) => {
                Trouble::Foreign("it does not speak https".into())
            }
            _ => Trouble::unreachable(error),
        }
    })
}

/// Trusts the system's certificates, or those of `SSL_CERT_FILE`.
#[allow(deprecated, reason = "ring is not post-quantum, but aws-lc takes minutes to build")]
fn connector() -> TlsConnector {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()
        .expect("ring has the usual versions of TLS");
    Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into()
}

async fn within<T>(
    time: Duration,
    work: impl Future<Output = Result<T, Trouble>>,
) -> Result<T, Trouble> {
    let silence = || Trouble::Unreachable(format!("no answer in {} s", time.as_secs()));
    timeout(time, work).await.map_err(|_| silence())?
}
