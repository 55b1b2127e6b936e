//! `tinfield bot`

use std::io::{self, Write};

use tinfield_protocol::rules::Bot;
use tinfield_protocol::{Cause, Welcome};

use super::failure::cannot;
use super::output::printable;
use super::verify::result;
use super::{Failure, one_of};
use crate::hall::random;
use crate::remote::{Link, Player, Progress, Trouble};

#[derive(clap::Args)]
pub struct Args {
    /// An invitation link, in quotes: "http://HOST:PORT/#/join/..."
    // Not parsed by clap, whose errors would repeat it.
    link: String,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = Bot::default().name())]
    #[arg(value_parser = one_of(Bot::ALL, Bot::name))]
    bot: Bot,
    /// The same seed gives the same orders in the same position [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(Args { link, bot, seed }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let link: Link = link.parse().map_err(|cause| {
        Failure::Unreadable(format!(
            "that is not an invitation link: {cause}. Copy the whole link from the battle's page, \
             and put it in quotes: \"http://HOST:PORT/#/join/...\""
        ))
    })?;
    let seed = seed.unwrap_or_else(|| u64::from_be_bytes(random()));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(cannot("start"))?;

    // The battle goes on even if nobody reads of it.
    let mut tell = |progress: Progress| drop(tell(progress, bot, out));
    let played = async { Player::join(&link, bot, seed).await?.play(&mut tell).await };
    let (outcome, Welcome { scenario, view, .. }) =
        runtime.block_on(played).map_err(|trouble| failure(&trouble, &link))?;
    let result = printable(&result(&scenario, outcome));
    Ok(writeln!(out, "Result: {result}, in cycle {}", view.cycle)?)
}

fn tell(progress: Progress, bot: Bot, out: &mut dyn Write) -> io::Result<()> {
    match progress {
        Progress::Seated(Welcome { scenario, side, .. }) => {
            let (title, army) = (&scenario.title.en, &scenario.armies[*side].name.en);
            let seat = format!("{title}: the {} plays {} ({army})", bot.name(), side.name());
            writeln!(out, "{}", printable(&seat))
        }
        Progress::Committed { cycle: 0 } => writeln!(out, "Deployment committed"),
        Progress::Committed { cycle } => writeln!(out, "Cycle {cycle} committed"),
        Progress::Interrupted { trouble, pause } => {
            let trouble = printable(&trouble.to_string());
            writeln!(io::stderr(), "Lost the server ({trouble}). Trying again in {pause:?}")
        }
    }
}

fn failure(trouble: &Trouble, link: &Link) -> Failure {
    let base = link.server.base();
    let text = match trouble {
        Trouble::Unreachable(_) => format!(
            "cannot reach {base}: {trouble}. Check that the server is running, and that this \
             machine can open that address"
        ),
        Trouble::Untrusted(_) => format!(
            "cannot use {base}: {trouble}. If the host made it himself, set SSL_CERT_FILE to a \
             copy of it"
        ),
        Trouble::Foreign(_) => format!(
            "{base} does not answer as Tinfield does: {trouble}. Check the link, and that the \
             server is of the same version as this program"
        ),
        Trouble::Refused(refusal) => {
            let remedy = match refusal.cause {
                Cause::SeatTaken | Cause::BattleOver => "Begin another battle, and use its link",
                Cause::UnknownInvitation => "Copy the link again from the battle's page",
                Cause::UnknownSeat => {
                    "The bot was put out of its seat, or the battle is gone. Ask for a new link"
                }
                Cause::NotAPlayer => "This is an umpire's link, and has not been used up",
                Cause::NotFound => "Check the part of the link before the #",
                Cause::RateLimited { .. } | Cause::Unavailable => "The link is still good",
                _ => "Check that the server is of the same version as this program",
            };
            format!("{base} refused: {trouble} {remedy}")
        }
        Trouble::Fault => format!("{trouble}. Please report it, with the lines above"),
    };
    Failure::Failed(printable(&text))
}
