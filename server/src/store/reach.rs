//! The public address, and the keys that may change it.

use std::time::Duration;

use sqlx::{query, query_scalar};
use tinfield_protocol::{Hash, HostKey, to_json};

use super::{Result, Store, parse};
use crate::reach::{Addresses, PublicUrl};

impl Store {
    pub async fn addresses(&self) -> Result<Addresses> {
        let stored = query_scalar("SELECT addresses FROM addresses");
        let stored: Option<String> = stored.fetch_optional(&self.readers).await?;
        stored.map_or_else(|| Ok(Addresses::default()), |json| parse(&json))
    }

    pub async fn set_address(&self, url: Option<PublicUrl>) -> Result<()> {
        let mut addresses = self.addresses().await?;
        addresses.change(url, self.now().await?);
        query(
            "INSERT INTO addresses (id, addresses) VALUES (1, $1)
             ON CONFLICT (id) DO UPDATE SET addresses = $1",
        )
        .bind(to_json(&addresses))
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn add_host_key(&self, key: HostKey, lasts: Duration) -> Result<()> {
        let now = self.now().await?.0 as i64;
        query("DELETE FROM host_keys WHERE expires <= $1").bind(now).execute(&self.writer).await?;
        query("INSERT INTO host_keys (hash, expires) VALUES ($1, $2)")
            .bind(hash_of(key))
            .bind(now + lasts.as_millis() as i64)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn revoke_host_keys(&self) -> Result<()> {
        query("DELETE FROM host_keys").execute(&self.writer).await?;
        Ok(())
    }

    pub async fn is_host_key(&self, key: HostKey) -> Result<bool> {
        let found = query("SELECT hash FROM host_keys WHERE hash = $1 AND expires > $2");
        let found = found.bind(hash_of(key)).bind(self.now().await?.0 as i64);
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }
}

fn hash_of(key: HostKey) -> String {
    Hash::of(&[b"tinfield/host", &key.0]).to_string()
}
