//! Which rules a cycle shows to have fired.
//!
//! A rule has fired if it threw a die or stopped an order, or if an event or a modifier is its
//! doing. The few that leave no such mark are told by where the units stand.

use std::collections::{BTreeMap, BTreeSet};

use tinfield::simulation::Resolved;
use tinfield_protocol::rules::geometry::{Point, Segment};
use tinfield_protocol::rules::{Rule::*, *};

use crate::report::Report;

const DOCS: &str = include_str!("../../../docs/balance.md");
const EXCUSES: &str = "## Rules that only a case reaches";

pub fn judge(fired: &[(BookName, BTreeSet<Rule>)], report: &mut Report) {
    let excuses = DOCS.split_once(EXCUSES).and_then(|it| it.1.split("\n## ").next());
    let excuses = excuses.unwrap_or_default();
    for (book, fired) in fired {
        report.heading(format_args!("{book:?} rules"));
        let rules = book.rules();
        let idle: Vec<_> = rules.iter().map(|it| it.0).filter(|it| !fired.contains(it)).collect();
        println!("  {} of {} fired", rules.len() - idle.len(), rules.len());
        for rule in idle {
            let is_excused = excuses.contains(&format!("| `{}` | {book:?} |", rule.name()));
            report.line(rule.name(), "never fired", "docs say why", is_excused);
        }
    }
}

pub fn note(scenario: &Scenario, resolved: &Resolved, fired: &mut BTreeSet<Rule>) {
    let events = || resolved.events.iter().map(|it| &it.entry.event);
    let moved = events().filter_map(|event| match event {
        Event::Moved { unit, .. } => Some(*unit),
        _ => None,
    });
    let charges = events().filter_map(|event| match *event {
        Event::Charged { unit, target, .. } => Some((unit, target)),
        _ => None,
    });
    let (moved, charges) = (moved.collect(), charges.collect());
    let table = Table { scenario, state: resolved.after, moved, charges };
    let mut foes = BTreeMap::new();
    for event in events() {
        fired.extend(named_by(event));
        fired.extend(table.shown_by(event).into_iter().filter(|it| it.1).map(|it| it.0));
        match *event {
            Event::Rolled { ref roll } => {
                fired.extend([CycleDice, roll.test.rule]);
                fired.extend(roll.test.modifiers.iter().filter_map(|it| behind(it.factor)));
                fired.extend(roll.test.courage.map(|_| TroopsClass));
                fired.extend((roll.test.purpose == Some(Purpose::Hold)).then_some(MeleeHold));
            }
            Event::CutShort { bar, .. } | Event::CouldNotFire { bar, .. } => {
                fired.insert(bar.rule);
            }
            Event::Duelled { unit, man, target, foe, .. } => {
                let pairs = [((unit, man), (target, foe)), ((target, foe), (unit, man))];
                for (one, other) in pairs {
                    let has_second = *foes.entry(one).or_insert(other) != other;
                    fired.extend(has_second.then_some(MeleeOutnumbered));
                }
            }
            _ => {}
        }
    }
    for marker in table.state.on_table().filter(|unit| unit.marker.is_some()) {
        fired.extend([MarkerFog, MarkerAlike]);
        fired.extend(table.is_behind(marker.id, Screen::Hill).then_some(SightHeight));
        fired.extend(table.is_behind(marker.id, Screen::Low).then_some(SightDeadGround));
    }
    fired.extend(resolved.before.is_deploying().then_some(BattleDeploy));
}

/// The rules without which this event does not happen.
fn named_by(event: &Event) -> &'static [Rule] {
    match event {
        // These are the frame of the game, and apply to every move.
        Event::Moved { .. } => &[
            TableMeasure,
            CycleTogether,
            CycleTime,
            CycleOrders,
            MoveRates,
            TroopsTypes,
            TroopsKinds,
        ],
        Event::Formed { formation: Formation::Garrison, .. } => &[TerrainBuiltUp],
        Event::Formed { .. } => &[MoveManoeuvre, MoveOrder],
        Event::Sighted { .. } => &[SightMutual],
        Event::MarkerSplit { .. } => &[MarkerLife],
        Event::DummyExposed { .. } => &[MarkerDummy, MarkerLife],
        Event::Charged { .. } => &[ChargeHalves, ChargeApproach],
        Event::FellShort { .. } => &[ChargeShort],
        Event::Evaded { .. } => &[MeleeEvade],
        Event::Contact { .. } | Event::Onset { .. } => &[CycleContact],
        Event::Fired { spell: Spell::Whole, .. } => &[FireArc],
        Event::Fired { .. } => &[FireArc, FireDuration],
        Event::LastShot { .. } => &[GunsLastShot],
        Event::Wavered { .. } => &[MoraleWaver],
        Event::Fled { .. } => &[MoraleFlight],
        Event::Attached { .. } | Event::Succeeded { .. } => &[GeneralChain],
        Event::OrderReceived { .. } => &[CommandOrders],
        Event::Duel { .. } => &[CommandDuel],
        Event::MarchResumed { .. } => &[CommandMarch],
        Event::CarriedOn { .. } => &[MoveInertia],
        Event::Spurted { .. } => &[MoveSpurt],
        Event::Winded { .. } => &[MoveBreath],
        Event::Preparing { .. } => &[MoveGround],
        Event::Dismounted { .. } | Event::ChangedWeapon { .. } => &[MoveTurn],
        Event::Duelled { .. } => &[MeleePairing],
        Event::Fell { .. } => &[ScaleMan],
        Event::Ended { .. } => &[BattleEnd],
        // The other reasons say that a march could not start.
        Event::MarchHalted { bar, .. } => match bar.reason {
            Reason::EnemyTooNear { .. } => &[CommandMarch],
            _ => &[],
        },
        _ => &[],
    }
}

/// The rule that gives a modifier, where it is not that of the roll.
fn behind(factor: Factor) -> Option<Rule> {
    Some(match factor {
        Factor::TargetInCover | Factor::InCover => TerrainCover,
        Factor::SteepSlope => TerrainGoing,
        Factor::Disordered => MoveDisorder,
        Factor::Wavering => MoraleEffects,
        Factor::GeneralNear => GeneralChain,
        Factor::Rain => ShootWeather,
        Factor::StrikingWeapon => MeleeStriking,
        Factor::Knight => MeleeKnights,
        _ => return None,
    })
}

/// The table as a cycle ends.
struct Table<'a> {
    scenario: &'a Scenario,
    state: &'a State,
    moved: BTreeSet<UnitId>,
    /// Each charger, and its target.
    charges: BTreeSet<(UnitId, UnitId)>,
}

impl Table<'_> {
    /// The rules that an event may show, each with whether it does here.
    fn shown_by(&self, event: &Event) -> Vec<(Rule, bool)> {
        match *event {
            Event::Moved { unit, ref path } => {
                let is_slow = |it: &Feature| !matches!(it.effects.going, Going::Open | Going::Road);
                let is_slowed = self.state[unit].is_troops() && self.stands_in(unit, is_slow);
                vec![
                    (TableTerrain, is_slowed),
                    (TerrainGoing, is_slowed),
                    (MoveTurn, self.turns_at_a_cost(unit, path)),
                ]
            }
            Event::Fired { unit, target, weapon, .. }
            | Event::Volley { unit, target, weapon, .. } => {
                let is_gun = matches!(weapon, Weapon::Canister | Weapon::Shot | Weapon::Shell);
                let by_tables = is_gun
                    && (self.scenario.artillery == Artillery::Tables
                        || self.scenario.rulebook == BookName::Medieval);
                let in_wood = self.stands_in(target, |it| it.effects.look == Look::Wood);
                vec![
                    (if by_tables { GunsZones } else { FireZones }, true),
                    (ChargeDefensiveFire, self.charges.contains(&(target, unit))),
                    (GunsWoods, by_tables && in_wood),
                    (FireMovingTarget, self.moved.contains(&target)),
                    (GunsOverhead, is_gun && self.fires_over_troops(unit, target)),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn centre(&self, unit: UnitId) -> Point {
        self.state[unit].footprint().centre()
    }

    fn areas(&self) -> impl Iterator<Item = (&Feature, &geometry::Polygon)> {
        self.scenario.terrain.iter().filter_map(|feature| match &feature.shape {
            Shape::Area(area) => Some((feature, area)),
            Shape::Line(_) => None,
        })
    }

    fn stands_in(&self, unit: UnitId, is_such: impl Fn(&Feature) -> bool) -> bool {
        self.areas().any(|(feature, area)| is_such(feature) && area.contains(self.centre(unit)))
    }

    /// Whether such a screen lies between a unit and its nearest enemy.
    fn is_behind(&self, unit: UnitId, screen: Screen) -> bool {
        let (at, enemies) = (self.centre(unit), self.state.enemies_seen_by(self.state[unit].side));
        let nearest = enemies.map(|it| self.centre(it.id)).min_by_key(|it| it.distance(at));
        nearest.is_some_and(|enemy| {
            let mut screens = self.areas().filter(|it| it.0.effects.sight == screen);
            screens.any(|(_, area)| Segment::new(at, enemy).cuts(area.edges()) >= 2)
        })
    }

    /// A body of horse that ends a move more than 45 degrees off its first facing has paid for it.
    fn turns_at_a_cost(&self, unit: UnitId, path: &[Keyframe]) -> bool {
        let unit = &self.state[unit];
        let turned = path.first().zip(path.last()).map(|(from, to)| from.facing.off(to.facing));
        matches!(unit.kind, Kind::MediumHorse | Kind::HeavyHorse)
            && unit.is_real()
            && unit.figures > 1
            && !unit.fleeing
            && turned > Some(geometry::Angle::degrees(45))
    }

    /// Only those who stood all cycle are sure to have been where they are now.
    fn fires_over_troops(&self, battery: UnitId, target: UnitId) -> bool {
        let stood = |unit| !self.moved.contains(&unit);
        let from = self.state[battery].pose.at;
        let line = Segment::new(from, self.state[target].footprint().nearest(from));
        let is_under = |it: &Unit| {
            it.is_troops()
                && ![battery, target].contains(&it.id)
                && stood(it.id)
                && it.footprint().is_cut_by(line)
        };
        stood(battery)
            && stood(target)
            && self.stands_in(battery, |it| it.level > 0)
            && self.state.on_table().any(is_under)
    }
}
