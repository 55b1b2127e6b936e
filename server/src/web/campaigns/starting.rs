//! The club's campaigns: listing them, starting one, and deleting one that has not begun.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::State;
use axum::http::{Method, StatusCode};
use tinfield_protocol::campaign::{
    CampaignCard, CampaignSource, Denial, ShippedCampaign, StartCampaign,
};
use tinfield_protocol::rules::Scenario;
use tinfield_protocol::rules::campaign::{Campaign, Format, Refusal};
use tinfield_protocol::{BattleId, Cause, ClubRole, to_json};

use crate::web::Site;
use crate::web::club::Member;
use crate::web::openapi::{Api, Route};
use crate::web::reply::{Refused, Reply};
use crate::web::request::{Body, Path, Shared};
use crate::workshop::unsound;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::get("/shipped-campaigns", "The campaigns that come with the program")
                .for_members()
                .gives::<Vec<ShippedCampaign>>(),
            shipped,
        )
        .route(
            Route::get("/campaigns", "The club's campaigns, the newest first")
                .for_members()
                .gives::<Vec<CampaignCard>>(),
            list,
        )
        .route(
            Route::post("/campaigns", "Opens the lobby of a new campaign")
                .for_members()
                .takes::<StartCampaign>()
                .gives::<CampaignCard>(),
            start,
        )
        .route(
            Route::new(Method::DELETE, "/campaigns/{id}", "Deletes a campaign that has not begun")
                .for_members()
                .of::<BattleId>(),
            delete,
        )
}

impl Site {
    /// Reads a campaign's file. A league may name any scenario that a battle may.
    pub(in crate::web) async fn campaign(&self, text: String) -> Result<Campaign, Cause> {
        let (first, mut scenarios) = (text.clone(), BTreeMap::new());
        // The first reading only learns which scenarios are named. A map names none.
        let reading = self.workshop.answer(move || {
            let named = RefCell::new(Vec::new());
            let note = |name: &str| {
                named.borrow_mut().push(name.to_owned());
                None
            };
            Ok((Campaign::from_toml_with(&first, &note), named.into_inner()))
        });
        let (read, named) = reading.await?;
        if named.is_empty() {
            return read.map_err(|problems| unsound(problems, &text));
        }
        for name in named {
            match self.scenario(&name).await {
                Ok(scenario) => drop(scenarios.insert(name, scenario)),
                // The second reading says which line names it.
                Err(Cause::UnknownScenario | Cause::UnsoundScenario { .. }) => {}
                Err(cause) => return Err(cause),
            }
        }
        let read = move || {
            let known = |name: &str| scenarios.get(name).map(|it| Scenario::clone(it));
            Campaign::from_toml_with(&text, &known).map_err(|problems| unsound(problems, &text))
        };
        self.workshop.answer(read).await
    }
}

async fn shipped(State(site): Shared, _: Member) -> Reply<&'static [ShippedCampaign]> {
    static SHIPPED: LazyLock<Vec<ShippedCampaign>> = LazyLock::new(|| {
        let described = Campaign::shipped_names().filter_map(|name| {
            let campaign = Campaign::named(name)?;
            Some(ShippedCampaign {
                league: matches!(campaign.format, Format::League { .. }),
                seats: campaign.seats().count() as u32,
                text: Campaign::source_of(name)?.into(),
                name: campaign.name,
                title: campaign.title,
                description: campaign.description,
                turns: campaign.turns,
            })
        });
        described.collect()
    });
    Ok(Json(site.hall.answer(|_| &SHIPPED[..]).await?))
}

async fn list(State(site): Shared, Member(session): Member) -> Reply<Vec<CampaignCard>> {
    let reader = site.seasons.reader(session.account, &[]).await?;
    let campaigns = site.hall.store.campaigns().await?.into_iter();
    Ok(Json(campaigns.map(|(heading, office)| reader.card(heading, &office)).collect()))
}

async fn start(
    State(site): Shared,
    Member(session): Member,
    Body(StartCampaign { source, pace }): Body<StartCampaign>,
) -> Reply<CampaignCard> {
    session.may(ClubRole::Coordinator)?;
    let campaign = site.campaign(text_of(source)?).await?;
    let season = site.seasons.start(campaign, session.account.id, pace.unwrap_or_default()).await?;
    let reader = site.seasons.reader(session.account, &[]).await?;
    Ok(Json(reader.card(season.heading(), &season.office)))
}

/// TOML reads JSON's strings and lists.
fn text_of(source: CampaignSource) -> Result<String, Cause> {
    Ok(match source {
        CampaignSource::Shipped(name) => Campaign::source_of(&name).ok_or(Cause::NotFound)?.into(),
        CampaignSource::Text(text) => text,
        CampaignSource::League { title, entrants, scenarios, legs } => {
            let (title, scenarios) = (to_json(&title), to_json(&scenarios));
            let entrant = |(at, name): (usize, _)| {
                format!("  {{ id = \"entrant-{:02}\", name = {} }},\n", at + 1, to_json(name))
            };
            let entrants: String = entrants.iter().enumerate().map(entrant).collect();
            format!(
                "name = \"league\"\ntitle = {title}\nfactions = [\n{entrants}]\n\n\
                 [league]\nscenarios = {scenarios}\nlegs = {legs}\n"
            )
        }
    })
}

async fn delete(
    State(site): Shared,
    Member(session): Member,
    Path(id): Path<BattleId>,
) -> Result<StatusCode, Refused> {
    let season = site.seasons.load(id).await?;
    season.rights(&session.account).appoint.then_some(()).ok_or(Denial::NotCoordinator)?;
    let is_gone = site.hall.store.delete_campaign(&season).await?;
    Ok(is_gone.then_some(StatusCode::NO_CONTENT).ok_or(Refusal::Begun)?)
}
