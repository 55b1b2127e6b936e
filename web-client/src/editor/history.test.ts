import { beforeEach, expect, test, vi } from 'vitest';
import type { Draft } from '../generated';
import { Folio } from './folio.svelte';
import { works } from './works';

const draft = (title: string) => ({ title }) as Draft;

beforeEach(() => {
  let kept: string | undefined;
  vi.stubGlobal('sessionStorage', {
    getItem: () => kept,
    setItem: (_: string, it: string) => (kept = it),
  });
});

function left(...titles: string[]) {
  const folio = new Folio(works.begin({ draft: draft('first') }));
  for (const title of titles) folio.change(draft(title));
  folio.undo();
  folio.putAway();
  return folio.work;
}

function titlesUndone(folio: Folio) {
  const titles = [];
  for (; folio.canUndo; titles.push(folio.draft.title)) folio.undo();
  return titles;
}

test('undo and redo outlast a reload', () => {
  const folio = new Folio(left('second', 'third'));
  folio.redo();
  expect([folio.draft.title, ...titlesUndone(folio)]).toEqual(['third', 'second', 'first']);
});

test('they are not laid over another work, or a draft that another tab has changed', () => {
  const work = left('second', 'third');
  for (const other of [{ id: 'other' }, { draft: draft('theirs') }]) {
    expect(new Folio({ ...work, ...other }).canUndo).toBe(false);
  }
});

test('of large drafts only the nearest are kept', () => {
  const large = [...'abcde'].map((letter) => letter.repeat(400_000));
  const undone = titlesUndone(new Folio(left(...large)));
  expect(undone.map((title) => String(title)[0])).toEqual(['c', 'b']);
});
