import { expect, test } from 'vitest';
import type { Closing, Event, Scenario, Score, Unit, View } from '../generated';
import { entry, medieval } from '../samples';
import { leadOf, lossesOf, notablesOf, scoresByCycle, standing, type Told } from './tally';

const score = (more: Partial<Score> = {}): Score => ({
  ...{ objectives: 0, enemy_lost: 0, saved: 0, strength: 40, out_of_action: 0 },
  ...more,
});

const told = (cycle: number, closing: Closing, view: object, events: Event[] = []): Told => ({
  cycle,
  closing,
  view: view as View,
  entries: events.map((event) => entry('melee', event)),
});

test('the chart has one point for deployment and one for each cycle fought', () => {
  const after = (out: number) => ({ score: { blue: score({ out_of_action: out }), red: score() } });
  const battle = [
    told(0, 'deal', after(0)),
    told(0, 'resolution', after(0)),
    told(1, 'resolution', after(12)),
    told(2, 'resolution', after(3)),
    told(3, 'conclusion', after(3)),
  ];
  expect(scoresByCycle(battle).map(({ blue }) => standing(blue))).toEqual([40, 28, 37]);
});

test('what decided it is the widest lead, not the most points', () => {
  const blue = score({ objectives: 10, enemy_lost: 30 });
  expect(leadOf({ blue, red: score({ enemy_lost: 28 }) }, 'blue')).toBe('objectives');
  expect(leadOf({ blue, red: score({ objectives: 10 }) }, 'blue')).toBe('enemy_lost');
});

test('a unit that fled the table is all lost, and one that was brought off is not', () => {
  const kinds = ['line-infantry', 'line-infantry', 'line-infantry', 'general', 'dummy'];
  const muster = kinds.map((kind) => ({ kind, side: 'blue', figures: 12 }));
  const scenario = { muster: [...muster, { ...muster[0], side: 'red' }] } as Scenario;
  const places = ['saved', 'lost', 'table', 'lost', 'lost', 'lost'];
  const own = places.map(
    (place, id) => ({ id, place, figures: 11 - id, fleeing: id === 2 }) as Unit,
  );
  const fled: Event = { event: 'destroyed', unit: 1, fate: 'fled-the-table' };
  expect(lossesOf(scenario, [told(1, 'resolution', { own }, [fled])], 'blue')).toEqual([
    { unit: 1, began: 12, lost: 12, end: 'fled-the-table' },
    { unit: 2, began: 12, lost: 3, end: 'fleeing' },
    { unit: 0, began: 12, lost: 1, end: 'saved' },
  ]);
});

test('of the fallen, only the side’s own named men are listed', () => {
  const fell = (unit: number, man: number): Event => {
    return {
      event: 'fell',
      unit,
      man,
      other: 1 - unit,
      blow: 'duel',
      fate: 'captured',
      at: [0, 0],
    };
  };
  const battle = [told(1, 'resolution', {}, [fell(0, 1), fell(0, 0), fell(1, 0), fell(0, 7)])];
  expect(notablesOf(medieval, battle, 'blue')).toEqual([
    { name: { en: 'Sir blue' }, fate: 'captured' },
  ]);
});
