use tinfield_protocol::{Clock, Millis};

use super::*;

const HOUR: u64 = 3_600_000;

fn weekly(ford: &Ford) -> Millis {
    let pace = Pace { turn: Clock::Minutes { minutes: 7 * 24 * 60 }, ..Pace::default() };
    ford.desk().rule(CampaignRuling::Pace { pace }, "Weekly").unwrap().card.deadline.unwrap()
}

#[test]
fn a_deadline_plays_the_turn_without_a_late_battle() {
    let (ford, _) = Ford::at_battle();
    let (desk, due) = (ford.desk(), weekly(&ford));
    assert_eq!(desk.page().battles[0].due, Some(due));
    let draft = MarchCommand::Draft { orders: orders(&[(2, TOWN)]) };
    ford.being(&ford.north).order(draft).unwrap();
    let long_ago = desk.rule(CampaignRuling::Deadline { due: Some(Millis(0)) }, "Now");
    is_refused(long_ago, Cause::BadTime { most_days: 90 });
    desk.rule(CampaignRuling::Deadline { due: Some(desk.page().now) }, "Now").unwrap();
    let page = desk.page_when(|page| page.view.turn == 2);
    assert!(page.view.battles[0].open && page.card.deadline.unwrap().0 >= due.0);
    assert_eq!(ford.place_of(2), TOWN);

    let is_late = || {
        desk.get::<CampaignDesk>("/desk").unwrap().chores.contains(&Chore::Late { battle: FIRST })
    };
    assert!(is_late());
    let due = Some(Millis(page.now.0 + HOUR));
    desk.rule(CampaignRuling::Extend { battle: FIRST, due }, "A holiday").unwrap();
    assert!(!is_late());
    end_and_verify(desk);
    assert!(ford.west.battles(&ford.server)[0].headline.outcome.is_some());
}

#[test]
fn a_deadline_that_passed_while_the_server_was_down_is_extended() {
    let mut ford = Ford::begun();
    let due = weekly(&ford).0;
    let past = (ford.desk().page().now.0 - HOUR).to_string();
    ford.server.process.kill();
    let rewrite = "UPDATE campaigns SET due = 0, office = REPLACE(office, $1, $2)";
    ford.server.sql(rewrite, &[&due.to_string(), &past]);
    ford.server.restart();
    let page = ford.desk().page_when(|page| page.card.deadline.unwrap().0 >= due);
    assert_eq!(page.view.turn, 0);
    assert!(end_and_verify(ford.desk()).contains(r#""note":"outage""#));
}

#[test]
fn a_restored_campaign_goes_on_with_new_dice() {
    let (ford, battle) = Ford::at_battle();
    let before = ford.being(&ford.north).commit(&[(2, TOWN)]).unwrap();
    let (file, copy) = (tempfile::NamedTempFile::new().unwrap(), Database::fresh());
    let path = file.path().to_str().unwrap();
    tinfield(&["backup", path, "--database", &ford.server.database.url]).succeeds();
    tinfield(&["restore", path, "--database", &copy.url]).succeeds();

    let ford = Ford { server: Server::on(copy, &["--no-rate-limits"]), ..ford };
    let page = ford.being(&ford.north).page();
    assert_eq!(page.pledge.number, before.pledge.number);
    assert_ne!(page.pledge.sealed_hash, before.pledge.sealed_hash);
    let own = page.orders.unwrap();
    assert_eq!((own.orders, own.commit), (orders(&[(2, TOWN)]), None));
    ford.east.sit(&ford.server, battle).command(tinfield_protocol::Command::Resign).unwrap();
    ford.desk().page_when(|page| !page.view.battles[0].open);
    ford.turn(&[], &[]);
    assert_eq!(ford.desk().page().view.turn, 2);
    assert_eq!(
        end_and_verify(ford.desk()).matches(r#""act":{"note":{"note":"restored""#).count(),
        1
    );
}
