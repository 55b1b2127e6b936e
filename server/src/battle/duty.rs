//! What a bot has to do next, whether it sits in the server or at the end of a socket.

use std::time::Duration;

use tinfield_protocol::rules::{Order, Scenario, View};
use tinfield_protocol::{Deed, Millis, Proposal, SeatId, Sitting, Team};

use super::decide::strike_out;
use super::{Battle, Seat};

/// How long a server that has taken on a battle's work is left to it before another may.
pub const LEASE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duty {
    Answer(Deed),
    GiveOrders,
}

impl Duty {
    pub fn of(seat: SeatId, sitting: &Sitting, is_awaited: bool) -> Option<Self> {
        let is_captain = sitting.seats.iter().any(|it| it.seat == seat && it.captain);
        let asked = sitting.proposals.iter().find(|it| is_captain && Some(it.by) != seat.side());
        let answer = asked.map(|asked| match asked.proposal.clone() {
            // A bot fights every battle out, and cannot judge whom to trust with its secrets.
            proposal @ (Proposal::Draw | Proposal::Umpire) => Deed::Decline { proposal },
            proposal => Deed::Agree { proposal },
        });
        answer.map(Self::Answer).or(is_awaited.then_some(Self::GiveOrders))
    }
}

/// Of a bot's orders for its whole side, those for its own units that suit its allies' commits.
pub fn fit_in(scenario: &Scenario, view: &View, team: &Team, mut orders: Vec<Order>) -> Vec<Order> {
    if team.allies.is_empty() {
        return orders;
    }
    orders.retain(|order| team.units.contains(&order.unit));
    let committed = team.allies.iter().filter(|ally| ally.commit.is_some());
    let firm: Vec<_> = committed.flat_map(|ally| ally.orders.clone()).collect();
    strike_out(scenario, view, &firm, orders).unwrap_or_default()
}

impl Battle {
    /// When it next needs a server. A bot's duty is taken on by the one that stores this.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let bot = self.bot_on_duty().map(|_| now.after(LEASE));
        self.seating.due().into_iter().chain(bot).min_by_key(|due| due.0)
    }

    /// The seat of a bot that has something to do, and what that is.
    pub fn bot_on_duty(&self) -> Option<(&Seat, Duty)> {
        if self.seating.is_left_to_bots() {
            return None;
        }
        let mut bots = self.seating.seats.iter().filter(|seat| seat.bot.is_some());
        bots.find_map(|seat| {
            Some((seat, Duty::of(seat.id, &self.sitting(), self.awaits(seat.id))?))
        })
    }
}
