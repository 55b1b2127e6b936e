//! An action as a case writes it: `{ move = [100, 60], gait = "fast" }`.

use serde::Deserialize;

use crate::geometry::{Angle, Length, Point};
use crate::napoleonic::Directive;
use crate::{Action, Ammunition, BookName, Formation, Gait, Manner, UnitId};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ActionEntry {
    r#move: Option<Point>,
    withdraw: Option<Point>,
    retreat: Option<Point>,
    deploy: Option<Point>,
    turn: Option<Angle>,
    wheel: Option<Angle>,
    form: Option<Formation>,
    charge: Option<String>,
    attack: Option<String>,
    fire: Option<String>,
    attach: Option<String>,
    split: Option<String>,
    imitate: Option<String>,
    occupy: Option<[u16; 4]>,
    send: Option<String>,
    initiative: Option<Directive>,
    flank_march: Option<Point>,
    lead: Option<String>,
    #[serde(default)]
    face_about: bool,
    #[serde(default)]
    withhold: bool,
    #[serde(default)]
    leave: bool,
    #[serde(default)]
    dismount: bool,
    #[serde(default)]
    change_weapon: bool,
    #[serde(default)]
    take_off_armour: bool,
    #[serde(default)]
    put_on_armour: bool,
    gait: Option<Gait>,
    pace: Option<Length>,
    facing: Option<Angle>,
    manner: Option<Manner>,
    ammunition: Option<Ammunition>,
    order: Option<Directive>,
    cycle: Option<u16>,
}

impl ActionEntry {
    pub fn action(
        &self,
        book: BookName,
        id: impl Fn(&str) -> Result<UnitId, String>,
    ) -> Result<Action, String> {
        let usual = if book == BookName::Medieval { Gait::Walk } else { Gait::Ordinary };
        let (gait, manner) = (self.gait.unwrap_or(usual), self.manner.unwrap_or_default());
        let (facing, ammunition) = (self.facing.unwrap_or_default(), self.ammunition);
        let (order, cycle) = (self.order.unwrap_or_default(), self.cycle.unwrap_or_default());
        let target = |key: &Option<String>| key.as_deref().map(&id).transpose();
        let verbs = [
            self.r#move.map(|to| Action::Move { to, gait, pace: self.pace }),
            self.withdraw.map(|to| Action::Withdraw { to }),
            self.retreat.map(|to| Action::Retreat { to, gait }),
            self.deploy.map(|to| Action::Deploy { to, facing }),
            self.turn.map(|facing| Action::Turn { facing }),
            self.wheel.map(|facing| Action::Wheel { facing }),
            self.form.map(|formation| Action::Form { formation }),
            target(&self.charge)?.map(|target| Action::Charge { target, manner }),
            target(&self.attack)?.map(|target| Action::Attack { target, gait }),
            self.dismount.then_some(Action::Dismount),
            self.change_weapon.then_some(Action::ChangeWeapon),
            self.take_off_armour.then_some(Action::TakeOffArmour),
            self.put_on_armour.then_some(Action::PutOnArmour),
            target(&self.fire)?.map(|target| Action::Fire { target, ammunition }),
            target(&self.attach)?.map(|target| Action::Attach { target }),
            target(&self.split)?.map(|target| Action::Split { target }),
            target(&self.imitate)?.map(|target| Action::Imitate { target }),
            self.occupy.map(|shares| Action::Occupy { shares }),
            target(&self.send)?.map(|target| Action::Send { target, order }),
            self.initiative.map(|order| Action::Initiative { order }),
            self.flank_march.map(|to| Action::FlankMarch { to, cycle }),
            target(&self.lead)?.map(|target| Action::Lead { target }),
            self.face_about.then_some(Action::FaceAbout),
            self.withhold.then_some(Action::Withhold),
            self.leave.then_some(Action::Leave),
        ];
        let [action] = verbs.into_iter().flatten().collect::<Vec<_>>()[..] else {
            return Err("an action needs exactly one verb, such as `move` or `fire`".to_owned());
        };
        let marches = self.r#move.or(self.retreat).is_some() || self.attack.is_some();
        let strays = [
            (self.gait.is_some() && !marches, "`gait` goes with `move`, `retreat` or `attack`"),
            (self.pace.is_some() && self.r#move.is_none(), "`pace` goes with `move`"),
            (self.facing.is_some() != self.deploy.is_some(), "`deploy` and `facing` go together"),
            (self.order.is_some() != self.send.is_some(), "`send` and `order` go together"),
            (
                self.cycle.is_some() != self.flank_march.is_some(),
                "`flank_march` and `cycle` go together",
            ),
            (self.manner.is_some() && self.charge.is_none(), "`manner` goes with `charge`"),
            (ammunition.is_some() && self.fire.is_none(), "`ammunition` goes with `fire`"),
        ];
        strays.into_iter().find(|(stray, _)| *stray).map_or(Ok(action), |(_, why)| Err(why.into()))
    }
}
