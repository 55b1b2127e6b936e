use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::{Address, Dice};

pub type Key = [u8; 32];

/// The dice of a real battle, which anyone who has the keys can throw again.
#[derive(Clone, Default)]
pub struct KeyedDice {
    pub open: Key,
    pub sealed: Key,
}

/// Words from here up would favour the low faces.
const FAIR_WORDS: u32 = u32::MAX - u32::MAX % 6;

impl Dice for KeyedDice {
    fn throw(&mut self, Address { rule, unit, index, sealed }: Address, faces: &mut [u8]) {
        // The address is "rule/unit/index".
        let mut address = Sha256::new_with_prefix(rule.name());
        for number in [unit.0, index] {
            address.update("/");
            address.update(&digits(number)[4 - number.max(1).ilog10() as usize..]);
        }
        self.throw_by(&address.finalize(), sealed, faces);
    }
}

impl KeyedDice {
    pub(crate) fn throw_at(&self, address: &str, sealed: bool, faces: &mut [u8]) {
        self.throw_by(&Sha256::digest(address), sealed, faces);
    }

    fn throw_by(&self, digest: &[u8], sealed: bool, faces: &mut [u8]) {
        let mut stream = ChaCha20Rng::from_seed(if sealed { self.sealed } else { self.open });
        stream.set_stream(u64::from_le_bytes(std::array::from_fn(|byte| digest[byte])));
        let words = std::iter::repeat_with(|| stream.next_u32()).filter(|&word| word < FAIR_WORDS);
        for (face, word) in faces.iter_mut().zip(words) {
            *face = (word % 6) as u8 + 1;
        }
    }
}

/// In decimal, with noughts in front.
fn digits(number: u16) -> [u8; 5] {
    [10_000, 1000, 100, 10, 1].map(|place| b'0' + (number / place % 10) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rule, UnitId};

    #[test]
    fn a_roll_is_thrown_at_its_address_as_written() {
        let (mut dice, rule) = (KeyedDice::default(), Rule::MoraleTest);
        for (unit, index) in [(0, 9), (10, 0), (99, 100), (1000, u16::MAX)] {
            let (mut thrown, mut written) = ([0; 16], [0; 16]);
            dice.throw(Address { rule, unit: UnitId(unit), index, sealed: false }, &mut thrown);
            dice.throw_at(&format!("morale.test/{unit}/{index}"), false, &mut written);
            assert_eq!(thrown, written);
        }
    }
}
