import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Session } from '../battle/session.svelte';
import type { Command, Order, Refusal } from '../generated';
import { recallAll } from '../net/storage';
import { Outbox } from './outbox.svelte';

const march = (unit: number, x: number) =>
  ({ unit, actions: [{ do: 'move', to: [x, 0], gait: 'ordinary' }] }) as unknown as Order;
let battles = 0;

/** A page of the present battle, whose drafts wait until the test answers them. */
function page(held: Order[] = [], opening = 2, cycle = 1) {
  const drafts: { orders: Order[]; settle: (refusal?: Refusal) => void }[] = [];
  const session = {
    seat: { battle: String(battles), side: 'blue' },
    team: { units: [0, 1, 2] },
    desk: { revision: 0, orders: held, commit: null },
    command: (command: Command & { orders: Order[] }) =>
      new Promise((settle) => drafts.push({ orders: command.orders, settle })),
  } as unknown as Session;
  const outbox = new Outbox(session, opening, cycle);
  outbox.open();
  async function answer(code?: string, held?: Order[]) {
    const draft = drafts.shift();
    const refusal = code ? ({ code } as Refusal) : undefined;
    session.desk.orders = held ?? (refusal ? session.desk.orders : (draft?.orders ?? []));
    session.trouble = refusal ?? session.trouble;
    draft?.settle(refusal);
    await vi.runAllTimersAsync();
  }
  return { outbox, session, drafts, answer };
}

const stored = () => recallAll(`unsent/${battles}/`);

beforeEach(() => {
  battles++;
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a draft written offline joins what another device wrote meanwhile', async () => {
  const { outbox, session, answer } = page([march(0, 1)]);
  outbox.keep([march(0, 1), march(1, 5)]);
  await answer('stale-revision', [march(2, 7)]);
  await answer();
  expect(session.desk.orders).toEqual([march(1, 5), march(2, 7)]);
  expect([session.trouble, stored()]).toEqual([undefined, []]);
});

test('where both changed a unit, the acknowledged order stands and the player is told', () => {
  page().outbox.keep([march(0, 1), march(1, 5)]);
  const { outbox, session } = page([march(0, 9)]);
  expect(outbox.orders).toEqual([march(0, 9), march(1, 5)]);
  expect(session.trouble?.code).toBe('stale-revision');
});

test('a draft whose acknowledgement was lost does not undo the next after a reload', () => {
  const { outbox } = page();
  outbox.keep([march(0, 1)]);
  outbox.keep([march(0, 2)]);
  const reloaded = page([march(0, 1)]);
  expect([reloaded.outbox.orders, reloaded.session.trouble]).toEqual([[march(0, 2)], undefined]);
});

test('two tabs that were closed offline both keep their orders', async () => {
  const [one, other] = [page(), page()];
  one.outbox.keep([march(0, 1)]);
  other.outbox.keep([march(1, 2)]);
  const { session, answer } = page();
  await answer();
  await answer();
  expect(session.desk.orders).toEqual([march(1, 2), march(0, 1)]);
  expect(stored()).toEqual([]);
});

test('a draft that the server could not store is sent again', async () => {
  const { outbox, session, answer } = page();
  outbox.keep([march(0, 1)]);
  await answer('unavailable');
  await answer();
  expect([session.desk.orders, session.trouble]).toEqual([[march(0, 1)], undefined]);
});

test('a draft outlasts a ruling in its cycle, and is never given in a later one', () => {
  page().outbox.keep([march(0, 1)]);
  expect(page([], 3, 1).drafts[0]?.orders).toEqual([march(0, 1)]);
  const later = page([], 4, 2);
  expect([later.drafts, later.session.trouble?.code, stored()]).toEqual([[], 'wrong-opening', []]);
});
