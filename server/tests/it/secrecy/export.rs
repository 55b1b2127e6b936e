//! What a side may download before the end.

use tinfield_protocol::record::SideView;
use tinfield_protocol::rules::Side;
use tinfield_protocol::*;

use crate::harness::*;

#[test]
fn an_export_in_mid_battle_holds_only_what_the_side_was_sent() {
    let server = Server::start();
    let (mut blue, mut red) = server.battle("skirmish");
    pass(&mut blue, &mut red);
    pass(&mut blue, &mut red);
    red.commit(&[march(RESERVE, (70, 55))]).unwrap();

    let export = server.export(blue.secret);
    let (first, reports) = export.split_once('\n').unwrap();
    assert_eq!(serde_json::from_str::<SideView>(first).unwrap().view_of, Side::Blue);
    assert!(reports.lines().eq(blue.knows.reports.iter().map(to_json)));
    tinfield_on(&export, &["verify"]).fails(1, "blue's view of a battle");
    assert!(tinfield_on(&export, &["replay"]).succeeds().contains("Гвардия"));
    tinfield_on(&export, &["replay", "--as", "red"]).fails(1, "holds only blue's view");
    let edited = export.replace(r#""figures":12"#, r#""figures":11"#);
    tinfield_on(edited, &["replay"]).fails(1, "entry 1 (line 2) was not signed");

    let before_the_end = blue.listen().reports.len();
    let heard = blue.socket.heard.concat() + &export;
    red.command(Command::Resign).unwrap();
    let sealed = &blue.listen().reports[before_the_end].sealed_shares;
    assert_eq!(sealed.len(), before_the_end + 1);
    assert!(sealed.iter().all(|share| !heard.contains(&share.to_string())));
}
