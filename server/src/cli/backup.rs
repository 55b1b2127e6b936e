//! `tinfield backup` and `tinfield restore`

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use tokio::runtime::Runtime;

use super::Failure;
use super::database::Database;
use super::failure::cannot;
use crate::hall::Hall;
use crate::store::backup::{BackupError, Reader, Tally};
use crate::store::{Location, Store};
use crate::upkeep;

#[derive(clap::Args)]
#[group(id = "backup")]
pub struct Args {
    /// The backup's file, or - for standard output or input
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn back_up(Args { file, database }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let (location, runtime) = (database.location()?, Runtime::new().map_err(cannot("start"))?);
    let write = |to: &mut dyn Write| {
        runtime.block_on(location.back_up(to)).map_err(cannot(&format!("back up {location}")))
    };
    if file == Path::new("-") {
        if io::stdout().is_terminal() {
            return Err(Failure::Unreadable("a backup is not text. Send it to a file".into()));
        }
        eprintln!("Backed up {}.", describe(&write(out)?));
        return Ok(());
    }
    let tally = describe(&replace(&file, write)?);
    writeln!(out, "Backed up {tally} from {location} to {}", file.display())?;
    Ok(writeln!(out, "It holds the signing key and every secret order, so keep it private.")?)
}

/// Only an earlier backup is replaced, and only by one that is whole and on disk.
fn replace(
    file: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<Tally, Failure>,
) -> Result<Tally, Failure> {
    let is_empty = |it: std::fs::Metadata| it.is_file() && it.len() == 0;
    let is_backup = || file.is_file() && File::open(file).is_ok_and(|it| Reader::new(it).is_ok());
    if file.exists() && !file.metadata().is_ok_and(is_empty) && !is_backup() {
        return Err(Failure::Failed(format!(
            "{} is there already, and is not an earlier backup. Choose another name",
            file.display()
        )));
    }
    let writing = format!("write {}", file.display());
    let folder = file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    // It is made readable by its owner alone.
    let mut draft = NamedTempFile::new_in(folder).map_err(cannot(&writing))?;
    let tally = write(&mut draft)?;
    draft.as_file().sync_all().map_err(cannot(&writing))?;
    draft.persist(file).map_err(cannot(&writing))?;
    Ok(tally)
}

pub fn restore(Args { file, database }: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let (location, runtime) = (database.location()?, Runtime::new().map_err(cannot("start"))?);
    let unreadable =
        |error| Failure::Unreadable(format!("cannot read {}: {error}", file.display()));
    let from: Box<dyn Read> = match file == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(&file).map_err(|error| unreadable(error.into()))?),
    };
    let backup = Reader::new(from).map_err(unreadable)?;
    let tally = runtime.block_on(location.restore(backup)).map_err(|error| match error {
        BackupError::Damaged(_) => unreadable(error),
        error => cannot(&format!("restore into {location}"))(error),
    })?;
    writeln!(out, "Restored {} into {location}", describe(&tally))?;
    runtime.block_on(note(&location, out))
}

async fn note(location: &Location, out: &mut dyn Write) -> Result<(), Failure> {
    const NOTE: &str = "note the restore in each battle, which a server will do as it starts";
    let store = Store::open(location).await.map_err(cannot(NOTE))?;
    let hall = Hall::open(store).await.map_err(cannot(NOTE))?;
    let noted = upkeep::note_restore(&hall).await.map_err(cannot(NOTE))?;
    hall.store.close().await;
    writeln!(out, "The server's key is {}", hall.key().fingerprint())?;
    if noted > 0 {
        let noted = counted(noted, "unfinished battle");
        writeln!(
            out,
            "The restore is on the record of {noted}, where orders must be committed again."
        )?;
    }
    Ok(())
}

fn describe(tally: &Tally) -> String {
    format!("{} ({})", counted(tally.battles, "battle"), counted(tally.rows, "row"))
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
