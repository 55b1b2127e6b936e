//! Starting and stopping.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use tempfile::TempDir;

use crate::harness::*;

#[test]
fn the_client_is_built_in_and_served_under_a_strict_policy() {
    let server = Server::start();
    let page = server.request("GET ", &[], "");
    assert_eq!(page.headers()["content-type"], "text/html");
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));

    let script = page.body().split('"').find(|part| part.ends_with(".js")).unwrap();
    let script = server.request(&format!("GET {}", script.strip_prefix("./").unwrap()), &[], "");
    assert!(script.headers()["content-type"].to_str().unwrap().contains("javascript"));
    assert_eq!(server.request("GET healthz", &[], "").status(), 200);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_command_it_serves_from_a_private_file_in_the_data_folder() {
    use std::os::unix::fs::PermissionsExt;
    let data = TempDir::new().unwrap();
    let settings = [("TINFIELD_LISTEN", "127.0.0.1:0"), ("XDG_DATA_HOME", path(&data))];
    let _running = Process::start(program().envs(settings));
    let file = fs::metadata(data.path().join("tinfield/tinfield.sqlite")).unwrap();
    assert_eq!(file.permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_says_so_to_its_players() {
    let mut server = Server::start();
    let (mut blue, _) = server.battle("skirmish");
    signal(&server.process.child, "TERM");
    assert_eq!(blue.socket.receive(), Err(RESTARTING));
    assert!(server.process.child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn it_stops_when_told_to_though_nobody_reads_its_log() {
    let folder = TempDir::new().unwrap();
    let database = format!("sqlite:{}/battles.db", path(&folder));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let flags = ["serve", "--listen", "127.0.0.1:0", "--database", &database];
    let mut server =
        Process::start(program().args(flags).env("TINFIELD_LOG", "info").stderr(writer));

    let (mut output, (ended, end)) =
        (server.child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        ended.send(std::io::copy(&mut output, &mut std::io::sink()).is_ok())
    });
    signal(&server.child, "TERM");
    assert_eq!(end.recv_timeout(std::time::Duration::from_secs(30)), Ok(true));
    assert!(server.child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_answers_the_request_in_hand() {
    let mut server = Server::start();
    let (mut stream, body) =
        (TcpStream::connect(&server.process.address).unwrap(), r#"{"secrets":[]}"#);
    let head = "POST /api/my-battles HTTP/1.1\r\nhost: club\r\nexpect: 100-continue";
    write!(stream, "{head}\r\ncontent-length: {}\r\n\r\n", body.len()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    signal(&server.process.child, "TERM");
    watch_for(|| server.log().contains("stopping"));
    stream.write_all(body.as_bytes()).unwrap();
    let reply = std::io::read_to_string(stream).unwrap();
    assert!(reply.starts_with("HTTP/1.1 200") && reply.ends_with("[]"), "{reply}");
    assert!(server.process.child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_arguments_on_a_desktop_it_opens_the_browser() {
    let folder = TempDir::new().unwrap();
    let opened = folder.path().join("opened");
    let script = format!("#!/bin/sh\necho \"$1\" >> {}\n", opened.display());
    fs::write(folder.path().join("script"), script).unwrap();
    // Copied by another process: a file that this one has had open for writing may be "busy".
    let mut copy = std::process::Command::new("install");
    assert!(copy.args(["script", "xdg-open"]).current_dir(&folder).status().unwrap().success());

    let start = |arguments: &[&str], desktop: &[(&str, &str)]| {
        let mut command = program();
        command.args(arguments).env("PATH", path(&folder)).env_remove("SSH_CONNECTION");
        command.envs([("TINFIELD_LISTEN", "127.0.0.1:0"), ("XDG_DATA_HOME", path(&folder))]);
        Process::start(command.envs(desktop.iter().copied()))
    };
    let _without = [start(&[], &[]), start(&["serve"], &[("DISPLAY", ":none")])];
    let server = start(&[], &[("DISPLAY", ":none")]);
    let opened = || fs::read_to_string(&opened).unwrap_or_default();
    watch_for(|| opened().contains(&format!("http://{}/", server.address)));
    assert_eq!(opened().lines().count(), 1);
}

#[test]
fn it_prints_completions_for_a_shell() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = tinfield(&["completions", shell]).succeeds();
        assert!(script.contains("restore") && script.contains("trust-proxy"), "{shell}");
    }
}

fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

#[test]
fn a_wrong_setting_is_named_with_its_remedy() {
    let (running, folder) = (Server::start(), TempDir::new().unwrap());
    let database = format!("sqlite:{}/notes.txt", path(&folder));
    let serve = |listen, database| tinfield(&["serve", "--listen", listen, "--database", database]);
    serve(&running.process.address, &database).fails(1, "choose another port");
    serve("8080", &database).fails(2, "such as 127.0.0.1:8080");
    serve("127.0.0.1:0", "battles.db").fails(2, "--database sqlite:PATH");
    tinfield(&["serve", "--trust-proxy", "caddy"]).fails(2, "such as 127.0.0.1");
    tinfield(&["serve", "--log", "tinfield=loud"]).fails(2, "--log");
    tinfield(&["serve", "--public-url", "club.example"]).fails(2, "such as https://");

    let (file, notes) = (folder.path().join("notes.txt"), "Not a database. ".repeat(100));
    fs::write(&file, &notes).unwrap();
    serve("127.0.0.1:0", &database).fails(1, "not a database");
    assert_eq!(fs::read_to_string(file).unwrap(), notes);
}

#[test]
fn the_manual_and_the_examples_name_the_settings_that_there_are() {
    let variables = |text: &str| -> std::collections::BTreeSet<String> {
        let words = text.split(|it: char| !it.is_ascii_uppercase() && it != '_');
        words
            .filter(|word| word.len() > 9 && word.starts_with("TINFIELD_"))
            .map(String::from)
            .collect()
    };
    let read = |file| fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut real = variables(&tinfield(&["serve", "--help"]).succeeds());
    // This and the next are Caddy's.
    real.insert("TINFIELD_DOMAIN".into());
    assert_eq!(variables(&read("docs/hosting.md")), real);
    real.insert("TINFIELD_SERVERS".into());
    for file in ["docker-compose.yml", "Dockerfile", "deploy/tinfield.service"] {
        assert!(variables(&read(file)).is_subset(&real), "{file}");
    }
}
