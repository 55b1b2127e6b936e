import { afterEach, expect, test, vi } from 'vitest';
import { isLongWait } from '../words/trouble';
import { api } from './api';

afterEach(() => vi.unstubAllGlobals());

test('every seat is asked about, though there are more than the server takes at once', async () => {
  const asked: number[] = [];
  vi.stubGlobal('fetch', (_: string, { body }: { body: string }) => {
    const { secrets } = JSON.parse(body) as { secrets: string[] };
    asked.push(secrets.length);
    return Promise.resolve(Response.json(secrets));
  });
  const secrets = Array.from({ length: 401 }, (_, index) => String(index));
  expect(await api.myBattles(secrets)).toEqual(secrets);
  expect(await api.myBattles([])).toEqual([]);
  expect(asked).toEqual([200, 200, 1]);
});

test('a busy moment is not taken for an allowance that has been used up', () => {
  const told = (retry_after_ms: number) =>
    isLongWait({ code: 'rate-limited', retry_after_ms, reason: '' });
  expect([2000, 900_000].map(told)).toEqual([false, true]);
});
