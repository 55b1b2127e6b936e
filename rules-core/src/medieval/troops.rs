//! `scale.man`, `troops.kinds` and `move.rates`: how each kind stands and moves.

use super::{Arms, Kit, Rate, Rates, Retinue, Role, Tables};
use crate::geometry::{Length, Point, Size};
use crate::table::ground::Ground;
use crate::*;

/// An engine's crew stand round it, so many abreast.
const CREW_FILES: u16 = 3;

/// What a dummy passes for until it is told to imitate a unit.
static NOBODY: Retinue = Retinue {
    kit: Kit { weapon: Arms::Sword, sidearm: None, shield: false, knight: false },
    pavise: false,
    ranks: 1,
    commander: false,
    men: Vec::new(),
};

/// The book and the table that it is played on: all that stays the same through a battle.
#[derive(Clone, Copy)]
pub(crate) struct Drill<'a> {
    pub scenario: &'a Scenario,
    pub ground: &'a Ground<'a>,
    pub tables: &'a Tables,
    /// The unit whose leader commands each army.
    pub(super) commanders: Sides<Option<UnitId>>,
}

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Light,
    Medium,
    Heavy,
}

impl Kind {
    pub fn is_foot(self) -> bool {
        matches!(self, Self::LightFoot | Self::MediumFoot | Self::HeavyFoot)
    }

    pub fn is_horse(self) -> bool {
        matches!(self, Self::MediumHorse | Self::HeavyHorse)
    }
}

impl Gait {
    /// The medieval ones. Of those that any one unit has, each is faster than the one before.
    pub(crate) const MEDIEVAL: [Self; 5] =
        [Self::Walk, Self::Quick, Self::Run, Self::Trot, Self::Gallop];

    pub(crate) fn is_at_speed(self) -> bool {
        matches!(self, Self::Trot | Self::Gallop)
    }
}

impl Unit {
    pub(super) fn weight(&self) -> Weight {
        match self.kind {
            _ if self.band.mobility.unarmoured => Weight::Light,
            Kind::MediumFoot | Kind::MediumHorse => Weight::Medium,
            Kind::HeavyFoot | Kind::HeavyHorse => Weight::Heavy,
            _ => Weight::Light,
        }
    }

    pub(super) fn ranks(&self) -> usize {
        self.band.men.len().div_ceil(self.files())
    }

    pub(super) fn files(&self) -> usize {
        usize::from(self.band.files).max(1)
    }

    /// Where each of its men stands, in the order of its ranks.
    pub(super) fn places(&self) -> impl Iterator<Item = Point> + use<> {
        let (footprint, files, ranks) =
            (self.footprint(), self.files() as i32, self.ranks() as i32);
        (0..self.band.men.len() as i32).map(move |slot| {
            let Size { width, depth } = footprint.size;
            let right = width.scaled(2 * (slot % files) + 1 - files, 2 * files);
            footprint.world(right, -depth.scaled(2 * (slot / files) + 1, 2 * ranks))
        })
    }
}

impl<T> ByWeight<T> {
    pub(super) fn against(&self, unit: &Unit) -> &T {
        match unit.weight() {
            Weight::Light => &self.light,
            Weight::Medium => &self.medium,
            Weight::Heavy => &self.heavy,
        }
    }
}

impl Tables {
    /// How many men stand side by side as the unit is mustered.
    pub(crate) fn files(&self, unit: &Muster) -> u16 {
        let ranks = unit.retinue.as_ref().map_or(1, |retinue| retinue.ranks.max(1));
        if unit.kind == Kind::Engine {
            unit.figures.min(CREW_FILES)
        } else {
            unit.figures.div_ceil(ranks)
        }
    }

    pub(crate) fn size(&self, kind: Kind, files: u16, figures: u16) -> Size {
        let base = match kind {
            Kind::Engine => return self.troops.wagon_base,
            Kind::Wagon => self.troops.wagon_base,
            _ if kind.is_horse() => self.troops.horse_base,
            _ => self.troops.foot_base,
        };
        let files = files.max(1);
        let ranks = figures.div_ceil(files).max(1);
        Size { width: base.width * files.into(), depth: base.depth * ranks.into() }
    }
}

impl<'a> Drill<'a> {
    pub fn new(ground: &'a Ground<'a>, tables: &'a Tables) -> Self {
        let commander = |side: Side| {
            let commands =
                |it: &Muster| it.side == side && it.retinue.as_ref().is_some_and(|it| it.commander);
            ground.scenario.muster.iter().position(commands).map(|index| UnitId(index as u16))
        };
        Self { scenario: ground.scenario, ground, tables, commanders: Sides::from_fn(commander) }
    }

    /// A dummy's is its model's.
    pub(super) fn retinue(self, unit: &Unit) -> &'a Retinue {
        let model = unit.dummy.and_then(|dummy| dummy.imitates).unwrap_or(unit.id);
        self.scenario[model].retinue.as_ref().unwrap_or(&NOBODY)
    }

    /// What most of its men have in hand.
    pub(super) fn arms(self, unit: &Unit) -> Arms {
        self.retinue(unit).kit.in_hand(unit.band.mobility.sidearms)
    }

    /// The leader takes the middle of the front rank, with the banner behind him or beside him, and
    /// the other particular men stand nearest to him.
    pub(super) fn draw_up(self, unit: &mut Unit) {
        unit.band.files = self.tables.files(&self.scenario[unit.id]);
        let (files, figures) = (unit.files(), usize::from(unit.figures));
        let mut slots: Vec<_> = (0..figures).collect();
        slots.sort_by_key(|slot| (slot / files, (2 * (slot % files) + 1).abs_diff(files)));
        let behind = slots.iter().position(|&slot| slot == slots[0] + files);
        if let (Some(behind), Some(banner)) = (behind, self.retinue(unit).bearer(Role::Banner))
            && usize::from(banner) < behind
        {
            slots[banner.into()..=behind].rotate_right(1);
        }
        unit.band.men = vec![0; figures];
        for (man, slot) in (0..).zip(slots) {
            unit.band.men[slot] = man;
        }
    }

    pub(super) fn rates(self, unit: &Unit) -> &'a Rates {
        let rates = &self.tables.r#move;
        match unit.kind {
            Kind::MediumHorse => &rates.medium_horse,
            Kind::HeavyHorse => &rates.heavy_horse,
            Kind::Wagon => &rates.wagon,
            Kind::Engine => &rates.engine,
            _ if self.moves_as_heavy_foot(unit) => &rates.heavy_foot,
            Kind::MediumFoot => &rates.medium_foot,
            _ => &rates.light_foot,
        }
    }

    fn moves_as_heavy_foot(self, unit: &Unit) -> bool {
        unit.kind == Kind::HeavyFoot || self.arms(unit).is_pike() || self.retinue(unit).pavise
    }

    /// Of a gait above a walk, if the unit has it.
    pub(super) fn rate(self, unit: &Unit, gait: Gait) -> Option<&'a Rate> {
        let rates = self.rates(unit);
        match gait {
            _ if matches!(self.arms(unit), Arms::Pike5 | Arms::Pike7) => None,
            Gait::Quick => rates.quick.as_ref(),
            Gait::Run => rates.run.as_ref(),
            Gait::Trot => rates.trot.as_ref(),
            Gait::Gallop => rates.gallop.as_ref(),
            _ => None,
        }
    }

    pub(super) fn has_gait(self, unit: &Unit, gait: Gait) -> bool {
        gait == Gait::Walk || self.rate(unit, gait).is_some()
    }

    /// `move.breath`
    pub(super) fn is_tiring(self, unit: &Unit, gait: Gait) -> bool {
        gait == Gait::Run || gait == Gait::Quick && self.moves_as_heavy_foot(unit)
    }

    /// The fastest that the unit has breath for, and no faster than this.
    pub(super) fn gait_up_to(self, unit: &Unit, most: Gait) -> Gait {
        let can_keep = |&gait: &Gait| {
            gait <= most
                && self.has_gait(unit, gait)
                && !(unit.band.mobility.winded && self.is_tiring(unit, gait))
        };
        Gait::MEDIEVAL.into_iter().rfind(can_keep).unwrap_or(Gait::Walk)
    }

    /// Centimetres a cycle, on good ground.
    pub(super) fn speed(self, unit: &Unit, gait: Gait) -> Length {
        match self.rate(unit, self.gait_up_to(unit, gait)) {
            Some(rate) if unit.figures == 1 => rate.alone,
            Some(rate) => rate.crowd,
            None => self.rates(unit).walk,
        }
    }

    pub(super) fn speed_backwards(self, unit: &Unit) -> Length {
        self.rates(unit).backwards.unwrap_or(self.tables.r#move.rein_back)
    }

    /// `move.spurt`: what it may add to a full move at this speed.
    pub(super) fn spurt(self, unit: &Unit, speed: Length) -> Length {
        speed.scaled(if unit.band.mobility.spurted { 0 } else { self.tables.r#move.spurt }, 100)
    }

    /// How far off an enemy may be for it to reach him in one cycle.
    pub(super) fn striking_distance(self, unit: &Unit, gait: Gait) -> Length {
        let speed = self.speed(unit, gait);
        speed + self.spurt(unit, speed)
    }

    /// A dummy moves as its side's fastest troops until it is told to imitate a unit.
    pub(super) fn dummy_kind(self, side: Side) -> Kind {
        let has =
            |&kind: &Kind| self.scenario.muster.iter().any(|it| it.side == side && it.kind == kind);
        [Kind::MediumHorse, Kind::HeavyHorse, Kind::LightFoot, Kind::MediumFoot]
            .into_iter()
            .find(has)
            .unwrap_or(Kind::HeavyFoot)
    }
}
