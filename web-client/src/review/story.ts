/** What a battle's steps say of one unit, and of each marker. */
import { frameOf } from '../battle/frames';
import type { Entry, Event, Side, Telling, Trace } from '../generated';
import { unitsOf } from '../log/chronicle';

/** Its way in each cycle, as far as the viewer saw it move. */
export const trailOf = (steps: Pick<Telling, 'entries'>[], unit?: number): Trace[] =>
  steps.flatMap(({ entries }) =>
    entries.flatMap(({ event }) =>
      event.event === 'moved' && (unit ?? event.unit) === event.unit
        ? { trace: 'way' as const, points: event.path.map((row) => frameOf(row).at) }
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
  /** The opening in which it appeared, and that in which it met its fate. */
  from: number;
  to: number;
  /** It was found out, or it split or left the table, or it is still there. */
  fate: 'found' | 'gone' | 'kept';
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
      note({ side, number: marker, unit: id, dummy: !!dummy, fate: 'kept' }, opening.number);
    }
    for (const seen of entries.flatMap(({ event }) => unmasked(event) ?? [])) {
      note({ ...seen, fate: 'found' }, opening.number);
    }
    for (const guise of guises.values()) {
      const isGone = guise.fate === 'kept' && guise.to < opening.number;
      if (isGone) note({ ...guise, fate: 'gone' }, opening.number);
    }
  }
  return [...guises.values()].sort((a, b) => a.side.localeCompare(b.side) || a.number - b.number);
}

/** The cycles in which a marker appeared, and met its fate. */
export const spanOf = ({ from, to }: Guise, steps: Pick<Telling, 'cycle'>[]) => ({
  from: steps[from]?.cycle ?? 0,
  to: steps[to]?.cycle ?? 0,
});

/** The steps in which the umpire ruled, something was noted, or time ran out. */
export const actsOf = (steps: Telling[]) =>
  steps.filter(({ entries, notices, late }) => (notices ?? late) || entries[0]?.stage === 'ruling');

/** The step that an entry of the record belongs to. Each has its opening and its notes before it. */
export function stepOf(entry: number, steps: Pick<Telling, 'notices'>[]): number {
  let last = 0;
  const found = steps.findIndex(({ notices = [] }) => entry <= (last += 2 + notices.length));
  return found < 0 ? steps.length : found;
}
