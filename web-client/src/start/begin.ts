import { club } from '../club/club.svelte';
import type { Bot, Clock, Joined, Side, Vacancy } from '../generated';
import { api } from '../net/api';
import { randomHex } from '../net/random';
import { battleLink, seatName, seats } from '../net/seats';

export interface Wishes {
  clock?: Clock;
  players?: number;
  name?: string;
}

/** The server gives a seat to whoever is signed in as it is taken. */
const taken = () => ({ since: Date.now(), member: club.me?.id });

/** Takes the seat that an invitation offers, and keeps it. */
export async function accept(invitation: string, offer: Vacancy, name?: string): Promise<Joined> {
  const { battle, side, seat } = offer;
  const held = seats.find(seatName(offer));
  // The secret is kept before it is sent, so that a lost reply does not lose the seat.
  const secret = held?.secret ?? randomHex(16);
  seats.keep({ ...held, battle, side, seat, secret, ...taken(), cameBy: invitation });
  return api.join({ invitation, secret, name });
}

async function takeSeat(
  scenario: string,
  side: Side | null,
  against: Bot | 'friend',
  wishes: Wishes,
) {
  const { clock = { kind: 'none' }, players = 1, name } = wishes;
  const terms = { clock, seats: { blue: players, red: players }, umpire: !side };
  if (against === 'friend' || !side) return api.create({ scenario, side, terms, name });
  terms.seats = { blue: 1, red: 1, [side]: players };
  const { invitation } = await api.challenge({ scenario, side, bot: against, terms });
  const secret = randomHex(16);
  const { battle, seat } = await api.join({ invitation, secret, name });
  return { battle, side, seat, secret };
}

/** Makes a battle and keeps its seat, which with no `side` is the umpire's. Gives its address. */
export async function begin(
  scenario: string,
  side: Side | null,
  against: Bot | 'friend',
  wishes: Wishes = {},
) {
  const seat = { ...(await takeSeat(scenario, side, against, wishes)), ...taken() };
  seats.keep(seat);
  return battleLink(seat);
}
