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
        self.throw_at(&format!("{}/{}/{index}", rule.name(), unit.0), sealed, faces);
    }
}

impl KeyedDice {
    pub(crate) fn throw_at(&self, address: &str, sealed: bool, faces: &mut [u8]) {
        let digest = Sha256::digest(address);
        let mut stream = ChaCha20Rng::from_seed(if sealed { self.sealed } else { self.open });
        stream.set_stream(u64::from_le_bytes(std::array::from_fn(|byte| digest[byte])));
        let words = std::iter::repeat_with(|| stream.next_u32()).filter(|&word| word < FAIR_WORDS);
        for (face, word) in faces.iter_mut().zip(words) {
            *face = (word % 6) as u8 + 1;
        }
    }
}
