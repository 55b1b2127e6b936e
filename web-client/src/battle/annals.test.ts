import { afterEach, expect, test, vi } from 'vitest';
import { scenario } from '../samples';
import { Annals } from './annals.svelte';

const steps = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, at) => ({ opening: { number: from + at }, view: {} }));

function holding(from: number, to: number) {
  const annals = new Annals<ReturnType<typeof steps>[number]>(scenario);
  annals.add(steps(from, to));
  return annals;
}

afterEach(() => vi.useRealTimers());

test('pages of the past and results of the present may come in any order', async () => {
  const annals = holding(6, 8);
  const present = annals.with({ cycle: 7 });
  const asked: number[] = [];
  await annals.complete(async (before) => {
    expect(present.isWhole).toBe(false);
    annals.add(steps(8 + asked.length, 9 + asked.length));
    asked.push(before);
    return steps(before - 3, before);
  });
  expect([asked, present.reports, present.isWhole]).toEqual([[6, 3], steps(0, 10), true]);
});

test('a page that is refused, or leaves a step out, is asked for again and never counts', async () => {
  vi.useFakeTimers();
  const [annals, took] = [holding(3, 4), vi.fn()];
  const answers = [[], steps(0, 2), [...steps(0, 1), ...steps(2, 3)], steps(0, 3)];
  void annals.complete(async () => answers.shift() ?? [], took);
  await vi.runAllTimersAsync();
  expect([annals.reports, took.mock.calls]).toEqual([steps(0, 4), [[steps(0, 3)]]]);
});

test('once closed, it takes no page', async () => {
  const annals = holding(3, 4);
  const fetching = annals.complete(async () => steps(0, 3));
  annals.close();
  await fetching;
  expect(annals.reports).toEqual(steps(3, 4));
});
