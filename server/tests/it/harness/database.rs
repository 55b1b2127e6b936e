//! A database for one test. It is an SQLite file, unless `TINFIELD_TEST_POSTGRES` gives the address
//! of a Postgres to make it in, such as `postgres://test@127.0.0.1:5432`.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;
use tinfield::packed::Packed;
use tinfield_protocol::BattleId;

use super::fresh_secret;

/// For `refuse`: a bot's seat, once it has deployed.
pub const BOT_AFTER_DEPLOYMENT: &str = "json(NEW.seat) ->> 'bot' IS NOT NULL
    AND CAST(json(NEW.seat) -> 'desk' ->> 'revision' AS BIGINT) > 1";

pub struct Database {
    pub url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Postgres { cluster: String, name: String },
}

impl Database {
    pub fn fresh() -> Self {
        std::env::var("TINFIELD_TEST_POSTGRES").map_or_else(|_| Self::sqlite(), Self::postgres)
    }

    /// Its file is not made yet.
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join("battles.sqlite").display());
        Self { url, home: Home::Folder(folder) }
    }

    pub fn postgres(cluster: String) -> Self {
        Self::from_template(cluster, "template0")
    }

    fn from_template(cluster: String, template: &str) -> Self {
        let name = format!("test_{}", fresh_secret());
        administer(&cluster, &format!("CREATE DATABASE {name} TEMPLATE {template}")).unwrap();
        Self { url: format!("{cluster}/{name}"), home: Home::Postgres { cluster, name } }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.home, Home::Postgres { .. })
    }

    pub fn file(&self) -> PathBuf {
        self.url.strip_prefix("sqlite:").expect("it is SQLite").into()
    }

    pub fn copy(&self) -> Self {
        let Home::Postgres { cluster, name } = &self.home else {
            let copy = Self::sqlite();
            self.run("VACUUM INTO $1", &[copy.file().to_str().unwrap()]);
            return copy;
        };
        // Postgres copies only a database that nobody is connected to.
        self.shut_out();
        let copy = Self::from_template(cluster.clone(), name);
        self.let_in();
        copy
    }

    /// Ends every connection to a Postgres database, and refuses new ones.
    pub fn shut_out(&self) {
        self.allow_connections(false);
    }

    pub fn let_in(&self) {
        self.allow_connections(true);
    }

    fn allow_connections(&self, allow: bool) {
        let Home::Postgres { cluster, name } = &self.home else { panic!("it is not Postgres") };
        administer(cluster, &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {allow}")).unwrap();
        let connected = format!("FROM pg_stat_activity WHERE datname = '{name}'");
        let end = format!("SELECT CAST(pg_terminate_backend(pid) AS TEXT) {connected}");
        while !allow && !administer(cluster, &end).unwrap().is_empty() {}
    }

    /// Gives the first column of each row, which must be text, packed or not.
    pub fn run(&self, statement: &str, arguments: &[&str]) -> Vec<String> {
        run(&self.url, statement, arguments).unwrap()
    }

    /// Makes each update of a table fail, saying "gagged", if the condition holds of its `NEW` row.
    pub fn refuse(&self, table: &str, condition: &str) {
        let trigger =
            format!("CREATE TRIGGER gag BEFORE UPDATE ON {table} FOR EACH ROW WHEN ({condition})");
        let statement = match self.home {
            Home::Folder(_) => format!("{trigger} BEGIN SELECT RAISE(FAIL, 'gagged'); END"),
            Home::Postgres { .. } => format!(
                "CREATE OR REPLACE FUNCTION gag() RETURNS trigger LANGUAGE plpgsql
                 AS 'BEGIN RAISE ''gagged''; END'; {trigger} EXECUTE FUNCTION gag()"
            ),
        };
        self.run(&statement, &[]);
    }

    pub fn relent(&self, table: &str) {
        let on = if self.is_postgres() { format!("ON {table}") } else { String::new() };
        self.run(&format!("DROP TRIGGER gag {on}"), &[]);
    }

    /// Changes the stored state of a battle, behind the server's back.
    pub fn edit_chronicle(&self, battle: BattleId, edit: impl FnOnce(&mut Value)) {
        let battle = battle.to_string();
        let stored = self.run("SELECT chronicle FROM chronicles WHERE battle = $1", &[&battle]);
        let mut chronicle = serde_json::from_str(&stored[0]).unwrap();
        edit(&mut chronicle);
        let chronicle = self.packed(&chronicle.to_string());
        let update = format!("UPDATE chronicles SET chronicle = {chronicle} WHERE battle = $1");
        self.run(&update, &[&battle]);
    }

    /// As a literal of SQL.
    pub fn packed(&self, text: &str) -> String {
        let digits: String = Packed::of(text).0.iter().map(|byte| format!("{byte:02x}")).collect();
        if self.is_postgres() { format!("'\\x{digits}'") } else { format!("x'{digits}'") }
    }

    pub fn tables(&self) -> Vec<String> {
        let mut tables = self.run(
            match self.home {
                Home::Folder(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
                _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            },
            &[],
        );
        tables.sort();
        tables
    }

    /// All that it holds, as text to search.
    pub fn contents(&self) -> String {
        let packed = "SELECT line FROM entries UNION ALL SELECT chronicle FROM chronicles
                      UNION ALL SELECT chronicle FROM bookmarks";
        self.as_stored() + &self.run(packed, &[]).concat()
    }

    pub fn as_stored(&self) -> String {
        let Home::Folder(folder) = &self.home else {
            let rows = |table| self.run(&format!("SELECT CAST(it AS TEXT) FROM {table} it"), &[]);
            return self.tables().into_iter().flat_map(rows).collect();
        };
        let files = fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()));
        files.map(|bytes| String::from_utf8_lossy(&bytes.unwrap()).into_owned()).collect()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Home::Postgres { cluster, name } = &self.home {
            // The test may have stopped its Postgres.
            let _ = administer(cluster, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn administer(cluster: &str, statement: &str) -> sqlx::Result<Vec<String>> {
    run(&format!("{cluster}/postgres"), statement, &[])
}

fn run(url: &str, statement: &str, arguments: &[&str]) -> sqlx::Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (mut database, statement) =
            (AnyConnection::connect(url).await?, AssertSqlSafe(statement));
        let rows = if arguments.is_empty() {
            sqlx::raw_sql(statement).fetch_all(&mut database).await?
        } else {
            let query = arguments.iter().fold(sqlx::query(statement), |query, it| query.bind(*it));
            query.fetch_all(&mut database).await?
        };
        database.close().await?;
        let unpack = |bytes| Packed(bytes).text().unwrap();
        rows.iter().map(|row| row.try_get(0).or_else(|_| row.try_get(0).map(unpack))).collect()
    })
}
