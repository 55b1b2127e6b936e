//! Whole campaigns of random orders, results and overturns.

use tinfield_protocol::campaign::Audit;
use tinfield_protocol::record::Soundness;
use tinfield_protocol::{Hash, to_json};

use super::*;

/// Choices go by units' ids, so that they are the same however the factions are listed.
struct Chance(u8);

impl Chance {
    fn below(&self, bound: usize, about: impl std::fmt::Debug) -> usize {
        let Hash(bytes) = Hash::of(&[&[self.0], format!("{about:?}").as_bytes()]);
        usize::from(u16::from_be_bytes([bytes[0], bytes[1]])) % bound
    }

    fn plays(&self, game: &Game) -> Vec<Play> {
        let (campaign, turn) = (game.campaign(), game.log.state.turn);
        let play = |seat: Seat| {
            let (view, _) = game.told(Viewer::Faction(seat.faction));
            let order = |own: &TroopView| {
                let places = Vec::from_iter(destinations(campaign, &view, own.unit));
                // Units in one place mostly keep together.
                let strays = (self.below(4, (turn, own.unit)) == 0).then_some(own.unit);
                let about = (turn, own.troop.at, &campaign[seat.faction].key, strays);
                let to = *places.get(self.below(places.len().max(1), about))?;
                Some(Order { unit: own.unit, to, decline: self.below(5, (about, "decline")) == 0 })
            };
            Play {
                seat,
                orders: view
                    .troops
                    .iter()
                    .filter(|it| it.seat(campaign) == seat)
                    .filter_map(order)
                    .collect(),
            }
        };
        campaign.seats().map(play).collect()
    }

    fn report(&self, game: &Game, battle: u32, attempt: u16) -> Report {
        let line = |(unit, listed): (u16, &tinfield_protocol::rules::Muster)| {
            let lost = self.below(usize::from(listed.figures) + 1, (battle, attempt, unit)) as u16;
            let wounded = self.below(usize::from(lost) + 1, (battle, unit)) as u16;
            Return::new(UnitId(unit), Toll { killed: lost - wounded, wounded, captured: 0 })
        };
        let winner = [None, Some(Side::Blue), Some(Side::Red)][self.below(3, (battle, attempt))];
        Report { winner, units: (0..).zip(&game.sheet(battle).scenario.muster).map(line).collect() }
    }

    /// `backwards` turns round the order in which plays and results come in.
    fn play(&self, campaign: Campaign, backwards: bool, mut after_each: impl FnMut(&Game)) -> Game {
        let mut game = Game::of(campaign, self.0);
        while game.log.state.ending.is_none() {
            let mut plays = self.plays(&game);
            if backwards {
                plays.reverse();
                plays.iter_mut().for_each(|play| play.orders.reverse());
            }
            game.rule(Act::Resolve { plays, at_deadline: false }).unwrap();
            after_each(&game);
            let State { turn, last_turn, .. } = game.log.state;
            let is_due =
                |battle: &BattleNumber| turn == last_turn || self.below(4, (turn, battle)) > 0;
            let mut due: Vec<_> = game.log.state.open_battles().filter(is_due).collect();
            if backwards {
                due.reverse();
            }
            for battle in due {
                let report = self.report(&game, battle.0, 0);
                game.rule(Act::Settle { battle, report, source: Source::Table }).unwrap();
                after_each(&game);
            }
            let battle = self.below(8, (turn, "overturn"));
            if game.log.state.battles.get(battle).is_some_and(|it| it.verdict().is_some()) {
                game.rule(game.overturning(battle as u32, self.report(&game, battle as u32, turn)))
                    .unwrap();
                after_each(&game);
            }
        }
        game
    }
}

#[test]
fn the_rosters_always_add_up_and_every_battle_and_log_is_sound() {
    let campaigns = [
        read(&source(&FACTIONS)),
        Campaign::named("smolensk").unwrap(),
        Campaign::named("border-war").unwrap(),
    ];
    let mut battles = 0;
    for seed in 0..12 {
        let campaign = &campaigns[usize::from(seed) % 3];
        let game = Chance(seed).play(campaign.clone(), false, |game| {
            // The chronicle's own sums, kept apart from the state's.
            let (mut gone, mut joined) =
                (vec![0; campaign.units.len()], vec![0; campaign.units.len()]);
            let for_good = |toll: Toll| i64::from(toll.killed + toll.captured);
            for Witnessed { entry, .. } in &game.events {
                match entry.event {
                    Event::Fought { unit, toll, .. } => gone[unit.index()] += for_good(toll),
                    Event::Restored { unit, toll, .. } => gone[unit.index()] -= for_good(toll),
                    Event::Reinforced { unit, figures } => {
                        joined[unit.index()] += i64::from(figures)
                    }
                    Event::Discharged { unit, figures } => {
                        joined[unit.index()] -= i64::from(figures)
                    }
                    _ => {}
                }
            }
            for (at, troop) in game.log.state.troops.iter().enumerate() {
                let full = i64::from(campaign.units[at].muster.figures);
                let living = i64::from(troop.figures + troop.wounded);
                assert_eq!(troop.accounted_for(), full + troop.joined, "seed {seed}");
                assert_eq!(
                    (living, troop.joined),
                    (full + joined[at] - gone[at], joined[at]),
                    "seed {seed}"
                );
                assert!(living <= full, "seed {seed}");
            }
        });
        for battle in 0..game.log.state.battles.len() as u32 {
            assert_eq!(
                game.sheet(battle).scenario.validate(),
                Ok(()),
                "seed {seed}, battle {battle}"
            );
            battles += 1;
        }
        let audit = Audit::of(game.lines.iter().map(String::as_str)).unwrap();
        assert_eq!(
            (audit.verification.verdict, audit.state),
            (Soundness::Sound, Some(game.log.state))
        );
    }
    assert!(battles > 30, "{battles}");
}

#[test]
fn nothing_depends_on_the_order_of_factions_orders_or_results() {
    let [a, b, c] = FACTIONS;
    let campaigns = [read(&source(&[a, b, c])), read(&source(&[c, b, a]))];
    for seed in 0..40 {
        let [one, other] = [0, 1].map(|at| {
            let game = Chance(seed).play(campaigns[at].clone(), at == 1, |_| {});
            let points =
                ["a", "b", "c"].map(|it| (game.standing(it).points, game.standing(it).rank));
            (
                ["west", "cross", "north"].map(|it| game.holder(it).to_owned()),
                points,
                game.log.state.troops,
            )
        });
        assert_eq!(one, other, "seed {seed}");
    }
}

#[test]
fn whatever_befalls_an_unseen_unit_a_faction_is_sent_the_same_bytes() {
    let (campaign, mut tried) = (Campaign::named("smolensk").unwrap(), 0);
    for seed in 0..2 {
        Chance(seed).play(campaign.clone(), false, |game| {
            let viewer = Viewer::Faction(game.faction("french"));
            let (view, entries) = game.told(viewer);
            let unwatched: Vec<_> =
                campaign.place_ids().filter(|it| !view.watched.contains(it)).collect();
            let mut state = game.log.state.clone();
            for unit in campaign.troop_ids().filter(|&it| view.troop(it).is_none()) {
                let troop = &mut state[unit];
                (troop.figures, troop.killed, troop.experience) = (troop.figures.min(1), 99, 9);
                if troop.at.is_none_or(|at| unwatched.contains(&at)) {
                    troop.at = unwatched.get(unit.index() % (unwatched.len() + 1)).copied();
                    tried += 1;
                }
            }
            assert_eq!(
                to_json(&project(&campaign, &state, &game.events, viewer)),
                to_json(&(view, entries))
            );
        });
    }
    assert!(tried > 100, "{tried}");
}
