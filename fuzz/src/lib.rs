//! Joins the targets to libFuzzer. All else is in `targets`, which the program's tests also build.

pub mod targets;

use std::path::Path;
use std::sync::OnceLock;
use std::{fs, panic};

use targets::{Mutator, Target};

static MUTATOR: OnceLock<Mutator> = OnceLock::new();

#[macro_export]
macro_rules! fuzz {
    ($name:ident) => {
        use $crate::targets::$name::TARGET;

        libfuzzer_sys::fuzz_target!(init: $crate::start(&TARGET), |input: &[u8]| -> libfuzzer_sys::Corpus {
            // Refused inputs are many, and would soon be all that is changed further.
            match (TARGET.run)(input) {
                Some(()) => libfuzzer_sys::Corpus::Keep,
                None => libfuzzer_sys::Corpus::Reject,
            }
        });
        libfuzzer_sys::fuzz_mutator!(|input: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(input, size, most, seed)
        });
    };
}

/// Writes the seeds where `cargo fuzz` has told libFuzzer to look.
pub fn start(target: &Target) {
    // libFuzzer's hook stops even at a panic that the program catches. Only the library that reads
    // workbooks is allowed one.
    if target.name == "rosters" {
        drop(panic::take_hook());
    }
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (seeds, corpus) = ((target.seeds)(&here.join("..")), here.join("corpus").join(target.name));
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
    MUTATOR.get_or_init(|| Mutator::taught_by(&seeds));
}

pub fn mutate(input: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let text = str::from_utf8(&input[..size]).ok();
    match text.and_then(|text| MUTATOR.get()?.mutate(text, seed)).filter(|it| it.len() <= most) {
        Some(text) => {
            input[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(input, size, most),
    }
}
