/** A campaign in mid-season, reached by the server's routes. */
import type {
  Account,
  CampaignPage,
  CampaignRuling,
  Correction,
  IssuedLink,
} from '../src/generated';
import type { Player } from '../tests/harness';
import { call } from '../tests/harness/campaign';

const NAMES = ['Anna', 'Boris', 'Clara', 'Dmitri', 'Elena', 'Felix'];
const PASSWORD = 'three unrelated words';

/** `guest` signs up as each of them in turn. */
export async function enrol(owner: Player, guest: Player) {
  for (const name of NAMES) {
    const { token } = await call<IssuedLink>(owner, 'club/invitations', { role: 'member' });
    const account = { name, username: name, password: PASSWORD, language: 'en' };
    await call(guest, 'sign-up', { token, ...account });
  }
}

/** Of the campaign whose page he has open: seats the members, and has each meet his opposite number. */
export async function reachBattles(coordinator: Player, guest: Player) {
  const route = `campaigns/${/campaign\/([^/]+)/.exec(coordinator.page.url())?.[1]}`;
  let page = await call<CampaignPage>(coordinator, route);
  const { seats, setting } = page;
  async function rule(ruling: CampaignRuling) {
    const { version } = page.view;
    const named = ruling.do === 'correct' ? { version } : {};
    page = await call(coordinator, `${route}/rulings`, { ruling, reason: 'As agreed', ...named });
  }

  const members = await call<Account[]>(coordinator, 'club/members');
  for (const [index, { seat }] of seats.entries()) {
    const member = members.find(({ name }) => name === NAMES[index])?.id ?? '';
    await rule({ do: 'substitute', seat, player: { member }, informed: false });
  }
  const days = (count: number) => ({ kind: 'minutes', minutes: count * 24 * 60 }) as const;
  await rule({ do: 'pace', pace: { ...page.pace, turn: days(7), cycle: days(1) } });
  await rule({ do: 'begin' });
  for (const [unit, { seat, at, arrives }] of setting?.campaign.units.entries() ?? []) {
    const correction: Correction = { of: 'position', unit, to: seat.player * 2 };
    if (at !== null && !arrives) await rule({ do: 'correct', correction });
  }
  // The last of them misses the turn.
  for (const username of NAMES.slice(0, -1)) {
    await call(guest, 'sign-in', { username, password: PASSWORD });
    const { turn, revision } = { ...(await call<CampaignPage>(guest, route)).orders };
    await call(guest, `${route}/orders`, {
      turn,
      revision,
      command: { do: 'commit', orders: [] },
    });
  }
  await rule({ do: 'resolve', turn: 1 });
  return rule;
}
