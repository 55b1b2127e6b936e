//! The lobby, substitutes and officers, and the account of who has seen what.

use tinfield_protocol::campaign::{Denial, Occupant};
use tinfield_protocol::rules::campaign::{Act, Note, Player, Refusal, Seat, Warrant};
use tinfield_protocol::{Cause, MemberId};

use super::Business;
use crate::campaign::Knowledge;

impl Business<'_, '_> {
    fn is_in_lobby(&self) -> Result<(), Refusal> {
        (!self.season.office.has_begun).then_some(()).ok_or(Refusal::Begun)
    }

    pub fn take_seat(&mut self, member: MemberId, seat: Option<Seat>) -> Result<(), Cause> {
        self.is_in_lobby()?;
        let office = &mut self.season.office;
        if let Some(former) = office.post_of(member).map(|post| post.seat) {
            office.post_mut(former)?.occupant = Occupant::Vacant;
        }
        let Some(seat) = seat else { return Ok(()) };
        match std::mem::replace(&mut office.post_mut(seat)?.occupant, Occupant::Member(member)) {
            Occupant::Vacant => Ok(()),
            _ => Err(Denial::SeatTaken.into()),
        }
    }

    pub(super) fn fill_with_bots(&mut self) -> Result<(), Cause> {
        self.is_in_lobby()?;
        let free = self.season.office.posts.iter_mut().filter(|it| it.occupant == Occupant::Vacant);
        free.for_each(|post| post.occupant = Occupant::Bot);
        Ok(())
    }

    pub(super) fn begin(&mut self) -> Result<(), Cause> {
        self.is_in_lobby()?;
        let office = &self.season.office;
        if office.posts.iter().any(|post| post.occupant == Occupant::Vacant) {
            return Err(Denial::SeatsFree.into());
        }
        let players = office.posts.iter().map(|post| self.player(post.occupant)).collect();
        let (coordinator, deputy) = (office.coordinator, office.deputy);
        self.note(Note::Coordinator { name: self.name(coordinator) }, None)?;
        if let Some(deputy) = deputy {
            self.note(Note::Deputy { name: Some(self.name(deputy)) }, None)?;
        }
        self.write(Act::Enrol { players }, None)?;
        self.season.office.has_begun = true;
        self.season.office.deadline = self.next_deadline();
        self.take_stock(&[], None)?;
        if self.season.is_league() { self.resolve(None, false) } else { Ok(()) }
    }

    /// His draft stays, for whoever comes next.
    pub(super) fn substitute(
        &mut self,
        (seat, occupant): (Seat, Occupant),
        is_owned: bool,
        by: Warrant,
    ) -> Result<(), Cause> {
        let overseers: Vec<_> = self.season.office.overseers().collect();
        let office = &mut self.season.office;
        if office.post_mut(seat)?.occupant == occupant {
            return Ok(());
        }
        if office.posts.iter().any(|it| it.member().is_some() && it.occupant == occupant) {
            return Err(Denial::SeatedElsewhere.into());
        }
        let has_begun = office.has_begun;
        let post = office.post_mut(seat)?;
        (post.occupant, post.latest) = (occupant, None);
        post.return_commit();
        if !has_begun {
            return Ok(());
        }
        let (player, reason) = (self.player(occupant), by.reason.clone());
        self.write(Act::Substitute { seat, player }, Some(by))?;
        if let Occupant::Member(member) = occupant
            && self.knowledge(member, seat) == Knowledge::Wider
        {
            is_owned.then_some(()).ok_or(Denial::Informed)?;
            self.note(Note::Informed { name: self.name(member) }, None)?;
        }
        let season = &mut self.season;
        for (arrangement, battle) in season.office.battles.iter_mut().zip(&season.log.state.battles)
        {
            let is_ally = |&it: &_| season.header.campaign.are_allies(it, seat.faction);
            if battle.factions().iter().any(is_ally) {
                arrangement.renew(&reason);
            }
        }
        self.take_stock(&overseers, Some(&reason))
    }

    /// A deputy who is made coordinator leaves his own place empty.
    pub(super) fn appoint_coordinator(&mut self, to: MemberId, by: Warrant) -> Result<(), Cause> {
        let deputy = self.season.office.deputy.filter(|&deputy| deputy != to);
        self.appoint((to, deputy), Note::Coordinator { name: self.name(to) }, by)
    }

    pub(super) fn appoint_deputy(
        &mut self,
        to: Option<MemberId>,
        by: Warrant,
    ) -> Result<(), Cause> {
        let coordinator = self.season.office.coordinator;
        if to == Some(coordinator) {
            return Err(Denial::OwnDeputy.into());
        }
        self.appoint((coordinator, to), Note::Deputy { name: to.map(|it| self.name(it)) }, by)
    }

    fn appoint(
        &mut self,
        officers: (MemberId, Option<MemberId>),
        note: Note,
        by: Warrant,
    ) -> Result<(), Cause> {
        let office = &mut self.season.office;
        let (overseers, reason) = (Vec::from_iter(office.overseers()), by.reason.clone());
        let is_news = office.has_begun && officers != (office.coordinator, office.deputy);
        (office.coordinator, office.deputy) = officers;
        if !is_news {
            return Ok(());
        }
        self.note(note, Some(by))?;
        self.take_stock(&overseers, Some(&reason))
    }

    /// Enters what each player and overseer now knows, and tells everyone of a new overseer.
    fn take_stock(&mut self, former: &[MemberId], reason: Option<&str>) -> Result<(), Cause> {
        let posts = self.season.office.posts.iter();
        let players: Vec<_> = posts.filter_map(|post| Some((post.member()?, post.seat))).collect();
        for (member, seat) in players {
            let knowledge = self.knowledge(member, seat);
            self.season.office.informed.insert(member, knowledge);
        }
        let overseers: Vec<_> = self.season.office.overseers().collect();
        for &member in overseers.iter().filter(|it| !former.contains(it)) {
            self.season.office.informed.insert(member, Knowledge::Wider);
            self.note(Note::SeesAll { name: self.name(member) }, None)?;
        }
        if overseers != former {
            self.season.office.readers.renew();
            // The first of them is the umpire of every open battle.
            for number in self.season.log.state.open_battles() {
                self.season.office[number].renew(reason.unwrap_or_default());
            }
        }
        Ok(())
    }

    /// What a member knows once he has this seat.
    fn knowledge(&self, member: MemberId, Seat { faction, .. }: Seat) -> Knowledge {
        match self.season.office.informed.get(&member) {
            None => Knowledge::Faction(faction),
            Some(&Knowledge::Faction(it)) if self.season.campaign().are_allies(it, faction) => {
                Knowledge::Faction(faction)
            }
            Some(_) => Knowledge::Wider,
        }
    }

    fn player(&self, occupant: Occupant) -> Player {
        match occupant {
            Occupant::Vacant => Player::Vacant,
            Occupant::Bot => Player::Bot,
            Occupant::Member(member) => Player::Member(self.name(member)),
        }
    }
}
