//! A seat's draft and its commit.

use tinfield_protocol::campaign::{Denial, GiveOrders, MarchCommand};
use tinfield_protocol::rules::campaign::{Order, Play, Refusal, Seat, check};
use tinfield_protocol::{Cause, Hash, MemberId};

use super::Business;

impl Business<'_, '_> {
    pub fn give_orders(&mut self, member: MemberId, given: &GiveOrders) -> Result<(), Cause> {
        let (season, key) = (&self.season, Hash::of_json(given));
        let post = season.office.post_of(member).ok_or(Denial::NoSeat)?;
        let (seat, turn) = (post.seat, season.state().turn + 1);
        if post.latest == Some(key) {
            return Ok(());
        }
        self.is_running()?;
        if season.is_league() {
            return Err(Denial::NoOrders.into());
        } else if turn > season.state().last_turn {
            return Err(Refusal::NoMoreTurns.into());
        } else if given.turn != turn {
            return Err(Denial::WrongTurn { turn }.into());
        } else if given.revision != post.revision {
            return Err(Cause::StaleRevision { revision: post.revision });
        }
        let (orders, commit) = match (&given.command, post.commit) {
            (MarchCommand::TakeBack, None) => return Err(Cause::NotCommitted),
            (MarchCommand::TakeBack, Some(_)) => (post.orders.clone().unwrap_or_default(), None),
            (_, Some(_)) => return Err(Cause::AlreadyCommitted),
            (MarchCommand::Draft { orders }, None) => (orders.clone(), None),
            (MarchCommand::Commit { orders, nonce }, None) => (orders.clone(), Some(*nonce)),
        };
        let play = Play { seat, orders };
        check(season.campaign(), &season.view_from(seat), &play)?;
        let post = self.season.office.post_mut(seat)?;
        (post.orders, post.commit, post.latest) = (Some(play.orders), commit, Some(key));
        post.revision += 1;
        Ok(())
    }

    /// After a change under their feet: these seats' commits are drafts again, less any order that
    /// can no longer be obeyed. Everyone sees who has committed, so no secret may choose the seats.
    pub(super) fn reopen(&mut self, is_affected: impl Fn(Seat) -> bool) {
        for at in 0..self.season.office.posts.len() {
            let seat = self.season.office.posts[at].seat;
            if !is_affected(seat) || self.season.office.posts[at].orders.is_none() {
                continue;
            }
            let view = self.season.view_from(seat);
            let is_legal = |&order: &Order| {
                let play = Play { seat, orders: vec![order] };
                check(&self.season.header.campaign, &view, &play).is_ok()
            };
            let post = &mut self.season.office.posts[at];
            let before = post.clone();
            post.orders.iter_mut().for_each(|orders| orders.retain(is_legal));
            post.commit = None;
            post.revision += u32::from(*post != before);
        }
    }
}
