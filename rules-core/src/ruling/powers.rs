//! What an umpire may rule, so that his console need hold no rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{alter, recruit};
use crate::medieval::Arms;
use crate::table::book::{Umpired, by_the_book};
use crate::table::ground::Ground;
use crate::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Powers {
    /// The types of unit that can be added.
    pub kinds: Vec<KindPowers>,
    /// The troops that can be altered.
    pub units: Vec<UnitPowers>,
    /// Whether troops have a class.
    pub classes: bool,
    /// The least and the most.
    pub courage: [i8; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct KindPowers {
    pub kind: Kind,
    /// Null for a general or a dummy.
    pub most_figures: Option<u16>,
    pub weapons: Vec<Arms>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct UnitPowers {
    pub unit: UnitId,
    pub formations: Vec<Formation>,
    /// The states that it is in and can be taken out of.
    pub liftable: Vec<Status>,
    /// Those that it can be put in.
    pub givable: Vec<Status>,
}

pub fn powers(scenario: &Scenario, view: &View) -> Powers {
    let scenario = &*scenario.amended(&view.amendments);
    let (ground, courage) = (Ground::new(scenario), alter::courage(scenario.rulebook));
    let of_kind = |&kind: &Kind| KindPowers {
        kind,
        most_figures: (!matches!(kind, Kind::General | Kind::Dummy)).then(|| kind.most_figures()),
        weapons: recruit::weapons(kind),
    };
    let of_unit = |unit: &Unit| UnitPowers {
        unit: unit.id,
        formations: unit.kind.formations().to_vec(),
        liftable: unit.liftable(),
        givable: by_the_book!(&ground, |drill| drill.givable(unit)),
    };
    Powers {
        kinds: scenario.rulebook.kinds().iter().map(of_kind).collect(),
        units: view.own.iter().filter(|unit| unit.is_troops()).map(of_unit).collect(),
        classes: scenario.rulebook == BookName::Napoleonic,
        courage: [*courage.start(), *courage.end()],
    }
}
