//! The arrangement of docker-compose.yml as plain processes: Caddy with its real file, two servers
//! with their real settings, and Postgres. Only the addresses differ, and are all on loopback.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;
use tinfield_protocol::limits::UPLOADS;
use tinfield_protocol::*;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::harness::*;

const COMPOSE: &str = include_str!("../../../../docker-compose.yml");

/// A port on an address of its own in 127.0.0.0/8, where no other test can take it meanwhile.
fn private_address() -> SocketAddr {
    let [a, b, c, ..] = fresh_secret().0;
    let address = Ipv4Addr::new(127, a % 254 + 1, b, c % 254 + 1);
    TcpListener::bind((address, 0)).unwrap().local_addr().unwrap()
}

/// The variables that the file gives a server.
fn settings() -> Vec<(&'static str, &'static str)> {
    let (server, _) = COMPOSE.split_once("\nservices:").unwrap();
    let settings = server.lines().filter_map(|line| line.trim().split_once(": "));
    settings.filter(|(name, _)| name.starts_with("TINFIELD_")).collect()
}

fn serve(address: SocketAddr, front: SocketAddr, database: &Database) -> Process {
    let mut command = program();
    for (name, value) in settings() {
        let value = match name {
            "TINFIELD_LISTEN" => address.to_string(),
            "TINFIELD_DATABASE" => database.url.clone(),
            "TINFIELD_PUBLIC_URL" => format!("https://{front}/"),
            "TINFIELD_TRUST_PROXY" => format!("{value},127.0.0.1"),
            _ => value.into(),
        };
        command.env(name, value);
    }
    let quiet = std::process::Stdio::null();
    Process::start(command.args(["serve", "--scenario", SKIRMISH]).stderr(quiet))
}

struct Caddy {
    _process: Process,
    address: SocketAddr,
    folder: TempDir,
}

impl Caddy {
    /// It signs its own certificate, asks nobody for anything, and leaves the system's trust alone.
    fn start(address: SocketAddr, [one, two]: [SocketAddr; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let options = format!(
            "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind {}",
            address.ip()
        );
        let real = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/Caddyfile");
        fs::write(
            folder.path().join("Caddyfile"),
            format!("{{\n{options}\n}}\nimport \"{real}\"\n"),
        )
        .unwrap();
        let (mut command, log) = (Command::new("caddy"), folder.path().join("log"));
        command.arg("run").current_dir(&folder).stderr(File::create(&log).unwrap());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command
            .envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())));
        command
            .env("TINFIELD_DOMAIN", address.to_string())
            .env("TINFIELD_SERVERS", format!("{one} {two}"));
        let mut process = Process {
            child: command.spawn().unwrap(),
            address: address.to_string(),
            greeting: String::new(),
        };
        watch_for(|| {
            let log = fs::read_to_string(&log).unwrap();
            assert_eq!(process.child.try_wait().unwrap(), None, "{log}");
            log.contains("certificate obtained successfully")
        });
        let caddy = Self { _process: process, address, folder };
        watch_for(|| {
            caddy.try_request("GET /healthz", "", "").is_ok_and(|(status, _)| status == 200)
        });
        caddy
    }

    fn root(&self) -> PathBuf {
        self.folder.path().join("caddy/pki/authorities/local/root.crt")
    }

    fn request(&self, route: &str, body: &str) -> (u16, String) {
        self.try_request(route, "", body).unwrap()
    }

    #[allow(deprecated, reason = "ring is the provider that the program has")]
    fn try_request(&self, route: &str, header: &str, body: &str) -> std::io::Result<(u16, String)> {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(self.root()).unwrap()).unwrap();
        let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().unwrap();
        let config = Arc::new(config.with_root_certificates(roots).with_no_client_auth());
        let tls = ClientConnection::new(config, self.address.ip().into()).unwrap();
        let mut stream = StreamOwned::new(tls, TcpStream::connect(self.address)?);
        let (host, length, mut reply) = (self.address, body.len(), String::new());
        let headers = format!("host: {host}\r\norigin: https://{host}\r\ncontent-length: {length}");
        stream
            .write_all(format!("{route} HTTP/1.0\r\n{header}{headers}\r\n\r\n{body}").as_bytes())?;
        stream.read_to_string(&mut reply)?;
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Ok((head[9..12].parse().unwrap(), body.into()))
    }

    /// A GET finds the other server at once. Caddy does not always send a POST twice, so the rest waits
    /// until it has marked this one down.
    fn lose(&self, server: &mut Process) {
        let log = || fs::read_to_string(self.folder.path().join("log")).unwrap();
        let before = log().len();
        server.kill();
        (0..2).for_each(|_| assert_eq!(self.request("GET /", "").0, 200));
        let is_noted =
            |line: &str| line.contains("health_checker") && line.contains(&server.address);
        watch_for(|| log()[before..].lines().any(is_noted));
        watch_for(|| self.request("GET /healthz", "").0 == 200);
    }

    /// A bot from outside, over TLS, against one of the servers' own.
    fn fight(&self) {
        let challenge = r#"{"scenario":"skirmish","side":"blue","bot":"rush"}"#;
        let (_, invite) = self.request("POST /api/challenges", challenge);
        let Invite { invitation } = serde_json::from_str(&invite).unwrap();
        let vacancy: Vacancy =
            serde_json::from_str(&self.request("POST /api/invitations/look", &invite).1).unwrap();
        let link = format!("https://{}/#/join/{invitation}", self.address);
        let mut bot = program();
        Running::start(bot.args(["bot", &link, "--bot=rush"]).env("SSL_CERT_FILE", self.root()))
            .finish()
            .succeeds();
        let (_, record) = self.request(&format!("GET /api/reviews/{}/record", vacancy.battle), "");
        tinfield_on(record, &["verify"]).succeeds();
    }
}

#[test]
#[ignore = "needs Postgres and Caddy: run ./test"]
fn battles_are_fought_over_https_with_either_server_down() {
    let mut postgres = Postgres::start();
    let (database, [front, one, two]) = (postgres.database(), [(); 3].map(|()| private_address()));
    // As Compose does, it starts both at once on an empty database.
    let mut servers = std::thread::scope(|scope| {
        let database = &database;
        [one, two]
            .map(|it| scope.spawn(move || serve(it, front, database)))
            .map(|it| it.join().unwrap())
    });
    let caddy = Caddy::start(front, [one, two]);
    assert_eq!(caddy.request("GET /metrics", "").0, 404);
    let told = [(); 2].map(|()| caddy.request("GET /api/server", "").1);
    assert!(told[0] == told[1] && told[0].contains(&format!("https://{front}/")), "{told:?}");
    caddy.fight();

    let pretend = |it| {
        let header = format!("x-forwarded-for: 192.0.2.{it}\r\n");
        caddy.try_request("POST /api/reviews", &header, "").unwrap().0 == 429
    };
    assert!((0..UPLOADS.burst * 4).any(pretend), "a client cannot choose its address");

    caddy.lose(&mut servers[0]);
    caddy.fight();
    servers[0] = serve(one, front, &database);
    postgres.restart();
    caddy.lose(&mut servers[1]);
    caddy.fight();
}
