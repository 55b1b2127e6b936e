//! The fuzzers' targets are built and linted here, so that they keep up with the program.

#[path = "../../../fuzz/src/targets/mod.rs"]
mod targets;

use std::path::Path;

use targets::*;

#[test]
fn each_target_takes_a_seed_all_the_way_and_bears_changes_to_it() {
    let all = [
        campaigns::TARGET,
        cases::TARGET,
        messages::TARGET,
        records::TARGET,
        rosters::TARGET,
        scenarios::TARGET,
    ];
    for Target { name, seeds, run } in all {
        let seeds = seeds(Path::new(env!("CARGO_MANIFEST_DIR")));
        let seed = seeds.iter().filter_map(|it| str::from_utf8(it).ok()).next().unwrap();
        assert_eq!(run(seed.as_bytes()), Some(()), "{name}");
        let mutator = Mutator::taught_by(&seeds[..1]);
        let changed = Vec::from_iter((0..8).filter_map(|chance| mutator.mutate(seed, chance)));
        assert!(changed.iter().any(|it| it != seed), "{name}");
        changed.iter().for_each(|it| _ = run(it.as_bytes()));
    }
}
