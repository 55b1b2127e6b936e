//! `tinfield health`, for a container that has no other program to ask with.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Failure;
use super::serve::USUAL_ADDRESS;

const ANSWER_WITHIN: Duration = Duration::from_secs(20);
const STATUS_BYTES: u64 = 200;

#[derive(clap::Args)]
#[group(id = "health")]
pub struct Args {
    /// The address that the server listens on
    #[arg(long, value_name = "ADDR", env = "TINFIELD_LISTEN", default_value = USUAL_ADDRESS)]
    listen: String,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let address = match args.listen.rsplit_once(':') {
        Some(("0.0.0.0", port)) => format!("127.0.0.1:{port}"),
        Some(("[::]", port)) => format!("[::1]:{port}"),
        _ => args.listen,
    };
    let status = ask(&address)
        .map_err(|error| Failure::Failed(format!("no server answers at {address}: {error}")))?;
    match status.split(' ').nth(1) {
        Some("200") => Ok(writeln!(out, "ok")?),
        Some("503") => Err(Failure::Failed(format!(
            "the server at {address} cannot write to its database. Its log says why"
        ))),
        _ => Err(Failure::Failed(format!("what answers at {address} is not Tinfield"))),
    }
}

fn ask(address: &str) -> io::Result<String> {
    let (mut stream, mut status) = (TcpStream::connect(address)?, String::new());
    stream.set_read_timeout(Some(ANSWER_WITHIN))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    BufReader::new(stream.take(STATUS_BYTES)).read_line(&mut status)?;
    Ok(status)
}
