//! Running the built program to its end.

use std::process::{Child, Command, Stdio};

/// Takes no setting from whoever runs the tests.
pub fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tinfield"));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("TINFIELD_") {
            program.env_remove(name);
        }
    }
    // With a screen, it would open a browser.
    program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    program
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn tinfield(arguments: &[&str]) -> Run {
    Running::start(program().args(arguments)).finish()
}

/// A command under way, which is killed if its test fails first.
pub struct Running(Option<Child>);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(Some(command.spawn().unwrap()))
    }

    pub fn finish(mut self) -> Run {
        let run = self.0.take().unwrap().wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: run.status.code(), out: text(run.stdout), err: text(run.stderr) }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            // It may have ended already.
            let _ = child.kill();
            child.wait().unwrap();
        }
    }
}

/// Runs a command on a file with these contents.
pub fn tinfield_on(contents: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    tinfield(&[arguments, &[file.path().to_str().unwrap()]].concat())
}

impl Run {
    /// Its output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, saying: &str) {
        assert!(self.code == Some(code) && self.err.contains(saying), "not {saying:?}: {self:#?}");
    }
}

/// The record that `simulate` writes with these arguments.
pub fn simulated(arguments: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    tinfield(&[&["simulate", "--record", file.path().to_str().unwrap()], arguments].concat())
        .succeeds();
    std::fs::read_to_string(file).unwrap()
}

/// Sends a signal, by its name, to a process that the test has started.
#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -s {name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
