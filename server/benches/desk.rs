//! How long a coordinator waits for his desk, in a club of 200 members with 2,000 battles.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/it/harness/mod.rs"]
mod harness;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use harness::*;
use tinfield_protocol::campaign::*;
use tinfield_protocol::rules::campaign::BattleNumber;
use tinfield_protocol::{BattleId, ClubRole};

const LEAGUES: usize = 4;
const ENTRANTS: usize = 50;
const ROUNDS: u16 = 20;
const BATTLES: usize = LEAGUES * ENTRANTS / 2 * ROUNDS as usize;
const LOADS: usize = 30;
const TARGET: Duration = Duration::from_millis(200);

/// Every round is opened, and no battle is finished.
fn league(server: &Server, owner: &Browser, entrants: &[Browser]) -> BattleId {
    let source = CampaignSource::League {
        title: "League".into(),
        entrants: entrants.iter().map(|member| member.account.name.clone()).collect(),
        scenarios: vec!["even-field".into()],
        legs: 1,
    };
    let desk = Campaigner::start(server, owner, source);
    for (faction, member) in (0..).zip(entrants) {
        desk.give_seat(seat(faction, 1), member).unwrap();
    }
    let begun = desk.rule(CampaignRuling::Begin, "").unwrap();
    for turn in begun.card.turn + 1..=ROUNDS {
        desk.rule(CampaignRuling::Resolve { turn }, "Next week").unwrap();
    }
    desk.page_when(|page| page.battles.iter().all(|battle| battle.battle.is_some()));
    desk.id
}

/// From a server that has just started. Says whether every load was in time.
fn measure(server: &mut Server, owner: &Browser, id: BattleId, club: &str, running: usize) -> bool {
    let pages = [
        (
            "The club's desk",
            vec!["api/club".into(), "api/campaigns".into(), "api/campaign-desk".into()],
        ),
        (
            "One league's",
            vec![
                "api/club".into(),
                "api/club/members".into(),
                format!("api/campaigns/{id}"),
                format!("api/campaigns/{id}/desk"),
            ],
        ),
    ];
    let mut is_met = true;
    for (page, paths) in pages {
        server.restart();
        let load = |_| {
            let began = Instant::now();
            for path in &paths {
                let answer =
                    server.request(&format!("GET {path}"), &[("cookie", &owner.cookie)], "");
                assert_eq!(answer.status(), 200, "{answer:?}");
            }
            began.elapsed()
        };
        let mut times: Vec<_> = (0..LOADS).map(load).collect();
        let first = times[0];
        times.sort();
        let [first, median, worst] =
            [first, times[LOADS / 2], times[LOADS - 1]].map(|it| it.as_millis());
        println!("| {club} | {page} | {first} | {median} | {worst} |");
        is_met &= times[LOADS - 1] < TARGET;
    }
    let desk = server.request("GET api/campaign-desk", &[("cookie", &owner.cookie)], "");
    let desk: ClubDesk = reply(desk).unwrap();
    assert_eq!(desk.campaigns.iter().map(|it| it.running as usize).sum::<usize>(), running);
    is_met
}

fn main() -> ExitCode {
    let mut server = Server::start();
    let owner = server.found_club();
    let enrol = |number| server.enrol(&owner, &format!("member{number}"), ClubRole::Member);
    let members: Vec<_> = (0..LEAGUES * ENTRANTS).map(enrol).collect();
    let leagues: Vec<_> = members.chunks(ENTRANTS).map(|it| league(&server, &owner, it)).collect();

    println!(
        "| {BATTLES} battles | Page | First load, ms | Median | Worst |\n|---|---|---|---|---|"
    );
    let mut is_met = measure(&mut server, &owner, leagues[0], "All running", BATTLES);
    let last_round = LEAGUES * ENTRANTS / 2;
    for &id in &leagues {
        let desk = Campaigner { server: &server, member: &owner, id };
        for battle in (0..((BATTLES - last_round) / LEAGUES) as u32).map(BattleNumber) {
            let result = RuledResult::Adjudication { winner: None };
            desk.rule(CampaignRuling::Settle { battle, result }, "Never fought").unwrap();
        }
    }
    is_met &= measure(&mut server, &owner, leagues[0], "One round running", last_round);
    println!(
        "\nUnder {} ms every time: {}",
        TARGET.as_millis(),
        if is_met { "met" } else { "MISSED" }
    );
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
