import { expect, test } from 'vitest';
import type { Closing, Entry } from '../generated';
import { speak } from '../words/language.svelte';
import { titlesOf } from './tries';

const step = (closing: Closing, cycle: number, to?: number) => {
  const rewound: Entry = {
    stage: 'ruling',
    tick: 0,
    event: { event: 'rewound', to: to ?? 0, cycle },
  };
  return { closing, cycle, entries: to ? [rewound] : [] };
};

const numbered = (steps: ReturnType<typeof step>[]) =>
  steps.map((it, number) => ({ ...it, opening: { number } }));

test('a rewind undoes what it goes back over, and a later one can bring that back', async () => {
  await speak('en');
  const fought = [step('deal', 0), step('resolution', 0), step('resolution', 1), step('ruling', 2)];
  const again = [...fought, step('rewind', 2, 2), step('resolution', 1)];
  expect(titlesOf(numbered(again)).slice(2)).toEqual([
    'Cycle 1, try 1 (undone)',
    'Ruling 1, before cycle 2 (undone)',
    'Rewind',
    'Cycle 1, try 2',
  ]);
  const undone = titlesOf(numbered([...again, step('rewind', 2, 3)])).map((it) =>
    it.endsWith('(undone)'),
  );
  expect(undone).toEqual([false, false, false, true, true, true, false]);
  expect(titlesOf(numbered(again).slice(2))).toEqual([
    '',
    '',
    ...titlesOf(numbered(again)).slice(2),
  ]);
});
