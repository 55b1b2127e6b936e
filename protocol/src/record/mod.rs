//! The record of a battle: a header, then each opening, its notes and the step that closed it, one
//! to a line, in a signed chain. docs/record.md specifies it.

mod body;
mod chain;
mod chronicle;
mod fair;
mod file;
mod flaw;
mod note;
mod page;
mod past;
mod reader;
mod receipts;
mod side_view;
mod steps;
mod umpire;
mod verification;
mod verify;

pub use body::*;
pub use chain::{Chain, Line};
pub use chronicle::{Chronicle, Scribe, Written};
pub use fair::Fair;
pub(crate) use file::numbered;
pub use file::{Contents, Foreign, decode, lines};
pub use flaw::{Flaw, Unsound};
pub use note::*;
pub use page::Page;
pub use past::Past;
pub use reader::Reader;
pub use receipts::*;
pub use side_view::SideView;
pub use verification::*;
pub(crate) use verify::follow;
pub use verify::{Verified, verify};

/// Goes up whenever a program written for the records before would misread new ones.
pub const FORMAT: u32 = 1;
