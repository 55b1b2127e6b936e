use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tinfield_protocol::rules::geometry::Aspect;
use tinfield_protocol::rules::medieval::{Arms, Blow, Bout, Fate, Role};
use tinfield_protocol::rules::napoleonic::{Directive, Rank, Rating};
use tinfield_protocol::rules::*;

use super::catalogue::key;
use super::*;

/// Serde lists an enum's variants when it refuses an unknown one.
fn variants<T: DeserializeOwned>(tag: Option<&str>) -> Vec<String> {
    let unknown = tag.map_or(json!("?"), |tag| json!({ tag: "?" }));
    let refusal = serde_json::from_value::<T>(unknown).err().unwrap().to_string();
    let names: Vec<_> = refusal.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(!names.is_empty(), "{refusal}");
    names
}

/// One of each variant, with no more fields than it really has.
fn samples<T: DeserializeOwned + serde::Serialize>(tag: &str) -> Vec<Value> {
    let pose = json!({ "at": [1, 2], "facing": 0 });
    let marker = json!({ "side": "red", "number": 7, "at": [1, 2] });
    let of_men = json!({
        "man": 0, "foe": 5, "gait": "trot", "distance": 4, "arms": "sword", "worn": true,
        "shots": 40, "hits": 3, "felled": 2, "duels": 12, "lost": 1, "won": 2, "bout": "won",
        "blow": "duel", "at": [1, 2], "facing": 90, "reason": "Why not?", "message": "Look out",
        "counts": true, "class": "B", "courage": 3, "status": "fleeing", "holds": true,
        "weather": "fog", "to": 2,
    });
    let mut fields = json!({
        "unit": 1, "target": 2, "other": 3, "feature": 0, "objective": 0, "side": "red",
        "path": [], "into": [8, 9], "formation": "line", "manner": "proper", "aspect": "rear",
        "gap": 1.25, "range": 40, "reach": 30, "most": 24, "zone": 2, "margin": 3, "left": 9,
        "halves": 3, "caught_changing": true, "weapon": "shot", "spell": "half", "result": "even",
        "order": "defend", "damage": "team-bolted", "cycle": 3, "figures": 60,
        "causes": ["losses"], "outcome": { "winner": "blue", "ending": "points" },
        "bar": { "rule": "fire.arc", "reason": { "why": "out-of-arc" } },
        "sighting": {
            "id": 1, "side": "red", "kind": "cossacks", "pose": pose, "size": { "width": 1, "depth": 1 },
            "formation": "line", "figures": 1, "files": 1, "statuses": [],
        },
    });
    fields.as_object_mut().unwrap().extend(of_men.as_object().unwrap().clone());
    let sample = |name: &String| {
        let rest = [(marker.clone(), "captured"), (json!(7), "surrendered")];
        let sample = rest.into_iter().find_map(|(marker, fate)| {
            let mut fields = fields.clone();
            (fields[tag], fields["marker"], fields["fate"]) = (json!(name), marker, json!(fate));
            serde_json::from_value::<T>(fields).ok()
        });
        json!(sample.unwrap_or_else(|| panic!("give `{name}` its fields in this test")))
    };
    variants::<T>(Some(tag)).iter().filter(|name| *name != "rolled").map(sample).collect()
}

fn each_narrator(scenario: &str, test: impl Fn(Language, &Narrator)) {
    let scenario = Scenario::named(scenario).unwrap();
    for language in Language::ALL {
        test(language, &Narrator::new(language, &scenario));
    }
}

fn entries(stage: Stage, events: impl IntoIterator<Item = Value>) -> Vec<Entry> {
    let entry = |event| Entry { stage, tick: CYCLE, event: serde_json::from_value(event).unwrap() };
    events.into_iter().map(entry).collect()
}

#[test]
fn every_event_and_reason_has_a_sentence() {
    let test = |language, narrator: &Narrator| {
        let events = ("event", "event", samples::<Event>("event"));
        for (prefix, tag, samples) in [events, ("reason", "why", samples::<Reason>("why"))] {
            for sample in samples {
                let sentence = narrator.sentence(prefix, tag, &sample);
                assert!(sentence.ends_with('.'), "{language:?}: {sentence}");
            }
        }
    };
    each_narrator("maida", test);
    each_narrator("tourney-field", test);
}

#[test]
fn every_word_of_an_event_changes_its_sentence() {
    let fields = [
        ("formed", "formation", variants::<Formation>(None)),
        ("charged", "manner", variants::<Manner>(None)),
        ("contact", "aspect", variants::<Aspect>(None)),
        ("fired", "weapon", variants::<Weapon>(None)),
        ("fired", "spell", variants::<Spell>(None)),
        ("destroyed", "fate", variants::<Downfall>(None)),
        ("damaged", "damage", variants::<Damage>(None)),
        ("order-sent", "order", variants::<Directive>(None)),
        ("fought", "result", variants::<MeleeResult>(None)),
        ("general-risked", "fate", variants::<GeneralFate>(None)),
        ("changed-weapon", "arms", variants::<Arms>(None)),
        ("onset", "aspect", variants::<Aspect>(None)),
        ("onset", "gait", ["walk", "quick", "run", "trot", "gallop"].map(String::from).into()),
        ("volley", "weapon", ["bow", "crossbow", "handgun", "shot"].map(String::from).into()),
        ("duelled", "bout", variants::<Bout>(None)),
        ("fell", "blow", variants::<Blow>(None)),
        ("fell", "fate", variants::<Fate>(None)),
    ];
    each_narrator("maida", |language, narrator| {
        for (event, field, words) in &fields {
            let mut samples = samples::<Event>("event").into_iter();
            let mut sample = samples.find(|sample| sample["event"] == *event).unwrap();
            let sentences = BTreeSet::from_iter(words.iter().map(|word| {
                sample[field] = json!(word);
                narrator.sentence("event", "event", &sample)
            }));
            assert_eq!(sentences.len(), words.len(), "{language:?}: {field} of {event}");
        }
    });
}

#[test]
fn every_word_has_a_name() {
    macro_rules! types {
        ($($type:ident),*) => { [$((stringify!($type), variants::<$type>(None))),*] };
    }
    let log = types![Rule, Origin, Throw, Factor, Shock, Stage, Weapon, Aspect, Ending];
    let troops = types![Kind, Formation, Status, Place, Gait, Manner, Response, Rank, Rating];
    let rest =
        [("Action", variants::<Action>(Some("do")))].into_iter().chain(types![Fog, Look, Going]);
    let men = types![Arms, Role, Bout, Blow, Fate, Weather];
    let prefixed = [("roll", variants::<Purpose>(None)), ("man", variants::<Role>(None))];
    let catalogues = Language::ALL.map(|language| Catalogue::new(language, BookName::Napoleonic));
    for (name, words) in log.into_iter().chain(troops).chain(rest).chain(men).chain(prefixed) {
        for key in words.iter().map(|word| key(&name.to_lowercase(), word)) {
            assert!(catalogues.iter().all(|it| it.message(&key).is_some()), "{key}");
        }
    }
}

#[test]
fn all_languages_have_the_same_messages_and_paragraphs() {
    let [english, others @ ..] = Language::ALL.map(|language| {
        let lines = language.files().into_iter().flat_map(str::lines);
        let entries =
            lines.filter(|line| !line.starts_with('#')).filter_map(|it| it.split_once(" ="));
        entries.map(|(key, _)| key).collect::<Vec<_>>()
    });
    others.iter().for_each(|other| assert_eq!(*other, english));
}

#[test]
fn a_die_that_is_read_off_a_table_is_told_with_what_the_table_gives() {
    let told = |rule: &str, field: &str, table: Value| {
        let test = json!({
            "rule": rule, "origin": "printed", "unit": 6, "throw": "d6", "modifiers": [], field: table,
        });
        let roll = json!({ "test": test, "index": 0, "sealed": false, "faces": [3], "total": 3 });
        let entries = entries(Stage::Fire, [json!({ "event": "rolled", "roll": roll })]);
        Narrator::new(Language::En, &Scenario::named("maida").unwrap()).lines(&entries).concat()
    };
    let effect = told("guns.effect", "takes", json!([0, 1, 2, 1, 1, 0]));
    assert!(effect.contains("D6 3, the table gives 2 figures."), "{effect}");
    let location = told(
        "guns.location",
        "falls_on",
        json!(["gunners", "gunners", "team", "gun", "caisson", "gun"]),
    );
    assert!(location.contains("D6 3, on the team."), "{location}");
}

#[test]
fn a_volley_is_told_with_its_dice_modifiers_and_marks() {
    let roll = |faces: [u8; 2], total: i32| {
        let modifiers = json!([["under-fire", -1, "printed"], ["disordered", -1, "house"]]);
        let test = json!({
            "rule": "fire.loss", "origin": "house", "unit": 6, "throw": "two-d6",
            "modifiers": modifiers, "needs": 8,
        });
        let roll =
            json!({ "test": test, "index": 0, "sealed": false, "faces": faces, "total": total });
        json!({ "event": "rolled", "roll": roll })
    };
    let lost = json!({ "event": "lost", "unit": 6, "halves": 10, "left": 7 });
    let entries = entries(Stage::Fire, [roll([4, 6], 8), roll([1, 2], 1), lost]);
    each_narrator("maida", |language, narrator| {
        let lines = narrator.lines(&entries);
        let lines: Vec<_> = lines.iter().map(|line| line.trim()).collect();
        let roll = "1/81st Foot, for a loss: 2D6 4+6 / 1+2, -1 under fire (printed), -1 disordered, \
            makes 8 / 1, needs 8: it tells / no loss. [fire.loss, house]";
        match language {
            Language::En => {
                assert_eq!(lines, ["Fire", roll, "1/81st Foot loses 5 figures; 7 left."])
            }
            Language::Ru => {
                assert_eq!(lines[2], "Отряд «1/81-й пехотный» теряет 5 фигурок; в строю 7.")
            }
        }
    });
}

#[test]
fn a_book_overrides_only_messages_that_exist() {
    let catalogue = |book| Catalogue::new(Language::En, book);
    let lines = Language::En.files().into_iter().flat_map(str::lines);
    let keys = lines.filter_map(|line| line.strip_prefix("medieval-")?.split_once(" ="));
    for (key, _) in keys {
        assert!(catalogue(BookName::Napoleonic).message(key).is_some(), "{key}");
    }
    let stages = BookName::ALL.map(|book| catalogue(book).name("stage", Stage::Fire));
    assert_eq!(stages, ["Fire", "Shooting"]);
}

const SKIRMISH: &str = r#"[[case]]
title = "A skirmish"
rulebook = "medieval"
units = [
  { id = "Bows", side = "blue", type = "light-foot", figures = 9, weapon = "bow", at = [100, 50] },
  { id = "Lances", side = "red", type = "heavy-horse", figures = 9, at = [100, 90], leader = { name = "Sir Guy" } },
]
[[case.cycle]]
expect = [{ unit = "Bows", figures = 9 }]
"#;

/// The lines under the stage's heading, less the column of ticks.
fn skirmish(language: Language, events: impl IntoIterator<Item = Value>) -> Vec<String> {
    let scenario = &Case::from_toml(SKIRMISH).unwrap()[0].scenario;
    let lines = Narrator::new(language, scenario).lines(&entries(Stage::Fire, events));
    lines[1..].iter().map(|line| line[6..].to_owned()).collect()
}

fn shot(purpose: &str, man: u16, foe: u16, faces: &[u8], needs: u8) -> Value {
    let test = json!({
        "rule": "shoot.volley", "origin": "house", "unit": 0, "target": 1, "modifiers": [],
        "throw": if faces.len() == 1 { "d6" } else { "two-d6" }, "needs": needs,
        "purpose": purpose, "sure_on_six": purpose == "fell",
    });
    let total: u8 = faces.iter().sum();
    let roll = json!({
        "test": test, "index": 0, "sealed": false, "faces": faces, "total": total,
        "man": man, "foe": foe,
    });
    json!({ "event": "rolled", "roll": roll })
}

#[test]
fn a_medieval_volley_is_summed_up_with_its_details_indented_and_its_men_named() {
    let events = [
        json!({
            "event": "volley", "unit": 0, "target": 1, "weapon": "bow", "zone": 1,
            "shots": 3, "hits": 1, "felled": 1,
        }),
        shot("hit", 0, 4, &[1, 2], 10),
        shot("hit", 1, 0, &[5, 6], 10),
        shot("hit", 2, 5, &[4, 4], 10),
        shot("fell", 1, 0, &[6], 7),
        json!({
            "event": "fell", "unit": 1, "man": 0, "other": 0, "blow": "missile",
            "fate": "wounded", "at": [1, 2],
        }),
        json!({ "event": "lost", "unit": 1, "halves": 2, "left": 8 }),
    ];
    assert_eq!(
        skirmish(Language::En, events.clone()),
        [
            "Bows shot 3 arrows at Lances at short range, hit with 1 and felled 1 man.",
            "  Bows, to hit: 2D6 1+2 5+6 4+4, needs 10: 1 of 3. [shoot.volley, house]",
            "  Bows, the banner-bearer against Sir Guy, to fell: D6 6, needs 7, or a 6 on the die: \
                it fells him. [shoot.volley, house]",
            "  Lances: Sir Guy was wounded by a shot from Bows.",
            "Lances lost 1 man; 8 left.",
        ]
    );
    assert_eq!(
        skirmish(Language::Ru, events)[0],
        "Отряд «Bows» выпускает 3 стрелы по отряду «Lances» с ближней дистанции: \
            1 попадание, сражён 1 воин."
    );
}

#[test]
fn a_man_with_no_name_goes_by_his_role_or_his_number() {
    let duel = json!({
        "event": "duelled", "unit": 0, "man": 0, "target": 1, "foe": 6, "bout": "held",
        "won": 0, "lost": 1,
    });
    assert_eq!(
        skirmish(Language::En, [duel]),
        ["  Bows: the leader held off man 7 of Lances, 0:1."]
    );
}

#[test]
fn a_name_that_both_armies_use_is_told_with_its_army() {
    let mut maida = Scenario::named("maida").unwrap();
    maida.muster.last_mut().unwrap().name = maida.muster[6].name.clone();
    let narrator = Narrator::new(Language::En, &maida);
    assert_eq!([5, 6].map(|it| narrator.unit(it)), ["2/78th Highlanders", "1/81st Foot (British)"]);
}
