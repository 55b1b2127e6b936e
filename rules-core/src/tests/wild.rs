//! Strangers bring scenarios, so any that passes the check must be fought without a panic. These
//! are grown at random: each odd piece is tried, and kept if the check lets it through.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use toml::{Table, Value};

use super::{fight, seeds};
use crate::draft::{Draft, Palette, UnitType};
use crate::geometry::Point;
use crate::scenario::source::{spelling, variants};
use crate::*;

/// Numbers at or about the ends of what house rules may be.
const EXTREMES: [&str; 16] = [
    "-20", "0", "0.5", "1", "1", "2", "3", "8", "12", "20", "25", "75", "80", "120", "150", "1000",
];

struct Garden {
    random: ChaCha8Rng,
    palette: Palette,
    draft: Table,
    table: [usize; 2],
}

impl Garden {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn word(&mut self, key: &str) -> String {
        self.pick(&self.palette.choices[key].clone())
    }

    /// Often on an edge or in a corner.
    fn point(&mut self) -> [usize; 2] {
        self.table.map(|side| {
            let anywhere = self.below(side + 1);
            self.pick(&[0, side, side / 2, anywhere, anywhere, anywhere])
        })
    }

    /// From a sliver to the whole table.
    fn shape(&mut self) -> String {
        let [[x, y], [east, north]] = [self.point(), self.point()];
        match self.below(4) {
            0 => format!("[[{x}, {y}], [{east}, {y}], [{east}, {north}], [{x}, {north}]]"),
            1 => format!("[[{x}, {y}], [{x}.01, {y}], [{x}, {y}.01]]"),
            2 => format!("[[{x}, {y}], [{east}, {north}], [{x}.01, {y}]]"),
            _ => format!("{:?}", Vec::from_iter((0..3 + self.below(3)).map(|_| self.point()))),
        }
    }

    /// Keeps a change, unless the check finds more wrong than that a side has no troops as yet.
    fn keep(&mut self, draft: Table) {
        let remarks = Draft(draft.clone()).appraise().remarks;
        if remarks.iter().all(|it| matches!(it.defect, Defect::NoTroops { .. })) {
            self.draft = draft;
        }
    }

    fn with(&self, toml: &str) -> Table {
        fn merge(old: &mut Table, new: Table) {
            for (key, value) in new {
                match (old.get_mut(&key), value) {
                    (Some(Value::Table(old)), Value::Table(new)) => merge(old, new),
                    (Some(Value::Array(old)), Value::Array(new))
                        if ["terrain", "units", "objectives"].contains(&key.as_str()) =>
                    {
                        old.extend(new);
                    }
                    (_, value) => drop(old.insert(key, value)),
                }
            }
        }
        let mut draft = self.draft.clone();
        merge(&mut draft, toml.parse().unwrap());
        draft
    }

    fn sow(&mut self, toml: String) {
        self.keep(self.with(&toml));
    }

    fn options(&mut self) {
        for key in ["fog", "weather", "artillery"] {
            let word = self.word(key);
            self.sow(format!("{key} = '{word}'"));
        }
        let [command, points] = [self.pick(&["true", "false"]), self.pick(&["0", "1", "65535"])];
        self.sow(format!("command = {command}"));
        self.sow(format!("points = {{ enemy_lost = {points}, saved = 65535 }}"));
        for key in ["blue.zone", "red.zone", "blue.exit", "red.exit", "engine_ground"] {
            let shape = self.shape();
            if self.below(2) == 0 {
                self.sow(format!("{key} = {shape}"));
            }
        }
        for side in ["blue", "red"] {
            let (edge, at, radius) = (self.word("edge"), self.point(), self.pick(&[1, 15, 100]));
            self.sow(format!("{side}.edge = '{edge}'"));
            let objective =
                format!("name = 'o', at = {at:?}, radius = {radius}, points = {points}");
            self.sow(format!("objectives = [{{ {objective}, held = '{side}' }}]"));
        }
    }

    fn house_rules(&mut self, book: BookName) {
        fn leaves(key: String, value: &Value, all: &mut Vec<(String, Value)>) {
            match value.as_table() {
                Some(table) => {
                    table.iter().for_each(|(it, value)| leaves(format!("{key}.{it}"), value, all))
                }
                None => all.push((key.replace("printed", "house"), value.clone())),
            }
        }
        let mut all = Vec::new();
        for text in [book.source(), include_str!("../../rulebooks/common.toml")] {
            let mut tables: Table = text.parse().unwrap();
            tables.remove("terrain");
            leaves("rules".to_owned(), &tables.into(), &mut all);
        }
        for _ in 0..self.pick(&[0, 5, 40, 120]) {
            let (key, mut value) = self.pick(&all);
            self.spoil(&mut value);
            self.sow(format!("{key} = {value}"));
        }
    }

    fn spoil(&mut self, value: &mut Value) {
        match value {
            Value::Array(items) if self.below(4) == 0 => {
                items.truncate(self.below(items.len() + 1))
            }
            Value::Array(items) if self.below(2) == 0 && !items.is_empty() => {
                self.spoil(&mut items[0]);
                *items = vec![items[0].clone(); items.len()];
            }
            Value::Array(items) => items.iter_mut().take(1).for_each(|item| self.spoil(item)),
            Value::Table(table) => table.iter_mut().take(1).for_each(|(_, item)| self.spoil(item)),
            _ => *value = self.pick(&EXTREMES).parse().unwrap(),
        }
    }

    fn terrain(&mut self) {
        let mut kinds: Vec<_> = self.palette.brushes.keys().cloned().collect();
        for number in 0..4 {
            let going = self.pick(&variants::<Going>("?".into()));
            let sight = self.pick(&variants::<Screen>("?".into()));
            let (width, cover) = (self.pick(&[0, 1, 20]), self.pick(&[-20, 0, 20]));
            let cover = format!(
                "{{ muskets = {cover}, shot = {cover}, melee = {cover}, morale = {cover} }}"
            );
            self.sow(format!(
                "[rules.terrain.odd{number}]\nlook = 'wood'\ngoing = '{going}'\nsight = '{sight}'\n\
                 width = {width}\ncover = {cover}"
            ));
            kinds.extend(vec![format!("odd{number}"); 3]);
        }
        for _ in 0..self.below(16) {
            let (kind, form, shape) =
                (self.pick(&kinds), self.pick(&["area", "line"]), self.shape());
            self.sow(format!("terrain = [{{ kind = '{kind}', {form} = {shape} }}]"));
        }
    }

    fn unit(&mut self, id: usize) {
        let UnitType { kind, keys, formations, most_figures, .. } =
            self.pick(&self.palette.types.clone());
        let (side, at) = (["blue", "red"][id % 2], self.point());
        let mut unit =
            format!("id = 'u{id}'\nside = '{side}'\ntype = '{}'\nat = {at:?}\n", spelling(kind));
        let figures = self.pick(&[1, 2, 3, 7, 12, 24, most_figures]).min(most_figures);
        for key in keys.iter().map(String::as_str).chain(["facing", "hidden"]) {
            let value = match key {
                "figures" => figures.to_string(),
                _ if self.below(2) == 0 => continue,
                "ranks" => self.pick(&[1, figures.isqrt(), figures]).to_string(),
                "formation" => format!("'{}'", spelling(self.pick(&formations))),
                "courage" => self.pick(&[-20, 3, 20]).to_string(),
                "spirit" => self.pick(&[2, 6]).to_string(),
                "facing" => self.below(360).to_string(),
                "calibre" => self.word(key),
                _ if self.palette.choices.contains_key(key) => format!("'{}'", self.word(key)),
                _ if self.below(2) == 0 => continue,
                "arrives" => self.pick(&[1, 2, 4]).to_string(),
                "leader" | "banner" => {
                    format!("{{ weapon = '{}', knight = true }}", self.word("sidearm"))
                }
                "hidden" | "shield" | "pavise" | "knight" | "commander" => "true".to_owned(),
                _ => continue,
            };
            unit.push_str(&format!("{key} = {value}\n"));
        }
        let (mut draft, last) = (self.with(&format!("[[units]]\n{unit}")), self.units().len());
        if !unit.contains("arrives") {
            let Some(places) = Draft(draft.clone()).place(&[UnitId(last as u16)]) else { return };
            draft["units"][last]["at"] = Value::try_from(places[0]).unwrap();
        }
        self.keep(draft);
    }

    fn units(&self) -> &[Value] {
        self.draft["units"].as_array().unwrap()
    }

    fn staff(&mut self) {
        let ids: Vec<_> = self.units().iter().map(|unit| unit["id"].clone()).collect();
        let generals = self.units().iter().filter(|unit| unit["type"].as_str() == Some("general"));
        for general in generals.cloned().collect::<Vec<_>>() {
            for _ in 0..8 {
                let mut draft = self.draft.clone();
                let unit = draft["units"][self.below(ids.len())].as_table_mut().unwrap();
                unit.insert("general".to_owned(), general["id"].clone());
                self.keep(draft);
            }
            let (side, leader) = (general["side"].as_str().unwrap(), &general["id"]);
            for _ in 0..8 {
                let (unit, at) = (self.pick(&ids), self.point());
                let march = format!("leader = {leader}, units = [{unit}], cycle = 1, at = {at:?}");
                self.sow(format!("{side}.flank_march = {{ {march} }}"));
            }
        }
        self.sow("blue.dummies = 4".to_owned());
    }
}

fn grow(seed: u64) -> String {
    let book = BookName::ALL[seed as usize % 2];
    let (random, palette) = (ChaCha8Rng::seed_from_u64(seed), Palette::of(book));
    let mut garden = Garden { random, draft: palette.blank.0.clone(), palette, table: [0; 2] };
    let [width, depth] = [(); 2].map(|()| garden.pick(&[30, 60, 60, 120, 120, 1000]));
    garden.table = [width, depth];
    garden.sow(format!("cycles = 8\ntable = {{ width = {width}, depth = {depth} }}"));
    garden.options();
    garden.house_rules(book);
    garden.terrain();
    (0..garden.pick(&[8, 20, 40])).for_each(|id| garden.unit(id));
    garden.staff();
    Draft(garden.draft).to_toml()
}

#[test]
fn an_engine_may_be_left_with_no_zones() {
    let mut scenario = Scenario::named("crecy").unwrap();
    scenario.rules.common.artillery.zones.clear();
    scenario.fog = Fog::Open;
    assert!(scenario.muster.iter().any(|unit| unit.kind == Kind::Engine));
    let dice = &mut super::dice(0, 0);
    let state = take_the_field(&scenario, &begin(&scenario, dice).0, dice);
    for side in Side::BOTH {
        let (view, _) = project(&scenario, &state, &[], side.into());
        assert!(!Bot::Cadet.orders(&scenario, &view, 0).is_empty());
    }
}

#[test]
fn any_scenario_that_passes_the_check_can_be_fought() {
    let (mut fought, mut panicked) = (0, Vec::new());
    for seed in seeds(12) {
        let battle = std::panic::catch_unwind(|| {
            let Ok(scenario) = Scenario::from_toml(&grow(seed)) else { return 0 };
            assert_eq!(scenario.validate(), Ok(()));
            dead_ground(&scenario, Point::ZERO);
            fight(&scenario, seed / 2, |cycle| {
                let (view, _) = project(&scenario, cycle.after, cycle.events, Viewer::Red);
                advise(&scenario, &view, &Query::Options);
                let orders = Bot::Officer.orders(&scenario, &view, seed);
                assert!(view.outcome.is_some() || check(&scenario, &view, &orders).is_ok());
                advise(&scenario, &view, &Query::Preview { side: Side::Red, orders });
            });
            1
        });
        match battle {
            Ok(count) => fought += count,
            Err(_) => panicked.push(seed),
        }
    }
    assert!(panicked.is_empty(), "seeds {panicked:?}. The first is:\n{}", grow(panicked[0]));
    assert!(2 * fought >= seeds(12).end, "only {fought} had troops on both sides");
}
