/** What a battle's steps say of one unit, and of each marker. */
import type { Entry, Event, Side, Telling, Trace } from '../generated';
import { unitsOf } from '../log/chronicle';

/** Its way in each cycle, as far as the viewer saw it move. */
export const trailOf = (steps: Pick<Telling, 'entries'>[], unit?: number): Trace[] =>
  steps.flatMap(({ entries }) =>
    entries.flatMap(({ event }) =>
      event.event === 'moved' && (unit ?? event.unit) === event.unit
        ? { trace: 'way' as const, points: event.path.map(({ at }) => at) }
        : [],
    ),
  );

export const entriesOf = ({ entries }: Telling, unit: number): Entry[] =>
  entries.filter(({ event }) => unitsOf(event).includes(unit));

/** One marker, and what was under it. */
export interface Guise {
  side: Side;
  number: number;
  unit: number;
  dummy: boolean;
  /** The first and the last opening after which, or in which, it was on the table. */
  from: number;
  to: number;
  /** How the enemy found out, if he did. */
  end?: Entry;
}

function unmasked(event: Event) {
  if (event.event === 'sighted' && event.marker !== null) {
    return { side: event.sighting.side, number: event.marker, unit: event.unit, dummy: false };
  }
  if (event.event === 'dummy-exposed' && event.unit !== null && event.marker.number > 0) {
    const { side, number } = event.marker;
    return { side, number, unit: event.unit, dummy: true };
  }
}

/** All the markers whose secret these steps tell, by side and number. */
export function guisesOf(steps: Telling[]): Guise[] {
  const guises = new Map<string, Guise>();
  const note = (seen: Omit<Guise, 'from' | 'to'>, opening: number) => {
    const key = `${seen.side} ${seen.number}`;
    guises.set(key, { from: opening, ...guises.get(key), ...seen, to: opening });
  };
  for (const { opening, entries, view } of steps) {
    for (const { id, side, marker, dummy, place } of view.own) {
      if (typeof marker !== 'number' || place !== 'table') continue;
      note({ side, number: marker, unit: id, dummy: !!dummy }, opening.number);
    }
    for (const end of entries) {
      const seen = unmasked(end.event);
      if (seen) note({ ...seen, end }, opening.number);
    }
  }
  return [...guises.values()].sort((a, b) => a.side.localeCompare(b.side) || a.number - b.number);
}
