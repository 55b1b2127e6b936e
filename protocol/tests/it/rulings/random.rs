//! Seeded battles between bots, under an umpire who rules at random.

use std::collections::{BTreeMap, BTreeSet};

use tinfield_protocol::rules::napoleonic::Class;
use tinfield_protocol::to_json;

use super::*;

struct Whim(Entropy);

impl Whim {
    fn below(&mut self, count: usize) -> usize {
        u32::from_be_bytes(self.0.bytes()) as usize % count
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> Option<T> {
        from.get(self.below(from.len().max(1))).cloned()
    }

    fn maybe<T: Clone>(&mut self, from: &[T]) -> Option<T> {
        self.pick(from).filter(|_| self.below(3) == 0)
    }

    /// Beside some unit, where it is likeliest to upset something.
    fn place(&mut self, state: &State) -> (Point, Angle) {
        let near = self.pick(&state.units).unwrap().pose.at;
        let [x, y] = [0; 2].map(|_| self.below(41) as i32 - 20);
        (near + at(x, y), Angle::degrees(self.below(720) as i32 - 180))
    }

    fn ruling(&mut self, table: &Table) -> Ruling {
        let state = table.state();
        let powers = powers(&table.header.scenario, &table.view(Viewer::Umpire));
        let tangled = |it: &&Unit| it.in_melee() || it.attached.is_some() || it.flanking.is_some();
        let tangled: Vec<_> = state.units.iter().filter(tangled).map(|it| it.id).collect();
        let any = UnitId(self.below(state.units.len()) as u16);
        let unit = self.pick(&tangled).filter(|_| self.below(2) == 0).unwrap_or(any);
        let ((to, facing), side) = (self.place(state), Side::BOTH[self.below(2)]);
        let may = powers.units.iter().find(|it| it.unit == unit).unwrap_or(&powers.units[0]);
        match self.below(12) {
            0..=2 => Ruling::Move { unit, to, facing },
            3..=6 => {
                let most = state[may.unit].figures;
                let to = Alteration {
                    figures: self.maybe(&[1, most / 2, most + 1]),
                    formation: self.maybe(&may.formations),
                    class: self.maybe(&[Class::A, Class::F]).filter(|_| powers.classes),
                    courage: self.maybe(&powers.courage),
                    is: Vec::from_iter(self.maybe(&may.givable)),
                    not: Vec::from_iter(self.pick(&may.liftable)),
                };
                Ruling::Alter { unit: may.unit, to }
            }
            7 | 8 => {
                let kind = self.pick(&powers.kinds).unwrap();
                let recruit = Recruit {
                    weapon: self.pick(&kind.weapons),
                    general: self.maybe(&[any]),
                    ..recruit(side, kind.kind, 1 + self.below(12) as u16)
                };
                Ruling::Add { recruit, to, facing }
            }
            9 => Ruling::Remove { unit, lost: side == Side::Red },
            10 => {
                let unseen = state.on_table().filter(|it| !it.shown).map(|it| it.id);
                Ruling::Reveal { unit: self.pick(&Vec::from_iter(unseen)).unwrap_or(unit) }
            }
            _ => {
                let all = [Weather::Clear, Weather::Rain, Weather::Mud, Weather::Fog];
                Ruling::Weather { weather: all[self.below(4)] }
            }
        }
    }
}

/// What the engine counts on between two cycles.
fn check_invariants(table: &Table) {
    let (state, scenario) = (table.state(), &table.header.scenario);
    let amended = scenario.amended(&state.amendments);
    for unit in &state.units {
        assert!(amended.musters(unit), "{unit:?}");
        for &enemy in &unit.fighting {
            assert!(unit.on_table() && state[enemy].fighting.contains(&unit.id), "{unit:?}");
        }
        assert!(unit.attached.is_none_or(|host| state[host].on_table()), "{unit:?}");
        if unit.kind.is_medieval() && unit.is_real() {
            let fallen = unit.band.fallen.iter().map(|casualty| casualty.man);
            let roll = BTreeSet::from_iter(unit.band.men.iter().copied().chain(fallen));
            assert!(roll.into_iter().eq(0..amended[unit.id].figures), "{unit:?}");
            assert_eq!(unit.band.men.len(), usize::from(unit.figures), "{unit:?}");
        }
        for duel in unit.band.fighters.iter().flat_map(|man| &man.duels) {
            assert!(state[duel.foe.unit].band.men.contains(&duel.foe.man), "{unit:?}");
        }
    }
    let troops = |side| state.on_table().filter(move |it| it.side == side && it.is_troops());
    for (blue, red) in troops(Side::Blue).flat_map(|it| troops(Side::Red).map(move |red| (it, red)))
    {
        assert!(!blue.footprint().overlaps(&red.footprint()), "{blue:?} is on {red:?}");
    }
    for side in Side::BOTH.into_iter().filter(|_| state.outcome.is_none()) {
        assert_eq!(check(scenario, &table.view(side.into()), &[]), Ok(()));
    }
}

/// `BATTLES=500 cargo test -p tinfield-protocol random` searches further than the suite has time to.
#[test]
fn random_rulings_keep_the_rules_whole_and_the_record_sound() {
    let names = ["maida", "lake-peipus", "krasny", "courtrai", "shevardino", "tourney-field"];
    let battles = std::env::var("BATTLES").map_or(12, |battles| battles.parse().unwrap());
    let mut stood = BTreeMap::<_, u32>::new();
    for seed in 0..battles {
        println!("seed {seed}");
        let mut table = Table::new(Scenario::named(names[seed % names.len()]).unwrap(), seed as u8);
        let mut whim = Whim(Entropy::new(tinfield_protocol::Hash::of_json(&seed).0));
        for _ in 0..10 {
            for _ in 0..whim.below(7) {
                let ruling = whim.ruling(&table);
                let name = to_json(&ruling).split('"').nth(3).unwrap().to_owned();
                *stood.entry(name).or_default() += u32::from(table.rule(ruling).is_ok());
                check_invariants(&table);
            }
            match whim.below(10) {
                0 => table.rewind(1 + whim.below(table.pages.len()) as u32).unwrap(),
                1 => table.cast_lot(2).unwrap(),
                _ => table.fight([Bot::Rush, Bot::Rush, Bot::Random][whim.below(3)]),
            }
            if table.state().outcome.is_some() {
                break;
            }
            check_invariants(&table);
        }
        assert!(
            table.header.scenario.amended(&table.state().amendments).validate_as_amended().is_ok()
        );
        table.verify();
    }
    assert!(stood.len() == 6 && stood.values().all(|&count| count >= 3), "{stood:?}");
}
