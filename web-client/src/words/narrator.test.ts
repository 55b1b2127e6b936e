import { expect, test } from 'vitest';
import { medieval, roll, scenario } from '../samples';
import { Catalogue } from './catalogue';
import { Narrator } from './narrator';
import './sources/all';

const narrator = new Narrator(new Catalogue('en'), scenario);

test('an event’s fields become its words', () => {
  const contact = { unit: 0, target: 1, aspect: 'flank', caught_changing: false } as const;
  expect(narrator.event({ event: 'contact', ...contact })).toMatch(
    /^81st .* <b>Légère<\/b> .*flank/,
  );
  expect(narrator.event({ event: 'lost', unit: 0, halves: 3, left: 9 })).toContain('1.5 figures');
  expect(narrator.event({ event: 'hidden', unit: 0, marker: null })).not.toContain('marker');
  expect(narrator.event({ event: 'hidden', unit: 0, marker: 4 })).toContain('marker 4');
  const outcome = { winner: 'red', ending: 'points' } as const;
  expect(narrator.event({ event: 'ended', outcome })).toMatch(/French, on points/);
});

test('a reason is told inside the event that it explains', () => {
  const bar = { rule: 'terrain.going', reason: { why: 'impassable', feature: 0 } } as const;
  expect(narrator.event({ event: 'cut-short', unit: 2, bar })).toMatch(/^78th .*: marsh\.$/);
});

test('an action is named with its variant and its aim', () => {
  expect(narrator.step({ do: 'fire', target: 2, ammunition: 'shot' })).toBe(
    'Fire, round shot: 78th',
  );
  expect(narrator.step({ do: 'turn', facing: 45 })).toBe('Turn, 45°');
});

const herald = new Narrator(new Catalogue('en', 'medieval'), medieval);

test('a man goes by his name, his role or his number, and a shared name by its army', () => {
  expect([0, 1, 2].map((man) => herald.man({ unit: 1, man }))).toEqual([
    'Sir red',
    'the banner-bearer',
    'man 3',
  ]);
  const duel = { unit: 0, man: 0, target: 1, foe: 0, bout: 'won', won: 2, lost: 1 } as const;
  expect(herald.event({ event: 'duelled', ...duel })).toMatch(
    /^Spears \(British\): Sir blue .* Sir red .*2:1/,
  );
});

test('an engine is assembled and dismantled with a verb each', () => {
  const formations = ['assembled', 'dismantled'] as const;
  const steps = formations.map((formation) => herald.step({ do: 'form', formation }));
  expect(steps).toEqual(['Assemble', 'Dismantle']);
  expect(narrator.step({ do: 'form', formation: 'square' })).toBe('Form, square');
});

test('a book’s own words come first, and a roll’s purpose before its rule', () => {
  const fire = { do: 'fire', target: 1 } as const;
  expect([narrator.choice(fire), herald.choice(fire)]).toEqual(['Fire', 'Shoot']);
  const { test } = roll('melee.duel', 0, [1]);
  expect([herald.roll(test), herald.roll({ ...test, purpose: 'hold' })]).toEqual([
    'duel',
    'to hold',
  ]);
});
