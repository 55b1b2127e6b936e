//! The tables of test vectors in the docs.

use std::collections::BTreeMap;

/// The rows of a page that have a name and one value in backticks.
pub fn vectors(page: &str) -> BTreeMap<&str, &str> {
    let rows = page.lines();
    rows.filter_map(|row| row.strip_prefix("| ")?.strip_suffix("` |")?.split_once(" | `")).collect()
}
