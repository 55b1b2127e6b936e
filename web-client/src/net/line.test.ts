import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ClientMessage } from '../generated';
import { Line } from './line';

class FakeSocket {
  static OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: ClientMessage[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly address: URL) {
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text) as ClientMessage);
  }
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    return this;
  }
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
    return this;
  }
}

const page = new EventTarget();
const [hear, lost] = [vi.fn(), vi.fn()];
const socket = () => FakeSocket.all.at(-1) as FakeSocket;
const welcome = () => socket().open().say({ type: 'welcome' });
const kinds = () => socket().sent.map(({ type }) => type);
let line: Line;

/** How long the line waits before it does the next thing by itself. */
function wait() {
  const began = Date.now();
  vi.advanceTimersToNextTimer();
  return Date.now() - began;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  FakeSocket.all = [];
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', { href: 'https://club.test/war/#/battle/x' });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  line = new Line({ hello: () => ({ type: 'hello', secret: 's', have: 0 }), hear, lost });
  line.connect();
});

afterEach(() => {
  line.close();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('an idle line is never silent for long enough for a proxy to close it', () => {
  welcome();
  for (let beat = 0; beat < 100; beat++) {
    expect(wait()).toBe(15_000);
    socket().say({ type: 'pong', id: 'ping', now: 0 });
  }
  expect(FakeSocket.all.map(({ address }) => address.href)).toEqual([
    'wss://club.test/war/api/socket',
  ]);
  expect(kinds()).toEqual(['hello', ...Array<string>(100).fill('ping')]);
  expect([hear.mock.calls.length, lost.mock.calls.length]).toEqual([1, 0]);
});

test('a line that dies without a word is noticed, and its command is sent again unchanged', async () => {
  const dead = welcome();
  const command = { do: 'take-back' } as const;
  const answer = line.ask({ type: 'command', opening: 2, revision: 5, command });
  expect(wait() + wait()).toBe(25_000);
  expect(lost).toHaveBeenCalledOnce();

  wait();
  const again = welcome().sent[1] as ClientMessage & { id: string };
  expect(again).toEqual(dead.sent[1]);
  socket().say({ type: 'accepted', id: again.id, revision: 6 });
  expect((await answer).type).toBe('accepted');
});

test.each([
  [0, [200, 400, 800, 1600, 3200, 6400, 7500, 7500]],
  [1, [400, 800, 1600, 3200, 6400, 12_800, 15_000, 15_000]],
])('the waits double up to a limit, with luck %d, and begin again at a welcome', (luck, waits) => {
  vi.spyOn(Math, 'random').mockReturnValue(luck);
  const fail = () => (socket().onclose?.(), wait());
  expect(waits.map(fail)).toEqual(waits);
  welcome();
  expect(fail()).toBe(waits[0]);
});

test('a welcome that is slow to arrive is given longer each time', () => {
  const tries = [1, 2, 3, 4, 5].map(() => {
    socket().open();
    return [wait(), wait()][0];
  });
  expect(tries).toEqual([20_000, 40_000, 80_000, 160_000, 160_000]);
});

test('a page that wakes tries its line at once', () => {
  welcome();
  page.dispatchEvent(new Event('visibilitychange'));
  expect(kinds()).toEqual(['hello', 'ping']);
  expect(wait()).toBe(10_000);
  page.dispatchEvent(new Event('online'));
  expect(FakeSocket.all).toHaveLength(2);
});

test('it waits as long as it is asked to, and gives up on a seat that is not its own', () => {
  socket().say({ type: 'refused', refusal: { code: 'rate-limited', retry_after_ms: 9000 } });
  expect(wait()).toBeGreaterThan(9000);
  socket().say({ type: 'refused', refusal: { code: 'unknown-seat' } });
  page.dispatchEvent(new Event('online'));
  expect([FakeSocket.all.length, vi.getTimerCount()]).toEqual([2, 0]);
});
