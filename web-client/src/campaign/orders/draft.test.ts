import { afterEach, expect, test, vi } from 'vitest';
import type { GiveOrders, MarchOrder } from '../../generated';
import { samplePage, SETTING } from '../sample';
import { Season } from '../season.svelte';
import { Draft } from './draft.svelte';
import { Picker } from './picker.svelte';

afterEach(() => vi.unstubAllGlobals());

/** A server that keeps one seat's orders, on a line that may be `down` or lose its answers. */
function serve(saved: MarchOrder[] = []) {
  const page = samplePage(saved);
  const server = { page, line: 'up' as 'up' | 'down' | 'deaf', heard: [] as GiveOrders[] };
  const refuse = (refusal: object) => Response.json(refusal, { status: 409 });

  function answer({ body }: RequestInit) {
    if (server.line === 'down') throw new TypeError('offline');
    if (typeof body !== 'string') return Response.json(page);
    const [given, held] = [JSON.parse(body) as GiveOrders, page.orders];
    server.heard.push(given);
    if (given.turn !== held?.turn) return refuse({ code: 'campaign', why: { code: 'wrong-turn' } });
    if (given.revision !== held.revision) return refuse({ code: 'stale-revision' });
    const { command } = given;
    held.revision++;
    held.commit = command.do === 'commit' ? command.nonce : null;
    if (command.do !== 'take-back') held.orders = command.orders;
    if (server.line === 'deaf') throw new TypeError('lost');
    return Response.json(page);
  }
  vi.stubGlobal('fetch', async (_: string, init: RequestInit) => answer(init));

  function open() {
    const season = new Season(page.card.id, structuredClone(page), SETTING);
    const draft = new Draft(season);
    return { season, draft, picker: new Picker(draft) };
  }
  function playTurn() {
    page.card.turn++;
    page.orders = { turn: page.card.turn + 1, revision: 0, orders: [], commit: null };
  }
  const change = (orders: MarchOrder[]) =>
    (page.orders = { turn: 1, revision: 9, orders, commit: null });
  return { server, page, open, playTurn, change, ...open() };
}

const march = (unit: number, to: number) => ({ unit, order: { unit, to } });
const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { interval: 1, timeout: 20_000 });

test('a draft saves itself, and a change made meanwhile follows it', async () => {
  const { draft, page } = serve();
  draft.change([march(0, 2)]);
  await Promise.resolve();
  draft.change([march(1, 0)]);
  await until(() => draft.isSaved);
  expect(page.orders?.orders).toEqual([
    { unit: 0, to: 2 },
    { unit: 1, to: 0 },
  ]);
  draft.undo();
  await until(() => draft.isSaved);
  expect(page.orders?.orders).toEqual([{ unit: 0, to: 2 }]);
});

test('changes made offline outlive the page, and are saved by the next', async () => {
  const { draft, season, server, page, open } = serve();
  server.line = 'down';
  draft.change([march(0, 2)]);
  await until(() => draft.trouble);
  expect(season.trouble?.code).toBe('unreachable');
  server.line = 'up';
  const next = open().draft;
  await until(() => next.isSaved);
  expect(page.orders?.orders).toEqual([{ unit: 0, to: 2 }]);
});

test('a save whose answer is lost is not sent again', async () => {
  const { draft, server } = serve();
  server.line = 'deaf';
  draft.change([march(0, 2)]);
  await until(() => draft.isSaved);
  expect([server.heard.length, draft.orders]).toEqual([1, [{ unit: 0, to: 2 }]]);
});

test('changes from two devices are both kept, and he is told', async () => {
  const { draft, season, page, change } = serve();
  change([{ unit: 1, to: 0 }]);
  draft.change([march(0, 2)]);
  await until(() => draft.isSaved);
  expect(page.orders?.orders).toEqual([
    { unit: 0, to: 2 },
    { unit: 1, to: 0 },
  ]);
  expect(season.news).toEqual([{ of: 'merged' }]);
});

test('a change that misses its turn is told, and not given for the next', async () => {
  const { draft, season, page, playTurn } = serve();
  playTurn();
  draft.change([march(0, 2)]);
  await until(() => draft.isSaved);
  expect(season.news).toEqual([
    { of: 'played', turn: 1 },
    { of: 'lost', edits: [march(0, 2)] },
  ]);
  expect([draft.orders, page.orders?.orders]).toEqual([[], []]);
});

test('a commit is for the turn that he was looking at', async () => {
  const { draft, season, page, playTurn } = serve([{ unit: 0, to: 2 }]);
  playTurn();
  void season.refresh();
  await expect(draft.commit()).rejects.toThrow('campaign');
  expect(page.orders?.commit).toBeNull();
});

test('a commit follows its own draft, and each has a fresh nonce', async () => {
  const { draft, season, page } = serve();
  draft.change([march(0, 2)]);
  await draft.commit();
  const first = page.orders?.commit;
  expect(first).toMatch(/^[0-9a-f]{64}$/);
  draft.change([march(1, 2)]);
  expect(draft.orders).toEqual([{ unit: 0, to: 2 }]);
  await draft.takeBack();
  await draft.commit();
  expect([draft.isOpen, season.news, page.orders?.commit === first]).toEqual([false, [], false]);
});

test('an order whose road has closed is struck, and he is told', async () => {
  const { draft, season, page } = serve([{ unit: 0, to: 2 }]);
  page.marches = page.marches.map((it) => ({ ...it, to: [0, 1] }));
  await season.refresh();
  await until(() => draft.isSaved);
  expect(season.news).toEqual([{ of: 'struck', edits: [march(0, 2)] }]);
  expect(page.orders?.orders).toEqual([]);
});

test('he is told that his commit is returned, and that his seat is gone', async () => {
  const { draft, season, page, change } = serve();
  await draft.commit();
  change([]);
  await season.refresh();
  [page.card.seat, page.orders] = [null, null];
  await season.refresh();
  expect(season.news.map((it) => it.of)).toEqual(['reopened', 'unseated']);
});

test('two presses on the map march a force, and a barred road says why', async () => {
  const { draft, season, page, picker } = serve();
  page.marches = page.marches.map((it) => ({ ...it, to: [1, 2], barred: [{ to: 0, battle: 4 }] }));
  await season.refresh();
  picker.press(1);
  expect(picker.ways).toEqual([
    { to: 2, open: true },
    { to: 0, open: false, battle: 4 },
  ]);
  picker.press(0);
  expect([picker.place, draft.orders]).toEqual([0, []]);
  picker.press(1);
  picker.press(2);
  expect(draft.orders).toEqual([
    { unit: 0, to: 2 },
    { unit: 1, to: 2 },
  ]);

  picker.choose(1);
  picker.ticked = [1];
  picker.decline(true);
  picker.send(1);
  expect(draft.orders).toEqual([
    { unit: 0, to: 2 },
    { unit: 1, to: 1, decline: true },
  ]);
  picker.decline(false);
  await until(() => draft.isSaved);
  expect(page.orders?.orders).toEqual([{ unit: 0, to: 2 }]);
});
