//! A file of cases: read, run and told. A case sets any orders and dice before the rules unchecked.

use tinfield::words::{Language, Narrator};
use tinfield_protocol::rules::Case;

use super::{Target, files, records};

pub const TARGET: Target = Target {
    name: "cases",
    seeds: |root| {
        let files = files(root, &["rules-core/cases"], "toml");
        let texts = files.iter().map(|file| str::from_utf8(file).unwrap());
        let cases = texts.flat_map(|text| text.split("\n[[case]]\n").skip(1));
        let cases = cases.map(|case| format!("[[case]]\n{case}"));
        cases.chain(records::saved_cases(root)).map(Into::into).collect()
    },
    run,
};

fn run(input: &[u8]) -> Option<()> {
    for case in Case::from_toml(str::from_utf8(input).ok()?).ok()? {
        let trials = case.run();
        Narrator::new(Language::En, &case.scenario).lines(&trials.last()?.log);
    }
    Some(())
}
