//! A campaign's log: a header, then each act and each turn's opening, in the same signed chain as a
//! battle's record. docs/campaigns.md specifies it.

mod fought;
mod log;
mod verify;

pub use fought::{Fought, Unfit};
pub use log::{Body, Cast, Header, Log, Step, Written};
pub use verify::{Audit, is_log};
