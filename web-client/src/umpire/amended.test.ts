import { expect, test } from 'vitest';
import type { Listing, Muster, Scenario, Weather } from '../generated';
import { amended } from './amended';

const listed = (key: string, rank = 'C') => ({ key, side: 'red', class: rank }) as Muster;
const scenario = { weather: 'clear', muster: [listed('guard')] } as Scenario;
const view = (muster: Listing[], weather?: Weather) => ({ amendments: { muster, weather } });

test('a scenario follows the last view, but forgets no added unit', () => {
  expect(amended(scenario, [{}])).toBe(scenario);
  const changes = view(
    [
      { unit: 0, listed: listed('guard', 'A') },
      { unit: 2, listed: listed('added') },
    ],
    'fog',
  );
  const ruled = amended(scenario, [changes]);
  expect(ruled).toMatchObject({
    weather: 'fog',
    muster: [{ class: 'A' }, { key: '' }, { key: 'added' }],
  });
  expect(amended(ruled, [changes])).toBe(ruled);
  expect(amended(ruled, [{}])).toMatchObject({
    weather: 'clear',
    muster: [{ class: 'C' }, { key: '' }, { key: 'added' }],
  });
});
