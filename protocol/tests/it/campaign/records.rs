//! A campaign's result, out of the battle itself.

use tinfield_protocol::campaign::{Fought, Unfit};
use tinfield_protocol::record::{self, Chronicle, Flaw, Past, Reader};
use tinfield_protocol::rules::{self, Bot, Downfall, GeneralFate, Outcome, Sides};

use super::*;

fn scenario() -> rules::Scenario {
    let mut game = Game::new();
    game.turn("a-general cross, a1 cross, a2 cross, b1 cross, b2 cross");
    rules::Scenario { cycles: Some(12), ..game.sheet(0).scenario }
}

#[test]
fn a_record_gives_its_losses_but_not_those_that_were_rewound() {
    let (scenario, signer) = (scenario(), signer());
    let scribe = &mut Scribe { signer: &signer, entropy: Entropy::new([1; 32]), now: Millis(0) };
    let (header, mut battle, written) = Chronicle::begin(Arc::new(scenario.clone()), scribe);
    let mut lines = written.lines;
    let lost = |state: &rules::State| -> u32 {
        let units = scenario.muster.iter().zip(&state.units);
        units.map(|(listed, unit)| u32::from(listed.figures - unit.figures)).sum()
    };
    while lost(&battle.state) == 0 {
        let plays = Sides::from_fn(|side| {
            let (view, _) = rules::project(&scenario, &battle.state, &[], side.into());
            vec![record::Play {
                orders: Bot::Rush.orders(&scenario, &view, 1),
                ..Default::default()
            }]
        });
        lines.extend(battle.resolve(&header, plays, scribe).lines);
    }
    let read =
        |lines: &[String]| Fought::read(Reader::new(lines.iter().map(String::as_str))?, &scenario);
    assert!(matches!(read(&lines), Err(Unfit::Unsound(it)) if it.flaw == Flaw::Incomplete));

    let outcome = Outcome { winner: Some(Side::Red), ending: rules::Ending::Withdrawal };
    let ended = [lines.clone(), battle.clone().conclude(&header, outcome, scribe).lines].concat();
    let Report { winner, units } = read(&ended).unwrap().report;
    assert_eq!(
        (winner, units.iter().map(|it| it.toll.total()).sum()),
        (outcome.winner, lost(&battle.state))
    );

    let past = Past::read(&lines, 2).unwrap();
    lines.extend(battle.rewind(&header, &past, "A slip", scribe).unwrap().lines);
    lines.extend(battle.conclude(&header, outcome, scribe).lines);
    assert_eq!(read(&lines).unwrap().report.units, []);
}

#[test]
fn a_report_tells_a_general_from_his_successor_and_flight_from_surrender() {
    let scenario = scenario();
    let [general, fled, taken] = [0, 1, 2].map(UnitId);
    let mut state = rules::muster(&scenario);
    state[general].condition.successor = true;
    for unit in [fled, taken] {
        (state[unit].place, state[unit].figures) = (rules::Place::Lost, 7);
    }
    let events = [
        rules::Event::GeneralRisked { unit: general, fate: GeneralFate::Unhorsed },
        rules::Event::GeneralRisked { unit: general, fate: GeneralFate::MortallyWounded },
        rules::Event::GeneralRisked { unit: general, fate: GeneralFate::Wounded },
        rules::Event::Destroyed { unit: fled, fate: Downfall::FledTheTable },
        rules::Event::Destroyed { unit: taken, fate: Downfall::Surrendered },
    ];
    let report = Report::of(&scenario, &state, &events, None);
    let tolls: Vec<_> =
        report.units.iter().map(|it| (it.toll.killed, it.toll.wounded, it.toll.captured)).collect();
    assert_eq!(tolls, [(1, 0, 0), (3, 2, 0), (3, 2, 7)]);
}
