//! Holds the dice to the test vectors in docs/dice.md.

use tinfield_protocol::rules::{Address, Dice, KeyedDice, Rule, Sides, UnitId};
use tinfield_protocol::{Hash, Nonce, Shares};

use crate::vectors::vectors;

#[test]
fn the_test_vectors_in_the_docs_hold() {
    let vectors = vectors(include_str!("../../../docs/dice.md"));
    macro_rules! vector {
        ($name:expr) => {
            vectors[$name].parse().unwrap()
        };
    }
    let (battle, opening) = (vector!("battle"), vector!("opening"));
    let shares = Shares { open: vector!("open share"), sealed: vector!("sealed share") };
    let nonces = Sides { blue: vector!("blue's nonce"), red: vector!("red's nonce") };

    let (pledge, dice) = (shares.pledge(battle, opening), shares.dice(battle, opening, nonces));
    let lots: Vec<_> = shares.lots().collect();
    assert_eq!(
        lots[0].draw(battle, opening, 36).to_string(),
        vectors["the first lot, of 36 outcomes"]
    );
    let team = Nonce::of_side(&[nonces.blue, nonces.red]);
    let hashes = [
        ("hash of the open share", pledge.open_hash),
        ("hash of the sealed share", pledge.sealed_hash),
        ("hash of the lots", pledge.lots_hash),
        ("share of the first lot", Hash(lots[0].0)),
        ("share of the second lot", Hash(lots[1].0)),
        ("the nonce of a side whose seats sent those two", Hash(team.0)),
        ("open key", Hash(dice.open)),
        ("sealed key", Hash(dice.sealed)),
    ];
    for (name, hash) in hashes {
        assert_eq!(hash.to_string(), vectors[name], "{name}");
    }
    let Hash(open) = vector!("a key whose first word is skipped");
    let skipping = KeyedDice { open, ..dice };
    let rolls = [
        ("open fire.hit/3/0", &dice, Rule::FireHit, 3, 0, false),
        ("open fire.hit/3/1", &dice, Rule::FireHit, 3, 1, false),
        ("sealed morale.test/17/0", &dice, Rule::MoraleTest, 17, 0, true),
        ("fire.hit/3/0 under it", &skipping, Rule::FireHit, 3, 0, false),
    ];
    for (name, dice, rule, unit, index, sealed) in rolls {
        let mut faces = [0; 8];
        dice.clone().throw(Address { rule, unit: UnitId(unit), index, sealed }, &mut faces);
        assert_eq!(faces.map(|face| face.to_string()).join(" "), vectors[name], "{name}");
    }
}
