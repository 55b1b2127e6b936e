//! Taking connections, and letting go of them. axum's own loop has no limit on slow headers.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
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
        // hyper would wait for ever to write to somebody who has stopped reading.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream)
            .set_tcp_user_timeout(Some(tinfield_protocol::limits::UNREAD_WITHIN));
        let router = TowerToHyperService::new(router);
        let service = service_fn(|mut request: Request<Incoming>| {
            let client = proxies::client(&self.trusted_proxies, peer, request.headers());
            request.extensions_mut().insert(ConnectInfo(client));
            router.call(request)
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
