//! All that the common layer asks of a rulebook.

use super::cycle::Cycle;
use super::ground::{Ground, Surveyed};
use super::movement::Start;
use super::mover::{Leg, Step};
use super::turn::Turn;
use crate::geometry::{Length, Polygon};
use crate::*;

/// Runs an expression with the drill of whichever book is in play.
macro_rules! by_the_book {
    ($ground:expr, |$drill:ident| $work:expr) => {
        match &$ground.scenario.rules.book {
            Book::Napoleonic(tables) => {
                let $drill = crate::napoleonic::Drill::new($ground, tables);
                $work
            }
            Book::Medieval(tables) => {
                let $drill = crate::medieval::Drill::new($ground, tables);
                $work
            }
        }
    };
}
pub(crate) use by_the_book;

/// What a book says of a unit as it stands. No die is thrown for any of it.
pub(crate) trait Drill<'a>: Copy {
    fn ground(self) -> &'a Ground<'a>;

    /// Gives a unit what the book keeps of it, as the battle begins.
    fn enlist(self, unit: &mut Unit);

    /// Whether a unit can begin an action. Options, checks and the cycle itself all ask here.
    fn allows(self, state: &State, unit: &Unit, action: Action) -> Result<(), Reason>;

    /// Takes a unit straight to where an action would leave it on an empty table.
    fn suppose(self, unit: &mut Unit, action: Action);

    fn can_stand(self, unit: &Unit) -> Result<(), Reason>;

    fn is_barred_by(self, unit: &Unit, feature: &Surveyed) -> bool;

    /// Whether a road takes it across ground that would otherwise bar it.
    fn takes_roads(self, unit: &Unit) -> bool;

    /// In a cycle.
    fn speed_in_flight(self, unit: &Unit) -> Length;

    /// What the book ever lets a unit of its type do, with placeholders.
    fn repertoire(self, state: &State, unit: &Unit) -> Vec<Action>;

    /// How far an action carries a unit in one cycle.
    fn reach(self, state: &State, unit: &Unit, action: Action) -> Option<Length>;

    /// What troops may be told to do when charged.
    fn responses(self, unit: &Unit) -> Vec<Response>;

    /// Whether it has anything to fire, now or later.
    fn bears_missiles(self, unit: &Unit) -> bool;

    fn fields_of_fire(self, unit: &Unit) -> Vec<FieldOfFire>;

    fn masked_strips(self, _: &State, _: &Unit) -> Vec<Polygon> {
        Vec::new()
    }
}

/// What a book adds to `battle.deploy`. Unless it says otherwise, that is nothing.
pub(crate) trait Deployment<'a>: Drill<'a> {
    /// Gives the orders that the scenario suggests.
    fn suggest(self, _: &mut State) {}

    /// Of an action that the common rules do not provide for.
    fn allows_at_deployment(self, _: &State, _: &Unit, _: Action) -> Result<(), Reason> {
        Err(Reason::NotAtDeployment)
    }

    /// Does its own part of an action, before the common rules do theirs.
    fn deploy(self, _: &mut Unit, _: Action) {}

    /// Judges the sound orders as a whole, once each has been carried out.
    fn review(self, _: &mut State, _: &[&(UnitId, Vec<Action>)]) -> Vec<Objection> {
        Vec::new()
    }

    /// Everyone now stands where he will begin.
    fn settle(self, _: &mut State) {}

    /// Tells each side what has been noted of its deployment.
    fn acknowledge(self, _: &mut Cycle) {}

    /// Those who come on between two cycles, besides the scenario's reinforcements.
    fn arriving(self, _: &mut Cycle) -> Vec<UnitId> {
        Vec::new()
    }

    /// Everyone who is due has come on, and orders are about to open.
    fn stand_to(self, _: &mut State) {}
}

/// What an umpire's ruling does to a unit under a book.
pub(crate) trait Umpired<'a>: Deployment<'a> {
    /// It is about to be set down elsewhere.
    fn uproot(self, unit: &mut Unit);

    /// To no more figures than it was mustered with.
    fn recount(self, unit: &mut Unit, figures: u16);

    fn re_form(self, unit: &mut Unit, formation: Formation);

    /// The states that troops can be put in.
    fn givable(self, unit: &Unit) -> Vec<Status>;

    fn mark(self, unit: &mut Unit, status: Status, holds: bool);

    /// A general with troops under him has been taken off in this cycle, and wants a successor.
    fn vacate(self, _: &mut Unit, _: u16) {}

    /// Sets right whatever other units remember of one that has been changed.
    fn mend(self, state: &mut State);
}

/// A book's cycle, and its part in the movement stage that both books share.
pub(crate) trait Stages<'a>: Deployment<'a> {
    /// What one unit has done and undergone so far in a cycle.
    type Tally;

    fn tally(unit: &Unit) -> Self::Tally;

    /// `cycle.together`: the stages, in this order.
    fn before_movement(turn: &mut Turn<'a, Self>);
    fn movement(turn: &mut Turn<'a, Self>);
    fn fire(turn: &mut Turn<'a, Self>);
    fn after_fire(turn: &mut Turn<'a, Self>);

    /// How many ticks a unit has spent on the move.
    fn busy(tally: &Self::Tally) -> Tick;

    /// Whether a general has come up with the unit that he rides for, even in the middle of his route.
    fn has_joined(_: &Turn<'a, Self>, _: &Unit, _: UnitId) -> bool {
        false
    }

    /// What a unit makes of an action that it is allowed. Nothing, if it must wait.
    fn decide(turn: &Turn<'a, Self>, unit: &Unit, action: Action) -> Option<Start>;

    /// The book's part in an action that has just begun.
    fn begin(turn: &mut Turn<'a, Self>, unit: UnitId, start: &Start);

    fn legs(turn: &Turn<'a, Self>, unit: &Unit, action: Action) -> Vec<Leg>;

    /// A unit's step in this tick, as the ground allows it and before it meets anyone.
    fn propose(turn: &mut Turn<'a, Self>, unit: UnitId) -> Option<Step>;

    /// The unit has taken this step, or as much of it as was left standing.
    fn stepped(turn: &mut Turn<'a, Self>, step: &Step);

    /// For how many more ticks, of the most that are asked about, a unit that has taken all of this step
    /// is sure to propose the same pace, with no effect but what [`Self::coasted`] counts.
    fn repeats(turn: &Turn<'a, Self>, step: &Step, most: i32) -> i32;

    /// Counts what [`Self::propose`] would in one of those ticks and, if the step is sure to be taken,
    /// what [`Self::stepped`] would.
    fn coasted(tally: &mut Self::Tally, leg: &Leg, tick: Tick, is_taken: bool);

    /// Those who were driven through these friends have thrown them into disorder.
    fn jostled(turn: &mut Turn<'a, Self>, friend: UnitId);

    /// The first of each pair has come up against the second, an enemy.
    fn bumped(_: &mut Turn<'a, Self>, _: &[(UnitId, UnitId)]) {}

    /// Locks each charger in melee with the enemies that it has met. Returns each pair.
    fn make_contact(turn: &mut Turn<'a, Self>, steps: &[Step]) -> Vec<(UnitId, UnitId)>;

    fn is_charging(tally: &Self::Tally) -> bool;
    fn end_charge(turn: &mut Turn<'a, Self>, unit: UnitId);
}
