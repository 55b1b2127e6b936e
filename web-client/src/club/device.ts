/** A member's seats on this device: fetching one, claiming those held by link, and leaving none. */
import type { Club, SeatId, Summary } from '../generated';
import { troubleOf } from '../net/api';
import { seatName, seats, UMPIRE, type Seat } from '../net/seats';
import { keysIn, recall, remember } from '../net/storage';
import { LANGUAGES } from '../words/catalogue';
import { speak } from '../words/language.svelte';
import { clubhouse } from './api';
import { club } from './club.svelte';

/** The seat that `seatName` gives that last word, if any. */
export function seatCalled(word = ''): SeatId | undefined {
  if (word === 'umpire') return UMPIRE;
  const [, side, place = '1'] = /^(blue|red)(?:-([1-9]\d?))?$/.exec(word) ?? [];
  return side ? (Number(place) - 1) * 2 + Number(side === 'red') : undefined;
}

export async function fetchSeat(battle: string, wanted?: SeatId): Promise<Seat> {
  const { seat, secret } = await clubhouse.seat(battle, wanted);
  const side = seat === UMPIRE ? null : seat % 2 ? 'red' : 'blue';
  const place = { battle, seat, side } as const;
  const held = seats.find(seatName(place));
  const own = { ...held, ...place, secret, since: Date.now(), member: club.me?.id };
  seats.keep(own);
  return own;
}

/** Gives those that are still not his, such as another member's. */
export async function claim(summaries: Summary[]): Promise<Summary[]> {
  const held = summaries.flatMap((it) => seats.find(seatName(it)) ?? []);
  const answers = await clubhouse.claim(held.map(({ secret }) => secret));
  const his = held.filter((_, index) => answers[index]);
  for (const seat of his) seats.keep({ ...seat, member: club.me?.id });
  return summaries.filter((it) => !his.map(seatName).includes(seatName(it)));
}

/** A browser that has no language of its own takes the member's. */
export async function enter(news: Club) {
  club.hear(news);
  const language = LANGUAGES.find((it) => it === news.me?.language);
  if (language && !recall('language')) await speak(language).catch(() => undefined);
}

/** The seat goes, with its unsent orders and all else but its receipts, which hold only hashes. */
function forget(seat: Parameters<typeof seatName>[0]) {
  const part = `/${seatName(seat)}/`;
  for (const key of keysIn('')) {
    if (`${key}/`.includes(part) && !key.startsWith('receipts/')) remember(key, undefined);
  }
}

/** Fails if the server cannot be told, since the cookie would then still let the next person in. */
export async function signOut(everywhere: boolean) {
  const listed = await clubhouse.battles().catch(() => []);
  for (const seat of [...listed, ...seats.all().filter(({ member }) => member)]) forget(seat);
  for (const key of ['name', 'email', 'campaign-draft']) remember(key, undefined);
  await clubhouse.signOut(everywhere).catch((error: unknown) => {
    if (troubleOf(error).code !== 'signed-out') throw error;
  });
  if (club.known) club.hear({ ...club.known, me: null });
}
