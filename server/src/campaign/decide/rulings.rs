//! What the coordinator and his deputy do, and what it would come to.

use tinfield_protocol::campaign::{
    CampaignRuling, Denial, MakeRuling, RuledResult, RulingPreview, TypedReturn,
};
use tinfield_protocol::rules::campaign::{
    Act, BattleNumber, Correction, Deed, Event, Refusal, Report, Return, Sheet, Source, Toll,
    Verdict, Viewer, Warrant, preview, project,
};
use tinfield_protocol::{Account, Cause};

use super::Business;
use crate::campaign::Season;
use crate::campaign::page::lightened;
use crate::words::{Annalist, Language};

impl Business<'_, '_> {
    /// `so_far` is how the online battle stands, for an adjudication of one that has been fought.
    pub fn rule(
        &mut self,
        by: &Account,
        MakeRuling { ruling, reason, version }: &MakeRuling,
        so_far: Option<&Report>,
    ) -> Result<(), Cause> {
        use CampaignRuling::*;
        self.season.admit(by, ruling)?;
        match version {
            Some(version) if *version != self.season.state().version => {
                return Err(Refusal::StalePreview.into());
            }
            None if matches!(ruling, Overturn { .. } | Correct { .. }) => {
                return Err(Denial::NotPreviewed.into());
            }
            _ => {}
        }
        let by = Warrant { by: self.name(by.id), reason: reason.trim().into() };
        match *ruling {
            FillWithBots => self.fill_with_bots(),
            Begin => self.begin(),
            Substitute { seat, player, informed } => self.substitute((seat, player), informed, by),
            Coordinator { member } => self.appoint_coordinator(member, by),
            Deputy { member } => self.appoint_deputy(member, by),
            Pace { ref pace } => self.set_pace(pace, by),
            Deadline { due } => self.is_running().and_then(|()| self.set_deadline(due, by)),
            Resolve { turn } => match self.is_running().map(|()| self.season.state().turn + 1)? {
                next if next == turn => self.resolve(Some(by), false),
                next => Err(Denial::WrongTurn { turn: next }.into()),
            },
            Extend { battle, due } => self.extend(battle, due, by),
            Venue { battle, venue } => self.set_venue(battle, venue, by),
            Settle { .. } | Overturn { .. } | Correct { .. } => {
                self.enact(self.season.act_of(ruling, so_far)?, by)
            }
            End => self.is_running().and_then(|()| self.enact(Act::End, by)),
        }
    }

    /// Writes an act, closes the online battles that it ends, and reopens the orders that it upsets.
    fn enact(&mut self, act: Act, by: Warrant) -> Result<(), Cause> {
        let (open, reason) =
            (Vec::from_iter(self.season.state().open_battles()), by.reason.clone());
        self.write(act.clone(), Some(by))?;
        for number in open.into_iter().filter(|&it| !self.season.log.state[it].is_open()) {
            self.season.office[number].renew(&reason);
        }
        match act {
            Act::Settle { battle, .. }
            | Act::Overturn { battle, .. }
            | Act::Correct(Correction::CallOff { battle }) => self.release(battle),
            // Whose unit it was is a secret.
            Act::Correct(correction) if correction.unit().is_some() => self.reopen(|_| true),
            _ => {}
        }
        Ok(())
    }
}

impl Season {
    pub fn preview(
        &self,
        by: &Account,
        ruling: &CampaignRuling,
        so_far: Option<&Report>,
        language: Language,
    ) -> Result<RulingPreview, Cause> {
        self.admit(by, ruling)?;
        let (campaign, state, viewer) = (self.campaign(), self.state(), self.viewer(by.id));
        let warrant = Some(Warrant { by: by.name.clone(), reason: "preview".into() });
        let deed = Deed { act: self.act_of(ruling, so_far)?, warrant };
        let (after, mut told) =
            preview(campaign, state, &deed, viewer).ok_or(Denial::NoPreview)??;
        told.retain(|entry| !matches!(entry.event, Event::Ruled { .. } | Event::Explained { .. }));
        Ok(RulingPreview {
            version: state.version,
            before: lightened(self.project(by.id, &[]).0),
            after: lightened(after),
            told: Annalist::new(language, campaign).chronicle(&told),
        })
    }

    /// Of a result or a correction.
    fn act_of(&self, ruling: &CampaignRuling, so_far: Option<&Report>) -> Result<Act, Cause> {
        self.office.has_begun.then_some(()).ok_or(Denial::NotBegun)?;
        Ok(match *ruling {
            CampaignRuling::Settle { battle, ref result } => {
                let (report, source) = self.report(battle, result, so_far)?;
                Act::Settle { battle, report, source }
            }
            CampaignRuling::Overturn { battle, ref result } => {
                let (report, source) = self.report(battle, result, so_far)?;
                Act::Overturn { battle, report, source, previewed: self.state().version }
            }
            CampaignRuling::Correct { ref correction } => Act::Correct(correction.clone()),
            _ => return Err(Denial::NoPreview.into()),
        })
    }

    /// An adjudication keeps the losses of a battle that was really fought, on a table or online.
    fn report(
        &self,
        battle: BattleNumber,
        result: &RuledResult,
        so_far: Option<&Report>,
    ) -> Result<(Report, Source), Refusal> {
        let winner = match *result {
            RuledResult::Adjudication { winner } => winner,
            RuledResult::Table { winner, ref units } => {
                let units = units.iter().map(line).collect();
                return Ok((Report { winner, units }, Source::Table));
            }
        };
        let former = self.engagement(battle)?.verdict();
        let scenario = self.whole_sheet(battle).scenario;
        let is_formula = |Verdict { report, source, .. }: &Verdict| {
            *source == Source::Adjudication
                && *report == Report::adjudicated(&scenario, report.winner)
        };
        let former = former.filter(|it| !is_formula(it)).map(|verdict| &verdict.report);
        let report = match former.or(so_far) {
            Some(fought) => Report { winner, units: fought.units.clone() },
            None => Report::adjudicated(&scenario, winner),
        };
        Ok((report, Source::Adjudication))
    }

    /// With both sides' secrets, for the server's own use.
    pub(in crate::campaign) fn whole_sheet(&self, battle: BattleNumber) -> Sheet {
        let (view, _) = project(self.campaign(), self.state(), &[], Viewer::Coordinator);
        Sheet::of(self.campaign(), &view.battles[battle.index()]).expect("he is shown the armies")
    }
}

fn line(typed: &TypedReturn) -> Return {
    let (told, lost) = (typed.toll.unwrap_or_default(), Toll::of(typed.lost.unwrap_or(0)));
    let toll = Toll {
        killed: told.killed.saturating_add(lost.killed),
        wounded: told.wounded.saturating_add(lost.wounded),
        captured: told.captured,
    };
    let fallen = typed.fallen.clone().unwrap_or_default();
    Return { unit: typed.unit, toll, baptism: typed.baptism, fallen }
}
