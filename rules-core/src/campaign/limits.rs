//! The most that a campaign may ask for. An alliance is also held to what one side of a battle may
//! have, since all of it may come to one.

pub const TURNS: u16 = 200;
pub const FACTIONS: usize = 64;
pub const PLAYERS_A_FACTION: u8 = 8;
pub const PLACES: usize = 100;
pub const ROADS: usize = 300;
/// Generals and dummies count.
pub const UNITS: usize = 1000;
pub const LEAGUE_SCENARIOS: usize = 20;
/// That a place or a battle gives, or one correction adds or takes.
pub const POINTS: u16 = 1000;
/// Figures that a place gives in a turn.
pub const REPLACEMENTS: u16 = 200;
/// That a correction may give a unit, above nothing or below.
pub const EXPERIENCE: i32 = 1000;
/// Figures that a correction may list as killed, or as captured.
pub const FALLEN: u32 = 1_000_000;
/// In a campaign's log. Past them it can only be ended.
pub const ACTS: u32 = 20_000;
/// Characters in a person's name, and in the link of a battle's record.
pub const NAME: usize = 64;
/// Characters in a coordinator's reason.
pub const REASON: usize = 500;
