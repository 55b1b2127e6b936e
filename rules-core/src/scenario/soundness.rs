//! What the rules need of a scenario, whether it was read from its own file or from a record.

use super::source::{self, Node, Problem, Problems, spelling};
use super::{
    Counted, Defect, Muster, Scenario, Start, ground, house_rules, limits, retinue, slips,
};
use crate::geometry::Length;
use crate::{Artillery, BookName, Kind, Rule, Side, Weather};

/// The keys that only one book has.
pub(super) const OPTIONS: [(&str, BookName); 5] = [
    ("artillery", BookName::Napoleonic),
    ("command", BookName::Napoleonic),
    ("flank_march", BookName::Napoleonic),
    ("weather", BookName::Medieval),
    ("engine_ground", BookName::Medieval),
];

impl Scenario {
    /// Holds a scenario that came from no file to all that a file is held to. The problems then
    /// have no place.
    pub fn validate(&self) -> Result<(), Vec<Problem>> {
        let (nowhere, problems) = (source::nowhere(), &mut Problems::default());
        house_rules::check(&self.rules, problems);
        self.check_size(Node(&nowhere), problems);
        problems.settle()?;
        self.check_setting(Node(&nowhere), problems);
        problems.settle()?;
        check_key(&self.name, Node(&nowhere), problems);
        self.check_battle(Node(&nowhere), problems);
        problems.settle()
    }

    /// What holds of a case's setting too, once its size is sound.
    pub(super) fn check_setting(&self, node: Node, problems: &mut Problems) {
        self.check_options(node, problems);
        for (index, feature) in self.terrain.iter().enumerate() {
            ground::check_feature(self, feature, node.key("terrain").item(index), problems);
        }
        if let Some((index, defect)) = ground::tangle(self) {
            problems.add(node.key("terrain").item(index), defect);
        }
        for side in Side::BOTH {
            let (army, node) = (&self.armies[side], node.key(side.name()));
            ground::check_area(&army.zone, node.key("zone"), self.table, problems);
            if let Some(exit) = &army.exit {
                ground::check_area(exit, node.key("exit"), self.table, problems);
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            let (node, radii) =
                (node.key("objectives").item(index), Length::cm(1)..=limits::RADIUS);
            ground::check_on(self.table, objective.at, node.key("at"), problems);
            problems.within(node.key("radius"), "`radius`", objective.radius, radii);
        }
        for (index, unit) in self.muster.iter().enumerate() {
            let node = node.key("units").item(index);
            if self.muster[..index].iter().any(|other| other.key == unit.key) {
                problems.add(node.key("id"), Defect::SameId { word: slips::excerpt(&unit.key) });
            }
            let commands = |it: &Muster| {
                it.side == unit.side && it.retinue.as_ref().is_some_and(|it| it.commander)
            };
            if commands(unit) && self.muster[..index].iter().any(commands) {
                let defect = Defect::SecondCommander { side: unit.side };
                problems.add(node.key("commander"), defect).under(Rule::TroopsKinds);
            }
            check_values(self.rulebook, unit, node, problems);
            self.check_start(unit, node, problems);
            self.check_superior(unit, node.key("general"), problems);
        }
    }

    /// What a whole battle needs besides, once its setting is sound.
    pub(super) fn check_battle(&self, node: Node, problems: &mut Problems) {
        if self.cycles.is_none() {
            problems.add(node, "a battle needs a last cycle").under(Rule::BattleEnd);
        }
        for side in Side::BOTH {
            let fights = |unit: &Muster| !matches!(unit.kind, Kind::General | Kind::Dummy);
            if !self.muster.iter().any(|unit| unit.side == side && fights(unit)) {
                problems.add(node.key("units"), Defect::NoTroops { side }).under(Rule::BattleEnd);
            }
        }
        if ground::meet(&self.armies.blue.zone, &self.armies.red.zone) {
            let given = |side: Side| node.get(side.name())?.get("zone");
            let node = given(Side::Red).or(given(Side::Blue)).unwrap_or(node.key("red"));
            problems.add(node, Defect::ZonesMeet).under(Rule::BattleDeploy);
        } else {
            self.check_deployment(node, problems);
        }
    }

    /// Checked first, as the work of all other checks grows with these.
    pub(super) fn check_size(&self, node: Node, problems: &mut Problems) {
        for (name, length) in [("width", self.table.width), ("depth", self.table.depth)] {
            let (node, range) =
                (node.key("table").key(name), limits::LEAST_TABLE_SIDE..=limits::TABLE_SIDE);
            problems.within(node, &format!("the table's {name}"), length, range);
        }
        let (cycles, objectives) = (self.cycles.unwrap_or(1), self.objectives.len());
        problems.within(node.key("cycles"), "`cycles`", cycles, 1..=limits::CYCLES);
        problems.at_most(
            node.key("objectives"),
            Counted::Objectives,
            objectives,
            limits::OBJECTIVES,
        );
        ground::check_amount(&self.terrain, node.key("terrain"), problems);
        for side in Side::BOTH {
            let army = self.muster.iter().filter(|unit| unit.side == side);
            // One unit that is past its own limit is pointed at later.
            let figures =
                army.clone().map(|unit| usize::from(unit.figures.min(unit.kind.most_figures())));
            let counts = [
                (Counted::Figures, figures.sum(), limits::FIGURES_A_SIDE),
                (Counted::Units, army.count(), limits::UNITS_A_SIDE),
            ];
            for (what, found, most) in counts.into_iter().filter(|(_, found, most)| found > most) {
                let (found, most) = (found as u32, most as u32);
                problems.add(node.key("units"), Defect::ArmyTooLarge { side, what, found, most });
            }
        }
    }

    /// Each book has options that the other would silently ignore.
    fn check_options(&self, node: Node, problems: &mut Problems) {
        if self.rules.book.name() != self.rulebook {
            problems.add(node.key("rulebook"), "the rules are those of another book");
        }
        let mut given = vec![
            ("artillery", node, self.artillery != Artillery::default()),
            ("command", node, self.command),
            ("weather", node, self.weather != Weather::default()),
            ("engine_ground", node, self.engine_ground.is_some()),
        ];
        given.extend(Side::BOTH.map(|side| {
            ("flank_march", node.key(side.name()), self.armies[side].flank_march.is_some())
        }));
        for (key, book) in OPTIONS.into_iter().filter(|&(_, book)| book != self.rulebook) {
            for (_, node, _) in given.iter().filter(|it| it.0 == key && it.2) {
                problems.add(node.key(key), Defect::OtherBook { book, key: key.to_owned() });
            }
        }
        if let Some(area) = &self.engine_ground {
            ground::check_area(area, node.key("engine_ground"), self.table, problems);
        }
    }

    fn check_start(&self, unit: &Muster, node: Node, problems: &mut Problems) {
        match unit.start.pose() {
            Some(pose) => ground::check_on(self.table, pose.at, node.key("at"), problems),
            None if unit.kind == Kind::Dummy => {}
            None => problems.add(node, "only a dummy starts in hand").under(Rule::BattleDeploy),
        }
        if let Start::Arrives { cycle, .. } = unit.start {
            let cycles = 1..=self.cycles.unwrap_or(limits::CYCLES);
            problems.within(node.key("arrives"), "`arrives`", cycle, cycles);
        }
    }

    /// A superior always has a higher rank, so no chain of command can loop.
    fn check_superior(&self, unit: &Muster, node: Node, problems: &mut Problems) {
        let Some(general) = unit.general else { return };
        let rank = |unit: &Muster| unit.commission.map(|commission| commission.rank);
        let defect = match self.muster.get(general.index()) {
            None => format!("the general of `{}` is not in the muster", unit.key).into(),
            Some(other) if other.kind != Kind::General || other.side != unit.side => {
                Defect::NotItsGeneral { other: other.key.clone(), side: unit.side }
            }
            Some(other) if rank(other) <= rank(unit) => {
                Defect::Outranked { unit: unit.key.clone(), other: other.key.clone() }
            }
            Some(_) => return,
        };
        problems.add(node, defect).under(Rule::GeneralChain);
    }
}

pub(crate) fn check_key(key: &str, node: Node, problems: &mut Problems) {
    let allowed = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
    if !(1..=limits::ID).contains(&key.chars().count()) || !key.chars().all(allowed) {
        problems.add(node, Defect::BadId { word: slips::excerpt(key), most: limits::ID as u32 });
    }
}

impl BookName {
    pub fn kinds(self) -> &'static [Kind] {
        use Kind::*;
        match self {
            Self::Napoleonic => &[
                LineInfantry,
                LightInfantry,
                LightCavalry,
                MediumCavalry,
                HeavyCavalry,
                Cossacks,
                FootArtillery,
                HorseArtillery,
                General,
                Dummy,
            ],
            Self::Medieval => {
                &[LightFoot, MediumFoot, HeavyFoot, MediumHorse, HeavyHorse, Wagon, Engine, Dummy]
            }
        }
    }
}

impl Kind {
    pub fn most_figures(self) -> u16 {
        match self {
            Self::Engine => limits::CREW,
            _ if self.is_medieval() => limits::MEN_A_UNIT,
            _ => limits::FIGURES_A_UNIT,
        }
    }
}

pub(super) fn check_values(book: BookName, unit: &Muster, node: Node, problems: &mut Problems) {
    let (kind, types) = (unit.kind, book.counterpart(Rule::TroopsTypes));
    if !book.kinds().contains(&kind) {
        let known = book.kinds().iter().map(spelling).collect();
        let defect = Defect::OtherBooksType { book, kind, known };
        return problems.add(node.key("type"), defect).under(types);
    }
    let figures = match unit.kind {
        Kind::Dummy => 0..=0,
        Kind::General => 1..=1,
        kind => 1..=kind.most_figures(),
    };
    problems.within(node.key("figures"), "`figures`", unit.figures, figures);
    problems.within(node.key("courage"), "`courage`", unit.courage, limits::COURAGE);
    match &unit.retinue {
        Some(retinue) if unit.kind.is_medieval() => retinue::check(unit, retinue, node, problems),
        None if !unit.kind.is_medieval() => {}
        _ => problems.add(node, "medieval troops and no others list their men").under(types),
    }
    if unit.calibre.is_some() != unit.kind.is_battery()
        || unit.commission.is_some() != (unit.kind == Kind::General)
    {
        let message = "every battery and no other unit has a calibre, and so for a general's rank";
        problems.add(node, message).under(types);
    }
    if let Some(pounds) = unit.calibre.filter(|pounds| !limits::CALIBRES.contains(pounds)) {
        let defect = Defect::NoSuchCalibre { pounds, known: limits::CALIBRES.to_vec() };
        problems.add(node.key("calibre"), defect).under(Rule::FireZones);
    }
    if !unit.kind.formations().contains(&unit.formation) {
        let defect = Defect::NotItsFormation { kind, formation: unit.formation };
        problems.add(node.key("formation"), defect).under(types);
    }
}
