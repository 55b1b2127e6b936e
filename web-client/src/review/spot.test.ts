import { expect, test } from 'vitest';
import { readSpot, writeSpot, type Spot } from './spot';

test('a link gives back the spot that it was made from', () => {
  const spot: Spot = {
    viewer: 'umpire',
    cycle: 0,
    moment: { stage: 'self-possession', part: 0.375 },
    subject: { unit: 0 },
    pane: 'why',
    question: 'sight',
    roll: 'charge.defensive-fire.4.12.sealed',
  };
  expect(readSpot(writeSpot(spot))).toEqual(spot);
  // As a chat program passes it on at the end of a sentence.
  expect(readSpot(`${writeSpot(spot)}).`)).toEqual(spot);
});

test('nonsense in a link is left out', () => {
  expect(readSpot('as=constructor&cycle=-1&at=<b>&unit=x&show=all&why=not&roll=')).toEqual({});
});
