//! What a side may download while its battle is still going on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::numbered;
use super::{Flaw, Unsound};
use crate::rules::{Scenario, Side};
use crate::{BattleId, Hash, PublicKey, Report, Statement, shown};

/// The first line of the file. Each line after it is a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideView {
    pub view_of: Side,
    pub battle: BattleId,
    pub key: PublicKey,
    pub first_link: Hash,
    pub scenario: Arc<Scenario>,
}

impl SideView {
    /// The reports in the file that this heads, each held to its receipt.
    pub fn reports<'a, L: Iterator<Item = &'a str>>(
        &self,
        lines: L,
    ) -> impl Iterator<Item = Result<Report, Unsound>> + use<'a, L> {
        let view = self.clone();
        (1..).zip(numbered(lines).skip(1)).map(move |(entry, (line, text))| {
            view.report(entry, text).map_err(|flaw| Unsound { entry, line, flaw })
        })
    }

    fn report(&self, entry: u32, text: &str) -> Result<Report, Flaw> {
        let report: Report = serde_json::from_str(text)?;
        if report.opening.number != entry - 1 {
            return Err(Flaw::Expected("the next report".into()));
        }
        let digest = shown(&report.view, &report.entries, &report.notices);
        let statement = Statement::Result { link: report.link, side: self.view_of, digest };
        let is_signed = self.key.signed(statement, report.receipt.signature);
        is_signed.then_some(report).ok_or(Flaw::Signature)
    }
}
