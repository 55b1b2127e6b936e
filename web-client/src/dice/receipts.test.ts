import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { beforeEach, expect, test } from 'vitest';
import type { Desk, Notice, Order, Report, ServerMessage } from '../generated';
import { remember } from '../net/storage';
import { keep, keepEarlier, keptReceipts, noteSent, noteTakenBack } from './receipts';
import { digestOf } from './signatures';

const battle = '0b'.repeat(16);
const seat = { battle, side: 'blue' } as const;
const SEED = new Uint8Array(32).fill(1);
const key = bytesToHex(ed25519.getPublicKey(SEED));

function sign(purpose: string, hex: string) {
  const statement = concatBytes(utf8ToBytes(`tinfield/${purpose}`), hexToBytes(hex));
  return bytesToHex(ed25519.sign(statement, SEED));
}

/** Blue's commit at opening 1. */
function committed(revision: number, nonce: string, orders: Order[]): Desk {
  const digest = digestOf(orders);
  const signature = sign('orders', `${battle}00000001000000000${revision}${nonce}${digest}`);
  return { revision, orders, commit: { revision, nonce, receipt: { digest, signature } } };
}

/** The report of an opening in which nothing happened. */
function dealt(link: string, number = 0) {
  const shown = { view: { cycle: 0 }, entries: [] as unknown[] };
  const digest = digestOf([shown.view, shown.entries]);
  const receipt = { digest, signature: sign('result', `${link}00${digest}`) };
  const signature = sign('step', `${battle}0000000${number}${link}`);
  return { ...shown, opening: { number }, link, signature, receipt } as Report;
}

const [ONE, OTHER] = ['11'.repeat(32), '22'.repeat(32)];
const hear = (news: unknown) => keep(seat, news as ServerMessage, 1)?.breach?.fault;
const welcome = (report: Report, server_key = key) =>
  hear({ type: 'welcome', server_key, reports: [report], opening: { number: 1 }, desk: {} });
const desk = (desk: Desk) => hear({ type: 'desk', desk });
const kept = () => keptReceipts(seat);

beforeEach(() => {
  remember(`receipts/${battle}/blue`, undefined);
  expect(welcome(dealt(ONE))).toBeUndefined();
});

test('each receipt is kept once, with those for orders that were taken back', () => {
  const commits = [committed(1, ONE, []), committed(3, OTHER, [{ unit: 0 }])];
  noteSent(seat, ONE, []);
  noteSent(seat, OTHER, [{ unit: 0 }]);
  for (const commit of [...commits, ...commits]) expect(desk(commit)).toBeUndefined();
  expect(welcome(dealt(ONE))).toBeUndefined();
  expect(kept()?.orders.map(({ revision }) => revision)).toEqual([1, 3]);
  expect(kept()?.results).toHaveLength(1);
});

test('a receipt for later orders that were not given here is not kept', () => {
  desk(committed(1, ONE, []));
  desk(committed(3, OTHER, [{ unit: 0 }]));
  expect(kept()?.orders.map(({ revision }) => revision)).toEqual([1]);
});

test('orders may come back rounded, but not changed', () => {
  const march = (y: number, facing: number): Order[] => [
    { unit: 0, actions: [{ do: 'deploy', to: [10, y], facing }] },
  ];
  for (const nonce of [ONE, OTHER]) noteSent(seat, nonce, march(20.004, -0.04));
  expect(desk(committed(1, ONE, march(20, 0)))).toBeUndefined();
  expect(desk(committed(3, OTHER, march(21, 0)))).toBe('altered');
});

test('a second account of a result is kept beside the first, and the alarm stays', () => {
  expect(welcome(dealt(OTHER))).toBe('rewritten');
  expect(welcome(dealt(ONE))).toBe('rewritten');
  expect(kept()?.results.map(({ link }) => link)).toEqual([ONE, OTHER]);
});

test.each([
  ['revision', committed(1, OTHER, [{ unit: 0 }])],
  ['nonce', committed(2, ONE, [{ unit: 0 }])],
])('other orders under the same %s are a second account', (_, other) => {
  desk(committed(1, ONE, []));
  expect(desk(other)).toBe('rewritten');
  expect(kept()?.orders).toHaveLength(2);
});

test.each<[string, Partial<Report>]>([
  ['no signature', { signature: undefined }],
  ['the signature of another link', { signature: dealt(OTHER).signature }],
  ['the receipt of another link', { receipt: dealt(OTHER).receipt }],
  ['another view than was signed for', { view: { ...dealt(ONE).view, cycle: 1 } }],
])('a report with %s raises the alarm and is not kept', (_, change) => {
  const before = structuredClone(kept());
  expect(welcome({ ...dealt(ONE), ...change })).toBe('unsigned');
  expect(kept()).toEqual(before);
});

test('a receipt for other orders than those shown raises the alarm', () => {
  expect(desk({ ...committed(1, ONE, []), orders: [{ unit: 0 }] })).toBe('unsigned');
});

test('the first key is the one that counts', () => {
  expect(welcome(dealt(ONE), OTHER)).toBe('key');
  expect(kept()?.key).toBe(key);
});

/** Time ran out on a draft, at a later revision than the commit. */
test.each([
  ['taken back here is kept', true, [1, 2]],
  ['that stood here is not', false, [1]],
])('the receipt for a draft played in the place of a commit %s', (_, isTakenBack, revisions) => {
  noteSent(seat, ONE, []);
  desk(committed(1, ONE, []));
  if (isTakenBack) noteTakenBack(seat, 1);
  const { orders, commit } = committed(2, '00'.repeat(32), [{ unit: 0 }]);
  const report = { ...dealt(OTHER, 1), played: { orders, commit, late: true } };
  expect(hear({ type: 'result', report })).toBeUndefined();
  expect(kept()?.orders.map(({ revision }) => revision)).toEqual(revisions);
});

test('a receipt is for one seat of a side, and a report’s is for its notes too', () => {
  const { commit, ...rest } = committed(1, ONE, []);
  expect(desk({ ...rest, commit: commit && { ...commit, seat: 1 } })).toBe('unsigned');
  remember(`receipts/${battle}/blue`, undefined);
  expect(welcome({ ...dealt(ONE), notices: [{ entry: 4 } as Notice] })).toBe('unsigned');
});

test('orders that were altered are caught in an earlier report, though a result comes first', () => {
  noteSent(seat, ONE, [{ unit: 0 }]);
  keep(seat, { type: 'result', report: dealt(OTHER, 6) } as ServerMessage, 6, false);
  const played = committed(1, ONE, [{ unit: 1 }]);
  const earlier = { ...dealt(ONE, 1), played } as Report;
  expect(keepEarlier(seat, [earlier])?.breach).toEqual({ fault: 'altered', opening: 1 });
});
