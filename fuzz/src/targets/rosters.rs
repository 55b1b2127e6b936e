//! An army list. One that has no faults must make a scenario's army.
//!
//! A workbook's checksums would stop nearly every change, so it is given unpacked: each part after a
//! line that names it.

use std::io::{Cursor, Write, read_to_string};

use serde_json::json;
use tinfield::roster::{self, Format, Reading};
use tinfield::words::Language;
use tinfield_protocol::rules::draft::Draft;
use tinfield_protocol::rules::{BookName, Defect};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Target, files};

const PART: &str = "\n=== ";

pub const TARGET: Target = Target {
    name: "rosters",
    seeds: |root| {
        let mut seeds = files(root, &["server/tests/rosters", "server/src/roster/examples"], "csv");
        for book in BookName::ALL {
            let workbook = roster::template(book, Language::En, Format::Xlsx);
            seeds.extend([unpack(&workbook).into(), workbook]);
        }
        seeds
    },
    run,
};

fn run(input: &[u8]) -> Option<()> {
    let packed = str::from_utf8(input).ok().and_then(pack);
    let list = roster::read(packed.as_deref().unwrap_or(input), &Reading::default());
    let book = list.book.filter(|_| list.faults.is_empty())?;
    let units = list.units.iter().chain(&list.brigadiers).map(|unit| {
        let mut unit = json!(unit);
        (unit["side"], unit["at"]) = (json!("blue"), json!([50, 10]));
        unit
    });
    let draft = json!({
        "name": "list", "title": "List", "rulebook": book, "cycles": 1,
        "table": {"width": 100, "depth": 100}, "units": Vec::from_iter(units),
    });
    for remark in serde_json::from_value::<Draft>(draft).unwrap().appraise().remarks {
        let is_of_deployment = matches!(
            remark.defect,
            Defect::NoTroops { .. } | Defect::OnAFriend { .. } | Defect::OutsideZone { .. }
        );
        assert!(is_of_deployment, "{remark:?}");
    }
    Some(())
}

/// Without its theme, which is long and is never read.
fn unpack(workbook: &[u8]) -> String {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let parts = (0..archive.len()).map(|index| {
        let part = archive.by_index(index).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        format!("{PART}{name}\n{}", read_to_string(part).unwrap())
    });
    parts.filter(|part| !part.contains("<a:theme")).collect()
}

fn pack(unpacked: &str) -> Option<Vec<u8>> {
    let parts = unpacked.strip_prefix(PART)?.split(PART);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in parts.filter_map(|part| part.split_once('\n')) {
        archive.start_file(name, stored).ok()?;
        archive.write_all(text.as_bytes()).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}
