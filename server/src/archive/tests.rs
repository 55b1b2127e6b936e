use std::time::Duration;

use tinfield_protocol::Signer;
use tinfield_protocol::limits::RECODED_BYTES;

use super::*;
use crate::hall::tests::hall_in;

#[tokio::test]
async fn of_two_uploads_that_do_not_both_fit_only_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let room = Arc::new(Semaphore::new(10));
    let archive = Archive { room, ..Archive::new(hall_in(&folder).await) };
    let [mut first, mut second] = [Upload::default(), Upload::default()];
    archive.add_to(&mut first, b"12345").unwrap();
    archive.add_to(&mut second, b"12345").unwrap();
    assert_eq!(archive.add_to(&mut first, b"6"), Err(Cause::Busy));
    assert_eq!(archive.add_to(&mut second, b"6"), Ok(()));
}

#[test]
fn a_large_file_that_would_have_to_be_copied_is_too_heavy() {
    let utf_16 = |length| [vec![0xff, 0xfe], vec![0; length - 2]].concat();
    assert_eq!(check_text(&utf_16(RECODED_BYTES)), Ok(()));
    assert_eq!(check_text(&utf_16(RECODED_BYTES + 2)), Err(Cause::TooHeavy));
    assert_eq!(check_text(&vec![b' '; RECODED_BYTES + 2]), Ok(()));
}

#[test]
fn a_sound_record_whose_time_runs_out_is_too_heavy() {
    let record = include_str!("../../tests/formats/1/battle.jsonl");
    let (label, key) = (Label::File(BattleId([0; 16])), Signer::new([7; 32]).key());
    let refusal = |within| Dossier::read(label, record, key, within).err();
    assert_eq!([READ_WITHIN, Duration::ZERO].map(refusal), [None, Some(Cause::TooHeavy)]);
}
