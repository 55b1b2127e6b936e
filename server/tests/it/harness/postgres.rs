//! A Postgres of a test's own, which it may crash. It listens only on a socket in its folder.

use std::fs::File;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use tempfile::TempDir;

use super::{Database, Running, signal, watch_for};

/// Postgres refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    process: Child,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        // A socket's path must be short.
        let folder = TempDir::new_in("/tmp").unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), None).unwrap();
        }
        let flags = ["-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"];
        Running::start(tool("initdb", &folder).args(flags)).finish().succeeds();
        Self { process: serve(&folder), folder }
    }

    pub fn database(&self) -> Database {
        let socket = self.folder.path().to_str().unwrap().replace('/', "%2F");
        Database::postgres(format!("postgres://test@{socket}:5432"))
    }

    /// It ends with no checkpoint, and so recovers from its log as after a crash.
    pub fn restart(&mut self) {
        self.stop();
        self.process = serve(&self.folder);
    }

    fn stop(&mut self) {
        signal(&self.process, "QUIT");
        self.process.wait().unwrap();
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

fn serve(folder: &TempDir) -> Child {
    let (log, socket) = (folder.path().join("log"), folder.path().to_str().unwrap());
    let flags = ["-D", "data", "-k", socket, "-p", "5432", "-h", "", "-F"];
    let mut child =
        tool("postgres", folder).args(flags).stderr(File::create(&log).unwrap()).spawn();
    watch_for(|| {
        let log = std::fs::read_to_string(&log).unwrap();
        assert_eq!(child.as_mut().unwrap().try_wait().unwrap(), None, "{log}");
        log.contains("ready to accept connections")
    });
    child.unwrap()
}

fn tool(name: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).uid(folder.path().metadata().unwrap().uid());
    command
}
