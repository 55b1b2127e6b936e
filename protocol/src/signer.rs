//! All that the server signs, as docs/record.md lays it out.

use ed25519_dalek::{Signer as _, SigningKey, VerifyingKey};

use crate::rules::Side;
use crate::{BattleId, Hash, Nonce, PublicKey, Receipt, Signature};

#[derive(Clone, Copy, Debug)]
pub enum Statement {
    /// This link, and so the record up to it, is mine.
    Link(Hash),
    /// This seat's orders have this digest.
    Orders {
        battle: BattleId,
        opening: u32,
        side: Side,
        seat: u8,
        revision: u32,
        nonce: Nonce,
        digest: Hash,
    },
    /// This link closes this opening of this battle. A link alone could be of any battle.
    Step { battle: BattleId, opening: u32, link: Hash },
    /// At this link I showed this side a view and entries with this digest.
    Result { link: Hash, side: Side, digest: Hash },
    /// Never sent as it is: its hash lets a spectator in.
    Ticket(BattleId),
    /// Until this instant, I am at the address with this hash.
    Address { url: Hash, until: crate::Millis },
}

impl Statement {
    fn bytes(&self) -> Vec<u8> {
        match *self {
            Self::Link(link) => [b"tinfield/link", &link.0[..]].concat(),
            Self::Orders { battle, opening, side, seat, revision, nonce, digest } => {
                let (opening, revision) = (opening.to_be_bytes(), revision.to_be_bytes());
                let seat = [seat.wrapping_mul(2) + side as u8];
                let seat = [&battle.0[..], &opening, &seat, &revision].concat();
                [b"tinfield/orders", &seat[..], &nonce.0, &digest.0].concat()
            }
            Self::Address { url, until } => {
                [b"tinfield/address", &url.0[..], &until.0.to_be_bytes()].concat()
            }
            Self::Ticket(battle) => [b"tinfield/ticket", &battle.0[..]].concat(),
            Self::Step { battle, opening, link } => {
                [b"tinfield/step", &battle.0[..], &opening.to_be_bytes(), &link.0].concat()
            }
            Self::Result { link, side, digest } => {
                [b"tinfield/result", &link.0[..], &[side as u8], &digest.0].concat()
            }
        }
    }
}

/// The server's private key.
pub struct Signer(SigningKey);

impl Signer {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&seed))
    }

    pub fn key(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, statement: Statement) -> Signature {
        Signature(self.0.sign(&statement.bytes()).to_bytes())
    }

    /// A receipt for the statement that `about` makes of the digest.
    pub fn receipt(&self, digest: Hash, about: impl FnOnce(Hash) -> Statement) -> Receipt {
        Receipt { digest, signature: self.sign(about(digest)) }
    }
}

impl PublicKey {
    pub fn signed(&self, statement: Statement, signature: Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(&statement.bytes(), &signature).is_ok())
    }

    /// The first 16 bytes of its hash, in groups that people can read to each other.
    pub fn fingerprint(&self) -> String {
        Hash::of(&[&self.0]).0[..16].chunks(2).map(hex::encode).collect::<Vec<_>>().join("-")
    }
}
