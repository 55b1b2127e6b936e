//! `tinfield member`

use std::io::Write;

use clap::Subcommand;
use tinfield_protocol::{Cause, ClubRole, IssuedLink};

use super::Failure;
use super::database::Database;
use super::serve::USUAL_ADDRESS;
use crate::reach::PublicUrl;
use crate::store::{Grant, NewLink, Store, StoreError};

#[derive(clap::Args)]
#[group(id = "member")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print each member's username, role and name
    List(Database),
    /// Print a link that makes one account
    Invite {
        #[arg(long, value_enum, default_value_t = Role::Member)]
        role: Role,
        #[command(flatten)]
        link: Link,
    },
    /// Print a link that sets a member's password and signs him out everywhere
    Reset {
        username: String,
        #[command(flatten)]
        link: Link,
    },
}

#[derive(clap::Args)]
struct Link {
    /// What the link begins with [default: the public address]
    #[arg(long, value_name = "URL")]
    base: Option<PublicUrl>,
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Role {
    Member,
    Coordinator,
    Owner,
}

pub fn run(Args { command }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let database = match &command {
        Command::List(database) => database,
        Command::Invite { link, .. } | Command::Reset { link, .. } => &link.database,
    };
    let location = database.location()?;
    let said = database.visit(async |store| act(store, &command).await)?;
    let said = said.map_err(|cause| {
        Failure::Failed(match cause {
            Cause::UnknownMember => format!(
                "the club in {location} has nobody of that username. See `tinfield member list`"
            ),
            Cause::LastOwner => {
                format!("the club in {location} has no owner yet. Invite him with --role owner")
            }
            other => other.to_string(),
        })
    })?;
    Ok(out.write_all(said.as_bytes())?)
}

async fn act(store: &Store, command: &Command) -> Result<Result<String, Cause>, StoreError> {
    let (grant, page, link) = match command {
        Command::List(_) => {
            let lines = store.members().await?.into_iter().map(|member| {
                let role = format!("{:?}", member.role).to_lowercase();
                format!("{:<20} {role:<12} {}\n", member.username, member.name)
            });
            return Ok(Ok(lines.collect()));
        }
        Command::Invite { role, link } => {
            let role = match role {
                Role::Member => ClubRole::Member,
                Role::Coordinator => ClubRole::Coordinator,
                Role::Owner => ClubRole::Owner,
            };
            (Grant::Join(role), "join", link)
        }
        Command::Reset { username, link } => match store.credentials(username).await? {
            Some((member, _)) => (Grant::Reset(member), "reset", link),
            None => return Ok(Err(Cause::UnknownMember)),
        },
    };
    let base = link.base.clone().or(store.addresses().await?.public);
    let base = base.map_or(format!("http://{USUAL_ADDRESS}/"), |url| url.to_string());
    let issued = store.issue_link(NewLink { grant, note: None, maker: None }).await?;
    Ok(issued.map(|IssuedLink { token, .. }| format!("{base}#/club/{page}/{token}\n")))
}
