//! What an umpire's ruling does to a unit under this book.

use super::{Drill, Mishap};
use crate::table::book::Umpired;
use crate::*;

impl<'a> Umpired<'a> for Drill<'a> {
    fn uproot(self, unit: &mut Unit) {
        self.turn_out(unit);
    }

    fn recount(self, unit: &mut Unit, figures: u16) {
        (unit.figures, unit.half_lost) = (figures, false);
        unit.condition.shattered &= 2 * figures <= self.scenario[unit.id].figures;
        self.form(unit, unit.formation);
    }

    fn re_form(self, unit: &mut Unit, formation: Formation) {
        self.form(unit, formation);
    }

    fn givable(self, unit: &Unit) -> Vec<Status> {
        let mut statuses = vec![Status::Disordered, Status::Wavering];
        // Gunners with no team would leave their gun, which is for the umpire to remove.
        statuses.extend(unit.condition.no_team_until.is_none().then_some(Status::Fleeing));
        statuses.extend(unit.kind.is_battery().then_some(Status::NoAmmunition));
        statuses
    }

    fn mark(self, unit: &mut Unit, status: Status, holds: bool) {
        match (status, holds) {
            (Status::Disordered, true) => unit.disorder(self.tables.r#move.reform.melee),
            // Troops who waver are in disorder, and troops who flee waver.
            (Status::Disordered, false) => {
                unit.drop_route();
                (unit.condition.reforming, unit.wavering, unit.fleeing) = (0, false, false);
            }
            (Status::Wavering, true) => unit.wavering = true,
            (Status::Wavering, false) => (unit.wavering, unit.fleeing) = (false, false),
            (Status::Fleeing, true) => {
                (unit.wavering, unit.fleeing) = (true, true);
                self.turn_out(unit);
                if unit.kind.is_battery() {
                    self.form(unit, Formation::Limbered);
                }
            }
            (Status::Fleeing, false) => unit.fleeing = false,
            (Status::NoAmmunition, _) => unit.condition.no_ammunition = holds,
            (Status::Silenced, _) => unit.condition.silent_until = None,
            (Status::NoTeam, _) => unit.condition.no_team_until = None,
            _ => {}
        }
    }

    fn vacate(self, general: &mut Unit, cycle: u16) {
        general.place = Place::Lost;
        general.condition.mishap = Some(Mishap { fate: GeneralFate::LeavesTheField, cycle });
    }

    fn mend(self, state: &mut State) {
        for general in state.ids() {
            let Some(host) = state[general].attached.map(|host| &state[host]) else { continue };
            let pose = geometry::Pose { at: host.post_for_general(), ..host.pose };
            if host.on_table() {
                state[general].pose = pose;
            } else {
                state[general].attached = None;
            }
        }
    }
}
