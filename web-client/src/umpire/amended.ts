/** A scenario with the umpire's changes: its weather, and the units that he has added or altered. */
import { enemyOf } from '../armies';
import type { Muster, Scenario, View } from '../generated';

const originals = new WeakMap<Scenario, Scenario>();

/** Keeps the place of an added unit that the viewer has not been shown. */
const unheardOf = ({ side }: Muster): Muster => ({
  key: '',
  name: { en: '?' },
  side: enemyOf(side),
  kind: 'dummy',
  class: 'C',
  courage: 0,
  figures: 0,
  formation: 'line',
  start: { how: 'in-hand' },
  baptism: 'artillery',
});

/**
 * As the last of these views has it, and the same object if that changes nothing. An added unit
 * keeps its name once it is known, since the log may tell of it after a rewind has hidden it again.
 */
export function amended(scenario: Scenario, views: Pick<View, 'amendments'>[]): Scenario {
  const [original, last] = [originals.get(scenario) ?? scenario, views.at(-1)];
  if (!last || (original === scenario && !views.some((it) => it.amendments))) return scenario;
  const muster = [...original.muster, ...scenario.muster.slice(original.muster.length)];
  for (const view of views) {
    for (const { unit, listed } of view.amendments?.muster ?? []) {
      while (muster.length < unit) muster.push(unheardOf(listed));
      if (view === last || unit >= original.muster.length) muster[unit] = listed;
    }
  }
  const weather = last.amendments?.weather ?? original.weather;
  const isSame = JSON.stringify(muster) === JSON.stringify(scenario.muster);
  if (isSame && weather === scenario.weather) return scenario;
  const changed = { ...original, muster, weather };
  originals.set(changed, original);
  return changed;
}
