use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bar, Status, UnitId};

/// Why an umpire's act, or a note for the record, cannot stand.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error,
)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Improper {
    #[error("The battle is over.")]
    BattleOver,
    #[error("A reason, message or name must have from 1 to {most} characters, on one line.")]
    Words { most: u32 },
    #[error("That would change nothing.")]
    NothingChanges,
    #[error("There is no such unit.")]
    NoSuchUnit,
    #[error("The unit cannot stand there, under {}.", .bar.rule.name())]
    Barred { bar: Bar },
    #[error("It would stand on unit {}.", .other.0)]
    Overlaps { other: UnitId },
    #[error("A unit of that type cannot be so.")]
    NotForItsType,
    #[error("A unit of that type cannot be given that state.")]
    NoSuchState { status: Status },
    #[error("It must have from 1 to {most} figures.")]
    Figures { most: u16 },
    #[error("Its courage must be from {least} to {most}.")]
    Courage { least: i8, most: i8 },
    #[error("It is fleeing, and takes no formation until it has rallied.")]
    Fleeing,
    #[error("It is not on the table.")]
    NotOnTable,
    #[error("He leads a flank march. Bring on or remove his troops first.")]
    LeadsFlankMarch,
    #[error("Its general must be one of its side's, and outrank it.")]
    NoSuchGeneral,
    #[error("The army has as many units or figures as one may have.")]
    ArmyFull,
    #[error("Nothing is seen until both sides have deployed.")]
    NotDeployed,
    #[error("The battle has had no such opening.")]
    NoSuchOpening,
    #[error("A lot must have from 2 to {most} outcomes.")]
    Outcomes { most: u32 },
    #[error("The record takes no more than {most} of these.")]
    TooMany { most: u32 },
    #[error("The record is nearly at its size limit.")]
    RecordFull,
}

/// Words that go into a record, and from there to terminals, are one line and not blank.
pub fn check_words(words: &str, most: usize) -> Result<(), Improper> {
    let is_fit = !words.trim().is_empty()
        && words.chars().nth(most).is_none()
        && !words.contains(crate::is_control);
    is_fit.then_some(()).ok_or(Improper::Words { most: most as u32 })
}
