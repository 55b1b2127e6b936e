//! A bot that plays on any server, knowing only the public protocol.

mod line;
mod link;
mod player;

pub use line::{Caller, Socket, read};
pub use link::{Address, Link};
pub use player::{Player, Progress};
use tinfield_protocol::{Cause, Refusal};

/// Why the bot could not go on. No text holds the invitation or the seat's secret.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{0}")]
    Unreachable(String),
    #[error("its certificate is not trusted: {0}")]
    Untrusted(String),
    /// Something answered, but not as Tinfield does.
    #[error("{0}")]
    Foreign(String),
    #[error("{}", .0.reason)]
    Refused(Refusal),
    #[error("the bot met a fault of its own")]
    Fault,
}

impl Trouble {
    fn unreachable(error: impl ToString) -> Self {
        Self::Unreachable(error.to_string())
    }

    /// Whether the same thing may work a little later.
    fn may_pass(&self) -> bool {
        use Cause::{RateLimited, TooMany, Unavailable};
        match self {
            Self::Unreachable(_) => true,
            Self::Refused(refusal) => {
                matches!(refusal.cause, RateLimited { .. } | TooMany { .. } | Unavailable)
            }
            Self::Untrusted(_) | Self::Foreign(_) | Self::Fault => false,
        }
    }
}
