//! Taking connections, and letting go of them. axum's own loop has no limit on slow headers.

use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{BoxError, Router};
use hyper::Request;
use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Sleep, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::proxies::{self, Proxy};

/// How connections are taken.
pub struct Door {
    pub trusted_proxies: Vec<Proxy>,
    /// How long a connection has to send a request's headers, and so how long it may lie idle.
    pub headers_within: Duration,
}

impl Door {
    /// Serves until `stopping` is cancelled and the requests in hand have been answered.
    pub async fn serve(
        self,
        mut listener: TcpListener,
        router: Router,
        stopping: &CancellationToken,
    ) {
        let (door, connections) = (Arc::new(self), TaskTracker::new());
        // axum's `accept` waits out an error, such as too many open files.
        while let Some((stream, peer)) =
            stopping.run_until_cancelled(Listener::accept(&mut listener)).await
        {
            connections.spawn(door.clone().attend(stream, peer, router.clone(), stopping.clone()));
        }
        drop(listener);
        connections.close();
        connections.wait().await;
    }

    async fn attend(
        self: Arc<Self>,
        stream: TcpStream,
        peer: SocketAddr,
        router: Router,
        stopping: CancellationToken,
    ) {
        // Messages are small, and somebody is waiting for each.
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router);
        let service = service_fn(|mut request: Request<Incoming>| {
            let client = proxies::client(&self.trusted_proxies, peer, request.headers());
            request.extensions_mut().insert(ConnectInfo(client));
            // Longer than an upload may pause, so that its own refusal comes first.
            let patience = 2 * self.headers_within;
            router.call(request.map(|body| Impatient { body, patience, stall: None }))
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.headers_within);
        let mut connection =
            pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        // A connection that fails is its client's affair.
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// A request's body, which fails if it stalls.
struct Impatient {
    body: Incoming,
    patience: Duration,
    stall: Option<Pin<Box<Sleep>>>,
}

impl Body for Impatient {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        let Self { body, patience, stall } = &mut *self;
        if let Poll::Ready(frame) = Pin::new(body).poll_frame(context) {
            *stall = None;
            return Poll::Ready(frame.map(|frame| Ok(frame?)));
        }
        let stall = stall.get_or_insert_with(|| Box::pin(sleep(*patience)));
        stall.as_mut().poll(context).map(|()| Some(Err("the rest of it did not come".into())))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
