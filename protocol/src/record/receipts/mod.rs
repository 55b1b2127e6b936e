//! What a server signed for one player while a battle went on, kept to hold its record to.

mod check;

pub use check::{Agreement, Bearing, Finding, ReceiptKind, ReceiptsCheck};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::Side;
use crate::{BattleId, Commit, Hash, PublicKey, Receipt, Report, Signature, Statement};

/// Room for the longest battle, with several commits in each cycle.
pub const RECEIPTS_BYTES: usize = 4 << 20;

/// The file that a player downloads. Receipts that contradict each other are all kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Receipts {
    pub receipts_of: Side,
    pub battle: BattleId,
    /// The key that the server gave when the player first sat down.
    pub key: PublicKey,
    pub orders: Vec<OrdersReceipt>,
    pub results: Vec<ResultReceipt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OrdersReceipt {
    pub opening: u32,
    #[serde(flatten)]
    pub commit: Commit,
}

/// The signed parts of a `Report`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ResultReceipt {
    pub opening: u32,
    pub link: Hash,
    pub signature: Signature,
    pub receipt: Receipt,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotReceipts {
    #[error(
        "it is not a player's receipts ({0}). Download them from the seal of the battle's page"
    )]
    Malformed(String),
    #[error("it holds no receipts")]
    Empty,
    #[error("it is larger than the limit of {RECEIPTS_BYTES} bytes")]
    TooLarge,
}

impl Receipts {
    pub fn parse(text: &str) -> Result<Self, NotReceipts> {
        if text.len() > RECEIPTS_BYTES {
            return Err(NotReceipts::TooLarge);
        }
        let receipts: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| NotReceipts::Malformed(crate::excerpt(&error)))?;
        let is_empty = receipts.orders.is_empty() && receipts.results.is_empty();
        if is_empty { Err(NotReceipts::Empty) } else { Ok(receipts) }
    }

    /// Those that a side's reports carry: one for each result, and for the orders that were played.
    pub fn of(side: Side, battle: BattleId, key: PublicKey, reports: &[Report]) -> Self {
        let orders = |it: &Report| {
            Some(OrdersReceipt { opening: it.opening.number, commit: it.played.as_ref()?.commit })
        };
        let result = |&Report { opening, link, signature, receipt, .. }: &Report| ResultReceipt {
            opening: opening.number,
            link,
            signature,
            receipt,
        };
        let (orders, results) = (reports.iter().filter_map(orders), reports.iter().map(result));
        Self {
            receipts_of: side,
            battle,
            key,
            orders: orders.collect(),
            results: results.collect(),
        }
    }

    fn signs_orders(&self, &OrdersReceipt { opening, commit }: &OrdersReceipt) -> bool {
        let (battle, side) = (self.battle, self.receipts_of);
        let Commit { seat, revision, nonce, receipt: Receipt { digest, signature } } = commit;
        let statement = Statement::Orders { battle, opening, side, seat, revision, nonce, digest };
        self.key.signed(statement, signature)
    }

    fn signs_result(&self, result: &ResultReceipt) -> bool {
        let ResultReceipt { opening, link, signature, receipt } = *result;
        let shown = Statement::Result { link, side: self.receipts_of, digest: receipt.digest };
        self.key.signed(Statement::Step { battle: self.battle, opening, link }, signature)
            && self.key.signed(shown, receipt.signature)
    }
}
