//! A campaign's log: a header, then each act and each turn's opening, in the same signed chain as a
//! battle's record. docs/campaigns.md specifies it.

mod annals;
mod denial;
mod desk;
mod draft;
mod fought;
mod log;
mod page;
mod ruling;
mod verify;

pub use annals::*;
pub use denial::Denial;
pub use desk::*;
pub use draft::*;
pub use fought::{Fought, Unfit};
pub use log::{Body, Cast, Header, Log, Step, Written};
pub use page::*;
pub use ruling::*;
pub use verify::{Audit, is_log};
