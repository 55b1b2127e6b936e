//! Between a campaign and its battles. Each step may be done twice, so a crash between the two
//! loses nothing and counts nothing again.

use std::sync::Arc;

use tinfield_protocol::campaign::{CampaignRuling, Fought, Occupant, RuledResult, Venue};
use tinfield_protocol::record::Reader;
use tinfield_protocol::rules::campaign::{BattleNumber, Report, Seat};
use tinfield_protocol::rules::{Ruling, Side, Sides, UnitId};
use tinfield_protocol::{BattleId, Cause, Decree, SeatId};

use super::{Post, Season, Seasons};
use crate::battle::{Commander, Holder, Lineup};
use crate::hall::fault;
use crate::store::Readers;

impl Seasons {
    pub(super) async fn run_errands(&self, season: Arc<Season>) -> Result<Arc<Season>, Cause> {
        let (office, mut done, mut hitch) = (&season.office, Vec::new(), Ok(()));
        let readers = match season.is_over() {
            true => Readers::Club,
            false => Readers::Members(office.overseers().collect()),
        };
        self.hall.store.release_records(season.id(), readers).await?;
        let numbers = (0..office.battles.len() as u32).map(BattleNumber);
        for number in Vec::from_iter(numbers.filter(|&it| office[it].errand.is_pending)) {
            // One that fails must not hold up the rest.
            match self.arrange_battle(&season, number).await {
                Ok(battle) => done.push((number, battle, office[number].clone())),
                Err(cause) => hitch = Err(cause),
            }
        }
        let readers = office.readers;
        let written = self.write(season.id(), move |business| {
            business.released_records(readers);
            done.iter().for_each(|(number, battle, run)| business.arranged(*number, *battle, run));
            Ok(())
        });
        let season = written.await?;
        hitch.map(|()| season)
    }

    /// Begins a battle, seats it as the campaign now is, or ends one that the log has closed.
    async fn arrange_battle(
        &self,
        season: &Arc<Season>,
        number: BattleNumber,
    ) -> Result<BattleId, Cause> {
        let (hall, arrangement) = (&self.hall, &season.office[number]);
        let (engagement, reason) = (&season.state()[number], &arrangement.reason);
        // It may have been begun by a server that stopped before it could say so.
        let battle = match arrangement.battle {
            Some(battle) => battle,
            None => self.begin_battle(season, number).await?,
        };
        let directed = if engagement.is_open() {
            hall.reseat(battle, season.holders(number), reason).await?;
            match arrangement.clock.clone() {
                Some(clock) => hall.direct(battle, Decree::Clock { clock }, reason).await,
                None => Ok(()),
            }
        } else {
            let winner = engagement.verdict().and_then(|verdict| verdict.report.winner);
            hall.direct(battle, Decree::Rule { ruling: Ruling::Declare { winner } }, reason).await
        };
        directed.or_else(|cause| if cause == Cause::BattleOver { Ok(()) } else { Err(cause) })?;
        let (factions, members) = (engagement.factions(), season.office.posts.iter());
        let readers = members.filter_map(Post::member).filter(|&it| season.is_party(it, &factions));
        hall.store.release_records(battle, Readers::Members(readers.collect())).await?;
        Ok(battle)
    }

    async fn begin_battle(
        &self,
        season: &Arc<Season>,
        number: BattleNumber,
    ) -> Result<BattleId, Cause> {
        let whole = season.clone();
        let scenario = self.hall.answer(move |_| whole.whole_sheet(number).scenario).await?;
        let (name, lineup) = (number.0.to_string(), season.lineup(number));
        self.hall.begin_closed(season.id(), &name, Arc::new(scenario), lineup).await
    }

    /// Applies the result of each of its open battles that has ended.
    pub(super) async fn collect(&self, id: BattleId) -> Result<(), Cause> {
        let mut hitch = Ok(());
        for (number, battle) in self.hall.store.finished_battles(id).await? {
            hitch = hitch.and(self.collect_one(id, number, battle).await);
        }
        hitch
    }

    async fn collect_one(
        &self,
        id: BattleId,
        number: BattleNumber,
        battle: BattleId,
    ) -> Result<(), Cause> {
        let fought = self.read(battle, |reader| {
            let scenario = reader.header.scenario.clone();
            Fought::read(reader, &scenario).map_err(fault)
        });
        let fought = fought.await?;
        self.write(id, move |business| business.collect(number, &fought)).await.map(drop)
    }

    /// For an adjudication: the losses of its online battle, if any of that has been fought.
    pub async fn so_far(
        &self,
        season: &Season,
        ruling: &CampaignRuling,
    ) -> Result<Option<Report>, Cause> {
        use CampaignRuling::{Overturn, Settle};
        let (Settle { battle, result: RuledResult::Adjudication { winner } }
        | Overturn { battle, result: RuledResult::Adjudication { winner } }) = *ruling
        else {
            return Ok(None);
        };
        match season.office.battles.get(battle.index()).and_then(|it| it.battle) {
            Some(id) => self.read(id, move |it| Fought::so_far(it, winner).map_err(fault)).await,
            None => Ok(None),
        }
    }

    async fn read<T: Send + 'static>(
        &self,
        battle: BattleId,
        work: impl FnOnce(Reader) -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Cause> {
        let battle = Arc::new(self.hall.store.load(battle).await?);
        let read = self.hall.consult(battle, |_, lines, _| {
            work(Reader::trusting(lines.iter().map(String::as_str)).map_err(fault)?)
        });
        read.await?
    }
}

impl Season {
    /// A seat's units, as the battle numbers them. A league's are dealt out by the battle.
    pub(super) fn units_of(&self, number: BattleNumber, seat: Seat) -> Vec<UnitId> {
        let parties = &self.state()[number].parties;
        let fielded = (0..).zip(parties.blue.fielded.iter().chain(&parties.red.fielded));
        fielded.filter(|(_, it)| it.seat == seat).map(|(unit, _)| UnitId(unit)).collect()
    }

    fn holder(&self, number: BattleNumber, seat: Seat) -> Option<Holder> {
        match (self.office[number].venue, self.office.occupant(seat)) {
            (Venue::Bots, _) | (_, Occupant::Bot) => Some(Holder::Bot(self.office.pace.bot)),
            (_, Occupant::Member(member)) => Some(Holder::Member(member)),
            (_, Occupant::Vacant) => None,
        }
    }

    /// A battle cannot begin with an empty seat, so a bot has that until it is reseated.
    fn lineup(&self, number: BattleNumber) -> Lineup {
        let pace = &self.office.pace;
        let commander = |&seat: &Seat| Commander {
            holder: self.holder(number, seat).unwrap_or(Holder::Bot(pace.bot)),
            units: self.units_of(number, seat),
        };
        let seats = &self.office[number].seats;
        let sides = Sides::from_fn(|side| seats[side].iter().map(commander).collect());
        Lineup { sides, umpire: self.office.overseers().next(), clock: pace.cycle.clone() }
    }

    fn holders(&self, number: BattleNumber) -> Vec<(SeatId, Option<Holder>)> {
        let of = |side: Side| {
            let seats = (0..).zip(&self.office[number].seats[side]);
            seats.map(move |(place, &seat)| (SeatId::new(side, place), self.holder(number, seat)))
        };
        let umpire = (SeatId::UMPIRE, self.office.overseers().next().map(Holder::Member));
        [umpire].into_iter().chain(Side::BOTH.into_iter().flat_map(of)).collect()
    }
}
