import { expect, test } from 'vitest';
import protocol from '../generated/index.ts?raw';
import type { Draft, DraftUnit, Sketch } from '../generated';
import type { Point } from '../geometry';
import { Catalogue, LANGUAGES } from '../words/catalogue';
import { ringOf, simplified } from './board/freehand';
import { chainOfCommand, commandOf, enlisted, renamed, retyped, without } from './edits';
import { shifted } from './parts';
import { withValue } from './paths';
import '../words/sources/all';

const unit = (id: string, more: Partial<DraftUnit> = {}): DraftUnit => ({
  id,
  side: 'blue',
  type: 'line-infantry',
  at: [10, 10],
  ...more,
});

const DRAFT: Draft = {
  name: 'mill',
  title: 'The mill',
  rulebook: 'napoleonic',
  table: { width: 120, depth: 90 },
  cycles: 8,
  blue: { flank_march: { leader: 'kempt', units: ['light', 'rifles'], cycle: 2, at: [0, 40] } },
  units: [
    unit('light', { general: 'kempt', formation: 'square', class: 'A' }),
    unit('chief', { type: 'general' }),
    unit('kempt', { type: 'general', general: 'chief' }),
    unit('rifles', { general: 'chief', at: [115, 20.25] }),
    unit('foe', { side: 'red' }),
  ],
};

const generals = ({ units }: Draft) => units.map(({ id, general }) => `${id}<${general ?? ''}`);

test('an edit leaves the old draft as it was, and shares what it does not touch', () => {
  const before = JSON.stringify(DRAFT);
  const edited = withValue(DRAFT, ['red', 'name'], 'French');
  expect([edited.red, edited.units === DRAFT.units]).toEqual([{ name: 'French' }, true]);
  expect(withValue(DRAFT, ['red', 'name'], undefined)).toBe(DRAFT);
  expect(withValue(DRAFT, ['units', 0, 'class'], undefined).units[0]).not.toHaveProperty('class');
  expect(JSON.stringify(DRAFT)).toBe(before);
});

test('newcomers whose ids are taken get others, and keep their own generals', () => {
  const newcomers = [unit('light', { general: 'kempt' }), unit('kempt'), unit('kempt-2')];
  const added = generals(enlisted(DRAFT, 'red', newcomers)).slice(DRAFT.units.length);
  expect(added).toEqual(['light-2<kempt-2', 'kempt-2<', 'kempt-3<']);
});

test('whatever names a unit follows it when it is renamed, and lets go when it is deleted', () => {
  const named = renamed(renamed(DRAFT, 2, 'cole'), 0, 'guards');
  expect(generals(named)[0]).toBe('guards<cole');
  expect(named.blue?.flank_march).toMatchObject({ leader: 'cole', units: ['guards', 'rifles'] });

  const fewer = without(DRAFT, [
    ['units', 0],
    ['units', 1],
  ]);
  expect(generals(fewer)).toEqual(['kempt<', 'rifles<', 'foe<']);
  expect(fewer.blue?.flank_march?.units).toEqual(['rifles']);
  expect(without(DRAFT, [['units', 2]]).blue).toEqual({});
});

test('a unit keeps only what its new type can have', () => {
  const horse = { keys: ['formation', 'class'], formations: ['line' as const], most_figures: 9 };
  const { units } = retyped(DRAFT, 0, { ...horse, kind: 'cossacks', usual: null });
  expect(units[0]).toEqual(unit('light', { type: 'cossacks', class: 'A' }));
});

test('the chain of command lists everyone once, even where generals command each other', () => {
  const lines = (draft: Draft) => chainOfCommand(draft, 'blue').map((it) => [it.index, it.depth]);
  expect(lines(DRAFT).join(' ')).toBe('1,0 2,1 0,2 3,1');
  expect([commandOf(DRAFT, 2), commandOf(DRAFT, 1)]).toEqual([
    [2, 0],
    [1, 2, 0, 3],
  ]);
  expect(lines(withValue(DRAFT, ['units', 1, 'general'], 'kempt'))).toHaveLength(4);
});

test('units that are moved together stop together at the edge', () => {
  const both = [['units', 0] as const, ['units', 3] as const];
  const { units } = shifted(DRAFT, {} as Sketch, both, [30, 1.1]);
  expect([units[0]?.at, units[3]?.at].join(' ')).toBe('15,11 120,21.25');
});

test('a flank march keeps to the nearest edge as it is moved', () => {
  const moved = (by: Point) =>
    shifted(DRAFT, {} as Sketch, [['blue', 'flank_march']], by).blue?.flank_march?.at;
  expect(moved([10, -5])).toEqual([0, 35]);
  expect(moved([100, 5])).toEqual([120, 45]);
});

test('a ring drawn by hand has few corners, and no tails that cross', () => {
  const spiral = Array.from({ length: 140 }, (_, step): Point => {
    const radius = step < 15 ? 23 - step / 5 : 20 + Math.max(0, step - 120) / 6;
    return [radius * Math.cos(step / 20), radius * Math.sin(step / 20)];
  });
  const corners = simplified(spiral, 0.6);
  const ring = ringOf(corners);
  expect(corners.length).toBeLessThan(25);
  expect([ring.length < corners.length, ring.length > 10]).toEqual([true, true]);
  expect(ringOf(ring)).toEqual(ring);
});

test.each(LANGUAGES)('every defect and everything that is counted has words in %s', (tongue) => {
  const wordsOf = (type: string, pattern: RegExp) =>
    [...(new RegExp(`type ${type} = (.*);`).exec(protocol)?.[1] ?? '').matchAll(pattern)].map(
      (it) => it[1] ?? '',
    );
  const words = new Catalogue(tongue);
  const codes = wordsOf('Defect', /"code": "([\w-]+)"/g);
  expect(codes.length).toBeGreaterThan(40);
  expect(codes.filter((code) => !words.has(`defect-${code}`))).toEqual([]);
  const counted = wordsOf('Counted', /"([\w-]+)"/g).filter((what) => what !== 'figures');
  const said = counted.map((what) => words.say('defect-too-many', { what, found: 2, most: 1 }));
  expect(new Set(said).size).toBe(counted.length);
});
