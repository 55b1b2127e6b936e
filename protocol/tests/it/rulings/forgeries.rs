//! A changed ruling, note or lot is pointed at, even in a record that has been signed anew.

use tinfield_protocol::Salt;

use super::*;

const LOT: usize = 6;
const DRAWN: usize = 7;
const RULING: usize = 11;
const REWIND: usize = 13;

fn umpired() -> Table {
    let mut table = Table::deployed("lake-peipus");
    (0..2).for_each(|_| table.cast_lot(6).unwrap());
    table.write(|it, _, scribe| it.note(Who::Umpire, Matter::Paused, WHY, None, scribe)).unwrap();
    let unit = table.find(|it| it.is_troops() && it.figures > 2).id;
    table.alter(unit, Alteration { figures: Some(2), ..Alteration::default() }).unwrap();
    table.rewind(2).unwrap();
    table.write(|it, header, scribe| Ok(it.restore(header, scribe))).unwrap();
    table.end();
    table
}

fn signed_anew(table: &Table, forge: impl FnOnce(&mut Vec<Body>)) -> Vec<String> {
    let bodies = table.lines.iter().map(|line| Line::parse(line).unwrap().body().unwrap());
    let (mut bodies, mut chain) = (bodies.collect(), Chain::default());
    forge(&mut bodies);
    bodies.iter().map(|body| chain.append(body, Salt([0; 16]), &signer())).collect()
}

fn first_flaw(lines: &[String]) -> Option<(usize, Flaw)> {
    let Unsound { entry, line, flaw } =
        Verification::of(lines.iter().map(String::as_str)).unwrap().first?.unsound;
    assert_eq!(line, entry as usize + 1);
    Some((entry as usize, flaw))
}

fn matter(body: &mut Body) -> &mut Matter {
    let Body::Note(note) = body else { panic!("not a note") };
    &mut note.matter
}

fn act(body: &mut Body) -> &mut Act {
    let Body::Step(step) = body else { panic!("not a step") };
    &mut Arc::make_mut(step).act
}

#[test]
fn a_changed_reason_breaks_the_chain_at_its_entry() {
    let table = umpired();
    let reasoned = table.lines.iter().enumerate().filter(|(_, line)| line.contains(WHY));
    assert_eq!(reasoned.clone().count(), 4);
    for (entry, line) in reasoned {
        let mut lines = table.lines.clone();
        lines[entry] = line.replace(WHY, "For a bribe");
        assert_eq!(first_flaw(&lines), Some((entry, Flaw::Link)));
    }
}

#[test]
fn a_forged_lot_is_caught_by_its_share() {
    let table = umpired();
    let flaw = |forge: fn(&mut Vec<Body>)| first_flaw(&signed_anew(&table, forge));
    assert_eq!(flaw(|_| ()), None);
    let other_outcome = flaw(|bodies| {
        let Matter::Drawn { outcome, .. } = matter(&mut bodies[DRAWN]) else { panic!("no lot") };
        *outcome = (*outcome + 1) % 6;
    });
    assert_eq!(other_outcome, Some((DRAWN, Flaw::LotOutcome)));
    // The second lot's share is as true as the first's, but it is not its turn.
    assert_eq!(flaw(|it| drop(it.drain(LOT..=DRAWN))), Some((DRAWN, Flaw::LotShare)));
    let never_drawn = flaw(|bodies| drop(bodies.remove(DRAWN + 2)));
    assert!(matches!(never_drawn, Some((8, Flaw::Expected(_)))), "{never_drawn:?}");
    let never_asked = flaw(|bodies| drop(bodies.remove(LOT)));
    assert!(matches!(never_asked, Some((LOT, Flaw::Expected(_)))), "{never_asked:?}");
}

#[test]
fn a_forged_ruling_or_rewind_is_caught_by_the_rules() {
    let table = umpired();
    let altered = |figures| {
        first_flaw(&signed_anew(&table, |bodies| {
            let Act::Ruling { ruling: Ruling::Alter { to, .. }, .. } = act(&mut bodies[RULING])
            else {
                panic!("no alteration")
            };
            to.figures = Some(figures);
        }))
    };
    assert!(matches!(altered(1), Some((RULING, Flaw::Refought(_)))));
    assert!(matches!(altered(999), Some((RULING, Flaw::Improper(Improper::Figures { .. })))));

    let rewound = |opening| {
        first_flaw(&signed_anew(&table, |bodies| {
            let Act::Rewind { to, .. } = act(&mut bodies[REWIND]) else { panic!("no rewind") };
            *to = opening;
        }))
    };
    assert!(matches!(rewound(3), Some((REWIND, Flaw::Refought(_)))));
    assert_eq!(rewound(9), Some((REWIND, Flaw::Improper(Improper::NoSuchOpening))));
}

#[test]
fn a_forged_state_is_refused_or_can_be_told() {
    let table = umpired();
    let told = |forge: fn(&mut State)| {
        let lines = signed_anew(&table, |bodies| {
            let Act::Deal { state } = act(&mut bodies[2]) else { panic!("no deal") };
            forge(state);
        });
        let mut reader = Reader::new(lines.iter().map(String::as_str)).unwrap();
        let page = reader.next().unwrap().map_err(|unsound| unsound.flaw)?;
        Ok(page.telling(&table.header, Viewer::Blue).view.score.red.out_of_action)
    };
    assert_eq!(told(|_| ()), Ok(0));
    assert_eq!(told(|state| state.units[0].id = UnitId(999)), Err(Flaw::UnknownUnit));
    let one_too_many = |state: &mut State| {
        let id = UnitId(state.units.len() as u16);
        state.units.push(Unit { id, ..state.units[0].clone() });
    };
    assert_eq!(told(one_too_many), Err(Flaw::UnknownUnit));
    let past_counting = |state: &mut State| {
        let unit =
            state.units.iter_mut().find(|it| it.side == Side::Red && it.is_troops()).unwrap();
        (unit.shown, unit.fleeing) = (true, true);
        state.veils.push(Veil { unit: unit.id, listed: None, strength: 1, lost: u16::MAX });
    };
    assert_eq!(told(past_counting), Ok(u16::MAX.into()));
}

#[test]
fn a_note_that_is_left_out_or_changed_shows_against_the_receipts() {
    let table = umpired();
    let (header, side) = (&table.header, Side::Blue);
    let mut reports: Vec<_> =
        table.pages.iter().map(|page| page.report(header, side, 0, &signer())).collect();
    let receipts = Receipts::of(side, header.battle, header.key, &reports);
    let without = signed_anew(&table, |bodies| drop(bodies.remove(RULING - 1)));
    assert_eq!(first_flaw(&without), None);
    assert_eq!(receipts.check(without.iter().map(String::as_str)).verdict, Agreement::Contradict);

    reports[2].notices[0].reason = Some("Another question".into());
    let Header { battle, key, scenario, .. } = header.clone();
    let first_link = table.chronicle.first_link;
    let view = SideView { view_of: side, battle, key, first_link, scenario };
    let lines = reports.iter().map(tinfield_protocol::to_json);
    let lines: Vec<_> = [tinfield_protocol::to_json(&view)].into_iter().chain(lines).collect();
    let unsound = view.reports(lines.iter().map(String::as_str)).find_map(Result::err).unwrap();
    assert_eq!((unsound.entry, unsound.flaw), (3, Flaw::Signature));
}
