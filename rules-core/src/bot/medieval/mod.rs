//! The medieval drill book: shooters shoot, spears stand against horse, and the rest pick their
//! fights.

mod fighters;
mod odds;
mod shooters;
mod tasks;

pub(super) use self::tasks::bides_its_time;
use super::outlook::Outlook;
use super::{Wishes, line};
use crate::geometry::{Angle, Length, Point};
use crate::{Action, Formation, Gait, Order, Response, Sighting, Standing, Status, Unit};

/// The lead in points on which an army is content to stand.
const SAFE_LEAD: u32 = 10;

const BOWSHOT: Length = Length::cm(130);
/// How far men who are shot at go for shelter.
const SHELTER: Length = Length::cm(21);

/// Lists of actions, the best first.
type Plans = Vec<Vec<Action>>;

/// One unit, and all that bears on its order.
#[derive(Clone, Copy)]
struct Post<'a> {
    outlook: &'a Outlook<'a>,
    unit: &'a Unit,
    /// The objective that it is to take or keep.
    goal: Option<Point>,
    /// It is in reserve, or its army is winning as things stand: it waits to be attacked.
    waits: bool,
}

pub(super) fn wishes(outlook: &Outlook) -> Vec<Wishes> {
    let score = &outlook.view.score;
    let is_content =
        score[outlook.side].points() >= score[outlook.side.enemy()].points() + SAFE_LEAD;
    let (goals, reserve) = (tasks::goals(outlook), tasks::reserve(outlook));
    let wishes = |unit: &Unit| {
        let goal = goals.iter().find(|goal| goal.0.id == unit.id).map(|goal| goal.1);
        let waits = is_content || goal.is_none() && reserve.contains(&unit.id);
        let post = Post { outlook, unit, goal, waits };
        let (plans, hold_fire) =
            if post.attacks() { (fighters::plans(post), false) } else { shooters::plans(post) };
        let when_charged =
            if unit.kind.is_horse() { Response::CounterCharge } else { Response::Stand };
        let standing = Some(Standing { hold_fire, when_charged, show: false });
        let order = |actions| Order { unit: unit.id, actions: Some(actions), standing };
        plans.into_iter().chain([Vec::new()]).map(order).collect()
    };
    let free = outlook.free().filter(|unit| unit.is_troops()).map(wishes);
    free.chain(draw_swords(outlook)).collect()
}

/// Men who are caught with a pike or a bow in their hands take up something better.
fn draw_swords<'a>(outlook: &'a Outlook) -> impl Iterator<Item = Wishes> + 'a {
    let should = |unit: &&Unit| {
        let retinue = outlook.scenario[unit.id].retinue.as_ref();
        let is_hedged = unit.formation == Formation::Formed;
        unit.in_melee()
            && !unit.band.mobility.sidearms
            && retinue.is_some_and(|it| {
                it.kit.weapon.wants_a_sidearm() && !(it.kit.weapon.is_pike() && is_hedged)
            })
    };
    outlook
        .view
        .own
        .iter()
        .filter(should)
        .map(|unit| vec![Order::new(unit.id, vec![Action::ChangeWeapon])])
}

impl<'a> Post<'a> {
    fn at(self) -> Point {
        self.unit.pose.at
    }

    /// Whether troops of its kind ever attack.
    fn attacks(self) -> bool {
        let mut choices = self.outlook.options(self.unit).into_iter().flat_map(|it| &it.choices);
        choices.any(|choice| choice.action.is_assault())
    }

    fn nearest_foe(self) -> Option<(Length, &'a Sighting)> {
        self.outlook.nearest_foe(self.at())
    }

    /// Whether no friend stands in the straight way to an enemy.
    fn has_way_to(self, foe: &Sighting) -> bool {
        let own = self.unit.footprint();
        let step = own.step_to(&foe.footprint());
        let stands =
            |it: &&Sighting| it.side == self.unit.side && !it.statuses.contains(&Status::Fleeing);
        self.outlook
            .others(self.unit)
            .filter(stands)
            .all(|friend| !own.sweeps(step, &friend.footprint()))
    }

    /// A turn towards an enemy, unless he is well ahead already.
    fn face(self, foe: &Sighting) -> Plans {
        let is_ahead = self.unit.footprint().has_in_arc(Angle::degrees(35), &foe.footprint());
        let facing = Angle::of(foe.footprint().centre() - self.at());
        Vec::from_iter((!is_ahead).then(|| vec![Action::Turn { facing }]))
    }

    /// A cycle's march towards a point and at most this far or, should that fail, to either side of it.
    fn march(self, goal: Point, most: Length) -> Plans {
        let moves =
            self.outlook.choices(self.unit).filter(|it| matches!(it.action, Action::Move { .. }));
        let easy = moves.filter(|it| matches!(it.action.gait(), Gait::Walk | Gait::Quick));
        // Heavy foot have breath for only a few quick steps, and keep them for the attack.
        let is_heavy = self.unit.band.mobility.exerted > 1;
        let Some(choice) = easy.take(if is_heavy { 1 } else { 2 }).last() else {
            return Vec::new();
        };
        let stride = most.clamp(Length::ZERO, choice.reach.unwrap_or_default());
        let plan = |step: Point| {
            vec![Action::Move {
                to: self.outlook.on_table(self.at() + step),
                gait: choice.action.gait(),
                pace: None,
            }]
        };
        line::steps(self.unit, goal, stride).into_iter().map(plan).collect()
    }

    /// The nearest enemy who can shoot at it with effect.
    fn tormentor(self) -> Option<&'a Sighting> {
        let own = self.unit.footprint();
        let shoots_at_it = |foe: &&Sighting| {
            self.outlook.shoots(foe)
                && foe.fighting.is_empty()
                && !foe.statuses.contains(&Status::NoAmmunition)
                && own.distance(foe.pose.at) <= BOWSHOT
                && foe.footprint().has_in_arc(Angle::degrees(45), &own)
                && !self.outlook.is_screened(self.unit, foe)
        };
        self.outlook.foes().filter(shoots_at_it).min_by_key(|foe| own.distance(foe.pose.at))
    }

    /// A walk into the nearest cover or dead ground, which is no walk at all if it is there already.
    fn take_shelter(self, dead_ground_will_do: bool) -> Option<Plans> {
        let hollow = || self.outlook.dead_ground_for(self.unit, SHELTER).next();
        let cover = self.outlook.cover_for(self.unit, SHELTER);
        let to = cover.or_else(|| dead_ground_will_do.then(hollow)?)?;
        let walk = Action::Move { to, gait: Gait::Walk, pace: None };
        Some(vec![Vec::from_iter((to != self.at()).then_some(walk))])
    }

    /// With no enemy in sight, it makes for its goal or goes to look for one.
    fn search(self) -> Plans {
        let goal = self.goal.or((!self.waits).then(|| self.outlook.trail(self.at())));
        goal.map(|goal| self.march(goal, self.at().distance(goal))).unwrap_or_default()
    }
}
