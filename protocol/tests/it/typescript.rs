//! Generates the client's types, and holds the committed copy to them.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::{env, fs};

use tinfield_protocol::*;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/generated/index.ts");
const REGENERATE: &str = "UPDATE=1 cargo test -p tinfield-protocol typescript";

/// The declarations of some types and of all that they are made of, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, (TypeId, String)>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let (config, id) = (Config::new(), TypeId::of::<T::WithoutGenerics>());
        let name = T::ident(&config);
        if let Some((known, _)) = self.0.get(&name) {
            return assert_eq!(*known, id, "two types are named {name}");
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(name, (id, text));
        T::visit_dependencies(self);
    }
}

#[test]
fn typescript_is_fresh() {
    let mut all = Declarations::default();
    macro_rules! declare {
        ($($root:ty),*) => { $(all.visit::<$root>();)* };
    }
    declare!(ClientMessage, ServerMessage, Cause, ServerInfo, CreateBattle, Created);
    declare!(Challenge, SeatBot, Invite, Vacancy, Join, Joined, MyBattles, Summary, RuleEntry);
    declare!(record::Verification, record::Receipts, record::ReceiptsCheck);
    declare!(Reach, SetAddress, Notices, Subscribe, ConfirmEmail);
    declare!(Review, Telling, AskWhy, AskWhatIf, rules::Why);
    declare!(Admission, SpectatorMessage, InviteTo, TransferSeat);
    declare!(AskPlaces, AskDeadGround, AskTrial, Balance, SaveScenario, OwnScenario);
    declare!(rules::draft::Appraisal, rules::draft::Palette);
    declare!(Club, SetClub, SignIn, SignUp, SignOut, ResetPassword, ChangePassword, SetProfile);
    declare!(SetRole, InviteMember, ClubInvitation, IssuedLink, LookAtLink, ClubLink);
    declare!(AskSeat, OwnSeat);
    declare!(ArmyList, HouseForm, Difference, rules::BattleSize);
    declare!(campaign::StartCampaign, campaign::CampaignPage, campaign::ShippedCampaign);
    declare!(campaign::TakeSeat, campaign::GiveOrders, campaign::CampaignSheet);
    declare!(campaign::MakeRuling, campaign::RulingPreview, campaign::ClubDesk);
    declare!(campaign::AskCampaignDraft, campaign::CampaignDraft);
    // A modifier's declaration is written out, and so leads to no other.
    declare!(rules::Factor);

    let mut fresh = format!("// Generated from the Rust types by `{REGENERATE}`.\n");
    for line in all.0.values().flat_map(|(_, text)| [""].into_iter().chain(text.lines())) {
        fresh.extend([line.trim_end(), "\n"]);
    }
    if env::var_os("UPDATE").is_some() {
        fs::write(PATH, &fresh).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap_or_default().replace("\r\n", "\n");
    assert!(committed == fresh, "web-client/src/generated is stale. Run: {REGENERATE}");
}
