//! Turns a cycle's entries into lines of text. The head of `locales/en/game.ftl` says how an
//! event's fields become its message's arguments.

use fluent_bundle::{FluentArgs, FluentValue};
use serde_json::{Value, json};
use tinfield_protocol::rules::medieval::Man;
use tinfield_protocol::rules::{Bar, Entry, Event, Objection, Roll, Scenario, Side, Stage};

use super::catalogue::{Catalogue, Language, key};

pub struct Narrator<'a> {
    pub(super) catalogue: Catalogue,
    pub(super) scenario: &'a Scenario,
}

impl<'a> Narrator<'a> {
    pub fn new(language: Language, scenario: &'a Scenario) -> Self {
        Self { catalogue: Catalogue::new(language, scenario.rules.book.name()), scenario }
    }

    pub fn cycle(&self, cycle: u16) -> String {
        self.catalogue.say("heading-cycle", &FluentArgs::from_iter([("cycle", cycle)]))
    }

    /// A heading for each stage, and under it a line for each event or each handful of like dice.
    /// Dice, duels and falls are indented, so that they hang from the line that sums them up.
    pub fn lines(&self, entries: &[Entry]) -> Vec<String> {
        let mut lines = Vec::new();
        for stage in entries.chunk_by(|first, next| first.stage == next.stage) {
            if stage[0].stage != Stage::Ruling {
                lines.push(self.catalogue.name("stage", stage[0].stage));
            }
            let same_test = |first: &Entry, next: &Entry| {
                roll_of(first)
                    .zip(roll_of(next))
                    .is_some_and(|(first, next)| first.test == next.test)
            };
            for entries in stage.chunk_by(same_test) {
                let rolls: Vec<_> = entries.iter().filter_map(roll_of).collect();
                let Entry { stage, tick, event } = &entries[0];
                let line = if rolls.is_empty() { self.event(event) } else { self.rolls(&rolls) };
                let tick = if *stage == Stage::Movement { tick.to_string() } else { String::new() };
                let indent = if is_detail(event) { "  " } else { "" };
                lines.push(format!("{tick:>5} {indent}{line}"));
            }
        }
        lines
    }

    pub fn event(&self, event: &Event) -> String {
        let sentence = || self.sentence("event", "event", &json(event));
        match event {
            Event::Rolled { roll } => self.rolls(&[roll]),
            Event::Moved { path, .. } => match path.last() {
                Some(end) => format!("{} [{}, {}] {}°", sentence(), end.at.x, end.at.y, end.facing),
                None => sentence(),
            },
            Event::CutShort { bar, .. } => format!("{} [{}]", sentence(), bar.rule.name()),
            _ => sentence(),
        }
    }

    pub fn score(&self, side: Side, points: u32) -> String {
        self.sentence("heading", "of", &json!({ "of": "score", "side": side, "points": points }))
    }

    pub fn objection(&self, Objection { unit, bar, .. }: &Objection) -> String {
        let Bar { rule, reason } = bar;
        let reason = self.sentence("reason", "why", &json(reason));
        format!("{}: {reason} [{}]", self.unit(unit.index()), rule.name())
    }

    pub(super) fn say<const N: usize>(&self, key: &str, arguments: [(&str, String); N]) -> String {
        self.catalogue.say(key, &FluentArgs::from_iter(arguments))
    }

    pub(super) fn sentence(&self, prefix: &str, tag: &str, fields: &Value) -> String {
        let mut arguments = FluentArgs::new();
        self.add_fields(fields, &mut arguments);
        self.catalogue.say(&key(prefix, &fields[tag]), &arguments)
    }

    fn add_fields(&self, fields: &Value, arguments: &mut FluentArgs) {
        for (field, value) in fields.as_object().into_iter().flatten() {
            match (field.as_str(), value) {
                ("outcome", _) => self.add_fields(value, arguments),
                ("halves", _) => arguments.set("figures", value.as_f64().unwrap_or_default() / 2.0),
                (_, Value::String(_)) => {
                    arguments.set(format!("{field}_text"), self.catalogue.name(field, value));
                }
                _ => {}
            }
            let argument = match field.as_str() {
                "man" => self.man(index(&fields["unit"]), index(value)).into(),
                "foe" => self.man(index(&fields["target"]), index(value)).into(),
                _ => self.argument(field, value),
            };
            arguments.set(field.clone(), argument);
        }
    }

    fn argument(&self, field: &str, value: &Value) -> FluentValue<'static> {
        let (scenario, language) = (self.scenario, self.catalogue.language);
        let index = index(value);
        let words = match (field, value) {
            (_, Value::Null) => "none".to_owned(),
            ("unit" | "target" | "other", _) => self.unit(index),
            ("side" | "winner", _) => {
                let side = if value == Side::Blue.name() { Side::Blue } else { Side::Red };
                language.of(&scenario.armies[side].name).to_owned()
            }
            ("objective", _) => {
                scenario.objectives.get(index).map_or("?", |it| language.of(&it.name)).to_owned()
            }
            ("feature", _) => self.feature(index),
            ("marker", Value::Object(_)) => value["number"].to_string(),
            ("bar", _) => self.sentence("reason", "why", &value["reason"]),
            ("causes", Value::Array(causes)) => {
                join(causes.iter().map(|cause| self.catalogue.name("shock", cause)), ", ")
            }
            (_, Value::Array(items)) => join(items.iter().map(Value::to_string), ", "),
            (_, Value::Number(number)) => {
                return ((number.as_f64().unwrap_or_default() * 10.0).round() / 10.0).into();
            }
            (_, Value::String(word)) => word.clone(),
            (_, Value::Bool(_) | Value::Object(_)) => value.to_string(),
        };
        words.into()
    }

    /// A record may have been tampered with, so no index is trusted.
    pub(super) fn unit(&self, index: usize) -> String {
        let (Scenario { muster, armies, .. }, language) = (self.scenario, self.catalogue.language);
        let Some(unit) = muster.get(index) else { return "?".to_owned() };
        let name = language.of(&unit.name);
        if muster.iter().any(|it| it.side != unit.side && language.of(&it.name) == name) {
            let side = language.of(&armies[unit.side].name);
            return self
                .say("unit-of-side", [("unit", name.to_owned()), ("side", side.to_owned())]);
        }
        name.to_owned()
    }

    pub(super) fn man(&self, unit: usize, number: usize) -> String {
        let retinue = self.scenario.muster.get(unit).and_then(|unit| unit.retinue.as_ref());
        match retinue.and_then(|retinue| retinue.men.get(number)) {
            Some(Man { name: Some(name), .. }) => self.catalogue.language.of(name).to_owned(),
            Some(Man { role: Some(role), .. }) => self.catalogue.name("man", role),
            _ => self.say("man-number", [("number", number.saturating_add(1).to_string())]),
        }
    }

    fn feature(&self, index: usize) -> String {
        let Some(feature) = self.scenario.terrain.get(index) else { return "?".to_owned() };
        let name = feature.name.as_ref().or(feature.effects.name.as_ref());
        let name = name.map(|name| self.catalogue.language.of(name).to_owned());
        name.unwrap_or_else(|| self.catalogue.name("look", feature.effects.look))
    }
}

fn is_detail(event: &Event) -> bool {
    matches!(event, Event::Rolled { .. } | Event::Duelled { .. } | Event::Fell { .. })
}

fn index(value: &Value) -> usize {
    value.as_u64().and_then(|it| it.try_into().ok()).unwrap_or(usize::MAX)
}

fn roll_of(entry: &Entry) -> Option<&Roll> {
    match &entry.event {
        Event::Rolled { roll } => Some(roll),
        _ => None,
    }
}

fn json(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

pub(super) fn join(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}
