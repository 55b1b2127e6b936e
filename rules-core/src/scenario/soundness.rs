//! What the rules need of a scenario, whether it was read from its own file or from a record.

use super::source::{self, Node, Problem, Problems, spelling};
use super::{Muster, Scenario, Start, ground, house_rules, limits, retinue};
use crate::geometry::Length;
use crate::{Artillery, BookName, Kind, Rule, Side, Weather};

impl Scenario {
    /// Holds a scenario that came from no file to all that a file is held to. The problems then
    /// have no place.
    pub fn validate(&self) -> Result<(), Vec<Problem>> {
        let (nowhere, problems) = (source::parse("")?, &mut Problems::default());
        house_rules::check(&self.rules, problems);
        self.check_setting(Node(&nowhere), problems);
        problems.settle()?;
        check_key(&self.name, Node(&nowhere), problems);
        self.check_battle(Node(&nowhere), problems);
        problems.settle()
    }

    /// What holds of a case's setting too.
    pub(super) fn check_setting(&self, node: Node, problems: &mut Problems) {
        if !self.has_a_sound_size(node, problems) {
            return;
        }
        self.check_options(node, problems);
        ground::check_terrain(self, node.key("terrain"), problems);
        for side in Side::BOTH {
            let (army, node) = (&self.armies[side], node.key(side.name()));
            ground::check_area(&army.zone, node.key("zone"), self.table, problems);
            if let Some(exit) = &army.exit {
                ground::check_area(exit, node.key("exit"), self.table, problems);
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            let (node, radii) =
                (node.key("objectives").item(index), Length::cm(1)..=Length::cm(100));
            ground::check_on(self.table, objective.at, node.key("at"), problems);
            problems.within(node.key("radius"), "`radius`", objective.radius, radii);
        }
        for (index, unit) in self.muster.iter().enumerate() {
            let node = node.key("units").item(index);
            if self.muster[..index].iter().any(|other| other.key == unit.key) {
                problems.add(node.key("id"), format!("two units are called `{}`", unit.key));
            }
            let commands = |it: &Muster| {
                it.side == unit.side && it.retinue.as_ref().is_some_and(|it| it.commander)
            };
            if commands(unit) && self.muster[..index].iter().any(commands) {
                let message = format!("{} has a commander already", unit.side.name());
                problems.add(node.key("commander"), message).under(Rule::TroopsKinds);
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
                let message = format!("{} has no troops", side.name());
                problems.add(node.key("units"), message).under(Rule::BattleEnd);
            }
        }
        if ground::meet(&self.armies.blue.zone, &self.armies.red.zone) {
            let given = |side: Side| node.get(side.name())?.get("zone");
            let node = given(Side::Red).or(given(Side::Blue)).unwrap_or(node.key("red"));
            let message = "the two sides' deployment zones must not overlap or touch";
            problems.add(node, message).under(Rule::BattleDeploy);
        } else {
            self.check_deployment(node, problems);
        }
    }

    /// Checked first, as the work of all other checks grows with these.
    fn has_a_sound_size(&self, node: Node, problems: &mut Problems) -> bool {
        let known = problems.count();
        for (name, length) in [("width", self.table.width), ("depth", self.table.depth)] {
            let (node, range) = (node.key("table").key(name), Length::cm(30)..=limits::TABLE_SIDE);
            problems.within(node, &format!("the table's {name}"), length, range);
        }
        let (cycles, objectives) = (self.cycles.unwrap_or(1), self.objectives.len());
        problems.within(node.key("cycles"), "`cycles`", cycles, 1..=limits::CYCLES);
        problems.within(
            node.key("objectives"),
            "the objectives",
            objectives,
            0..=limits::OBJECTIVES,
        );
        for side in Side::BOTH {
            let (name, node) = (side.name(), node.key("units"));
            let army = self.muster.iter().filter(|unit| unit.side == side);
            let figures = army.clone().map(|unit| usize::from(unit.figures)).sum();
            problems.within(
                node,
                &format!("{name}'s figures"),
                figures,
                0..=limits::FIGURES_A_SIDE,
            );
            problems.within(
                node,
                &format!("{name}'s units"),
                army.count(),
                0..=limits::UNITS_A_SIDE,
            );
        }
        problems.count() == known
    }

    /// Each book has options that the other would silently ignore.
    fn check_options(&self, node: Node, problems: &mut Problems) {
        if self.rules.book.name() != self.rulebook {
            problems.add(node.key("rulebook"), "the rules are those of another book");
        }
        let options = [
            ("artillery", BookName::Napoleonic, self.artillery != Artillery::default()),
            ("command", BookName::Napoleonic, self.command),
            ("weather", BookName::Medieval, self.weather != Weather::default()),
            ("engine_ground", BookName::Medieval, self.engine_ground.is_some()),
        ];
        for (key, book, _) in options.into_iter().filter(|it| it.2 && it.1 != self.rulebook) {
            problems.add(node.key(key), format!("only the {} book has `{key}`", book.name()));
        }
        for side in Side::BOTH.into_iter().filter(|&it| self.armies[it].flank_march.is_some()) {
            if self.rulebook != BookName::Napoleonic {
                problems.add(
                    node.key(side.name()).key("flank_march"),
                    "only the napoleonic book has `flank_march`",
                );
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
        let message = match self.muster.get(general.index()) {
            None => format!("the general of `{}` is not in the muster", unit.key),
            Some(other) if other.kind != Kind::General || other.side != unit.side => {
                format!("`{}` is not one of {}'s generals", other.key, unit.side.name())
            }
            Some(other) if rank(other) <= rank(unit) => {
                format!("`{}` must outrank `{}` to command him", other.key, unit.key)
            }
            Some(_) => return,
        };
        problems.add(node, message).under(Rule::GeneralChain);
    }
}

pub(super) fn check_key(key: &str, node: Node, problems: &mut Problems) {
    let allowed = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
    if !(1..=60).contains(&key.chars().count()) || !key.chars().all(allowed) {
        problems.add(node, format!("{key:?} must be from 1 to 60 letters, digits, `-` and `_`"));
    }
}

impl BookName {
    pub(crate) fn kinds(self) -> &'static [Kind] {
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
    pub(crate) fn most_figures(self) -> u16 {
        match self {
            Self::Engine => limits::CREW,
            _ if self.is_medieval() => limits::MEN_A_UNIT,
            _ => limits::FIGURES_A_UNIT,
        }
    }
}

fn check_values(book: BookName, unit: &Muster, node: Node, problems: &mut Problems) {
    let (kind, types) = (spelling(unit.kind), book.counterpart(Rule::TroopsTypes));
    if !book.kinds().contains(&unit.kind) {
        let message = format!(
            "the {} book has no type `{kind}`: use one of {}",
            book.name(),
            spelling(book.kinds())
        );
        return problems.add(node.key("type"), message).under(types);
    }
    let figures = match unit.kind {
        Kind::Dummy => 0..=0,
        Kind::General => 1..=1,
        kind => 1..=kind.most_figures(),
    };
    problems.within(node.key("figures"), "`figures`", unit.figures, figures);
    problems.within(node.key("courage"), "`courage`", unit.courage, -20..=20);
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
        let known = spelling(limits::CALIBRES);
        let message = format!("there is no {pounds}-pounder: the calibres are {known}");
        problems.add(node.key("calibre"), message).under(Rule::FireZones);
    }
    if !unit.kind.formations().contains(&unit.formation) {
        let formation = spelling(unit.formation);
        let message = format!("a unit of type `{kind}` is never in formation `{formation}`");
        problems.add(node.key("formation"), message).under(types);
    }
}
