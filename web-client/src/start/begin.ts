import type { Bot, Side } from '../generated';
import { api } from '../net/api';
import { randomHex } from '../net/random';
import { battleLink, seats } from '../net/seats';

async function takeSeat(scenario: string, side: Side, opponent: Bot | 'friend') {
  if (opponent === 'friend') return api.create({ scenario, side });
  const { invitation } = await api.challenge({ scenario, side, bot: opponent });
  const secret = randomHex(16);
  return { ...(await api.join({ invitation, secret })), secret };
}

/** Makes a battle and keeps its seat. Gives the address of its table. */
export async function begin(scenario: string, side: Side, opponent: Bot | 'friend') {
  const seat = { ...(await takeSeat(scenario, side, opponent)), since: Date.now() };
  seats.keep(seat);
  return battleLink(seat);
}
