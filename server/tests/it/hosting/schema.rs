//! The tables, and databases that are not this version's.

use std::collections::BTreeMap;
use std::fs;

use tempfile::TempDir;

use crate::harness::*;

fn migrations(dialect: &str) -> BTreeMap<String, String> {
    let files =
        fs::read_dir(format!("{}/migrations/{dialect}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let read = |file: fs::DirEntry| {
        let text = fs::read_to_string(file.path()).unwrap();
        let code = text.lines().map(|line| line.split("--").next().unwrap());
        let words: Vec<_> = code.flat_map(str::split_whitespace).collect();
        (file.file_name().into_string().unwrap(), words.join(" "))
    };
    files.map(|file| read(file.unwrap())).collect()
}

#[test]
fn the_two_schemas_are_the_same_word_for_word() {
    let mut translated = migrations("sqlite");
    for (name, sql) in &mut translated {
        // A strict table takes few types, and a backup knows only three of them.
        assert_eq!(sql.matches("CREATE TABLE").count(), sql.matches(" STRICT;").count(), "{name}");
        assert!([" REAL", " ANY", " INT ", " INT,"].iter().all(|it| !sql.contains(it)), "{name}");
        *sql = sql.replace("INTEGER", "BIGINT").replace("BLOB", "BYTEA").replace(" STRICT;", ";");
    }
    assert_eq!(migrations("postgres"), translated);
}

/// SQLite's files byte for byte, but for the index of its journal, which every reader writes to.
fn state(database: &Database) -> Vec<u8> {
    if database.is_postgres() {
        return database.as_stored().into();
    }
    let journal = fs::read(database.file().with_extension("sqlite-wal")).unwrap_or_default();
    [fs::read(database.file()).unwrap(), journal].concat()
}

fn is_refused_untouched(database: &Database, backup: &str, saying: &str) {
    let before = state(database);
    for command in [["serve", "--listen=127.0.0.1:0"], ["backup", backup], ["restore", backup]] {
        tinfield(&[&command[..], &["--database", &database.url]].concat()).fails(1, saying);
        assert!(state(database) == before, "{command:?} changed it");
    }
}

#[test]
fn a_database_of_a_newer_version_or_another_program_is_refused_untouched() {
    let (mut server, folder) = (Server::start(), TempDir::new().unwrap());
    let backup = folder.path().join("backup").display().to_string();
    server.create("skirmish").unwrap();
    tinfield(&["backup", &backup, "--database", &server.database.url]).succeeds();
    server.sql(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 9999, 'to come', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
        &[],
    );
    // Killed, it leaves a journal that an ordinary connection would fold into the file.
    server.process.kill();
    is_refused_untouched(&server.database, &backup, "newer Tinfield");

    let other = Database::fresh();
    if !other.is_postgres() {
        fs::write(other.file(), "").unwrap();
    }
    other.run("CREATE TABLE members (name TEXT)", &[]);
    is_refused_untouched(&other, &backup, "a database of its own");
}
