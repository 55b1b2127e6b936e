import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pressKey } from './keyboard';
import type { Table } from './table.svelte';

/** An element that answers to these simple selectors. */
class Focused {
  constructor(private readonly selectors: string[]) {}

  closest(list: string) {
    return list.split(', ').some((it) => this.selectors.includes(it)) ? this : null;
  }
}

/** Whether the table takes a key from the page. */
function takes(event: Partial<KeyboardEvent>, ...selectors: string[]) {
  const planner = { commit: vi.fn() };
  const table = { planner, playback: { play: vi.fn() }, toggle: vi.fn() } as unknown as Table;
  const preventDefault = vi.fn();
  const target = new Focused(selectors);
  pressKey(table, { ...event, target, preventDefault } as unknown as KeyboardEvent);
  return preventDefault.mock.calls.length > 0;
}

beforeEach(() => {
  vi.stubGlobal('Element', Focused).stubGlobal('document', { querySelectorAll: () => [] });
});
afterEach(() => void vi.unstubAllGlobals());

test('the space bar is left to a checkbox, which needs no other key', () => {
  const space = { code: 'Space', key: ' ' };
  expect(takes(space)).toBe(true);
  expect(takes(space, 'input')).toBe(false);
  expect(takes({ code: 'KeyR', key: 'r' }, 'input')).toBe(true);
});

test('either Enter key commits', () => {
  for (const code of ['Enter', 'NumpadEnter'])
    expect(takes({ code, key: 'Enter', ctrlKey: true })).toBe(true);
});
