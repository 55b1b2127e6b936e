import { afterEach, expect, test, vi } from 'vitest';
import type { Account, Club } from '../generated';
import { seatName, seats, UMPIRE, type Seat } from '../net/seats';
import { keysIn, recall, remember } from '../net/storage';
import { byUrgency, type Card } from './cards';
import { club } from './club.svelte';
import { seatCalled, signOut } from './device';
import { found } from './members/search';

const account = (name: string, username = name): Account => ({
  id: username,
  username,
  name,
  role: 'member',
  language: 'en',
  joined: 0,
});
const asSeenBy = (me: Account | null): Club => ({ name: null, casual: true, founded: true, me });
const seat = (battle: string, member?: string): Seat => ({
  battle,
  seat: 0,
  side: 'blue',
  secret: battle,
  since: 0,
  member,
});

afterEach(() => {
  for (const key of keysIn('')) remember(key, undefined);
  vi.unstubAllGlobals();
});

test('a seat is read back from its address', () => {
  for (const seat of [0, 1, 2, 3, 15, UMPIRE]) {
    const side = seat === UMPIRE ? null : seat % 2 ? 'red' : 'blue';
    expect(seatCalled(seatName({ battle: 'b', side, seat }).split('/')[1])).toBe(seat);
  }
  for (const word of [undefined, 'green', 'blue-0']) expect(seatCalled(word)).toBeUndefined();
});

test('a member’s seats go when somebody else, or nobody, is found to be signed in', () => {
  for (const it of [seat('a', 'ann'), seat('b', 'bob'), seat('c')]) seats.keep(it);
  club.hear(asSeenBy(account('bob')));
  expect(seats.all().map(({ battle }) => battle)).toEqual(['b', 'c']);
  club.hear(asSeenBy(null));
  expect(seats.all().map(({ battle }) => battle)).toEqual(['c']);
});

test('an answer that was asked for before he signed in does not sign him out', async () => {
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json(asSeenBy(null))));
  const early = club.refresh();
  club.hear(asSeenBy(account('ann')));
  await early;
  expect(club.me?.name).toBe('ann');
});

test('signing out leaves nothing of his but receipts, and nothing of others is lost', async () => {
  club.hear(asSeenBy(account('ann')));
  // He claimed `b` from another device, so only the server knows that it is his.
  for (const it of [seat('a', 'ann'), seat('b'), seat('c')]) seats.keep(it);
  const others = ['receipts/a/blue', 'unsent/a/blue-2/1f', 'unsent/c/blue/1f'];
  for (const key of [...others, 'unsent/a/blue/1f', 'pledges/b/blue', 'email']) remember(key, 1);
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json([seat('b')])));
  await signOut(false);
  expect(keysIn('').filter(recall).sort()).toEqual([...others, 'seat/c/blue'].sort());
  expect(club.me).toBeUndefined();
});

test('he is not told that he is signed out if the server has not heard of it', async () => {
  club.hear(asSeenBy(account('ann')));
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')));
  await expect(signOut(false)).rejects.toThrow();
  expect(club.me?.name).toBe('ann');
});

test('members are found by any words, whatever their case and accents', () => {
  const members = [account('Jürgen Jäger', 'jj'), account('Пётр Багратион', 'petr')];
  const names = (sought: string) => found(members, sought, () => 'Member').map((it) => it.username);
  expect(['', 'jager JUR', 'петр', 'petr member', 'jj петр'].map(names)).toEqual([
    ['jj', 'petr'],
    ['jj'],
    ['petr'],
    ['petr'],
    [],
  ]);
});

test('campaigns that want his orders come first, the nearest deadline foremost', () => {
  const own = { faction: 0, player: 1 };
  const cards: Partial<Card>[] = [
    { id: 'over', stage: 'over', seat: own },
    { id: 'others', stage: 'running' },
    { id: 'done', stage: 'running', seat: own },
    { id: 'vacant', stage: 'lobby', free_seats: 1 },
    { id: 'battle', stage: 'running', seat: own, isFighting: true },
    { id: 'untimed', stage: 'running', seat: own, awaited: true },
    { id: 'late', stage: 'running', seat: own, awaited: true, deadline: 9 },
    { id: 'soon', stage: 'running', seat: own, awaited: true, deadline: 1 },
  ];
  const sorted = (cards as Card[]).toSorted(byUrgency).map(({ id }) => id);
  expect(sorted).toEqual(['soon', 'late', 'untimed', 'battle', 'vacant', 'done', 'others', 'over']);
});
