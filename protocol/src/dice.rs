//! From shares and nonces to dice, as docs/dice.md lays it out.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::LOTS;
use crate::rules::{KeyedDice, Sides};
use crate::{BattleId, Hash, Nonce, Share};

/// The server's two shares in one opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shares {
    pub open: Share,
    pub sealed: Share,
}

/// What binds the server to the shares of one opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Pledge {
    pub number: u32,
    pub open_hash: Hash,
    pub sealed_hash: Hash,
    /// The end of the chain whose links are the shares of its lots.
    pub lots_hash: Hash,
}

impl Shares {
    pub fn draw(entropy: &mut Entropy) -> Self {
        Self { open: Share(entropy.bytes()), sealed: Share(entropy.bytes()) }
    }

    pub fn pledge(&self, battle: BattleId, number: u32) -> Pledge {
        let hash = |share: Share| {
            Hash::of(&[b"tinfield/share", &battle.0, &number.to_be_bytes(), &share.0])
        };
        let lots_hash = self.lots().next().map_or_else(Hash::default, Share::lot_before);
        Pledge { number, open_hash: hash(self.open), sealed_hash: hash(self.sealed), lots_hash }
    }

    /// The shares of the opening's lots, in order. Each gives the one before it, and none the next.
    pub fn lots(&self) -> impl Iterator<Item = Share> + use<> {
        let mut share = self.sealed;
        let chain: [Share; LOTS] = std::array::from_fn(|_| {
            share = Share(share.lot_before().0);
            share
        });
        chain.into_iter().rev()
    }

    pub fn dice(&self, battle: BattleId, number: u32, nonces: Sides<Nonce>) -> KeyedDice {
        let (number, blue, red) = (number.to_be_bytes(), nonces.blue.0, nonces.red.0);
        let key =
            |share: Share| Hash::of(&[b"tinfield/key", &battle.0, &number, &share.0, &blue, &red]);
        KeyedDice { open: key(self.open).0, sealed: key(self.sealed).0 }
    }
}

impl Share {
    /// The share of the lot before this one; for the first, the opening's `lots_hash`.
    pub fn lot_before(self) -> Hash {
        Hash::of(&[b"tinfield/lots", &self.0])
    }

    /// Which of a lot's outcomes it draws. Of 2^64 numbers, no outcome has two more than another.
    pub fn draw(self, battle: BattleId, number: u32, outcomes: u32) -> u32 {
        let Hash(key) = Hash::of(&[b"tinfield/lot", &battle.0, &number.to_be_bytes(), &self.0]);
        (u64::from_be_bytes(std::array::from_fn(|byte| key[byte])) % u64::from(outcomes)) as u32
    }
}

impl Nonce {
    /// A side's, from those of its seats in their order.
    pub fn of_side(seats: &[Self]) -> Self {
        match seats {
            [] => Self::default(),
            [only] => *only,
            _ => {
                let joined: Vec<u8> = seats.iter().flat_map(|nonce| nonce.0).collect();
                Self(Hash::of(&[b"tinfield/nonces", &joined]).0)
            }
        }
    }
}

/// Random bytes, as secret as their seed: the system's on a server, `--seed` in a simulation.
pub struct Entropy(ChaCha20Rng);

impl Entropy {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    pub fn bytes<const LENGTH: usize>(&mut self) -> [u8; LENGTH] {
        let mut bytes = [0; LENGTH];
        self.0.fill_bytes(&mut bytes);
        bytes
    }
}
