/** Small pieces of a battle, for tests. */
import { SIDES } from './armies';
import type { Entry, Event, Roll, Rule, Scenario, Sighting, Stage, Test } from './generated';

export const scenario = {
  armies: { blue: { name: { en: 'British' } }, red: { name: { en: 'French' } } },
  terrain: [{ effects: { look: 'marsh' } }],
  muster: [
    { name: { en: '81st' }, side: 'blue', kind: 'line-infantry' },
    { name: { en: '<b>Légère</b>' }, side: 'red', kind: 'light-infantry' },
    { name: { en: '78th' }, side: 'blue', kind: 'line-infantry' },
  ],
} as Scenario;

export const sighting = (id: number): Sighting => ({
  id,
  side: scenario.muster[id]?.side ?? 'red',
  kind: scenario.muster[id]?.kind ?? 'dummy',
  pose: { at: [10, 10], facing: 0 },
  size: { width: 18, depth: 2 },
  formation: 'line',
  figures: 12,
  files: 12,
  statuses: [],
});

/** Medieval foot, in ranks of `files`. */
export function band(
  id: number,
  men: number[],
  files: number,
  more: Partial<Sighting> = {},
): Sighting {
  const size = { width: 1.5 * files, depth: 1.5 * Math.ceil(men.length / files) };
  const foot = { kind: 'medium-foot', formation: 'formed', figures: men.length } as const;
  return { ...sighting(id), ...foot, size, men, files, ...more };
}

export const medieval = {
  ...scenario,
  rulebook: 'medieval',
  muster: SIDES.map((side) => ({
    name: { en: 'Spears' },
    side,
    kind: 'medium-foot',
    retinue: {
      kit: { weapon: 'spear' },
      men: [
        { name: { en: `Sir ${side}` }, role: 'leader', kit: { weapon: 'sword', knight: true } },
        { role: 'banner', kit: { weapon: 'spear' } },
      ],
    },
  })),
} as Scenario;

export function roll(rule: Rule, unit: number, faces: number[], more: Partial<Test> = {}): Roll {
  const dice = faces.length > 1 ? 'two-d6' : 'd6';
  const test: Test = { rule, unit, origin: 'printed', throw: dice, modifiers: [], ...more };
  const added = test.modifiers.reduce((sum, [, value]) => sum + value, 0);
  return { test, index: 0, faces, total: faces.reduce((a, b) => a + b, added) };
}

export const entry = (stage: Stage, event: Event | Roll, tick = 120): Entry => ({
  stage,
  tick,
  event: 'faces' in event ? { event: 'rolled', roll: event } : event,
});
