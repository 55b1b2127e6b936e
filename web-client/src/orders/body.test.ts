import { expect, test } from 'vitest';
import type { Pose } from '../generated';
import { abreast, paces, pivotOf, swung } from './body';

const pose = (x: number, y: number, facing = 0): Pose => ({ at: [x, y], facing });
const rounded = ({ at }: Pose) => at.map((it) => Math.round(it * 100) / 100);

test('a body forms abreast on its foremost unit, and nobody crosses a neighbour', () => {
  const members = [pose(52, 10), pose(40, 14), pose(58, 6)].map((it) => ({ pose: it, width: 20 }));
  expect(abreast(members, pose(50, 10)).map(rounded)).toEqual([
    [50, 14],
    [28.5, 14],
    [71.5, 14],
  ]);
});

test('a body wheels about the flank that it turns towards', () => {
  const members = [pose(40, 10), pose(60, 10)].map((it) => ({ pose: it, width: 10 }));
  expect(pivotOf(members, pose(50, 10), -30)).toEqual([35, 10]);
  const pivot = pivotOf(members, pose(50, 10), 90);
  expect(members.map((it) => rounded(swung(it.pose, pivot, 90)))).toEqual([
    [65, 35],
    [65, 15],
  ]);
});

test('all arrive with the one who takes longest, but nobody waits for a straggler', () => {
  const [foot, horse, inner, gun] = [
    { length: 24, speed: 12 },
    { length: 24, speed: 30 },
    { length: 6, speed: 12 },
    { length: 24, speed: 3 },
  ];
  expect(paces([foot, horse, inner, gun])).toEqual([12, 12, 3, undefined]);
  expect(paces([{ length: 0, speed: 12 }])).toEqual([undefined]);
});
