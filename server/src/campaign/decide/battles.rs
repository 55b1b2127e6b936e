//! A battle's seats, its venue and its result.

use tinfield_protocol::campaign::{Fought, Occupant, Pace, Venue};
use tinfield_protocol::limits::SEATS_A_SIDE;
use tinfield_protocol::rules::Sides;
use tinfield_protocol::rules::campaign::{
    Act, BattleNumber, Note, Party, Refusal, Seat, Source, Warrant,
};
use tinfield_protocol::{BattleId, Cause, Clock, Millis};

use super::Business;
use crate::battle::appointed;
use crate::campaign::{Arrangement, Errand};

impl Arrangement {
    pub(super) fn renew(&mut self, reason: &str) {
        self.reason = reason.into();
        self.errand.renew();
    }
}

impl Business<'_, '_> {
    /// For those that a turn has just opened. One with no member in it is left to the bots.
    pub(super) fn arrange_battles(&mut self, due: Option<Millis>) {
        let season = &self.season;
        let is_member = |seat: &Seat| matches!(season.office.occupant(*seat), Occupant::Member(_));
        let seats_of = |party: &Party| {
            let is_there = |seat: &Seat| match season.is_league() {
                true => party.factions.contains(&seat.faction),
                false => party.fielded.iter().any(|fielded| fielded.seat == *seat),
            };
            let mut seats: Vec<_> = season.campaign().seats().filter(is_there).collect();
            seats.sort_by_key(|seat| !is_member(seat));
            seats.truncate(SEATS_A_SIDE.into());
            seats
        };
        let opened = season.state().battles[season.office.battles.len()..].iter().map(|battle| {
            let seats = Sides::from_fn(|side| seats_of(&battle.parties[side]));
            let has_member = seats.blue.iter().chain(&seats.red).any(is_member);
            let venue = if has_member { Venue::Online } else { Venue::Bots };
            let (battle, clock, warrant, reason, errand) = Default::default();
            let mut it = Arrangement { battle, seats, venue, due, clock, warrant, reason, errand };
            it.renew(&season.campaign().name);
            it
        });
        let opened: Vec<_> = opened.collect();
        self.season.office.battles.extend(opened);
    }

    fn open_battle(&mut self, battle: BattleNumber) -> Result<&mut Arrangement, Refusal> {
        self.season.engagement(battle)?.is_open().then_some(()).ok_or(Refusal::NotOpen)?;
        Ok(&mut self.season.office[battle])
    }

    pub(super) fn extend(
        &mut self,
        battle: BattleNumber,
        due: Option<Millis>,
        by: Warrant,
    ) -> Result<(), Cause> {
        let due = due.map(|due| appointed(due, self.scribe.now)).transpose()?;
        self.open_battle(battle)?.due = due;
        self.note(Note::Extended { battle }, Some(by))
    }

    pub(super) fn set_venue(
        &mut self,
        battle: BattleNumber,
        venue: Venue,
        by: Warrant,
    ) -> Result<(), Cause> {
        let clock = clock_at(venue, &self.season.office.pace);
        let arrangement = self.open_battle(battle)?;
        if arrangement.venue == venue {
            return Ok(());
        }
        let note = match venue {
            Venue::Online => Note::Online { battle },
            Venue::Table => Note::OnTable { battle },
            Venue::Bots => Note::LeftToBots { battle },
        };
        (arrangement.venue, arrangement.clock) = (venue, Some(clock));
        arrangement.warrant = (venue == Venue::Bots).then(|| by.clone());
        arrangement.renew(&by.reason);
        self.note(note, Some(by))
    }

    /// Applies a finished battle's result, unless the log already has one.
    pub fn collect(&mut self, battle: BattleNumber, fought: &Fought) -> Result<(), Cause> {
        let Ok(arrangement) = self.open_battle(battle) else { return Ok(()) };
        let (warrant, link) = (arrangement.warrant.clone(), fought.link.to_string());
        let source =
            if warrant.is_some() { Source::Bots { link } } else { Source::Record { link } };
        self.write(Act::Settle { battle, report: fought.report.clone(), source }, warrant)?;
        self.release(battle);
        Ok(())
    }

    /// Its forces have moved, and their players must have the chance to give them orders.
    pub(super) fn release(&mut self, battle: BattleNumber) {
        let (campaign, factions) =
            (self.season.header.campaign.clone(), self.season.state()[battle].factions());
        self.reopen(|seat| factions.iter().any(|&it| campaign.are_allies(it, seat.faction)));
    }

    /// A server has brought a battle into line with `run`, which is how its arrangement then stood.
    pub fn arranged(&mut self, number: BattleNumber, battle: BattleId, run: &Arrangement) {
        let office = &mut self.season.office;
        let wanted = clock_at(office[number].venue, &office.pace);
        let arrangement = &mut office[number];
        arrangement.battle = Some(battle);
        arrangement.errand.finish(run.errand);
        // An older errand's clock may have undone a newer's.
        let has_clock = arrangement.clock.is_some() || run.clock.is_some();
        arrangement.clock = (arrangement.errand.is_pending && has_clock).then_some(wanted);
    }

    pub fn released_records(&mut self, run: Errand) {
        self.season.office.readers.finish(run);
    }
}

fn clock_at(venue: Venue, pace: &Pace) -> Clock {
    if venue == Venue::Online { pace.cycle.clone() } else { Clock::None }
}
