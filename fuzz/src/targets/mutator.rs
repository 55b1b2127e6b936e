//! Changes to JSON, TOML, CSV and XML that usually leave it readable. Changed byte by byte, nearly
//! every input would end in a library's parser.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tinfield_protocol::{Entropy, Hash};

/// The ends of the program's ranges and of the machine's.
const NUMBERS: &str = "0 1 2 3 -1 0.01 0.5 6 12 20 -20 30 90 120 127 -128 150 180 255 300 360 600 \
    1000 5000 20000 -20000 32767 65535 2147483647 -2147483648 4294967295 9007199254740993 \
    9223372036854775807 18446744073709551615";
const WORDS: [&str; 10] =
    ["", " ", "Légère d´élite", "騎兵", "<b>x</b>", "=1+1", r"\n", r"\u0000", "\u{202e}", "{$x}"];
const LONGEST_VALUE: usize = 2000;

#[derive(Default)]
pub struct Mutator {
    /// All that each key has been seen to hold.
    values: BTreeMap<String, Vec<String>>,
    lines: Vec<String>,
}

struct Chance(Entropy);

impl Chance {
    fn below(&mut self, count: usize) -> usize {
        u32::from_be_bytes(self.0.bytes()) as usize % count
    }

    fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        let mut among = Vec::from_iter(among);
        (!among.is_empty()).then(|| among.swap_remove(self.below(among.len())))
    }
}

impl Mutator {
    pub fn taught_by(seeds: &[Vec<u8>]) -> Self {
        let texts = || seeds.iter().filter_map(|seed| str::from_utf8(seed).ok());
        let pairs = texts().flat_map(|text| pairs(text).map(|(key, value)| (key, &text[value])));
        let lines = BTreeSet::from_iter(texts().flat_map(str::lines));
        let mut mutator =
            Self { lines: lines.into_iter().map(Into::into).collect(), ..Self::default() };
        for (key, value) in BTreeSet::from_iter(pairs) {
            mutator.values.entry(key.into()).or_default().push(value.into());
        }
        mutator
    }

    /// Nothing, if it is the turn of a change to the bytes.
    pub fn mutate(&self, text: &str, seed: u32) -> Option<String> {
        let chance = &mut Chance(Entropy::new(Hash::of(&[&seed.to_be_bytes()]).0));
        let (place, new) = match chance.below(16) {
            0..4 => (chance.pick(numbers(text))?, chance.pick(NUMBERS.split(' '))?.to_owned()),
            4..7 => {
                let place = chance.pick(numbers(text))?;
                let number: f64 = text[place.clone()].parse().ok()?;
                (place, (number + chance.below(21) as f64 - 10.0).to_string())
            }
            7..11 => {
                let (key, place) = chance.pick(pairs(text))?;
                (place, chance.pick(self.values.get(key)?)?.clone())
            }
            11 => {
                let quoted = pairs(text).filter(|(_, it)| text[it.clone()].starts_with('"'));
                (chance.pick(quoted)?.1, format!("\"{}\"", chance.pick(WORDS)?))
            }
            12 => {
                let start = chance.pick(text.match_indices(['{', '[']))?.0;
                let item = &text[start..end_of_value(text, start)?];
                (start..start, format!("{item},").repeat(chance.pick([1, 1, 2, 20])?))
            }
            13 => (chance.pick(lines(text))?, String::new()),
            14 => {
                let start = chance.pick(lines(text))?.start;
                (start..start, format!("{}\n", chance.pick(&self.lines)?))
            }
            _ => return None,
        };
        Some([&text[..place.start], &new, &text[place.end..]].concat())
    }
}

fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        end - line.len()..end
    })
}

/// Not those inside a word or a hash.
fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.as_bytes().split(|&it| !it.is_ascii_alphanumeric() && !b".-".contains(&it)).filter_map(
        move |word| {
            end += word.len() + 1;
            let is_number = word.len() < 21 && word.iter().all(|it| !it.is_ascii_alphabetic());
            (is_number && word.last()?.is_ascii_digit()).then(|| end - 1 - word.len()..end - 1)
        },
    )
}

/// Each key, and where its value is.
fn pairs(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    text.match_indices([':', '=']).filter_map(|(at, _)| {
        let before = text[..at].trim_end_matches([' ', '"']);
        let key = before.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()?;
        let start = text.len() - text[at + 1..].trim_start_matches(' ').len();
        Some((key, start..end_of_value(text, start)?))
    })
}

fn end_of_value(text: &str, start: usize) -> Option<usize> {
    let (mut depth, mut is_quoted) = (0, false);
    for (at, byte) in (start..).zip(text[start..].bytes()).take(LONGEST_VALUE) {
        match byte {
            b'"' if is_quoted && depth == 0 => return Some(at + 1),
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b',' | b'\n' | b'}' | b']' if depth == 0 => return Some(at),
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    None
}
