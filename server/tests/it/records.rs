//! `verify` and `replay`, on records that are sound, damaged and forged.

use std::sync::{Arc, LazyLock};

use serde_json::Value;
use tinfield_protocol::limits::{RECORD_BYTES, RECORD_LINE_ENDS};
use tinfield_protocol::record::{
    self, Act, Body, Chain, Flaw, Header, Line, Reader, Soundness, Step, Verification, decode,
};
use tinfield_protocol::rules::{Event, Roll};
use tinfield_protocol::{Command, Salt, Signer};

use crate::harness::*;

/// Entry 0 is the header. The even ones after it are the deal, deployment and the cycles.
static RECORD: LazyLock<String> =
    LazyLock::new(|| simulated(&[SKIRMISH, "--blue", "stand", "--red", "stand"]));
const FIRST_CYCLE: usize = 6;

fn verify(record: impl AsRef<[u8]>) -> Run {
    tinfield_on(record, &["verify"])
}

fn edited(edit: impl FnOnce(&mut Vec<String>)) -> String {
    let mut lines = RECORD.lines().map(String::from).collect();
    edit(&mut lines);
    lines.join("\n")
}

/// As a crooked host would: rewritten, with a whole new chain and signatures.
fn forged(forge: impl FnOnce(&mut Vec<Body>)) -> String {
    let mut bodies: Vec<_> =
        RECORD.lines().map(|it| Line::parse(it).unwrap().body().unwrap()).collect();
    let (signer, mut chain) = (Signer::new([7; 32]), Chain::default());
    header(&mut bodies).key = signer.key();
    forge(&mut bodies);
    bodies.iter().map(|body| chain.append(body, Salt([0; 16]), &signer) + "\n").collect()
}

fn header(bodies: &mut [Body]) -> &mut Header {
    let Body::Header(header) = &mut bodies[0] else { panic!("not the header") };
    header
}

fn first_cycle(bodies: &mut [Body]) -> &mut Step {
    let Body::Step(step) = &mut bodies[FIRST_CYCLE] else { panic!("not a step") };
    Arc::make_mut(step)
}

fn first_roll(step: &mut Step) -> &mut Roll {
    let mut events = step.events.iter_mut().map(|witnessed| &mut witnessed.entry.event);
    events.find_map(|it| if let Event::Rolled { roll } = it { Some(roll) } else { None }).unwrap()
}

fn load_a_die(step: &mut Step) {
    let face = &mut first_roll(step).faces[0];
    *face = *face % 6 + 1;
}

#[test]
fn a_changed_byte_is_found_in_whichever_entry_it_is() {
    let mut start = 0;
    for (entry, line) in RECORD.lines().enumerate() {
        let after = |field: &str| line.find(field).unwrap() + field.len();
        let fields = [r#""entry":"#, r#""salt":""#, r#""link":""#, r#""signature":""#].map(after);
        for (at, byte) in
            fields.map(|at| (at, None)).into_iter().chain([(line.len() / 2, Some(0xff))])
        {
            let mut record = RECORD.clone().into_bytes();
            let other_digit = if record[start + at] == b'1' { b'2' } else { b'1' };
            record[start + at] = byte.unwrap_or(other_digit);
            verify(record).fails(1, &format!("entry {entry} (line {})", entry + 1));
        }
        start += line.len() + 1;
    }
}

/// The verdict, and the entry that it names.
fn judged(record: &str) -> (Soundness, Option<usize>) {
    let Verification { verdict, first, .. } = Verification::of(record.lines()).unwrap();
    (verdict, first.map(|fault| fault.unsound.entry as usize))
}

#[test]
fn dropping_repeating_swapping_or_moving_any_entry_is_caught_where_it_begins() {
    use Soundness::*;
    let count = RECORD.lines().count();
    assert_eq!(judged(&RECORD), (Sound, None));
    let is_caught = |edit: &dyn Fn(&mut Vec<String>)| {
        let record = edited(edit);
        let alike = record.lines().zip(RECORD.lines()).take_while(|(it, was)| it == was).count();
        let verdict = if RECORD.starts_with(&record) { Incomplete } else { Unsound };
        assert_eq!(judged(&record), (verdict, Some(alike)));

        // It does not help to put the entries' numbers right.
        let renumber = |(entry, line): (usize, &str)| {
            format!("{{\"entry\":{entry},{}\n", line.split_once(',').unwrap().1)
        };
        let renumbered: String = record.lines().enumerate().map(renumber).collect();
        assert_eq!(judged(&renumbered), (verdict, Some(alike)));
    };
    for one in 0..count {
        is_caught(&|lines| drop(lines.remove(one)));
        for other in 0..=count {
            is_caught(&|lines| lines.insert(other, lines[one].clone()));
        }
        for other in one + 1..count {
            is_caught(&|lines| lines.swap(one, other));
            is_caught(&|lines| lines[one..=other].rotate_left(1));
        }
    }
}

#[test]
fn changing_any_byte_of_a_small_record_is_caught_in_its_entry() {
    let server = Server::start();
    let (mut blue, _) = server.battle("standoff");
    blue.command(Command::Resign).unwrap();
    let record = server.export(blue.secret).trim_end().to_owned();
    assert_eq!(judged(&record), (Soundness::Sound, None));
    let mut entry = 0;
    for (at, byte) in record.bytes().enumerate() {
        let mut changed = record.clone().into_bytes();
        changed[at] = byte ^ 1;
        let changed = decode(&changed);
        let first = Reader::new(changed.lines()).and_then(record::verify).unwrap_err();
        assert_eq!(first.entry, entry, "byte {at}");
        // All five checks take too long for every byte.
        if at % 101 == 0 && !matches!(first.flaw, Flaw::Format(_)) {
            assert_eq!(judged(&changed).1, Some(entry as usize), "byte {at}");
        }
        entry += u32::from(byte == b'\n');
    }
}

#[test]
fn each_check_passes_or_fails_by_itself() {
    let checks = |record: &str| {
        let found: Value =
            serde_json::from_str(&tinfield_on(record, &["verify", "--json"]).out).unwrap();
        let told = ["chain", "signatures", "commitments", "dice", "resolution"].map(|name| {
            let check = &found["checks"][name];
            match check["status"].as_str().unwrap() {
                "passed" => "ok".into(),
                "failed" => format!("fails {}", check["fault"]["entry"]),
                _ => check["why"]["code"].as_str().unwrap().into(),
            }
        });
        format!("{}: {}", found["verdict"].as_str().unwrap(), told.join(", "))
    };
    let step = |forge: fn(&mut Step)| forged(|bodies| forge(first_cycle(bodies)));
    let spliced = |from: &str, field: &str| {
        let theirs: Value = serde_json::from_str(from.lines().nth(FIRST_CYCLE).unwrap()).unwrap();
        edited(|lines| {
            let ours: Value = serde_json::from_str(&lines[FIRST_CYCLE]).unwrap();
            let (ours, theirs) = (ours[field].as_str().unwrap(), theirs[field].as_str().unwrap());
            lines[FIRST_CYCLE] = lines[FIRST_CYCLE].replace(ours, theirs);
        })
    };
    let loaded = edited(|lines| {
        let at = lines[FIRST_CYCLE].find(r#""faces":["#).unwrap() + r#""faces":["#.len();
        let other = if lines[FIRST_CYCLE][at..].starts_with('6') { "5" } else { "6" };
        lines[FIRST_CYCLE].replace_range(at..=at, other);
    });
    let anothers = forged(|_| ());
    let unpledged = forged(|bodies| {
        let Body::Opening(pledge) = &mut bodies[FIRST_CYCLE - 1] else { panic!("no opening") };
        pledge.sealed_hash.0[0] ^= 1;
    });
    let cases = [
        (RECORD.clone(), "sound: ok, ok, ok, ok, ok"),
        (spliced(&anothers, "salt"), "unsound: fails 6, ok, ok, ok, ok"),
        (spliced(&anothers, "signature"), "unsound: ok, fails 6, ok, ok, ok"),
        (unpledged, "unsound: ok, ok, fails 6, ok, ok"),
        (step(load_a_die), "unsound: ok, ok, ok, fails 6, fails 6"),
        (step(|step| first_roll(step).total += 1), "unsound: ok, ok, ok, ok, fails 6"),
        (loaded, "unsound: fails 6, ok, ok, fails 6, fails 6"),
        (forged(|bodies| header(bodies).engine = 0), "sound: ok, ok, ok, ok, other-engine"),
        (edited(|lines| lines.truncate(8)), "incomplete: ok, ok, ok, ok, ok"),
        (
            edited(|lines| drop(lines.remove(4))),
            "unsound: fails 4, stopped, stopped, stopped, stopped",
        ),
        (RECORD[..100].into(), "incomplete: stopped, stopped, stopped, stopped, stopped"),
    ];
    for (record, expected) in cases {
        assert_eq!(checks(&record), expected);
    }
}

#[test]
fn a_dropped_moved_or_added_entry_is_named() {
    verify(edited(|lines| drop(lines.remove(0)))).fails(1, "entry 0 (line 1) is not there");
    verify(edited(|lines| drop(lines.remove(4)))).fails(1, "entry 4 (line 5) is not there");
    verify(edited(|lines| lines.swap(4, 6))).fails(1, "entry 4 (line 5) is not there");
    verify(edited(|lines| lines.push(lines[6].clone()))).fails(1, "after the end of the battle");
    let spaced = edited(|lines| lines[2] = "\n\nnotes".into());
    verify(spaced).fails(1, "entry 2 (line 5) cannot be read");
}

#[test]
fn a_record_that_is_cut_off_is_incomplete() {
    for kept in 1..RECORD.lines().count() {
        let missing = format!("entry {kept} (line {}) is missing or cut off", kept + 1);
        verify(edited(|lines| lines.truncate(kept))).fails(1, &missing);
    }
    verify(&RECORD.as_bytes()[..RECORD.len() - 10]).fails(1, "the record is incomplete");
}

#[test]
fn a_forgery_with_a_sound_chain_is_caught_by_the_dice_and_the_rules() {
    let honest = verify(&*RECORD).succeeds();
    let signed_anew = verify(forged(|_| ())).succeeds();
    let signer = Signer::new([7; 32]).key().fingerprint();
    assert!(signed_anew.contains(&signer) && !honest.contains(&signer));

    let forgeries: [(fn(&mut Step), _); 5] = [
        (load_a_die, "has dice that its key does not give"),
        (|step| step.shares.sealed.0[0] ^= 1, "has shares that do not match"),
        (|step| first_roll(step).total += 1, "is not what the rules make"),
        (|step| drop(step.events.pop()), "is not what the rules make"),
        (
            |step| {
                let Act::Resolution { plays, .. } = &mut step.act else { panic!("no orders") };
                plays.red[0].orders = vec![march(GUARD, (15, 5))];
            },
            "has orders for red that the rules do not allow",
        ),
    ];
    for (forge, flaw) in forgeries {
        let record = forged(|bodies| forge(first_cycle(bodies)));
        verify(record).fails(1, &format!("entry 6 (line 7) {flaw}"));
    }
    let wreck = forged(|bodies| Arc::make_mut(&mut header(bodies).scenario).muster.clear());
    verify(&wreck).fails(1, "entry 0 (line 1) has a scenario that cannot be played");
    assert!(matches!(tinfield_on(&wreck, &["replay"]).code, Some(0 | 1)));
}

#[test]
fn a_record_of_another_revision_is_checked_and_replayed_but_not_fought_again() {
    let age = |bodies: &mut Vec<Body>| header(bodies).engine = 0;
    let old = forged(|bodies| {
        age(bodies);
        first_roll(first_cycle(bodies)).total = 99;
    });
    assert!(verify(&old).succeeds().contains("NOT fought again"));
    assert!(tinfield_on(&old, &["replay"]).succeeds().contains("Cycle 3"));
    let loaded = forged(|bodies| {
        age(bodies);
        load_a_die(first_cycle(bodies));
    });
    verify(loaded).fails(1, "has dice that its key does not give");
    verify(forged(|bodies| header(bodies).format = 2)).fails(2, "record format 2");
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| format!("\u{feff}{}", *RECORD).encode_utf16().flat_map(bytes).collect());
    let texts = ["\r\n", "\r", " \n\n"].map(|ending| RECORD.replace('\n', ending));
    let texts = texts.into_iter().chain([format!("\u{feff}{}", RECORD.trim_end())]);
    let replay = tinfield_on(&*RECORD, &["replay"]).succeeds();
    for saved in texts.map(String::into_bytes).chain(utf16) {
        verify(&saved).succeeds();
        assert_eq!(tinfield_on(&saved, &["replay"]).succeeds(), replay);
    }
}

#[test]
fn what_is_not_a_record_is_unreadable() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(RECORD_BYTES as u64 + 1).unwrap();
    for command in ["verify", "replay"] {
        for contents in ["", "{}", "name = \"maida\""] {
            tinfield_on(contents, &[command]).fails(2, "it is not a battle's record");
        }
        // Every byte of it is a fault of encoding.
        tinfield_on(vec![0xff; 8 << 20], &[command]).fails(2, "it is not a battle's record");
        tinfield(&[command, "missing.jsonl"]).fails(2, "cannot read missing.jsonl");
        tinfield(&[command, huge.path().to_str().unwrap()]).fails(2, "larger than the limit");
        let padded = RECORD.clone() + &"\n".repeat(RECORD_LINE_ENDS);
        tinfield_on(padded, &[command]).fails(2, "Remove the blank lines");
    }
}

#[test]
fn a_replay_tells_the_truth_or_what_one_side_knew() {
    let replay = |arguments: &[&str]| tinfield_on(&*RECORD, &[&["replay"], arguments].concat());
    assert!(replay(&[]).succeeds().contains("騎兵"));
    assert!(replay(&["--as", "red"]).succeeds().contains("騎兵"));
    let blues = replay(&["--as", "blue"]).succeeds();
    assert!(blues.contains("[fire.hit") && !blues.contains("騎兵"), "{blues}");
    assert!(replay(&["--language", "ru"]).succeeds().contains("Цикл 1"));

    let damaged = tinfield_on(edited(|lines| drop(lines.remove(8))), &["replay"]);
    assert!(damaged.out.contains("Cycle 1") && !damaged.out.contains("Cycle 2"));
    damaged.fails(1, "entry 8");
}

#[test]
fn a_records_words_cannot_steer_the_terminal() {
    let record = forged(|bodies| {
        let scenario = Arc::make_mut(&mut header(bodies).scenario);
        scenario.title.en = "\u{1b}[2J".into();
        scenario.muster[0].name.en = "\u{1b}[2J".into();
    });
    for command in ["verify", "replay"] {
        assert!(!tinfield_on(&record, &[command]).succeeds().contains('\u{1b}'));
    }
}

/// If a change of the rules makes this fail, raise `ENGINE_REVISION` and record another battle.
#[test]
fn recorded_battles_are_fought_again_with_the_same_results() {
    let records =
        [include_str!("../records/maida.jsonl"), include_str!("../records/lake-peipus.jsonl")];
    for record in records {
        let told = verify(record).succeeds();
        assert!(told.contains("fought again from the orders, with the same results"), "{told}");
    }
}
