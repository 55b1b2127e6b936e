//! All that crosses a wire or is saved.

mod bytes;
mod dice;
mod http;
pub mod limits;
pub mod record;
mod refusal;
mod report;
mod review;
mod rulebook;
mod signer;
mod socket;
mod watch;

pub use bytes::*;
pub use dice::*;
pub use http::*;
pub use refusal::*;
pub use report::*;
pub use review::*;
pub use rulebook::*;
pub use signer::*;
pub use socket::*;
pub use tinfield_rules as rules;
pub use watch::*;
