//! A file's units, which become the muster.

use serde::Deserialize;
use ts_rs::TS;

use super::retinue::{DraftRanker, ManEntry};
use super::source::{Node, Problems};
use super::text::{Name, Written};
use super::{Commission, Defect, Muster, Start, Text, slips, soundness};
use crate::geometry::{Angle, Point, Pose};
use crate::medieval::Arms;
use crate::napoleonic::{Baptism, Class, Directive, Nation, Rank, Rating};
use crate::{Army, Book, BookName, Formation, Kind, Rule, Rulebook, Side, Sides, Tick, UnitId};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "DraftUnit", optional_fields)]
pub(crate) struct UnitEntry {
    id: String,
    #[ts(as = "Option<Written>")]
    name: Option<Name>,
    side: Side,
    #[serde(rename = "type")]
    kind: Kind,
    at: Point,
    facing: Option<Angle>,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    hidden: bool,
    arrives: Option<u16>,
    figures: Option<u16>,
    formation: Option<Formation>,
    class: Option<Class>,
    courage: Option<i8>,
    calibre: Option<u8>,
    baptism: Option<Baptism>,
    general: Option<String>,
    rank: Option<Rank>,
    rating: Option<Rating>,
    nation: Option<Nation>,
    order: Option<Directive>,
    pub(super) weapon: Option<Arms>,
    pub(super) sidearm: Option<Arms>,
    pub(super) shield: Option<bool>,
    pub(super) pavise: Option<bool>,
    pub(super) knight: Option<bool>,
    spirit: Option<i8>,
    pub(super) ranks: Option<u16>,
    #[serde(default)]
    #[ts(as = "Option<bool>")]
    pub(super) commander: bool,
    #[ts(as = "Option<DraftRanker>")]
    pub(super) leader: Option<ManEntry>,
    #[ts(as = "Option<DraftRanker>")]
    pub(super) banner: Option<ManEntry>,
    #[serde(default)]
    #[ts(as = "Option<Vec<DraftRanker>>")]
    pub(super) men: Vec<ManEntry>,
    // The rest are for cases, which begin in the middle of a battle.
    #[ts(skip)]
    pub started: Option<u16>,
    #[serde(default)]
    #[ts(skip)]
    pub is: Vec<Plight>,
    #[ts(skip)]
    pub reforming: Option<Tick>,
}

/// What a unit may be as a case opens.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Plight {
    Disordered,
    Wavering,
    Fleeing,
    Scattered,
}

pub(super) fn muster(
    entries: &[UnitEntry],
    node: Node,
    (armies, rules): (&Sides<Army>, &Rulebook),
    problems: &mut Problems,
) -> Vec<Muster> {
    let unit = |(index, entry): (usize, &UnitEntry)| {
        let node = node.item(index);
        soundness::check_key(&entry.id, node.key("id"), problems);
        entry.check_keys(rules.book.name(), node, problems);
        let general = entry.superior(entries, node.key("general"), problems);
        Muster { general, ..entry.muster(&armies[entry.side], rules) }
    };
    entries.iter().enumerate().map(unit).collect()
}

/// One of a side's dummies that the file does not place.
pub(super) fn dummy_in_hand(side: Side, number: usize) -> Muster {
    Muster {
        key: format!("{}/dummy-{number}", side.name()),
        name: dummy_name(),
        side,
        kind: Kind::Dummy,
        class: Class::default(),
        courage: 0,
        figures: 0,
        formation: Formation::Line,
        start: Start::InHand,
        calibre: None,
        baptism: Baptism::default(),
        general: None,
        commission: None,
        retinue: None,
    }
}

/// Each key that only some types have, and whether this one has it.
pub(super) fn keys_of(kind: Kind) -> impl Iterator<Item = (&'static str, bool)> {
    let (is_general, is_real) = (kind == Kind::General, kind != Kind::Dummy);
    let (is_troops, is_medieval) = (is_real && !is_general, kind.is_medieval());
    let keys: [(&[&str], bool); 8] = [
        (&["figures", "formation", "started", "is"], is_troops),
        (&["class", "courage", "baptism"], is_troops && !is_medieval),
        (&["calibre"], kind.is_battery()),
        (&["rank", "rating", "nation", "order"], is_general),
        (&["general"], is_real && !is_medieval),
        (&["arrives"], is_real),
        (&["weapon", "sidearm", "shield", "pavise", "knight"], is_medieval),
        (&["spirit", "ranks", "commander", "leader", "banner", "men"], is_medieval),
    ];
    keys.into_iter().flat_map(|(keys, allowed)| keys.iter().map(move |&key| (key, allowed)))
}

pub(super) fn unknown_unit<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Defect {
    Defect::UnknownUnit { word: slips::excerpt(word), nearest: slips::nearest(word, known) }
}

fn dummy_name() -> Text {
    Text { en: "Dummy".to_owned(), ru: Some("Фальшивая фишка".to_owned()) }
}

impl UnitEntry {
    fn muster(&self, army: &Army, rules: &Rulebook) -> Muster {
        let facing = self.facing.unwrap_or(army.edge.outward().opposite()).normal();
        let (pose, is_dummy) = (Pose { at: self.at, facing }, self.kind == Kind::Dummy);
        let class = self.class.unwrap_or_default();
        let courage = match &rules.book {
            Book::Napoleonic(tables) => self.courage.or(tables.troops.courage.get(&class).copied()),
            Book::Medieval(_) => Some(self.spirit.unwrap_or(4)),
        };
        let figures = self.figures.unwrap_or(match self.kind {
            Kind::LineInfantry | Kind::LightInfantry => 12,
            Kind::Dummy => 0,
            kind if kind == Kind::General || kind.is_medieval() => 1,
            _ => 4,
        });
        let unnamed = || if is_dummy { dummy_name() } else { Text::plain(&self.id) };
        Muster {
            key: self.id.clone(),
            name: self.name.clone().map_or_else(unnamed, |name| name.0),
            side: self.side,
            kind: self.kind,
            class,
            courage: courage.unwrap_or(0),
            figures,
            formation: self.formation.unwrap_or(self.kind.formations()[0]),
            start: match self.arrives {
                Some(cycle) => Start::Arrives { pose, cycle },
                None if self.hidden || is_dummy => Start::Hidden { pose },
                None => Start::Deployed { pose },
            },
            calibre: self.kind.is_battery().then(|| self.calibre.unwrap_or(6)),
            baptism: self.baptism.unwrap_or_default(),
            general: None,
            retinue: self.kind.is_medieval().then(|| self.retinue(figures)),
            commission: (self.kind == Kind::General).then(|| Commission {
                rank: self.rank.unwrap_or(Rank::Brigade),
                rating: self.rating.unwrap_or_default(),
                nation: self.nation.unwrap_or_default(),
                order: self.order.unwrap_or_default(),
            }),
        }
    }

    fn check_keys(&self, book: BookName, node: Node, problems: &mut Problems) {
        // The type is what is wrong, and that is said elsewhere.
        if !book.kinds().contains(&self.kind) {
            return;
        }
        for (key, _) in keys_of(self.kind).filter(|(_, allowed)| !allowed) {
            if let Some(node) = node.get(key) {
                let defect = Defect::NotItsKey { kind: self.kind, key: key.to_owned() };
                problems.add(node, defect).under(book.counterpart(Rule::TroopsTypes));
            }
        }
        if self.hidden && self.arrives.is_some() {
            problems.add(node.key("hidden"), Defect::HiddenAndLate).under(Rule::BattleDeploy);
        }
    }

    fn superior(&self, all: &[Self], node: Node, problems: &mut Problems) -> Option<UnitId> {
        let key = self.general.as_ref()?;
        let found = (0..).zip(all).find(|(_, other)| other.id == *key);
        if found.is_none() {
            let generals = all.iter().filter(|it| it.kind == Kind::General && it.side == self.side);
            let defect = unknown_unit(key, generals.map(|it| it.id.as_str()));
            problems.add(node, defect).under(Rule::GeneralChain);
        }
        found.map(|(index, _)| UnitId(index))
    }
}
