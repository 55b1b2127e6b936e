//! The command stage: couriers, initiative and the duel. The enemy hears nothing of it but a death.

use super::generals::risk;
use super::{Courier, Directive, Mission, Rank, Turn};
use crate::*;

impl Turn<'_> {
    pub fn command(&mut self) {
        self.appoint_successors();
        let (mut sends, mut tries) = (Vec::new(), Sides::<Vec<_>>::default());
        for unit in self.state.ids() {
            let is_command = |action: &mut Action| {
                matches!(action, Action::Send { .. } | Action::Initiative { .. })
            };
            for action in self.state[unit].actions.extract_if(.., is_command).collect::<Vec<_>>() {
                match (action, self.drill.allows(&self.state, &self.state[unit], action)) {
                    (_, Err(reason)) => {
                        self.tell_owner(unit, Event::CutShort { unit, bar: reason.into() })
                    }
                    (Action::Send { target, order }, _) => sends.push((unit, target, order)),
                    (Action::Initiative { order }, _) => {
                        tries[self.state[unit].side].push((unit, order))
                    }
                    _ => {}
                }
            }
        }
        for side in Side::BOTH {
            match tries[side][..] {
                [] => {}
                [(unit, order), ..] if tries[side].iter().all(|other| other.0 == unit) => {
                    self.take_initiative(unit, order)
                }
                _ => tries[side]
                    .iter()
                    .for_each(|&(unit, _)| self.cut_short(unit, Reason::OneInitiativeACycle)),
            }
        }
        for (unit, target, order) in sends {
            self.send(unit, target, order);
        }
        self.review_marches();
        self.drill.take_posts(&mut self.cycle.state);
    }

    /// `command.initiative`
    fn take_initiative(&mut self, unit: UnitId, order: Directive) {
        let rules = &self.drill.tables.command;
        let is_quick = self.scenario[unit]
            .commission
            .is_some_and(|it| rules.quick_nations.contains(&it.nation));
        let roll = self.cycle.roll_in_secret(Test {
            origin: Origin::House,
            modifiers: rules.initiative.of(self.drill.talent(&self.cycle.state[unit])),
            needs: Some(if is_quick { rules.quick_needs } else { rules.slow_needs }.into()),
            ..Test::new(Rule::CommandInitiative, unit, Throw::TwoD6)
        });
        if roll.faces.iter().sum::<u8>() <= rules.loses_nerve {
            self.duel(unit);
        } else if roll.succeeded() {
            self.tell_owner(unit, Event::TookInitiative { unit, order });
            self.act_on(unit, order);
        }
    }

    /// `command.duel`
    fn duel(&mut self, unit: UnitId) {
        let coward = &self.state[unit];
        let brigadiers = self
            .state
            .on_table()
            .filter(|it| it.side == coward.side && self.drill.rank(it.id) == Some(Rank::Brigade));
        let distances: Vec<_> =
            brigadiers.map(|it| (it.pose.at.distance(coward.pose.at), it.id)).collect();
        let nearest = distances.iter().map(|brigadier| brigadier.0).min();
        let nearest =
            distances.into_iter().filter(|brigadier| Some(brigadier.0) == nearest).collect();
        let Some(&other) = self.rank(Rule::CommandDuel, nearest).first() else { return };
        self.tell_owner(unit, Event::Duel { unit, other });
        for duellist in [unit, other] {
            let roll = self.roll_in_secret(risk(duellist)).clone();
            if matches!(
                self.fate(&roll),
                GeneralFate::LeavesTheField | GeneralFate::Captured | GeneralFate::MortallyWounded
            ) {
                // His troops will be seen to mourn him, so he cannot fall as a marker.
                self.show(duellist);
                self.lookout.report(&mut self.cycle);
                self.befall(duellist, GeneralFate::MortallyWounded);
            } else {
                self.tell_owner(
                    duellist,
                    Event::GeneralRisked { unit: duellist, fate: GeneralFate::Unhurt },
                );
            }
        }
    }

    /// A later courier overtakes an earlier one.
    fn send(&mut self, unit: UnitId, target: UnitId, order: Directive) {
        let at = self.state[unit].pose.at;
        if self.state[unit].on_table()
            && let Some(command) = &mut self.state[target].command
        {
            command.courier = Some(Courier { order, at });
            self.tell_owner(unit, Event::OrderSent { unit, target, order });
        }
    }

    /// Couriers ride as the cycle ends, so that a new order is known before troops are given theirs.
    pub(super) fn ride_couriers(&mut self) {
        self.stage = Stage::Reckoning;
        let (ride, mut delivered) = (self.drill.tables.command.courier, Vec::new());
        for general in self.cycle.state.units.iter_mut().filter(|unit| unit.on_table()) {
            let (to, Some(command)) = (general.pose.at, &mut general.command) else { continue };
            if let Some(courier) = command.courier.take_if(|courier| courier.at.within(ride, to)) {
                delivered.push((self.drill.rank(general.id), general.id, courier.order));
            } else if let Some(courier) = &mut command.courier {
                courier.at = courier.at + (to - courier.at).resized(ride);
            }
        }
        // A division's new order has the last word with its brigades.
        delivered.sort_by_key(|&(rank, ..)| rank);
        for (_, unit, order) in delivered {
            self.tell_owner(unit, Event::OrderReceived { unit, order });
            self.act_on(unit, order);
        }
    }

    /// He passes a new order on to his brigadiers. On a march they are at hand, and need no courier.
    fn act_on(&mut self, unit: UnitId, order: Directive) {
        if order == Directive::March
            && let Err(reason) = self.drill.may_march_off(&self.state, &self.state[unit])
        {
            return self.tell_owner(unit, Event::MarchHalted { unit, bar: reason.into() });
        }
        let courier = self.state[unit].command.as_deref().and_then(|command| command.courier);
        self.state[unit].command = Some(Mission { order, courier, halted: false }.into());
        for brigadier in
            self.drill.brigadiers(&self.state, unit).map(|it| it.id).collect::<Vec<_>>()
        {
            match order {
                Directive::March => {
                    self.state[brigadier].command =
                        Some(Mission { order: Directive::Move, ..Mission::default() }.into())
                }
                _ => self.send(unit, brigadier, order),
            }
        }
    }
}
