//! All that crosses a wire or is saved.

mod bytes;
mod clock;
mod dice;
mod editor;
mod http;
pub mod limits;
mod notices;
mod reach;
pub mod record;
mod refusal;
mod report;
mod review;
mod rulebook;
mod seat;
mod signer;
mod socket;
mod talk;
mod watch;

pub use bytes::*;
pub use clock::*;
pub use dice::*;
pub use editor::*;
pub use http::*;
pub use notices::*;
pub use reach::*;
pub use refusal::*;
pub use report::*;
pub use review::*;
pub use rulebook::*;
pub use seat::*;
pub use signer::*;
pub use socket::*;
pub use talk::*;
pub use tinfield_rules as rules;
pub use watch::*;
