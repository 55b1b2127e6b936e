//! Reads the first lines of records. Battles that began with the same scenario and rule data share
//! one copy of them, which is larger than all else that a battle keeps in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde::Deserialize;
use serde_json::value::RawValue;
use tinfield_protocol::Hash;
use tinfield_protocol::record::Header;
use tinfield_protocol::rules::Scenario;

use super::{Result, damaged, parse};

/// The scenarios in use, by the hash of their JSON.
#[derive(Default)]
pub struct Headers(Mutex<HashMap<Hash, Weak<Scenario>>>);

impl Headers {
    pub fn read(&self, line: &str) -> Result<Header> {
        #[derive(Deserialize)]
        struct Line<'a> {
            #[serde(borrow)]
            body: Body<'a>,
        }
        #[derive(Deserialize)]
        struct Body<'a> {
            #[serde(borrow)]
            header: Header<&'a RawValue>,
        }
        let Line { body: Body { header } } = serde_json::from_str(line).map_err(damaged)?;
        let Header { format, engine, battle, key, scenario } = header;
        Ok(Header { format, engine, battle, key, scenario: self.scenario(scenario.get())? })
    }

    fn scenario(&self, json: &str) -> Result<Arc<Scenario>> {
        let hash = Hash::of(&[json.as_bytes()]);
        if let Some(scenario) = self.in_use().get(&hash).and_then(Weak::upgrade) {
            return Ok(scenario);
        }
        let (scenario, mut in_use) = (Arc::new(parse(json)?), self.in_use());
        in_use.retain(|_, scenario| scenario.strong_count() > 0);
        in_use.insert(hash, Arc::downgrade(&scenario));
        Ok(scenario)
    }

    fn in_use(&self) -> MutexGuard<'_, HashMap<Hash, Weak<Scenario>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
