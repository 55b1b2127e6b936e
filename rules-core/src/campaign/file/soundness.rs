//! What the rules need of a campaign, whether it was read from its own file or from a log.

use crate::campaign::{Campaign, FactionId, Format, PlaceId, Terms, limits};
use crate::scenario::check_key;
use crate::scenario::source::{self, Node, Problems};
use crate::{Problem, limits as battle};

/// Checked first, as the work of all other checks grows with these.
pub(super) fn check_amounts(found: [usize; 4], node: Node, problems: &mut Problems) {
    let lists = [
        ("factions", 2..=limits::FACTIONS),
        ("places", 0..=limits::PLACES),
        ("roads", 0..=limits::ROADS),
        ("units", 0..=limits::UNITS),
    ];
    for ((key, range), found) in lists.into_iter().zip(found) {
        problems.within(node.key(key), &format!("the number of {key}"), found, range);
    }
}

fn check_ids<'a>(
    list: &str,
    ids: impl Iterator<Item = &'a String>,
    node: Node,
    problems: &mut Problems,
) {
    let mut seen = std::collections::BTreeSet::new();
    for (index, id) in ids.enumerate() {
        let node = node.key(list).item(index).key("id");
        check_key(id, node, problems);
        if !seen.insert(id) {
            problems.add(node, format!("two {list} are called `{id}`"));
        }
    }
}

impl Campaign {
    /// Holds a campaign that came from no file to what [`decide`](crate::campaign::decide) relies on.
    pub fn validate(&self) -> Result<(), Vec<Problem>> {
        let (nowhere, problems) = (source::nowhere(), &mut Problems::default());
        let amounts = [self.factions.len(), self.places.len(), self.roads.len(), self.units.len()];
        check_amounts(amounts, Node(&nowhere), problems);
        if !self.holds_together() {
            problems.add(
                Node(&nowhere),
                "it names a place, faction, unit or scenario that it does not have",
            );
        }
        problems.settle()?;
        self.check(Node(&nowhere), problems);
        problems.settle()
    }

    /// What reading a file makes sure of.
    fn holds_together(&self) -> bool {
        let homes = self.factions.iter().filter_map(|it| it.home);
        let posts = self.units.iter().filter_map(|it| it.at);
        let mut places = homes.chain(posts).chain(self.roads.iter().flat_map(|it| it.ends));
        let holders = self.places.iter().filter_map(|it| it.held);
        let mut factions = holders.chain(self.units.iter().map(|it| it.seat.faction));
        let has_scenarios = match &self.format {
            Format::League { scenarios } => {
                (1..=limits::LEAGUE_SCENARIOS).contains(&scenarios.len())
            }
            Format::Map { .. } => true,
        };
        has_scenarios
            && places.all(|it| it.index() < self.places.len())
            && factions.all(|it| it.index() < self.factions.len())
            && self.units.iter().all(|it| {
                it.muster.figures <= it.muster.kind.most_figures()
                    && it.general.is_none_or(|general| general.index() < self.units.len())
            })
    }

    pub(super) fn check(&self, node: Node, problems: &mut Problems) {
        check_key(&self.name, node.key("name"), problems);
        problems.within(node.key("turns"), "`turns`", self.turns, 1..=limits::TURNS);
        let Terms { victory, draw, recovery, escape, promotion } = self.terms;
        let terms = [
            ("victory", victory, 0..=limits::POINTS),
            ("draw", draw, 0..=limits::POINTS),
            ("recovery", recovery.into(), 1..=6),
            ("escape", escape.into(), 1..=6),
            ("promotion", promotion.into(), 1..=100),
        ];
        for (key, value, range) in terms {
            problems.within(node.key("terms").key(key), &format!("`{key}`"), value, range);
        }
        check_ids("factions", self.factions.iter().map(|it| &it.key), node, problems);
        check_ids("places", self.places.iter().map(|it| &it.key), node, problems);
        check_ids("units", self.units.iter().map(|it| &it.muster.key), node, problems);
        for faction in self.faction_ids() {
            self.check_faction(faction, node.key("factions").item(faction.index()), problems);
        }
        if self.faction_ids().all(|faction| self.are_allies(FactionId(0), faction)) {
            problems
                .add(node.key("factions"), "all the factions are allies, so nobody has an enemy");
        }
        self.check_map(node, problems);
        for (index, unit) in self.units.iter().enumerate() {
            let (node, players) = (node.key("units").item(index), self[unit.seat.faction].players);
            problems.within(node.key("player"), "`player`", unit.seat.player, 1..=players.max(1));
            match unit.arrives {
                Some(_) if unit.is_dummy() => {
                    _ = problems.add(node.key("arrives"), "a dummy is there from the start")
                }
                Some(turn) => {
                    problems.within(node.key("arrives"), "`arrives`", turn, 2..=self.turns.max(2))
                }
                None => {}
            }
        }
    }

    fn check_faction(&self, id: FactionId, node: Node, problems: &mut Problems) {
        let faction = &self[id];
        problems.within(
            node.key("players"),
            "`players`",
            faction.players,
            1..=limits::PLAYERS_A_FACTION,
        );
        if let Some(alliance) = &faction.alliance {
            check_key(alliance, node.key("alliance"), problems);
        }
        if let Format::League { .. } = self.format {
            if faction.alliance.is_some() {
                problems.add(node.key("alliance"), "a league has no allies");
            }
            return;
        }
        if faction.home.is_none() {
            problems.add(node, crate::Defect::MissingKey { key: "home".to_owned() });
        }
        if !self.units.iter().any(|unit| unit.seat.faction == id && unit.is_troops()) {
            problems.add(node.key("id"), format!("`{}` has no troops", faction.key));
        }
        let allied = self.units.iter().filter(|unit| self.are_allies(id, unit.seat.faction));
        let figures: usize = allied.clone().map(|unit| usize::from(unit.muster.figures)).sum();
        for (what, found, most) in [
            ("units", allied.count(), battle::UNITS_A_SIDE),
            ("figures", figures, battle::FIGURES_A_SIDE),
        ] {
            problems.within(
                node.key("alliance"),
                &format!("an alliance's {what}"),
                found,
                0..=most,
            );
        }
    }

    fn check_map(&self, node: Node, problems: &mut Problems) {
        let marches = if self.places.is_empty() { Vec::new() } else { self.distances(PlaceId(0)) };
        for (index, place) in self.places.iter().enumerate() {
            let node = node.key("places").item(index);
            problems.within(node.key("points"), "`points`", place.points, 0..=limits::POINTS);
            problems.within(
                node.key("replacements"),
                "`replacements`",
                place.replacements,
                0..=limits::REPLACEMENTS,
            );
            if place.held.is_some() && !place.is_worth_holding() {
                problems.add(
                    node.key("held"),
                    "nobody holds a place that gives no `points` or `replacements`",
                );
            }
            if marches[index] == u16::MAX {
                let (first, key) = (&self.places[0].key, &place.key);
                problems.add(node.key("id"), format!("no roads lead from `{first}` to `{key}`"));
            }
        }
        for (index, road) in self.roads.iter().enumerate() {
            let (node, [from, to]) = (node.key("roads").item(index).key("to"), road.ends);
            if from == to {
                problems.add(node, "a road must lead to another place");
            } else if self.roads[..index]
                .iter()
                .any(|it| it.ends == [from, to] || it.ends == [to, from])
            {
                problems.add(
                    node,
                    format!("a road joins `{}` and `{}` already", self[from].key, self[to].key),
                );
            }
        }
    }
}
