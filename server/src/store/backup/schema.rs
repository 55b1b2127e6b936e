//! The tables, as the database itself describes them.

use sqlx::{query_as, query_scalar};

use super::{BackupError, Result};
use crate::store::open::MIGRATIONS;
use crate::store::{Connection, Store, postgres, sqlite};

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The tables that it refers to.
    parents: Vec<String>,
}

pub struct Column {
    name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Integer,
    /// A backup has them in base 64.
    Bytes,
}

impl Table {
    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    pub fn sql_name(&self) -> String {
        quote(&self.name)
    }

    pub fn sql_columns(&self) -> String {
        self.columns.iter().map(|column| quote(&column.name)).collect::<Vec<_>>().join(", ")
    }
}

impl Store {
    /// Each comes after those that it refers to.
    pub(super) async fn tables(&self, database: &mut Connection) -> Result<Vec<Table>> {
        let names = query_scalar(self.dialect(sqlite::TABLES, postgres::TABLES));
        let mut names: Vec<String> = names.fetch_all(&mut *database).await?;
        names.retain(|name| name != MIGRATIONS);
        names.sort();
        let mut left = Vec::new();
        for name in names {
            left.push(self.table(database, name).await?);
        }
        let mut tables: Vec<Table> = Vec::new();
        while let Some(first) = left.first() {
            let is_placed = |parent: &String| tables.iter().any(|table| table.name == *parent);
            let next = left.iter().position(|table| table.parents.iter().all(is_placed));
            let next = next.ok_or_else(|| BackupError::Ring(first.name.clone()))?;
            tables.push(left.remove(next));
        }
        Ok(tables)
    }

    async fn table(&self, database: &mut Connection, name: String) -> Result<Table> {
        let columns = query_as(self.dialect(sqlite::COLUMNS, postgres::COLUMNS)).bind(&name);
        let columns: Vec<(String, String)> = columns.fetch_all(&mut *database).await?;
        let column = |(name, kind): (String, String)| Column {
            name,
            kind: match &*kind.to_lowercase() {
                "text" => Kind::Text,
                "blob" | "bytea" => Kind::Bytes,
                _ => Kind::Integer,
            },
        };
        let parents = query_scalar(self.dialect(sqlite::PARENTS, postgres::PARENTS)).bind(&name);
        let parents = parents.fetch_all(database).await?;
        Ok(Table { name, columns: columns.into_iter().map(column).collect(), parents })
    }
}

fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
