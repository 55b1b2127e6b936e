//! A scenario's suggested positions are held to the rules that the players' own are.

use super::source::{Node, Problems};
use super::{Defect, Fog, Scenario, Start};
use crate::geometry::Size;
use crate::{Action, Address, Dice, Objection, Order, Reason, Rule, Side, UnitId, View};
use crate::{check, muster, project, take_the_field};

/// No die decides who is seen.
struct Ones;

impl Dice for Ones {
    fn throw(&mut self, _: Address, faces: &mut [u8]) {
        faces.fill(1);
    }
}

impl Scenario {
    pub(super) fn check_deployment(&self, node: Node, problems: &mut Problems) {
        let state = muster(self);
        for side in Side::BOTH {
            let stay = state.on_table().filter(|unit| unit.side == side).map(|unit| {
                Order::new(
                    unit.id,
                    vec![Action::Deploy { to: unit.pose.at, facing: unit.pose.facing }],
                )
            });
            let (view, _) = project(self, &state, &[], side.into());
            let objections = check(self, &view, &stay.collect::<Vec<_>>()).err();
            for Objection { unit, bar, .. } in objections.into_iter().flatten() {
                let defect = self.complaint(unit, bar.reason);
                problems
                    .add(node.key("units").item(unit.index()).key("at"), defect)
                    .under(bar.rule);
            }
            self.check_flank_march(&view, node.key(side.name()).key("flank_march"), problems);
        }
        let looked = take_the_field(&Self { fog: Fog::Markers, ..self.clone() }, &state, &mut Ones);
        for (index, (unit, found)) in self.muster.iter().zip(&looked.units).enumerate() {
            if matches!(unit.start, Start::Hidden { .. }) && found.marker.is_none() {
                let defect = Defect::Seen { unit: unit.key.clone() };
                problems
                    .add(node.key("units").item(index).key("at"), defect)
                    .under(Rule::MarkerDummy);
            }
        }
    }

    fn check_flank_march(&self, view: &View, node: Node, problems: &mut Problems) {
        let march = view.viewer.side().and_then(|side| self.armies[side].flank_march.as_ref());
        let Some(march) = march else { return };
        let objections = check(self, view, &[Order::new(march.leader, march.actions())]).err();
        for reason in objections.into_iter().flatten().map(|objection| objection.bar.reason) {
            let (key, defect) = match reason {
                Reason::FlankMarchTooLarge { figures, most } => {
                    ("units", Defect::MarchTooLarge { figures, most })
                }
                Reason::NotYourUnit | Reason::NotABrigadier | Reason::NotOnTable => {
                    ("leader", Defect::MarchLeader)
                }
                Reason::NoSuchCycle { most } => ("cycle", Defect::MarchCycle { most }),
                Reason::TooManyActions { most } => {
                    ("units", Defect::MarchTooLong { most: most - 1 })
                }
                Reason::NoSuchFriend | Reason::IncompleteFlankMarch => {
                    ("units", Defect::MarchTroops)
                }
                _ => ("at", Defect::MarchEntry),
            };
            problems.add(node.key(key), defect).under(Rule::CommandFlankMarch);
        }
    }

    fn complaint(&self, id: UnitId, reason: Reason) -> Defect {
        let unit = self[id].key.clone();
        match reason {
            Reason::OutsideDeploymentZone => {
                let Size { width, depth } = self.size_of(id);
                Defect::OutsideZone { unit, width, depth }
            }
            Reason::FriendInTheWay { other } => {
                Defect::OnAFriend { unit, other: self[other].key.clone() }
            }
            Reason::Impassable { feature }
            | Reason::InArmour { feature }
            | Reason::RoughGround { feature } => {
                Defect::BadGround { unit, terrain: self.terrain[usize::from(feature)].kind.clone() }
            }
            _ => Defect::NotHere { unit },
        }
    }
}
