import { expect, test } from 'vitest';
import type { Event, Telling, Unit } from '../generated';
import { guisesOf } from './story';

const step = (number: number, own: Partial<Unit>[], events: Event[] = []) =>
  ({
    opening: { number },
    entries: events.map((event) => ({ stage: 'movement', tick: 0, event })),
    view: { own: own.map((unit) => ({ side: 'red', place: 'table', ...unit })) },
  }) as Telling;

test('a marker that splits gives way to two, and one found at once is still listed', () => {
  const marker = { side: 'red' as const, number: 3, at: [0, 0] as [number, number] };
  const guises = guisesOf([
    step(1, [{ id: 0, marker: 1 }]),
    step(2, [{ id: 0, marker: 2 }], [{ event: 'dummy-exposed', marker, unit: 1 }]),
    step(3, [{ id: 0, marker: 2 }]),
  ]);
  expect(guises).toEqual([
    { side: 'red', number: 1, unit: 0, dummy: false, from: 1, to: 2, fate: 'gone' },
    { side: 'red', number: 2, unit: 0, dummy: false, from: 2, to: 3, fate: 'kept' },
    { side: 'red', number: 3, unit: 1, dummy: true, from: 2, to: 2, fate: 'found' },
  ]);
});
