use std::io;

/// Why a command did not succeed. The text names the cause and, where there is one, the remedy.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The input could not be read or understood.
    #[error("{0}")]
    Unreadable(String),
    /// The input was understood, and the work or the check failed.
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Unreadable(_) => 2,
            Self::Failed(_) | Self::Output(_) => 1,
        }
    }
}

/// For `map_err`, where the error says enough about its cause.
pub fn cannot<E: std::fmt::Display>(what: &str) -> impl Fn(E) -> Failure {
    move |error| Failure::Failed(format!("cannot {what}: {error}"))
}
