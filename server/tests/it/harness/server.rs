//! A real server, in a process of its own, on a database of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use tinfield_protocol::rules::{Bot, Side};
use tinfield_protocol::*;
use ureq::http::{Request, Response};

use super::{Database, Player, SKIRMISH, STANDOFF, program};

/// A server's process, which is killed outright when this is dropped.
pub struct Process {
    pub child: Child,
    pub address: String,
    /// All that it printed as it started.
    pub greeting: String,
}

impl Process {
    /// Returns once it has printed its address.
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut process = Self { child, address: String::new(), greeting: String::new() };
        let mut line = String::new();
        let mut printed = BufReader::new(process.child.stdout.as_mut().unwrap());
        printed.read_line(&mut line).unwrap();
        // It is written at once, so the rest has come with the first line.
        process.greeting = line.clone() + &String::from_utf8_lossy(printed.buffer());
        let (_, address) = line.split_once("http://").expect("the server starts");
        process.address = address.trim_end_matches(['/', '\n']).into();
        process
    }

    pub fn kill(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Server {
    pub process: Process,
    pub database: Arc<Database>,
    /// It holds the log.
    pub folder: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&["--no-rate-limits"])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(Database::fresh(), flags)
    }

    pub fn on(database: impl Into<Arc<Database>>, flags: &[impl ToString]) -> Self {
        let (database, folder) = (database.into(), TempDir::new().unwrap());
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        Self { process: serve(&database, folder.path(), &flags), database, folder, flags }
    }

    /// As after a crash.
    pub fn restart(&mut self) {
        self.process.kill();
        self.process = serve(&self.database, self.folder.path(), &self.flags);
    }

    /// Another server, on a copy of this one's database.
    pub fn twin(&self) -> Self {
        Self::on(self.database.copy(), &self.flags)
    }

    /// Another server, on the same database.
    pub fn peer(&self) -> Self {
        Self::on(self.database.clone(), &self.flags)
    }

    /// Moves to a second server on the same database. The first goes on running, and is returned.
    pub fn hand_over(&mut self) -> Process {
        let second = serve(&self.database, self.folder.path(), &self.flags);
        std::mem::replace(&mut self.process, second)
    }

    /// Runs a statement that both kinds of database read.
    pub fn sql(&self, statement: &str, arguments: &[&str]) {
        self.database.run(statement, arguments);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn request(&self, route: &str, headers: &[(&str, &str)], body: &str) -> Response<String> {
        let (method, path) = route.split_once(' ').unwrap();
        let url = format!("http://{}/{path}", self.process.address);
        let request = Request::builder().method(method).uri(url);
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let response = config.build().new_agent().run(request.body(body).unwrap()).unwrap();
        response.map(|mut body| body.read_to_string().unwrap())
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, body: impl Serialize) -> Result<T, Cause> {
        reply(self.request(&format!("POST {path}"), &[], &to_json(&body)))
    }

    pub fn as_seat(&self, route: &str, secret: SeatSecret) -> Response<String> {
        self.request(route, &[("authorization", &format!("Bearer {secret}"))], "")
    }

    /// A battle whose creator is blue.
    pub fn create(&self, scenario: &str) -> Result<Created, Cause> {
        self.create_on(scenario, Some(Side::Blue), Terms::default())
    }

    /// An invitation to play blue against the cadet.
    pub fn challenge(&self, scenario: &str) -> Invitation {
        let challenge =
            Challenge { scenario: scenario.into(), side: Side::Blue, bot: Bot::Cadet, terms: None };
        self.post::<Invite>("api/challenges", challenge).unwrap().invitation
    }

    pub fn seat_bot(&self, secret: SeatSecret, bot: Bot) -> Result<Company, Cause> {
        let bearer = [("authorization", &*format!("Bearer {secret}"))];
        reply(self.request("POST api/bots", &bearer, &to_json(&SeatBot { bot, seat: None })))
    }

    pub fn join(&self, invitation: Invitation, secret: SeatSecret) -> Result<Joined, Cause> {
        self.post("api/join", Join { invitation, secret, name: None })
    }

    pub fn summaries(&self, secrets: &[SeatSecret]) -> Result<Vec<Option<Summary>>, Cause> {
        self.post("api/my-battles", MyBattles { secrets: secrets.into() })
    }

    pub fn export(&self, secret: SeatSecret) -> String {
        let response = self.as_seat("GET api/record", secret);
        assert_eq!(response.status(), 200, "{response:?}");
        response.into_body()
    }

    pub fn ticket(&self, secret: SeatSecret) -> Result<Ticket, Cause> {
        reply(self.as_seat("POST api/tickets", secret)).map(|Admission { ticket }| ticket)
    }

    /// Blue and red, seated at a new battle.
    pub fn battle(&self, scenario: &str) -> (Player, Player) {
        let (created, red) = (self.create(scenario).unwrap(), fresh_secret());
        self.join(created.invitation, red).unwrap();
        (Player::sit(self, created.secret), Player::sit(self, red))
    }
}

fn serve(database: &Database, folder: &Path, flags: &[String]) -> Process {
    let log = File::options().append(true).create(true).open(folder.join("log")).unwrap();
    let mut command = program();
    command.args(["serve", "--listen", "127.0.0.1:0", "--scenario", SKIRMISH]);
    command.args(["--scenario", STANDOFF]).args(flags).stderr(log);
    Process::start(command.args(["--database", &database.url]))
}

pub fn reply<T: DeserializeOwned>(response: Response<String>) -> Result<T, Cause> {
    if response.status().is_success() {
        return Ok(serde_json::from_str(response.body()).unwrap());
    }
    Err(cause(serde_json::from_str(response.body()).unwrap()))
}

pub fn cause(refusal: Refusal) -> Cause {
    assert_eq!(refusal.reason, refusal.cause.to_string());
    refusal.cause
}

pub fn fresh_secret() -> SeatSecret {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).unwrap();
    SeatSecret(bytes)
}
