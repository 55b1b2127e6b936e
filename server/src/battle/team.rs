//! Which of a side's seats orders which units, and when the side is in.

use tinfield_protocol::rules::{Kind, Place, Scenario, Side, State, UnitId};
use tinfield_protocol::{SeatId, Station, Team};

use super::{Seat, Seating};

impl Seating {
    /// The units that a seat orders: none if it is empty, since the captain then does.
    pub fn units_of(&self, id: SeatId) -> Vec<UnitId> {
        let seats = id.side().into_iter().flat_map(|side| self.of(side));
        let orders_for = |seat: &&Seat| match self.is_captain(id) {
            true => seat.id == id || !seat.is_taken(),
            false => seat.id == id && seat.is_taken(),
        };
        let mut units: Vec<_> = seats.filter(orders_for).flat_map(|it| it.units.clone()).collect();
        units.sort();
        units
    }

    /// Whether a seat has a part in the cycle. One that is empty or has no troops holds nobody up.
    pub(super) fn plays(&self, seat: &Seat) -> bool {
        self.is_captain(seat.id) || seat.is_taken() && !seat.in_play.is_empty()
    }

    /// Whether the cycle waits for this seat's commit.
    pub fn awaits(&self, id: SeatId) -> bool {
        !self.is_over && self.get(id).is_ok_and(|seat| self.plays(seat) && !seat.is_committed())
    }

    pub fn is_in(&self, side: Side) -> bool {
        !self.is_over && !self.of(side).any(|seat| self.awaits(seat.id))
    }

    pub fn team(&self, id: SeatId) -> Team {
        let allies = id.side().into_iter().flat_map(|side| self.of(side));
        Team {
            units: self.units_of(id),
            awaited: self.awaits(id),
            allies: allies.filter(|seat| seat.id != id).map(|seat| self.station(seat)).collect(),
            take_command_from: self.take_command_from(&self[id]),
        }
    }

    pub fn stations(&self) -> Vec<Station> {
        let players = self.seats.iter().filter(|seat| seat.id != SeatId::UMPIRE);
        players.map(|seat| self.station(seat)).collect()
    }

    fn station(&self, seat: &Seat) -> Station {
        Station {
            seat: seat.id,
            units: if seat.is_taken() { self.units_of(seat.id) } else { seat.units.clone() },
            orders: seat.desk.orders.clone(),
            commit: seat.desk.commit,
            committed_at: seat.desk.commit.map(|_| seat.committed_at),
            awaited: self.awaits(seat.id),
        }
    }

    /// Makes a change after which others may order some of a side's units. Each order goes with its
    /// unit, and whoever gains or loses one has to commit again.
    pub(super) fn rearrange(&mut self, side: Side, change: impl FnOnce(&mut Self)) {
        let commands = |seating: &Self| -> Vec<_> {
            seating.of(side).map(|seat| seating.units_of(seat.id)).collect()
        };
        let before = commands(self);
        let orders: Vec<_> = self.of(side).flat_map(|seat| seat.desk.orders.clone()).collect();
        change(self);
        let after = commands(self);
        for ((seat, had), has) in self.of_mut(side).zip(before).zip(after) {
            if had != has {
                let own = orders.iter().filter(|order| has.contains(&order.unit));
                seat.desk.orders = own.cloned().collect();
                seat.return_commit();
            }
        }
    }

    /// Gives a seat units of its side.
    pub(super) fn assign(&mut self, side: Side, to: SeatId, units: &[UnitId], state: &State) {
        self.rearrange(side, |seating| {
            for seat in seating.of_mut(side) {
                seat.units.retain(|unit| !units.contains(unit));
            }
            seating[to].units.extend(units);
            seating.enrol(state);
        });
    }

    /// Brings the seats' lists up to the state. A unit that is nobody's goes to the captain.
    pub(super) fn enrol(&mut self, state: &State) {
        for side in Side::BOTH {
            let captain = self.captains[side];
            let army = state.units.iter().filter(|unit| unit.side == side);
            let owner = |unit| self.of(side).find(|seat| seat.units.contains(&unit));
            let owners: Vec<_> =
                army.map(|unit| (owner(unit.id).map_or(captain, |seat| seat.id), unit)).collect();
            for seat in self.of_mut(side) {
                let id = seat.id;
                let own = owners.iter().filter(|(owner, _)| *owner == id).map(|(_, unit)| unit);
                let in_play =
                    own.clone().filter(|it| matches!(it.place, Place::Table | Place::Waiting));
                seat.in_play = in_play.map(|unit| unit.id).collect();
                seat.units = own.map(|unit| unit.id).collect();
            }
        }
    }

    /// Shares out each army by whole brigades, or by units if it has too few brigades to go round.
    /// The dummies and the higher generals are left to the captain. An army that a campaign has shared
    /// out is left as it is.
    pub(super) fn deal_out(&mut self, scenario: &Scenario) {
        for side in Side::BOTH {
            if self.of(side).any(|seat| !seat.units.is_empty()) {
                continue;
            }
            let seats = self.of(side).count();
            let mut bodies = brigades(scenario, side);
            if bodies.len() < seats {
                let troops =
                    bodies.concat().into_iter().filter(|&it| scenario[it].kind != Kind::General);
                bodies = troops.map(|unit| vec![unit]).collect();
            }
            for (place, seat) in self.of_mut(side).enumerate() {
                let share = |place: usize| (place * bodies.len()).div_ceil(seats);
                seat.units = bodies[share(place)..share(place + 1)].concat();
            }
        }
    }
}

/// Each general with the troops directly under him. A unit that has no general stands alone.
fn brigades(scenario: &Scenario, side: Side) -> Vec<Vec<UnitId>> {
    let mut brigades: Vec<Vec<UnitId>> = Vec::new();
    for (id, unit) in (0..).map(UnitId).zip(&scenario.muster) {
        if unit.side != side || matches!(unit.kind, Kind::General | Kind::Dummy) {
            continue;
        }
        match brigades.iter_mut().find(|brigade| Some(brigade[0]) == unit.general) {
            Some(brigade) => brigade.push(id),
            None => brigades.push(unit.general.into_iter().chain([id]).collect()),
        }
    }
    brigades
}
