//! Many rows in one statement. Each statement costs a journey to the database, whatever it holds.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Arguments, AssertSqlSafe, FromRow, query_as, query_scalar_with, query_with};
use tinfield_protocol::BattleId;

use super::{Connection, Result, Store};
use crate::packed::Packed;

/// Each number of rows makes another statement, and a connection keeps only 100 prepared.
const ROWS_A_STATEMENT: usize = 16;

#[derive(Clone)]
pub enum Value {
    Text(Option<String>),
    Integer(Option<i64>),
    Packed(Packed),
}

pub struct Rows<const WIDTH: usize>(pub Vec<[Value; WIDTH]>);

impl<const WIDTH: usize> Rows<WIDTH> {
    /// Runs a statement with the rows in the place of its `?`, and says how many it has changed.
    pub async fn execute(mut self, database: &mut Connection, sql: &'static str) -> Result<u64> {
        let mut changed = 0;
        while let Some((sql, values)) = self.next_statement(sql)? {
            changed += query_with(sql, values).execute(&mut *database).await?.rows_affected();
        }
        Ok(changed)
    }

    /// The same for a query of one column.
    pub async fn select(
        mut self,
        database: &mut Connection,
        sql: &'static str,
    ) -> Result<Vec<String>> {
        let mut found = Vec::new();
        while let Some((sql, values)) = self.next_statement(sql)? {
            found.append(&mut query_scalar_with(sql, values).fetch_all(&mut *database).await?);
        }
        Ok(found)
    }

    fn next_statement(
        &mut self,
        sql: &str,
    ) -> sqlx::Result<Option<(AssertSqlSafe<String>, AnyArguments)>> {
        let (mut places, mut values) = (Vec::new(), AnyArguments::default());
        for row in self.0.drain(..self.0.len().min(ROWS_A_STATEMENT)) {
            let numbers = (1..=WIDTH).map(|column| format!("${}", values.len() + column));
            places.push(format!("({})", numbers.collect::<Vec<_>>().join(", ")));
            for value in row {
                match value {
                    Value::Text(text) => values.add(text),
                    Value::Integer(integer) => values.add(integer),
                    Value::Packed(Packed(bytes)) => values.add(bytes),
                }
                .map_err(sqlx::Error::Encode)?;
            }
        }
        Ok((!places.is_empty())
            .then(|| (AssertSqlSafe(sql.replace('?', &places.join(", "))), values)))
    }
}

impl Store {
    /// Runs a query with these battles' ids in the place of its `?`.
    pub(super) async fn among<Row>(&self, ids: &[BattleId], sql: &'static str) -> Result<Vec<Row>>
    where
        Row: for<'a> FromRow<'a, AnyRow> + Send + Unpin,
    {
        let places = Vec::from_iter((1..=ids.len()).map(|place| format!("${place}")));
        let select = query_as(AssertSqlSafe(sql.replace('?', &places.join(", "))));
        let select = ids.iter().fold(select, |it, id| it.bind(id.to_string()));
        Ok(select.fetch_all(&self.readers).await?)
    }
}

impl From<BattleId> for Value {
    fn from(id: BattleId) -> Self {
        id.to_string().into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<Option<String>> for Value {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(Some(integer))
    }
}

impl From<Option<i64>> for Value {
    fn from(integer: Option<i64>) -> Self {
        Self::Integer(integer)
    }
}

impl From<Packed> for Value {
    fn from(packed: Packed) -> Self {
        Self::Packed(packed)
    }
}
