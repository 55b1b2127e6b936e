use tinfield_protocol::rules::campaign::{Correction, FactionId, Viewer};

use super::*;

#[test]
fn a_coordinator_who_plays_sees_only_his_faction_and_a_deputy_rules_on_his_battles() {
    let (ford, battle) = Ford::at_battle();
    let (walt, sam) = (ford.being(&ford.west), ford.being(&ford.spare));
    let member = ford.west.account.id;
    ford.desk().rule(CampaignRuling::Coordinator { member }, "Handing over").unwrap();
    assert_eq!(ford.desk().page().view.viewer, Viewer::Member);
    is_refused(ford.owner.secret(&ford.server, battle), Cause::UnknownSeat);
    let page = walt.page();
    assert_eq!((page.view.viewer, page.view.troops.len()), (Viewer::Faction(FactionId(0)), 1));
    assert_eq!((page.battles[0].may_rule, &page.battles[0].ruler), (false, &None));
    is_refused(walt.rule(adjudicate(FIRST, Side::Blue), "I win"), Denial::OwnSide);
    let correction = Correction::Experience { unit: TroopId(LEVY), experience: 0 };
    let blind = walt.post::<RulingPreview>("/previews", CampaignRuling::Correct { correction });
    is_refused(blind, Denial::Secret);

    // A deputy who plays may rule on others' battles, and is shown nothing of them.
    let deputy = |it: &Browser| CampaignRuling::Deputy { member: Some(it.account.id) };
    is_refused(walt.rule(deputy(&ford.west), "Who else"), Denial::OwnDeputy);
    let page = walt.rule(deputy(&ford.north), "She is no party").unwrap();
    assert_eq!(page.battles[0].ruler.as_deref(), Some("Nina"));
    let nina = ford.being(&ford.north);
    let seen = nina.get::<CampaignDesk>("/desk").unwrap().battles.remove(0).battle;
    assert_eq!((seen.may_rule, seen.battle, seen.progress.unwrap().awaited), (true, None, vec![]));
    // The levy would fall back to the town, under her eyes.
    let preview: RulingPreview = nina.post("/previews", adjudicate(FIRST, Side::Blue)).unwrap();
    assert_eq!(
        (preview.after.troops.len(), preview.after.sightings),
        (1, preview.before.sightings)
    );

    walt.rule(deputy(&ford.spare), "He has no seat").unwrap();
    Umpire::sit(&ford.server, ford.spare.secret(&ford.server, battle).unwrap());
    sam.rule(adjudicate(FIRST, Side::Blue), "East never came").unwrap();

    // One who leaves, looks and comes back must own it.
    let give = |player, informed| CampaignRuling::Substitute { seat: seat(0, 1), player, informed };
    is_refused(walt.rule(give(Occupant::Vacant, false), "Away"), Denial::OwnSide);
    sam.rule(give(Occupant::Vacant, false), "Away").unwrap();
    assert_eq!(walt.page().view.troops.len(), 3);
    is_refused(walt.rule(give(Occupant::Member(member), false), "Back"), Denial::Informed);
    assert_eq!(
        walt.rule(give(Occupant::Member(member), true), "Back").unwrap().view.troops.len(),
        1
    );
    let log = end_and_verify(sam);
    for note in [r#"{"note":"sees-all","name":"Walt"}"#, r#"{"note":"informed","name":"Walt"}"#] {
        assert!(log.contains(note), "{note}");
    }
}
