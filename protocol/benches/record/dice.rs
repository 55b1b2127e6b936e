//! Chi-squared tests of ten million dice, thrown as a battle throws them: two to an address, with
//! new shares for each opening.

use std::f64::consts::PI;

use tinfield_protocol::rules::{Address, Dice, KeyedDice, Rule, Sides, UnitId};
use tinfield_protocol::{BattleId, Entropy, Nonce, Shares};

use crate::judge;

const RULES: [Rule; 5] =
    [Rule::FireHit, Rule::FireLoss, Rule::MoraleTest, Rule::MeleeCombat, Rule::MeleeDuel];

// The dice lie in one row, in which a step along each part of their origin is so many places.
const INDEX: usize = 2;
const UNIT: usize = 10 * INDEX;
const RULE: usize = 25 * UNIT;
const KEY: usize = RULES.len() * RULE;
/// Each opening is thrown again with one bit of a nonce changed.
const NONCE: usize = 2 * KEY;
const OPENING: usize = 2 * NONCE;
const OPENINGS: usize = 1000;

/// A test fails in either tail, since dice can also be too even.
const LEAST_LIKELY: f64 = 0.0005;
/// Enough of the series for any statistic up to so much. A larger one fails in the other tail.
const TERMS: u32 = 100_000;

pub fn are_fair() -> bool {
    let mut faces = throw();
    println!(
        "{:<44} {:>12} {:>6} {:>7}",
        format!("{} dice", faces.len()),
        "chi-squared",
        "df",
        "p"
    );
    let mut are_fair = true;
    for (name, fit) in tests(&faces) {
        println!("{name:<44} {:>12.1} {:>6} {:>7.4}", fit.statistic, fit.freedom, fit.chance());
        are_fair &= fit.holds();
    }
    let are_fair = judge("uniform and independent", are_fair);

    let fails = |faces: &[u8]| tests(faces).iter().any(|(_, fit)| !fit.holds());
    let mut loaded = faces.clone();
    loaded.iter_mut().step_by(500).for_each(|face| *face = 6);
    (0..faces.len() - UNIT).step_by(201).for_each(|at| faces[at + UNIT] = faces[at]);
    let control = "the tests catch 1 die in 500 made a six, and 1 in 201 copied from the next unit";
    are_fair & judge(control, fails(&loaded) && fails(&faces))
}

fn throw() -> Vec<u8> {
    let mut entropy = Entropy::new([0; 32]);
    let (battle, mut faces) = (BattleId(entropy.bytes()), vec![0; OPENINGS * OPENING]);
    for (number, opening) in (0..).zip(faces.chunks_mut(OPENING)) {
        let shares = Shares::draw(&mut entropy);
        let mut nonces = Sides::from_fn(|_| Nonce(entropy.bytes()));
        for faces in opening.chunks_mut(NONCE) {
            fill(faces, &mut shares.dice(battle, number, nonces));
            nonces.red.0[31] ^= 1;
        }
    }
    faces
}

fn fill(faces: &mut [u8], dice: &mut KeyedDice) {
    for (at, roll) in (0..).step_by(INDEX).zip(faces.chunks_mut(INDEX)) {
        let (unit, index) = (UnitId((at % RULE / UNIT) as u16), (at % UNIT / INDEX) as u16);
        dice.throw(Address { rule: RULES[at % KEY / RULE], unit, index, sealed: at >= KEY }, roll);
    }
}

fn tests(faces: &[u8]) -> Vec<(&'static str, Fit)> {
    [
        ("faces", 1, 1),
        ("the two dice of a roll", 2, 1),
        ("a unit's next roll", 2, INDEX),
        ("the next unit's roll", 2, UNIT),
        ("the roll under the next rule", 2, RULE),
        ("the open roll and the sealed", 2, KEY),
        ("the roll with one bit of a nonce changed", 2, NONCE),
        ("the roll in the next opening", 2, OPENING),
        ("five dice in a row", 5, 1),
        ("a unit's five rolls in a row", 5, INDEX),
    ]
    .map(|(name, dice, apart)| (name, Fit::of(faces, dice, apart)))
    .into()
}

struct Fit {
    statistic: f64,
    freedom: usize,
}

impl Fit {
    /// Whether sets of so many dice, so far apart, fall each way equally often. No die is in two.
    fn of(faces: &[u8], dice: usize, apart: usize) -> Self {
        let mut counts = vec![0_u32; 6_usize.pow(dice as u32)];
        for block in faces.chunks_exact(dice * apart) {
            for first in 0..apart {
                let set = block[first..].iter().step_by(apart);
                counts[set.fold(0, |way, &face| 6 * way + usize::from(face - 1))] += 1;
            }
        }
        let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
        let strays = counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected);
        Self { statistic: strays.sum(), freedom: counts.len() - 1 }
    }

    /// That fair dice stray at least this far, by the series of the incomplete gamma function.
    fn chance(&self) -> f64 {
        let (shape, x) = (self.freedom as f64 / 2.0, self.statistic / 2.0);
        // The degrees of freedom are odd, so Γ(shape + 1) is √π times the halves up to the shape.
        let halves = (1..=self.freedom).step_by(2).map(|odd| (odd as f64 / 2.0).ln());
        let first = shape * x.ln() - x - PI.ln() / 2.0 - halves.sum::<f64>();
        let logs = (1..TERMS).scan(first, |log, n| {
            let term = *log;
            *log += (x / (shape + f64::from(n))).ln();
            Some(term)
        });
        (1.0 - logs.map(f64::exp).sum::<f64>()).max(0.0)
    }

    fn holds(&self) -> bool {
        (LEAST_LIKELY..1.0 - LEAST_LIKELY).contains(&self.chance())
    }
}
