//! `move.manoeuvre`: the legs that an action is made of.

use crate::geometry::{Angle, Footprint, Length};
use crate::napoleonic::{Drill, Garrison, Turn};
use crate::table::mover::{Leg, Motion, Walker};
use crate::*;

impl Drill<'_> {
    fn walker(self, unit: &Unit, action: Action) -> Walker {
        let rules = &self.tables.r#move;
        let (incline, turns) = match (action, unit.formation) {
            (Action::Withdraw { .. }, _) => (None, None),
            (_, Formation::Square) => (Some(Angle::ABOUT), None),
            _ if unit.kind == Kind::General => (Some(Angle::ZERO), Some(0)),
            (_, Formation::Line | Formation::Open | Formation::Unlimbered) => {
                (Some(rules.incline), Some(rules.face_about.into()))
            }
            _ => (Some(Angle::ZERO), Some(rules.face_about.into())),
        };
        Walker {
            unit: unit.footprint(),
            speed: self.speed(unit, action.gait()),
            incline,
            turns,
            toll: None,
        }
    }

    /// A turn on the spot, by way of an about-face if that is quicker.
    fn turn(self, unit: &Unit, facing: Angle) -> Vec<Leg> {
        let direct = Leg::turn(unit.pose, unit.size, facing, false);
        let rest = Leg::turn(unit.footprint().faced_about(), unit.size, facing, false);
        let ticks = self.tables.r#move.face_about;
        if rest.effort + i32::from(ticks) * self.speed(unit, Gait::Ordinary).0 < direct.effort {
            vec![Leg::lasting(ticks, Motion::FaceAbout), rest]
        } else {
            vec![direct]
        }
    }

    /// The legs of an action on an empty table.
    fn plain_legs(self, unit: &Unit, action: Action) -> Vec<Leg> {
        let mut legs = match action {
            Action::Turn { facing } => self.turn(unit, facing),
            Action::Wheel { facing } => vec![Leg::wheel(&unit.footprint(), facing)],
            Action::Occupy { .. } => {
                return self.plain_legs(unit, Action::Form { formation: Formation::Garrison });
            }
            Action::FaceAbout => {
                vec![Leg::lasting(self.tables.r#move.face_about, Motion::FaceAbout)]
            }
            Action::Form { formation } => {
                vec![Leg::lasting(self.time_to_form(unit, formation), Motion::Form { formation })]
            }
            _ => action
                .destination()
                .map(|to| self.walker(unit, action).straight(to, None))
                .unwrap_or_default(),
        };
        legs.retain(|leg| !matches!(leg.motion, Motion::Pivot { by: Angle::ZERO, .. }));
        legs
    }

    /// Takes a unit straight to where an action would leave it on an empty table.
    pub fn suppose(self, unit: &mut Unit, action: Action) {
        unit.pose = self.walker(unit, action).after(&self.plain_legs(unit, action));
        self.change(unit, action);
    }

    /// Completes a change of formation. Any other action changes nothing.
    pub fn change(self, unit: &mut Unit, action: Action) {
        match action {
            Action::Occupy { shares } => {
                let Ok((feature, Footprint { pose, size, .. })) = self.quarters(unit) else {
                    return;
                };
                (unit.pose, unit.size, unit.formation) = (pose, size, Formation::Garrison);
                unit.condition.garrison = Some(Garrison { feature, shares });
            }
            Action::Form { formation } => {
                let is_column = matches!(formation, Formation::Column | Formation::MarchColumn);
                let comes_out = unit.formation == Formation::Garrison && !is_column;
                self.form(unit, formation);
                if comes_out {
                    unit.pose.at = unit.footprint().world(Length::ZERO, unit.size.depth);
                }
            }
            _ => {}
        }
    }
}

impl Turn<'_> {
    /// For a charge, these are only the turn towards its target.
    pub(in crate::napoleonic) fn legs(&self, unit: &Unit, action: Action) -> Vec<Leg> {
        let to = match action {
            Action::Charge { target, .. } => {
                let (mine, theirs) = (unit.footprint(), self.state[target].footprint());
                let facing = Angle::of(theirs.nearest(unit.pose.at) - mine.centre());
                let faces = mine.has_in_arc(self.drill.tables.charge.arc, &theirs);
                return if faces {
                    Vec::new()
                } else {
                    self.drill.plain_legs(unit, Action::Turn { facing })
                };
            }
            Action::Attach { target } => Some(self.state[target].post_for_general()),
            _ => action.destination(),
        };
        let Some(to) = to else { return self.drill.plain_legs(unit, action) };
        self.way(unit, self.drill.walker(unit, action), to, unit.then_faces())
    }
}
