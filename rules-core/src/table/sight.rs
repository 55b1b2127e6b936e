//! `sight.mutual`, `sight.height` and `sight.dead-ground`.

use std::cell::OnceCell;

use super::ground::{Ground, Height, Surveyed};
use crate::geometry::{Bounds, Footprint, Point, Segment};
use crate::{Muster, Reason, Screen, Side, Start, UnitId};

/// Where a unit looks from, and is seen at.
#[derive(Clone)]
pub(crate) struct Eyes {
    /// Its centre and its front corners.
    points: [Point; 3],
    /// Most lines of sight are settled without it.
    vantage: OnceCell<Vantage>,
}

#[derive(Clone, Copy)]
struct Vantage {
    height: Height,
    /// A bit for each screen that it may have an eye inside; several screens share a bit.
    within: u64,
}

impl Ground<'_> {
    pub fn eyes(&self, unit: &Footprint) -> Eyes {
        let front = unit.front();
        Eyes { points: [unit.centre(), front.from, front.to], vantage: OnceCell::new() }
    }

    fn vantage(&self, &Eyes { points: [centre, left, right], ref vantage }: &Eyes) -> Vantage {
        *vantage.get_or_init(|| {
            let (around, mut within, mut height) = (Bounds::of(&[centre, left, right]), 0, 0);
            for screen in self.screens_near(around).filter(|it| it.bounds.meets(around)) {
                let is_under = screen.covers(centre);
                if is_under && screen.lifts() {
                    height = screen.top.max(height);
                }
                let is_inside = is_under || screen.covers(left) || screen.covers(right);
                within |= u64::from(is_inside) << (screen.index % 64);
            }
            Vantage { height, within }
        })
    }

    /// Whether any two in a box are sure to see each other.
    pub fn is_in_full_view(&self, bounds: Bounds) -> bool {
        self.skips
            && self.fog.is_none()
            && self.screens_near(bounds).all(|it| it.edges_in(bounds).next().is_none())
    }

    /// Whether a line is clear at any height, as it passes through nothing. It may enter a wood.
    fn is_open(&self, line: Segment) -> bool {
        let lets_by = |screen: &Surveyed| {
            let may_enter = screen.is_area() && screen.feature.effects.sight != Screen::Crest;
            !line.passes_over(screen.bounds)
                || line.cuts(screen.edges_in(line.bounds())) <= usize::from(may_enter)
        };
        self.fog.is_none_or(|reach| line.from.within(reach, line.to))
            && self.screens_near(line.bounds()).all(lets_by)
    }

    /// Whether two units see each other. If not, the reason names what stands between them.
    pub fn sight(&self, one: &Eyes, other: &Eyes) -> Result<(), Reason> {
        let are_surveyed = one.vantage.get().is_some() && other.vantage.get().is_some();
        if self.skips && !are_surveyed && self.is_open(Segment::new(one.points[0], other.points[0]))
        {
            return Ok(());
        }
        let (low, high, lines) = self.lines(one, other);
        if let Some(reach) = self.fog.filter(|_| lines.clone().next().is_none()) {
            return Err(Reason::LostInFog { reach });
        }
        let mut screen: Option<&Surveyed> = None;
        for line in lines {
            let blocks = |feature: &&Surveyed| self.blocks(feature, line, low, high);
            // What blocked the last line most likely blocks this one.
            screen =
                screen.filter(blocks).or_else(|| self.screens_near(line.bounds()).find(blocks));
            if screen.is_none() {
                break;
            }
        }
        screen.map_or(Ok(()), |screen| Err(Reason::OutOfSight { feature: screen.index }))
    }

    /// Each line that `sight` tries, with the feature that blocks it.
    pub fn lines_of_sight(&self, one: &Eyes, other: &Eyes) -> Vec<(Segment, Option<u16>)> {
        let (low, high, lines) = self.lines(one, other);
        let screen = |line: Segment| {
            self.screens_near(line.bounds())
                .find(|it| self.blocks(it, line, low, high))
                .map(|it| it.index)
        };
        lines.map(|line| (line, screen(line))).collect()
    }

    /// The lower of two units, the higher, and each line between them that is not lost in fog.
    fn lines<'e>(
        &self,
        one: &'e Eyes,
        other: &'e Eyes,
    ) -> (Vantage, Vantage, impl Iterator<Item = Segment> + Clone + use<'e>) {
        let (one, other) = ((self.vantage(one), &one.points), (self.vantage(other), &other.points));
        let ((low, from), (high, to)) =
            if one.0.height <= other.0.height { (one, other) } else { (other, one) };
        let lines = (0..9).map(|pair| Segment::new(from[pair / 3], to[pair % 3]));
        let fog = self.fog;
        (low, high, lines.filter(move |line| fog.is_none_or(|it| line.from.within(it, line.to))))
    }

    /// `marker.dummy`: whether this is dead ground to the enemy, as the scenario suggests that he deploys.
    pub fn out_of_sight(&self, side: Side, place: &Footprint) -> Result<(), Reason> {
        let sees = |(other, listed): (UnitId, &Muster)| match listed.start {
            Start::Deployed { pose } if listed.side != side => {
                let enemy = self.eyes(&Footprint::new(pose, self.scenario.size_of(other)));
                self.sight(&enemy, &self.eyes(place))
                    .is_ok()
                    .then_some(Reason::InPlainView { other })
            }
            _ => None,
        };
        (0..).map(UnitId).zip(&self.scenario.muster).find_map(sees).map_or(Ok(()), Err)
    }

    /// The line runs from the lower unit to the higher.
    fn blocks(&self, screen: &Surveyed, line: Segment, low: Vantage, high: Vantage) -> bool {
        let rules = &self.scenario.rules.common.sight;
        let kind = screen.feature.effects.sight;
        if kind == Screen::Clear || !line.passes_over(screen.bounds) {
            return false;
        }
        let ends = [line.from, line.to];
        let is_overlooked = kind != Screen::Crest && high.height > screen.top;
        if is_overlooked
            && !(low.height < screen.top && screen.is_near(rules.dead_ground, line.from))
        {
            return false;
        }
        // From outside to outside, a line that crosses a spine passes through: there is no need to count.
        let is_outside =
            kind != Screen::Crest && (low.within | high.within) >> (screen.index % 64) & 1 == 0;
        if is_outside && screen.spines().iter().any(|&spine| line.crosses(spine)) {
            return true;
        }
        let cuts = line.cuts(screen.edges_in(line.bounds()));
        if kind == Screen::Crest {
            return cuts > 0 && !ends.iter().any(|&end| screen.is_near(rules.crest, end));
        }
        // A line may enter a wood, but not pass through it.
        cuts > 2 || cuts > 0 && cuts > ends.iter().filter(|&&end| screen.covers(end)).count()
    }
}
