//! Holds the chain and the signatures to the test vectors in docs/record.md.

use tinfield_protocol::record::{Chain, Line, Play};
use tinfield_protocol::rules::Side;
use tinfield_protocol::{Hash, Signer, Statement};

use crate::vectors::vectors;

#[test]
fn the_test_vectors_in_the_docs_hold() {
    let vectors = vectors(include_str!("../../../docs/record.md"));
    macro_rules! vector {
        ($name:expr) => {
            vectors[$name].parse().unwrap()
        };
    }
    let Hash(seed) = vector!("private key");
    let signer = Signer::new(seed);
    let body: tinfield_protocol::record::Body = serde_json::from_str(vectors["body"]).unwrap();
    let line = Chain::default().append(&body, vector!("salt"), &signer);
    let Line { link, signature, .. } = Line::parse(&line).unwrap();

    let (battle, opening, side) = (vector!("battle"), vector!("opening"), Side::Red);
    let orders = serde_json::from_str(vectors["orders"]).unwrap();
    let (revision, nonce) = (vector!("revision"), vector!("nonce"));
    let play = Play { revision, nonce, orders, ..Play::default() };
    let receipt = play.commit(battle, opening, side, &signer).receipt;
    let signed = |statement| signer.sign(statement).to_string();
    let made = [
        ("public key", signer.key().to_string()),
        ("fingerprint", signer.key().fingerprint()),
        ("link", link.to_string()),
        ("signature of the link", signature.to_string()),
        ("digest", receipt.digest.to_string()),
        ("signature of the orders", receipt.signature.to_string()),
        ("signature of the step", signed(Statement::Step { battle, opening, link })),
        (
            "signature of the result",
            signed(Statement::Result { link, side, digest: receipt.digest }),
        ),
    ];
    for (name, value) in made {
        assert_eq!(value, vectors[name], "{name}");
    }
}
