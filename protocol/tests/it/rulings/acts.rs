use tinfield_protocol::limits::{LOTS, NOTES};
use tinfield_protocol::rules::napoleonic::Class;

use super::*;

fn is_line(unit: &Unit, side: Side) -> bool {
    unit.side == side && unit.is_troops() && unit.kind == Kind::LineInfantry
}

fn until_melee(name: &str) -> (Table, Unit) {
    let mut table = Table::deployed(name);
    while !table.state().on_table().any(Unit::in_melee) {
        assert!(table.state().outcome.is_none(), "the armies never met");
        table.fight(Bot::Rush);
    }
    let unit = table.find(Unit::in_melee);
    (table, unit)
}

#[test]
fn a_ruling_that_cannot_stand_is_refused_with_its_cause() {
    let mut table = Table::deployed("maida");
    let (unit, enemy) =
        (table.find(|it| is_line(it, Side::Blue)), table.find(|it| is_line(it, Side::Red)));
    let off_table = Bar::from(Reason::OffTable);
    let with = |to: Alteration| Ruling::Alter { unit: unit.id, to };
    let bossed = Recruit { general: Some(unit.id), ..recruit(Side::Blue, Kind::Cossacks, 4) };
    let refusals = [
        (moved(&unit, at(-1, 20)), Improper::Barred { bar: off_table }),
        (moved(&unit, enemy.footprint().centre()), Improper::Overlaps { other: enemy.id }),
        (moved(&unit, unit.pose.at), Improper::NothingChanges),
        (Ruling::Reveal { unit: UnitId(999) }, Improper::NoSuchUnit),
        (with(Alteration::default()), Improper::NothingChanges),
        (
            with(Alteration { figures: Some(0), ..Alteration::default() }),
            Improper::Figures { most: unit.figures },
        ),
        (
            with(Alteration { formation: Some(Formation::Limbered), ..Alteration::default() }),
            Improper::NotForItsType,
        ),
        (
            with(Alteration { is: vec![Status::InMelee], ..Alteration::default() }),
            Improper::NoSuchState { status: Status::InMelee },
        ),
        (added(recruit(Side::Blue, Kind::HeavyFoot, 4), at(9, 9)), Improper::NotForItsType),
        (added(bossed, at(9, 9)), Improper::NoSuchGeneral),
        (Ruling::Tell { side: Side::Red, message: " ".into() }, Improper::Words { most: 500 }),
        (Ruling::Weather { weather: Weather::Clear }, Improper::NothingChanges),
    ];
    for (ruling, why) in refusals {
        assert_eq!(table.rule(ruling.clone()), Err(why), "{ruling:?}");
    }
    for reason in ["", "two\nlines", &"я".repeat(501)] {
        let declare = Ruling::Declare { winner: None };
        let ruled = table.write(|it, header, scribe| it.rule(header, declare, reason, scribe));
        assert_eq!(ruled, Err(Improper::Words { most: 500 }));
    }
    table.end();
    assert_eq!(table.rewind(1), Err(Improper::BattleOver));
}

#[test]
fn nothing_is_set_down_where_the_enemy_may_yet_deploy() {
    let mut table = Table::new(Scenario::named("maida").unwrap(), 1);
    let (unit, enemy) =
        (table.find(|it| is_line(it, Side::Blue)), table.find(|it| is_line(it, Side::Red)));
    table.rule(Ruling::Remove { unit: enemy.id, lost: false }).unwrap();
    let refused = Improper::Barred { bar: Reason::OutsideDeploymentZone.into() };
    assert_eq!(table.rule(moved(&unit, enemy.pose.at)), Err(refused));
}

#[test]
fn a_unit_that_is_moved_leaves_its_melee_and_its_duels() {
    let (table, unit) = until_melee("lake-peipus");
    let mut table = somewhere(&table, |to| moved(&unit, to), |_| true);
    for other in &table.state().units {
        let duels = other.band.fighters.iter().flat_map(|man| &man.duels);
        assert!(!other.fighting.contains(&unit.id));
        assert!(duels.clone().all(|duel| duel.foe.unit != unit.id && other.id != unit.id));
    }
    table.fight(Bot::Rush);
    table.verify();
}

#[test]
fn an_altered_unit_is_so_for_the_rules_and_the_score() {
    let mut table = Table::deployed("maida");
    let unit = table.find(|it| is_line(it, Side::Blue) && it.shown);
    let to = Alteration {
        figures: Some(unit.figures - 3),
        formation: Some(Formation::Square),
        class: Some(Class::F),
        is: vec![Status::Wavering],
        ..Alteration::default()
    };
    table.alter(unit.id, to).unwrap();
    let view = table.view(Viewer::Red);
    let seen = view.units.iter().find(|it| it.id == unit.id).unwrap();
    assert_eq!((seen.figures, seen.formation), (unit.figures - 3, Formation::Square));
    assert_eq!(view.score.red.enemy_lost, 3);
    // Only poor troops hold their fire because they waver.
    let can_fire = |table: &Table| {
        let options = options(&table.header.scenario, &table.view(Viewer::Blue), unit.id);
        !options.fields_of_fire.is_empty()
    };
    assert!(!can_fire(&table));
    table.alter(unit.id, Alteration { class: Some(Class::A), ..Alteration::default() }).unwrap();
    assert!(can_fire(&table));
    table.verify();
}

#[test]
fn a_removed_unit_counts_as_lost_or_for_nothing() {
    let table = Table::deployed("maida");
    let unit = table.find(|it| is_line(it, Side::Blue) && it.shown);
    let (strength, figures) = (table.view(Viewer::Red).score.blue.strength, unit.figures.into());
    for (lost, counted) in [(true, (strength, figures)), (false, (strength - figures, 0))] {
        let mut table = table.clone();
        table.rule(Ruling::Remove { unit: unit.id, lost }).unwrap();
        let score = table.view(Viewer::Red).score.blue;
        assert_eq!((score.strength, score.out_of_action), counted);
        table.rule(moved(&unit, unit.pose.at)).unwrap();
        assert_eq!(table.view(Viewer::Red).score.blue.out_of_action, 0);
    }
}

#[test]
fn a_general_who_is_removed_has_a_successor() {
    let mut table = Table::deployed("maida");
    let general = table.header.scenario.muster.iter().find_map(|it| it.general).unwrap();
    table.rule(Ruling::Remove { unit: general, lost: false }).unwrap();
    let succeeded = (0..6).any(|_| {
        table.fight(Bot::Stand);
        table.told(Viewer::Umpire).contains(&Event::Succeeded { unit: general })
    });
    assert!(succeeded);
}

#[test]
fn napoleonic_weather_wets_the_muskets_slows_the_march_and_hides_the_enemy() {
    let table = Table::deployed("even-field");
    let unit = table.find(|it| is_line(it, Side::Blue));
    let (scenario, to) =
        (&table.header.scenario, unit.footprint().world(Length::ZERO, Length::cm(60)));
    let under = |weather| {
        let mut table = table.clone();
        _ = table.rule(Ruling::Weather { weather });
        let (view, march) =
            (table.view(Viewer::Blue), Action::Move { to, gait: Gait::Ordinary, pace: None });
        let forecasts = preview(scenario, &view, &[Order::new(unit.id, vec![march])]).forecasts;
        let path = &forecasts.iter().find(|it| it.unit == unit.id).unwrap().path;
        let fires = !options(scenario, &view, unit.id).fields_of_fire.is_empty();
        (fires, path.last().unwrap().at.distance(unit.pose.at), view.units.len())
    };
    let (fires, march, seen) = under(Weather::Clear);
    assert!(fires);
    assert_eq!(under(Weather::Rain), (false, march, seen));
    assert_eq!(under(Weather::Mud), (true, march.half(), seen));
    assert!(under(Weather::Fog).2 < seen);
}

#[test]
fn fog_that_lifts_shows_an_enemy_who_has_not_moved() {
    let mut table = Table::deployed("even-field");
    let seen = |table: &Table| table.view(Viewer::Blue).units.len();
    let in_the_clear = seen(&table);
    table.rule(Ruling::Weather { weather: Weather::Fog }).unwrap();
    assert!(seen(&table) < in_the_clear);
    table.rule(Ruling::Weather { weather: Weather::Clear }).unwrap();
    assert_eq!(seen(&table), in_the_clear);
}

#[test]
fn a_rewind_deletes_nothing_and_gives_new_dice() {
    let mut table = Table::deployed("lake-peipus");
    let (first, kept) = (table.state().clone(), table.lines.clone());
    table.fight(Bot::Rush);
    let tried = table.state().clone();
    table = somewhere(&table, |to| added(recruit(Side::Red, Kind::LightFoot, 9), to), |_| true);
    assert_eq!([0, 5].map(|to| table.rewind(to)), [Err(Improper::NoSuchOpening); 2]);

    table.rewind(2).unwrap();
    let (latest, units) = table.state().units.split_last().unwrap();
    assert_eq!((table.state().cycle, units, latest.place), (1, &first.units[..], Place::Removed));
    assert_eq!(table.lines[..kept.len()], kept);
    table.fight(Bot::Rush);
    assert_ne!(table.pages[2].step.shares.open, table.pages[5].step.shares.open);
    // The first try is still there to go back to.
    table.rewind(3).unwrap();
    assert_eq!(table.state().units[..tried.units.len()], tried.units);
    table.verify();
}

#[test]
fn lots_are_even_and_limited() {
    let mut fell = [0; 3];
    for seed in 0..10 {
        let mut table = Table::new(Scenario::named("lake-peipus").unwrap(), seed);
        assert_eq!(table.cast_lot(1), Err(Improper::Outcomes { most: 36 }));
        (0..LOTS).for_each(|_| table.cast_lot(3).unwrap());
        assert_eq!(table.cast_lot(3), Err(Improper::TooMany { most: LOTS as u32 }));
        for notice in table.chronicle.notices(Viewer::Spectator) {
            if let Matter::Drawn { outcome, .. } = notice.matter {
                fell[outcome as usize] += 1;
            }
        }
    }
    // Three standard deviations either side of a third of 320.
    assert!(fell.iter().all(|count| (81..=132).contains(count)), "{fell:?}");
}

#[test]
fn a_side_cannot_crowd_out_its_enemy_or_the_umpire_with_notes() {
    let mut table = Table::deployed("lake-peipus");
    let player = Who::Player { side: Side::Red, seat: 0 };
    let mut note = |by, matter| table.write(|it, _, scribe| it.note(by, matter, WHY, None, scribe));
    (0..NOTES).for_each(|_| note(player, Matter::Paused).unwrap());
    assert_eq!(note(player, Matter::Resumed), Err(Improper::TooMany { most: 100 }));
    let (enemy, flag) =
        (Who::Player { side: Side::Blue, seat: 0 }, Matter::Disputed { about: None });
    assert_eq!([note(enemy, flag), note(Who::Umpire, Matter::Paused)], [Ok(()); 2]);
    let since = Written::read(&table.lines, table.chronicle.entries() - 2).unwrap();
    assert_eq!((since.pages.len(), since.notes.len()), (0, 2));
}

#[test]
fn each_seat_has_its_own_receipts_and_its_part_in_the_dice() {
    let mut table = Table::deployed("lake-peipus");
    table.cast_lot(2).unwrap();
    table.fight(Bot::Rush);
    table.rewind(2).unwrap();
    table.end();
    let (header, lines) = (&table.header, || table.lines.iter().map(String::as_str));
    let receipts = [0, 1].map(|seat| {
        let report = |page: &Page| page.report(header, Side::Red, seat, &signer());
        let reports: Vec<_> = table.pages.iter().map(report).collect();
        let (played, ally) = (reports[2].played.as_ref().unwrap(), &reports[2].allies[0]);
        assert_eq!((played.late, reports[2].late), (seat == 1, Sides { blue: false, red: true }));
        assert!(![played.commit.nonce, ally.nonce].contains(&reports[2].nonces.red));
        let receipts = Receipts::of(Side::Red, header.battle, header.key, &reports);
        let check = receipts.check(lines());
        assert_eq!(check.verdict, Agreement::Agree);
        assert_eq!(check.findings.last().unwrap().entry as usize, table.lines.len() - 1);
        receipts
    });
    let [mut borrowed, _] = receipts;
    borrowed.orders[0].commit.seat = 1;
    assert_eq!(borrowed.check(lines()).verdict, Agreement::Forged);
}
