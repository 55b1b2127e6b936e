//! What the enemy is told of a ruling does not depend on what he may not know of it.

use tinfield_protocol::rules::napoleonic::Class;
use tinfield_protocol::to_json;

use super::*;

fn hidden(table: &Table) -> Unit {
    table.find(|unit| unit.is_troops() && !unit.shown && !unit.kind.is_battery())
}

/// All that outsiders are sent of the last step, but for its salted link.
fn outside(table: &Table, side: Side) -> String {
    let page = table.pages.last().unwrap();
    let told = [side.enemy().into(), Viewer::Spectator].map(|it| page.telling(&table.header, it));
    to_json(&told.map(|it| (it.view, it.entries, it.notices)))
}

#[test]
fn rulings_out_of_sight_all_look_alike() {
    let table = Table::deployed("maida");
    let Unit { id: unit, side, figures, .. } = hidden(&table);
    let with = |to| Ruling::Alter { unit, to };
    let rulings = [
        with(Alteration { figures: Some(figures - 1), ..Alteration::default() }),
        with(Alteration { class: Some(Class::F), ..Alteration::default() }),
        with(Alteration { is: vec![Status::Fleeing], ..Alteration::default() }),
        Ruling::Tell { side, message: "A peasant knows a ford".into() },
    ];
    let sent = rulings.map(|ruling| {
        let mut table = table.clone();
        table.rule(ruling).unwrap();
        assert_eq!(table.told(side.into())[0], Event::Ruled { reason: WHY.into() });
        assert_eq!(table.told(side.enemy().into()), [Event::RuledInSecret]);
        outside(&table, side)
    });
    assert!(sent.iter().all(|it| *it == sent[0] && !it.contains(WHY)));
}

#[test]
fn an_unseen_unit_that_is_removed_is_only_a_marker_gone() {
    let table = Table::deployed("maida");
    let unit = hidden(&table);
    let [lost, removed] = [true, false].map(|lost| {
        let mut after = table.clone();
        after.rule(Ruling::Remove { unit: unit.id, lost }).unwrap();
        assert_eq!(after.view(Viewer::Spectator).score, table.view(Viewer::Spectator).score);
        outside(&after, unit.side)
    });
    assert!(lost == removed && lost.contains("marker-left") && !lost.contains(WHY));
}

#[test]
fn an_added_unit_is_unheard_of_until_it_is_seen() {
    let table = Table::deployed("maida");
    let (side, id) = (hidden(&table).side, UnitId(table.state().units.len() as u16));
    let add = |kind, figures| move |to| added(recruit(side, kind, figures), to);
    let mut after = somewhere(&table, add(Kind::Cossacks, 2), |it| !it.state()[id].shown);
    let mut bluff = table.clone();
    bluff.rule(add(Kind::Dummy, 0)(after.state()[id].pose.at)).unwrap();
    assert_eq!(outside(&after, side), outside(&bluff, side));

    // The enemy's own recruit has a later id, and can be ordered all the same.
    let reply = |to| {
        added(Recruit { name: "Reply".into(), ..recruit(side.enemy(), Kind::Cossacks, 2) }, to)
    };
    after = somewhere(&after, reply, |it| !it.state()[id].shown);
    assert!(!to_json(&after.view(side.enemy().into())).contains("Stragglers"));
    let theirs =
        options(&after.header.scenario, &after.view(side.enemy().into()), UnitId(id.0 + 1));
    assert!(!theirs.choices.is_empty());

    after.rule(Ruling::Reveal { unit: id }).unwrap();
    assert!(outside(&after, side).contains("Stragglers"));
    after.verify();
}

#[test]
fn a_revealed_unit_stays_shown_until_the_cycle_ends() {
    let mut table = Table::deployed("maida");
    let unit = hidden(&table).id;
    table.rule(Ruling::Reveal { unit }).unwrap();
    table.rule(Ruling::Weather { weather: Weather::Rain }).unwrap();
    assert!(table.state()[unit].shown);
    table.fight(Bot::Stand);
    assert!(table.state()[unit].marker.is_some());
}

#[test]
fn sight_is_worked_out_again_and_the_reason_stays_with_what_was_unseen() {
    let mut table = Table::deployed("maida");
    table.rule(Ruling::Weather { weather: Weather::Fog }).unwrap();
    let unit = hidden(&table);
    for shown in [true, false] {
        table = somewhere(&table, |to| moved(&unit, to), |it| it.state()[unit.id].shown == shown);
        let told = table.told(unit.side.enemy().into());
        let is_news = |event: &Event| match *event {
            Event::Sighted { unit: id, .. } | Event::Hidden { unit: id, .. } => id == unit.id,
            _ => false,
        };
        assert!(told[0] == Event::RuledInSecret && told.iter().any(is_news), "{told:?}");
        assert!(!told.iter().any(|it| matches!(it, Event::Ruled { .. } | Event::Placed { .. })));
    }
}

#[test]
fn a_private_dispute_is_known_to_all_and_read_by_few() {
    let mut table = Table::deployed("maida");
    let about = Some(Moment { opening: 1, stage: None, tick: None, roll: None });
    let (by, matter) = (Who::Player { side: Side::Red, seat: 0 }, Matter::Disputed { about });
    table.write(|it, _, scribe| it.note(by, matter.clone(), WHY, Some(Side::Red), scribe)).unwrap();
    let read = |viewer| {
        let Notice { matter, reason, .. } = table.chronicle.notices(viewer).remove(0);
        (matter, reason)
    };
    for viewer in [Viewer::Red, Viewer::Umpire] {
        assert_eq!(read(viewer), (matter.clone(), Some(WHY.into())));
    }
    for viewer in [Viewer::Blue, Viewer::Spectator] {
        assert_eq!(read(viewer), (Matter::Disputed { about: None }, None));
    }
}
