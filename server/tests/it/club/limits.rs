//! Each of the club's limits, at it and past it. The rows that lead up to one are put straight in.

use tinfield_protocol::campaign::{CampaignCard, CampaignSource, Denial, StartCampaign};
use tinfield_protocol::limits::*;

use super::*;
use crate::season::FORD_FILE;

/// Inserts what `select` gives for each `n` from 1 to `count`.
fn fill(server: &Server, table: &str, count: usize, select: &str) {
    let numbers = format!("SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}");
    server.sql(
        &format!("WITH RECURSIVE numbers (n) AS ({numbers}) INSERT INTO {table} {select}"),
        &[],
    );
}

/// An id of 32 digits for each `n`.
const ID: &str = "'0000000000000000000000000000' || CAST(1000 + n AS TEXT)";

#[test]
fn the_members_and_their_invitations() {
    let (server, owner, ann) = club();
    let columns = "members (id, username, name, password, role, language, joined)";
    let select = format!(r#"SELECT {ID}, 'a', 'A', 'x', '"member"', 'en', 0 FROM numbers"#);
    fill(&server, columns, MEMBERS - 3, &select);
    server.enrol(&owner, "Last", ClubRole::Member);
    let link = owner.invite(&server, ClubRole::Member).unwrap().token;
    assert_eq!(server.sign_up(link, "Late").err(), Some(Cause::TooMany { most: MEMBERS as u32 }));
    assert_eq!(owner.get::<Vec<Account>>(&server, "api/club/members").unwrap().len(), MEMBERS);

    let select = format!("SELECT {ID}, {ID}, role, 0, expires FROM numbers, club_links");
    fill(&server, "club_links (hash, id, role, founding, expires)", CLUB_INVITATIONS - 2, &select);
    owner.invite(&server, ClubRole::Member).unwrap();
    let too_many = Cause::TooMany { most: CLUB_INVITATIONS as u32 };
    assert_eq!(owner.invite(&server, ClubRole::Member).err(), Some(too_many));

    owner.remove(&server, &ann).unwrap();
    server.sign_up(link, "Late").expect("he has kept his invitation, and there is room");
}

#[test]
fn the_sessions_of_a_member() {
    let server = Server::start();
    let first = server.found_club();
    let select = format!("SELECT {ID}, member, began, expires + 1 FROM numbers, sessions");
    fill(&server, "sessions (hash, member, began, expires)", SESSIONS_A_MEMBER - 2, &select);
    let last = first.elsewhere(&server);
    assert!(first.me(&server).is_some());
    let past_it = first.elsewhere(&server);
    assert_eq!([first, last, past_it].map(|it| it.me(&server).is_some()), [false, true, true]);
}

#[test]
fn the_campaigns_under_way_and_in_all() {
    let server = Server::start();
    let owner = server.found_club();
    let start = || {
        let asked = StartCampaign { source: CampaignSource::Text(FORD_FILE.into()), pace: None };
        owner.ask::<CampaignCard>(&server, "POST api/campaigns", asked).map(|card| card.id)
    };
    let columns = "version, started, stage, coordinator, leased, restored, heading, office";
    let (first, table) = (start().unwrap(), format!("campaigns (id, {columns})"));
    let copies = format!("SELECT {ID}, {columns} FROM numbers, campaigns WHERE id = '{first}'");
    let refused = |most| Err(Denial::TooManyCampaigns { most }.into());
    fill(&server, &table, CAMPAIGNS_UNDER_WAY as usize - 2, &copies);
    assert!(start().is_ok() && start() == refused(CAMPAIGNS_UNDER_WAY));

    server.sql("DELETE FROM campaigns WHERE id LIKE '0000000000000000%'", &[]);
    server.sql("UPDATE campaigns SET stage = 2", &[]);
    fill(&server, &table, CAMPAIGNS as usize - 3, &copies);
    assert!(start().is_ok() && start() == refused(CAMPAIGNS));
}
